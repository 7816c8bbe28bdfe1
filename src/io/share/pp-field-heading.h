/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-field.h"

G_BEGIN_DECLS

/* A field as the heading of a column: “Speed”, “Mass (kg)”, or in full “Lap [low in s]”. Each
 * function goes by the values that the rows of @draft have at @index. */

/* Returns: (transfer full): the field, whose name is yet to be cleaned and shortened */
PpCardField pp_field_heading_read (const char *heading, const PpSetDraft *draft, guint index);

/* Returns: (transfer full): its name, and its unit unless the values have that */
char *pp_field_heading_dup_plain (const PpSetDraft *draft, guint index);

/* Returns: (transfer full): the plain heading, or the full one where that would be misread */
char *pp_field_heading_dup_exact (const PpSetDraft *draft, guint index);

G_END_DECLS

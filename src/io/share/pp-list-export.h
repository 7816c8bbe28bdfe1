/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-set-draft.h"

G_BEGIN_DECLS

#define PP_LIST_EXPORT_HEADER "id,name,rarity,text,source_rarity"
#define PP_LIST_EXPORT_SHORT_HEADER "name,rarity"

/* A set's fields follow either, and then these. A set with none of the three has none of them. */
#define PP_LIST_EXPORT_QUIZ "quiz_" /* and the key of a part */
#define PP_LIST_EXPORT_COPIES "copies_in_tier"
#define PP_LIST_EXPORT_TIERS "own_tiers"

/* A set's rows as text that spreadsheets leave as text, and that the importer reads back. */

GBytes *pp_list_export_csv (const PpSetDraft *draft);

/* Any table, as the same kind of CSV. Each of @rows is a GStrv. */
GBytes *pp_list_export_table (GPtrArray *rows);

/* A line of `Name|rarity` for each row; with fields or copies, a table with a header. */
GBytes *pp_list_export_text (const PpSetDraft *draft);

G_END_DECLS

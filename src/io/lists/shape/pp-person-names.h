/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  PP_NAME_PART_UNKNOWN,
  PP_NAME_PART_FIRST,
  PP_NAME_PART_SURNAME,
} PpNamePart;

/* Knows only the commonest names, which is enough to recognise a column of them. */
PpNamePart pp_person_name_get_part (const char *text);

/* Whether @text is a few words with no digits, of which the last is not in lower case. */
gboolean pp_person_name_is_plausible (const char *text);

G_END_DECLS

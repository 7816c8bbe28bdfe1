/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-rarity-guess.h"
#include "io/lists/shape/pp-extra-columns.h"
#include "io/lists/shape/pp-quiz-columns.h"

G_BEGIN_DECLS

typedef enum
{
  PP_NAME_STYLE_JOINED,    /* Ada Lovelace */
  PP_NAME_STYLE_SHORTENED, /* Ada L., with more letters where two would look alike */
} PpNameStyle;

/**
 * PpList:
 *
 * A list file, and the choices that turn it into cards. Each starts as a guess. Anyone may read its
 * members, and only the functions below change them.
 */
typedef struct
{
  PpDocument *document;
  GPtrArray *sheets; /* the names of the tables that could be read instead */
  PpTable *table;
  char *name; /* for the set; never empty */

  PpLayout layout;
  PpColumns columns;
  PpExtraColumns extras;
  PpQuizColumns quiz;
  PpNameStyle name_style; /* may be set directly, as may the next two */
  gboolean keeps_ladder;  /* its own words for the tiers are not taken as their names */
  gboolean every_tier;    /* starts on where the rarity of every row is `all` */

  GArray *cards;        /* of guint: the rows of the body that have a name */
  GPtrArray *spellings; /* of PpSpelling, by guessed tier; empty if no card states a rarity */
  GHashTable *spelling_of_word;
} PpList;

/* All may be %NULL. */
typedef struct
{
  const char *file_name; /* names the set if the list has no title */
  const char *encoding;
  const char *sheet;
} PpListSource;

/* For workers, since it may decode pictures. */
PpList *pp_list_read (GBytes *bytes, PpListSource source, GError **error);
void pp_list_free (PpList *self);

/* Changing this chooses the columns anew. */
void pp_list_set_has_header (PpList *self, gboolean has_header);

/* Choosing a name clears the first name and surname, and the reverse. */
void pp_list_set_column (PpList *self, PpRole role, int column);

/* Settles the spelling at @index, which is then no fallback. The spellings stay in place. */
void pp_list_set_tier (PpList *self, guint index, PpRarity tier);

/* Returns: (transfer full): its heading, or else “Column 2” */
char *pp_list_dup_column_title (const PpList *self, int column);

/* The row of the card at @index, and its cell of @role. */
const PpRow *pp_list_get_row (const PpList *self, guint index);
const char *pp_list_get_field (const PpList *self, guint index, PpRole role);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpList, pp_list_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PP_NO_PICTURE (-1)

/* A card that is looking for its picture. */
typedef struct
{
  const char *name;
  const char *image; /* nullable: what its list's image column said */
  int file;          /* the answer: an index of a path, or %PP_NO_PICTURE */
  gboolean is_loose; /* only a part of the name matched, which is too little to replace a picture */
} PpPictureWish;

/**
 * pp_picture_match:
 * @paths: UTF-8, with slashes
 *
 * Answers each wish by its image, or else by its name, whatever the case, accents, separators and
 * order of words, or else by a part of its name. Where two files fit one card, or two cards one
 * file, equally well, it picks neither. It touches no file, so an image column can reach nothing
 * but @paths.
 */
void
pp_picture_match (PpPictureWish *wishes, guint n_wishes, const char *const *paths, guint n_paths);

gboolean pp_picture_is_web_address (const char *text);

/* Takes a picture's ending, such as ".jpg", off @name. */
void pp_picture_cut_ending (char *name);

/* Returns: (transfer full) (nullable): the card that a file is named after, such as "Ann Lee" for
 *   "Ann_Lee.jpg" */
char *pp_picture_suggest_card_name (const char *file_name);

/* Orders file names as a file manager does: 2 before 10. */
int pp_picture_compare_names (const char *a, const char *b);

G_END_DECLS

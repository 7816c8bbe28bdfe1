/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The artworks in which a card comes, from the commonest up. */
typedef enum
{
  PP_FINISH_PLAIN,
  PP_FINISH_INK,
  PP_FINISH_RETRO,
  PP_FINISH_STAINED_GLASS,
  PP_FINISH_GILDED,
  PP_FINISH_FULL_ART,
} PpFinish;

/* With plain, and without. */
#define PP_N_FINISHES (PP_FINISH_FULL_ART + 1)
#define PP_N_SPECIAL_FINISHES (PP_N_FINISHES - 1)

/* Its word in files and on the command line, and the translated one. */
const char *pp_finish_get_id (PpFinish finish);
const char *pp_finish_get_label (PpFinish finish);
gboolean pp_finish_parse (const char *id, PpFinish *finish);

/* Of the cards that have a finish, from 0 to 1. */
double pp_finish_get_share (PpFinish finish);

/* The tickets that a duplicate from a collector booster returns. */
int pp_finish_get_refund (PpFinish finish);

G_END_DECLS

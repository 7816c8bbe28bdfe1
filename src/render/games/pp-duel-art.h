/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/games/pp-sprite.h"

G_BEGIN_DECLS

typedef enum
{
  PP_DUEL_PLATE_PLAIN,
  PP_DUEL_PLATE_HOVERED,
  PP_DUEL_PLATE_LIT,
  PP_DUEL_PLATE_WON,
} PpDuelPlate;

void pp_duel_art_scene (cairo_t *cr, double width, double height, guint variant);
void pp_duel_art_banner (cairo_t *cr, double width, double height, guint variant);

/* What a stat or a number stands on. */
void pp_duel_art_plate (cairo_t *cr, double width, double height, guint plate);

G_END_DECLS

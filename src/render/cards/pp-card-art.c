/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-card-art.h"

const PpCardArt *
pp_card_art_find (const PpCard *card)
{
  static const PpCardArt *const arts[] = {
    [PP_LOOK_PEOPLE] = &pp_card_art_portrait,
    [PP_LOOK_CREATURES] = &pp_card_art_portrait,
    [PP_LOOK_PIXELS] = &pp_card_art_sushi,
    [PP_LOOK_ISLANDS] = &pp_card_art_island,
  };

  return card->picture != NULL ? &pp_card_art_photo : arts[pp_card_set_get_rules (card->set)->look];
}

gboolean
pp_card_stage_has_mount (const PpCardStage *stage)
{
  return stage->photo != NULL && cairo_surface_get_content (stage->photo) == CAIRO_CONTENT_COLOR;
}

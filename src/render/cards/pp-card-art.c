/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-card-art.h"

const PpCardArt *
pp_card_art_find (const PpCard *card)
{
  if (pp_card_set_get_kind (card->set) == PP_SET_SUSHI)
    return &pp_card_art_sushi;
  if (pp_card_set_get_kind (card->set) == PP_SET_ISLAND)
    return &pp_card_art_island;

  return card->picture != NULL ? &pp_card_art_photo : &pp_card_art_portrait;
}

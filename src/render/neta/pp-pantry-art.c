/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/neta/pp-pantry-art.h"

const PpPixelArt *
pp_pantry_art_get (PpIngredient ingredient)
{
  g_autofree char *name = NULL;

  if (ingredient == PP_NO_SAUCE || ingredient == PP_NO_GARNISH)
    return NULL;

  name = g_strconcat ("pantry/", pp_ingredient_get_id (ingredient), NULL);
  return pp_pixel_art_get_frame (name, 0);
}

const PpPixelArt *
pp_pantry_art_get_pack (guint frame)
{
  return pp_pixel_art_get_frame ("pantry/pack", MIN (frame, PP_PANTRY_PACK_FRAMES - 1));
}

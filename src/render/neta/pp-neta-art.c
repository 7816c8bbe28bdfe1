/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/neta/pp-neta-art.h"

static char *
get_sprite_name (const char *id)
{
  return g_strconcat ("neta/", id, NULL);
}

const PpPixelArt *
pp_neta_art_get (const char *id, guint frame)
{
  g_autofree char *name = get_sprite_name (id);

  return pp_pixel_art_get_frame (name, frame);
}

guint
pp_neta_art_count_frames (const char *id)
{
  g_autofree char *name = get_sprite_name (id);

  return pp_pixel_art_count_frames (name);
}

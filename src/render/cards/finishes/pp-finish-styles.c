/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/finishes/pp-finish-styles.h"

const PpCardStyle *
pp_finish_get_style (PpFinish finish)
{
  static const PpCardStyle plain = { 0 };
  static const PpCardStyle *const styles[PP_N_FINISHES] = {
    [PP_FINISH_PLAIN] = &plain,
    [PP_FINISH_INK] = &pp_style_ink,
    [PP_FINISH_RETRO] = &pp_style_retro,
    [PP_FINISH_STAINED_GLASS] = &pp_style_glass,
    [PP_FINISH_GILDED] = &pp_style_gilded,
    [PP_FINISH_FULL_ART] = &pp_style_full_art,
  };

  return styles[finish];
}

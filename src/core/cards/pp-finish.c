/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-finish.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *label;
  double share;
  int refund;
} finishes[PP_N_FINISHES] = {
  { "plain", NC_ ("finish", "Plain"), 0, 0 },
  { "ink", NC_ ("finish", "Ink"), 0.40, 100 },
  { "retro", NC_ ("finish", "Retro"), 0.28, 150 },
  { "stained-glass", NC_ ("finish", "Stained glass"), 0.17, 250 },
  { "gilded", NC_ ("finish", "Gilded"), 0.10, 400 },
  { "full-art", NC_ ("finish", "Full art"), 0.05, 800 },
};

const char *
pp_finish_get_id (PpFinish finish)
{
  return finishes[finish].id;
}

const char *
pp_finish_get_label (PpFinish finish)
{
  return g_dpgettext2 (NULL, "finish", finishes[finish].label);
}

gboolean
pp_finish_parse (const char *id, PpFinish *finish)
{
  for (*finish = PP_FINISH_FULL_ART; *finish > PP_FINISH_PLAIN; (*finish)--)
    if (g_strcmp0 (id, finishes[*finish].id) == 0)
      return TRUE;

  return g_strcmp0 (id, finishes[PP_FINISH_PLAIN].id) == 0;
}

double
pp_finish_get_share (PpFinish finish)
{
  return finishes[finish].share;
}

int
pp_finish_get_refund (PpFinish finish)
{
  return finishes[finish].refund;
}

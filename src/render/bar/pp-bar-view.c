/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-view.h"

#include <math.h>

#include "core/kitchen/pp-serving.h"

#define TICKS_PER_BEAT (PP_BAR_TICKS_PER_SECOND / 5.0)
#define MOST_BEATS (1 << 24)

int
pp_bar_count_card_dishes (PpMenu menu)
{
  int count = 0;

  for (guint dish = 0; dish < PP_N_NETA; dish++)
    count += (menu & PP_MENU_DISH (dish)) != 0;

  return count;
}

gboolean
pp_bar_has_decor (PpMenu menu, PpDecor decor)
{
  return pp_bar_count_card_dishes (menu) >= (int) decor;
}

PpRecipe
pp_bar_view_get_recipe (const PpBarView *view, guint dish)
{
  return view->recipes != NULL ? view->recipes[dish] : pp_serving_plain (dish).recipe;
}

gboolean
pp_bar_view_is_debut (const PpBarView *view, int seat)
{
  PpGuestPhase phase = view->bar->guests[seat].phase;

  return view->debuts[seat] && (phase == PP_GUEST_WAITING || phase == PP_GUEST_EATING);
}

double
pp_bar_view_get_beats (const PpBarView *view)
{
  double ticks = (double) view->bar->tick + view->fraction;

  return view->calm ? 0 : fmod (ticks / TICKS_PER_BEAT, MOST_BEATS);
}

int
pp_bar_view_get_beat (const PpBarView *view)
{
  return (int) pp_bar_view_get_beats (view);
}

double
pp_bar_view_get_seconds (const PpBarView *view, int seat)
{
  return (view->bar->guests[seat].ticks + view->fraction) / PP_BAR_TICKS_PER_SECOND;
}

double
pp_bar_view_get_progress (const PpBarView *view, int seat)
{
  const PpGuest *guest = &view->bar->guests[seat];

  return MIN (1, (guest->ticks + view->fraction) / MAX (guest->duration, 1));
}

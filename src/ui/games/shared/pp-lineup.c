/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-lineup.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-session.h"

static gboolean
has_style (const PpLineup *self, guint index)
{
  for (guint seat = 0; seat < self->count; seat++)
    if (self->seats[seat].style == pp_seat_style_get (index))
      return TRUE;

  return FALSE;
}

PpLineupSeat *
pp_lineup_add (PpLineup *self, PpContestant who)
{
  const char *name = pp_contestant_get_name (who, pp_current_party ());
  PpLineupSeat *seat = &self->seats[self->count];
  guint style = 0;

  while (has_style (self, style))
    style++;

  *seat = (PpLineupSeat){ who, .style = pp_seat_style_get (who.team > 0 ? who.team - 1 : style) };
  g_utf8_strncpy (seat->name, name != NULL ? name : "", PP_MAX_PLAYER_NAME);
  self->count++;

  return seat;
}

int
pp_lineup_find_button (const PpLineup *self, const PpButton *button)
{
  for (guint seat = 0; seat < self->count; seat++)
    if (pp_button_equal (&self->seats[seat].button, button))
      return (int) seat;

  return -1;
}

int
pp_lineup_find_pad (const PpLineup *self, guint pad)
{
  for (guint seat = 0; seat < self->count; seat++)
    if (self->seats[seat].button.kind == PP_BUTTON_PAD && self->seats[seat].button.code == pad)
      return (int) seat;

  return -1;
}

char *
pp_lineup_word_unplugged (const PpLineup *self, guint seat)
{
  /* Translators: %s is the name of a player or a team. */
  return g_strdup_printf (_ ("%s, your gamepad is unplugged"), self->seats[seat].name);
}

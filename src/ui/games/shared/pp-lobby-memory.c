/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-lobby-memory.h"

#include "ui/common/session/pp-session.h"

#define MEMORY_KEY "pp-lobby-memory"

typedef struct
{
  GArray *seats; /* of PpLineupSeat, one for each contestant */
  PpLineup company;
} Memory;

static void
memory_free (gpointer data)
{
  g_array_unref (((Memory *) data)->seats);
  g_free (data);
}

static Memory *
get_memory (void)
{
  GObject *store = G_OBJECT (pp_current_store ());
  Memory *self = g_object_get_data (store, MEMORY_KEY);

  if (self == NULL)
    {
      self = g_new0 (Memory, 1);
      self->seats = g_array_new (FALSE, FALSE, sizeof (PpLineupSeat));
      g_object_set_data_full (store, MEMORY_KEY, self, memory_free);
    }

  return self;
}

static PpLineupSeat *
find_seat (PpContestant who)
{
  GArray *seats = get_memory ()->seats;

  for (guint i = 0; i < seats->len; i++)
    if (pp_contestant_equal (g_array_index (seats, PpLineupSeat, i).who, who))
      return &g_array_index (seats, PpLineupSeat, i);

  return NULL;
}

void
pp_lobby_memory_keep (const PpLineup *lineup)
{
  for (guint seat = 0; seat < lineup->count; seat++)
    {
      PpLineupSeat *known = find_seat (lineup->seats[seat].who);

      if (known != NULL)
        *known = lineup->seats[seat];
      else
        g_array_append_val (get_memory ()->seats, lineup->seats[seat]);
    }
  if (lineup->seats[0].who.team == 0)
    get_memory ()->company = *lineup;
}

gboolean
pp_lobby_memory_recall_button (PpLineup *lineup)
{
  PpLineupSeat *seat = &lineup->seats[lineup->count - 1];
  const PpLineupSeat *known = find_seat (seat->who);

  if (known == NULL)
    return pp_contestant_equal (seat->who, (PpContestant){ 0 });
  if (known->button.kind != PP_BUTTON_NONE && (pp_button_is_unplugged (&known->button) ||
                                               pp_lineup_find_button (lineup, &known->button) >= 0))
    return FALSE;

  seat->button = known->button;

  return TRUE;
}

const PpLineup *
pp_lobby_memory_get_company (void)
{
  return &get_memory ()->company;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-lobby.h"

struct _PpLobby
{
  AdwBin parent_instance;

  PpLineup lineup;
};

G_DEFINE_FINAL_TYPE (PpLobby, pp_lobby, ADW_TYPE_BIN)

static void
pp_lobby_class_init (PpLobbyClass *klass)
{
  g_signal_new ("ready", PP_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pp_lobby_init (PpLobby *self)
{
}

GtkWidget *
pp_lobby_new (GArray *contestants)
{
  return g_object_new (PP_TYPE_LOBBY, NULL);
}

const PpLineup *
pp_lobby_get_lineup (PpLobby *self)
{
  return &self->lineup;
}

gboolean
pp_lobby_recall (GArray *contestants, PpLineup *lineup)
{
  *lineup = (PpLineup){ 0 };
  for (guint i = 0; i < contestants->len; i++)
    pp_lineup_add (lineup, g_array_index (contestants, PpContestant, i))->button =
        (PpButton){ PP_BUTTON_KEY, 10 + i, { (char) ('1' + i) } };

  return TRUE;
}

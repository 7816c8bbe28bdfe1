/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/pp-battle-view.h"

#include <glib/gi18n.h>

struct _PpBattleView
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (PpBattleView, pp_battle_view, ADW_TYPE_BIN)

static guint finished_signal;

static void
on_continue_clicked (PpBattleView *self)
{
  g_signal_emit (self, finished_signal, 0);
}

static void
pp_battle_view_class_init (PpBattleViewClass *klass)
{
  finished_signal = g_signal_new ("finished", PP_TYPE_BATTLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
pp_battle_view_init (PpBattleView *self)
{
  GtkWidget *button = gtk_button_new_with_label (_ ("Continue"));

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_continue_clicked), self);
  adw_bin_set_child (ADW_BIN (self), button);
}

void
pp_battle_view_play (PpBattleView *self, PpBattle *battle)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (self)));
}

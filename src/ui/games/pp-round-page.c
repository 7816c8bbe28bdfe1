/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-round-page.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/games/pp-round-view.h"
#include "ui/shell/pp-window.h"

struct _PpRoundPage
{
  AdwNavigationPage parent_instance;

  const PpGameRules *game;
  PpPlayerId player;
  PpRoundKind kind;
  PpReward reward;
};

G_DEFINE_FINAL_TYPE (PpRoundPage, pp_round_page, ADW_TYPE_NAVIGATION_PAGE)

static void
leave (PpRoundPage *self)
{
  pp_window_show_page (pp_window_get_default (),
                       pp_current_player ()->room_code != NULL ? "rooms" : "games");
}

static void
announce (PpRoundPage *self, PpReward reward)
{
  g_autoptr (GString) text =
      g_string_new_take (pp_text_result ((PpResult){ self->game->id, reward.coins }));
  g_autofree char *tickets = pp_text_tickets (reward.tickets);

  if (reward.tickets > 0)
    g_string_append_printf (text, "\n+%s", tickets);
  if (reward.is_best)
    g_string_append_printf (text, reward.tickets > 0 ? " · %s" : "\n%s", _ ("New personal best!"));

  pp_toast (self, "%s", text->str);
}

/* Paid before the flourish, so that closing the window during it loses nothing. */
static void
on_scored (PpRoundPage *self, gint64 coins)
{
  self->reward =
      pp_reward_round (pp_current_party (), self->player, self->game->id, coins, self->kind);
}

static void
on_finished (PpRoundPage *self)
{
  if (pp_party_find_player (pp_current_party (), self->player) != NULL)
    announce (self, self->reward);

  leave (self);
}

static void
pp_round_page_class_init (PpRoundPageClass *klass)
{
}

static void
pp_round_page_init (PpRoundPage *self)
{
}

AdwNavigationPage *
pp_round_page_new (const PpGameRules *game)
{
  PpRoundSetup setup = pp_session_new_round_setup (pp_session_get_default ());
  GtkWidget *view = pp_round_view_new (game, &setup);
  PpRoundPage *self = g_object_new (PP_TYPE_ROUND_PAGE, "title", _ (game->title), "can-pop", FALSE,
                                    "child", view, NULL);

  gtk_widget_add_css_class (view, "round-margins");
  self->game = game;
  self->kind = pp_session_classify_round (pp_session_get_default (), &setup);
  self->player = pp_current_player ()->id;
  g_signal_connect_swapped (view, "scored", G_CALLBACK (on_scored), self);
  g_signal_connect_swapped (view, "finished", G_CALLBACK (on_finished), self);
  g_signal_connect_swapped (view, "quit", G_CALLBACK (leave), self);

  return ADW_NAVIGATION_PAGE (self);
}

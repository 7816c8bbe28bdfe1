/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-round-page.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-sets.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/games/pp-round-view.h"

struct _PpRoundPage
{
  AdwNavigationPage parent_instance;

  const PpGameRules *game;
  PpPlayerId player;
  gboolean is_relaxed;
  gboolean is_finished;
  char *result; /* once it is paid */
};

G_DEFINE_FINAL_TYPE (PpRoundPage, pp_round_page, ADW_TYPE_NAVIGATION_PAGE)

static void
leave (PpRoundPage *self)
{
  pp_shell_show_page (pp_current_player ()->room_code != NULL ? "rooms" : "games");
}

static void
tell_result (PpRoundPage *self)
{
  if (self->is_finished && self->result != NULL)
    pp_toast (NULL, "%s", self->result);
}

static void
on_paid (PpRoundPage *self, PpOutcome *outcome)
{
  PpNews round = pp_outcome_find (outcome, PP_NEWS_ROUND_SCORED);
  gint64 n_tickets = pp_outcome_find (outcome, PP_NEWS_TICKETS_WON).amount;
  g_autofree char *tickets = pp_text_tickets (n_tickets);
  GString *text;

  pp_round_view_show_winnings (
      PP_ROUND_VIEW (adw_navigation_page_get_child (ADW_NAVIGATION_PAGE (self))));
  if (!outcome->happened)
    return;

  text = g_string_new_take (pp_text_result ((PpResult){ round.id, round.amount }));
  if (n_tickets > 0)
    g_string_append_printf (text, "\n+%s", tickets);
  if (round.is_first)
    g_string_append_printf (text, n_tickets > 0 ? " · %s" : "\n%s", _ ("New personal best!"));
  self->result = g_string_free_and_steal (text);
  g_object_set_data_full (G_OBJECT (self), "result", self->result, g_free);
  tell_result (self);
}

/* Paid before the flourish, so that closing the window during it loses nothing. */
static void
on_scored (PpRoundPage *self, gint64 coins)
{
  pp_play_silently (self,
                    PP_STEP (score_round, .player = self->player, .id = self->game->id,
                             .number = coins, .is_on = self->is_relaxed),
                    G_CALLBACK (on_paid));
}

static void
on_finished (PpRoundPage *self)
{
  self->is_finished = TRUE;
  tell_result (self);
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
  PpRoundSetup setup = {
    .seed = pp_random_next (&pp_store_get_chance (pp_current_store ())->random),
    .set = pp_party_get_active_set (pp_current_party ()),
    .relaxed = pp_session_is_relaxed (),
  };
  GtkWidget *view = pp_round_view_new (game, &setup);
  PpRoundPage *self = g_object_new (PP_TYPE_ROUND_PAGE, "title", _ (game->title), "can-pop", FALSE,
                                    "child", view, NULL);

  gtk_widget_add_css_class (view, "round-margins");
  self->game = game;
  self->is_relaxed = setup.relaxed;
  self->player = pp_current_player ()->id;
  g_signal_connect_swapped (view, "scored", G_CALLBACK (on_scored), self);
  g_signal_connect_swapped (view, "finished", G_CALLBACK (on_finished), self);
  g_signal_connect_swapped (view, "quit", G_CALLBACK (leave), self);

  return ADW_NAVIGATION_PAGE (self);
}

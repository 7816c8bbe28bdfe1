/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-round-page.h"

#include <glib/gi18n.h>

#include "core/goals/pp-daily-round.h"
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
  gint64 day; /* of a daily round, or 0 */
  gboolean is_relaxed;
  gboolean is_finished;
  char *result; /* once it is paid */
};

G_DEFINE_FINAL_TYPE (PpRoundPage, pp_round_page, ADW_TYPE_NAVIGATION_PAGE)

static void
leave (PpRoundPage *self)
{
  pp_shell_show_page (self->day > 0                             ? "goals"
                      : pp_current_player ()->room_code != NULL ? "rooms"
                                                                : "games");
}

static void
tell_result (PpRoundPage *self)
{
  if (self->is_finished && self->result != NULL)
    pp_toast (NULL, "%s", self->result);
}

static void
add_remark (GString *text, const char *remark)
{
  g_string_append_printf (text, "%s%s", strchr (text->str, '\n') != NULL ? " · " : "\n", remark);
}

static void
on_paid (PpRoundPage *self, PpOutcome *outcome)
{
  PpNews round = pp_outcome_find (outcome, PP_NEWS_ROUND_SCORED);
  gint64 n_tickets = pp_outcome_find (outcome, PP_NEWS_TICKETS_WON).amount;
  g_autofree char *tickets = pp_text_tickets (n_tickets);
  g_autofree char *gain = g_strconcat ("+", tickets, NULL);
  GString *text;

  pp_round_view_show_winnings (
      PP_ROUND_VIEW (adw_navigation_page_get_child (ADW_NAVIGATION_PAGE (self))));
  if (!outcome->happened)
    return;

  text = g_string_new_take (pp_text_result ((PpResult){ round.id, round.amount }));
  if (n_tickets > 0)
    add_remark (text, gain);
  if (round.is_first)
    add_remark (text, _ ("New personal best!"));
  if (pp_outcome_find (outcome, PP_NEWS_MEDAL_WON).amount > 0)
    add_remark (text, _ ("A new medal!"));
  if (pp_outcome_find (outcome, PP_NEWS_GOAL_REACHED).amount > 0)
    add_remark (text, _ ("Goal reached!"));
  self->result = g_string_free_and_steal (text);
  g_object_set_data_full (G_OBJECT (self), "result", self->result, g_free);
  tell_result (self);
}

/* Paid before the flourish, so that closing the window during it loses nothing. */
static void
on_scored (PpRoundPage *self, gint64 coins)
{
  pp_play_silently (self,
                    &(PpStep){ self->day > 0 ? &pp_step_score_daily_round : &pp_step_score_round,
                               self->player, .id = self->game->id, .number = coins,
                               .day = self->day, .is_on = self->is_relaxed },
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

static gboolean
is_new_to (const PpPlayer *player, const PpGameRules *game)
{
  return pp_player_get_best (player, game->id) == NULL &&
         pp_player_get_relaxed_best (player, game->id) == NULL;
}

static AdwNavigationPage *
create (const PpGameRules *game, guint64 seed, gint64 day)
{
  PpRoundSetup setup = {
    .seed = seed,
    .set = pp_party_get_active_set (pp_current_party ()),
    .relaxed = pp_session_is_relaxed (),
  };
  GtkWidget *view = pp_round_view_new (game, &setup);
  PpRoundPage *self = g_object_new (PP_TYPE_ROUND_PAGE, "title", _ (game->title), "can-pop", FALSE,
                                    "child", view, NULL);

  gtk_widget_add_css_class (view, "round-margins");
  if (is_new_to (pp_current_player (), game))
    pp_round_view_await_player (PP_ROUND_VIEW (view));
  self->game = game;
  self->day = day;
  self->is_relaxed = setup.relaxed;
  self->player = pp_current_player ()->id;
  g_signal_connect_swapped (view, "scored", G_CALLBACK (on_scored), self);
  g_signal_connect_swapped (view, "finished", G_CALLBACK (on_finished), self);
  g_signal_connect_swapped (view, "quit", G_CALLBACK (leave), self);

  return ADW_NAVIGATION_PAGE (self);
}

AdwNavigationPage *
pp_round_page_new (const PpGameRules *game)
{
  return create (game, pp_random_next (&pp_store_get_chance (pp_current_store ())->random), 0);
}

AdwNavigationPage *
pp_round_page_new_daily (gint64 day)
{
  PpDailyRound round = pp_daily_round_of (day);

  return create (round.game, round.seed, day);
}

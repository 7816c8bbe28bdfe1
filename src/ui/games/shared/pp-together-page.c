/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-together-page.h"

#include <glib/gi18n.h>

#include "core/games/pp-game.h"
#include "core/games/shared/pp-shared-games.h"
#include "core/party/pp-party-sets.h"
#include "core/steps/pp-steps.h"
#include "ui/common/input/pp-calm.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-set-chooser.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/games/pp-game-art.h"
#include "ui/games/pp-round-view.h"
#include "ui/games/shared/pp-lobby.h"
#include "ui/games/shared/pp-seat-strip.h"

struct _PpTogetherPage
{
  AdwNavigationPage parent_instance;

  GtkStack *stack;
  AdwBin *stage; /* holds the lobby or a round */
  GtkWidget *choice;
  GtkLabel *tally_title;
  PpSeatStrip *tally;
  PpSetChooser *set_chooser;
  PpGrid *games;

  PpCalm *calm;
  PpLineup lineup;
  GHashTable *coins; /* of the evening, by player */
  guint n_rounds;
};

G_DEFINE_FINAL_TYPE (PpTogetherPage, pp_together_page, ADW_TYPE_NAVIGATION_PAGE)

static PpCardSet *
get_set (void)
{
  return pp_party_get_active_set (pp_current_party ());
}

static gint64
get_coins (PpTogetherPage *self, PpPlayerId player)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->coins, GUINT_TO_POINTER (player)));
}

static void
refresh (PpTogetherPage *self)
{
  g_autoptr (GPtrArray) tiles =
      pp_grid_resize (self->games, GTK_TYPE_BUTTON, pp_shared_games_count ());
  gint64 coins[PP_MAX_SEATS] = { 0 };

  for (guint i = 0; i < tiles->len; i++)
    {
      const PpGameRules *game = pp_shared_games_get (i);
      g_autoptr (GError) error = NULL;
      gboolean playable = pp_game_can_play (game, get_set (), &error);
      const char *text = playable ? _ (game->blurb) : error->message;

      gtk_label_set_text (
          GTK_LABEL (gtk_widget_get_last_child (gtk_button_get_child (tiles->pdata[i]))), text);
      gtk_accessible_update_property (tiles->pdata[i], GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                      -1);
      pp_widget_set_css_class (tiles->pdata[i], "lacking", !playable);
    }

  for (guint seat = 0; seat < self->lineup.count; seat++)
    coins[seat] = get_coins (self, self->lineup.seats[seat].who.player);
  pp_seat_strip_show_scores (self->tally, coins);
  if (self->n_rounds == 0)
    gtk_label_set_text (self->tally_title, _ ("Everyone keeps the coins that they win"));
  else
    pp_label_printf (self->tally_title,
                     /* Translators: above what each player has won this evening. */
                     ngettext ("Coins after %u round", "Coins after %u rounds", self->n_rounds),
                     self->n_rounds);
  pp_set_chooser_show (self->set_chooser, get_set (), _ ("Set to play with"));
}

/* Shows @view, or with %NULL the choice of games. */
static void
show (PpTogetherPage *self, GtkWidget *view)
{
  gtk_stack_set_visible_child (self->stack, view != NULL ? GTK_WIDGET (self->stage) : self->choice);
  adw_bin_set_child (self->stage, view);
  adw_navigation_page_set_can_pop (ADW_NAVIGATION_PAGE (self), !PP_IS_ROUND_VIEW (view));
}

static void
show_choice (PpTogetherPage *self)
{
  refresh (self);
  show (self, NULL);
  gtk_widget_child_focus (GTK_WIDGET (self->games), GTK_DIR_TAB_FORWARD);
}

/* Any button may choose a game here, so the tally has none. */
static void
on_ready (PpTogetherPage *self, PpLobby *lobby)
{
  PpLineup names = self->lineup = *pp_lobby_get_lineup (lobby);

  for (guint seat = 0; seat < names.count; seat++)
    names.seats[seat].button = (PpButton){ 0 };
  pp_seat_strip_set_lineup (self->tally, &names);
  show_choice (self);
}

static void
show_lobby (PpTogetherPage *self)
{
  GtkWidget *lobby = pp_lobby_new (NULL);

  g_signal_connect_swapped (lobby, "ready", G_CALLBACK (on_ready), self);
  pp_calm_cancel (self->calm);
  show (self, lobby);
}

/* Paid before the flourish, so that closing the window during it loses nothing. */
static void
on_scored (PpTogetherPage *self, gint64 total, PpRoundView *view)
{
  const PpRound *round = pp_round_view_get_round (view);
  PpSeatScores scores = { self->lineup.count };

  for (guint seat = 0; seat < scores.count; seat++)
    {
      PpContestant who = scores.who[seat] = self->lineup.seats[seat].who;

      scores.scores[seat] = pp_round_get_seat_score (round, seat);
      g_hash_table_insert (self->coins, GUINT_TO_POINTER (who.player),
                           GINT_TO_POINTER (get_coins (self, who.player) + scores.scores[seat]));
    }
  self->n_rounds++;
  pp_play_silently (view,
                    PP_STEP (score_shared_round, .id = pp_round_get_rules (round)->id,
                             .scores = scores, .is_on = pp_round_get_setup (round)->relaxed),
                    G_CALLBACK (pp_round_view_show_winnings));
}

static void
on_finished (PpTogetherPage *self)
{
  show_choice (self);
  pp_calm_await (self->calm);
}

static gboolean
is_everyone_here (PpTogetherPage *self)
{
  for (guint seat = 0; seat < self->lineup.count; seat++)
    if (pp_button_is_unplugged (&self->lineup.seats[seat].button) ||
        pp_contestant_get_name (self->lineup.seats[seat].who, pp_current_party ()) == NULL)
      return FALSE;

  return TRUE;
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *id)
{
  PpTogetherPage *self = PP_TOGETHER_PAGE (widget);
  const PpGameRules *game = pp_shared_games_find (g_variant_get_string (id, NULL));
  PpRoundSetup setup = { .set = get_set (), .relaxed = pp_session_is_relaxed () };
  g_autoptr (GError) error = NULL;
  GtkWidget *view;

  if (game == NULL || !pp_game_can_play (game, setup.set, &error))
    {
      pp_toast_if_error (self, error);
      return;
    }
  if (!is_everyone_here (self))
    {
      show_lobby (self);
      return;
    }

  setup.seed = pp_random_next (&pp_store_get_chance (pp_current_store ())->random);
  view = pp_round_view_new_shared (game, &setup, &self->lineup);
  gtk_widget_add_css_class (view, "round-margins");
  g_signal_connect_swapped (view, "scored", G_CALLBACK (on_scored), self);
  g_signal_connect_swapped (view, "finished", G_CALLBACK (on_finished), self);
  g_signal_connect_swapped (view, "quit", G_CALLBACK (show_choice), self);
  show (self, view);
}

/* Players tap on between rounds, which is not to keep the host waiting for calm. Gamepads and
 * arrows still choose. */
static gboolean
is_idle_tap (gpointer widget, const PpButton *button)
{
  PpTogetherPage *self = widget;

  return gtk_widget_get_mapped (self->choice) && button->kind == PP_BUTTON_KEY &&
         strstr ("←↑→↓", button->label) == NULL &&
         pp_lineup_find_button (&self->lineup, button) >= 0;
}

static void
on_set_chosen (PpTogetherPage *self, PpCardSet *set)
{
  pp_play (self, PP_STEP (use_set, .set = set), NULL);
}

static void
add_label (GtkWidget *box, const char *text, const char *css_class)
{
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                                (const char *[]){ css_class, NULL }, NULL));
}

static void
fill_tile (GtkWidget *button, const PpGameRules *game)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), pp_game_art_new (game));
  add_label (box, _ (game->title), "title");
  add_label (box, NULL, "blurb");
  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_widget_set_css_classes (button, (const char *[]){ "soft", "shared-game", NULL });
  pp_accessible_printf (button, "%s", _ (game->title));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", game->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "together.play");
}

static void
pp_together_page_showing (AdwNavigationPage *page)
{
  show_lobby (PP_TOGETHER_PAGE (page));
}

static void
pp_together_page_finalize (GObject *object)
{
  g_hash_table_unref (PP_TOGETHER_PAGE (object)->coins);

  G_OBJECT_CLASS (pp_together_page_parent_class)->finalize (object);
}

static void
pp_together_page_class_init (PpTogetherPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_together_page_finalize;
  ADW_NAVIGATION_PAGE_CLASS (klass)->showing = pp_together_page_showing;
  gtk_widget_class_install_action (widget_class, "together.play", "s", play_action);

  g_type_ensure (PP_TYPE_SEAT_STRIP);
  g_type_ensure (PP_TYPE_SET_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/games/together-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTogetherPage, stack);
  gtk_widget_class_bind_template_child (widget_class, PpTogetherPage, stage);
  gtk_widget_class_bind_template_child (widget_class, PpTogetherPage, choice);
  gtk_widget_class_bind_template_child (widget_class, PpTogetherPage, tally_title);
  gtk_widget_class_bind_template_child (widget_class, PpTogetherPage, tally);
  gtk_widget_class_bind_template_child (widget_class, PpTogetherPage, set_chooser);
  gtk_widget_class_bind_template_child (widget_class, PpTogetherPage, games);
  gtk_widget_class_bind_template_callback (widget_class, show_lobby);
  gtk_widget_class_bind_template_callback (widget_class, on_set_chosen);
}

static void
pp_together_page_init (PpTogetherPage *self)
{
  g_autoptr (GPtrArray) tiles = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->coins = g_hash_table_new (NULL, NULL);
  self->calm = pp_calm_new (GTK_WIDGET (self), self->choice);
  pp_buttons_listen (self, is_idle_tap);
  tiles = pp_grid_resize (self->games, GTK_TYPE_BUTTON, pp_shared_games_count ());
  for (guint i = 0; i < tiles->len; i++)
    fill_tile (tiles->pdata[i], pp_shared_games_get (i));
  pp_session_watch (self, G_CALLBACK (refresh));
}

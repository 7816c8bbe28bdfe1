/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/goals/pp-daily-round-panel.h"

#include <glib/gi18n.h>

#include "core/goals/pp-daily-round.h"
#include "core/party/pp-holdings.h"
#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-game-art.h"
#include "ui/goals/pp-badge.h"

struct _PpDailyRoundPanel
{
  AdwBin parent_instance;

  AdwBin *art;
  GtkLabel *game;
  GtkBox *medals;
  GtkLabel *ranking;
  GtkWidget *play;

  PpBadge *badges[PP_N_MEDALS];
  GtkLabel *terms[PP_N_MEDALS];
  gint64 day;
};

G_DEFINE_FINAL_TYPE (PpDailyRoundPanel, pp_daily_round_panel, ADW_TYPE_BIN)

/* The active player is shown besides. */
#define MOST_RANKED 5

static char *
list_ranking (gint64 day)
{
  g_autoptr (GPtrArray) players = pp_party_rank_daily_round (pp_current_party (), day);
  GString *text =
      g_string_new (players->len == 0 ? _ ("Nobody on this device has scored yet.") : "");

  for (guint i = 0, place = 1; i < players->len; i++)
    {
      const PpPlayer *player = players->pdata[i];
      g_autofree char *score = pp_text_coins (player->progress.round_best);
      g_autofree char *line = NULL;

      if (i > 0 &&
          player->progress.round_best < ((PpPlayer *) players->pdata[i - 1])->progress.round_best)
        place = i + 1;
      line = pp_sentence_new ("%u. %s · %s", place, player->name, score);
      if (i < MOST_RANKED || player == pp_current_player ())
        g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line);
    }

  return g_string_free_and_steal (text);
}

static void
show_medal (PpDailyRoundPanel *self, guint index, gint64 score, gboolean is_won)
{
  const PpMedal *medal = pp_medal_get (index);
  g_autofree char *coins = pp_text_coins (score);
  /* Translators: what a medal takes; %s is a number of coins. */
  g_autofree char *needed = g_strdup_printf (C_ ("medal", "Win %s"), coins);
  g_autofree char *tickets = pp_text_tickets (medal->tickets);

  pp_badge_set_medal (self->badges[index], index, is_won);
  pp_label_printf (self->terms[index], "%s\n%s\n%s%s", g_dpgettext2 (NULL, "medal", medal->label),
                   needed, is_won ? "✓ " : "+", tickets);
}

static void
refresh (PpDailyRoundPanel *self)
{
  gint64 day = pp_store_get_day (pp_current_store ());
  PpDailyRound round = pp_daily_round_of (day);
  gint64 best = pp_progress_get_round_best (&pp_current_player ()->progress, day);

  if (self->day != day)
    adw_bin_set_child (self->art, pp_game_art_new (round.game));
  self->day = day;
  gtk_label_set_text (self->game, _ (round.game->title));
  for (guint i = 0; i < PP_N_MEDALS; i++)
    show_medal (self, i, round.scores[i], best >= round.scores[i]);
  pp_label_take_text (self->ranking, list_ranking (day));
  pp_button_set_leading (self->play,
                         pp_progress_count_ready (&pp_current_player ()->progress) == 0);
}

static void
pp_daily_round_panel_class_init (PpDailyRoundPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_GLASS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/goals/daily-round-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PpDailyRoundPanel, art);
  gtk_widget_class_bind_template_child (widget_class, PpDailyRoundPanel, game);
  gtk_widget_class_bind_template_child (widget_class, PpDailyRoundPanel, medals);
  gtk_widget_class_bind_template_child (widget_class, PpDailyRoundPanel, ranking);
  gtk_widget_class_bind_template_child (widget_class, PpDailyRoundPanel, play);
}

static void
pp_daily_round_panel_init (PpDailyRoundPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < PP_N_MEDALS; i++)
    {
      GtkBox *box =
          g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                        "css-classes", (const char *[]){ "well", "medal", NULL }, NULL);

      self->badges[i] = g_object_new (PP_TYPE_BADGE, NULL);
      self->terms[i] = g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "wrap", TRUE,
                                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                                     (const char *[]){ "caption", NULL }, NULL);
      gtk_box_append (box, GTK_WIDGET (self->badges[i]));
      gtk_box_append (box, GTK_WIDGET (self->terms[i]));
      gtk_box_append (self->medals, GTK_WIDGET (box));
    }
  pp_session_watch_wallet (self, G_CALLBACK (refresh));
}

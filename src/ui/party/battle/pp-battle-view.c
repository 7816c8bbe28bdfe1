/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/battle/pp-battle-view.h"

#include <glib/gi18n.h>

#include "core/pp-name.h"
#include "ui/common/input/pp-calm.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/battle/pp-battle-stage.h"
#include "ui/party/battle/pp-battle-words.h"
#include "ui/party/players/pp-players-dialog.h"

struct _PpBattleView
{
  AdwBin parent_instance;

  GtkLabel *headline;
  GtkLabel *detail;
  PpBattleStage *stage;
  GtkWidget *again;
  GtkButton *next;

  PpCalm *calm;
  gboolean offers_again;
  GtkRoot *window; /* while it is mapped */
};

G_DEFINE_FINAL_TYPE (PpBattleView, pp_battle_view, ADW_TYPE_BIN)

static guint finished_signal;
static guint again_signal;

static PpRarity
find_best_tier (const PpBattle *battle, guint slot)
{
  PpRarity best = PP_RARITY_COMMON;

  for (guint side = 0; side < battle->n_sides; side++)
    best = MAX (best, battle->sides[side].pulls[slot].card->rarity);

  return best;
}

static gboolean
has_new_leader (const PpBattle *battle, guint slot)
{
  for (guint side = 0; side < battle->n_sides; side++)
    if (pp_battle_get_place (battle, side, slot) > 1 &&
        pp_battle_get_place (battle, side, slot + 1) == 1)
      return TRUE;

  return FALSE;
}

static gboolean
has_prize (const PpBattle *battle)
{
  for (guint side = 0; side < battle->n_sides; side++)
    if (battle->sides[side].prize > 0)
      return TRUE;

  return FALSE;
}

static void
play_sounds (const PpBattle *battle, const PpBattleShow *show)
{
  pp_sound_stop_tension ();
  switch (show->step)
    {
    case PP_BATTLE_SEALED:
      pp_sound_play (PP_CUE_PURCHASE);
      break;
    case PP_BATTLE_TEAR:
      pp_sound_play (PP_CUE_TEAR);
      break;
    case PP_BATTLE_DEAL:
      pp_sound_play (PP_CUE_WHOOSH);
      break;
    case PP_BATTLE_CHARGE:
      pp_sound_play_tension (pp_battle_show_get_length (show));
      break;
    case PP_BATTLE_FLIP:
      pp_sound_play (PP_CUE_RUSTLE);
      break;
    case PP_BATTLE_SCORE:
      pp_sound_play_chord (find_best_tier (battle, show->slot));
      break;
    case PP_BATTLE_TALLY:
      pp_sound_play (has_new_leader (battle, show->slot) ? PP_CUE_BIG_HIT : PP_CUE_COIN);
      break;
    case PP_BATTLE_CROWN:
      pp_sound_play (has_prize (battle) ? PP_CUE_FANFARE : PP_CUE_END);
      break;
    case PP_BATTLE_REST:
    case PP_BATTLE_DONE:
    default:
      break;
    }
}

static void
announce (PpBattleView *self, const PpBattle *battle, const PpBattleShow *show)
{
  g_autofree char *latest = pp_battle_dup_report (battle, show, show->slot);
  g_autofree char *cards = pp_battle_dup_report (battle, show, 0);
  g_autofree char *pay = show->step >= PP_BATTLE_CROWN ? pp_battle_dup_pay (battle) : NULL;
  g_autofree char *all = g_strconcat (cards, pay, NULL);
  g_autofree char *headline = pp_battle_dup_headline (battle, show, G_MAXUINT);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->stage), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  all, -1);
  pp_accessible_printf (self->stage, "%s",
                        show->step < PP_BATTLE_CROWN ? _ ("Hurry the battle") : _ ("Final scores"));

  if (show->step == PP_BATTLE_TALLY)
    pp_announce (self, latest);
  if (show->step == PP_BATTLE_SEALED || show->step == PP_BATTLE_REST ||
      show->step == PP_BATTLE_CHARGE || show->step == PP_BATTLE_CROWN)
    pp_announce (self, headline);
  if (show->step == PP_BATTLE_CROWN)
    pp_announce (self, *pay != '\0' ? pay : gtk_label_get_text (self->detail));
}

/* Where room is short the name gives way, so that the news stays whole. */
static void
show_headline (PpBattleView *self, const PpBattle *battle, const PpBattleShow *show)
{
  GtkWidget *label = GTK_WIDGET (self->headline);

  for (guint most_chars = PP_MAX_PLAYER_NAME; most_chars > 0; most_chars--)
    {
      int needed;

      pp_label_take_text (self->headline, pp_battle_dup_headline (battle, show, most_chars));
      gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &needed, NULL, NULL);
      if (needed <= gtk_widget_get_width (label) || gtk_widget_get_width (label) == 0)
        return;
    }
}

static void
guard_secret (PpBattleView *self)
{
  gboolean is_secret = pp_battle_stage_get_show (self->stage)->step < PP_BATTLE_CROWN;

  if (self->window != NULL)
    pp_shell_withhold_prizes (is_secret ? pp_battle_stage_get_battle (self->stage) : NULL);
}

static void
on_stepped (PpBattleView *self)
{
  const PpBattle *battle = pp_battle_stage_get_battle (self->stage);
  const PpBattleShow *show = pp_battle_stage_get_show (self->stage);
  gboolean is_done = show->step == PP_BATTLE_DONE;

  show_headline (self, battle, show);
  pp_label_take_text (self->detail, pp_battle_dup_detail (battle, show));
  pp_widget_set_css_class (self, "decided", show->step >= PP_BATTLE_CROWN);
  pp_widget_set_css_class (self, "lively", !show->reduced_motion);

  gtk_button_set_label (self->next, is_done ? _ ("Continue") : _ ("Skip"));
  pp_widget_set_css_class (self->next, "gold", is_done && !self->offers_again);
  pp_widget_set_css_class (self->next, "primary", is_done && self->offers_again);
  pp_widget_set_css_class (self->next, "soft", !is_done);
  if (show->step == PP_BATTLE_SEALED)
    gtk_widget_grab_focus (GTK_WIDGET (self->stage));
  else if (is_done && gtk_widget_is_focus (GTK_WIDGET (self->stage)))
    gtk_widget_grab_focus (GTK_WIDGET (self->next));
  gtk_widget_set_visible (self->again, is_done && self->offers_again);

  /* Taps that hurried the battle must not dismiss its result, or buy another. */
  if (is_done)
    pp_calm_await (self->calm);

  guard_secret (self);
  play_sounds (battle, show);
  announce (self, battle, show);
}

static void
on_next_clicked (PpBattleView *self)
{
  if (pp_battle_stage_get_show (self->stage)->step == PP_BATTLE_DONE)
    g_signal_emit (self, finished_signal, 0);
  else
    pp_battle_stage_skip (self->stage);
}

static void
on_again_clicked (PpBattleView *self)
{
  g_signal_emit (self, again_signal, 0);
}

/* The list of players shows their wallets, so the battle must have told its result by then. */
static void
on_dialog_changed (PpBattleView *self)
{
  if (PP_IS_PLAYERS_DIALOG (
          adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self->window))))
    pp_battle_stage_skip (self->stage);
}

static void
pp_battle_view_map (GtkWidget *widget)
{
  PpBattleView *self = PP_BATTLE_VIEW (widget);

  GTK_WIDGET_CLASS (pp_battle_view_parent_class)->map (widget);

  self->window = gtk_widget_get_root (widget);
  g_signal_connect_swapped (self->window, "notify::visible-dialog", G_CALLBACK (on_dialog_changed),
                            self);
  guard_secret (self);
}

static void
pp_battle_view_unmap (GtkWidget *widget)
{
  PpBattleView *self = PP_BATTLE_VIEW (widget);

  pp_sound_stop_tension ();
  if (pp_shell_get_window () != NULL)
    pp_shell_withhold_prizes (NULL);
  g_signal_handlers_disconnect_by_func (self->window, on_dialog_changed, self);
  self->window = NULL;

  GTK_WIDGET_CLASS (pp_battle_view_parent_class)->unmap (widget);
}

static void
pp_battle_view_class_init (PpBattleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = pp_battle_view_map;
  widget_class->unmap = pp_battle_view_unmap;

  finished_signal = g_signal_new ("finished", PP_TYPE_BATTLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  again_signal = g_signal_new ("again", PP_TYPE_BATTLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);

  g_type_ensure (PP_TYPE_BATTLE_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/battle-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PpBattleView, headline);
  gtk_widget_class_bind_template_child (widget_class, PpBattleView, detail);
  gtk_widget_class_bind_template_child (widget_class, PpBattleView, stage);
  gtk_widget_class_bind_template_child (widget_class, PpBattleView, again);
  gtk_widget_class_bind_template_child (widget_class, PpBattleView, next);
  gtk_widget_class_bind_template_callback (widget_class, on_stepped);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_again_clicked);
}

static void
pp_battle_view_init (PpBattleView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->calm = pp_calm_new (GTK_WIDGET (self), gtk_widget_get_parent (GTK_WIDGET (self->next)));
}

void
pp_battle_view_play (PpBattleView *self, PpBattle *battle)
{
  pp_battle_stage_play (self->stage, battle);
}

void
pp_battle_view_offer_again (PpBattleView *self)
{
  self->offers_again = TRUE;
}

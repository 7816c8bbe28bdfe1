/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/honour/pp-honour-view.h"

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/input/pp-calm.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-confetti.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/packs/honour/pp-honour-stage.h"

struct _PpHonourView
{
  AdwBin parent_instance;

  PpHonourStage *stage;
  PpConfetti *confetti;
  GtkLabel *title;
  GtkLabel *feat;
  GtkWidget *arena;
  GtkStack *foot;
  GtkWidget *skip;
  GtkWidget *reward;
  GtkLabel *prize;
  GtkButton *open;
  GtkButton *leave;

  PpTicker *ticker;
  PpCalm *calm;
  PpPlayerId player;
  PpCardSet *set; /* nullable */
  PpHonourShow show;
  guint n_dealt;
};

G_DEFINE_FINAL_TYPE (PpHonourView, pp_honour_view, ADW_TYPE_BIN)

static guint closed_signal;

static gboolean
is_awarded (PpHonourView *self)
{
  return gtk_stack_get_visible_child (self->foot) == self->reward;
}

static void
award (PpHonourView *self)
{
  gboolean is_mastered = self->show.honour == PP_HONOUR_MASTERED;
  g_autofree char *announcement = NULL;

  gtk_label_set_text (self->title, is_mastered ? _ ("Set mastered!") : _ ("Set complete!"));
  gtk_widget_add_css_class (GTK_WIDGET (self), "awarded");
  gtk_widget_set_child_visible (GTK_WIDGET (self->feat), TRUE);
  gtk_stack_set_visible_child (self->foot, self->reward);
  gtk_widget_grab_focus (
      GTK_WIDGET (gtk_widget_get_visible (GTK_WIDGET (self->open)) ? self->open : self->leave));
  pp_calm_await (self->calm);

  pp_sound_stop_tension ();
  pp_sound_play (is_mastered ? PP_CUE_MASTERY : PP_CUE_FANFARE);
  announcement = g_strjoin (" ", gtk_label_get_text (self->title), gtk_label_get_text (self->feat),
                            gtk_label_get_text (self->prize), NULL);
  pp_announce (self, announcement);
}

/* Mastery calls out each finish as its cards come. */
static void
deal (PpHonourView *self, const PpCard *card)
{
  const char *finish = pp_finish_get_label (card->finish);

  pp_sound_play (PP_CUE_RUSTLE);
  if (card->finish != PP_FINISH_PLAIN && !g_str_equal (finish, gtk_label_get_text (self->title)))
    {
      gtk_label_set_text (self->title, finish);
      pp_sound_play (PP_CUE_BIG_HIT);
    }
}

void
pp_honour_view_advance (PpHonourView *self, double seconds)
{
  guint dealt_before = self->n_dealt;
  double age;

  pp_honour_show_advance (&self->show, seconds);
  self->n_dealt = pp_honour_show_count_dealt (&self->show);
  age = pp_honour_show_get_award_age (&self->show);
  if (age >= 0 && !is_awarded (self))
    award (self);
  else if (self->n_dealt > dealt_before)
    deal (self, self->show.cards[self->n_dealt - 1]);

  pp_confetti_set_time (self->confetti, age);
  gtk_widget_queue_draw (GTK_WIDGET (self->stage));
  pp_ticker_set_running (self->ticker, pp_honour_show_get_calm (&self->show) < 1);
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  pp_honour_view_advance (PP_HONOUR_VIEW (widget), elapsed);
}

static void
skip_to_award (PpHonourView *self)
{
  pp_honour_show_skip (&self->show);
  pp_honour_view_advance (self, 0);
}

/* Neta and earned sets have no collector boosters, so their prize is one of another set. */
static PpCardSet *
find_prize_set (PpHonourView *self, const PpPlayer *player)
{
  return pp_pack_check_set (pp_pack_collector (), self->set, NULL)
             ? self->set
             : pp_party_get_sold_set_of (pp_current_party (), player);
}

static void
open_prize (PpHonourView *self)
{
  if (self->set != NULL)
    pp_checkout (
        PP_STEP (open_sealed, .set = find_prize_set (self, pp_current_player ()), .number = 1));
}

static void
on_open_clicked (PpHonourView *self)
{
  if (self->player == pp_current_player ()->id)
    open_prize (self);
  else if (!pp_store_is_running (pp_current_store (), &pp_step_switch_player))
    pp_play (self, PP_STEP (switch_player, .player = self->player), G_CALLBACK (open_prize));
}

static void
close_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_signal_emit (widget, closed_signal, 0);
}

static void
pp_honour_view_unmap (GtkWidget *widget)
{
  PpHonourView *self = PP_HONOUR_VIEW (widget);

  GTK_WIDGET_CLASS (pp_honour_view_parent_class)->unmap (widget);

  pp_sound_stop_tension ();

  /* Only its window is out of sight. */
  if (gtk_widget_get_child_visible (widget))
    return;

  pp_ticker_set_running (self->ticker, FALSE);
  pp_honour_stage_play (self->stage, NULL, NULL);
  g_clear_object (&self->set);
}

static void
pp_honour_view_finalize (GObject *object)
{
  g_clear_object (&PP_HONOUR_VIEW (object)->set);

  G_OBJECT_CLASS (pp_honour_view_parent_class)->finalize (object);
}

static void
pp_honour_view_class_init (PpHonourViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_honour_view_finalize;
  widget_class->unmap = pp_honour_view_unmap;

  closed_signal = g_signal_new ("closed", PP_TYPE_HONOUR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "honour.close", NULL, close_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "honour.close", NULL);

  g_type_ensure (PP_TYPE_CONFETTI);
  g_type_ensure (PP_TYPE_HONOUR_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/honour-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PpHonourView, stage);
  gtk_widget_class_bind_template_child (widget_class, PpHonourView, confetti);
  gtk_widget_class_bind_template_child (widget_class, PpHonourView, title);
  gtk_widget_class_bind_template_child (widget_class, PpHonourView, feat);
  gtk_widget_class_bind_template_child (widget_class, PpHonourView, arena);
  gtk_widget_class_bind_template_child (widget_class, PpHonourView, foot);
  gtk_widget_class_bind_template_child (widget_class, PpHonourView, skip);
  gtk_widget_class_bind_template_child (widget_class, PpHonourView, reward);
  gtk_widget_class_bind_template_child (widget_class, PpHonourView, prize);
  gtk_widget_class_bind_template_child (widget_class, PpHonourView, open);
  gtk_widget_class_bind_template_child (widget_class, PpHonourView, leave);
  gtk_widget_class_bind_template_callback (widget_class, on_open_clicked);
  gtk_widget_class_bind_template_callback (widget_class, skip_to_award);
}

static void
pp_honour_view_init (PpHonourView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->calm = pp_calm_new (GTK_WIDGET (self), self->reward);
  self->ticker = pp_ticker_new (GTK_WIDGET (self), on_tick);
  pp_ticker_set_running (self->ticker, FALSE);
}

static char *
describe_feat (const PpHonourDue *due)
{
  const char *set = pp_card_set_get_name (due->set);

  if (due->honour == PP_HONOUR_MASTERED)
    /* Translators: a player, then a set. */
    return pp_sentence_new (_ ("%s found every card of %s in every finish."), due->player->name,
                            set);

  /* Translators: a player, then a set. */
  return pp_sentence_new (_ ("%s found every card of %s."), due->player->name, set);
}

static void
show_prize (PpHonourView *self, const PpHonourDue *due)
{
  gboolean can_open = pp_player_count_sealed (due->player, find_prize_set (self, due->player)) > 0;
  g_autofree char *count = pp_number_format (due->prize);
  /* Translators: %s is the player who won a pack, and who is not the one playing now. */
  g_autofree char *open_as = pp_sentence_new (_ ("Open as %s"), due->player->name);

  pp_label_printf (self->prize,
                   /* Translators: %s is a number. */
                   ngettext ("Prize: %s collector booster", "Prize: %s collector boosters",
                             pp_number_plural (due->prize)),
                   count);
  gtk_button_set_label (self->open, due->player == pp_current_player () ? _ ("Open now") : open_as);
  gtk_widget_set_visible (GTK_WIDGET (self->open), can_open);
  gtk_button_set_label (self->leave, can_open ? _ ("Keep for later") : _ ("Continue"));
}

void
pp_honour_view_play (PpHonourView *self, const PpHonourDue *due)
{
  self->player = due->player->id;
  self->show = pp_honour_show_new (due->set, due->honour, pp_motion_is_reduced ());
  self->n_dealt = 0;
  pp_honour_stage_play (self->stage, &self->show, self->arena);
  g_set_object (&self->set, due->set);

  gtk_label_set_text (self->title, pp_card_set_get_name (due->set));
  pp_label_take_text (self->feat, describe_feat (due));
  show_prize (self, due);

  gtk_widget_remove_css_class (GTK_WIDGET (self), "awarded");
  pp_widget_set_css_class (self, "lively", !pp_motion_is_reduced ());
  gtk_widget_set_child_visible (GTK_WIDGET (self->feat), FALSE);
  gtk_stack_set_visible_child (self->foot, self->skip);
  gtk_widget_grab_focus (self->skip);
  if (pp_honour_show_get_award_age (&self->show) < 0)
    pp_sound_play_tension (-pp_honour_show_get_award_age (&self->show));
  pp_honour_view_advance (self, 0);
}

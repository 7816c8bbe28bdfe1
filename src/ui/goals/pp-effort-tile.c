/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/goals/pp-effort-tile.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/goals/pp-badge.h"

struct _PpEffortTile
{
  GtkBox parent_instance;

  PpBadge *stamp;
  GtkLabel *emblem;
  GtkLabel *task;
  GtkProgressBar *bar;
  GtkLabel *state;
  GtkButton *button;

  guint index;
};

G_DEFINE_FINAL_TYPE (PpEffortTile, pp_effort_tile, GTK_TYPE_BOX)

static const PpEffort *
get_effort (PpEffortTile *self)
{
  return &pp_current_player ()->progress.efforts[self->index];
}

static char *
describe_reward (const PpGoal *goal)
{
  return goal->packs > 0 ? pp_text_sealed (goal->packs) : pp_text_tickets (goal->tickets);
}

static void
on_collected (PpEffortTile *self, PpOutcome *outcome)
{
  g_autofree char *reward = describe_reward (get_effort (self)->goal);

  pp_sound_play (PP_CUE_WIN);
  pp_toast (self, "+%s", reward);
}

static void
on_clicked (PpEffortTile *self)
{
  const PpEffort *effort = get_effort (self);

  if (pp_effort_is_ready (effort))
    pp_play (self, PP_STEP (collect, .number = self->index), G_CALLBACK (on_collected));
  else if (effort->goal->page != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show", "s", effort->goal->page);
}

static void
pp_effort_tile_class_init (PpEffortTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_BADGE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/goals/effort-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpEffortTile, stamp);
  gtk_widget_class_bind_template_child (widget_class, PpEffortTile, emblem);
  gtk_widget_class_bind_template_child (widget_class, PpEffortTile, task);
  gtk_widget_class_bind_template_child (widget_class, PpEffortTile, bar);
  gtk_widget_class_bind_template_child (widget_class, PpEffortTile, state);
  gtk_widget_class_bind_template_child (widget_class, PpEffortTile, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
pp_effort_tile_init (PpEffortTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_state (const PpEffort *effort, gboolean is_stamp)
{
  g_autofree char *reward = describe_reward (effort->goal);
  g_autofree char *count = pp_number_format (effort->count);
  g_autofree char *target = pp_number_format (effort->goal->target);

  if (effort->is_collected)
    return g_strdup (is_stamp ? _ ("Earned") : _ ("Done. Another comes tomorrow."));
  if (effort->goal->target == 1)
    return g_steal_pointer (&reward);

  /* Translators: such as "3 of 10 · 500 tickets". */
  return g_strdup_printf (_ ("%s of %s · %s"), count, target, reward);
}

static void
show_button (PpEffortTile *self, const PpEffort *effort)
{
  gboolean is_ready = pp_effort_is_ready (effort);
  /* Translators: a button that leads to where a goal is done. */
  const char *label = is_ready ? _ ("Collect") : C_ ("goal", "Go");

  gtk_widget_set_visible (GTK_WIDGET (self->button),
                          is_ready || (!effort->is_collected && effort->goal->page != NULL));
  gtk_button_set_label (self->button, label);
  pp_accessible_printf (self->button, "%s: %s", label, _ (effort->goal->task));
  pp_widget_set_css_class (self->button, "primary", is_ready);
  pp_widget_set_css_class (self->button, "soft", !is_ready);
}

void
pp_effort_tile_show (PpEffortTile *self, guint index)
{
  gboolean is_stamp = index >= PP_N_DAILY_GOALS;
  const PpEffort *effort;

  self->index = index;
  effort = get_effort (self);
  gtk_widget_set_visible (GTK_WIDGET (self), effort->goal != NULL);
  if (effort->goal == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->stamp), is_stamp);
  if (is_stamp)
    pp_badge_set_stamp (self->stamp, index - PP_N_DAILY_GOALS,
                        effort->count == effort->goal->target);
  pp_label_take_text (
      self->emblem, is_stamp ? NULL : g_strdup (effort->is_collected ? "✓" : effort->goal->emblem));
  gtk_label_set_text (self->task, _ (effort->goal->task));
  pp_label_take_text (self->state, describe_state (effort, is_stamp));
  gtk_widget_set_visible (GTK_WIDGET (self->bar),
                          effort->goal->target > 1 && !effort->is_collected);
  gtk_progress_bar_set_fraction (self->bar, (double) effort->count / (double) effort->goal->target);
  pp_widget_set_css_class (self, "collected", effort->is_collected);
  show_button (self, effort);
}

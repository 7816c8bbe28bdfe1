/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/goals/pp-effort-tile.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"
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
};

G_DEFINE_FINAL_TYPE (PpEffortTile, pp_effort_tile, GTK_TYPE_BOX)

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
}

static void
pp_effort_tile_init (PpEffortTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_state (const PpEffort *effort, gboolean is_stamp)
{
  const PpGoal *goal = effort->goal;
  g_autofree char *reward =
      goal->packs > 0 ? pp_text_sealed (goal->packs) : pp_text_tickets (goal->tickets);
  g_autofree char *count = pp_number_format (effort->count);
  g_autofree char *target = pp_number_format (goal->target);

  if (effort->is_collected)
    return g_strdup (is_stamp ? _ ("Earned") : _ ("Done. Another comes tomorrow."));
  if (pp_effort_is_ready (effort))
    /* Translators: %s is a goal's reward, such as "500 tickets". */
    return g_strdup_printf (_ ("Done · %s to collect"), reward);
  if (goal->target == 1)
    return g_steal_pointer (&reward);

  /* Translators: such as "3 of 10 · 500 tickets". */
  return g_strdup_printf (_ ("%s of %s · %s"), count, target, reward);
}

static void
show_button (PpEffortTile *self, const PpEffort *effort)
{
  gboolean leads = effort->count < effort->goal->target && effort->goal->page != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->button), leads);
  if (leads)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (self->button), "s", effort->goal->page);
  pp_accessible_printf (self->button, "%s: %s", gtk_button_get_label (self->button),
                        _ (effort->goal->task));
}

void
pp_effort_tile_show (PpEffortTile *self, guint index)
{
  gboolean is_stamp = index >= PP_N_DAILY_GOALS;
  const PpEffort *effort = &pp_current_player ()->progress.efforts[index];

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
  pp_widget_set_css_class (self->state, "goal-done", pp_effort_is_ready (effort));
  show_button (self, effort);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/goals/pp-today-panel.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/words/pp-text.h"
#include "ui/goals/pp-rewards.h"

struct _PpTodayPanel
{
  AdwBin parent_instance;

  GtkWidget *glass;
  GtkLabel *title;
  GtkBox *lines;
  GtkButton *button;

  GtkLabel *goals[PP_N_DAILY_GOALS];
};

G_DEFINE_FINAL_TYPE (PpTodayPanel, pp_today_panel, ADW_TYPE_BIN)

/* It lists what has been earned while any of that waits, and else the day's goals. */
static void
refresh (PpTodayPanel *self)
{
  const PpProgress *progress = &pp_current_player ()->progress;
  g_autofree char *collect = pp_rewards_dup_label ();
  guint n_more =
      MAX (pp_progress_count_ready (progress), PP_N_DAILY_GOALS) - (PP_N_DAILY_GOALS - 1);
  guint n_lines = 0;

  for (guint i = 0; i < PP_N_EFFORTS && n_lines < PP_N_DAILY_GOALS; i++)
    {
      const PpEffort *effort = &progress->efforts[i];
      gboolean is_done;

      if (collect != NULL ? !pp_effort_is_ready (effort)
                          : i >= PP_N_DAILY_GOALS || effort->goal == NULL)
        continue;

      is_done = effort->count == effort->goal->target;
      pp_label_take_text (self->goals[n_lines],
                          g_strjoin ("  ", is_done ? "✓" : "○", _ (effort->goal->task), NULL));
      pp_widget_set_css_class (self->goals[n_lines++], "goal-done", is_done);
    }
  if (n_more > 1)
    /* Translators: ends a list of goals. %u is how many are left out. */
    pp_label_printf (self->goals[n_lines - 1], ngettext ("…and %u more", "…and %u more", n_more),
                     n_more);
  while (n_lines < PP_N_DAILY_GOALS)
    pp_label_take_text (self->goals[n_lines++], NULL);

  gtk_label_set_text (self->title, collect != NULL ? _ ("Well done!") : _ ("Today’s goals"));
  pp_button_set_wrapping_label (self->button, collect != NULL ? collect : _ ("See today’s goals"));
}

static void
on_clicked (PpTodayPanel *self)
{
  if (pp_progress_count_ready (&pp_current_player ()->progress) > 0)
    pp_rewards_collect ();
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show", "s", "goals");
}

static void
pp_today_panel_class_init (PpTodayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_GLASS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/goals/today-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTodayPanel, glass);
  gtk_widget_class_bind_template_child (widget_class, PpTodayPanel, title);
  gtk_widget_class_bind_template_child (widget_class, PpTodayPanel, lines);
  gtk_widget_class_bind_template_child (widget_class, PpTodayPanel, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
pp_today_panel_init (PpTodayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint slot = 0; slot < PP_N_DAILY_GOALS; slot++)
    {
      self->goals[slot] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                        PANGO_WRAP_WORD_CHAR, NULL);
      gtk_box_append (self->lines, GTK_WIDGET (self->goals[slot]));
    }
  pp_session_watch_wallet (self, G_CALLBACK (refresh));
}

void
pp_today_panel_set_leading (PpTodayPanel *self, gboolean leads)
{
  pp_button_set_leading (self->button, leads);
  pp_widget_set_css_class (self->glass, "highlighted", leads);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/goals/pp-today-panel.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/words/pp-text.h"

struct _PpTodayPanel
{
  AdwBin parent_instance;

  GtkBox *lines;
  GtkButton *button;

  GtkLabel *goals[PP_N_DAILY_GOALS];
};

G_DEFINE_FINAL_TYPE (PpTodayPanel, pp_today_panel, ADW_TYPE_BIN)

static void
refresh (PpTodayPanel *self)
{
  const PpProgress *progress = &pp_current_player ()->progress;
  guint n_ready = pp_progress_count_ready (progress);
  g_autofree char *collect = g_strdup_printf (
      /* Translators: %u counts the goals that are done. */
      ngettext ("Collect %u reward", "Collect %u rewards", n_ready), n_ready);

  for (guint slot = 0; slot < PP_N_DAILY_GOALS; slot++)
    {
      const PpEffort *effort = &progress->efforts[slot];
      gboolean is_done = effort->goal != NULL && effort->count == effort->goal->target;

      pp_label_take_text (self->goals[slot],
                          effort->goal != NULL
                              ? g_strjoin ("  ", is_done ? "✓" : "○", _ (effort->goal->task), NULL)
                              : NULL);
      pp_widget_set_css_class (self->goals[slot], "goal-done", is_done);
    }

  pp_button_set_wrapping_label (self->button,
                                n_ready > 0 ? collect : _ ("Goals, daily round and stamps"));
  pp_widget_set_css_class (self->button, "primary", n_ready > 0);
  pp_widget_set_css_class (self->button, "soft", n_ready == 0);
}

static void
pp_today_panel_class_init (PpTodayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_GLASS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/goals/today-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTodayPanel, lines);
  gtk_widget_class_bind_template_child (widget_class, PpTodayPanel, button);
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

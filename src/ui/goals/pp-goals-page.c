/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/goals/pp-goals-page.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/words/pp-text.h"
#include "ui/goals/pp-daily-round-panel.h"
#include "ui/goals/pp-effort-tile.h"
#include "ui/goals/pp-rewards.h"

struct _PpGoalsPage
{
  AdwNavigationPage parent_instance;

  PpGrid *goals;
  GtkButton *collect;
  GtkLabel *tally;
  PpGrid *stamps;
};

G_DEFINE_FINAL_TYPE (PpGoalsPage, pp_goals_page, ADW_TYPE_NAVIGATION_PAGE)

static void
show_efforts (PpGrid *grid, guint first, guint count)
{
  g_autoptr (GPtrArray) tiles = pp_grid_resize (grid, PP_TYPE_EFFORT_TILE, count);

  for (guint i = 0; i < count; i++)
    pp_effort_tile_show (tiles->pdata[i], first + i);
}

static void
refresh (PpGoalsPage *self)
{
  const PpEffort *stamps = &pp_current_player ()->progress.efforts[PP_N_DAILY_GOALS];
  g_autofree char *collect = pp_rewards_dup_label ();
  guint n_earned = 0;
  guint n_ready = 0;

  gtk_widget_set_visible (GTK_WIDGET (self->collect), collect != NULL);
  if (collect != NULL)
    pp_button_set_wrapping_label (self->collect, collect);
  show_efforts (self->goals, 0, PP_N_DAILY_GOALS);
  show_efforts (self->stamps, PP_N_DAILY_GOALS, PP_N_STAMPS);
  for (guint i = 0; i < PP_N_STAMPS; i++)
    {
      n_earned += stamps[i].count == stamps[i].goal->target;
      n_ready += pp_effort_is_ready (&stamps[i]);
    }
  pp_label_printf (self->tally,
                   n_ready > 0
                       /* Translators: numbers of stamps. */
                       ? _ ("%u of %u earned · %u to collect")
                       /* Translators: numbers of stamps. */
                       : _ ("%u of %u earned"),
                   n_earned, PP_N_STAMPS, n_ready);
}

static void
on_collect_clicked (PpGoalsPage *self)
{
  pp_rewards_collect ();
}

static void
pp_goals_page_class_init (PpGoalsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_DAILY_ROUND_PANEL);
  g_type_ensure (PP_TYPE_GRID);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/goals/goals-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpGoalsPage, goals);
  gtk_widget_class_bind_template_child (widget_class, PpGoalsPage, tally);
  gtk_widget_class_bind_template_child (widget_class, PpGoalsPage, stamps);
  gtk_widget_class_bind_template_child (widget_class, PpGoalsPage, collect);
  gtk_widget_class_bind_template_callback (widget_class, on_collect_clicked);
}

static void
pp_goals_page_init (PpGoalsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_session_watch_wallet (self, G_CALLBACK (refresh));
}

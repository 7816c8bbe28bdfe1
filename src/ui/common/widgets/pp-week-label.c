/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-week-label.h"

#include <glib/gi18n.h>

#include "core/economy/pp-weekly-shop.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"

struct _PpWeekLabel
{
  AdwBin parent_instance;

  GtkLabel *label;
  gint64 ends_at;
};

G_DEFINE_FINAL_TYPE (PpWeekLabel, pp_week_label, ADW_TYPE_BIN)

static guint week_turned_signal;

static void
refresh (PpWeekLabel *self)
{
  g_autoptr (GDateTime) now = pp_session_get_now ();
  PpWeek week = pp_week_at (now);
  g_autofree char *left = pp_text_time_left (week.ends_at - g_date_time_to_unix (now));
  gboolean turned = self->ends_at != 0 && self->ends_at != week.ends_at;

  /* Translators: the week's number, and a time such as "2d 4h 10m". */
  pp_label_printf (self->label, _ ("Week %d · resets in %s"), week.number, left);
  self->ends_at = week.ends_at;
  if (turned)
    g_signal_emit (self, week_turned_signal, 0);
}

static void
on_second (GtkWidget *widget, double elapsed)
{
  refresh (PP_WEEK_LABEL (widget));
}

static void
pp_week_label_class_init (PpWeekLabelClass *klass)
{
  week_turned_signal = g_signal_new ("week-turned", PP_TYPE_WEEK_LABEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void
pp_week_label_init (PpWeekLabel *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0F, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "countdown");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));

  pp_session_watch (self, G_CALLBACK (refresh));
  pp_ticker_new_timer (GTK_WIDGET (self), 1000, on_second);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-ceremony.h"

#include "ui/common/input/pp-calm.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-announce.h"

typedef struct
{
  PpTicker *ticker;
  PpCalm *calm;
  GtkWidget *button;
  char *occasion;
  char *announcement; /* until it is said */
  gboolean wants_focus;
  double time;
  guint next_cue;
} PpCeremonyPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PpCeremony, pp_ceremony, ADW_TYPE_BIN)

static void
take_the_floor (PpCeremony *self)
{
  PpCeremonyPrivate *priv = pp_ceremony_get_instance_private (self);
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autofree char *announcement = g_steal_pointer (&priv->announcement);

  if (priv->wants_focus && adw_application_window_get_visible_dialog (window) == NULL)
    gtk_widget_grab_focus (priv->button);
  priv->wants_focus = FALSE;

  if (announcement != NULL)
    pp_announce (self, announcement);
}

static void
tick (GtkWidget *widget, double elapsed)
{
  PpCeremony *self = PP_CEREMONY (widget);
  PpCeremonyPrivate *priv = pp_ceremony_get_instance_private (self);
  PpCeremonyClass *klass = PP_CEREMONY_GET_CLASS (self);

  take_the_floor (self);

  priv->time = MIN (priv->time + elapsed, klass->duration);
  if (pp_motion_is_reduced ())
    {
      priv->time = klass->duration;
      priv->next_cue = MAX (priv->next_cue, klass->n_cues - 1);
    }

  while (priv->next_cue < klass->n_cues && klass->cues[priv->next_cue].time <= priv->time)
    pp_sound_play (klass->cues[priv->next_cue++].cue);

  klass->pose (self, priv->time);
  pp_ticker_set_running (priv->ticker, priv->time < klass->duration);
}

static void
pp_ceremony_map (GtkWidget *widget)
{
  PpCeremonyPrivate *priv = pp_ceremony_get_instance_private (PP_CEREMONY (widget));

  GTK_WIDGET_CLASS (pp_ceremony_parent_class)->map (widget);

  priv->wants_focus = TRUE;
  pp_ticker_set_running (priv->ticker, priv->occasion != NULL);
  if (priv->calm != NULL)
    pp_calm_await (priv->calm);
}

static void
pp_ceremony_finalize (GObject *object)
{
  PpCeremonyPrivate *priv = pp_ceremony_get_instance_private (PP_CEREMONY (object));

  g_free (priv->occasion);
  g_free (priv->announcement);

  G_OBJECT_CLASS (pp_ceremony_parent_class)->finalize (object);
}

static void
pp_ceremony_class_init (PpCeremonyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_ceremony_finalize;
  widget_class->map = pp_ceremony_map;

  gtk_widget_class_set_css_name (widget_class, "ceremony");
}

static void
pp_ceremony_init (PpCeremony *self)
{
  PpCeremonyPrivate *priv = pp_ceremony_get_instance_private (self);

  priv->ticker = pp_ticker_new (GTK_WIDGET (self), tick);
  pp_ticker_set_running (priv->ticker, FALSE);
}

void
pp_ceremony_begin (PpCeremony *self,
                   const char *occasion,
                   const char *announcement,
                   GtkWidget *button)
{
  PpCeremonyPrivate *priv = pp_ceremony_get_instance_private (self);
  PpCeremonyClass *klass = PP_CEREMONY_GET_CLASS (self);

  if (priv->calm == NULL)
    priv->calm = pp_calm_new (GTK_WIDGET (self), gtk_widget_get_parent (button));

  if (g_set_str (&priv->occasion, occasion))
    {
      pp_calm_await (priv->calm);
      g_set_str (&priv->announcement, announcement);
      priv->button = button;
      priv->wants_focus = TRUE;
      priv->time = pp_motion_is_reduced () ? klass->duration : 0;
      priv->next_cue = 0;
      pp_ticker_set_running (priv->ticker, TRUE);
    }

  klass->pose (self, priv->time);
}

double
pp_ceremony_ease (AdwEasing easing, double time, double start, double length)
{
  return adw_easing_ease (easing, CLAMP ((time - start) / length, 0, 1));
}

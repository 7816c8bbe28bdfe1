/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/preferences/pp-preferences-dialog.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-lock.h"
#include "ui/common/session/pp-pin-dialog.h"
#include "ui/common/session/pp-sound.h"
#include "ui/menu/preferences/pp-language-group.h"

struct _PpPreferencesDialog
{
  AdwPreferencesDialog parent_instance;

  AdwSwitchRow *muted;
  GtkAdjustment *effects_volume;
  GtkAdjustment *music_volume;
  AdwSwitchRow *reduced_motion;
  AdwSwitchRow *animated_backdrop;
  AdwSwitchRow *relaxed_timers;
  AdwPreferencesRow *pin;
};

G_DEFINE_FINAL_TYPE (PpPreferencesDialog, pp_preferences_dialog, ADW_TYPE_PREFERENCES_DIALOG)

static void
play_sample (void)
{
  pp_sound_play (PP_CUE_TURN);
}

static void
remove_pin (gpointer unused, gboolean is_allowed)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  if (is_allowed)
    g_settings_reset (settings, "pin");
}

static void
on_pin_activated (PpPreferencesDialog *self)
{
  if (pp_pin_is_set ())
    pp_lock_ask (remove_pin, NULL);
  else
    adw_dialog_present (g_object_new (PP_TYPE_PIN_DIALOG, NULL), GTK_WIDGET (self));
}

static gboolean
name_pin_row (GValue *title, GVariant *hash, gpointer unused)
{
  g_value_set_string (title, *g_variant_get_string (hash, NULL) != '\0' ? _ ("Remove the PIN…")
                                                                        : _ ("Set a PIN…"));

  return TRUE;
}

static void
pp_preferences_dialog_class_init (PpPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_LANGUAGE_GROUP);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/menu/preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPreferencesDialog, muted);
  gtk_widget_class_bind_template_child (widget_class, PpPreferencesDialog, effects_volume);
  gtk_widget_class_bind_template_child (widget_class, PpPreferencesDialog, music_volume);
  gtk_widget_class_bind_template_child (widget_class, PpPreferencesDialog, reduced_motion);
  gtk_widget_class_bind_template_child (widget_class, PpPreferencesDialog, animated_backdrop);
  gtk_widget_class_bind_template_child (widget_class, PpPreferencesDialog, relaxed_timers);
  gtk_widget_class_bind_template_child (widget_class, PpPreferencesDialog, pin);
  gtk_widget_class_bind_template_callback (widget_class, on_pin_activated);
}

static void
pp_preferences_dialog_init (PpPreferencesDialog *self)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  gtk_widget_init_template (GTK_WIDGET (self));

  g_settings_bind (settings, "muted", self->muted, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "effects-volume", self->effects_volume, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "music-volume", self->music_volume, "value", G_SETTINGS_BIND_DEFAULT);

  /* A sample, so that the volume can be set by ear. */
  g_signal_connect (self->effects_volume, "value-changed", G_CALLBACK (play_sample), NULL);

  g_settings_bind (settings, "reduced-motion", self->reduced_motion, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "animated-backdrop", self->animated_backdrop, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind_with_mapping (settings, "pin", self->pin, "title", G_SETTINGS_BIND_GET,
                                name_pin_row, NULL, NULL, NULL);
  g_settings_bind (settings, "relaxed-timers", self->relaxed_timers, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

AdwDialog *
pp_preferences_dialog_new (void)
{
  return g_object_new (PP_TYPE_PREFERENCES_DIALOG, NULL);
}

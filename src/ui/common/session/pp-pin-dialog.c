/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/session/pp-pin-dialog.h"

#include <glib/gi18n.h>

#include "core/party/pp-pin.h"
#include "core/pp-error.h"
#include "ui/common/words/pp-field-error.h"
#include "ui/common/words/pp-text.h"

struct _PpPinDialog
{
  AdwDialog parent_instance;

  GtkLabel *prompt;
  GtkEditable *pin;
  GtkEditable *again;
  GtkButton *accept;

  gboolean has_passed;
};

G_DEFINE_FINAL_TYPE (PpPinDialog, pp_pin_dialog, ADW_TYPE_DIALOG)

gboolean
pp_pin_is_set (void)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  g_autofree char *hash = g_settings_get_string (settings, "pin");

  return *hash != '\0';
}

static char *
word_wait (gint64 seconds)
{
  return g_strdup_printf (
      /* Translators: %d is a number of seconds. */
      ngettext ("Too many wrong tries. Wait %d second.", "Too many wrong tries. Wait %d seconds.",
                seconds),
      (int) seconds);
}

/* Both return: (nullable): what is wrong */
static char *
check_pin (PpPinDialog *self, GSettings *settings)
{
  g_autofree char *hash = g_settings_get_string (settings, "pin");
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  guint n_wrong;
  gint64 wrong_at;
  gint64 wait;

  g_settings_get (settings, "pin-guesses", "(ux)", &n_wrong, &wrong_at);
  wait = pp_pin_get_wait (n_wrong, now - MAX (wrong_at, 0));
  if (wait > 0)
    return word_wait (wait);

  if (pp_pin_matches (hash, gtk_editable_get_text (self->pin)))
    {
      g_settings_reset (settings, "pin-guesses");
      return NULL;
    }

  g_settings_set (settings, "pin-guesses", "(ux)", n_wrong + 1, now);
  wait = pp_pin_get_wait (n_wrong + 1, 0);

  return wait > 0 ? word_wait (wait) : g_strdup (_ ("That is not the PIN"));
}

static char *
choose_pin (PpPinDialog *self, GSettings *settings)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *salt = g_uuid_string_random ();
  g_autofree char *hash = pp_pin_hash (gtk_editable_get_text (self->pin), salt, &error);

  if (hash == NULL)
    return g_strdup (error->message);
  if (!pp_pin_matches (hash, gtk_editable_get_text (self->again)))
    return g_strdup (_ ("The two are not the same"));

  g_settings_reset (settings, "pin-guesses");
  g_settings_set_string (settings, "pin", hash);

  return NULL;
}

static void
on_accept_clicked (PpPinDialog *self)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  gboolean is_new = gtk_widget_get_visible (GTK_WIDGET (self->again));
  GtkEditable *last =
      is_new && *gtk_editable_get_text (self->pin) != '\0' ? self->again : self->pin;
  g_autofree char *fault = NULL;
  g_autoptr (GError) error = NULL;

  /* Enter in an empty field, or one press too many, is no guess. */
  if (self->has_passed || *gtk_editable_get_text (last) == '\0')
    {
      gtk_widget_grab_focus (GTK_WIDGET (last));
      return;
    }

  fault = is_new ? choose_pin (self, settings) : check_pin (self, settings);
  self->has_passed = fault == NULL;
  if (self->has_passed)
    {
      adw_dialog_close (ADW_DIALOG (self));
      return;
    }

  gtk_editable_set_text (self->pin, "");
  gtk_editable_set_text (self->again, "");
  error = g_error_new_literal (PP_ERROR, PP_ERROR_INVALID, fault);
  pp_field_show_error (self->pin, error);
}

static void
pp_pin_dialog_class_init (PpPinDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/common/pin-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPinDialog, prompt);
  gtk_widget_class_bind_template_child (widget_class, PpPinDialog, pin);
  gtk_widget_class_bind_template_child (widget_class, PpPinDialog, again);
  gtk_widget_class_bind_template_child (widget_class, PpPinDialog, accept);
  gtk_widget_class_bind_template_callback (widget_class, on_accept_clicked);
}

static void
pp_pin_dialog_init (PpPinDialog *self)
{
  gboolean is_new = !pp_pin_is_set ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self->again), is_new);
  gtk_button_set_label (self->accept, is_new ? _ ("Set PIN") : _ ("Unlock"));
  if (is_new)
    /* Translators: the fewest and the most digits. */
    pp_label_printf (self->prompt, _ ("Choose %d to %d digits that only you know"), PP_MIN_PIN,
                     PP_MAX_PIN);
  else
    gtk_label_set_text (self->prompt, _ ("That needs the host’s PIN"));
}

gboolean
pp_pin_dialog_has_passed (PpPinDialog *self)
{
  return self->has_passed;
}

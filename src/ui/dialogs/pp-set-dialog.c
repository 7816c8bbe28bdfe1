/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/pp-set-dialog.h"

#include <glib/gi18n.h>

#include "core/cards/pp-set-text.h"
#include "core/party/pp-party-sets.h"
#include "ui/pp-session.h"
#include "ui/pp-text.h"
#include "ui/pp-toast.h"
#include "ui/pp-window.h"

#define MOST_LINES_NAMED 12

struct _PpSetDialog
{
  AdwDialog parent_instance;

  GtkEditable *name;
  GtkTextBuffer *buffer;
  GtkLabel *status;

  PpSetDraft *original; /* nullable */
};

G_DEFINE_FINAL_TYPE (PpSetDialog, pp_set_dialog, ADW_TYPE_DIALOG)

static PpSetDraft *
read_form (PpSetDialog *self, GArray *guessed_lines, GError **error)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (
      self->original != NULL ? self->original->id : NULL, gtk_editable_get_text (self->name));
  g_autofree char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);

  return pp_set_text_parse (draft, text, guessed_lines, error) ? g_steal_pointer (&draft) : NULL;
}

static char *
describe_guesses (GArray *lines)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (guint i = 0; i < MIN (lines->len, MOST_LINES_NAMED); i++)
    g_string_append_printf (numbers, i == 0 ? "%u" : ", %u", g_array_index (lines, guint, i));
  if (lines->len > MOST_LINES_NAMED)
    g_string_append (numbers, "…");

  return g_strdup_printf (ngettext ("Line %s has no known rarity and becomes common.",
                                    "Lines %s have no known rarity and become common.", lines->len),
                          numbers->str);
}

static void
on_text_changed (PpSetDialog *self)
{
  g_autoptr (GArray) guessed = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GError) error = NULL;
  g_autoptr (PpSetDraft) draft = read_form (self, guessed, &error);
  g_autofree char *size =
      draft != NULL ? pp_text_cards (draft->rows->len) : g_strdup (error->message);
  g_autofree char *guesses = guessed->len > 0 ? describe_guesses (guessed) : NULL;

  pp_label_take_text (self->status, g_strjoin ("\n", size, guesses, NULL));
  pp_widget_set_css_class (self->status, "warning", error != NULL || guessed->len > 0);
}

static void
on_save_clicked (PpSetDialog *self)
{
  g_autoptr (GArray) guessed = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GError) error = NULL;
  g_autoptr (PpSetDraft) draft = read_form (self, guessed, &error);

  if (draft != NULL && self->original != NULL)
    pp_set_draft_adopt_ids (draft, self->original, PP_MATCH_RENAMES);

  if (draft == NULL || pp_party_save_set (pp_current_party (), draft, &error) == NULL)
    {
      pp_toast_if_error (self, error);
      return;
    }

  pp_toast (pp_window_get_default (), _ ("Saved %s"), draft->name);
  adw_dialog_close (ADW_DIALOG (self));
}

static void
pp_set_dialog_finalize (GObject *object)
{
  g_clear_pointer (&PP_SET_DIALOG (object)->original, pp_set_draft_free);

  G_OBJECT_CLASS (pp_set_dialog_parent_class)->finalize (object);
}

static void
pp_set_dialog_class_init (PpSetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_set_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH "/ui/set-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSetDialog, name);
  gtk_widget_class_bind_template_child (widget_class, PpSetDialog, buffer);
  gtk_widget_class_bind_template_child (widget_class, PpSetDialog, status);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
}

static void
pp_set_dialog_init (PpSetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwDialog *
pp_set_dialog_new (PpCardSet *set)
{
  PpSetDialog *self = g_object_new (PP_TYPE_SET_DIALOG, NULL);
  g_autofree char *text = NULL;

  if (set != NULL)
    {
      self->original = pp_card_set_to_draft (set);
      text = pp_set_text_format (self->original);
      adw_dialog_set_title (ADW_DIALOG (self), _ ("Edit set"));
      gtk_editable_set_text (self->name, self->original->name);
      gtk_text_buffer_set_text (self->buffer, text, -1);
    }

  return ADW_DIALOG (self);
}

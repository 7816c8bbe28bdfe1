/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/editor/pp-card-text.h"

#include <glib/gi18n.h>

#include "core/cards/pp-set-text.h"
#include "ui/common/input/pp-input-limits.h"
#include "ui/common/words/pp-text.h"

#define MOST_LINES_NAMED 12

/* Room for the largest set, with the longest names. */
#define MAX_LENGTH (PP_MAX_CARDS * 250)

struct _PpCardText
{
  AdwBin parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *hint;

  GArray *guessed_lines;
};

G_DEFINE_FINAL_TYPE (PpCardText, pp_card_text, ADW_TYPE_BIN)

static guint changed_signal;

static void
on_cursor_moved (PpCardText *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_changed (PpCardText *self)
{
  gtk_widget_set_visible (self->hint, pp_card_text_is_empty (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_paste (PpCardText *self)
{
  g_signal_stop_emission_by_name (self->view, "paste-clipboard");
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.paste", NULL);
}

static void
pp_card_text_finalize (GObject *object)
{
  g_array_unref (PP_CARD_TEXT (object)->guessed_lines);

  G_OBJECT_CLASS (pp_card_text_parent_class)->finalize (object);
}

static void
pp_card_text_class_init (PpCardTextClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_card_text_finalize;

  changed_signal = g_signal_new ("changed", PP_TYPE_CARD_TEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/card-text.ui");
  gtk_widget_class_bind_template_child (widget_class, PpCardText, view);
  gtk_widget_class_bind_template_child (widget_class, PpCardText, buffer);
  gtk_widget_class_bind_template_child (widget_class, PpCardText, hint);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_cursor_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_paste);
}

static void
pp_card_text_init (PpCardText *self)
{
  self->guessed_lines = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_text_view_set_limit (self->view, MAX_LENGTH);
  pp_text_view_measure_edits_early (self->view);
}

void
pp_card_text_show (PpCardText *self, PpSetEdit *edit)
{
  g_autofree char *text = pp_set_text_format (pp_set_edit_get_draft (edit));

  pp_set_edit_anchor_text (edit);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_set_modified (self->buffer, TRUE);
}

gboolean
pp_card_text_read (PpCardText *self, PpSetEdit *edit, GError **error)
{
  g_autofree char *text = NULL;

  if (!gtk_text_buffer_get_modified (self->buffer))
    return TRUE;

  g_object_get (self->buffer, "text", &text, NULL);
  g_array_set_size (self->guessed_lines, 0);
  if (!pp_set_edit_read_text (edit, text, self->guessed_lines, error))
    return FALSE;

  gtk_text_buffer_set_modified (self->buffer, FALSE);

  return TRUE;
}

char *
pp_card_text_describe_guesses (PpCardText *self)
{
  GArray *lines = self->guessed_lines;
  g_autoptr (GString) numbers = g_string_new (NULL);

  if (lines->len == 0)
    return NULL;

  for (guint i = 0; i < MIN (lines->len, MOST_LINES_NAMED); i++)
    g_string_append_printf (numbers, i == 0 ? "%u" : ", %u", g_array_index (lines, guint, i));
  if (lines->len > MOST_LINES_NAMED)
    g_string_append (numbers, "…");

  /* Translators: %s is a list of line numbers. */
  return g_strdup_printf (ngettext ("Line %s has no known rarity and becomes common.",
                                    "Lines %s have no known rarity and become common.", lines->len),
                          numbers->str);
}

gboolean
pp_card_text_is_empty (PpCardText *self)
{
  return gtk_text_buffer_get_char_count (self->buffer) == 0;
}

guint
pp_card_text_get_place (PpCardText *self)
{
  g_autofree char *text = NULL;
  GtkTextIter start;
  GtkTextIter end;
  gboolean in_card = FALSE;
  guint cards = 0;

  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_get_iter_at_mark (self->buffer, &end, gtk_text_buffer_get_insert (self->buffer));
  gtk_text_iter_forward_line (&end);
  text = gtk_text_iter_get_text (&start, &end);

  for (const char *c = text; *c != '\0'; c++)
    if (*c == '\n' || *c == '\r')
      in_card = FALSE;
    else if (!in_card && !g_ascii_isspace (*c))
      {
        in_card = TRUE;
        cards++;
      }

  return MAX (cards, 1) - 1;
}

void
pp_card_text_paste (PpCardText *self, const char *text)
{
  pp_text_view_paste (self->view, text);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

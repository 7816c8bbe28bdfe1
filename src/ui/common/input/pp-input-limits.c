/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/input/pp-input-limits.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-toast.h"

typedef struct
{
  guint max_length;

  /* Undo is no user action, and must never be refused. */
  gboolean in_user_action;
} ViewLimit;

static GQuark view_limit_quark (void);
G_DEFINE_QUARK (pp_view_limit, view_limit)

static void
tell_limit (gpointer field, guint max_length)
{
  GtkWidget *alert = gtk_widget_get_ancestor (field, ADW_TYPE_ALERT_DIALOG);
  g_autofree char *number = pp_number_format (max_length);
  /* Translators: %s is a number, 40 or more. */
  g_autofree char *message = pp_sentence_new (_ ("This field holds up to %s characters"), number);

  if (alert == NULL)
    {
      pp_toast (field, "%s", message);
      return;
    }

  /* An alert has no room for a toast, and dims one behind it. */
  adw_alert_dialog_set_body (ADW_ALERT_DIALOG (alert), message);
  pp_announce (field, message);
}

static gboolean
on_any_insertion (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkText *entry;
  glong length;

  /* GTK's own file chooser is another window, and needs room for a whole path. */
  if (!GTK_IS_TEXT (widget) || !GTK_IS_APPLICATION_WINDOW (gtk_widget_get_root (widget)))
    return G_SOURCE_CONTINUE;

  entry = GTK_TEXT (widget);
  if (gtk_text_get_max_length (entry) == 0)
    gtk_text_set_max_length (entry, PP_DEFAULT_ENTRY_LIMIT);

  length = gtk_text_get_text_length (entry) +
           g_utf8_strlen (g_value_get_string (&values[1]), g_value_get_int (&values[2]));
  if (length > gtk_text_get_max_length (entry))
    tell_limit (entry, gtk_text_get_max_length (entry));

  return G_SOURCE_CONTINUE;
}

void
pp_input_limits_install (void)
{
  static gulong hook;

  if (hook != 0)
    return;

  g_type_default_interface_ref (GTK_TYPE_EDITABLE);
  hook = g_signal_add_emission_hook (g_signal_lookup ("insert-text", GTK_TYPE_EDITABLE), 0,
                                     on_any_insertion, NULL, NULL);
}

static glong
count_to_line_end (const GtkTextIter *from)
{
  GtkTextIter end = *from;

  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);

  return gtk_text_iter_get_line_offset (&end) - gtk_text_iter_get_line_offset (from);
}

/* As it would be if @text took the place of what is between @start and @end. */
static glong
measure_longest_line (const char *text, const GtkTextIter *start, const GtkTextIter *end)
{
  glong line = gtk_text_iter_get_line_offset (start);
  glong longest = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      line = *at == '\n' || *at == '\r' ? 0 : line + 1;
      longest = MAX (longest, line);
    }

  return MAX (longest, line + count_to_line_end (end));
}

static gboolean
admit (GtkTextView *view, const char *text, const GtkTextIter *start, const GtkTextIter *end)
{
  const ViewLimit *limit = g_object_get_qdata (G_OBJECT (view), view_limit_quark ());
  glong kept = gtk_text_buffer_get_char_count (gtk_text_view_get_buffer (view)) -
               (gtk_text_iter_get_offset (end) - gtk_text_iter_get_offset (start));

  if (kept + g_utf8_strlen (text, -1) > limit->max_length)
    {
      tell_limit (view, limit->max_length);
      return FALSE;
    }

  if (measure_longest_line (text, start, end) > PP_TEXT_VIEW_LINE_LIMIT)
    {
      g_autofree char *number = pp_number_format (PP_TEXT_VIEW_LINE_LIMIT);

      /* Translators: %s is a number, 40 or more. */
      pp_toast (view, _ ("A line holds up to %s characters"), number);
      return FALSE;
    }

  return TRUE;
}

static void
on_buffer_insertion (
    GtkTextBuffer *buffer, GtkTextIter *place, const char *bytes, int n_bytes, GtkTextView *view)
{
  const ViewLimit *limit = g_object_get_qdata (G_OBJECT (view), view_limit_quark ());
  g_autofree char *text = limit->in_user_action ? g_strndup (bytes, n_bytes) : NULL;

  if (text != NULL && !admit (view, text, place, place))
    g_signal_stop_emission_by_name (buffer, "insert-text");
}

static void
on_user_action_begun (GObject *view)
{
  ((ViewLimit *) g_object_get_qdata (view, view_limit_quark ()))->in_user_action = TRUE;
}

static void
on_user_action_ended (GObject *view)
{
  ((ViewLimit *) g_object_get_qdata (view, view_limit_quark ()))->in_user_action = FALSE;
}

void
pp_text_view_set_limit (GtkTextView *view, guint max_length)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  ViewLimit *limit = g_new0 (ViewLimit, 1);

  limit->max_length = max_length;
  g_object_set_qdata_full (G_OBJECT (view), view_limit_quark (), limit, g_free);

  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (on_buffer_insertion), view,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (buffer, "begin-user-action", G_CALLBACK (on_user_action_begun), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "end-user-action", G_CALLBACK (on_user_action_ended), view,
                           G_CONNECT_SWAPPED);
}

void
pp_text_view_paste (GtkTextView *view, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_selection_bounds (buffer, &start, &end);
  if (!admit (view, text, &start, &end))
    return;

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete_selection (buffer, TRUE, TRUE);
  gtk_text_buffer_insert_at_cursor (buffer, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  gtk_text_view_scroll_mark_onscreen (view, gtk_text_buffer_get_insert (buffer));
}

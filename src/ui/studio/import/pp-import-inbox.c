/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/import/pp-import-inbox.h"

#include <glib/gi18n.h>

#include "io/lists/pp-reading.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/import/pp-import-dialog.h"

#define MOST_WAITING 20

struct _PpImportInbox
{
  AdwBin parent_instance;

  GtkWidget *hint;

  GtkEventController *drops; /* the window's, since this widget lets the pointer through */
  GQueue waiting;            /* of GFile, and GtkStringObject for text */
  guint next_source;
  gboolean held;
};

G_DEFINE_FINAL_TYPE (PpImportInbox, pp_import_inbox, ADW_TYPE_BIN)

static void
present_next (gpointer data)
{
  PpImportInbox *self = data;
  g_autoptr (GObject) next = self->held ? NULL : g_queue_pop_head (&self->waiting);
  PpImportDialog *dialog;

  self->next_source = 0;
  if (next == NULL)
    return;

  dialog =
      G_IS_FILE (next)
          ? pp_import_dialog_new (G_FILE (next), NULL)
          : pp_import_dialog_new (NULL, gtk_string_object_get_string (GTK_STRING_OBJECT (next)));
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (self));
}

/* Not at once: a dialog that closes may be making way for another. */
static void
schedule_next (PpImportInbox *self)
{
  if (self->next_source == 0 && !self->held && self->waiting.length > 0)
    self->next_source = g_timeout_add_once (0, present_next, self);
}

static void
tell_of_arrival (PpImportInbox *self)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (
      ADW_APPLICATION_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));

  if (self->held)
    pp_toast (dialog != NULL ? (gpointer) dialog : self, "%s",
              _ ("The import opens when you are done here"));

  schedule_next (self);
}

/* Returns: whether @value holds files or text */
static gboolean
add_value (PpImportInbox *self, const GValue *value)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    {
      g_queue_push_tail (&self->waiting, gtk_string_object_new (g_value_get_string (value)));
      tell_of_arrival (self);
      return TRUE;
    }

  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
      g_ptr_array_add (files, link->data);

  if (files->len > 0)
    pp_import_inbox_add_files (self, (GFile **) files->pdata, files->len);

  return files->len > 0;
}

static gboolean
on_accept (PpImportInbox *self, GdkDrop *drop, GtkDropTarget *target)
{
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_drop_get_formats (drop)));

  return !self->held && gdk_content_formats_match (gtk_drop_target_get_formats (target), formats);
}

static void
on_drop_changed (PpImportInbox *self, GParamSpec *unused, GtkDropTarget *target)
{
  gtk_widget_set_visible (self->hint, gtk_drop_target_get_current_drop (target) != NULL);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpImportInbox) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (self->drops != NULL && (value == NULL || !add_value (self, value)))
    pp_toast (self, "%s", _ ("There is no list to paste. Copy some names or cells first."));
}

static void
pp_import_inbox_root (GtkWidget *widget)
{
  PpImportInbox *self = PP_IMPORT_INBOX (widget);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  GTK_WIDGET_CLASS (pp_import_inbox_parent_class)->root (widget);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "accept", G_CALLBACK (on_accept), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (add_value), self);
  g_signal_connect_swapped (target, "notify::current-drop", G_CALLBACK (on_drop_changed), self);
  self->drops = GTK_EVENT_CONTROLLER (target);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->drops);
}

static void
pp_import_inbox_unroot (GtkWidget *widget)
{
  PpImportInbox *self = PP_IMPORT_INBOX (widget);

  gtk_widget_remove_controller (GTK_WIDGET (gtk_widget_get_root (widget)),
                                g_steal_pointer (&self->drops));
  g_clear_handle_id (&self->next_source, g_source_remove);
  g_queue_clear_full (&self->waiting, g_object_unref);

  GTK_WIDGET_CLASS (pp_import_inbox_parent_class)->unroot (widget);
}

static void
pp_import_inbox_class_init (PpImportInboxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = pp_import_inbox_root;
  widget_class->unroot = pp_import_inbox_unroot;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/import-inbox.ui");
  gtk_widget_class_bind_template_child (widget_class, PpImportInbox, hint);
}

static void
pp_import_inbox_init (PpImportInbox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_import_inbox_set_held (PpImportInbox *self, gboolean held)
{
  self->held = held;
  schedule_next (self);
}

void
pp_import_inbox_add_files (PpImportInbox *self, GFile **files, guint n_files)
{
  g_autoptr (GPtrArray) lists = g_ptr_array_new ();

  for (guint i = 0; i < n_files; i++)
    if (!pp_file_looks_like_picture (files[i]))
      g_ptr_array_add (lists, files[i]);

  /* Thirty photos are told once where pictures go. */
  if (lists->len == 0 && n_files > 0)
    g_ptr_array_add (lists, files[0]);

  if (self->waiting.length + lists->len > MOST_WAITING)
    {
      pp_toast (self,
                /* Translators: %d is the limit. */
                ngettext ("At most %d file can be imported at a time",
                          "At most %d files can be imported at a time", MOST_WAITING),
                MOST_WAITING);
      return;
    }

  for (guint i = 0; i < lists->len; i++)
    g_queue_push_tail (&self->waiting, g_object_ref (lists->pdata[i]));

  tell_of_arrival (self);
  if (lists->len < n_files && !pp_file_looks_like_picture (lists->pdata[0]))
    pp_toast (self, "%s", _ ("Pictures are added afterwards, with “Add pictures or edit”"));
}

void
pp_import_inbox_paste (PpImportInbox *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (self));
}

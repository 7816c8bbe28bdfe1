/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/import/pp-import-dialog.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-shell.h"
#include "ui/common/widgets/pp-list-sheet.h"
#include "ui/common/widgets/pp-refusal-art.h"
#include "ui/common/widgets/pp-set-example.h"
#include "ui/common/words/pp-announce.h"
#include "ui/studio/import/pp-encoding-row.h"
#include "ui/studio/import/pp-import-preview.h"

#define N_EXAMPLE_ROWS 3

struct _PpImportDialog
{
  AdwDialog parent_instance;

  AdwWindowTitle *heading;
  GtkStack *pages;
  GtkWidget *waiting;
  GtkWidget *refusal;
  GtkLabel *cause;
  GtkWidget *encodings;
  PpEncodingRow *encoding;
  PpListSheet *example;
  GtkWidget *other_ways;
  PpImportPreview *preview;

  GFile *file; /* or else the text */
  char *text;
  char *encoding_name; /* nullable, as is the next: what the person chose */
  char *sheet;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (PpImportDialog, pp_import_dialog, ADW_TYPE_DIALOG)

static void
show_refusal (PpImportDialog *self, const PpReading *reading)
{
  g_autoptr (PpSetDraft) draft = pp_set_example_create_draft ();
  g_autoptr (PpCardSet) example = pp_card_set_new (draft);

  pp_list_sheet_show (self->example, example, N_EXAMPLE_ROWS);
  gtk_label_set_text (self->cause, reading->refusal->message);
  gtk_widget_set_visible (self->encodings, reading->has_encoding);
  gtk_stack_set_visible_child (self->pages, self->refusal);
  pp_announce (self, reading->refusal->message);
}

static void
on_read (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpReading) reading = pp_reading_finish (result);
  PpImportDialog *self = data;

  /* It was cancelled, and the dialog may be gone. */
  if (reading == NULL)
    return;

  if (reading->refusal != NULL)
    {
      show_refusal (self, reading);
      return;
    }

  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->preview));
  pp_import_preview_show (self->preview, g_steal_pointer (&reading));
}

static void
stop_reading (PpImportDialog *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
start_reading (PpImportDialog *self)
{
  stop_reading (self);
  self->cancellable = g_cancellable_new ();
  pp_encoding_row_show (self->encoding, self->encoding_name);
  gtk_stack_set_visible_child (self->pages, self->waiting);
  pp_reading_start (self->file, self->text, self->encoding_name, self->sheet, self->cancellable,
                    on_read, self);
}

static void
read_again_action (GtkWidget *widget, const char *action, GVariant *choice)
{
  PpImportDialog *self = PP_IMPORT_DIALOG (widget);
  const char *name = g_variant_get_string (choice, NULL);

  g_set_str (g_str_equal (action, "import.read-as") ? &self->encoding_name : &self->sheet,
             *name != '\0' ? name : NULL);
  start_reading (self);
}

static void
close_dialog (PpImportDialog *self)
{
  adw_dialog_close (ADW_DIALOG (self));
}

static void
on_another_clicked (PpImportDialog *self)
{
  pp_shell_choose_import ();
  close_dialog (self);
}

static void
on_type_clicked (PpImportDialog *self)
{
  close_dialog (self);
  pp_shell_edit_set (NULL, NULL);
}

static void
pp_import_dialog_closed (AdwDialog *dialog)
{
  stop_reading (PP_IMPORT_DIALOG (dialog));
}

static void
pp_import_dialog_dispose (GObject *object)
{
  PpImportDialog *self = PP_IMPORT_DIALOG (object);

  stop_reading (self);
  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->encoding_name, g_free);
  g_clear_pointer (&self->sheet, g_free);

  G_OBJECT_CLASS (pp_import_dialog_parent_class)->dispose (object);
}

static void
pp_import_dialog_class_init (PpImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_import_dialog_dispose;
  ADW_DIALOG_CLASS (klass)->closed = pp_import_dialog_closed;

  gtk_widget_class_install_action (widget_class, "import.read-as", "s", read_again_action);
  gtk_widget_class_install_action (widget_class, "import.read-sheet", "s", read_again_action);

  g_type_ensure (PP_TYPE_ENCODING_ROW);
  g_type_ensure (PP_TYPE_IMPORT_PREVIEW);
  g_type_ensure (PP_TYPE_LIST_SHEET);
  g_type_ensure (PP_TYPE_REFUSAL_ART);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpImportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, PpImportDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, PpImportDialog, waiting);
  gtk_widget_class_bind_template_child (widget_class, PpImportDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, PpImportDialog, cause);
  gtk_widget_class_bind_template_child (widget_class, PpImportDialog, encodings);
  gtk_widget_class_bind_template_child (widget_class, PpImportDialog, encoding);
  gtk_widget_class_bind_template_child (widget_class, PpImportDialog, example);
  gtk_widget_class_bind_template_child (widget_class, PpImportDialog, other_ways);
  gtk_widget_class_bind_template_child (widget_class, PpImportDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, close_dialog);
  gtk_widget_class_bind_template_callback (widget_class, on_another_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_type_clicked);
}

static void
pp_import_dialog_init (PpImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PpImportDialog *
pp_import_dialog_new (GFile *file, const char *text)
{
  PpImportDialog *self = g_object_new (PP_TYPE_IMPORT_DIALOG, NULL);
  g_autofree char *name = file != NULL ? pp_file_dup_display_name (file) : NULL;

  g_set_object (&self->file, file);
  self->text = g_strdup (text);
  adw_window_title_set_subtitle (self->heading, name != NULL ? name : _ ("Pasted text"));
  start_reading (self);

  return self;
}

void
pp_import_dialog_set_receiver (PpImportDialog *self, PpImportDone done, gpointer data)
{
  gtk_widget_set_visible (self->other_ways, done == NULL);
  pp_import_preview_set_receiver (self->preview, done, data);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/pp-sentence.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/crop/pp-crop-dialog.h"
#include "ui/studio/crop/pp-picture-chooser.h"
#include "ui/studio/editor/pp-photos-private.h"
#include "ui/studio/import/pp-import.h"

/* The ways in: file choosers, drops, taps and the crop dialog. */

#define MARK_KEY "pp-row-mark"
#define GET_ROW_KEY "pp-get-row"
#define ROW_WIDGET_KEY "pp-row-widget"

typedef PpCardRow *(*GetRowFunc) (GtkWidget *widget);

static void
mark_object (gpointer object, const PpCardRow *row)
{
  g_object_set_data_full (object, MARK_KEY, pp_row_mark_new (row),
                          (GDestroyNotify) pp_row_mark_free);
}

static void
load_chosen (PpPhotos *self, GFile *file, PpRowMark *target, const GError *error)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_autoptr (PpRowMark) mark = target;

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (file != NULL)
    {
      g_list_store_append (files, file);
      pp_photos_load (self, G_LIST_MODEL (files), g_steal_pointer (&mark));
    }
  else if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_FAILED))
    pp_toast_if_error (self, error);
}

static void
folder_chosen_cb (GObject *chooser, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpPhotos) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) folder =
      gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (chooser), result, &error);

  load_chosen (self, folder, NULL, error);
}

static void
picture_chosen_cb (GObject *chooser, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpPhotos) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (chooser), result, &error);

  load_chosen (self, file, g_object_steal_data (chooser, MARK_KEY), error);
}

static GtkWindow *
get_window (PpPhotos *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

void
pp_photos_choose_folder (PpPhotos *self)
{
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (chooser, _ ("Choose a folder of pictures"));
  gtk_file_dialog_select_folder (chooser, get_window (self), NULL, folder_chosen_cb,
                                 g_object_ref (self));
}

void
pp_photos_choose_for_row (PpPhotos *self, PpCardRow *row)
{
  /* Translators: %s is a card's name */
  g_autofree char *title = pp_sentence_new (_ ("Choose a picture for %s"), row->name);
  g_autoptr (GtkFileDialog) chooser = pp_picture_chooser_new (title);

  mark_object (chooser, row);
  gtk_file_dialog_open (chooser, get_window (self), NULL, picture_chosen_cb, g_object_ref (self));
}

static void
cropped_cb (GObject *dialog, PpPhotoItem *item, PpPhotos *self)
{
  PpCardRow *row = pp_photos_find_row (self, g_object_get_data (dialog, MARK_KEY));

  if (row != NULL)
    pp_photos_give (self, row, item);
  else
    g_list_store_append (self->tray, item);
  pp_photos_refresh (self);
  pp_photos_emit_changed (self);
}

void
pp_photos_crop_row (PpPhotos *self, PpCardRow *row)
{
  g_autoptr (PpPhotoItem) item = NULL;
  AdwDialog *dialog;

  if (row->picture == NULL)
    return;

  item = pp_photos_dup_item (self, row);
  dialog = pp_crop_dialog_new (item);
  mark_object (dialog, row);
  g_signal_connect_object (dialog, "cropped", G_CALLBACK (cropped_cb), self, G_CONNECT_DEFAULT);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
tap_pressed_cb (GtkGesture *tap, int n_presses, double x, double y, PpPhotos *self)
{
  gtk_gesture_set_state (tap, pp_photos_has_selection (self) ? GTK_EVENT_SEQUENCE_CLAIMED
                                                             : GTK_EVENT_SEQUENCE_DENIED);
}

static void
tap_released_cb (GObject *tap, int n_presses, double x, double y, PpPhotos *self)
{
  GetRowFunc get_row = (GetRowFunc) g_object_get_data (tap, GET_ROW_KEY);
  PpCardRow *row = get_row (g_object_get_data (tap, ROW_WIDGET_KEY));

  if (row != NULL)
    pp_photos_assign_selected (self, row);
}

void
pp_photos_add_tap_target (PpPhotos *self,
                          GtkWidget *widget,
                          GtkWidget *row_widget,
                          PpCardRow *(*get_row) (GtkWidget *) )
{
  GtkEventController *tap = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (tap, GTK_PHASE_CAPTURE);
  g_object_set_data (G_OBJECT (tap), GET_ROW_KEY, (gpointer) get_row);
  g_object_set_data (G_OBJECT (tap), ROW_WIDGET_KEY, row_widget);
  g_signal_connect_object (tap, "pressed", G_CALLBACK (tap_pressed_cb), self, G_CONNECT_DEFAULT);
  g_signal_connect_object (tap, "released", G_CALLBACK (tap_released_cb), self, G_CONNECT_DEFAULT);
  gtk_widget_add_controller (widget, tap);
}

static gboolean
drop_cb (GtkEventController *target, const GValue *value, double x, double y, PpPhotos *self)
{
  GetRowFunc get_row = (GetRowFunc) g_object_get_data (G_OBJECT (target), GET_ROW_KEY);
  PpCardRow *row = get_row != NULL ? get_row (gtk_event_controller_get_widget (target)) : NULL;
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  const GSList *dropped;
  guint position;

  if (G_VALUE_HOLDS (value, PP_TYPE_PHOTO_ITEM))
    return row != NULL && g_list_store_find (self->tray, g_value_get_object (value), &position) &&
           pp_photos_assign_from_tray (self, position, row);

  dropped = g_value_get_boxed (value);
  if (dropped != NULL && dropped->next == NULL && pp_import_is_named_like_list (dropped->data))
    {
      g_autofree char *uri = g_file_get_uri (dropped->data);

      return gtk_widget_activate_action (GTK_WIDGET (self), "editor.import-file", "s", uri);
    }

  for (const GSList *file = dropped; file != NULL; file = file->next)
    g_list_store_append (files, file->data);
  pp_photos_load (self, G_LIST_MODEL (files), row != NULL ? pp_row_mark_new (row) : NULL);

  return TRUE;
}

void
pp_photos_add_drop_target (PpPhotos *self, GtkWidget *widget, PpCardRow *(*get_row) (GtkWidget *) )
{
  GType types[] = { GDK_TYPE_FILE_LIST, PP_TYPE_PHOTO_ITEM };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, get_row != NULL ? 2 : 1);
  g_object_set_data (G_OBJECT (target), GET_ROW_KEY, (gpointer) get_row);
  g_signal_connect_object (target, "drop", G_CALLBACK (drop_cb), self, G_CONNECT_DEFAULT);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}

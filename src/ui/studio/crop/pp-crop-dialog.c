/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/crop/pp-crop-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/pictures/pp-picture-batch.h"
#include "io/pictures/pp-picture-import.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/crop/pp-crop-view.h"

struct _PpCropDialog
{
  AdwDialog parent_instance;

  PpCropView *view;
  GtkWidget *spinner;
  GtkWidget *controls;
  AdwToggleGroup *shape; /* the window, or the whole card */
  GtkLabel *note;
  GtkAdjustment *zoom; /* in doublings */

  PpPhotoItem *photo;
  GdkPixbuf *image;
  guint turns;
  gboolean is_cutting;
  GCancellable *cancellable;
};

/* What the two workers are given. */
typedef struct
{
  PpPhotoItem *photo;
  gboolean found_original;
} Source;

typedef struct
{
  GdkPixbuf *image;
  PpCrop crop;
  guint turns;
} Cut;

G_DEFINE_FINAL_TYPE (PpCropDialog, pp_crop_dialog, ADW_TYPE_DIALOG)

static guint cropped_signal;

static void
zoom_changed_cb (PpCropDialog *self)
{
  if (self->image != NULL)
    pp_crop_view_set_zoom (self->view, exp2 (gtk_adjustment_get_value (self->zoom)));
}

static void
frame_changed_cb (PpCropDialog *self)
{
  const PpCrop *crop = pp_crop_view_get_crop (self->view);

  g_signal_handlers_block_by_func (self->zoom, zoom_changed_cb, self);
  gtk_adjustment_set_lower (self->zoom, log2 (pp_crop_get_least_zoom (crop)));
  gtk_adjustment_set_value (self->zoom, log2 (pp_crop_get_zoom (crop)));
  g_signal_handlers_unblock_by_func (self->zoom, zoom_changed_cb, self);
}

static PpCrop
find_default_crop (PpCropDialog *self)
{
  int width = gdk_pixbuf_get_width (self->image);
  int height = gdk_pixbuf_get_height (self->image);

  return adw_toggle_group_get_active (self->shape) == 1 ? pp_crop_for_whole_card (width, height)
                                                        : pp_crop_for_image (width, height);
}

static void
shape_changed_cb (PpCropDialog *self)
{
  if (self->image != NULL)
    pp_crop_view_set_crop (self->view, find_default_crop (self));
}

static void
fit_cb (PpCropDialog *self)
{
  pp_crop_view_set_zoom (self->view, 0);
}

static void
turn_image (PpCropDialog *self)
{
  g_autoptr (GdkPixbuf) old = self->image;

  self->image = gdk_pixbuf_rotate_simple (old, GDK_PIXBUF_ROTATE_CLOCKWISE);
  self->turns = (self->turns + 1) % 4;
}

static void
rotate_cb (PpCropDialog *self)
{
  PpCrop crop = *pp_crop_view_get_crop (self->view);

  turn_image (self);
  pp_crop_turn (&crop);
  pp_crop_view_set_image (self->view, self->image, &crop);
}

static void
cut_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Cut *cut = data;
  GError *error = NULL;
  PpPicture *picture = pp_picture_cut (cut->image, &cut->crop, &error);

  if (picture != NULL)
    g_task_return_pointer (task, picture, (GDestroyNotify) pp_picture_unref);
  else
    g_task_return_error (task, error);
}

static void
cut_cb (GObject *unused, GAsyncResult *result, gpointer data)
{
  const Cut *cut = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (PpPicture) picture = g_task_propagate_pointer (G_TASK (result), &error);
  g_autoptr (PpPhotoItem) cropped = NULL;
  PpCropDialog *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->is_cutting = FALSE;
  gtk_widget_set_visible (self->spinner, FALSE);
  if (!pp_toast_if_error (self, error))
    return;

  cropped = pp_photo_item_new (self->photo->name, picture, self->photo->original);
  pp_picture_set (&cropped->uncropped, self->photo->uncropped);
  cropped->turns = cut->turns;
  cropped->crop = cut->crop;
  cropped->is_whole_card = cut->crop.is_whole_card;
  g_signal_emit (self, cropped_signal, 0, cropped);
  adw_dialog_close (ADW_DIALOG (self));
}

static void
cut_free (gpointer data)
{
  Cut *cut = data;

  g_object_unref (cut->image);
  g_free (cut);
}

static void
apply_cb (PpCropDialog *self)
{
  g_autoptr (GTask) task = NULL;
  Cut *cut;

  if (self->is_cutting)
    return;

  self->is_cutting = TRUE;
  gtk_widget_set_visible (self->spinner, TRUE);
  cut = g_new (Cut, 1);
  *cut = (Cut){ g_object_ref (self->image), *pp_crop_view_get_crop (self->view), self->turns };
  task = g_task_new (NULL, self->cancellable, cut_cb, self);
  g_task_set_task_data (task, cut, cut_free);
  g_task_run_in_thread (task, cut_in_thread);
}

static void
show_image (PpCropDialog *self)
{
  PpCrop crop = self->photo->crop;
  int width;
  int height;

  while (self->turns != self->photo->turns)
    turn_image (self);

  width = gdk_pixbuf_get_width (self->image);
  height = gdk_pixbuf_get_height (self->image);
  if (crop.image_width != width || crop.image_height != height)
    crop = find_default_crop (self);

  pp_crop_view_set_image (self->view, self->image, &crop);
  gtk_widget_set_sensitive (self->controls, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
decoded_cb (GObject *unused, GAsyncResult *result, gpointer data)
{
  const Source *source = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  GdkPixbuf *image = g_task_propagate_pointer (G_TASK (result), &error);
  PpCropDialog *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  gtk_widget_set_visible (self->spinner, FALSE);
  if (image == NULL)
    {
      gtk_label_set_text (self->note, error->message);
      return;
    }

  if (!source->found_original)
    gtk_label_set_text (self->note,
                        _ ("The original is not at hand, so this is the card’s own picture"));
  self->image = image;
  show_image (self);
}

static void
decode_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Source *source = data;
  PpPhotoItem *photo = source->photo;
  GError *error = NULL;
  g_autoptr (GBytes) bytes =
      photo->original != NULL ? pp_picture_read_file (photo->original, &error) : NULL;
  GdkPixbuf *image = bytes != NULL ? pp_picture_decode (bytes, &error) : NULL;

  source->found_original = image != NULL;
  if (image == NULL && photo->uncropped != NULL)
    {
      g_clear_error (&error);
      g_clear_pointer (&bytes, g_bytes_unref);
      bytes = pp_picture_load (photo->uncropped, &error);
      image = bytes != NULL ? pp_picture_decode (bytes, &error) : NULL;
    }

  if (image != NULL)
    g_task_return_pointer (task, image, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
source_free (gpointer data)
{
  Source *source = data;

  g_object_unref (source->photo);
  g_free (source);
}

static void
pp_crop_dialog_dispose (GObject *object)
{
  PpCropDialog *self = PP_CROP_DIALOG (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->photo);
  g_clear_object (&self->image);
  gtk_widget_dispose_template (GTK_WIDGET (self), PP_TYPE_CROP_DIALOG);

  G_OBJECT_CLASS (pp_crop_dialog_parent_class)->dispose (object);
}

static void
pp_crop_dialog_class_init (PpCropDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_crop_dialog_dispose;

  cropped_signal = g_signal_new ("cropped", PP_TYPE_CROP_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, PP_TYPE_PHOTO_ITEM);

  g_type_ensure (PP_TYPE_CROP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/crop-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpCropDialog, view);
  gtk_widget_class_bind_template_child (widget_class, PpCropDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, PpCropDialog, controls);
  gtk_widget_class_bind_template_child (widget_class, PpCropDialog, shape);
  gtk_widget_class_bind_template_child (widget_class, PpCropDialog, note);
  gtk_widget_class_bind_template_child (widget_class, PpCropDialog, zoom);
  gtk_widget_class_bind_template_callback (widget_class, zoom_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, frame_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, shape_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, fit_cb);
  gtk_widget_class_bind_template_callback (widget_class, rotate_cb);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
}

static void
pp_crop_dialog_init (PpCropDialog *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->zoom, log2 (PP_CROP_MAX_ZOOM));
}

AdwDialog *
pp_crop_dialog_new (PpPhotoItem *photo)
{
  PpCropDialog *self = g_object_new (PP_TYPE_CROP_DIALOG, NULL);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, decoded_cb, self);
  Source *source = g_new (Source, 1);

  self->photo = g_object_ref (photo);
  adw_toggle_group_set_active (self->shape, photo->is_whole_card ? 1 : 0);
  g_object_bind_property (self->controls, "sensitive", self->shape, "sensitive",
                          G_BINDING_SYNC_CREATE);
  *source = (Source){ g_object_ref (photo) };
  g_task_set_task_data (task, source, source_free);
  g_task_run_in_thread (task, decode_in_thread);

  return ADW_DIALOG (self);
}

AdwDialog *
pp_crop_dialog_new_for_cover (GFile *file)
{
  g_autoptr (PpPhotoItem) photo = pp_photo_item_new ("", NULL, file);
  AdwDialog *dialog;

  photo->is_whole_card = TRUE;
  dialog = pp_crop_dialog_new (photo);
  gtk_widget_set_visible (GTK_WIDGET (PP_CROP_DIALOG (dialog)->shape), FALSE);

  return dialog;
}

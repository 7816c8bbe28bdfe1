/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/common/words/pp-toast.h"
#include "ui/studio/editor/pp-photos-private.h"

G_DEFINE_FINAL_TYPE (PpPhotos, pp_photos, ADW_TYPE_BIN)

static guint changed_signal;
static guint cards_made_signal;

PpRowMark *
pp_row_mark_new (const PpCardRow *row)
{
  PpRowMark *self = g_new (PpRowMark, 1);

  *self = (PpRowMark){ row, g_strdup (row->name) };

  return self;
}

void
pp_row_mark_free (PpRowMark *self)
{
  g_free (self->name);
  g_free (self);
}

PpCardRow *
pp_photos_find_row (PpPhotos *self, const PpRowMark *mark)
{
  PpCardRow *row;
  guint index;

  if (mark == NULL || self->draft == NULL ||
      !g_ptr_array_find (self->draft->rows, mark->address, &index))
    return NULL;

  /* A new row may have been given a removed one's address. */
  row = self->draft->rows->pdata[index];

  return g_strcmp0 (row->name, mark->name) == 0 ? row : NULL;
}

PpPhotoItem *
pp_photos_dup_item (PpPhotos *self, const PpCardRow *row)
{
  PpPhotoItem *known = g_hash_table_lookup (self->items, row->picture->hash);
  PpPhotoItem *item =
      known != NULL ? g_object_ref (known) : pp_photo_item_new (row->name, row->picture, NULL);

  item->is_whole_card = row->is_whole_card;

  return item;
}

void
pp_photos_give (PpPhotos *self, PpCardRow *row, PpPhotoItem *item)
{
  pp_picture_set (&row->picture, item->picture);
  row->is_whole_card = item->is_whole_card;
  g_hash_table_replace (self->items, item->picture->hash, g_object_ref (item));
}

void
pp_photos_emit_changed (PpPhotos *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
pp_photos_emit_cards_made (PpPhotos *self, PpSetDraft *cards)
{
  g_signal_emit (self, cards_made_signal, 0, cards);
}

void
pp_photos_refresh (PpPhotos *self)
{
  gboolean is_loading = self->running->len > 0;
  gboolean has_photos = g_list_model_get_n_items (G_LIST_MODEL (self->tray)) > 0;

  pp_photos_refresh_tray (self);
  gtk_widget_set_visible (self->progress_box, is_loading);
  gtk_widget_set_visible (self->tray_box, has_photos);
  gtk_widget_set_visible (GTK_WIDGET (self), is_loading || has_photos);
}

void
pp_photos_set_draft (PpPhotos *self, PpSetDraft *draft, GPtrArray *image_names)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  self->draft = draft;
  if (draft == NULL || image_names == NULL)
    return;

  for (guint i = 0; i < MIN (draft->rows->len, image_names->len); i++)
    {
      PpCardRow *row = draft->rows->pdata[i];
      const char *image = image_names->pdata[i];
      GPtrArray *images;

      if (g_hash_table_add (seen, row->name) && image != NULL)
        g_hash_table_remove (self->image_names, row->name);

      images = g_hash_table_lookup (self->image_names, row->name);
      if (images == NULL)
        {
          images = g_ptr_array_new_with_free_func (g_free);
          g_hash_table_insert (self->image_names, g_strdup (row->name), images);
        }
      g_ptr_array_add (images, g_strdup (image));
    }
}

void
pp_photos_add_files (PpPhotos *self, GListModel *files)
{
  pp_photos_load (self, files, NULL);
}

/* The editor has closed, and its draft may go at any time. */
static void
pp_photos_unroot (GtkWidget *widget)
{
  pp_photos_stop_loading (PP_PHOTOS (widget));

  GTK_WIDGET_CLASS (pp_photos_parent_class)->unroot (widget);
}

static void
cancel_cb (PpPhotos *self)
{
  pp_photos_stop_loading (self);
  pp_photos_refresh (self);
  pp_toast (self, "%s", _ ("Stopped. No pictures were added."));
}

static void
pp_photos_dispose (GObject *object)
{
  PpPhotos *self = PP_PHOTOS (object);

  self->draft = NULL;
  pp_photos_stop_loading (self);
  pp_thumbnails_forget ();
  if (self->selection != NULL)
    g_signal_handlers_disconnect_by_data (self->selection, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), PP_TYPE_PHOTOS);

  G_OBJECT_CLASS (pp_photos_parent_class)->dispose (object);
}

static void
pp_photos_finalize (GObject *object)
{
  PpPhotos *self = PP_PHOTOS (object);

  g_hash_table_unref (self->image_names);
  g_hash_table_unref (self->items);
  g_ptr_array_unref (self->running);
  g_object_unref (self->cancellable);
  g_object_unref (self->tray);

  G_OBJECT_CLASS (pp_photos_parent_class)->finalize (object);
}

static void
pp_photos_class_init (PpPhotosClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_photos_dispose;
  G_OBJECT_CLASS (klass)->finalize = pp_photos_finalize;
  widget_class->unroot = pp_photos_unroot;

  changed_signal = g_signal_new ("changed", PP_TYPE_PHOTOS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  cards_made_signal = g_signal_new ("cards-made", PP_TYPE_PHOTOS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/photos.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPhotos, progress_box);
  gtk_widget_class_bind_template_child (widget_class, PpPhotos, progress_label);
  gtk_widget_class_bind_template_child (widget_class, PpPhotos, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, PpPhotos, tray_box);
  gtk_widget_class_bind_template_child (widget_class, PpPhotos, tray_label);
  gtk_widget_class_bind_template_child (widget_class, PpPhotos, hint);
  gtk_widget_class_bind_template_child (widget_class, PpPhotos, tray_view);
  gtk_widget_class_bind_template_child (widget_class, PpPhotos, selection);
  gtk_widget_class_bind_template_child (widget_class, PpPhotos, deselect_button);
  gtk_widget_class_bind_template_child (widget_class, PpPhotos, discard_button);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, pp_photos_assign_in_order);
  gtk_widget_class_bind_template_callback (widget_class, pp_photos_deselect);
  gtk_widget_class_bind_template_callback (widget_class, pp_photos_discard);
}

static void
pp_photos_init (PpPhotos *self)
{
  self->image_names =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  self->items = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  self->running = g_ptr_array_new ();
  self->cancellable = g_cancellable_new ();
  self->tray = g_list_store_new (PP_TYPE_PHOTO_ITEM);

  gtk_widget_init_template (GTK_WIDGET (self));
  pp_photos_init_tray (self);
  pp_photos_refresh (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/pp-sentence.h"
#include "io/pictures/pp-picture-match.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/editor/pp-pairs-dialog.h"
#include "ui/studio/editor/pp-photos-private.h"

#define TILE_SIZE 56

static guint
count_photos (PpPhotos *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->tray));
}

gboolean
pp_photos_has_selection (PpPhotos *self)
{
  return gtk_single_selection_get_selected_item (self->selection) != NULL;
}

void
pp_photos_refresh_tray (PpPhotos *self)
{
  guint n_photos = count_photos (self);
  gboolean selected = pp_photos_has_selection (self);
  GtkWidget *editor = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_DIALOG);

  if (editor != NULL)
    pp_widget_set_css_class (editor, "placing-photo", selected);

  /* Translators: %u is a number of pictures. */
  pp_label_printf (self->tray_label, ngettext ("%u photo waiting", "%u photos waiting", n_photos),
                   n_photos);
  gtk_label_set_text (self->hint, selected ? _ ("Now press the picture beside its name")
                                           : _ ("Drag one onto a name, or select it"));
  gtk_widget_set_visible (self->deselect_button, selected);
  gtk_widget_set_tooltip_text (self->discard_button, selected ? _ ("Discard this photo")
                                                              : _ ("Discard all waiting photos"));
}

/* The picture that the row had takes a place at the end, so that a slip loses nothing. */
gboolean
pp_photos_assign_from_tray (PpPhotos *self, guint position, PpCardRow *row)
{
  g_autoptr (PpPhotoItem) item = g_list_model_get_item (G_LIST_MODEL (self->tray), position);
  g_autoptr (PpPhotoItem) replaced = NULL;
  g_autofree char *message = NULL;

  if (item == NULL)
    return FALSE;

  if (row->picture != NULL)
    {
      replaced = pp_photos_dup_item (self, row);
      g_list_store_append (self->tray, replaced);
    }
  pp_photos_give (self, row, item);
  g_list_store_remove (self->tray, position);

  /* Translators: a card's name, and a file's name */
  message = pp_sentence_new (_ ("%1$s has the picture %2$s"), row->name, item->name);
  pp_announce (self, message);
  pp_photos_refresh (self);
  pp_photos_emit_changed (self);

  return TRUE;
}

static void
select_near (PpPhotos *self, guint position)
{
  if (count_photos (self) > 0)
    gtk_list_view_scroll_to (self->tray_view, MIN (position, count_photos (self) - 1),
                             GTK_LIST_SCROLL_SELECT, NULL);
}

gboolean
pp_photos_assign_selected (PpPhotos *self, PpCardRow *row)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (!pp_photos_assign_from_tray (self, position, row))
    return FALSE;

  select_near (self, position);

  return TRUE;
}

/* Pictures that were still being read may have changed the cards since the pairs were shown. */
static void
assign_pairs (PpPhotos *self, const char *response, AdwAlertDialog *dialog)
{
  GArray *pairs = pp_pairs_dialog_get_pairs (dialog);
  guint n_given = 0;

  for (guint i = 0; i < pairs->len; i++)
    {
      const PpPhotoPair *pair = &g_array_index (pairs, PpPhotoPair, i);
      PpCardRow *row = pp_photos_find_row (self, pair->row);
      guint position;

      if (row == NULL || row->picture != NULL ||
          !g_list_store_find (self->tray, pair->photo, &position))
        continue;

      pp_photos_give (self, row, pair->photo);
      g_list_store_remove (self->tray, position);
      n_given++;
    }

  pp_toast (self, ngettext ("%u card got its picture", "%u cards got their pictures", n_given),
            n_given);
  pp_photos_refresh (self);
  pp_photos_emit_changed (self);
}

void
pp_photos_assign_in_order (PpPhotos *self)
{
  g_autoptr (GArray) pairs = pp_photo_pairs_new ();
  AdwDialog *dialog;

  for (guint i = 0;
       self->draft != NULL && i < self->draft->rows->len && pairs->len < count_photos (self); i++)
    {
      PpCardRow *row = self->draft->rows->pdata[i];
      PpPhotoPair pair;

      if (row->picture != NULL || row->retired || row->name[0] == '\0')
        continue;

      pair = (PpPhotoPair){ g_list_model_get_item (G_LIST_MODEL (self->tray), pairs->len),
                            pp_row_mark_new (row) };
      g_array_append_val (pairs, pair);
    }

  if (pairs->len == 0)
    {
      pp_toast (self, "%s", _ ("No card is without a picture"));
      return;
    }

  dialog = pp_pairs_dialog_new (pairs);
  g_signal_connect_object (dialog, "response::assign", G_CALLBACK (assign_pairs), self,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

void
pp_photos_deselect (PpPhotos *self)
{
  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
}

void
pp_photos_discard (PpPhotos *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (pp_photos_has_selection (self))
    g_list_store_remove (self->tray, position);
  else
    g_list_store_remove_all (self->tray);
  select_near (self, position);
  pp_photos_refresh (self);
}

static GdkContentProvider *
prepare_drag_cb (GtkDragSource *source, double x, double y, GtkListItem *cell)
{
  PpPhotoItem *item = gtk_list_item_get_item (cell);

  if (item == NULL)
    return NULL;

  gtk_drag_source_set_icon (source, pp_picture_get_thumbnail (item->picture), 0, 0);

  return gdk_content_provider_new_typed (PP_TYPE_PHOTO_ITEM, item);
}

static void
set_up_cb (GtkListItemFactory *factory, GtkListItem *cell)
{
  GtkWidget *tile = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_box_append (GTK_BOX (tile),
                  g_object_new (GTK_TYPE_IMAGE, "pixel-size", TILE_SIZE, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (tile), g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START,
                                                "width-chars", 9, "max-width-chars", 9, NULL));
  g_signal_connect_object (source, "prepare", G_CALLBACK (prepare_drag_cb), cell,
                           G_CONNECT_DEFAULT);
  gtk_widget_add_controller (tile, GTK_EVENT_CONTROLLER (source));
  gtk_list_item_set_child (cell, tile);
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *cell)
{
  PpPhotoItem *item = gtk_list_item_get_item (cell);
  GtkWidget *tile = gtk_list_item_get_child (cell);
  g_autofree char *stem = g_strdup (item->name);

  pp_picture_cut_ending (stem);

  gtk_image_set_from_paintable (GTK_IMAGE (gtk_widget_get_first_child (tile)),
                                pp_picture_get_thumbnail (item->picture));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (tile)), stem);
  gtk_widget_set_tooltip_text (tile, item->name);
  gtk_list_item_set_accessible_label (cell, item->name);
}

void
pp_photos_init_tray (PpPhotos *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  gtk_list_view_set_factory (self->tray_view, factory);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->tray));
  g_signal_connect_swapped (self->selection, "notify::selected-item",
                            G_CALLBACK (pp_photos_refresh_tray), self);
  g_signal_connect_swapped (self->tray_view, "activate", G_CALLBACK (select_near), self);
}

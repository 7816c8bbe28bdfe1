/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-set-draft.h"
#include "ui/studio/editor/pp-thumbnail.h"

G_BEGIN_DECLS

/* Brings pictures into a draft. It shows progress, and a tray of the photos that match no card, and
 * is otherwise hidden. It emits `changed` when it has changed a row. For a draft with no rows it
 * emits `cards-made`, with a #PpSetDraft that has a card for each picture. */
#define PP_TYPE_PHOTOS (pp_photos_get_type ())
G_DECLARE_FINAL_TYPE (PpPhotos, pp_photos, PP, PHOTOS, AdwBin)

/* Borrows @draft, which may be %NULL, and changes it in place. @image_names, if any, has a string
 * or %NULL for each row as the rows are now, and adds to the names that are known. */
void pp_photos_set_draft (PpPhotos *self, PpSetDraft *draft, GPtrArray *image_names);

/* @files holds the #GFile of pictures or folders. */
void pp_photos_add_files (PpPhotos *self, GListModel *files);

void pp_photos_choose_folder (PpPhotos *self);
void pp_photos_choose_for_row (PpPhotos *self, PpCardRow *row);
void pp_photos_crop_row (PpPhotos *self, PpCardRow *row);

/* Lets @widget take files and, if there is a @get_row, photos from the tray. */
void
pp_photos_add_drop_target (PpPhotos *self, GtkWidget *widget, PpCardRow *(*get_row) (GtkWidget *) );

/* While a photo is selected, a click or a tap on @widget gives it to the row of @row_widget. */
void pp_photos_add_tap_target (PpPhotos *self,
                               GtkWidget *widget,
                               GtkWidget *row_widget,
                               PpCardRow *(*get_row) (GtkWidget *) );

gboolean pp_photos_has_selection (PpPhotos *self);

/* Gives @row the selected photo, and selects the next. Returns: whether one was selected */
gboolean pp_photos_assign_selected (PpPhotos *self, PpCardRow *row);

G_END_DECLS

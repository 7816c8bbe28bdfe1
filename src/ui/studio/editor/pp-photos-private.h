/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/pictures/pp-picture-batch.h"
#include "ui/studio/crop/pp-photo-item.h"
#include "ui/studio/editor/pp-photos.h"

G_BEGIN_DECLS

struct _PpPhotos
{
  AdwBin parent_instance;

  GtkWidget *progress_box;
  GtkLabel *progress_label;
  GtkProgressBar *progress_bar;
  GtkWidget *tray_box;
  GtkLabel *tray_label;
  GtkLabel *hint;
  GtkListView *tray_view;
  GtkSingleSelection *selection;
  GListStore *tray; /* of PpPhotoItem */
  GtkWidget *deselect_button;
  GtkWidget *discard_button;

  PpSetDraft *draft;
  GHashTable *image_names; /* card name → GPtrArray of the images of the rows of that name */
  GHashTable *items;       /* hash → PpPhotoItem, of each picture that was given to a row */

  GPtrArray *running; /* of PpPictureBatch, which their tasks own */
  GCancellable *cancellable;
  guint progress_timer;
};

/* A row that may be freed while a file is chosen or decoded. Its address is only compared. */
typedef struct
{
  gconstpointer address;
  char *name;
} PpRowMark;

PpRowMark *pp_row_mark_new (const PpCardRow *row);
void pp_row_mark_free (PpRowMark *self);

/* Returns: (nullable): the row of @mark, which may be %NULL, if the draft still has it */
PpCardRow *pp_photos_find_row (PpPhotos *self, const PpRowMark *mark);

/* Returns: (transfer full): the picture that @row has, with its origin if that is known */
PpPhotoItem *pp_photos_dup_item (PpPhotos *self, const PpCardRow *row);

void pp_photos_give (PpPhotos *self, PpCardRow *row, PpPhotoItem *item);
void pp_photos_emit_changed (PpPhotos *self);
void pp_photos_emit_cards_made (PpPhotos *self, PpSetDraft *cards);
void pp_photos_refresh (PpPhotos *self);

/* pp-photos-load.c. Takes @target, which may be %NULL: the row that a lone picture is for. */
void pp_photos_load (PpPhotos *self, GListModel *files, PpRowMark *target);
void pp_photos_stop_loading (PpPhotos *self);

/* pp-photos-whole.c. Offers to make whole cards of those of @items that are card-shaped. */
void pp_photos_offer_whole_cards (PpPhotos *self, GPtrArray *items);

/* pp-photos-tray.c */
void pp_photos_init_tray (PpPhotos *self);
void pp_photos_refresh_tray (PpPhotos *self);
gboolean pp_photos_assign_from_tray (PpPhotos *self, guint position, PpCardRow *row);
void pp_photos_assign_in_order (PpPhotos *self);
void pp_photos_deselect (PpPhotos *self);
void pp_photos_discard (PpPhotos *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpRowMark, pp_row_mark_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/cards/pp-picture.h"

G_BEGIN_DECLS

#define PP_MAX_BATCH_PICTURES 10000
#define PP_MAX_FOLDER_DEPTH 8

typedef struct
{
  GFile *file;
  char *name;         /* UTF-8: its path, from the name of the chosen folder on */
  PpPicture *picture; /* %NULL if it failed */
  GError *error;
  PpPicture *whole_card; /* %NULL unless it is card-shaped */
} PpBatchItem;

/* Files and folders on their way to being pictures. */
typedef struct
{
  GPtrArray *chosen; /* of GFile */
  GPtrArray *items;  /* of PpBatchItem, in natural order */

  /* Atomic, for another thread to watch. */
  int n_found;
  int n_done;
} PpPictureBatch;

PpPictureBatch *pp_picture_batch_new (GListModel *files);
void pp_picture_batch_free (PpPictureBatch *self);

/* Imports each file, and each picture in and under each folder. It follows no link out of a folder,
 * and fetches no web address. A picture that fails is an item with an error, and stops nothing. */
gboolean pp_picture_batch_run (PpPictureBatch *self, GCancellable *cancellable, GError **error);

/* Returns: (transfer full) (nullable): each cause of failure once, with the names of its files */
char *pp_picture_batch_describe_failures (PpPictureBatch *self, guint *n_failed);

/* Reads a local file of a size that a picture may have. */
GBytes *pp_picture_read_file (GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpPictureBatch, pp_picture_batch_free)

G_END_DECLS

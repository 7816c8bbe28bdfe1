/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/save/pp-store.h"

G_BEGIN_DECLS

/* Opens the player's store on a thread. Every picture in it is read and checked, which can take
 * as long as starting GTK does. */
typedef struct PpStoreOpener PpStoreOpener;

PpStoreOpener *pp_store_opener_new (void);

/* Waits for the store, and frees @self.
 * Returns: (transfer full): as pp_store_open() does */
PpStore *pp_store_opener_finish (PpStoreOpener *self, GError **error);

G_END_DECLS

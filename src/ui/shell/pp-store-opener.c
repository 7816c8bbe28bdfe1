/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-store-opener.h"

struct PpStoreOpener
{
  GThread *thread;
  GError *error;
};

static gpointer
open_store (gpointer error)
{
  return pp_store_open (NULL, PP_STORE_READ_WRITE, error);
}

PpStoreOpener *
pp_store_opener_new (void)
{
  PpStoreOpener *self = g_new0 (PpStoreOpener, 1);

  self->thread = g_thread_new ("pp-store-opener", open_store, &self->error);

  return self;
}

PpStore *
pp_store_opener_finish (PpStoreOpener *self, GError **error)
{
  PpStore *store = g_thread_join (self->thread);

  if (store == NULL)
    g_propagate_error (error, self->error);
  g_free (self);

  return store;
}

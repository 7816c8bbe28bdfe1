/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-photo-request.h"

#include "render/cards/pp-photo.h"

/* Enough for the editor's sample cards, which are made anew at each key. */
#define N_RECENT 6

struct _PpPhotoRequest
{
  GObject parent_instance;

  char *hash;
  GCancellable *cancellable; /* nullable: until it is done */
  cairo_surface_t *photo;
};

G_DEFINE_FINAL_TYPE (PpPhotoRequest, pp_photo_request, G_TYPE_OBJECT)

static guint done_signal;
static GHashTable *living; /* by hash */
static GQueue recent;

/* Not GTask's own pool, in which a page of photos would hold up the save. Nor is this a PpJob: the
 * main thread may take one of those over, and must never wait for a decoder. */
static GThreadPool *workers;

static void
decode_on_worker (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, pp_photo_decode (g_task_get_task_data (task), NULL),
                           (GDestroyNotify) cairo_surface_destroy);
}

static void
on_decoded (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpPhotoRequest) self = NULL;

  /* It is cancelled when the request is freed. */
  if (g_task_had_error (G_TASK (result)))
    return;

  self = g_object_ref (data);
  self->photo = g_task_propagate_pointer (G_TASK (result), NULL);
  g_clear_object (&self->cancellable);
  g_signal_emit (self, done_signal, 0);
}

static void
pp_photo_request_finalize (GObject *object)
{
  PpPhotoRequest *self = PP_PHOTO_REQUEST (object);

  g_hash_table_remove (living, self->hash);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->photo, cairo_surface_destroy);
  g_free (self->hash);

  G_OBJECT_CLASS (pp_photo_request_parent_class)->finalize (object);
}

static void
pp_photo_request_class_init (PpPhotoRequestClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_photo_request_finalize;

  done_signal = g_signal_new ("done", PP_TYPE_PHOTO_REQUEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  living = g_hash_table_new (g_str_hash, g_str_equal);
  workers = g_thread_pool_new (decode_on_worker, NULL, (int) g_get_num_processors (), FALSE, NULL);
}

static void
pp_photo_request_init (PpPhotoRequest *self)
{
  self->cancellable = g_cancellable_new ();
}

static PpPhotoRequest *
start (PpPicture *picture)
{
  PpPhotoRequest *self = g_object_new (PP_TYPE_PHOTO_REQUEST, NULL);
  GTask *task = g_task_new (NULL, self->cancellable, on_decoded, self);

  self->hash = g_strdup (picture->hash);
  g_hash_table_insert (living, self->hash, self);
  g_task_set_task_data (task, pp_picture_ref (picture), (GDestroyNotify) pp_picture_unref);
  g_thread_pool_push (workers, task, NULL);

  return self;
}

PpPhotoRequest *
pp_photo_request_new (PpPicture *picture)
{
  PpPhotoRequest *self;

  if (picture == NULL)
    return NULL;

  self = living != NULL ? g_hash_table_lookup (living, picture->hash) : NULL;
  self = self != NULL ? g_object_ref (self) : start (picture);

  if (!g_queue_remove (&recent, self))
    g_object_ref (self);
  g_queue_push_head (&recent, self);
  if (recent.length > N_RECENT)
    g_object_unref (g_queue_pop_tail (&recent));

  return self;
}

gboolean
pp_photo_request_poll (PpPhotoRequest *self, GtkWidget *widget)
{
  if (self == NULL || self->cancellable == NULL)
    return TRUE;

  if (widget != NULL && g_signal_handler_find (self, G_SIGNAL_MATCH_FUNC | G_SIGNAL_MATCH_DATA, 0,
                                               0, NULL, gtk_widget_queue_draw, widget) == 0)
    g_signal_connect_object (self, "done", G_CALLBACK (gtk_widget_queue_draw), widget,
                             G_CONNECT_SWAPPED);

  return FALSE;
}

cairo_surface_t *
pp_photo_request_get_photo (PpPhotoRequest *self)
{
  return self != NULL ? self->photo : NULL;
}

void
pp_photo_requests_forget (void)
{
  g_queue_clear_full (&recent, g_object_unref);
}

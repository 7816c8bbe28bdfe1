/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/support/pp-card-job.h"

struct _PpCardJob
{
  const PpCard *card;
  PpCardSide side;
  int width;
  GAsyncQueue *delivery; /* nullable: where the worker puts the picture, if it takes the job */
};

static GAsyncQueue *offered;

static cairo_surface_t *
draw (const PpCardJob *self)
{
  g_autoptr (PpCardFace) face = pp_card_face_new (self->card, self->side, self->width);

  return pp_card_face_compose (face, &(PpCardLight){ 0 });
}

/* One thread for good, since each would load the fonts anew. */
static gpointer
work (gpointer unused)
{
  for (;;)
    {
      PpCardJob *job = g_async_queue_pop (offered);
      g_autoptr (GAsyncQueue) delivery = g_async_queue_ref (job->delivery);

      g_async_queue_push (delivery, draw (job));
    }

  return NULL;
}

PpCardJob *
pp_card_job_new (const PpCard *card, PpCardSide side, int width)
{
  PpCardJob *self = g_new (PpCardJob, 1);

  *self = (PpCardJob){ card, side, width };

  return self;
}

void
pp_card_job_offer_to_worker (PpCardJob *self)
{
  g_return_if_fail (self->delivery == NULL);

  if (offered == NULL)
    {
      offered = g_async_queue_new ();
      g_thread_unref (g_thread_new ("pp-cards", work, NULL));
    }

  self->delivery = g_async_queue_new ();
  g_async_queue_push_front (offered, self);
}

cairo_surface_t *
pp_card_job_finish (PpCardJob *self)
{
  gboolean is_taken = self->delivery != NULL && !g_async_queue_remove (offered, self);
  cairo_surface_t *picture = is_taken ? g_async_queue_pop (self->delivery) : draw (self);

  g_clear_pointer (&self->delivery, g_async_queue_unref);
  g_free (self);

  return picture;
}

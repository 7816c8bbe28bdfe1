/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-job.h"

struct _PpJob
{
  PpJobFunc func;
  gpointer data;
};

/* A job that is neither waiting nor running is done. */
static GQueue waiting;
static PpJob *running;
static GMutex mutex;
static GCond changed;

static gpointer
work (gpointer unused)
{
  g_mutex_lock (&mutex);
  for (;;)
    {
      PpJob *job;

      while (g_queue_is_empty (&waiting))
        g_cond_wait (&changed, &mutex);
      running = job = g_queue_pop_head (&waiting);

      g_mutex_unlock (&mutex);
      job->func (job->data);
      g_mutex_lock (&mutex);

      running = NULL;
      g_cond_broadcast (&changed);
    }

  return NULL;
}

PpJob *
pp_job_new (PpJobFunc func, gpointer data, PpJobTurn turn)
{
  /* One thread for good, since each would load the fonts anew. */
  static GThread *worker;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  PpJob *self = g_new (PpJob, 1);

  if (worker == NULL)
    worker = g_thread_new ("pp-drawing", work, NULL);

  *self = (PpJob){ func, data };
  if (turn == PP_JOB_FOR_THIS_FRAME)
    g_queue_push_head (&waiting, self);
  else
    g_queue_push_tail (&waiting, self);
  g_cond_broadcast (&changed);

  return self;
}

gboolean
pp_job_is_done (PpJob *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  return running != self && g_queue_find (&waiting, self) == NULL;
}

/* Returns: whether the job is still to do */
static gboolean
take_back (PpJob *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  while (running == self)
    g_cond_wait (&changed, &mutex);

  return g_queue_remove (&waiting, self);
}

void
pp_job_finish (PpJob *self)
{
  if (take_back (self))
    self->func (self->data);
  g_free (self);
}

void
pp_job_cancel (PpJob *self)
{
  take_back (self);
  g_free (self);
}

void
pp_job_wait_for_all (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  while (running != NULL || !g_queue_is_empty (&waiting))
    g_cond_wait (&changed, &mutex);
}

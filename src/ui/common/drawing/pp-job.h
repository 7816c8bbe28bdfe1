/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Slow drawing, which a worker may get to before the main thread needs it. Whoever makes a job
 * leaves alone what it reads and writes, until it is finished or cancelled. */
typedef struct _PpJob PpJob;

typedef void (*PpJobFunc) (gpointer data);

typedef enum
{
  /* A frame wants its oldest job first, so this way it shares them with the worker. */
  PP_JOB_FOR_THIS_FRAME,
  PP_JOB_FOR_LATER, /* after all others, in the order given */
} PpJobTurn;

PpJob *pp_job_new (PpJobFunc func, gpointer data, PpJobTurn turn);

/* Whether finishing it would take no time. */
gboolean pp_job_is_done (PpJob *self);

/* Both free @self, and wait for the worker if it has begun. If it has not, the first does the job
 * here and the second drops it. */
void pp_job_finish (PpJob *self);
void pp_job_cancel (PpJob *self);

/* No drawing may be under way when the program exits. */
void pp_job_wait_for_all (void);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-job.h"

/* Keeps the worker busy until it is opened. */
typedef struct
{
  GAsyncQueue *reached;
  GAsyncQueue *opened;
  PpJob *job;
} Gate;

static GString *done;

static void
wait_at_gate (gpointer data)
{
  Gate *gate = data;

  g_async_queue_push (gate->reached, gate);
  g_async_queue_pop (gate->opened);
  g_string_append (done, "gate ");
}

static void
note (gpointer name)
{
  g_string_append (done, name);
}

static void
set_up (Gate *gate, gconstpointer unused)
{
  done = g_string_new (NULL);
  gate->reached = g_async_queue_new ();
  gate->opened = g_async_queue_new ();
  gate->job = pp_job_new (wait_at_gate, gate, PP_JOB_FOR_LATER);
  g_async_queue_pop (gate->reached);
}

static void
tear_down (Gate *gate, gconstpointer unused)
{
  g_clear_pointer (&gate->job, pp_job_finish);
  g_async_queue_unref (gate->reached);
  g_async_queue_unref (gate->opened);
  g_string_free (done, TRUE);
}

static void
test_turns (Gate *gate, gconstpointer unused)
{
  PpJob *jobs[4];

  jobs[0] = pp_job_new (note, "a", PP_JOB_FOR_LATER);
  jobs[1] = pp_job_new (note, "b", PP_JOB_FOR_THIS_FRAME);
  jobs[2] = pp_job_new (note, "c", PP_JOB_FOR_LATER);
  jobs[3] = pp_job_new (note, "d", PP_JOB_FOR_THIS_FRAME);
  g_assert_false (pp_job_is_done (gate->job));
  g_assert_false (pp_job_is_done (jobs[0]));

  g_async_queue_push (gate->opened, gate);
  pp_job_wait_for_all ();
  for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
    {
      g_assert_true (pp_job_is_done (jobs[i]));
      pp_job_finish (jobs[i]);
    }
  g_assert_cmpstr (done->str, ==, "gate dbac");
}

static void
test_taken_back (Gate *gate, gconstpointer unused)
{
  pp_job_finish (pp_job_new (note, "finished ", PP_JOB_FOR_LATER));
  pp_job_cancel (pp_job_new (note, "cancelled ", PP_JOB_FOR_LATER));

  g_async_queue_push (gate->opened, gate);
  pp_job_wait_for_all ();
  g_assert_cmpstr (done->str, ==, "finished gate ");
}

static void
test_cancel_waits_once_begun (Gate *gate, gconstpointer unused)
{
  g_async_queue_push (gate->opened, gate);
  g_clear_pointer (&gate->job, pp_job_cancel);
  g_assert_cmpstr (done->str, ==, "gate ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/job/turns", Gate, NULL, set_up, test_turns, tear_down);
  g_test_add ("/job/taken-back", Gate, NULL, set_up, test_taken_back, tear_down);
  g_test_add ("/job/cancel-waits-once-begun", Gate, NULL, set_up, test_cancel_waits_once_begun,
              tear_down);

  return g_test_run ();
}

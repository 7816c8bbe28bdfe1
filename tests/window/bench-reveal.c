/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Plays each tier's reveal at 1280×720, and prints its frame rate and what a frame costs. */

#include <time.h>

#include "steps.h"

typedef struct
{
  guint frames;
  gint64 last;
  gint64 longest;
} Count;

static void
count_frame (Count *count)
{
  gint64 now = g_get_monotonic_time ();

  count->longest = MAX (count->longest, now - count->last);
  count->last = now;
  count->frames++;
}

static void
measure_until (const PpReveal *reveal, PpRevealStep step, const char *name)
{
  GdkFrameClock *frames = gtk_widget_get_frame_clock (driver_window ());
  gint64 start = g_get_monotonic_time ();
  clock_t cpu = clock ();
  Count count = { .last = start };
  gulong handler =
      g_signal_connect_swapped (frames, "after-paint", G_CALLBACK (count_frame), &count);

  while (reveal->card + 1 < reveal->n_cards || reveal->step < step)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (frames, handler);

  g_test_message ("%-9s %-7s %3.0f fps, longest frame %3.0f ms, %4.1f ms of CPU a frame",
                  pp_rarity_get_id (reveal->tiers[reveal->card]), name,
                  count.frames * 1e6 / (double) (count.last - start), (double) count.longest / 1000,
                  (double) (clock () - cpu) * 1000 / CLOCKS_PER_SEC / count.frames);
}

static void
measure (void)
{
  PpWindow *window = pp_window_get_default ();
  PpStage *stage = pp_theatre_get_stage (pp_window_get_theatre (window));
  PpRandom random = pp_random_from_seed (1);

  driver_set_motion (TRUE);
  for (PpRarity best = PP_RARITY_RARE; best < PP_N_RARITIES; best++)
    {
      pp_window_reveal (window, pp_opening_new_preview (best, &random));
      driver_pause (600);
      pp_stage_skip (stage);
      measure_until (pp_stage_get_reveal (stage), PP_REVEAL_CHARGE, "commons");
      measure_until (pp_stage_get_reveal (stage), PP_REVEAL_SHOW, "charge");
      measure_until (pp_stage_get_reveal (stage), PP_REVEAL_DONE, "burst");
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/reveal/frames", measure);

  return driver_run ();
}

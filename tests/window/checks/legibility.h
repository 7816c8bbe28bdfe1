/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_runs;
  guint n_faint;
  double least_contrast;
} Legibility;

/*
 * Measures WCAG's contrast for each run of sensitive text in the window, or in its dialog, against
 * every pixel behind it. The backdrop is taken to be white and the frost as bright as it can get,
 * so the figure holds whatever floats by. Adds to @tally, and logs each run that is under @wanted.
 */
void legibility_measure (Legibility *tally, double wanted);

/* Returns: how many labels and buttons are cut off where no scrolling reaches. Each is logged. */
guint legibility_count_clipped (void);

/* Returns: the pixels of the window as it is now */
GBytes *legibility_capture (void);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ear.h"

#include <math.h>

static double
get_sample (const PpClip *clip, guint index)
{
  return index < clip->n_frames ? (clip->frames[index].left + clip->frames[index].right) / 2 : 0;
}

double
ear_level (const PpClip *clip, double from, double length)
{
  guint start = (guint) (from * clip->rate);
  guint count = (guint) (length * clip->rate);
  double energy = 0;

  for (guint i = 0; i < count; i++)
    energy += get_sample (clip, start + i) * get_sample (clip, start + i);

  return sqrt (energy / count);
}

/* Goertzel's filter, under a smooth window. */
double
ear_tone (const PpClip *clip, double from, double length, double hertz)
{
  guint start = (guint) (from * clip->rate);
  guint count = (guint) (length * clip->rate);
  double pull = 2 * cos (2 * G_PI * hertz / clip->rate);
  double last = 0;
  double before = 0;

  for (guint i = 0; i < count; i++)
    {
      double x = (double) i / count;
      double window = 4 * x * (1 - x);
      double next = get_sample (clip, start + i) * window * window + pull * last - before;

      before = last;
      last = next;
    }

  return sqrt (fabs (last * last + before * before - pull * last * before)) * 3.75 / count;
}

int
ear_pitch (const PpClip *clip, double from, double length, int low, int high)
{
  double most = 0;
  int best = low;

  for (int pitch = low; pitch <= high; pitch++)
    {
      double strength = ear_tone (clip, from, length, 440 * exp2 ((pitch - 69) / 12.0));

      if (strength > most)
        {
          most = strength;
          best = pitch;
        }
    }

  return best;
}

double
ear_seconds (const PpClip *clip)
{
  return (double) clip->n_frames / clip->rate;
}

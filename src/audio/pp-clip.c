/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/pp-clip.h"

#include <math.h>

#define CEILING 0.7
#define N_ECHOES 8
#define LOWEST_HERTZ 25

/* Keeps dying filters out of the denormal numbers, which are slow. */
#define FLOOR 1e-15F

typedef struct
{
  float *past;
  guint length;
  guint next;
  float feedback;
  float dulled;
} Echo;

PpClip *
pp_clip_new (double seconds, guint rate, gboolean loops)
{
  PpClip *self = g_new (PpClip, 1);

  self->n_frames = (guint) lround (seconds * rate);
  self->frames = g_new0 (PpStereo, self->n_frames);
  self->rate = rate;
  self->loops = loops;

  return self;
}

void
pp_clip_free (PpClip *self)
{
  g_free (self->frames);
  g_free (self);
}

/* A filter hears the end of a loop first, so that it enters the seam as it will leave it. */
static guint
get_lead_in (const PpClip *self, double seconds)
{
  return self->loops ? self->n_frames - MIN (self->n_frames, (guint) (seconds * self->rate))
                     : self->n_frames;
}

/* A feedback delay network: each echo is fed to all the others, a little duller every time. */
static PpStereo
reflect (Echo echoes[N_ECHOES], PpStereo dry)
{
  PpStereo wet = { 0, 0 };
  float sum = 0;

  for (guint i = 0; i < N_ECHOES; i++)
    {
      Echo *echo = &echoes[i];

      echo->dulled += 0.6F * (echo->past[echo->next] * echo->feedback - echo->dulled);
      sum += echo->dulled;
      wet.left += i & 1 ? echo->dulled : -echo->dulled;
      wet.right += i & 2 ? echo->dulled : -echo->dulled;
    }

  for (guint i = 0; i < N_ECHOES; i++)
    {
      Echo *echo = &echoes[i];

      echo->past[echo->next] = echoes[(i + 3) % N_ECHOES].dulled - sum * 2 / N_ECHOES +
                               (i & 4 ? dry.left : -dry.right) + FLOOR;
      if (++echo->next == echo->length)
        echo->next = 0;
    }

  return wet;
}

void
pp_clip_reverberate (PpClip *self, double wet, double seconds)
{
  static const double delays[N_ECHOES] = { 0.0171, 0.0233, 0.0293, 0.0371,
                                           0.0431, 0.0533, 0.0613, 0.0739 };
  float gain = (float) (wet / sqrt (N_ECHOES));
  Echo echoes[N_ECHOES];

  for (guint i = 0; i < N_ECHOES; i++)
    {
      guint length = (guint) (delays[i] * self->rate) | 1;

      echoes[i] =
          (Echo){ g_new0 (float, length), length, 0, (float) pow (0.001, delays[i] / seconds) };
    }

  for (guint i = get_lead_in (self, seconds * 1.5); i < self->n_frames; i++)
    reflect (echoes, self->frames[i]);

  for (guint i = 0; i < self->n_frames; i++)
    {
      PpStereo room = reflect (echoes, self->frames[i]);

      self->frames[i].left += gain * room.left;
      self->frames[i].right += gain * room.right;
    }

  for (guint i = 0; i < N_ECHOES; i++)
    g_free (echoes[i].past);
}

static void
follow (PpStereo *mean, PpStereo frame, float speed)
{
  mean->left += speed * (frame.left - mean->left) + FLOOR;
  mean->right += speed * (frame.right - mean->right) + FLOOR;
}

static void
remove_offset (PpClip *self)
{
  float speed = (float) (2 * G_PI * LOWEST_HERTZ / self->rate);
  PpStereo mean = { 0, 0 };

  for (guint i = get_lead_in (self, 0.2); i < self->n_frames; i++)
    follow (&mean, self->frames[i], speed);

  for (guint i = 0; i < self->n_frames; i++)
    {
      follow (&mean, self->frames[i], speed);
      self->frames[i].left -= mean.left;
      self->frames[i].right -= mean.right;
    }
}

static void
scale (PpStereo *frame, double gain)
{
  frame->left *= (float) gain;
  frame->right *= (float) gain;
}

static void
fade_edges (PpClip *self)
{
  guint head = MIN (self->rate / 2000, self->n_frames);
  guint tail = MIN (self->rate / 4, self->n_frames / 8);

  for (guint i = 0; i < head; i++)
    scale (&self->frames[i], (double) i / head);
  for (guint i = 0; i < tail; i++)
    scale (&self->frames[self->n_frames - 1 - i], 0.5 - 0.5 * cos (G_PI * i / tail));
}

void
pp_clip_master (PpClip *self, double decibels)
{
  double gain;

  remove_offset (self);
  if (!self->loops)
    fade_edges (self);

  gain = pow (10, (decibels - pp_clip_get_loudness (self)) / 20);
  gain = fmin (gain, CEILING / pp_clip_get_peak (self));
  for (guint i = 0; i < self->n_frames; i++)
    scale (&self->frames[i], gain);
}

static double
get_power (PpStereo frame)
{
  return (frame.left * frame.left + frame.right * frame.right) / 2;
}

double
pp_clip_get_loudness (const PpClip *self)
{
  guint window = self->rate / 10;
  double energy = 0;
  double most = 0;

  for (guint i = 0; i < self->n_frames; i++)
    {
      energy += get_power (self->frames[i]);
      if (i >= window)
        energy -= get_power (self->frames[i - window]);
      most = MAX (most, energy);
    }

  return 10 * log10 (most / window);
}

double
pp_clip_get_peak (const PpClip *self)
{
  float peak = 0;

  for (guint i = 0; i < self->n_frames; i++)
    peak = fmaxf (peak, fmaxf (fabsf (self->frames[i].left), fabsf (self->frames[i].right)));

  return peak;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/pp-speaker.h"

#include <gmodule.h>
#include <math.h>

#include "audio/pp-outputs.h"

/* A sound that is later than this no longer belongs to what is on screen. */
#define TOO_LATE (G_TIME_SPAN_SECOND / 2)

/* Orders this close together count as given at the same moment. */
#define MOMENT (10 * G_TIME_SPAN_MILLISECOND)

/* Between two searches for an output. One that fails as soon as it is opened must not spin. */
#define SHORTEST_GAP (G_TIME_SPAN_SECOND / 4)
#define LONGEST_GAP (16 * G_TIME_SPAN_SECOND)

typedef enum
{
  ORDER_MIX,
  ORDER_CUE,
  ORDER_RAISED_CUE,
  ORDER_CHORD,
  ORDER_TENSION,
  ORDER_STOP_TENSION,
  ORDER_FIND_OUTPUT,
  ORDER_QUIT
} OrderKind;

typedef struct
{
  OrderKind kind;
  union
  {
    PpMix mix;
    PpCue cue;
    PpRarity rarity;
    double seconds;
  };
  int semitones;
  gint64 given;
} Order;

struct _PpSpeaker
{
  GThread *thread;
  GAsyncQueue *orders;
  guint64 seed;
  PpOutputsWatch watch;

  /* The thread's own. */
  ALCdevice *device;
  PpMixer *mixer;
  PpMix mix;
  gint64 advanced;
  gboolean has_output; /* the default one, as far as is known */
  gint64 next_search;
  GTimeSpan search_gap;
};

void
pp_speaker_hush_libraries (void)
{
  g_setenv ("ALSOFT_LOGLEVEL", "0", FALSE);
}

static void
ignore_alsa_error (
    const char *file, int line, const char *function, int error, const char *format, ...)
{
}

/* ALSA prints a dozen lines where there is no sound card. OpenAL loads it only if it is
 * installed, so this must as well. */
static void
hush_alsa (void)
{
  GModule *alsa = g_module_open ("libasound.so.2", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  int (*set_handler) (void (*) (const char *, int, const char *, int, const char *, ...));

  if (alsa != NULL &&
      g_module_symbol (alsa, "snd_lib_error_set_handler", (gpointer *) &set_handler))
    set_handler (ignore_alsa_error);
}

static gboolean
open_device (PpSpeaker *self)
{
  ALCdevice *device = alcOpenDevice (NULL);

  if (device == NULL)
    return FALSE;

  self->mixer = pp_mixer_new (device, NULL, self->seed);
  if (self->mixer == NULL)
    {
      alcCloseDevice (device);
      return FALSE;
    }

  self->device = device;
  self->advanced = g_get_monotonic_time ();
  pp_mixer_set_mix (self->mixer, self->mix);
  pp_outputs_watch_current (&self->watch);

  return TRUE;
}

/* A sound server that has gone cannot say when it is back, so a failure is tried again, ever more
 * seldom. Returns: the seconds until then */
static double
seek_output (PpSpeaker *self)
{
  gint64 now = g_get_monotonic_time ();

  if (self->has_output || self->mix.effects + self->mix.music <= 0)
    return INFINITY;
  if (now < self->next_search)
    return (double) (self->next_search - now) / G_TIME_SPAN_SECOND;

  if (self->next_search == 0 && g_strcmp0 (g_getenv ("ALSOFT_LOGLEVEL"), "0") == 0)
    hush_alsa ();

  self->has_output =
      self->mixer != NULL ? pp_mixer_move_to_default (self->mixer) : open_device (self);
  self->search_gap = self->has_output ? SHORTEST_GAP : MIN (2 * self->search_gap, LONGEST_GAP);
  self->next_search = now + self->search_gap;
  if (!self->has_output)
    g_debug ("No audio device, so the game is silent for now");

  return 0;
}

static void
obey (PpMixer *mixer, const Order *order)
{
  gboolean in_time = g_get_monotonic_time () - order->given < TOO_LATE;

  if (order->kind == ORDER_MIX)
    pp_mixer_set_mix (mixer, order->mix);
  else if (order->kind == ORDER_STOP_TENSION)
    pp_mixer_stop_tension (mixer);
  else if (order->kind == ORDER_CUE && in_time)
    pp_mixer_play (mixer, order->cue);
  else if (order->kind == ORDER_RAISED_CUE && in_time)
    pp_mixer_play_raised (mixer, order->cue, order->semitones);
  else if (order->kind == ORDER_CHORD && in_time)
    pp_mixer_play_chord (mixer, order->rarity);
  else if (order->kind == ORDER_TENSION && in_time)
    pp_mixer_play_tension (mixer, order->seconds);
}

/* The time that has passed goes first, or a fade that @order begins would be over at once.
 * Returns: the seconds until there is more to do */
static double
work (PpSpeaker *self, const Order *order)
{
  gint64 passed = g_get_monotonic_time () - self->advanced;
  double wait;

  if (passed >= MOMENT)
    {
      pp_mixer_advance (self->mixer, (double) passed / G_TIME_SPAN_SECOND);
      self->advanced += passed;
    }

  if (order != NULL)
    obey (self->mixer, order);
  wait = pp_mixer_advance (self->mixer, 0);

  return g_async_queue_length (self->orders) == 0 && pp_mixer_prepare (self->mixer) ? 0 : wait;
}

static gpointer
run (gpointer data)
{
  PpSpeaker *self = data;
  double wait = INFINITY;

  pp_outputs_watch_default (&self->watch);
  while (TRUE)
    {
      g_autofree Order *order =
          isinf (wait)
              ? g_async_queue_pop (self->orders)
              : g_async_queue_timeout_pop (self->orders, (guint64) (wait * G_TIME_SPAN_SECOND));

      if (order != NULL && order->kind == ORDER_QUIT)
        break;
      if (order != NULL && order->kind == ORDER_MIX)
        self->mix = order->mix;
      if (order != NULL && order->kind == ORDER_FIND_OUTPUT)
        {
          self->has_output = FALSE;
          self->next_search -= self->search_gap - SHORTEST_GAP;
          self->search_gap = SHORTEST_GAP;
        }

      wait = seek_output (self);
      if (self->mixer != NULL)
        wait = fmin (wait, work (self, order));
    }

  pp_outputs_watch_default (NULL);
  g_clear_pointer (&self->mixer, pp_mixer_free);
  if (self->device != NULL)
    alcCloseDevice (self->device);

  return NULL;
}

static void
give (PpSpeaker *self, Order order)
{
  order.given = g_get_monotonic_time ();
  g_async_queue_push (self->orders, g_memdup2 (&order, sizeof order));
}

static void
on_outputs_changed (gpointer self)
{
  give (self, (Order){ ORDER_FIND_OUTPUT });
}

PpSpeaker *
pp_speaker_new (guint64 seed)
{
  PpSpeaker *self = g_new0 (PpSpeaker, 1);

  self->seed = seed;
  self->watch = (PpOutputsWatch){ on_outputs_changed, self };
  self->search_gap = SHORTEST_GAP;
  self->orders = g_async_queue_new_full (g_free);
  self->thread = g_thread_new ("speaker", run, self);

  return self;
}

void
pp_speaker_free (PpSpeaker *self)
{
  give (self, (Order){ ORDER_QUIT });
  g_thread_join (self->thread);
  g_async_queue_unref (self->orders);
  g_free (self);
}

void
pp_speaker_set_mix (PpSpeaker *self, PpMix mix)
{
  give (self, (Order){ ORDER_MIX, .mix = mix });
}

void
pp_speaker_play (PpSpeaker *self, PpCue cue)
{
  give (self, (Order){ ORDER_CUE, .cue = cue });
}

void
pp_speaker_play_raised (PpSpeaker *self, PpCue cue, int semitones)
{
  give (self, (Order){ ORDER_RAISED_CUE, .cue = cue, .semitones = semitones });
}

void
pp_speaker_play_chord (PpSpeaker *self, PpRarity rarity)
{
  give (self, (Order){ ORDER_CHORD, .rarity = rarity });
}

void
pp_speaker_play_tension (PpSpeaker *self, double seconds)
{
  give (self, (Order){ ORDER_TENSION, .seconds = seconds });
}

void
pp_speaker_stop_tension (PpSpeaker *self)
{
  give (self, (Order){ ORDER_STOP_TENSION });
}

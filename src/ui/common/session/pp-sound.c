/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/session/pp-sound.h"

#include "audio/pp-speaker.h"
#include "ui/common/input/pp-window-input.h"
#include "ui/common/motion/pp-sight.h"

/* There is one window, and one pair of ears. */
static struct
{
  GtkWindow *window;
  GSettings *settings;
  PpSpeaker *speaker;
  gboolean touched;
} sound;

static double
get_volume (const char *key)
{
  return g_settings_get_boolean (sound.settings, "muted")
             ? 0
             : g_settings_get_int (sound.settings, key) / 100.0;
}

static void
update_mix (void)
{
  if (sound.speaker != NULL)
    pp_speaker_set_mix (
        sound.speaker,
        (PpMix){ get_volume ("effects-volume"), get_volume ("music-volume"),
                 sound.touched && pp_widget_is_in_sight (GTK_WIDGET (sound.window)) });
}

static void
on_sight_changed (GtkWidget *window, gpointer unused)
{
  update_mix ();
}

static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (!sound.touched &&
      (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS))
    {
      sound.touched = TRUE;
      update_mix ();
    }

  return GDK_EVENT_PROPAGATE;
}

static void
on_first_frame (GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_first_frame, NULL);

  sound.speaker = pp_speaker_new (g_random_int ());
  update_mix ();
}

static void
on_realize (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  sound.window = window;
  sound.touched = FALSE;
  sound.settings = g_settings_new (PP_APP_ID);
  g_signal_connect (sound.settings, "changed", update_mix, NULL);
  g_signal_connect (gdk_surface_get_frame_clock (surface), "after-paint",
                    G_CALLBACK (on_first_frame), NULL);
}

static void
on_unrealize (GtkWindow *window)
{
  g_clear_pointer (&sound.speaker, pp_speaker_free);
  g_clear_object (&sound.settings);
  sound.window = NULL;
}

void
pp_sound_attach (GtkWindow *window)
{
  GtkEventController *gestures = gtk_event_controller_legacy_new ();

  g_signal_connect (gestures, "event", G_CALLBACK (on_event), NULL);
  pp_window_input_watch (window, gestures);

  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (on_unrealize), NULL);
  pp_sight_watch (GTK_WIDGET (window), on_sight_changed, NULL);
}

void
pp_sound_play (PpCue cue)
{
  g_return_if_fail (cue < PP_N_CUES);

  if (sound.speaker != NULL)
    pp_speaker_play (sound.speaker, cue);
}

void
pp_sound_play_step (PpCue cue, guint step)
{
  /* Pentatonic, so that any two ring well together. */
  static const int semitones[] = { -12, -10, -8, -5, -3, 0, 2, 4, 7, 9, 12, 14, 16 };

  if (sound.speaker != NULL)
    pp_speaker_play_raised (sound.speaker, cue,
                            semitones[MIN (step, G_N_ELEMENTS (semitones) - 1)]);
}

void
pp_sound_play_feedback (PpFeedback feedback)
{
  static const PpCue cues[] = {
    [PP_FEEDBACK_BEAT] = PP_CUE_BEAT,       [PP_FEEDBACK_GO] = PP_CUE_GO,
    [PP_FEEDBACK_TURN] = PP_CUE_TURN,       [PP_FEEDBACK_HIT] = PP_CUE_HIT,
    [PP_FEEDBACK_BIG_HIT] = PP_CUE_BIG_HIT, [PP_FEEDBACK_MISS] = PP_CUE_MISS,
    [PP_FEEDBACK_PENALTY] = PP_CUE_PENALTY, [PP_FEEDBACK_HURRY] = PP_CUE_HURRY,
    [PP_FEEDBACK_WIN] = PP_CUE_WIN,         [PP_FEEDBACK_END] = PP_CUE_END,
  };

  g_return_if_fail (feedback < G_N_ELEMENTS (cues));

  pp_sound_play (cues[feedback]);
}

void
pp_sound_play_chord (PpRarity rarity)
{
  g_return_if_fail (rarity < PP_N_RARITIES);

  if (sound.speaker != NULL)
    pp_speaker_play_chord (sound.speaker, rarity);
}

void
pp_sound_play_tension (double seconds)
{
  if (sound.speaker != NULL)
    pp_speaker_play_tension (sound.speaker, seconds);
}

void
pp_sound_stop_tension (void)
{
  if (sound.speaker != NULL)
    pp_speaker_stop_tension (sound.speaker);
}

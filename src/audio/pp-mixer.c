/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/pp-mixer.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alext.h>
#include <math.h>

#include "audio/pp-music.h"
#include "audio/pp-reveal.h"
#include "core/pp-random.h"

#define N_VOICES 16

/* The buffers: the cues, the chords, then the tune. */
#define FIRST_CHORD PP_N_CUES
#define TUNE (FIRST_CHORD + PP_N_RARITIES)
#define N_SOUNDS (TUNE + 1)

/* Seconds. */
#define MUSIC_FADE_IN 2.5
#define MUSIC_FADE_OUT 0.3
#define TENSION_FADE_OUT 0.06
#define FADE_STEP 0.015
#define WATCH_STEP 0.25
#define SILENCE_BEFORE_PAUSE 2.0

/* The music steps back to this while the tension rises. */
#define DUCKED 0.55

struct _PpMixer
{
  ALCdevice *device;
  ALCcontext *context;
  GArray *attributes; /* of ALCint */
  PpRandom random;
  guint tune;
  PpMix mix;

  ALuint buffers[N_SOUNDS];
  gboolean fresh[N_SOUNDS]; /* started at this very moment */
  ALuint voices[N_VOICES];
  guint next_voice;

  ALuint tension;
  ALuint tension_buffer;
  double tension_fade;
  gboolean tension_held;

  ALuint music;
  double music_fade;

  double silence;
  gboolean paused;
};

static ALuint
create_source (void)
{
  ALuint source = 0;

  alGenSources (1, &source);

  /* Left and right go to the speakers as they are, and not through a virtual room. */
  alSourcei (source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);

  return source;
}

static ALuint
create_buffer (const PpClip *clip)
{
  gsize n_samples = 2 * (gsize) clip->n_frames;
  g_autofree gint16 *samples = g_new (gint16, n_samples);
  ALuint buffer = 0;

  for (gsize i = 0; i < clip->n_frames; i++)
    {
      samples[2 * i] = (gint16) lrintf (clip->frames[i].left * G_MAXINT16);
      samples[2 * i + 1] = (gint16) lrintf (clip->frames[i].right * G_MAXINT16);
    }

  alGenBuffers (1, &buffer);
  alBufferData (buffer, AL_FORMAT_STEREO16, samples, (ALsizei) (n_samples * sizeof (gint16)),
                (ALsizei) clip->rate);

  return buffer;
}

static ALuint
ensure_buffer (PpMixer *self, guint sound)
{
  if (self->buffers[sound] == 0)
    {
      g_autoptr (PpClip) clip = sound == TUNE          ? pp_music_render (self->tune)
                                : sound >= FIRST_CHORD ? pp_chord_render (sound - FIRST_CHORD)
                                                       : pp_cue_render (sound);

      self->buffers[sound] = create_buffer (clip);
    }

  return self->buffers[sound];
}

static gboolean
is_playing (ALuint source)
{
  ALint state = AL_STOPPED;

  alGetSourcei (source, AL_SOURCE_STATE, &state);

  return state == AL_PLAYING;
}

static void
set_volume (ALuint source, double volume)
{
  alSourcef (source, AL_GAIN, (float) (volume * volume));
}

static void
set_paused (PpMixer *self, gboolean paused)
{
  if (self->paused == paused)
    return;

  self->paused = paused;

  /* A loopback device has no mixing thread to pause, and only notes an error. */
  if (paused)
    alcDevicePauseSOFT (self->device);
  else
    alcDeviceResumeSOFT (self->device);
}

static void
start (PpMixer *self, ALuint source)
{
  self->silence = 0;
  set_paused (self, FALSE);
  alSourcePlay (source);
}

PpMixer *
pp_mixer_new (ALCdevice *device, const ALCint *attributes, guint64 seed)
{
  /* The limiter is what keeps a pile of cues from clipping. */
  static const ALCint ours[] = { ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, ALC_HRTF_SOFT, ALC_FALSE };
  g_autoptr (GArray) all = g_array_new (TRUE, FALSE, sizeof (ALCint));
  ALCcontext *context;
  PpMixer *self;

  g_array_append_vals (all, ours, G_N_ELEMENTS (ours));
  for (; attributes != NULL && *attributes != 0; attributes += 2)
    g_array_append_vals (all, attributes, 2);

  context = alcCreateContext (device, &g_array_index (all, ALCint, 0));
  if (context == NULL)
    return NULL;

  alcMakeContextCurrent (context);
  self = g_new0 (PpMixer, 1);
  self->device = device;
  self->context = context;
  self->attributes = g_steal_pointer (&all);
  self->random = pp_random_from_seed (seed);
  self->tune = pp_random_below (&self->random, PP_N_TUNES);

  for (guint i = 0; i < N_VOICES; i++)
    self->voices[i] = create_source ();
  self->tension = create_source ();
  self->music = create_source ();
  alSourcei (self->music, AL_LOOPING, AL_TRUE);
  set_paused (self, TRUE);

  return self;
}

void
pp_mixer_free (PpMixer *self)
{
  alDeleteSources (N_VOICES, self->voices);
  alDeleteSources (1, &self->tension);
  alDeleteSources (1, &self->music);
  alDeleteBuffers (N_SOUNDS, self->buffers);
  alDeleteBuffers (1, &self->tension_buffer);
  alcMakeContextCurrent (NULL);
  alcDestroyContext (self->context);
  g_array_unref (self->attributes);
  g_free (self);
}

gboolean
pp_mixer_move_to_default (PpMixer *self)
{
  LPALCREOPENDEVICESOFT reopen =
      (LPALCREOPENDEVICESOFT) alcGetProcAddress (self->device, "alcReopenDeviceSOFT");

  /* Without the attributes the limiter would go, and headphones would get a virtual room. */
  return reopen (self->device, NULL, &g_array_index (self->attributes, ALCint, 0));
}

gboolean
pp_mixer_prepare (PpMixer *self)
{
  for (guint sound = 0; sound < N_SOUNDS; sound++)
    if (self->buffers[sound] == 0 && (sound == TUNE ? self->mix.music : self->mix.effects) > 0)
      return ensure_buffer (self, sound) != 0;

  return FALSE;
}

void
pp_mixer_set_mix (PpMixer *self, PpMix mix)
{
  self->mix = mix;
  for (guint i = 0; i < N_VOICES; i++)
    set_volume (self->voices[i], mix.effects);
}

/* A free voice, or else the next in turn, which has played for longest. */
static ALuint
take_voice (PpMixer *self)
{
  ALuint voice;

  for (guint i = 0; i < N_VOICES && is_playing (self->voices[self->next_voice]); i++)
    self->next_voice = (self->next_voice + 1) % N_VOICES;

  voice = self->voices[self->next_voice];

  self->next_voice = (self->next_voice + 1) % N_VOICES;
  alSourceStop (voice);

  return voice;
}

static void
play_sound (PpMixer *self, guint sound, double variation, int semitones)
{
  double cents = 100 * semitones + variation * (2 * pp_random_unit (&self->random) - 1);
  ALuint voice;

  /* The same sound twice at once would only be louder. */
  if (self->mix.effects <= 0 || self->fresh[sound])
    return;

  self->fresh[sound] = TRUE;
  voice = take_voice (self);
  alSourcei (voice, AL_BUFFER, (ALint) ensure_buffer (self, sound));
  alSourcef (voice, AL_PITCH, (float) exp2 (cents / 1200));
  start (self, voice);
}

void
pp_mixer_play (PpMixer *self, PpCue cue)
{
  play_sound (self, cue, pp_cue_get_variation (cue), 0);
}

void
pp_mixer_play_raised (PpMixer *self, PpCue cue, int semitones)
{
  play_sound (self, cue, 0, semitones);
}

void
pp_mixer_play_chord (PpMixer *self, PpRarity rarity)
{
  play_sound (self, FIRST_CHORD + rarity, rarity < PP_RARITY_RARE ? 8 : 0, 0);
}

static void
drop_tension (PpMixer *self)
{
  alSourceStop (self->tension);
  alSourcei (self->tension, AL_BUFFER, 0);
  alDeleteBuffers (1, &self->tension_buffer);
  self->tension_buffer = 0;
  self->tension_held = FALSE;
}

void
pp_mixer_play_tension (PpMixer *self, double seconds)
{
  g_autoptr (PpClip) clip = NULL;

  if (self->mix.effects <= 0)
    return;

  clip = pp_tension_render (seconds);
  drop_tension (self);
  self->tension_buffer = create_buffer (clip);
  self->tension_fade = 1;
  self->tension_held = TRUE;
  alSourcei (self->tension, AL_BUFFER, (ALint) self->tension_buffer);
  set_volume (self->tension, self->mix.effects);
  start (self, self->tension);
}

void
pp_mixer_stop_tension (PpMixer *self)
{
  self->tension_held = FALSE;
}

/* These two return whether they are in the middle of a fade. */
static gboolean
advance_tension (PpMixer *self, double seconds)
{
  if (self->tension_buffer == 0)
    return FALSE;

  if (self->tension_fade <= 0 || !is_playing (self->tension))
    {
      drop_tension (self);
      return FALSE;
    }

  if (!self->tension_held)
    self->tension_fade = fmax (self->tension_fade - seconds / TENSION_FADE_OUT, 0);
  set_volume (self->tension, self->mix.effects * self->tension_fade);

  return !self->tension_held;
}

static gboolean
advance_music (PpMixer *self, double seconds)
{
  gboolean wanted = self->mix.music_on && self->mix.music > 0;
  double goal = !wanted ? 0 : self->tension_held ? DUCKED : 1;
  ALint buffer = 0;

  self->music_fade = CLAMP (goal, self->music_fade - seconds / MUSIC_FADE_OUT,
                            self->music_fade + seconds / MUSIC_FADE_IN);
  set_volume (self->music, self->mix.music * self->music_fade);

  if (wanted && !is_playing (self->music))
    {
      alGetSourcei (self->music, AL_BUFFER, &buffer);
      if (buffer == 0)
        alSourcei (self->music, AL_BUFFER, (ALint) ensure_buffer (self, TUNE));
      start (self, self->music);
    }
  else if (!wanted && self->music_fade <= 0)
    alSourcePause (self->music);

  return self->music_fade != goal;
}

static gboolean
has_effects (PpMixer *self)
{
  for (guint i = 0; i < N_VOICES; i++)
    if (is_playing (self->voices[i]))
      return TRUE;

  return is_playing (self->tension);
}

double
pp_mixer_advance (PpMixer *self, double seconds)
{
  gboolean fading = advance_tension (self, seconds);

  fading |= advance_music (self, seconds);
  if (seconds > 0)
    memset (self->fresh, 0, sizeof self->fresh);

  if (fading)
    return FADE_STEP;
  if (is_playing (self->music))
    return self->tension_held ? WATCH_STEP : INFINITY;

  self->silence = has_effects (self) ? 0 : self->silence + seconds;
  if (self->silence >= SILENCE_BEFORE_PAUSE)
    set_paused (self, TRUE);

  return self->paused ? INFINITY : WATCH_STEP;
}

gboolean
pp_mixer_is_paused (PpMixer *self)
{
  return self->paused;
}

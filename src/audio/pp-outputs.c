/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/pp-outputs.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

static void
on_system_event (ALCenum event,
                 ALCenum kind,
                 ALCdevice *device,
                 ALCsizei length,
                 const ALCchar *message,
                 void *data)
{
  PpOutputsWatch *watch = data;

  if (kind == ALC_PLAYBACK_DEVICE_SOFT)
    watch->changed (watch->data);
}

void
pp_outputs_watch_default (PpOutputsWatch *watch)
{
  static const ALCenum event = ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT;
  LPALCEVENTCALLBACKSOFT set_callback =
      (LPALCEVENTCALLBACKSOFT) alcGetProcAddress (NULL, "alcEventCallbackSOFT");
  LPALCEVENTCONTROLSOFT control =
      (LPALCEVENTCONTROLSOFT) alcGetProcAddress (NULL, "alcEventControlSOFT");

  set_callback (watch != NULL ? on_system_event : NULL, watch);
  control (1, &event, watch != NULL ? ALC_TRUE : ALC_FALSE);
}

static void
on_context_event (ALenum event,
                  ALuint object,
                  ALuint parameter,
                  ALsizei length,
                  const ALchar *message,
                  void *data)
{
  PpOutputsWatch *watch = data;

  watch->changed (watch->data);
}

void
pp_outputs_watch_current (PpOutputsWatch *watch)
{
  static const ALenum event = AL_EVENT_TYPE_DISCONNECTED_SOFT;
  LPALEVENTCALLBACKSOFT set_callback =
      (LPALEVENTCALLBACKSOFT) alGetProcAddress ("alEventCallbackSOFT");
  LPALEVENTCONTROLSOFT control = (LPALEVENTCONTROLSOFT) alGetProcAddress ("alEventControlSOFT");

  set_callback (on_context_event, watch);
  control (1, &event, AL_TRUE);
}

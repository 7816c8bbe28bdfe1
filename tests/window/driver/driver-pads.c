/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "driver-pads.h"

#include "ui/common/input/pp-pads.h"

static SDL_JoystickID
attach (const char *name, SDL_JoystickType type, int n_buttons, int n_axes)
{
  SDL_VirtualJoystickDesc model;
  SDL_JoystickID pad;

  SDL_INIT_INTERFACE (&model);
  model.name = name;
  model.type = type;
  model.nbuttons = n_buttons;
  model.naxes = n_axes;

  pp_pads_start ();
  pad = SDL_AttachVirtualJoystick (&model);
  g_assert_cmpuint (pad, !=, 0);
  pp_pads_poll ();

  return pad;
}

SDL_JoystickID
driver_pad_attach (const char *name)
{
  return attach (name, SDL_JOYSTICK_TYPE_GAMEPAD, SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1,
                 SDL_GAMEPAD_AXIS_COUNT);
}

SDL_JoystickID
driver_pad_attach_buzzers (void)
{
  return attach ("Buzzers", SDL_JOYSTICK_TYPE_UNKNOWN, 20, 0);
}

void
driver_pad_detach (SDL_JoystickID pad)
{
  g_assert_true (SDL_DetachVirtualJoystick (pad));
  pp_pads_poll ();
}

void
driver_pad_hold (SDL_JoystickID pad, SDL_GamepadButton button, gboolean is_down)
{
  g_assert_true (SDL_SetJoystickVirtualButton (SDL_GetJoystickFromID (pad), button, is_down));
  pp_pads_poll ();
}

void
driver_pad_press (SDL_JoystickID pad, SDL_GamepadButton button)
{
  driver_wait_for_calm ();
  driver_pad_hold (pad, button, TRUE);
  driver_pad_hold (pad, button, FALSE);
  driver_wait_frame ();
}

void
driver_pad_tilt (SDL_JoystickID pad, SDL_GamepadAxis axis, double tilt)
{
  g_assert_true (SDL_SetJoystickVirtualAxis (SDL_GetJoystickFromID (pad), axis,
                                             (Sint16) (tilt * SDL_JOYSTICK_AXIS_MAX)));
  pp_pads_poll ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <SDL3/SDL_gamepad.h>

#include "driver.h"

G_BEGIN_DECLS

/* SDL's virtual gamepads. The game has heard each of these by the time that it returns. */

/* Starts the game's gamepads if need be. A pad with the same @name (static) is the same pad. */
SDL_JoystickID driver_pad_attach (const char *name);

/* Four handsets of five buttons each. */
SDL_JoystickID driver_pad_attach_buzzers (void);

void driver_pad_detach (SDL_JoystickID pad);

/* Presses @button and lets it go, and waits for a frame. */
void driver_pad_press (SDL_JoystickID pad, SDL_GamepadButton button);

void driver_pad_hold (SDL_JoystickID pad, SDL_GamepadButton button, gboolean is_down);

/* @tilt is from -1 to 1. */
void driver_pad_tilt (SDL_JoystickID pad, SDL_GamepadAxis axis, double tilt);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The codes of the keys that lie where these do on a QWERTY keyboard, whatever the layout. */
typedef enum
{
  PP_KEY_PLACE_1 = 10,
  PP_KEY_PLACE_W = 25,
  PP_KEY_PLACE_A = 38,
  PP_KEY_PLACE_S = 39,
  PP_KEY_PLACE_D = 40,
} PpKeyPlace;

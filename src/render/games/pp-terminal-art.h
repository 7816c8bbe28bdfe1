/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/games/pp-sprite.h"

G_BEGIN_DECLS

#define PP_TERMINAL_CYAN 0x5eead4
#define PP_TERMINAL_GOLD 0xffd45c
#define PP_TERMINAL_GREEN 0x4ade80
#define PP_TERMINAL_RED 0xff7a8a

/* The variant of a digit's sprite: a colour, with the digit above it. */
#define PP_TERMINAL_DIGIT(digit, color) ((guint) (digit) << 24 | (color))

void pp_terminal_art_digit (cairo_t *cr, guint digit_and_color);

/* Corner marks, and a key's outline, in the given colour. */
void pp_terminal_art_brackets (cairo_t *cr, guint color);
void pp_terminal_art_key (cairo_t *cr, guint color);

/* What lies behind and in front of a reel's digits. The window is the middle third. */
void pp_terminal_art_reel (cairo_t *cr, double width, double height, guint color);
void pp_terminal_art_glass (cairo_t *cr, double width, double height, guint color);

void pp_terminal_art_scene (cairo_t *cr, double width, double height, guint variant);
void pp_terminal_art_banner (cairo_t *cr, double width, double height, guint variant);

G_END_DECLS

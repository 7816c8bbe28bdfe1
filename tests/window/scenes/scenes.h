/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver.h"

G_BEGIN_DECLS

/* Writes NAME-WIDTHxHEIGHT.png. */
void capture_at (const char *name, int width, int height);

/* At the phone's size and the desktop's, without toasts. */
void capture (const char *name);

/* The same, and at a projector's. */
void capture_far (const char *name);

const char *capture_get_folder (void);

void battle_scenes_add (void);
void duel_scenes_add (void);
void booster_scenes_add (void);
void book_scenes_add (void);
void build_scenes_add (void);
void ceremony_scenes_add (void);
void design_scenes_add (void);
void home_scenes_add (void);
void honour_scenes_add (void);
void import_scenes_add (void);
void kitchen_scenes_add (void);
void look_scenes_add (void);
void lounge_scenes_add (void);
void menu_scenes_add (void);
void night_scenes_add (void);
void page_scenes_add (void);
void photo_scenes_add (void);
void quiz_scenes_add (void);
void race_scenes_add (void);
void reveal_scenes_add (void);
void together_scenes_add (void);
void trade_scenes_add (void);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-rarity.h"
#include "core/islands/pp-world.h"

G_BEGIN_DECLS

#define PP_GENERATOR_SIZE 8

/* Each returns a new world with its seed and name, the same on every machine. */

PpWorld *pp_generator_run (const char *seed);

/* @text is the seed, and words in it such as "snow", "farm" or "castle" steer the island. They may
 * be in English or in the user's language. */
PpWorld *pp_generator_from_prompt (const char *text);

/* Returns: (transfer full): one word for each way to steer a prompt, in the user's language */
GStrv pp_generator_list_prompt_words (void);

/* Returns: (transfer full): the words of @text that steer it, each once and in its order */
GStrv pp_generator_understand (const char *text);

/* The project's own island, the same every time. */
PpWorld *pp_world_new_default (void);

/* Returns: (array fixed-size=6): the measured share of each #PpRarity in pp_generator_run() */
const double *pp_generator_get_odds (void);

G_END_DECLS

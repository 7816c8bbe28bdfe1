/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/reveal/pp-haul.h"
#include "core/reveal/pp-reveal.h"

G_BEGIN_DECLS

/* What the player could do now, and may not know. */
typedef enum
{
  PP_PROMPT_NONE,
  PP_PROMPT_PICK,
  PP_PROMPT_PACE,
  PP_PROMPT_GO_ON,
  PP_PROMPT_LOOK,
} PpPrompt;

/* Plays a reveal and takes its taps, drags and keys. It emits `stepped` as each step begins,
 * `prompted` with each new #PpPrompt, and `settled` once the reveal is done and the player has
 * stopped tapping. */
#define PP_TYPE_STAGE (pp_stage_get_type ())
G_DECLARE_FINAL_TYPE (PpStage, pp_stage, PP, STAGE, GtkWidget)

/* Shows the sealed pack of @opening, or a card that came in none. It must last until the next. */
void pp_stage_play (PpStage *self, const PpOpening *opening, const PpHaul *haul);

const PpReveal *pp_stage_get_reveal (PpStage *self);

/* The place of the picked pack, from the middle of the fan. */
int pp_stage_get_pick (PpStage *self);

/* Whether the hall and the pack are drawn. Until then a sealed pack's time stands still. */
gboolean pp_stage_is_ready (PpStage *self);

/* As a tap does, and as "Reveal all" does. */
void pp_stage_skip (PpStage *self);
void pp_stage_finish (PpStage *self);

/* Lets time pass, as each frame does. */
void pp_stage_advance (PpStage *self, double seconds);

G_END_DECLS

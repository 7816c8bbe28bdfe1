/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/steps/pp-outcome.h"

G_BEGIN_DECLS

/* Statistics, honours and goals, as one function of a step's news, to which it may add. Goals do
 * not count unless @is_fair, since seeded play could be rehearsed. */
void pp_rewards_follow_news (PpOutcome *outcome, PpParty *party, gboolean is_fair);

G_END_DECLS

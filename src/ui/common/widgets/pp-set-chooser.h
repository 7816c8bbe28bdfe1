/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* A menu of the sets that can be played with. It emits `chosen`, with the set. */
#define PP_TYPE_SET_CHOOSER (pp_set_chooser_get_type ())
G_DECLARE_FINAL_TYPE (PpSetChooser, pp_set_chooser, PP, SET_CHOOSER, AdwBin)

/* @name is for screen readers. */
void pp_set_chooser_show (PpSetChooser *self, PpCardSet *set, const char *name);

G_END_DECLS

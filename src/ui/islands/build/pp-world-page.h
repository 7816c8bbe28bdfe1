/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/islands/pp-island.h"

G_BEGIN_DECLS

/* One world, large: a draft to build on, or a collected island to visit. */
#define PP_TYPE_WORLD_PAGE (pp_world_page_get_type ())
G_DECLARE_FINAL_TYPE (PpWorldPage, pp_world_page, PP, WORLD_PAGE, AdwNavigationPage)

/* Locked in play mode. Show it with pp_shell_push(). %NULL, with a toast, if it cannot be read. */
AdwNavigationPage *pp_world_page_new_visit (PpIsland *island);

/* Opens a draft for building, on top of My Worlds, so that no draft is ever open twice. */
void pp_world_page_open_draft (const char *id);

/* The same for a new draft that holds a copy of @world. */
void pp_world_page_open_copy (const PpWorld *world);

const PpWorld *pp_world_page_get_world (PpWorldPage *self);

/* Shows one on top of the hub. */
void pp_world_page_visit (PpIsland *island);

G_END_DECLS

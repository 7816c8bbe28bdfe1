/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/party/pp-agenda.h"

G_BEGIN_DECLS

/* A part of the game, as the map and Home's errands show it. */
typedef struct
{
  const char *name;  /* of its page */
  const char *title; /* untranslated */
  const char *emblem;
  const char *family; /* a style class, for its colour */
} PpDestination;

#define PP_N_PLACES 14

const PpDestination *pp_places_get (guint index);

/* Returns: (nullable) */
const PpDestination *pp_places_find (const char *name);

/* Home invites no more to the page called @name, which may be %NULL. */
void pp_places_note_visit (const char *name);

/* Returns: (transfer full) (element-type PpErrand): today's, of the active player */
GArray *pp_places_list_errands (void);

G_END_DECLS

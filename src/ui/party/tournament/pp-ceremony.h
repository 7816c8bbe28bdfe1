/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "audio/pp-cues.h"

G_BEGIN_DECLS

typedef struct
{
  double time;
  PpCue cue;
} PpCeremonyCue;

/**
 * PpCeremony:
 *
 * A screen between the turns of a tournament. It plays an entrance once for each occasion. Under
 * reduced motion it stands as it would at the entrance's end, and only the last cue sounds.
 */
#define PP_TYPE_CEREMONY (pp_ceremony_get_type ())
G_DECLARE_DERIVABLE_TYPE (PpCeremony, pp_ceremony, PP, CEREMONY, AdwBin)

struct _PpCeremonyClass
{
  AdwBinClass parent_class;

  double duration;           /* of the entrance, in seconds */
  const PpCeremonyCue *cues; /* in order; at least one */
  guint n_cues;

  /* Arranges the screen as it is @time seconds into the entrance. */
  void (*pose) (PpCeremony *self, double time);
};

/* Unless @occasion is the one on show, plays the entrance, says @announcement and focuses @button.
 * That and the buttons beside it wait for calm. */
void pp_ceremony_begin (PpCeremony *self,
                        const char *occasion,
                        const char *announcement,
                        GtkWidget *button);

/* How far a move of @length seconds from @start has come at @time, from 0 to 1. */
double pp_ceremony_ease (AdwEasing easing, double time, double start, double length);

G_END_DECLS

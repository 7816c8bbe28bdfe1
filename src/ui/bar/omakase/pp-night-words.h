/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/omakase/pp-night.h"

G_BEGIN_DECLS

/* What the table says of a night. All return new Pango markup. */

char *pp_night_word_family (PpFamily family);
char *pp_night_word_bonus (const PpBonus *bonus);

/* What the guest at @place loves and dislikes and their rule, with @separator between. */
char *pp_night_word_tastes (const PpNight *night, guint place, const char *separator);

/* A line for each dish with all its bonuses or, for an empty @tally, the rules of a course. */
char *pp_night_word_bill (const PpTally *tally);

/* The season, the supplier, the specials with what each adds to @course, and the guests to come. */
char *pp_night_word_house (const PpNight *night, const PpCourse *course);

/* Returns: (nullable) (transfer none): plain text, on the opening night alone */
const char *pp_night_get_tip (const PpNight *night, const PpCourse *course, gint64 total);

/* Takes @markup, and hides @label if that is empty. */
void pp_label_take_markup (GtkLabel *label, char *markup);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-seat-places.h"

#include "core/games/shared/pp-race.h"
#include "core/pp-number.h"
#include "core/pp-sentence.h"

#include <glib/gi18n.h>

#define N_ROWS 3

char *
pp_seat_places_name_winners (const PpLineup *lineup, const PpRound *round)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint leaders = pp_race_find_leaders (round);
  guint count = 0;

  for (guint seat = 0; seat < lineup->count; seat++)
    if (pp_seats_have (leaders, seat))
      g_string_append_printf (names, "%s%s", count++ > 0 ? ", " : "", lineup->seats[seat].name);

  if (count == 0)
    return g_strdup (_ ("Nobody scored"));

  /* Translators: %s is the name of a player or a team, or a list of those who tied. */
  return pp_sentence_new (ngettext ("First place: %s", "Tied for first place: %s", count),
                          names->str);
}

static GtkWidget *
create_row (const PpLineupSeat *seat, gint64 score, gboolean is_first)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  g_autofree char *style = g_strdup_printf ("seat-%d", (int) (seat->style - pp_seat_style_get (0)));
  g_autofree char *name = g_strconcat (seat->style->mark, " ", seat->name, NULL);
  g_autofree char *number = pp_number_format (score);

  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "hexpand", TRUE, "xalign", 0.0,
                                "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (row), gtk_label_new (number));
  gtk_widget_add_css_class (row, "seat-tile");
  gtk_widget_add_css_class (row, style);
  if (is_first)
    gtk_widget_add_css_class (row, "pressed");

  return row;
}

GtkWidget *
pp_seat_places_new (const PpLineup *lineup, const PpRound *round)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  guint leaders = pp_race_find_leaders (round);
  guint listed = 0;

  for (guint row = 0; row < N_ROWS; row++)
    {
      gint64 best = 0;
      guint next = 0;

      for (guint seat = 0; seat < lineup->count; seat++)
        if (!pp_seats_have (listed, seat) && pp_round_get_seat_score (round, seat) > best)
          {
            best = pp_round_get_seat_score (round, seat);
            next = seat;
          }
      if (best == 0)
        break;

      listed |= 1U << next;
      gtk_box_append (GTK_BOX (box),
                      create_row (&lineup->seats[next], best, pp_seats_have (leaders, next)));
    }
  gtk_widget_add_css_class (box, "seat-places");

  return box;
}

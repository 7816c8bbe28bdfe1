/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-programme.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-sets.h"
#include "core/party/pp-tournament.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-event-art.h"

#define MOST_TITLED_ROUNDS 6

struct _PpProgramme
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (PpProgramme, pp_programme, ADW_TYPE_BIN)

static const char *
get_name (GArray *winners, guint index)
{
  return pp_contestant_get_name (g_array_index (winners, PpContestant, index), pp_current_party ());
}

static GtkWidget *
create_faces (GArray *winners)
{
  GtkWidget *faces = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign",
                                   GTK_ALIGN_CENTER, "css-name", "winners", NULL);

  pp_widget_set_css_class (faces, "shared", winners->len > 1);
  for (guint i = 0; i < winners->len; i++)
    gtk_box_append (GTK_BOX (faces), GTK_WIDGET (pp_avatar_new (get_name (winners, i))));

  return faces;
}

static void
describe_round (GtkWidget *tile, guint round, const char *title, GArray *winners)
{
  /* Translators: the number of a tournament's round, and its game */
  g_autofree char *name = pp_sentence_new (_ ("Round %u: %s"), round + 1, title);
  g_autoptr (GString) spoken = g_string_new (name);

  for (guint i = 0; i < winners->len; i++)
    {
      g_autofree char *credit =
          /* Translators: %s is a player's name, and this is said of a finished round. */
          pp_sentence_new (_ ("Won by %s"), get_name (winners, i));

      g_string_append_printf (spoken, "\n%s", credit);
    }

  pp_accessible_printf (tile, "%s", spoken->str);
  gtk_widget_set_tooltip_text (tile, spoken->str);
}

static GtkWidget *
create_round (const PpRoom *room, guint round)
{
  PpParty *party = pp_current_party ();
  const PpTournament *tournament = room->tournament;
  const PpEvent *event = pp_tournament_get_event (tournament, round);
  g_autoptr (GArray) winners = pp_tournament_list_round_winners (party, room, round);
  GtkWidget *tile =
      g_object_new (GTK_TYPE_BOX, "css-name", "round", "orientation", GTK_ORIENTATION_VERTICAL,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_OVERLAY, "overflow", GTK_OVERFLOW_HIDDEN, "child",
                    pp_event_art_new (event, pp_tournament_get_set (party, room)), NULL);

  gtk_overlay_add_overlay (GTK_OVERLAY (picture), create_faces (winners));
  gtk_box_append (GTK_BOX (tile), picture);
  if (tournament->plan.n_rounds <= MOST_TITLED_ROUNDS)
    gtk_box_append (GTK_BOX (tile), g_object_new (GTK_TYPE_LABEL, "label", _ (event->title),
                                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL));

  pp_widget_set_css_class (tile, "played", round <= tournament->round);
  pp_widget_set_css_class (
      tile, "next", round == tournament->round + 1 && pp_tournament_has_next_round (party, room));
  describe_round (tile, round, _ (event->title), winners);

  return tile;
}

static void
pp_programme_class_init (PpProgrammeClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "programme");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LIST);
}

static void
pp_programme_init (PpProgramme *self)
{
  pp_accessible_printf (self, "%s", _ ("Rounds"));
}

void
pp_programme_show (PpProgramme *self, const PpRoom *room)
{
  guint n_rounds = room->tournament->plan.n_rounds;
  /* The style sheet gives the pictures their width. */
  GtkWidget *grid = g_object_new (PP_TYPE_GRID, "column-width", 1, "spacing", 6, "halign",
                                  GTK_ALIGN_CENTER, NULL);

  for (guint round = 0; round < n_rounds; round++)
    gtk_widget_set_parent (create_round (room, round), grid);

  pp_widget_set_css_class (self, "long", n_rounds > MOST_TITLED_ROUNDS);
  adw_bin_set_child (ADW_BIN (self), grid);
}

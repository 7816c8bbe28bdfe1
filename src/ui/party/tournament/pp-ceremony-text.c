/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-ceremony-text.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"

char *
pp_text_points (gint64 points)
{
  g_autofree char *number = pp_number_format (points);

  /* Translators: %s is a number. */
  return pp_sentence_new (ngettext ("%s point", "%s points", pp_number_plural (points)), number);
}

char *
pp_text_round (const PpTournament *tournament)
{
  /* Translators: this round of a tournament, and how many it has */
  return g_strdup_printf (_ ("Round %u of %u"), tournament->round + 1, tournament->plan.n_rounds);
}

char *
pp_text_event_score (const PpEvent *event, gint64 score)
{
  g_autofree char *number = pp_number_format (score);

  if (score < 0)
    return g_strdup (_ ("Sat out"));
  if (event->game != NULL)
    return pp_text_coins (score);

  /* Translators: %s is what a booster scored in a battle, as against the tournament's points. */
  return pp_sentence_new (_ ("Cards worth %s"), number);
}

char *
pp_text_score_to_beat (const PpTournament *tournament)
{
  const char *leader = NULL;
  gint64 best = 0;
  g_autofree char *score = NULL;

  for (guint i = 0; i < tournament->n_entrants; i++)
    {
      const PpEntrant *entrant = &tournament->entrants[i];
      const char *name = pp_contestant_get_name (entrant->who, pp_current_party ());

      if (name != NULL && entrant->scores[tournament->round] > best)
        {
          best = entrant->scores[tournament->round];
          leader = name;
        }
    }

  if (leader == NULL)
    return NULL;

  score = pp_text_event_score (pp_tournament_get_event (tournament, tournament->round), best);

  /* Translators: "120 coins", and the player who scored them */
  return pp_sentence_new (_ ("Score to beat: %s, by %s"), score, leader);
}

const char *
pp_standings_get_name (GArray *standings, guint index)
{
  return pp_contestant_get_name (g_array_index (standings, PpStanding, index).who,
                                 pp_current_party ());
}

static gboolean
is_shared (GArray *standings, guint index)
{
  const PpStanding *row = &g_array_index (standings, PpStanding, index);

  return (index > 0 && row[-1].place == row->place) ||
         (index + 1 < standings->len && row[1].place == row->place);
}

char *
pp_text_place (GArray *standings, guint index)
{
  guint place = g_array_index (standings, PpStanding, index).place;

  if (place == 0)
    return g_strdup ("–");

  /* Translators: a place that several players share, as short as can be */
  return g_strdup_printf (is_shared (standings, index) ? _ ("=%u") : "%u", place);
}

char *
pp_text_standing (GArray *standings, guint index)
{
  const PpStanding *row = &g_array_index (standings, PpStanding, index);
  const char *name = pp_standings_get_name (standings, index);
  g_autofree char *points = pp_text_points (row->points);

  if (row->place == 0)
    /* Translators: %s is a player in a tournament. */
    return pp_sentence_new (_ ("%s has no points"), name);
  if (is_shared (standings, index))
    /* Translators: a place, a player, and "7 points" */
    return pp_sentence_new (_ ("Shared place %u: %s, %s"), row->place, name, points);

  /* Translators: a place, a player, and "7 points" */
  return pp_sentence_new (_ ("Place %u: %s, %s"), row->place, name, points);
}

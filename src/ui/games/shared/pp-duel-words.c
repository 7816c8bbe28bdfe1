/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-duel-words.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-field.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-session.h"

static const PpCardField *
get_field (const PpStatDuel *game, guint stat)
{
  return &pp_card_set_get_design (pp_stat_duel_get_card (game, 0)->set)->fields[game->stats[stat]];
}

char *
pp_duel_dup_name (const PpStatDuel *game, const PpLineup *lineup, guint seat)
{
  if (pp_stat_duel_is_house (game, seat))
    return g_strdup (_ ("The House"));

  return g_strdup (lineup != NULL ? lineup->seats[seat].name : pp_current_player ()->name);
}

static char *
describe_call (const PpCardField *field)
{
  return pp_sentence_new (field->kind == PP_FIELD_LOW_BEST
                              /* Translators: %s is a stat, such as "Weight". */
                              ? _ ("%s: lowest wins")
                              /* Translators: %s is a stat, such as "Speed". */
                              : _ ("%s: highest wins"),
                          field->name);
}

static char *
describe_takers (const PpStatDuel *game, const PpLineup *lineup)
{
  g_autofree char *name = NULL;

  if (game->takers == 0)
    return g_strdup (_ ("No card has that stat"));
  if ((game->takers & (game->takers - 1)) != 0)
    return g_strdup (_ ("A tie! Each of them takes a trick"));

  name = pp_duel_dup_name (game, lineup, g_bit_nth_lsf (game->takers, -1));

  /* Translators: %s is a player, a team or "The House". */
  return pp_sentence_new (_ ("%s takes the trick!"), name);
}

char *
pp_duel_dup_headline (const PpStatDuel *game, const PpLineup *lineup)
{
  g_autofree char *name = pp_duel_dup_name (game, lineup, game->leader);

  if (game->phase == PP_DUEL_TURNING)
    return describe_call (get_field (game, game->stat));
  if (game->phase == PP_DUEL_AWARDED)
    return describe_takers (game, lineup);
  if (pp_stat_duel_is_house (game, game->leader))
    return g_strdup (_ ("The House is choosing…"));

  /* Translators: %s is a player or a team. */
  return pp_sentence_new (_ ("%s, call a stat!"), name);
}

char *
pp_duel_dup_progress (const PpStatDuel *game)
{
  if (game->trick >= PP_DUEL_TRICKS)
    return g_strdup (_ ("A decider, for those who tie for first"));

  /* Translators: such as "Trick 3 of 12", in a card game. */
  return g_strdup_printf (_ ("Trick %u of %u · The cards are only lent"), game->trick + 1,
                          PP_DUEL_TRICKS);
}

char *
pp_duel_dup_stat (const PpStatDuel *game, guint stat)
{
  const PpCardField *field = get_field (game, stat);

  return g_strconcat (field->name, field->kind == PP_FIELD_LOW_BEST ? " ↓" : " ↑", NULL);
}

char *
pp_duel_dup_value (const PpStatDuel *game, guint seat, guint stat)
{
  char *value = pp_card_dup_value (pp_stat_duel_get_card (game, seat), game->stats[stat]);

  return value != NULL ? value : g_strdup ("–");
}

char *
pp_duel_dup_call (const PpStatDuel *game, guint stat)
{
  g_autofree char *call = describe_call (get_field (game, stat));
  g_autofree char *value = pp_duel_dup_value (game, game->leader, stat);

  return g_strdup_printf ("%u. %s (%s)", stat + 1, call, value);
}

char *
pp_duel_dup_report (const PpStatDuel *game, const PpLineup *lineup)
{
  GString *report = g_string_new_take (pp_duel_dup_headline (game, lineup));

  for (guint stat = 0; game->phase == PP_DUEL_CALLING && stat < game->n_stats; stat++)
    {
      g_autofree char *call = pp_duel_dup_call (game, stat);

      g_string_append_printf (report, "\n%s", call);
    }

  for (guint seat = 0; game->phase == PP_DUEL_AWARDED && seat < game->n_seats; seat++)
    if (game->playing & 1U << seat)
      {
        g_autofree char *name = pp_duel_dup_name (game, lineup, seat);
        g_autofree char *value = pp_duel_dup_value (game, seat, game->stat);

        g_string_append_printf (report, "\n%s: %s (%s)", name, value,
                                pp_stat_duel_get_card (game, seat)->name);
      }

  return g_string_free_and_steal (report);
}

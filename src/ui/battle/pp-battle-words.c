/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/battle/pp-battle-words.h"

#include <glib/gi18n.h>

#include "core/pp-sentence.h"

static const PpBattleSide *
find_leader (const PpBattle *battle, guint n_slots)
{
  guint side = 0;

  while (pp_battle_get_place (battle, side, n_slots) > 1)
    side++;

  return &battle->sides[side];
}

static char *
describe_result (const PpBattle *battle)
{
  guint n_winners = pp_battle_count_leaders (battle, PP_BOOSTER_SIZE);

  if (n_winners == 1)
    /* Translators: %s is a player's name, or "The House". */
    return pp_sentence_new (_ ("%s wins!"), find_leader (battle, PP_BOOSTER_SIZE)->name);

  return g_strdup (_ ("It’s a tie!"));
}

static char *
describe_lead (const PpBattle *battle, guint n_slots)
{
  guint n_leaders = pp_battle_count_leaders (battle, n_slots);
  const PpBattleSide *leader = find_leader (battle, n_slots);

  if (n_leaders == battle->n_sides)
    return g_strdup (_ ("All level"));
  if (n_leaders > 1)
    return g_strdup_printf (
        /* Translators: %u is a number of players. */
        ngettext ("%u player shares the lead", "%u players share the lead", n_leaders), n_leaders);
  if (pp_battle_count_leaders (battle, n_slots - 1) == 1 &&
      find_leader (battle, n_slots - 1) == leader)
    /* Translators: %s is a player's name, or "The House". */
    return pp_sentence_new (_ ("%s stays ahead"), leader->name);

  /* Translators: %s is a player's name, or "The House". */
  return pp_sentence_new (_ ("%s takes the lead!"), leader->name);
}

char *
pp_battle_dup_headline (const PpBattle *battle, const PpBattleShow *show)
{
  guint n_scored = pp_battle_show_count_scored (show);

  if (show->step >= PP_BATTLE_CROWN)
    return describe_result (battle);
  if (show->slot == PP_BOOSTER_SIZE - 1)
    return g_strdup (_ ("Best cards last…"));

  return n_scored > 0 ? describe_lead (battle, n_scored) : g_strdup (_ ("Pack Battle"));
}

static char *
describe_prize (const PpBattle *battle)
{
  g_autoptr (GString) shares = g_string_new (NULL);

  for (guint i = 0; i < battle->n_sides; i++)
    {
      const PpBattleSide *side = &battle->sides[i];

      if (side->prize == 0)
        continue;

      if (shares->len > 0)
        g_string_append (shares, " · ");
      /* Translators: a player's name, then their prize. */
      g_string_append_printf (shares, ngettext ("%s gets %d coin", "%s gets %d coins", side->prize),
                              side->name, side->prize);
    }

  return g_strdup (shares->len > 0 ? shares->str
                                   : _ ("No prize, but your cards are yours to keep"));
}

char *
pp_battle_dup_detail (const PpBattle *battle, const PpBattleShow *show)
{
  if (show->step >= PP_BATTLE_CROWN)
    return describe_prize (battle);
  if (show->step <= PP_BATTLE_DEAL)
    return g_strdup (pp_card_set_get_name (battle->set));

  /* Translators: the card being turned, then how many there are. */
  return g_strdup_printf (_ ("Card %u of %u"), show->slot + 1, PP_BOOSTER_SIZE);
}

char *
pp_battle_dup_report (const PpBattle *battle, const PpBattleShow *show, guint first_slot)
{
  guint n_scored = pp_battle_show_count_scored (show);
  GString *report = g_string_new (NULL);

  for (guint side = 0; side < battle->n_sides; side++)
    {
      int total = pp_battle_get_total (battle, side, n_scored);

      /* Translators: a player's name, then their total. */
      g_string_append_printf (report, ngettext ("%s has %d point.", "%s has %d points.", total),
                              battle->sides[side].name, total);
      for (guint slot = first_slot; slot < n_scored; slot++)
        {
          const PpCard *card = battle->sides[side].pulls[slot].card;

          g_string_append_printf (report, " %s (%s)", card->name,
                                  pp_card_set_get_tier_label (battle->set, card->rarity));
        }
      g_string_append_c (report, '\n');
    }

  return g_string_free_and_steal (report);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/battle/pp-battle-words.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-field.h"
#include "core/pp-sentence.h"
#include "ui/common/words/pp-text.h"

#define LONGEST_CARD_NAME 24

static const PpBattleSide *
find_leader (const PpBattle *battle, guint n_slots)
{
  guint side = 0;

  while (pp_battle_get_place (battle, side, n_slots) > 1)
    side++;

  return &battle->sides[side];
}

/* Cuts between whole letters, so that none loses its accent. */
static char *
dup_shortened (const char *name, guint most_chars)
{
  guint length = (guint) g_utf8_strlen (name, -1);
  g_autofree PangoLogAttr *letters = NULL;
  g_autofree char *start = NULL;

  if (length <= most_chars)
    return g_strdup (name);

  letters = g_new (PangoLogAttr, length + 1);
  pango_get_log_attrs (name, -1, -1, NULL, letters, (int) length + 1);
  while (most_chars > 0 && !letters[most_chars].is_cursor_position)
    most_chars--;
  start = g_utf8_substring (name, 0, most_chars);

  return g_strconcat (g_strchomp (start), "…", NULL);
}

static char *
describe_result (const PpBattle *battle, guint most_chars)
{
  guint n_winners = pp_battle_count_leaders (battle, battle->n_slots);
  g_autofree char *name = dup_shortened (find_leader (battle, battle->n_slots)->name, most_chars);

  if (n_winners == 1)
    /* Translators: %s is a player's name, or "The House". */
    return pp_sentence_new (_ ("%s wins!"), name);

  return g_strdup (_ ("It’s a tie!"));
}

static char *
describe_lead (const PpBattle *battle, guint n_slots, guint most_chars)
{
  guint n_leaders = pp_battle_count_leaders (battle, n_slots);
  const PpBattleSide *leader = find_leader (battle, n_slots);
  g_autofree char *name = dup_shortened (leader->name, most_chars);

  if (n_leaders == battle->n_sides)
    return g_strdup (_ ("All level"));
  if (n_leaders > 1)
    return g_strdup_printf (
        /* Translators: %u is a number of players. */
        ngettext ("%u player shares the lead", "%u players share the lead", n_leaders), n_leaders);
  if (pp_battle_count_leaders (battle, n_slots - 1) == 1 &&
      find_leader (battle, n_slots - 1) == leader)
    /* Translators: %s is a player's name, or "The House". */
    return pp_sentence_new (_ ("%s stays ahead"), name);

  /* Translators: %s is a player's name, or "The House". */
  return pp_sentence_new (_ ("%s takes the lead!"), name);
}

char *
pp_battle_dup_headline (const PpBattle *battle, const PpBattleShow *show, guint most_chars)
{
  guint n_scored = pp_battle_show_count_scored (show);

  if (show->step >= PP_BATTLE_CROWN)
    return describe_result (battle, most_chars);
  if (show->slot > 0 && show->slot == battle->n_slots - 1)
    return g_strdup (_ ("Best cards last…"));

  return n_scored > 0 ? describe_lead (battle, n_scored, most_chars) : g_strdup (_ ("Pack Battle"));
}

/* The stage shows who gets what, so this needs no names. */
static char *
describe_prize (const PpBattle *battle)
{
  g_autofree char *coins = NULL;
  g_autofree char *prize = NULL;
  int n_coins = 0;
  int n_pearls = 0;

  for (guint i = 0; i < battle->n_sides; i++)
    {
      n_coins += battle->sides[i].prize;
      n_pearls += pp_battle_side_count_pearls (&battle->sides[i]);
    }

  if (n_coins == 0 && n_pearls == 0)
    return g_strdup (_ ("No prize, but your cards are yours to keep"));

  coins = pp_text_coins (n_coins);
  /* Translators: %s is such as "50 coins". */
  prize = n_coins > 0 ? pp_sentence_new (_ ("Prize: %s"), coins) : g_strdup (_ ("No prize"));

  return g_strjoin (" · ", prize, n_pearls > 0 ? _ ("Duplicates pay pearls") : NULL, NULL);
}

static void
append_pay (GString *report, const char *name, const char *pay)
{
  /* Translators: a player's name, then such as "50 coins" or "15 pearls". */
  g_autofree char *sentence = pp_sentence_new (_ ("%s gets %s."), name, pay);

  g_string_append_printf (report, "%s\n", sentence);
}

char *
pp_battle_dup_pay (const PpBattle *battle)
{
  GString *report = g_string_new (NULL);

  for (guint i = 0; i < battle->n_sides; i++)
    {
      const PpBattleSide *side = &battle->sides[i];
      g_autofree char *coins = pp_text_coins (side->prize);
      g_autofree char *pearls = pp_text_pearls (pp_battle_side_count_pearls (side));

      if (side->prize > 0)
        append_pay (report, side->name, coins);
      if (pp_battle_side_count_pearls (side) > 0)
        append_pay (report, side->name, pearls);
    }

  return g_string_free_and_steal (report);
}

static char *
describe_tie_break (const PpBattle *battle)
{
  PpTieBreak why = battle->tie_break;
  g_autofree char *name = dup_shortened (why.card->name, LONGEST_CARD_NAME);
  g_autofree char *value = NULL;

  if (why.rule == PP_TIE_BY_RARITY)
    /* Translators: %s is the name of a card. */
    return pp_sentence_new (_ ("Tie-break +1: %s is rarer"), name);
  if (why.rule == PP_TIE_BY_ORDER)
    /* Translators: %s is the name of a card. */
    return pp_sentence_new (_ ("Tie-break +1: %s comes earlier in the set"), name);

  value = pp_card_dup_value (why.card, why.field);

  /* Translators: a card, a stat and its value, such as "Newt", "Speed" and "12". */
  return g_strdup_printf (_ ("Tie-break +1: %s, with %s %s"), name,
                          pp_card_set_get_design (battle->set)->fields[why.field].name, value);
}

char *
pp_battle_dup_detail (const PpBattle *battle, const PpBattleShow *show)
{
  if (show->step >= PP_BATTLE_CROWN)
    return battle->tie_break.rule != PP_TIE_UNBROKEN ? describe_tie_break (battle)
                                                     : describe_prize (battle);
  if (show->step <= PP_BATTLE_DEAL || battle->n_slots == 1)
    return g_strdup (pp_card_set_get_name (battle->set));

  /* Translators: the card being turned, then how many there are. */
  return g_strdup_printf (_ ("Card %u of %u"), show->slot + 1, battle->n_slots);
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

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-built-in-sets.h"

#include "core/cards/pp-neta.h"

static const PpRarity rarities[] = {
  PP_RARITY_COMMON, PP_RARITY_COMMON, PP_RARITY_COMMON, PP_RARITY_RARE,      PP_RARITY_RARE,
  PP_RARITY_RARE,   PP_RARITY_EPIC,   PP_RARITY_EPIC,   PP_RARITY_LEGENDARY, PP_RARITY_MYTHIC,
};

/* Saves know these by ids made from the names, so a name here must never change. */
static const struct
{
  const char *name;
  const char *cards[G_N_ELEMENTS (rarities)];
} portrait_sets[] = {
  { "Crypto Creatures",
    { "Byte Bunny", "Cookie Coder", "Pixel Pigeon", "Cache Cat", "Hash Hound", "Cipher Chameleon",
      "Glitch Gecko", "Protocol Panther", "Quantum Quokka", "Mythic Mainframe" } },
  { "Deep Sea Duel",
    { "Pebble Puffer", "Coral Clown", "Bubble Basslet", "Anchor Angler", "Pearl Pike",
      "Storm Snapper", "Tidal Tigerfish", "Abyss Archer", "Leviathan Lamprey",
      "Moon Jelly Monarch" } },
  { "Space Safari",
    { "Astro Ant", "Comet Camel", "Nova Newt", "Orbit Otter", "Meteor Moose", "Plasma Parrot",
      "Solar Stag", "Cosmic Cobra", "Galaxy Gorilla", "Void Phoenix" } },
};

static char *
id_from_name (const char *name)
{
  return g_strdelimit (g_ascii_strdown (name, -1), " ", '-');
}

static PpCardSet *
create_portrait_set (const char *name, const char *const *cards)
{
  g_autofree char *id = id_from_name (name);
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (id, name);

  draft->kind = PP_SET_BUILT_IN;
  draft->rules = &pp_creature_rules;
  for (guint i = 0; i < G_N_ELEMENTS (rarities); i++)
    pp_set_draft_add (draft, NULL, cards[i], rarities[i])->id = id_from_name (cards[i]);

  return pp_card_set_new (draft);
}

GPtrArray *
pp_built_in_sets (void)
{
  static GPtrArray *sets;

  if (g_once_init_enter_pointer (&sets))
    {
      GPtrArray *made = g_ptr_array_new ();

      for (guint i = 0; i < G_N_ELEMENTS (portrait_sets); i++)
        g_ptr_array_add (made, create_portrait_set (portrait_sets[i].name, portrait_sets[i].cards));

      g_ptr_array_add (made, pp_neta_get_set ());

      g_once_init_leave_pointer (&sets, made);
    }

  return sets;
}

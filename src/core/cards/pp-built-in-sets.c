/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-built-in-sets.h"

#include <glib/gi18n.h>

#include "core/cards/pp-neta.h"

static const PpRarity rarities[] = {
  PP_RARITY_COMMON, PP_RARITY_COMMON, PP_RARITY_COMMON, PP_RARITY_RARE,      PP_RARITY_RARE,
  PP_RARITY_RARE,   PP_RARITY_EPIC,   PP_RARITY_EPIC,   PP_RARITY_LEGENDARY, PP_RARITY_MYTHIC,
};

typedef struct
{
  const char *name;
  const char *line;
} Creature;

/* Saves know these by ids made from the names, so a name here must never change. */
static const struct
{
  const char *name;
  Creature cards[G_N_ELEMENTS (rarities)];
} portrait_sets[] = {
  { "Crypto Creatures",
    {
        { "Byte Bunny", N_ ("Multiplies by two. Always by two.") },
        { "Cookie Coder", N_ ("Accepts all cookies. Leaves only crumbs.") },
        { "Pixel Pigeon", N_ ("Delivers your message, one dot at a time.") },
        { "Cache Cat", N_ ("Remembers everything, until you need it.") },
        { "Hash Hound", N_ ("Buries a bone. Nobody can dig it back up.") },
        { "Cipher Chameleon", N_ ("Hides in plain text.") },
        { "Glitch Gecko", N_ ("Not a bug. Eats them, though.") },
        { "Protocol Panther", N_ ("Insists on a handshake before pouncing.") },
        { "Quantum Quokka", N_ ("Smiling and not smiling, until you look.") },
        { "Mythic Mainframe", N_ ("Has never been turned off and on again.") },
    } },
  { "Deep Sea Duel",
    {
        { "Pebble Puffer", N_ ("Small, round and very easily offended.") },
        { "Coral Clown", N_ ("Keeps friends close and anemones closer.") },
        { "Bubble Basslet", N_ ("Every idea goes straight to the top.") },
        { "Anchor Angler", N_ ("Leaves the light on for dinner guests.") },
        { "Pearl Pike", N_ ("All teeth, and every one of them pearly.") },
        { "Storm Snapper", N_ ("The forecast is snappy, with a chance of bites.") },
        { "Tidal Tigerfish", N_ ("Changes its stripes twice a day.") },
        { "Abyss Archer", N_ ("Every shot is a shot in the dark.") },
        { "Leviathan Lamprey", N_ ("Gets very attached to passing ships.") },
        { "Moon Jelly Monarch", N_ ("No heart, no brain, and a long, calm reign.") },
    } },
  { "Space Safari",
    {
        { "Astro Ant", N_ ("Six small steps for an ant.") },
        { "Comet Camel", N_ ("Stops for a drink every 76 years.") },
        { "Nova Newt", N_ ("Blew up once. It grew back.") },
        { "Orbit Otter", N_ ("Holds hands with moons, so as not to drift.") },
        { "Meteor Moose", N_ ("Always makes an impact.") },
        { "Plasma Parrot", N_ ("Repeats whatever the stars said last.") },
        { "Solar Stag", N_ ("Rises early. Expects everyone else to.") },
        { "Cosmic Cobra", N_ ("Listens to the hiss left by the Big Bang.") },
        { "Galaxy Gorilla", N_ ("Swings from one spiral arm to the next.") },
        { "Void Phoenix", N_ ("Came from nothing. Visits often.") },
    } },
};

static char *
id_from_name (const char *name)
{
  return g_strdelimit (g_ascii_strdown (name, -1), " ", '-');
}

static PpCardSet *
create_portrait_set (const char *name, const Creature *cards)
{
  g_autofree char *id = id_from_name (name);
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (id, name);

  draft->kind = PP_SET_BUILT_IN;
  draft->rules = &pp_creature_rules;
  for (guint i = 0; i < G_N_ELEMENTS (rarities); i++)
    {
      PpCardRow *row = pp_set_draft_add (draft, NULL, cards[i].name, rarities[i]);

      row->id = id_from_name (cards[i].name);
      row->text = g_strdup (_ (cards[i].line));
    }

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

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-built-in-sets.h"

#include <glib/gi18n.h>

#include "core/cards/pp-neta.h"

#define N_STATS 3

static const PpRarity rarities[] = {
  PP_RARITY_COMMON, PP_RARITY_COMMON, PP_RARITY_COMMON, PP_RARITY_RARE,      PP_RARITY_RARE,
  PP_RARITY_RARE,   PP_RARITY_EPIC,   PP_RARITY_EPIC,   PP_RARITY_LEGENDARY, PP_RARITY_MYTHIC,
};

typedef struct
{
  const char *name;
  const char *line;
  guint stats[N_STATS]; /* rarer cards have more in all, but each has one that beats most cards */
} Creature;

/* Saves know these by ids made from the names, so a name here must never change. */
static const struct
{
  const char *name;
  const char *stats[N_STATS];
  Creature cards[G_N_ELEMENTS (rarities)];
} portrait_sets[] = {
  { "Crypto Creatures",
    { NC_ ("stat", "Speed"), NC_ ("stat", "Memory"), NC_ ("stat", "Stealth") },
    {
        { "Byte Bunny", N_ ("Multiplies by two. Always by two."), { 78, 22, 35 } },
        { "Cookie Coder", N_ ("Accepts all cookies. Leaves only crumbs."), { 24, 74, 33 } },
        { "Pixel Pigeon", N_ ("Delivers your message, one dot at a time."), { 38, 20, 76 } },
        { "Cache Cat", N_ ("Remembers everything, until you need it."), { 36, 85, 48 } },
        { "Hash Hound", N_ ("Buries a bone. Nobody can dig it back up."), { 83, 50, 34 } },
        { "Cipher Chameleon", N_ ("Hides in plain text."), { 44, 37, 91 } },
        { "Glitch Gecko", N_ ("Not a bug. Eats them, though."), { 88, 42, 66 } },
        { "Protocol Panther", N_ ("Insists on a handshake before pouncing."), { 62, 55, 87 } },
        { "Quantum Quokka", N_ ("Smiling and not smiling, until you look."), { 70, 93, 64 } },
        { "Mythic Mainframe", N_ ("Has never been turned off and on again."), { 96, 98, 41 } },
    } },
  { "Deep Sea Duel",
    { NC_ ("stat", "Bite"), NC_ ("stat", "Depth"), NC_ ("stat", "Charm") },
    {
        { "Pebble Puffer", N_ ("Small, round and very easily offended."), { 27, 30, 79 } },
        { "Coral Clown", N_ ("Keeps friends close and anemones closer."), { 21, 34, 82 } },
        { "Bubble Basslet", N_ ("Every idea goes straight to the top."), { 25, 77, 31 } },
        { "Anchor Angler", N_ ("Leaves the light on for dinner guests."), { 58, 86, 22 } },
        { "Pearl Pike", N_ ("All teeth, and every one of them pearly."), { 81, 33, 56 } },
        { "Storm Snapper", N_ ("The forecast is snappy, with a chance of bites."), { 85, 46, 38 } },
        { "Tidal Tigerfish", N_ ("Changes its stripes twice a day."), { 91, 44, 60 } },
        { "Abyss Archer", N_ ("Every shot is a shot in the dark."), { 64, 92, 41 } },
        { "Leviathan Lamprey", N_ ("Gets very attached to passing ships."), { 97, 88, 40 } },
        { "Moon Jelly Monarch",
          N_ ("No heart, no brain, and a long, calm reign."),
          { 54, 90, 99 } },
    } },
  { "Space Safari",
    { NC_ ("stat", "Strength"), NC_ ("stat", "Speed"), NC_ ("stat", "Glow") },
    {
        { "Astro Ant", N_ ("Six small steps for an ant."), { 80, 31, 21 } },
        { "Comet Camel", N_ ("Stops for a drink every 76 years."), { 36, 77, 24 } },
        { "Nova Newt", N_ ("Blew up once. It grew back."), { 22, 33, 78 } },
        { "Orbit Otter", N_ ("Holds hands with moons, so as not to drift."), { 35, 82, 53 } },
        { "Meteor Moose", N_ ("Always makes an impact."), { 85, 57, 28 } },
        { "Plasma Parrot", N_ ("Repeats whatever the stars said last."), { 30, 54, 84 } },
        { "Solar Stag", N_ ("Rises early. Expects everyone else to."), { 66, 42, 90 } },
        { "Cosmic Cobra", N_ ("Listens to the hiss left by the Big Bang."), { 61, 88, 49 } },
        { "Galaxy Gorilla", N_ ("Swings from one spiral arm to the next."), { 97, 60, 68 } },
        { "Void Phoenix", N_ ("Came from nothing. Visits often."), { 55, 95, 99 } },
    } },
};

static char *
id_from_name (const char *name)
{
  return g_strdelimit (g_ascii_strdown (name, -1), " ", '-');
}

static PpCardSet *
create_portrait_set (const char *name, const char *const *stats, const Creature *cards)
{
  g_autofree char *id = id_from_name (name);
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (id, name);

  draft->kind = PP_SET_BUILT_IN;
  draft->rules = &pp_creature_rules;
  for (guint i = 0; i < N_STATS; i++)
    draft->design.fields[draft->design.n_fields++] =
        (PpCardField){ g_strdup (g_dpgettext2 (NULL, "stat", stats[i])), NULL, PP_FIELD_HIGH_BEST };

  for (guint i = 0; i < G_N_ELEMENTS (rarities); i++)
    {
      PpCardRow *row = pp_set_draft_add (draft, NULL, cards[i].name, rarities[i]);

      row->id = id_from_name (cards[i].name);
      row->text = g_strdup (_ (cards[i].line));
      for (guint stat = 0; stat < N_STATS; stat++)
        row->fields[stat] = g_strdup_printf ("%u", cards[i].stats[stat]);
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
        g_ptr_array_add (made, create_portrait_set (portrait_sets[i].name, portrait_sets[i].stats,
                                                    portrait_sets[i].cards));

      g_ptr_array_add (made, pp_neta_get_set ());

      g_once_init_leave_pointer (&sets, made);
    }

  return sets;
}

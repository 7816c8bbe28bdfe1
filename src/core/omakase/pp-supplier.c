/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/omakase/pp-supplier.h"

#include <glib/gi18n.h>

#define FROM(resource) (1 << PP_RESOURCE_##resource)

static const struct
{
  guint resources;
  int usual; /* points of those on a pulled island, and how far they commonly stray */
  int spread;
  int per_grade; /* what each grade above the first adds to the perk */
  PpBonus perk;
} kinds[PP_N_SUPPLY_KINDS] = {
  [PP_SUPPLY_FISHING] = { FROM (FISH) | FROM (WATER),
                          40,
                          15,
                          5,
                          { "fishing", N_ ("Fishing island"), N_ ("Each fish"), PP_GAIN_FLAVOUR, 15,
                            PP_IS_FISH, .emoji = "🎣" } },
  [PP_SUPPLY_FARMING] = { FROM (WHEAT) | FROM (CORN) | FROM (CARROT) | FROM (PUMPKIN) |
                              FROM (SUNFLOWER),
                          19,
                          22,
                          1,
                          { "farming", N_ ("Farming island"), N_ ("Each garden dish"),
                            PP_GAIN_HARMONY, 2, PP_IS_GARDEN, .emoji = "🌾" } },
  [PP_SUPPLY_HERDING] = { FROM (SHEEP) | FROM (COW),
                          24,
                          26,
                          5,
                          { "herding", N_ ("Herding island"), N_ ("Each rich dish, of 4 or 5"),
                            PP_GAIN_FLAVOUR, 15, PP_IS_RICH, .emoji = "🐄" } },
  [PP_SUPPLY_FORESTRY] = { FROM (WOOD) | FROM (BERRIES),
                           26,
                           18,
                           5,
                           { "forestry", N_ ("Charcoal island"), N_ ("Each prepared dish"),
                             PP_GAIN_FLAVOUR, 15, PP_IS_PREPARED, .emoji = "🌲" } },
  [PP_SUPPLY_MINING] = { FROM (STONE) | FROM (COPPER) | FROM (IRON) | FROM (SILVER) | FROM (GOLD),
                         52,
                         41,
                         1,
                         { "mining", N_ ("Knife-making island"), N_ ("For each guest"),
                           PP_GAIN_SWAPS, 2, .emoji = "⛏️" } },
};

static double
measure (const PpYield *yield, PpSupplyKind kind)
{
  int points = 0;

  for (PpResource resource = 0; resource < PP_N_RESOURCES; resource++)
    if (kinds[kind].resources & 1U << resource)
      points += (int) yield->rows[resource].points;

  return (double) (points - kinds[kind].usual) / kinds[kind].spread;
}

PpSupply
pp_supply_of (const PpYield *yield)
{
  PpSupply self = { 0,
                    1 + (yield->rarity >= PP_RARITY_UNCOMMON) + (yield->rarity >= PP_RARITY_EPIC) };

  for (PpSupplyKind kind = 1; kind < PP_N_SUPPLY_KINDS; kind++)
    if (measure (yield, kind) > measure (yield, self.kind))
      self.kind = kind;

  return self;
}

PpBonus
pp_supply_get_perk (PpSupply self)
{
  PpBonus perk = kinds[self.kind].perk;

  perk.amount += kinds[self.kind].per_grade * ((int) self.grade - 1);

  return perk;
}

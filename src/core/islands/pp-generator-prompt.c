/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/islands/pp-generator-private.h"

#define PLENTY 150 /* a weight that outdoes all of a climate's together */

/* What is left at 0 changes nothing. */
typedef struct
{
  const char *words;
  PpFeature features;
  PpClimateId climate;
  PpRelief relief;
  PpRarity grandeur;
  PpBuilding house;
  guint houses;
  guint fields;
  guint pens;
  PpKind plenty;
} Theme;

/* They add up, and of two climates or reliefs the later row's wins. */
static const Theme themes[] = {
  /* Translators: this and the like lists are words that steer a generated island. Give any number,
     with spaces between. The first is shown on a button. The English ones always work too. */
  { N_ ("harbour harbours harbor harbors port dock docks pier bay pirate pirates boat boats ship "
        "ships sea"),
    PP_FEATURE_BAY, .houses = 4 },
  { N_ ("lighthouse lighthouses beacon"), PP_FEATURE_BAY | PP_FEATURE_LIGHTHOUSE },
  { N_ ("lake lakes pond ponds lagoon oasis"), PP_FEATURE_LAKE },
  { N_ ("river rivers riverside stream streams water delta fishing"), PP_FEATURE_RIVER,
    .relief = PP_RELIEF_SLOPE },
  { N_ ("mountain mountains peak peaks hill hills alpine cliff cliffs rocky"), PP_FEATURE_MOUNTAIN,
    .relief = PP_RELIEF_SLOPE },
  { N_ ("forest forests wood woods woodland jungle tree trees"), .climate = PP_CLIMATE_FOREST,
    .plenty = PP_KIND_TREE },
  { N_ ("autumn fall autumnal maple maples"), .climate = PP_CLIMATE_AUTUMN },
  { N_ ("blossom blossoms spring cherry sakura"), .climate = PP_CLIMATE_BLOSSOM },
  { N_ ("beach beaches coast coastal seaside tropical"), PP_FEATURE_REEF, PP_CLIMATE_TROPICS },
  { N_ ("volcano volcanoes volcanic lava magma fire"), PP_FEATURE_VOLCANO | PP_FEATURE_RIVER,
    PP_CLIMATE_VOLCANIC },
  { N_ ("desert deserts dune dunes sand sandy arid oasis"), .climate = PP_CLIMATE_DESERT },
  { N_ ("snow snowy winter wintry ice icy frozen frost arctic"), .climate = PP_CLIMATE_SNOW },
  { N_ ("farm farms farming farmland field fields harvest crops wheat"), .fields = 4, .pens = 1 },
  { N_ ("pasture ranch animals sheep cow cows pig pigs"), .pens = 2, .plenty = PP_KIND_SHEEP },
  { N_ ("garden gardens flower flowers meadow meadows"), .plenty = PP_KIND_FLOWER },
  { N_ ("village villages town towns hamlet houses"), .grandeur = PP_RARITY_UNCOMMON, .houses = 9 },
  { N_ ("city cities skyscraper skyscrapers metropolis urban"), .house = PP_BUILDING_SKYSCRAPER,
    .houses = 8 },
  { N_ ("manor mansion palace estate"), .grandeur = PP_RARITY_RARE },
  { N_ ("castle castles fort fortress citadel kingdom towers"), .grandeur = PP_RARITY_LEGENDARY },
};

/* Scripts with wide letters put no spaces between words, so theirs count anywhere in a phrase. */
static gboolean
holds_word (const char *phrase, const char *word)
{
  if (g_unichar_iswide (g_utf8_get_char (word)))
    return strstr (phrase, word) != NULL;

  return g_str_equal (phrase, word);
}

/* Returns: (transfer full) (nullable): the word of @theme that is in @phrase */
static char *
find_word (const Theme *theme, const char *phrase)
{
  g_autofree char *list = g_strconcat (theme->words, " ", _ (theme->words), NULL);
  g_auto (GStrv) words = g_str_tokenize_and_fold (list, NULL, NULL);

  for (guint i = 0; words[i] != NULL; i++)
    if (holds_word (phrase, words[i]))
      return g_strdup (words[i]);

  return NULL;
}

/* Adds the words that it knows to @known. Returns: a bit for each of their themes */
static guint
read_prompt (const char *prompt, GPtrArray *known)
{
  g_auto (GStrv) phrases = g_str_tokenize_and_fold (prompt, NULL, NULL);
  guint found = 0;

  for (guint i = 0; phrases[i] != NULL; i++)
    for (guint theme = 0; theme < G_N_ELEMENTS (themes); theme++)
      {
        g_autofree char *word = find_word (&themes[theme], phrases[i]);

        found |= (guint) (word != NULL) << theme;
        if (word != NULL && !g_ptr_array_find_with_equal_func (known, word, g_str_equal, NULL))
          g_ptr_array_add (known, g_steal_pointer (&word));
      }

  return found;
}

GStrv
pp_generator_understand (const char *text)
{
  g_autofree char *prompt = g_utf8_make_valid (text, -1);
  GPtrArray *known = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  read_prompt (prompt, known);

  return (GStrv) g_ptr_array_free (known, FALSE);
}

GStrv
pp_generator_list_prompt_words (void)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    {
      const char *words = _ (themes[i].words);

      g_strv_builder_take (builder, g_strndup (words, strcspn (words, " ")));
    }

  return g_strv_builder_end (builder);
}

static void
add_theme (PpIslandPlan *self, const Theme *theme)
{
  self->features |= theme->features;
  self->climate = theme->climate != 0 ? theme->climate : self->climate;
  self->relief = theme->relief != 0 ? theme->relief : self->relief;
  self->house = MAX (self->house, theme->house);
  self->grandeur = MAX (self->grandeur, theme->grandeur);
  self->houses = MAX (self->houses, theme->houses);
  self->fields = MAX (self->fields, theme->fields);
  self->pens = MAX (self->pens, theme->pens);
}

/* It starts from a bare meadow, since chance scenery would be at odds with what was asked for. */
gboolean
pp_island_plan_steer (PpIslandPlan *self, const char *prompt)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new_with_free_func (g_free);
  guint found = read_prompt (prompt, known);

  if (found == 0)
    return FALSE;

  *self = (PpIslandPlan){ .houses = 1 };
  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    if (found & 1U << i)
      add_theme (self, &themes[i]);

  pp_island_plan_set_climate (self, self->climate);
  self->wild[PP_KIND_SHEEP] = 0;
  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    if (found & 1U << i && themes[i].plenty != PP_KIND_NONE)
      {
        self->wild[themes[i].plenty] += PLENTY;
        self->wild_percent = 85;
      }

  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/islands/pp-generator-private.h"

#define PLENTY 300 /* a weight that outdoes all the usual ones together */

static void
keep_hardy (PpIslandPlan *plan, guint trees, guint bushes, guint rocks)
{
  memset (plan->wild, 0, sizeof plan->wild);
  plan->wild[PP_KIND_TREE] = trees;
  plan->wild[PP_KIND_BUSH] = bushes;
  plan->wild[PP_KIND_ROCK] = rocks;
  plan->wild_percent = 40;
}

static void
steer_desert (PpIslandPlan *plan)
{
  plan->ground = PP_TERRAIN_SAND;
  plan->more_rivers = 0;
  plan->more_fields = 0;
  keep_hardy (plan, 20, 8, 24);
}

static void
steer_snow (PpIslandPlan *plan)
{
  plan->ground = PP_TERRAIN_SNOW;
  keep_hardy (plan, 40, 0, 12);
}

static void
steer_volcano (PpIslandPlan *plan)
{
  plan->ground = PP_TERRAIN_STONE;
  plan->river = PP_TERRAIN_LAVA;
  plan->landmark = PP_LANDMARK_VOLCANO;
  keep_hardy (plan, 0, 6, 40);
}

static void
steer_mountain (PpIslandPlan *plan)
{
  plan->landmark = PP_LANDMARK_MOUNTAIN;
  plan->wild[PP_KIND_ROCK] += 30;
}

static void
steer_lake (PpIslandPlan *plan)
{
  plan->landmark = PP_LANDMARK_LAKE;
}

static void
steer_beach (PpIslandPlan *plan)
{
  plan->beach = TRUE;
}

static void
steer_river (PpIslandPlan *plan)
{
  plan->towers = 1;
  plan->more_rivers = 3;
}

static void
steer_farm (PpIslandPlan *plan)
{
  plan->towers = 1;
  plan->more_fields = 3;
  plan->animals = 4;
  plan->wild[PP_KIND_WHEAT] += 40;
  plan->wild[PP_KIND_COW] += 15;
}

static void
steer_pasture (PpIslandPlan *plan)
{
  plan->animals = 4;
  plan->wild[PP_KIND_SHEEP] += PLENTY;
  plan->wild[PP_KIND_COW] += PLENTY / 2;
  plan->wild[PP_KIND_PIG] += PLENTY / 2;
  plan->wild_percent = 60;
}

static void
steer_forest (PpIslandPlan *plan)
{
  plan->towers = 1;
  plan->houses = 0;
  plan->wild[PP_KIND_TREE] += PLENTY;
  plan->wild_percent = 95;
}

static void
steer_garden (PpIslandPlan *plan)
{
  plan->wild[PP_KIND_FLOWER] += PLENTY;
  plan->wild[PP_KIND_SUNFLOWER] += PLENTY / 4;
  plan->wild_percent = 95;
}

static void
steer_village (PpIslandPlan *plan)
{
  plan->towers = 2;
  plan->houses = 5;
  plan->lamps = 4;
}

static void
steer_city (PpIslandPlan *plan)
{
  steer_village (plan);
  plan->home = plan->house = PP_BUILDING_SKYSCRAPER;
  plan->houses = 6;
}

static void
steer_manor (PpIslandPlan *plan)
{
  plan->home = PP_BUILDING_MANOR;
}

static void
steer_castle (PpIslandPlan *plan)
{
  plan->home = PP_BUILDING_MANOR;
  plan->house = PP_BUILDING_TURRET;
  plan->towers = 4;
  plan->houses = 1;
  plan->tower_floors = 3;
  plan->walled = TRUE;
}

/* Where two disagree, the later row wins. */
static const struct
{
  const char *words;
  void (*steer) (PpIslandPlan *plan);
} themes[] = {
  /* Translators: this and the like lists are words that steer a generated island. Give any number,
     with spaces between. The first is shown on a button. The English ones always work too. */
  { N_ ("mountain mountains peak peaks hill hills alpine cliff cliffs rocky"), steer_mountain },
  { N_ ("lake lakes pond ponds lagoon oasis"), steer_lake },
  { N_ ("volcano volcanoes volcanic lava magma fire"), steer_volcano },
  { N_ ("desert deserts dune dunes sand sandy arid oasis"), steer_desert },
  { N_ ("snow snowy winter wintry ice icy frozen frost arctic"), steer_snow },
  { N_ ("beach beaches coast coastal seaside tropical"), steer_beach },
  { N_ ("river rivers riverside stream streams water delta fishing"), steer_river },
  { N_ ("farm farms farming farmland field fields harvest crops wheat"), steer_farm },
  { N_ ("pasture ranch animals sheep cow cows pig pigs"), steer_pasture },
  { N_ ("forest forests wood woods woodland jungle tree trees"), steer_forest },
  { N_ ("garden gardens flower flowers meadow meadows"), steer_garden },
  { N_ ("village villages town towns hamlet houses"), steer_village },
  { N_ ("city cities skyscraper skyscrapers metropolis urban"), steer_city },
  { N_ ("manor mansion palace estate"), steer_manor },
  { N_ ("castle castles fort fortress citadel kingdom towers"), steer_castle },
};

/* Scripts with wide letters put no spaces between words, so theirs count anywhere in a phrase. */
static gboolean
holds_word (const char *phrase, const char *word)
{
  if (g_unichar_iswide (g_utf8_get_char (word)))
    return strstr (phrase, word) != NULL;

  return g_str_equal (phrase, word);
}

static gboolean
mentions (GStrv prompt, const char *list)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (list, NULL, NULL);

  for (guint i = 0; words[i] != NULL; i++)
    for (guint j = 0; prompt[j] != NULL; j++)
      if (holds_word (prompt[j], words[i]))
        return TRUE;

  return FALSE;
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

/* Chance scenery would be at odds with what was asked for. */
static void
clear_scenery (PpIslandPlan *plan)
{
  plan->ground = PP_TERRAIN_GRASS;
  plan->landmark = PP_LANDMARK_NONE;
  plan->beach = FALSE;
}

void
pp_island_plan_steer (PpIslandPlan *self, const char *prompt)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (prompt, NULL, NULL);
  guint n_steered = 0;

  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    if (mentions (words, themes[i].words) || mentions (words, _ (themes[i].words)))
      {
        if (n_steered++ == 0)
          clear_scenery (self);
        themes[i].steer (self);
      }
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-island.h"

#include <glib/gi18n.h>

#include "core/islands/pp-island-name.h"

G_DEFINE_FINAL_TYPE (PpIsland, pp_island, G_TYPE_OBJECT)

static void
pp_island_finalize (GObject *object)
{
  g_free (PP_ISLAND (object)->name);
  pp_world_free (PP_ISLAND (object)->world);

  G_OBJECT_CLASS (pp_island_parent_class)->finalize (object);
}

static void
pp_island_class_init (PpIslandClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_island_finalize;
}

static void
pp_island_init (PpIsland *self)
{
}

PpIsland *
pp_island_new (PpWorld *world, gint64 opened_at)
{
  PpIsland *self = g_object_new (PP_TYPE_ISLAND, NULL);

  self->name = world->name != NULL ? g_strdup (world->name)
                                   : pp_island_name (world->seed != NULL ? world->seed : "");
  self->world = world;
  self->yield = pp_yield_of (world);
  self->opened_at = opened_at;
  self->card = (PpCard){ pp_island_get_set (), .id = "island", .name = self->name,
                         .rarity = self->yield.rarity, .island = self };

  return self;
}

PpCardSet *
pp_island_get_set (void)
{
  static PpCardSet *set;

  if (g_once_init_enter_pointer (&set))
    {
      g_autoptr (PpSetDraft) draft = pp_set_draft_new ("tinyverse", _ ("Tinyverse"));

      draft->kind = PP_SET_BUILT_IN;
      draft->rules = &pp_island_rules;
      g_once_init_leave_pointer (&set, pp_card_set_new (draft));
    }

  return set;
}

char *
pp_island_dup_resources (const PpIsland *island)
{
  GString *text = g_string_new (NULL);

  for (PpResource resource = 0; resource < PP_N_RESOURCES; resource++)
    if (island->yield.rows[resource].count > 0)
      g_string_append_printf (text, "%s%s ×%u", text->len > 0 ? C_ ("list", ", ") : "",
                              pp_resource_get_label (resource), island->yield.rows[resource].count);

  return g_string_free_and_steal (text);
}

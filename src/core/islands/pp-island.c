/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-island.h"

#include <glib/gi18n.h>

#include "core/islands/pp-island-name.h"

G_DEFINE_FINAL_TYPE (PpIsland, pp_island, G_TYPE_OBJECT)

static void
pp_island_finalize (GObject *object)
{
  PpIsland *self = PP_ISLAND (object);

  g_free (self->name);
  g_clear_pointer (&self->file, pp_content_unref);
  g_clear_pointer (&self->world, pp_world_free);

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
pp_island_new_in_file (
    char *name, const PpYield *yield, gint64 opened_at, PpContent *file, PpWorldParser parse)
{
  PpIsland *self = g_object_new (PP_TYPE_ISLAND, NULL);

  self->name = name;
  self->yield = *yield;
  self->opened_at = opened_at;
  self->card = (PpCard){ pp_island_get_set (), .id = "island", .name = self->name,
                         .rarity = self->yield.rarity, .island = self };
  self->file = file;
  self->parse = parse;

  return self;
}

char *
pp_island_name_world (const PpWorld *world)
{
  return world->name != NULL ? g_strdup (world->name)
                             : pp_island_name (world->seed != NULL ? world->seed : "");
}

PpIsland *
pp_island_new (PpWorld *world, gint64 opened_at)
{
  PpYield yield = pp_yield_of (world);
  PpIsland *self =
      pp_island_new_in_file (pp_island_name_world (world), &yield, opened_at, NULL, NULL);

  self->world = world;

  return self;
}

PpWorld *
pp_island_load_world (const PpIsland *self, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (self->world != NULL)
    return pp_world_copy (self->world);

  bytes = pp_content_load (self->file, error);

  return bytes != NULL ? self->parse (bytes, error) : NULL;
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

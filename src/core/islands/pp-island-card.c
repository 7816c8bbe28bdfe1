/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-island-card.h"

#include <glib/gi18n.h>

#define ISLAND_KEY "pp-island"

static PpSetDraft *
create_draft (void)
{
  PpSetDraft *draft = pp_set_draft_new ("tinyverse", _ ("Tinyverse"));

  draft->kind = PP_SET_ISLAND;

  return draft;
}

const PpCard *
pp_island_card_new (PpIsland *island)
{
  g_autoptr (PpSetDraft) draft = create_draft ();
  PpCardSet *set;

  pp_set_draft_add (draft, "island", island->name, island->yield.rarity);
  set = pp_card_set_new (draft);
  g_object_set_data_full (G_OBJECT (set), ISLAND_KEY, pp_island_ref (island),
                          (GDestroyNotify) pp_island_unref);

  return pp_card_set_get_card (set, 0);
}

PpIsland *
pp_island_of_card (const PpCard *card)
{
  return g_object_get_data (G_OBJECT (card->set), ISLAND_KEY);
}

PpCardSet *
pp_island_get_sealed_set (void)
{
  static PpCardSet *set;

  if (g_once_init_enter_pointer (&set))
    {
      g_autoptr (PpSetDraft) draft = create_draft ();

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

PpOpening *
pp_opening_new_island (PpIsland *island)
{
  const PpCard *card = pp_island_card_new (island);
  PpOpening *opening = pp_opening_new (card->set, pp_pack_island (), 1);

  opening->pulls[0] = (PpPull){ .card = card, .is_new = TRUE };
  pp_card_unref (card);

  return opening;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/cards/pp-pockets.h"

static void
empty (gpointer data)
{
  PpPocket *pocket = data;

  g_clear_pointer (&pocket->set_id, g_ref_string_release);
  g_clear_pointer (&pocket->card_id, g_ref_string_release);
  g_clear_pointer (&pocket->island, pp_card_unref);
}

GArray *
pp_pockets_new (void)
{
  GArray *self = g_array_new (FALSE, TRUE, sizeof (PpPocket));

  g_array_set_clear_func (self, empty);

  return self;
}

GArray *
pp_pockets_copy (GArray *self)
{
  GArray *copy = g_array_append_vals (pp_pockets_new (), self->data, self->len);

  for (guint i = 0; i < copy->len; i++)
    {
      const PpPocket *pocket = &g_array_index (copy, PpPocket, i);

      if (pocket->island != NULL)
        pp_card_ref (pocket->island);
      if (pocket->set_id != NULL)
        {
          g_ref_string_acquire (pocket->set_id);
          g_ref_string_acquire (pocket->card_id);
        }
    }

  return copy;
}

static PpPocket *
reach (GArray *self, guint place)
{
  if (place >= self->len)
    g_array_set_size (self, place + 1);

  return &g_array_index (self, PpPocket, place);
}

void
pp_pockets_put (GArray *self, guint place, const PpCard *card)
{
  PpPocket *pocket = reach (self, place);

  empty (pocket);
  if (card != NULL && card->island != NULL)
    pocket->island = pp_card_ref (card);
  else if (card != NULL)
    *pocket = (PpPocket){ g_ref_string_new (pp_card_set_get_id (card->set)),
                          g_ref_string_new (card->id), card->finish };
}

void
pp_pockets_swap (GArray *self, guint place, guint other)
{
  PpPocket last = *reach (self, MAX (place, other));

  *reach (self, MAX (place, other)) = *reach (self, MIN (place, other));
  *reach (self, MIN (place, other)) = last;
}

const PpCard *
pp_pocket_find_in (const PpPocket *pocket, PpCardSet *set)
{
  const PpCard *card = g_strcmp0 (pocket->set_id, pp_card_set_get_id (set)) == 0
                           ? pp_card_set_find (set, pocket->card_id)
                           : NULL;

  return card != NULL ? pp_card_in_finish (card, pocket->finish) : NULL;
}

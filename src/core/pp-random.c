/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/pp-random.h"

PpRandom
pp_random_from_seed (guint64 seed)
{
  return (PpRandom){ seed };
}

PpRandom
pp_random_from_text (const char *text)
{
  /* FNV-1a. GLib's string hash is not promised to stay the same. */
  guint64 hash = 0xcbf29ce484222325U;

  for (const guchar *byte = (const guchar *) text; *byte != '\0'; byte++)
    hash = (hash ^ *byte) * 0x100000001b3U;

  return pp_random_from_seed (hash);
}

guint64
pp_random_next (PpRandom *self)
{
  guint64 bits = self->state += 0x9e3779b97f4a7c15U;

  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;

  return bits ^ (bits >> 31);
}

guint
pp_random_below (PpRandom *self, guint bound)
{
  guint64 product;

  g_return_val_if_fail (bound > 0, 0);

  /* Drawing again on the few values that would favour some results keeps it exactly even. */
  do
    product = (pp_random_next (self) >> 32) * bound;
  while ((guint32) product < bound && (guint32) product < -bound % bound);

  return product >> 32;
}

int
pp_random_between (PpRandom *self, int low, int high)
{
  g_return_val_if_fail (low <= high, low);

  return low + (int) pp_random_below (self, high - low + 1);
}

double
pp_random_unit (PpRandom *self)
{
  return (double) (pp_random_next (self) >> 11) * 0x1p-53;
}

guint
pp_random_weighted (PpRandom *self, const double *weights, guint n_weights)
{
  double total = 0;
  double roll;
  guint chosen = 0;

  for (guint i = 0; i < n_weights; i++)
    total += weights[i];

  roll = pp_random_unit (self) * total;

  /* Rounding can leave a little of the roll over; it goes to the last index that can win. */
  for (guint i = 0; i < n_weights && roll >= 0; i++)
    {
      if (weights[i] > 0)
        chosen = i;
      roll -= weights[i];
    }

  return chosen;
}

void
pp_random_shuffle (PpRandom *self, guint *items, guint n_items)
{
  for (guint left = n_items; left > 1; left--)
    {
      guint picked = pp_random_below (self, left);
      guint item = items[picked];

      items[picked] = items[left - 1];
      items[left - 1] = item;
    }
}

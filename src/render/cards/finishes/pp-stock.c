/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/finishes/pp-stock.h"

#include <string.h>

#define MOST_BYTES (4 << 20)
#define MOST_BYTES_IN_PRINT (32 << 20) /* a layer at 300 dpi is 3 MiB */
#define LEAST_LAYERS 8

G_LOCK_DEFINE_STATIC (stock);
static GHashTable *stock;
static gsize n_bytes;

static GBytes *
look_up (const char *key)
{
  GBytes *pixels;

  G_LOCK (stock);
  pixels = stock != NULL ? g_hash_table_lookup (stock, key) : NULL;
  if (pixels != NULL)
    g_bytes_ref (pixels);
  G_UNLOCK (stock);

  return pixels;
}

/* A full stock is mostly of sizes that are no longer shown, so all of it goes. Needs the lock. */
static void
empty_if_over (gsize limit)
{
  if (n_bytes <= limit)
    return;

  g_hash_table_remove_all (stock);
  n_bytes = 0;
}

static void
keep (const char *key, const guchar *pixels, gsize size, gsize limit)
{
  G_LOCK (stock);
  if (stock == NULL)
    stock = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  empty_if_over (limit - size);
  if (g_hash_table_insert (stock, g_strdup (key), g_bytes_new (pixels, size)))
    n_bytes += size;
  G_UNLOCK (stock);
}

void
pp_stock_trim (void)
{
  G_LOCK (stock);
  empty_if_over (MOST_BYTES);
  G_UNLOCK (stock);
}

void
pp_stock_draw (cairo_t *cr, const PpCardStage *stage, PpCardLayerFunc draw, guint32 variant)
{
  cairo_surface_t *layer = cairo_get_target (cr);
  guchar *pixels = cairo_image_surface_get_data (layer);
  gsize size =
      (gsize) cairo_image_surface_get_stride (layer) * cairo_image_surface_get_height (layer);
  gsize limit = stage->is_printed ? MOST_BYTES_IN_PRINT : MOST_BYTES;
  g_autofree char *key = NULL;
  g_autoptr (GBytes) kept = NULL;
  cairo_matrix_t place;

  if (pixels == NULL || size > limit / LEAST_LAYERS)
    {
      draw (cr, stage);
      return;
    }

  cairo_get_matrix (cr, &place);
  key = g_strdup_printf ("%p %x %d %a %a %a %a %" G_GSIZE_FORMAT, (gpointer) draw, variant,
                         stage->is_pixel_art, stage->height, place.xx, place.x0, place.y0, size);
  kept = look_up (key);
  if (kept == NULL)
    draw (cr, stage);

  cairo_surface_flush (layer);
  if (kept == NULL)
    keep (key, pixels, size, limit);
  else
    memcpy (pixels, g_bytes_get_data (kept, NULL), size);
  cairo_surface_mark_dirty (layer);
}

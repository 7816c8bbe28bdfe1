/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-card-stills.h"

#include "render/pp-paint.h"
#include "ui/common/drawing/pp-photo-request.h"
#include "ui/common/drawing/pp-texture.h"

typedef struct
{
  const PpCard *card;
  PpCardSide side;
  int width;
  cairo_surface_t *photo; /* nullable: until it is drawn */
  PpJob *job;             /* while the link is in ordered, and not yet in by_last_use */
  GdkTexture *texture;
  GList link;
} Still;

static GHashTable *stills;
static GQueue ordered;
static guint leftovers_id;
static GQueue by_last_use;
static gsize n_bytes;

static guint
still_hash (gconstpointer data)
{
  const Still *still = data;

  return g_direct_hash (still->card) + 31 * (guint) still->width + still->side;
}

static gboolean
still_equal (gconstpointer a, gconstpointer b)
{
  const Still *one = a;
  const Still *other = b;

  return one->card == other->card && one->side == other->side && one->width == other->width;
}

static gsize
still_count_bytes (const Still *still)
{
  return sizeof (guint32) * gdk_texture_get_width (still->texture) *
         gdk_texture_get_height (still->texture);
}

static void
drop (GList *link)
{
  g_autofree Still *still = link->data;

  g_queue_unlink (&by_last_use, link);

  n_bytes -= still_count_bytes (still);
  g_hash_table_remove (stills, still);
  g_object_unref (still->texture);
  pp_card_unref (still->card);
}

static Still *
find_still (const PpCard *card, PpCardSide side, int width)
{
  if (stills == NULL)
    stills = g_hash_table_new (still_hash, still_equal);

  return g_hash_table_lookup (stills, &(Still){ .card = card, .side = side, .width = width });
}

static Still *
add_still (const PpCard *card, cairo_surface_t *photo, PpCardSide side, int width)
{
  Still *still = g_new (Still, 1);

  *still = (Still){ pp_card_ref (card), side, width, cairo_surface_reference (photo),
                    .link.data = still };
  g_hash_table_add (stills, still);

  return still;
}

static void
draw (gpointer data)
{
  Still *still = data;
  g_autoptr (PpCardFace) face =
      pp_card_face_new (still->card, still->photo, still->side, still->width);
  g_autoptr (cairo_surface_t) picture = pp_card_face_compose (face, &(PpCardLight){ 0 });

  still->texture = pp_texture_new_for_surface (picture);
  g_clear_pointer (&still->photo, cairo_surface_destroy);
}

static void
keep (Still *still)
{
  n_bytes += still_count_bytes (still);
  while (n_bytes > PP_CARD_STILLS_MAX_BYTES && by_last_use.length > 0)
    drop (by_last_use.tail);

  g_queue_push_head_link (&by_last_use, &still->link);
}

static void
finish (Still *still)
{
  g_clear_pointer (&still->job, pp_job_finish);
  g_queue_unlink (&ordered, &still->link);
  keep (still);
}

static void
finish_orders (void)
{
  while (ordered.length > 0)
    finish (g_queue_peek_head (&ordered));
}

/* Whatever the frame did not get after all must still count toward the limit. */
static void
finish_leftovers (gpointer unused)
{
  leftovers_id = 0;
  finish_orders ();
}

gboolean
pp_card_stills_has (const PpCard *card, PpCardSide side, int width)
{
  return find_still (card, side, width) != NULL;
}

GdkTexture *
pp_card_stills_get (const PpCard *card, cairo_surface_t *photo, PpCardSide side, int width)
{
  Still *still = find_still (card, side, width);

  if (still == NULL)
    {
      still = add_still (card, photo, side, width);
      draw (still);
      keep (still);
    }
  else if (still->job != NULL)
    finish (still);

  g_queue_unlink (&by_last_use, &still->link);
  g_queue_push_head_link (&by_last_use, &still->link);

  return g_object_ref (still->texture);
}

void
pp_card_stills_order (
    const PpCard *card, cairo_surface_t *photo, PpCardSide side, int width, PpJobTurn turn)
{
  Still *still;

  if (find_still (card, side, width) != NULL)
    return;

  still = add_still (card, photo, side, width);
  still->job = pp_job_new (draw, still, turn);
  g_queue_push_tail_link (&ordered, &still->link);
  if (turn == PP_JOB_FOR_THIS_FRAME && leftovers_id == 0)
    leftovers_id = g_idle_add_once (finish_leftovers, NULL);
}

void
pp_card_stills_keep_only (GPtrArray *sets)
{
  pp_photo_requests_forget ();
  finish_orders ();
  for (GList *link = by_last_use.head, *next; link != NULL; link = next)
    {
      const Still *still = link->data;

      next = link->next;
      if (!g_ptr_array_find (sets, still->card->set, NULL))
        drop (link);
    }
}

gsize
pp_card_stills_count_bytes (void)
{
  return n_bytes;
}

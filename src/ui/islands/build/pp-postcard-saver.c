/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-postcard-saver.h"

#include <glib/gi18n.h>

#include "render/islands/pp-postcard.h"
#include "render/pp-paint.h"
#include "ui/common/drawing/pp-job.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/widgets/pp-file-saver.h"

typedef struct
{
  GWeakRef page;
  PpWorld *world;
  PpIslandScene scene;
  char *name;
  PpJob *job;
  GBytes *png;
} Order;

static void
deliver (gpointer data)
{
  g_autofree Order *order = data;
  g_autoptr (GtkWidget) page = g_weak_ref_get (&order->page);
  g_autofree char *file_name = g_strconcat (order->name, ".png", NULL);
  GtkWidget *window = pp_shell_get_window ();

  pp_job_finish (order->job);
  if (page != NULL)
    gtk_widget_action_set_enabled (page, "world.postcard", TRUE);
  /* The page may have been left meanwhile, and the postcard is still wanted. */
  if (window != NULL)
    pp_file_saver_ask (window, _ ("Save Postcard"), file_name, g_bytes_ref (order->png));

  for (guint i = 0; i < order->scene.n_figures; i++)
    cairo_surface_destroy (order->scene.figures[i].head);
  g_weak_ref_clear (&order->page);
  pp_world_free (order->world);
  g_bytes_unref (order->png);
  g_free (order->name);
}

static void
draw (gpointer data)
{
  Order *order = data;
  g_autoptr (cairo_surface_t) card = pp_postcard_draw (order->world, &order->scene, order->name);
  g_autoptr (GdkTexture) texture = pp_texture_new_for_surface (card);

  order->png = gdk_texture_save_to_png_bytes (texture);

  /* While a large island plays on software GL, the main loop may never be idle. */
  g_timeout_add_once (0, deliver, order);
}

void
pp_postcard_save (GtkWidget *page,
                  const PpWorld *world,
                  const PpIslandScene *scene,
                  const char *name)
{
  Order *order = g_new (Order, 1);

  *order = (Order){ .world = pp_world_copy (world), .scene = *scene, .name = g_strdup (name) };
  g_weak_ref_init (&order->page, page);
  for (guint i = 0; i < scene->n_figures; i++)
    cairo_surface_reference (scene->figures[i].head);

  gtk_widget_action_set_enabled (page, "world.postcard", FALSE);
  order->job = pp_job_new (draw, order, PP_JOB_FOR_LATER);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/motion/pp-motion.h"
#include "ui/common/widgets/pp-dissolve.h"

#define SIDE 64
#define RED 0xffff0000
#define BLUE 0xff0000ff

typedef struct
{
  GtkWidget *window;
  PpDissolve *dissolve;
  GtkPicture *picture;
} Fixture;

static void
show_color (Fixture *f, guint32 color)
{
  g_autoptr (GBytes) bytes = g_bytes_new (&color, sizeof color);
  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (1, 1, GDK_MEMORY_DEFAULT, bytes, sizeof color);

  gtk_picture_set_paintable (f->picture, GDK_PAINTABLE (texture));
}

static guint32
get_color (Fixture *f)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  guint32 color;

  GTK_WIDGET_GET_CLASS (f->dissolve)->snapshot (GTK_WIDGET (f->dissolve), snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (f->window)), node,
                                         &GRAPHENE_RECT_INIT (SIDE - 2, SIDE - 2, 1, 1));
  gdk_texture_download (texture, (guchar *) &color, sizeof color);

  return color;
}

static void
set_up (Fixture *f, gconstpointer data)
{
  pp_motion_set_reduced (FALSE);
  f->picture = GTK_PICTURE (gtk_picture_new ());
  f->dissolve = g_object_new (PP_TYPE_DISSOLVE, "child", f->picture, NULL);
  f->window = g_object_new (GTK_TYPE_WINDOW, "child", f->dissolve, "decorated", FALSE,
                            "default-width", SIDE, "default-height", SIDE, NULL);
  show_color (f, RED);
  gtk_window_present (GTK_WINDOW (f->window));
  gtk_test_widget_wait_for_draw (f->window);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gtk_window_destroy (GTK_WINDOW (f->window));
}

static void
test_fades (Fixture *f, gconstpointer data)
{
  guint32 last = RED;

  show_color (f, BLUE);
  pp_dissolve_start (f->dissolve);
  g_assert_cmphex (get_color (f), ==, RED);

  while (last != BLUE)
    {
      guint32 color;

      gtk_test_widget_wait_for_draw (f->window);
      color = get_color (f);
      g_assert_cmphex (color, <=, last);
      last = color;
    }
}

static void
test_restarts (Fixture *f, gconstpointer data)
{
  show_color (f, BLUE);
  pp_dissolve_start (f->dissolve);
  g_assert_cmphex (get_color (f), ==, RED);
  pp_dissolve_start (f->dissolve);
  g_assert_cmphex (get_color (f), ==, RED);
}

static void
test_reduced (Fixture *f, gconstpointer data)
{
  pp_motion_set_reduced (TRUE);
  show_color (f, BLUE);
  pp_dissolve_start (f->dissolve);
  g_assert_cmphex (get_color (f), ==, BLUE);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add ("/dissolve/fades", Fixture, NULL, set_up, test_fades, tear_down);
  g_test_add ("/dissolve/restarts", Fixture, NULL, set_up, test_restarts, tear_down);
  g_test_add ("/dissolve/reduced-motion", Fixture, NULL, set_up, test_reduced, tear_down);

  return g_test_run ();
}

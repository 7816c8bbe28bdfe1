/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pp-paint.h"
#include "ui/common/drawing/pp-job.h"
#include "ui/common/widgets/pp-still.h"

#define SIDE 64
#define RED 0xff0000
#define BLUE 0x0000ff

/* A plain colour that is slow to paint. */
G_DECLARE_FINAL_TYPE (TestSwatch, test_swatch, TEST, SWATCH, PpStill)

struct _TestSwatch
{
  PpStill parent_instance;

  guint32 color;
  guint n_paintings;
  GThread *painter;
};

G_DEFINE_FINAL_TYPE (TestSwatch, test_swatch, PP_TYPE_STILL)

static void
test_swatch_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  TestSwatch *self = TEST_SWATCH (still);

  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  pp_paint_set_color (cr, self->color, 1);
  cairo_paint (cr);
  self->painter = g_thread_self ();
  self->n_paintings++;
}

static void
test_swatch_class_init (TestSwatchClass *klass)
{
  PP_STILL_CLASS (klass)->draw = test_swatch_draw;
  PP_STILL_CLASS (klass)->draws_ahead = TRUE;
}

static void
test_swatch_init (TestSwatch *self)
{
  self->color = RED;
}

typedef struct
{
  GtkWidget *window;
  TestSwatch *swatch;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->swatch = g_object_ref_sink (g_object_new (test_swatch_get_type (), NULL));
  f->window = g_object_new (GTK_TYPE_WINDOW, "child", f->swatch, "decorated", FALSE,
                            "default-width", SIDE, "default-height", SIDE, NULL);
  gtk_window_present (GTK_WINDOW (f->window));
  gtk_test_widget_wait_for_draw (f->window);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gtk_window_destroy (GTK_WINDOW (f->window));
  g_object_unref (f->swatch);
}

static void
assert_shows (Fixture *f, guint32 color, int side)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autofree guint32 *pixels = g_new (guint32, (gsize) side * side);
  GdkTexture *texture;

  GTK_WIDGET_GET_CLASS (f->swatch)->snapshot (GTK_WIDGET (f->swatch), snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_texture_node_get_texture (node);
  g_assert_cmpint (gdk_texture_get_width (texture), ==, side);
  gdk_texture_download (texture, (guchar *) pixels, side * sizeof *pixels);
  g_assert_cmphex (pixels[side * side - 1], ==, 0xff000000 | color);
}

static void
resize (Fixture *f, int side)
{
  gtk_widget_measure (GTK_WIDGET (f->swatch), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_allocate (GTK_WIDGET (f->swatch), side, side, -1, NULL);
}

static void
test_once (Fixture *f, gconstpointer data)
{
  assert_shows (f, RED, SIDE);
  g_assert_cmpuint (f->swatch->n_paintings, ==, 1);

  resize (f, SIDE / 2);
  pp_job_wait_for_all ();
  assert_shows (f, RED, SIDE / 2);
  g_assert_cmpuint (f->swatch->n_paintings, ==, 2);
  g_assert_true (f->swatch->painter != g_thread_self ());
}

static void
assert_worker_has_let_go (Fixture *f)
{
  guint n_paintings = f->swatch->n_paintings;

  pp_job_wait_for_all ();
  g_assert_cmpuint (f->swatch->n_paintings, ==, n_paintings);
}

static void
test_resized_meanwhile (Fixture *f, gconstpointer data)
{
  resize (f, SIDE / 2);
  resize (f, SIDE / 4);
  assert_shows (f, RED, SIDE / 4);
}

static void
test_changed_meanwhile (Fixture *f, gconstpointer data)
{
  resize (f, SIDE / 2);
  pp_still_invalidate (PP_STILL (f->swatch));
  assert_worker_has_let_go (f);
  f->swatch->color = BLUE;
  assert_shows (f, BLUE, SIDE / 2);
}

static void
test_removed_meanwhile (Fixture *f, gconstpointer data)
{
  resize (f, SIDE / 2);
  gtk_window_set_child (GTK_WINDOW (f->window), NULL);
  assert_worker_has_let_go (f);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);

  g_test_add ("/still/ahead/once", Fixture, NULL, set_up, test_once, tear_down);
  g_test_add ("/still/ahead/resized", Fixture, NULL, set_up, test_resized_meanwhile, tear_down);
  g_test_add ("/still/ahead/changed", Fixture, NULL, set_up, test_changed_meanwhile, tear_down);
  g_test_add ("/still/ahead/removed", Fixture, NULL, set_up, test_removed_meanwhile, tear_down);

  return g_test_run ();
}

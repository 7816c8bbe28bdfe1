/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "photo-fixture.h"

#include "render/pp-paint.h"
#include "ui/editor/pp-set-editor.h"

#define WIDTH 600
#define HEIGHT 800

typedef struct
{
  guint32 skin, hair, shirt, backdrop;
} Sitter;

static const Sitter sitters[] = {
  { 0xe8b493, 0x5a3420, 0xc23b3b, 0x5f8a4e }, { 0x8d5a3b, 0x17110e, 0xe8b923, 0x7d9cb8 },
  { 0xf3cdb4, 0xc08a3e, 0x2d5fa8, 0xc9bba5 }, { 0xc68c62, 0x241812, 0xf0eee8, 0x3d4a57 },
  { 0x5f3b28, 0x0f0c0b, 0x2f8f6b, 0xd8c48e },
};

static void
fill_oval (cairo_t *cr, double x, double y, double width, double height, guint32 color)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, width, height);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  pp_paint_set_gradient (cr, -0.6, -0.6, color, 1.2, 0.8, pp_color_mix (color, 0x200c08, 0.35));
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_sitter (cairo_t *cr, const Sitter *sitter)
{
  guint32 shade = pp_color_mix (sitter->skin, 0x401808, 0.2);

  fill_oval (cr, 0, 310, 152, 185, sitter->hair);
  fill_oval (cr, 0, 780, 280, 265, sitter->shirt);
  fill_oval (cr, 0, 490, 58, 85, shade);
  fill_oval (cr, 0, 340, 118, 152, sitter->skin);
  fill_oval (cr, -25, 208, 105, 52, sitter->hair);
  pp_paint_glow (cr, -25, 290, 80, 0xffffff, 0.15);

  for (int side = -1; side <= 1; side += 2)
    {
      pp_paint_glow (cr, side * 66, 385, 45, 0xd8504a, 0.2);
      pp_paint_glow (cr, side * 48, 322, 38, 0x401808, 0.25);
      fill_oval (cr, side * 50, 296, 28, 5, sitter->hair);
      fill_oval (cr, side * 48, 326, 22, 11, 0xffffff);
      fill_oval (cr, side * 47, 326, 10, 11, 0x33221a);
      fill_oval (cr, side * 47 - 3, 322, 3, 3, 0xffffff);
    }

  fill_oval (cr, 0, 380, 19, 11, shade);
  fill_oval (cr, 0, 426, 42, 16, 0xb0524e);
  fill_oval (cr, 0, 421, 34, 8, 0xffffff);
}

static cairo_status_t
feed_loader (void *loader, const guchar *data, guint size)
{
  g_assert_true (gdk_pixbuf_loader_write (loader, data, size, NULL));

  return CAIRO_STATUS_SUCCESS;
}

GdkPixbuf *
photo_fixture_paint (guint sitter)
{
  const Sitter *look = &sitters[sitter % G_N_ELEMENTS (sitters)];
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();

  pp_paint_set_color (cr, look->backdrop, 1);
  cairo_paint (cr);
  for (guint i = 0; i < 24; i++)
    pp_paint_glow (cr, (i * 233 + sitter * 90) % WIDTH, i * 149 % HEIGHT, 50 + i * 37 % 80,
                   i % 3 == 0 ? 0x102010 : 0xfff6d8, 0.35);
  cairo_translate (cr, WIDTH / 2.0, 0);
  paint_sitter (cr, look);

  cairo_surface_write_to_png_stream (surface, feed_loader, loader);
  g_assert_true (gdk_pixbuf_loader_close (loader, NULL));

  return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
}

char *
photo_fixture_locate (const char *name)
{
  g_autofree char *folder = g_build_filename (driver_save_folder (), "Class photos", NULL);

  g_mkdir_with_parents (folder, 0700);

  return g_build_filename (folder, name, NULL);
}

void
photo_fixture_write (const char *name, guint sitter)
{
  g_autoptr (GdkPixbuf) photo = photo_fixture_paint (sitter);
  g_autofree char *path = photo_fixture_locate (name);

  g_assert_true (gdk_pixbuf_save (photo, path, "jpeg", NULL, NULL));
}

PpSetDraft *
photo_fixture_edit (GPtrArray *images)
{
  static const char *const names[] = { "Ash", "Ivy", "Robin", "Wren", "Fern", "Reed" };
  PpSetDraft *draft = pp_set_draft_new (NULL, "Class 4");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    pp_set_draft_add (draft, NULL, names[i], i);
  adw_dialog_present (pp_set_editor_new (draft, images), driver_window ());
  driver_expect ("Picture of Ash");

  return draft;
}

void
photo_fixture_add_folder (void)
{
  g_autofree char *path = photo_fixture_locate (NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  g_list_store_append (files, folder);
  pp_set_editor_add_pictures (PP_SET_EDITOR (driver_expect_type (PP_TYPE_SET_EDITOR)),
                              G_LIST_MODEL (files));
}

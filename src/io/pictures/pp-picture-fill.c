/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pictures/pp-picture-fill.h"

#define SIDE 48
#define BLUR_SIDE 4
#define N_SAMPLES (4 * SIDE)
#define NEAR 24 /* summed over red, green and blue */

/* Returns: the nth pixel round the edge, as 0xRRGGBBAA */
static guint32
sample_edge (GdkPixbuf *image, int nth)
{
  int along = nth / 4;
  int far = nth % 2 * (SIDE - 1);
  gsize x = nth % 4 < 2 ? along : far;
  gsize y = nth % 4 < 2 ? far : along;
  const guchar *pixel = gdk_pixbuf_read_pixels (image) + y * gdk_pixbuf_get_rowstride (image) +
                        x * gdk_pixbuf_get_n_channels (image);

  return (guint32) pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8 |
         (gdk_pixbuf_get_has_alpha (image) ? pixel[3] : 0xff);
}

static gboolean
are_near (guint32 one, guint32 other)
{
  int difference = 0;

  for (int shift = 8; shift < 32; shift += 8)
    difference += ABS ((int) (one >> shift & 0xff) - (int) (other >> shift & 0xff));

  return difference <= NEAR;
}

GdkPixbuf *
pp_picture_make_fill (GdkPixbuf *image)
{
  g_autoptr (GdkPixbuf) small = gdk_pixbuf_scale_simple (image, SIDE, SIDE, GDK_INTERP_NEAREST);
  g_autoptr (GdkPixbuf) blur = NULL;
  g_autoptr (GdkPixbuf) wider = NULL;
  guint32 corner = sample_edge (small, 0);
  int n_clear = 0;
  int n_even = 0;

  for (int i = 0; i < N_SAMPLES; i++)
    {
      n_clear += (sample_edge (small, i) & 0xff) < 0x80;
      n_even += are_near (sample_edge (small, i), corner);
    }

  if (n_clear > N_SAMPLES / 3 || n_even > N_SAMPLES * 9 / 10)
    {
      gdk_pixbuf_fill (small, n_clear > N_SAMPLES / 3 ? 0 : corner | 0xff);
      return g_steal_pointer (&small);
    }

  /* In two steps, which rounds off the facets that one would leave. */
  blur = gdk_pixbuf_composite_color_simple (small, BLUR_SIDE, BLUR_SIDE, GDK_INTERP_BILINEAR, 0xd0,
                                            BLUR_SIDE, 0, 0);
  wider = gdk_pixbuf_scale_simple (blur, 2 * BLUR_SIDE, 2 * BLUR_SIDE, GDK_INTERP_BILINEAR);

  return gdk_pixbuf_scale_simple (wider, SIDE, SIDE, GDK_INTERP_BILINEAR);
}

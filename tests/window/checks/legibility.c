/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "legibility.h"

#include <math.h>

#include "render/backdrop/pp-scene-cairo.h"
#include "ui/common/drawing/pp-contrast.h"
#include "ui/common/widgets/pp-backdrop.h"

typedef struct
{
  graphene_rect_t area; /* in the window */
  GdkRGBA ink;
} Run;

/* What the nodes above do to a node. */
typedef struct
{
  graphene_matrix_t to_window;
  graphene_rect_t clip;
  float opacity;
} Context;

typedef struct
{
  GArray *runs;
  GdkTexture *frost;
  gboolean before_backdrop;
} Walk;

static GskRenderNode *strip (Walk *walk, GskRenderNode *node, Context context);

static GskRenderNode *
snapshot_widget (GtkWidget *widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, driver_window (), &bounds));
  gtk_snapshot_translate (snapshot, &bounds.origin);
  gdk_paintable_snapshot (paintable, snapshot, bounds.size.width, bounds.size.height);

  return gtk_snapshot_free_to_node (snapshot);
}

static graphene_rect_t
get_window_area (void)
{
  return GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (driver_window ()),
                             gtk_widget_get_height (driver_window ()));
}

/* The dialog, or else the page without the toasts that pass over it. */
static GtkWidget *
get_top (void)
{
  AdwDialog *dialog =
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (driver_window ()));

  return dialog != NULL
             ? GTK_WIDGET (dialog)
             : adw_application_window_get_content (ADW_APPLICATION_WINDOW (driver_window ()));
}

static GBytes *
render (GskRenderNode *node, gsize *stride)
{
  graphene_size_t size = get_window_area ().size;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.width, (int) size.height);
  cairo_t *cr = cairo_create (image);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  *stride = cairo_image_surface_get_stride (image);

  return g_bytes_new_with_free_func (cairo_image_surface_get_data (image),
                                     *stride * (gsize) size.height,
                                     (GDestroyNotify) cairo_surface_destroy, image);
}

/* A widget that waits to be drawn again has no picture. */
static GskRenderNode *
snapshot_when_drawn (GtkWidget *widget)
{
  GskRenderNode *node;

  while ((node = snapshot_widget (widget)) == NULL)
    driver_wait_frame ();

  return node;
}

GBytes *
legibility_capture (void)
{
  g_autoptr (GskRenderNode) node = snapshot_when_drawn (driver_window ());
  gsize stride;

  return render (node, &stride);
}

static void
note_text (Walk *walk, GskRenderNode *node, Context context)
{
  Run run = { .ink = *gsk_text_node_get_color (node) };
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (node, &bounds);
  graphene_matrix_transform_bounds (&context.to_window, &bounds, &bounds);
  run.ink.alpha *= context.opacity;
  if (run.ink.alpha > 0 && !gsk_text_node_has_color_glyphs (node) &&
      graphene_rect_intersection (&bounds, &context.clip, &run.area))
    g_array_append_val (walk->runs, run);
}

static GskRenderNode *
paint_over (GskRenderNode *node, guint32 color)
{
  GdkRGBA rgba = { (float) (color >> 16) / 255, (float) (color >> 8 & 0xff) / 255,
                   (float) (color & 0xff) / 255, 1 };
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (node, &bounds);

  return gsk_color_node_new (&rgba, &bounds);
}

static GskRenderNode *
strip_container (Walk *walk, GskRenderNode *node, Context context)
{
  g_autoptr (GPtrArray) children =
      g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);

  for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
    g_ptr_array_add (children, strip (walk, gsk_container_node_get_child (node, i), context));

  return gsk_container_node_new ((GskRenderNode **) children->pdata, children->len);
}

static Context
transform (Context context, GskTransform *step)
{
  graphene_matrix_t outer = context.to_window;
  graphene_matrix_t inner;

  gsk_transform_to_matrix (step, &inner);
  graphene_matrix_multiply (&inner, &outer, &context.to_window);

  return context;
}

static Context
clip (Context context, const graphene_rect_t *area)
{
  graphene_rect_t in_window;

  graphene_matrix_transform_bounds (&context.to_window, area, &in_window);
  graphene_rect_intersection (&context.clip, &in_window, &context.clip);

  return context;
}

/* Returns: @node with its text taken out and noted, over the brightest backdrop */
static GskRenderNode *
strip (Walk *walk, GskRenderNode *node, Context context)
{
  g_autoptr (GskRenderNode) child = NULL;

  switch ((int) gsk_render_node_get_node_type (node))
    {
    case GSK_TEXT_NODE:
      note_text (walk, node, context);
      return gsk_container_node_new (NULL, 0);

    case GSK_TEXTURE_NODE:
      return gsk_texture_node_get_texture (node) == walk->frost
                 ? paint_over (node, PP_SCENE_FROST_CEILING)
                 : gsk_render_node_ref (node);

    case GSK_TEXTURE_SCALE_NODE:
      if (!walk->before_backdrop)
        return gsk_render_node_ref (node);

      walk->before_backdrop = FALSE;
      return paint_over (node, 0xffffff);

    case GSK_CONTAINER_NODE:
      return strip_container (walk, node, context);

    case GSK_TRANSFORM_NODE:
      child = strip (walk, gsk_transform_node_get_child (node),
                     transform (context, gsk_transform_node_get_transform (node)));
      return gsk_transform_node_new (child, gsk_transform_node_get_transform (node));

    case GSK_CLIP_NODE:
      child = strip (walk, gsk_clip_node_get_child (node),
                     clip (context, gsk_clip_node_get_clip (node)));
      return gsk_clip_node_new (child, gsk_clip_node_get_clip (node));

    case GSK_ROUNDED_CLIP_NODE:
      child = strip (walk, gsk_rounded_clip_node_get_child (node),
                     clip (context, &gsk_rounded_clip_node_get_clip (node)->bounds));
      return gsk_rounded_clip_node_new (child, gsk_rounded_clip_node_get_clip (node));

    case GSK_OPACITY_NODE:
      context.opacity *= gsk_opacity_node_get_opacity (node);
      child = strip (walk, gsk_opacity_node_get_child (node), context);
      return gsk_opacity_node_new (child, gsk_opacity_node_get_opacity (node));

    default:
      return gsk_render_node_ref (node);
    }
}

static double
get_luminance (const double rgb[3])
{
  static const double weights[] = { 0.2126, 0.7152, 0.0722 };
  double sum = 0;

  for (guint i = 0; i < 3; i++)
    sum += weights[i] * (rgb[i] <= 0.04045 ? rgb[i] / 12.92 : pow ((rgb[i] + 0.055) / 1.055, 2.4));

  return sum;
}

static double
get_contrast (GdkRGBA ink, guint32 pixel)
{
  double ground[] = { (pixel >> 16 & 0xff) / 255.0, (pixel >> 8 & 0xff) / 255.0,
                      (pixel & 0xff) / 255.0 };
  double text[] = { ink.red, ink.green, ink.blue };
  double ratio;

  for (guint i = 0; i < 3; i++)
    text[i] = text[i] * ink.alpha + ground[i] * (1 - ink.alpha);
  ratio = (get_luminance (text) + 0.05) / (get_luminance (ground) + 0.05);

  return MAX (ratio, 1 / ratio);
}

/* A run's bounds have a margin that no ink reaches. */
static double
get_least_contrast (const Run *run, const guint32 *pixels, gsize stride)
{
  graphene_rect_t area;
  const guint32 *last = NULL;
  double least = INFINITY;

  graphene_rect_inset_r (&run->area, 2, 2, &area);
  for (gsize y = (gsize) area.origin.y; y < (gsize) (area.origin.y + area.size.height); y++)
    for (gsize x = (gsize) area.origin.x; x < (gsize) (area.origin.x + area.size.width); x++)
      {
        const guint32 *pixel = pixels + y * (stride / sizeof *pixels) + x;

        if (last == NULL || *pixel != *last)
          least = fmin (least, get_contrast (run->ink, *pixel));
        last = pixel;
      }

  return least;
}

static const char *
describe (GtkWidget *widget)
{
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                               : G_OBJECT_TYPE_NAME (widget);
}

static GArray *
find_runs (GtkWidget *widget, GskRenderNode **ground)
{
  g_autoptr (GskRenderNode) node = snapshot_when_drawn (widget);
  gboolean has_backdrop = !ADW_IS_DIALOG (widget) && !pp_contrast_is_high ();
  Walk walk = { g_array_new (FALSE, FALSE, sizeof (Run)),
                pp_backdrop_get_frost (pp_backdrop_find (widget)), has_backdrop };
  Context context = { .clip = get_window_area (), .opacity = 1 };

  graphene_matrix_init_identity (&context.to_window);
  *ground = strip (&walk, node, context);
  g_assert_false (walk.before_backdrop);

  return walk.runs;
}

/* A passing toast hides words, and its own cannot be told from those. */
static gboolean
is_under_toast (GtkWidget *picked)
{
  while (picked != NULL && !g_str_equal (gtk_widget_get_css_name (picked), "toast"))
    picked = gtk_widget_get_parent (picked);

  return picked != NULL;
}

void
legibility_measure (Legibility *tally, double wanted)
{
  g_autoptr (GskRenderNode) ground = NULL;
  g_autoptr (GArray) runs = find_runs (get_top (), &ground);
  gsize stride;
  g_autoptr (GBytes) pixels = render (ground, &stride);

  g_assert_cmpuint (runs->len, >, 0);
  for (guint i = 0; i < runs->len; i++)
    {
      const Run *run = &g_array_index (runs, Run, i);
      double contrast = get_least_contrast (run, g_bytes_get_data (pixels, NULL), stride);
      graphene_point_t at;
      GtkWidget *widget;

      graphene_rect_get_center (&run->area, &at);
      widget = gtk_widget_pick (get_top (), at.x, at.y, GTK_PICK_INSENSITIVE);
      g_assert_nonnull (widget);
      if (!gtk_widget_is_sensitive (widget) || is_under_toast (widget))
        continue;

      tally->n_runs++;
      tally->least_contrast = MIN (tally->least_contrast, contrast);
      if (contrast < wanted)
        {
          tally->n_faint++;
          g_test_message ("Faint: %.2f at %.0f,%.0f: %s", contrast, at.x, at.y, describe (widget));
        }
    }
}

static gboolean
scrolls (GtkWidget *widget, GtkOrientation orientation)
{
  GtkPolicyType policies[2];

  if (!GTK_IS_SCROLLED_WINDOW (widget))
    return FALSE;

  gtk_scrolled_window_get_policy (GTK_SCROLLED_WINDOW (widget),
                                  &policies[GTK_ORIENTATION_HORIZONTAL],
                                  &policies[GTK_ORIENTATION_VERTICAL]);

  /* Only a strip may scroll sideways. A page that does so is too wide. */
  return policies[GTK_ORIENTATION_VERTICAL] == GTK_POLICY_NEVER
             ? orientation == GTK_ORIENTATION_HORIZONTAL
             : orientation == GTK_ORIENTATION_VERTICAL;
}

static gboolean
is_clipped (GtkWidget *widget, GtkOrientation orientation)
{
  for (GtkWidget *frame = gtk_widget_get_parent (widget); frame != NULL;
       frame = gtk_widget_get_parent (frame))
    {
      GtkWidget *parent = gtk_widget_get_parent (frame);
      graphene_rect_t inner;
      graphene_rect_t outer;

      if (parent != NULL && scrolls (parent, orientation))
        return FALSE;
      if (parent != NULL && gtk_widget_get_overflow (frame) == GTK_OVERFLOW_VISIBLE)
        continue;

      g_assert_true (gtk_widget_compute_bounds (widget, frame, &inner));
      g_assert_true (gtk_widget_compute_bounds (frame, frame, &outer));
      graphene_rect_inset (&outer, orientation == GTK_ORIENTATION_HORIZONTAL ? -1 : -1e6F,
                           orientation == GTK_ORIENTATION_VERTICAL ? -1 : -1e6F);
      if (!graphene_rect_contains_rect (&outer, &inner))
        return TRUE;
    }

  return FALSE;
}

static guint
count_clipped (GtkWidget *widget)
{
  guint count = 0;

  if (!gtk_widget_get_mapped (widget))
    return 0;

  if ((GTK_IS_LABEL (widget) || GTK_IS_BUTTON (widget)) &&
      (is_clipped (widget, GTK_ORIENTATION_HORIZONTAL) ||
       is_clipped (widget, GTK_ORIENTATION_VERTICAL)))
    {
      g_test_message ("Clipped: %s", describe (widget));
      return 1;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_clipped (child);

  return count;
}

guint
legibility_count_clipped (void)
{
  return count_clipped (get_top ());
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-backdrop.h"

#include "render/backdrop/pp-scene-cairo.h"
#include "render/backdrop/pp-scene-gl.h"
#include "render/gl/pp-gl.h"
#include "ui/common/drawing/pp-contrast.h"
#include "ui/common/drawing/pp-gl-target.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"

#define ROOT_KEY "pp-backdrop"

/* On software GL, most steps draw only the gaps between the glass, if those are small and few
 * enough; GTK paints everything past 30 rectangles. The frost is too soft to need every step. */
#define MOST_GAP_PIXELS 450000
#define MOST_GAPS 26
#define STEPS_PER_FROST 6

typedef enum
{
  RATE_FULL,
  RATE_GAPS,
  RATE_SLOW,
  RATE_SLOWEST,
  RATE_NONE,
} Rate;

static const guint intervals_ms[RATE_NONE] = {
  [RATE_GAPS] = 29, [RATE_SLOW] = 83, [RATE_SLOWEST] = 100
};

struct _PpBackdrop
{
  GtkWidget parent_instance;

  PpGlTarget *target;
  PpSceneGl *renderer; /* %NULL before the start, and without OpenGL */
  gboolean has_started;
  gboolean is_software;

  PpBackdropPace pace;
  PpTicker *tickers[RATE_NONE];
  GPowerProfileMonitor *power;
  double time;
  gboolean has_small_gaps;
  guint n_gap_steps; /* since the last whole one */

  GdkTexture *frost;
  GdkTexture *picture;
  gboolean is_due;      /* the picture is to be drawn over */
  cairo_region_t *gaps; /* the pixels of it that are due; %NULL for all */
  int width;
  int height;
};

G_DEFINE_FINAL_TYPE (PpBackdrop, pp_backdrop, GTK_TYPE_WIDGET)

static guint changed_signal;
static guint cover_signal;

static GdkSurface *
get_surface (PpBackdrop *self)
{
  return gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));
}

static Rate
choose_rate (PpBackdrop *self)
{
  gboolean saving;

  if (self->renderer == NULL || self->pace == PP_BACKDROP_STILL || pp_motion_is_reduced () ||
      pp_contrast_is_high ())
    return RATE_NONE;

  saving = g_power_profile_monitor_get_power_saver_enabled (self->power);
  if (!self->is_software)
    return saving ? RATE_SLOW : RATE_FULL;
  if (self->pace == PP_BACKDROP_BUSY)
    return RATE_NONE;

  if (saving)
    return RATE_SLOWEST;

  return self->has_small_gaps ? RATE_GAPS : RATE_SLOW;
}

static void
redraw_whole (PpBackdrop *self)
{
  self->n_gap_steps = 0;
  self->is_due = TRUE;
  g_clear_pointer (&self->gaps, cairo_region_destroy);
  g_clear_object (&self->frost);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
update_rate (GtkWidget *widget)
{
  PpBackdrop *self = PP_BACKDROP (widget);
  Rate chosen = choose_rate (self);

  for (Rate rate = 0; rate < RATE_NONE; rate++)
    pp_ticker_set_running (self->tickers[rate], rate == chosen);

  /* What the glass hid must catch up, or scrolling would show a seam. */
  if (chosen == RATE_NONE && self->n_gap_steps > 0 && self->renderer != NULL)
    redraw_whole (self);
}

static void
on_contrast_changed (GtkWidget *widget)
{
  update_rate (widget);
  gtk_widget_queue_draw (widget);
}

static void
invalidate (PpBackdrop *self)
{
  g_clear_object (&self->picture);
  redraw_whole (self);
}

/* Returns: (nullable): the pixels of the picture that no glass hides, if they are few */
static cairo_region_t *
find_small_gaps (PpBackdrop *self)
{
  cairo_region_t *gaps;
  int n_pixels = 0;

  if (!self->is_software || self->picture == NULL)
    return NULL;

  gaps = cairo_region_create_rectangle (&(GdkRectangle){
      0, 0, gdk_texture_get_width (self->picture), gdk_texture_get_height (self->picture) });
  g_signal_emit (self, cover_signal, 0, gaps);
  for (int i = 0; i < cairo_region_num_rectangles (gaps); i++)
    {
      GdkRectangle gap;

      cairo_region_get_rectangle (gaps, i, &gap);
      n_pixels += gap.width * gap.height;
    }

  if (n_pixels > MOST_GAP_PIXELS || cairo_region_num_rectangles (gaps) > MOST_GAPS)
    g_clear_pointer (&gaps, cairo_region_destroy);

  return gaps;
}

static void
tick (GtkWidget *widget, double elapsed)
{
  PpBackdrop *self = PP_BACKDROP (widget);
  gboolean is_whole_due = self->is_due && self->gaps == NULL;

  self->time += elapsed;
  g_clear_pointer (&self->gaps, cairo_region_destroy);
  self->gaps = find_small_gaps (self);
  self->has_small_gaps = self->gaps != NULL;
  update_rate (widget);

  if (is_whole_due || self->gaps == NULL || ++self->n_gap_steps == STEPS_PER_FROST)
    redraw_whole (self);
  self->is_due = TRUE;
  gtk_widget_queue_draw (widget);
}

static void
compose (PpBackdrop *self, PpScene *scene)
{
  pp_scene_compose (scene, MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1),
                    MAX (gtk_widget_get_height (GTK_WIDGET (self)), 1), self->time);
}

static GdkTexture *
texture_new_take (cairo_surface_t *image)
{
  GdkTexture *texture = pp_texture_new_for_surface (image);

  cairo_surface_destroy (image);

  return texture;
}

static void
create_renderer (PpBackdrop *self)
{
  g_autoptr (GError) error = NULL;

  self->target = pp_gl_target_new (GTK_WIDGET (self));
  if (self->target == NULL)
    return;

  self->is_software = pp_gl_is_software ();
  self->renderer = pp_scene_gl_new (&error);
  if (self->renderer == NULL)
    g_warning ("The backdrop will hold still: %s", error->message);
}

static gboolean
start (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  PpBackdrop *self = PP_BACKDROP (widget);

  if (self->has_started || !gtk_widget_get_realized (widget))
    return G_SOURCE_REMOVE;

  self->has_started = TRUE;
  create_renderer (self);

  if (self->power == NULL)
    {
      self->power = g_power_profile_monitor_dup_default ();
      g_signal_connect_object (self->power, "notify::power-saver-enabled", G_CALLBACK (update_rate),
                               self, G_CONNECT_SWAPPED);
    }

  gtk_widget_queue_draw (widget);
  update_rate (widget);

  return G_SOURCE_REMOVE;
}

static GdkTexture *
draw (PpBackdrop *self)
{
  PpScene scene;

  compose (self, &scene);
  if (self->renderer == NULL)
    return texture_new_take (
        pp_scene_create_picture (&scene, gdk_surface_get_scale (get_surface (self))));

  if (self->is_software && self->picture != NULL)
    pp_gl_target_begin_again (self->target);
  else
    pp_gl_target_begin (self->target, 1);
  pp_scene_gl_draw (self->renderer, &scene, self->gaps);

  return pp_gl_target_finish (self->target, self->gaps);
}

static void
pp_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpBackdrop *self = PP_BACKDROP (widget);

  /* The window's own plain background shows instead. */
  if (pp_contrast_is_high ())
    return;

  /* And in its first frame, which need not wait for a context, buffers and shaders. */
  if (!self->has_started)
    {
      gtk_widget_add_tick_callback (widget, start, NULL, NULL);
      return;
    }

  if (self->picture == NULL || self->is_due)
    {
      g_autoptr (GdkTexture) picture = draw (self);

      g_set_object (&self->picture, picture);
      g_clear_pointer (&self->gaps, cairo_region_destroy);
      self->is_due = FALSE;
    }
  pp_gl_picture_snapshot (self->picture, widget, snapshot);
}

static void
pp_backdrop_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpBackdrop *self = PP_BACKDROP (widget);

  if (width == self->width && height == self->height)
    return;

  self->width = width;
  self->height = height;
  invalidate (self);
}

static void
pp_backdrop_realize (GtkWidget *widget)
{
  PpBackdrop *self = PP_BACKDROP (widget);

  GTK_WIDGET_CLASS (pp_backdrop_parent_class)->realize (widget);

  g_signal_connect_swapped (get_surface (self), "notify::scale", G_CALLBACK (invalidate), self);
}

static void
pp_backdrop_unrealize (GtkWidget *widget)
{
  PpBackdrop *self = PP_BACKDROP (widget);

  g_signal_handlers_disconnect_by_data (get_surface (self), widget);
  if (self->target != NULL)
    pp_gl_target_make_current (self->target);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->gaps, cairo_region_destroy);
  g_clear_pointer (&self->renderer, pp_scene_gl_free);
  g_clear_pointer (&self->target, pp_gl_target_free);
  self->has_started = FALSE;
  update_rate (widget);

  GTK_WIDGET_CLASS (pp_backdrop_parent_class)->unrealize (widget);
}

static void
pp_backdrop_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pp_backdrop_parent_class)->root (widget);

  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), ROOT_KEY, widget);
}

static void
pp_backdrop_unroot (GtkWidget *widget)
{
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), ROOT_KEY, NULL);

  GTK_WIDGET_CLASS (pp_backdrop_parent_class)->unroot (widget);
}

static void
pp_backdrop_dispose (GObject *object)
{
  PpBackdrop *self = PP_BACKDROP (object);

  g_clear_object (&self->power);
  g_clear_object (&self->frost);

  G_OBJECT_CLASS (pp_backdrop_parent_class)->dispose (object);
}

static void
pp_backdrop_class_init (PpBackdropClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_backdrop_dispose;

  widget_class->snapshot = pp_backdrop_snapshot;
  widget_class->size_allocate = pp_backdrop_size_allocate;
  widget_class->realize = pp_backdrop_realize;
  widget_class->unrealize = pp_backdrop_unrealize;
  widget_class->root = pp_backdrop_root;
  widget_class->unroot = pp_backdrop_unroot;

  changed_signal = g_signal_new ("changed", PP_TYPE_BACKDROP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  cover_signal = g_signal_new ("cover", PP_TYPE_BACKDROP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "backdrop");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pp_backdrop_init (PpBackdrop *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_can_target (widget, FALSE);
  gtk_widget_set_can_focus (widget, FALSE);

  for (Rate rate = 0; rate < RATE_NONE; rate++)
    self->tickers[rate] = pp_ticker_new_timer (widget, intervals_ms[rate], tick);
  pp_motion_watch (widget, update_rate);
  pp_contrast_watch (widget, on_contrast_changed);
  update_rate (widget);
}

void
pp_backdrop_set_pace (PpBackdrop *self, PpBackdropPace pace)
{
  g_return_if_fail (PP_IS_BACKDROP (self));

  self->pace = pace;
  update_rate (GTK_WIDGET (self));
}

void
pp_backdrop_cover (PpBackdrop *self, cairo_region_t *gaps, GtkWidget *widget, float margin)
{
  GtkWidget *backdrop = GTK_WIDGET (self);
  graphene_rect_t area;
  graphene_rect_t clip;

  if (self->width == 0 || self->height == 0 || !gtk_widget_compute_bounds (widget, backdrop, &area))
    return;

  graphene_rect_inset (&area, margin, margin);
  for (GtkWidget *above = widget; above != NULL; above = gtk_widget_get_parent (above))
    if (gtk_widget_get_overflow (above) == GTK_OVERFLOW_HIDDEN &&
        gtk_widget_compute_bounds (above, backdrop, &clip))
      graphene_rect_intersection (&area, &clip, &area);

  graphene_rect_scale (&area, (float) gdk_texture_get_width (self->picture) / (float) self->width,
                       (float) gdk_texture_get_height (self->picture) / (float) self->height,
                       &area);
  cairo_region_subtract_rectangle (gaps, &(GdkRectangle){ (int) area.origin.x, (int) area.origin.y,
                                                          (int) area.size.width,
                                                          (int) area.size.height });
}

PpBackdrop *
pp_backdrop_find (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? g_object_get_data (G_OBJECT (root), ROOT_KEY) : NULL;
}

GdkTexture *
pp_backdrop_get_frost (PpBackdrop *self)
{
  g_return_val_if_fail (PP_IS_BACKDROP (self), NULL);

  if (self->frost == NULL)
    {
      PpScene scene;

      compose (self, &scene);
      self->frost = texture_new_take (pp_scene_create_frost (&scene));
    }

  return self->frost;
}

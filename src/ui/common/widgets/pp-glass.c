/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-glass.h"

#include "ui/common/drawing/pp-contrast.h"
#include "ui/common/drawing/pp-rounded.h"
#include "ui/common/widgets/pp-backdrop.h"

/* The same as in glass.css. GTK does not tell a widget its style's radius. */
#define RADIUS 20

/* This far in, a rectangle is clear of the round corners. */
#define CORNER_MARGIN 7

struct _PpGlass
{
  GtkBox parent_instance;

  GSignalGroup *backdrop_signals;
  GSignalGroup *clock_signals;
  graphene_rect_t frost_bounds; /* where the backdrop was, seen from here, when last drawn */
};

G_DEFINE_FINAL_TYPE (PpGlass, pp_glass, GTK_TYPE_BOX)

/* Returns NULL while the panel is solid. */
static PpBackdrop *
locate_backdrop (PpGlass *self, graphene_rect_t *bounds)
{
  GtkWidget *widget = GTK_WIDGET (self);
  PpBackdrop *backdrop = pp_backdrop_find (widget);

  if (backdrop == NULL || !gtk_widget_has_css_class (widget, "frosted") ||
      !gtk_widget_compute_bounds (GTK_WIDGET (backdrop), widget, bounds))
    return NULL;

  return backdrop;
}

/* GTK moves a scrolled or sliding widget without drawing it again, which would drag the frost. */
static void
on_layout (PpGlass *self)
{
  graphene_rect_t bounds;

  if (locate_backdrop (self, &bounds) != NULL &&
      !graphene_rect_equal (&bounds, &self->frost_bounds))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_cover (PpBackdrop *backdrop, cairo_region_t *gaps, GtkWidget *widget)
{
  pp_backdrop_cover (backdrop, gaps, widget, CORNER_MARGIN);
}

static void
update_material (GtkWidget *widget)
{
  PpGlass *self = PP_GLASS (widget);
  PpBackdrop *backdrop = pp_backdrop_find (widget);
  gboolean frosted = backdrop != NULL && gtk_widget_get_mapped (widget) && !pp_contrast_is_high ();

  g_signal_group_set_target (self->backdrop_signals, frosted ? backdrop : NULL);
  g_signal_group_set_target (self->clock_signals,
                             frosted ? gtk_widget_get_frame_clock (widget) : NULL);

  if (frosted)
    gtk_widget_add_css_class (widget, "frosted");
  else
    gtk_widget_remove_css_class (widget, "frosted");
}

static void
pp_glass_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpGlass *self = PP_GLASS (widget);
  PpBackdrop *backdrop = locate_backdrop (self, &self->frost_bounds);
  graphene_rect_t bounds;

  if (backdrop != NULL && gtk_widget_compute_bounds (widget, widget, &bounds))
    {
      g_autoptr (GskRenderNode) frost =
          gsk_texture_node_new (pp_backdrop_get_frost (backdrop), &self->frost_bounds);

      pp_snapshot_append_rounded (snapshot, frost, bounds, RADIUS);
    }

  GTK_WIDGET_CLASS (pp_glass_parent_class)->snapshot (widget, snapshot);
}

static void
pp_glass_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pp_glass_parent_class)->map (widget);

  update_material (widget);
}

static void
pp_glass_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pp_glass_parent_class)->unmap (widget);

  update_material (widget);
}

static void
pp_glass_finalize (GObject *object)
{
  PpGlass *self = PP_GLASS (object);

  g_object_unref (self->backdrop_signals);
  g_object_unref (self->clock_signals);

  G_OBJECT_CLASS (pp_glass_parent_class)->finalize (object);
}

static void
pp_glass_class_init (PpGlassClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_glass_finalize;

  widget_class->snapshot = pp_glass_snapshot;
  widget_class->map = pp_glass_map;
  widget_class->unmap = pp_glass_unmap;

  gtk_widget_class_set_css_name (widget_class, "glass");
}

static void
pp_glass_init (PpGlass *self)
{
  self->backdrop_signals = g_signal_group_new (PP_TYPE_BACKDROP);
  g_signal_group_connect_swapped (self->backdrop_signals, "changed",
                                  G_CALLBACK (gtk_widget_queue_draw), self);
  g_signal_group_connect (self->backdrop_signals, "cover", G_CALLBACK (on_cover), self);

  self->clock_signals = g_signal_group_new (GDK_TYPE_FRAME_CLOCK);
  g_signal_group_connect_data (self->clock_signals, "layout", G_CALLBACK (on_layout), self, NULL,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  pp_contrast_watch (GTK_WIDGET (self), update_material);
  gtk_widget_add_css_class (GTK_WIDGET (self), "glass");
}

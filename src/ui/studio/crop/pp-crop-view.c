/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/crop/pp-crop-view.h"

#include <math.h>

#include "io/pictures/pp-picture-fill.h"
#include "ui/common/input/pp-pinch.h"

#define PADDING 14
#define GRIP_REACH 26
#define GRIP_LENGTH 20
#define GRIP_WIDTH 4
#define MAX_TEXTURE_SIDE 1600
#define KEY_STEP 0.04 /* of the frame's width */
#define ZOOM_STEP 1.1

struct _PpCropView
{
  GtkWidget parent_instance;

  GdkTexture *texture;
  GdkTexture *fill;
  PpCrop crop;
  GtkGesture *pinch;

  /* As the gesture began. */
  PpCrop start;
  int grip_x; /* -1 or 1 for the corner that is held; 0 when the frame is being moved */
  int grip_y;
};

G_DEFINE_FINAL_TYPE (PpCropView, pp_crop_view, GTK_TYPE_WIDGET)

static guint changed_signal;

void
pp_crop_view_set_crop (PpCropView *self, PpCrop crop)
{
  if (self->texture == NULL)
    return;

  self->crop = crop;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

/* The widget's pixels to one of the image's, with room for all of it and all of @crop. */
static double
get_scale (PpCropView *self, const PpCrop *crop)
{
  double width = MAX (1, gtk_widget_get_width (GTK_WIDGET (self)) - 2 * PADDING);
  double height = MAX (1, gtk_widget_get_height (GTK_WIDGET (self)) - 2 * PADDING);

  return MIN (width / fmax (MAX (1, crop->image_width), crop->width),
              height / fmax (MAX (1, crop->image_height), crop->height));
}

static graphene_rect_t
locate (PpCropView *self, double x, double y, double width, double height)
{
  double scale = get_scale (self, &self->crop);
  double left =
      gtk_widget_get_width (GTK_WIDGET (self)) / 2.0 + (x - self->crop.image_width / 2.0) * scale;
  double top =
      gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 + (y - self->crop.image_height / 2.0) * scale;

  return GRAPHENE_RECT_INIT (round (left), round (top), round (width * scale),
                             round (height * scale));
}

static graphene_rect_t
locate_frame (PpCropView *self)
{
  return locate (self, self->crop.x, self->crop.y, self->crop.width, self->crop.height);
}

static void
append_bar (GtkSnapshot *snapshot, float alpha, double x, double y, double width, double height)
{
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 1, 1, alpha },
                             &GRAPHENE_RECT_INIT (x, y, width, height));
}

static void
snapshot_frame (GtkSnapshot *snapshot, graphene_size_t size)
{
  for (int i = 0; i <= 3; i++)
    {
      float alpha = i % 3 == 0 ? 0.95F : 0.35F;

      append_bar (snapshot, alpha, round ((size.width - 1.0) * i / 3), 0, 1, size.height);
      append_bar (snapshot, alpha, 0, round ((size.height - 1.0) * i / 3), size.width, 1);
    }

  for (int corner = 0; corner < 4; corner++)
    {
      double x = corner % 2 == 0 ? 0 : size.width;
      double y = corner < 2 ? 0 : size.height;
      double across = corner % 2 == 0 ? 1 : -1;
      double down = corner < 2 ? 1 : -1;

      x -= across * GRIP_WIDTH;
      y -= down * GRIP_WIDTH;
      append_bar (snapshot, 1, MIN (x, x + across * GRIP_LENGTH), MIN (y, y + down * GRIP_WIDTH),
                  GRIP_LENGTH, GRIP_WIDTH);
      append_bar (snapshot, 1, MIN (x, x + across * GRIP_WIDTH), MIN (y, y + down * GRIP_LENGTH),
                  GRIP_WIDTH, GRIP_LENGTH);
    }
}

static void
pp_crop_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpCropView *self = PP_CROP_VIEW (widget);
  graphene_rect_t image = locate (self, 0, 0, self->crop.image_width, self->crop.image_height);
  graphene_rect_t frame = locate_frame (self);

  if (self->texture == NULL)
    return;

  gtk_snapshot_append_texture (snapshot, self->texture, &image);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.03F, 0.04F, 0.11F, 0.62F }, &image);
  gtk_snapshot_push_clip (snapshot, &frame);
  if (pp_crop_get_zoom (&self->crop) < 1)
    gtk_snapshot_append_texture (snapshot, self->fill, &frame);
  gtk_snapshot_append_texture (snapshot, self->texture, &image);
  gtk_snapshot_pop (snapshot);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &frame.origin);
  snapshot_frame (snapshot, frame.size);
  gtk_snapshot_restore (snapshot);
}

/* Returns: -1 if @at is on the grip at @start, 1 if on the one at the other end, or else 0 */
static int
find_grip (double at, double start, double length)
{
  double inward = MIN (GRIP_REACH, length / 4);

  if (at > start - GRIP_REACH && at < start + inward)
    return -1;

  return at > start + length - inward && at < start + length + GRIP_REACH ? 1 : 0;
}

static void
drag_begin_cb (PpCropView *self, double x, double y, GtkGesture *drag)
{
  graphene_rect_t frame = locate_frame (self);

  self->start = self->crop;
  self->grip_x = find_grip (x, frame.origin.x, frame.size.width);
  self->grip_y = find_grip (y, frame.origin.y, frame.size.height);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  pp_pinch_share_drag (self->pinch, drag);
}

static void
drag_update_cb (PpCropView *self, double dx, double dy)
{
  const PpCrop *start = &self->start;
  PpCrop crop = *start;

  if (self->texture == NULL)
    return;

  dx /= get_scale (self, start);
  dy /= get_scale (self, start);
  if (self->grip_x != 0 && self->grip_y != 0)
    {
      double growth = 1 + (self->grip_x * dx + self->grip_y * dy) / (start->width + start->height);

      /* The opposite corner stays where it is. */
      pp_crop_set_zoom (&crop, pp_crop_get_zoom (start) / MAX (growth, 0.01));
      dx = start->x - crop.x + (self->grip_x < 0 ? start->width - crop.width : 0);
      dy = start->y - crop.y + (self->grip_y < 0 ? start->height - crop.height : 0);
    }
  pp_crop_move (&crop, dx, dy);
  pp_crop_view_set_crop (self, crop);
}

static void
pinch_begin_cb (PpCropView *self)
{
  self->start = self->crop;
}

/* The frame follows the fingers: spreading them makes it larger. */
static void
pinch_cb (PpCropView *self, double scale)
{
  pp_crop_view_set_zoom (self, pp_crop_get_zoom (&self->start) / MAX (scale, 0.01));
}

static gboolean
scroll_cb (PpCropView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE)
    dy /= 20;
  pp_crop_view_set_zoom (self, pp_crop_get_zoom (&self->crop) * pow (ZOOM_STEP, -dy));

  return GDK_EVENT_STOP;
}

static void
motion_cb (PpCropView *self, double x, double y)
{
  graphene_rect_t frame = locate_frame (self);
  int corner = find_grip (x, frame.origin.x, frame.size.width) *
               find_grip (y, frame.origin.y, frame.size.height);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), corner == 0  ? "move"
                                                      : corner > 0 ? "nwse-resize"
                                                                   : "nesw-resize");
}

static gboolean
nudge (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  PpCropView *self = PP_CROP_VIEW (widget);
  PpCrop crop = self->crop;
  int right, down, closer;

  g_variant_get (arguments, "(iii)", &right, &down, &closer);
  pp_crop_set_zoom (&crop, pp_crop_get_zoom (&crop) * pow (ZOOM_STEP, closer));
  pp_crop_move (&crop, right * KEY_STEP * crop.width, down * KEY_STEP * crop.width);
  pp_crop_view_set_crop (self, crop);

  return GDK_EVENT_STOP;
}

static void
pp_crop_view_finalize (GObject *object)
{
  g_clear_object (&PP_CROP_VIEW (object)->texture);
  g_clear_object (&PP_CROP_VIEW (object)->fill);

  G_OBJECT_CLASS (pp_crop_view_parent_class)->finalize (object);
}

static void
pp_crop_view_class_init (PpCropViewClass *klass)
{
  static const struct
  {
    guint key;
    int right, down, closer;
  } keys[] = {
    { GDK_KEY_Left, -1, 0, 0 },  { GDK_KEY_Right, 1, 0, 0 },  { GDK_KEY_Up, 0, -1, 0 },
    { GDK_KEY_Down, 0, 1, 0 },   { GDK_KEY_plus, 0, 0, 1 },   { GDK_KEY_equal, 0, 0, 1 },
    { GDK_KEY_KP_Add, 0, 0, 1 }, { GDK_KEY_minus, 0, 0, -1 }, { GDK_KEY_KP_Subtract, 0, 0, -1 },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_crop_view_finalize;
  widget_class->snapshot = pp_crop_view_snapshot;

  changed_signal = g_signal_new ("changed", PP_TYPE_CROP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i].key, 0, nudge, "(iii)", keys[i].right,
                                  keys[i].down, keys[i].closer);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "default.activate", NULL);
  gtk_widget_class_set_css_name (widget_class, "cropview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pp_crop_view_init (PpCropView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->pinch = gtk_gesture_zoom_new ();
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (self->pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect (self->pinch, "begin", G_CALLBACK (pp_pinch_take_over), drag);
  g_signal_connect_swapped (self->pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (self->pinch));
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, motion);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_size_request (widget, 200, 160);
}

static GdkTexture *
create_texture (GdkPixbuf *image)
{
  g_autoptr (GBytes) pixels = gdk_pixbuf_read_pixel_bytes (image);

  return gdk_memory_texture_new (gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image),
                                 gdk_pixbuf_get_has_alpha (image) ? GDK_MEMORY_R8G8B8A8
                                                                  : GDK_MEMORY_R8G8B8,
                                 pixels, gdk_pixbuf_get_rowstride (image));
}

void
pp_crop_view_set_image (PpCropView *self, GdkPixbuf *image, const PpCrop *crop)
{
  double scale = MIN (1, (double) MAX_TEXTURE_SIDE / MAX (crop->image_width, crop->image_height));
  g_autoptr (GdkPixbuf) small =
      gdk_pixbuf_scale_simple (image, (int) ceil (crop->image_width * scale),
                               (int) ceil (crop->image_height * scale), GDK_INTERP_BILINEAR);
  g_autoptr (GdkPixbuf) fill = pp_picture_make_fill (image);

  g_clear_object (&self->texture);
  g_clear_object (&self->fill);
  self->texture = create_texture (small);
  self->fill = create_texture (fill);
  pp_crop_view_set_crop (self, *crop);
}

const PpCrop *
pp_crop_view_get_crop (PpCropView *self)
{
  return &self->crop;
}

void
pp_crop_view_set_zoom (PpCropView *self, double zoom)
{
  PpCrop crop = self->crop;

  pp_crop_set_zoom (&crop, zoom);
  pp_crop_view_set_crop (self, crop);
}

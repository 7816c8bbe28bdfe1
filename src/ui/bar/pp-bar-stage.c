/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/pp-bar-stage.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/party/pp-holdings.h"
#include "render/bar/pp-bar-picture.h"
#include "render/pp-paint.h"
#include "ui/common/drawing/pp-regular.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-sight.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"

#define TAP_SECONDS 0.25
#define LEAST_SIZE 200

struct _PpBarStage
{
  GtkWidget parent_instance;

  PpBarPicture *picture;
  PpBarLayout layout;
  GdkTexture *texture;
  gint64 tick;                      /* of the bar, in the picture */
  double tap_seconds[PP_BAR_SEATS]; /* left of each seat's flash */
  char *description;
  PpRegular regulars[PP_BAR_SEATS];
  PpRecipe recipes[PP_N_DISHES];
};

G_DEFINE_FINAL_TYPE (PpBarStage, pp_bar_stage, GTK_TYPE_WIDGET)

static PpBarKeeper *
get_keeper (void)
{
  return pp_current_bar ();
}

static PpBarLayout
fit_layout (PpBarStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double scale = pp_widget_get_device_scale (widget);

  return pp_bar_layout_fit ((int) ceil (gtk_widget_get_width (widget) * scale),
                            (int) ceil (gtk_widget_get_height (widget) * scale));
}

static PpBarView
get_view (PpBarStage *self)
{
  PpBarKeeper *keeper = get_keeper ();
  PpBarView view = {
    .bar = pp_bar_keeper_get_bar (keeper),
    .fraction = pp_bar_keeper_get_fraction (keeper),
    .calm = pp_motion_is_reduced (),
    .shows_keys = gtk_widget_has_visible_focus (GTK_WIDGET (self)),
    .recipes = self->recipes,
  };

  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    {
      view.cards[seat] = pp_bar_keeper_get_guest_card (keeper, seat);
      view.faces[seat] = pp_regular_update (&self->regulars[seat], view.cards[seat]);
      view.debuts[seat] = pp_bar_keeper_is_debut (keeper, seat);
      view.tapped[seat] = self->tap_seconds[seat] > 0;
    }

  return view;
}

static char *
describe_orders (const PpBarView *view)
{
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    {
      const PpGuest *guest = &view->bar->guests[seat];
      const char *dish;

      if (guest->phase != PP_GUEST_WAITING)
        continue;

      dish = pp_dish_get (guest->dish).name;
      if (view->cards[seat] != NULL)
        /* Translators: a seat's number, a guest's name and a dish */
        g_string_append_printf (text, _ ("Seat %d: %s is waiting for %s."), seat + 1,
                                view->cards[seat]->name, dish);
      else
        /* Translators: a seat's number and a dish */
        g_string_append_printf (text, _ ("Seat %d: a guest is waiting for %s."), seat + 1, dish);
      g_string_append_c (text, ' ');
    }

  g_string_append (text, text->len > 0 ? _ ("Press a seat’s number or Space to hurry an order.")
                                       : _ ("Nobody is waiting for an order."));

  return g_string_free (text, FALSE);
}

/* Returns: whether the picture has changed */
static gboolean
compose (PpBarStage *self)
{
  PpBarView view = get_view (self);
  g_autofree char *description = describe_orders (&view);
  g_autoptr (cairo_surface_t) image = NULL;
  g_autoptr (GdkTexture) previous = NULL;

  if (g_set_str (&self->description, description))
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    description, -1);

  self->layout = fit_layout (self);
  image = pp_bar_picture_draw (self->picture, &self->layout, &view);
  if (image == NULL)
    return FALSE;

  previous = g_steal_pointer (&self->texture);
  self->texture =
      pp_texture_new_update (image, previous, pp_bar_picture_get_changes (self->picture));

  return TRUE;
}

static void
refresh (PpBarStage *self)
{
  if (compose (self))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
read_recipes (PpBarStage *self)
{
  for (guint dish = 0; dish < PP_N_DISHES; dish++)
    self->recipes[dish] = pp_player_get_serving (pp_current_player (), dish).recipe;
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpBarStage *self = PP_BAR_STAGE (widget);
  gint64 tick;

  pp_session_advance_bar ();
  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    self->tap_seconds[seat] = MAX (0, self->tap_seconds[seat] - elapsed);

  /* With reduced motion, nothing flows between ticks. */
  tick = pp_bar_keeper_get_bar (get_keeper ())->tick;
  if (tick == self->tick && pp_motion_is_reduced ())
    return;

  self->tick = tick;
  refresh (self);
}

static void
hurry (PpBarStage *self, int seat)
{
  if (!pp_bar_keeper_hurry (get_keeper (), seat))
    return;

  self->tap_seconds[seat] = TAP_SECONDS;
  pp_sound_play (PP_CUE_RIPPLE);
  refresh (self);
}

/* Of those who can still be hurried. */
static int
find_longest_waiting (const PpBar *bar)
{
  int longest = PP_BAR_NO_SEAT;

  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    if (bar->guests[seat].phase == PP_GUEST_WAITING && !(bar->hurried & 1U << seat) &&
        (longest == PP_BAR_NO_SEAT || bar->guests[seat].ticks > bar->guests[longest].ticks))
      longest = seat;

  return longest;
}

static gboolean
on_hurry_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  int seat = g_variant_get_int32 (arguments);

  if (seat == PP_BAR_NO_SEAT)
    seat = find_longest_waiting (pp_bar_keeper_get_bar (get_keeper ()));
  hurry (PP_BAR_STAGE (widget), seat);

  return TRUE;
}

static void
on_pressed (PpBarStage *self, int n_presses, double x, double y)
{
  double scale = pp_widget_get_device_scale (GTK_WIDGET (self));
  PpBarLayout layout = fit_layout (self);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  hurry (self, pp_bar_layout_pick (&layout, x * scale, y * scale));
}

graphene_point_t
pp_bar_stage_locate_seat (PpBarStage *self, int seat)
{
  PpBarLayout layout = fit_layout (self);
  double zoom = layout.scale / pp_widget_get_device_scale (GTK_WIDGET (self));

  return GRAPHENE_POINT_INIT ((float) ((pp_bar_seat_x (seat) - layout.left) * zoom),
                              (float) (-layout.top * zoom));
}

static void
pp_bar_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpBarStage *self = PP_BAR_STAGE (widget);
  PpBarLayout layout = fit_layout (self);

  if (self->texture == NULL || memcmp (&layout, &self->layout, sizeof layout) != 0)
    compose (self);

  pp_texture_snapshot_enlarged (self->texture, widget, snapshot, layout.scale);
}

static void
pp_bar_stage_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  *minimum = LEAST_SIZE;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? PP_BAR_WIDTH : PP_BAR_BOTTOM - PP_BAR_TOP;
}

static void
pp_bar_stage_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pp_bar_stage_parent_class)->map (widget);

  pp_session_advance_bar ();
  PP_BAR_STAGE (widget)->tick = -1;
}

/* A dish's debut waits until somebody can see it. */
static void
on_sight_changed (GtkWidget *widget, gpointer unused)
{
  if (pp_session_is_open ())
    pp_bar_keeper_set_watched (get_keeper (), pp_widget_is_in_sight (widget));
}

static void
pp_bar_stage_finalize (GObject *object)
{
  PpBarStage *self = PP_BAR_STAGE (object);

  pp_bar_picture_free (self->picture);
  g_clear_object (&self->texture);
  g_free (self->description);
  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    pp_regular_update (&self->regulars[seat], NULL);

  G_OBJECT_CLASS (pp_bar_stage_parent_class)->finalize (object);
}

static void
pp_bar_stage_class_init (PpBarStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_bar_stage_finalize;
  widget_class->measure = pp_bar_stage_measure;
  widget_class->snapshot = pp_bar_stage_snapshot;
  widget_class->map = pp_bar_stage_map;

  gtk_widget_class_set_css_name (widget_class, "bar-stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_space, 0, on_hurry_key, "i", PP_BAR_NO_SEAT);
  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    {
      gtk_widget_class_add_binding (widget_class, GDK_KEY_1 + seat, 0, on_hurry_key, "i", seat);
      gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_1 + seat, 0, on_hurry_key, "i", seat);
    }
}

static void
pp_bar_stage_init (PpBarStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();

  self->picture = pp_bar_picture_new ();

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Sushi counter"), -1);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  pp_sight_watch (widget, on_sight_changed, NULL);
  pp_session_watch (self, G_CALLBACK (read_recipes));
  pp_ticker_new (widget, on_tick);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/omakase/pp-night-stage.h"

#include <math.h>

#include "core/party/pp-holdings.h"
#include "render/pp-paint.h"
#include "ui/common/drawing/pp-regular.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-session.h"

#define BITE_SECONDS 0.35
#define DISH_TOP (-24)
#define LEAST_DRAG 8

struct _PpNightStage
{
  GtkWidget parent_instance;

  PpNightScene scene;
  PpBarPicture *picture;
  PpBarLayout layout;
  GdkTexture *texture;
  PpRegular regulars[2]; /* the guest, and the next */
  int pressed;           /* a dish, or %PP_NO_DISH */
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (PpNightStage, pp_night_stage, GTK_TYPE_WIDGET)

static guint moved_signal;

static PpBarLayout
fit_layout (PpNightStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double scale = pp_widget_get_device_scale (widget);

  return pp_night_scene_fit ((int) ceil (gtk_widget_get_width (widget) * scale),
                             (int) ceil (gtk_widget_get_height (widget) * scale));
}

/* Returns: whether the picture has changed */
static gboolean
compose (PpNightStage *self)
{
  g_autoptr (cairo_surface_t) image = NULL;
  g_autoptr (GdkTexture) previous = NULL;

  self->is_stale = FALSE;
  self->layout = fit_layout (self);
  self->scene.calm = pp_motion_is_reduced ();
  self->scene.guest.face = pp_regular_update (&self->regulars[0], self->regulars[0].card);
  self->scene.next.face = pp_regular_update (&self->regulars[1], self->regulars[1].card);
  image = pp_night_scene_draw (&self->scene, self->picture, &self->layout);
  if (image == NULL)
    return FALSE;

  previous = g_steal_pointer (&self->texture);
  self->texture =
      pp_texture_new_update (image, previous, pp_bar_picture_get_changes (self->picture));

  return TRUE;
}

/* At rest, only the beat changes the picture. */
static gboolean
is_moving (const PpNightScene *scene)
{
  gboolean moves =
      scene->guest_age < 1 || scene->call.name != NULL || scene->pose != PP_GUEST_POSE_SIT;

  for (guint i = 0; i < scene->n_dishes; i++)
    moves |= scene->dishes[i].age < 1;

  return moves;
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpNightStage *self = PP_NIGHT_STAGE (widget);
  PpNightScene *scene = &self->scene;
  gboolean is_new_beat = (int) (5 * scene->time) != (int) (5 * (scene->time + elapsed));
  gboolean was_moving = is_moving (scene);

  scene->time += elapsed;
  scene->guest_age += elapsed;
  scene->call_age += elapsed;
  for (PpNightDish *dish = scene->dishes; dish < scene->dishes + scene->n_dishes; dish++)
    {
      dish->age += elapsed;
      if (dish->eaten > 0)
        dish->eaten = MIN (1, dish->eaten + elapsed / BITE_SECONDS);
    }

  if ((is_new_beat || was_moving) && compose (self))
    gtk_widget_queue_draw (widget);
}

PpNightScene *
pp_night_stage_edit (PpNightStage *self)
{
  self->is_stale = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  return &self->scene;
}

static gboolean
is_named_alike (gconstpointer card, gconstpointer other)
{
  return g_str_equal (((const PpCard *) card)->name, ((const PpCard *) other)->name);
}

/* Returns: (transfer container): the cards that the first guests are, none of them twice */
static GPtrArray *
cast_guests (const PpNight *night)
{
  g_autoptr (GPtrArray) regulars = pp_player_list_regulars (pp_current_player ());
  GPtrArray *cards = g_ptr_array_new ();

  for (guint i = 0; i < regulars->len * PP_N_DINERS && cards->len < PP_N_DINERS; i++)
    {
      gpointer card = regulars->pdata[(night->diners[cards->len].look / 2 + i) % regulars->len];

      if (!g_ptr_array_find_with_equal_func (cards, card, is_named_alike, NULL))
        g_ptr_array_add (cards, card);
    }

  return cards;
}

static PpNightGuest
dress (PpRegular *regular, GPtrArray *cards, const PpNight *night, guint place)
{
  pp_regular_update (regular, place < cards->len ? cards->pdata[place] : NULL);
  if (place >= PP_N_DINERS)
    return (PpNightGuest){ FALSE };

  return (PpNightGuest){ TRUE, night->diners[place].look, place == PP_CRITIC ? 0x3a3450 : 0 };
}

void
pp_night_stage_seat (PpNightStage *self, const PpNight *night, guint place)
{
  PpNightScene *scene = pp_night_stage_edit (self);
  g_autoptr (GPtrArray) cards = NULL;

  scene->menu = night->plan.menu;
  if (scene->guest.is_there && scene->guest.look == night->diners[place].look)
    return;

  cards = cast_guests (night);
  scene->guest = dress (&self->regulars[0], cards, night, place);
  scene->next = dress (&self->regulars[1], cards, night, place + 1);
  scene->guest_age = 0;
}

const PpCard *
pp_night_stage_get_guest_card (PpNightStage *self)
{
  return self->regulars[0].card;
}

void
pp_night_stage_lay (PpNightStage *self, const PpSitting *sitting, const PpCourse *course)
{
  PpNightScene *scene = pp_night_stage_edit (self);

  for (guint i = 0; i < course->count; i++)
    {
      const PpRecipe *recipe = &sitting->hand[course->places[i]].serving.recipe;
      gboolean stays = i < scene->n_dishes && scene->dishes[i].recipe.topping == recipe->topping;

      scene->dishes[i] = (PpNightDish){ *recipe, .age = stays ? scene->dishes[i].age : 0 };
    }
  scene->n_dishes = course->count;
  scene->dragged = self->pressed = PP_NO_DISH;
}

void
pp_night_stage_show_gains (PpNightStage *self, const PpTally *tally, guint n_lines)
{
  PpNightScene *scene = pp_night_stage_edit (self);
  PpScore before = { 0, 1 };

  for (guint i = 0; i < PP_MAX_COURSE; i++)
    scene->dishes[i].gain = (PpScore){ 0 };
  for (const PpTallyLine *line = tally->lines; line < tally->lines + n_lines;
       before = line++->score)
    if (line->dish != PP_NO_DISH)
      {
        scene->dishes[line->dish].gain.flavour += line->score.flavour - before.flavour;
        scene->dishes[line->dish].gain.harmony += line->score.harmony - before.harmony;
      }
}

static double
get_zoom (PpNightStage *self)
{
  return fit_layout (self).scale / pp_widget_get_device_scale (GTK_WIDGET (self));
}

graphene_point_t
pp_night_stage_locate_dish (PpNightStage *self, int index)
{
  PpBarLayout layout = fit_layout (self);

  return GRAPHENE_POINT_INIT ((float) ((pp_bar_seat_x (index) - layout.left) * get_zoom (self)),
                              (float) ((12 - layout.top) * get_zoom (self)));
}

static void
on_drag_begin (PpNightStage *self, double x, double y, GtkGesture *drag)
{
  double scale = pp_widget_get_device_scale (GTK_WIDGET (self));
  int dish = pp_bar_layout_pick (&self->layout, x * scale, y * scale);
  gboolean hits = dish >= 0 && dish < (int) self->scene.n_dishes &&
                  self->layout.top + y / get_zoom (self) >= DISH_TOP;

  self->pressed = hits ? dish : PP_NO_DISH;
  gtk_gesture_set_state (drag, hits ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_drag_update (PpNightStage *self, double dx, double dy)
{
  if (self->pressed == PP_NO_DISH || (fabs (dx) < LEAST_DRAG && self->scene.dragged == PP_NO_DISH))
    return;

  pp_night_stage_edit (self)->dragged = self->pressed;
  self->scene.drag_x = pp_bar_seat_x (self->pressed) + (int) (dx / get_zoom (self));
}

static void
on_drag_end (PpNightStage *self)
{
  int from = self->pressed;
  int to = (int) lround ((double) (self->scene.drag_x - pp_bar_seat_x (0)) / PP_BAR_SEAT_SPACING);

  to = self->scene.dragged != PP_NO_DISH ? CLAMP (to, 0, (int) self->scene.n_dishes - 1)
                                         : PP_NO_DISH;
  pp_night_stage_edit (self)->dragged = self->pressed = PP_NO_DISH;
  if (from != PP_NO_DISH)
    g_signal_emit (self, moved_signal, 0, from, to);
}

static void
pp_night_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpNightStage *self = PP_NIGHT_STAGE (widget);
  PpBarLayout layout = fit_layout (self);

  if (self->is_stale || memcmp (&layout, &self->layout, sizeof layout) != 0)
    compose (self);
  pp_texture_snapshot_enlarged (self->texture, widget, snapshot, layout.scale);
}

static void
pp_night_stage_finalize (GObject *object)
{
  PpNightStage *self = PP_NIGHT_STAGE (object);

  pp_bar_picture_free (self->picture);
  g_clear_object (&self->texture);
  for (guint i = 0; i < G_N_ELEMENTS (self->regulars); i++)
    pp_regular_update (&self->regulars[i], NULL);

  G_OBJECT_CLASS (pp_night_stage_parent_class)->finalize (object);
}

static void
pp_night_stage_class_init (PpNightStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_night_stage_finalize;
  widget_class->snapshot = pp_night_stage_snapshot;

  gtk_widget_class_set_css_name (widget_class, "night-stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
  moved_signal = g_signal_new ("moved", PP_TYPE_NIGHT_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
pp_night_stage_init (PpNightStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->picture = pp_bar_picture_new ();
  self->scene.pose = PP_GUEST_POSE_SIT;
  self->scene.dragged = self->pressed = PP_NO_DISH;

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  pp_ticker_new (widget, on_tick);
}

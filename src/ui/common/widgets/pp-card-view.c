/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-card-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/cards/pp-card-field.h"
#include "core/omakase/pp-abilities.h"
#include "render/cards/pp-card-frame.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/motion/pp-first-frame.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/words/pp-text.h"

#define STIFFNESS 170.0
#define DAMPING 17.0
#define SPRING_STEP 0.004 /* seconds */
#define KEY_STEP (PP_CARD_MAX_TILT / 2)
#define TAP_REACH 8
#define NEARLY_FULL 0.96

/* In degrees. AdwSpringAnimation starts over for each new target, and a pointer gives many. */
typedef struct
{
  double value;
  double speed;
  double target;
} Spring;

struct _PpCardView
{
  GtkWidget parent_instance;

  const PpCard *card;
  PpCardActor *actor;
  PpTicker *ticker;
  GtkEventController *drag;
  gboolean lively;
  gboolean missing;
  gboolean fills;

  gboolean held; /* by the pointer, a finger or the keys */
  Spring tilt_x;
  Spring tilt_y;
  Spring turn;
  double time;
};

enum
{
  PROP_LIVELY = 1,
  PROP_MISSING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (PpCardView, pp_card_view, GTK_TYPE_WIDGET)

/* Returns: whether it is still moving */
static gboolean
spring_advance (Spring *spring, double elapsed)
{
  int n_steps = (int) ceil (elapsed / SPRING_STEP);

  for (int i = 0; i < n_steps; i++)
    {
      spring->speed += (STIFFNESS * (spring->target - spring->value) - DAMPING * spring->speed) *
                       elapsed / n_steps;
      spring->value += spring->speed * elapsed / n_steps;
    }

  if (!pp_motion_is_reduced () &&
      (fabs (spring->target - spring->value) > 0.05 || fabs (spring->speed) > 0.5))
    return TRUE;

  *spring = (Spring){ spring->target, 0, spring->target };

  return FALSE;
}

static gboolean
is_face_down (PpCardView *self)
{
  return fmod (self->turn.target, 360) != 0;
}

static gboolean
is_playing (PpCardView *self)
{
  return (self->lively || self->held) && self->card != NULL && !self->missing &&
         !is_face_down (self) && !pp_motion_is_reduced () &&
         pp_card_face_is_animated (self->card, PP_CARD_FRONT);
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpCardView *self = PP_CARD_VIEW (widget);
  gboolean moving = is_playing (self);

  if (moving)
    self->time += elapsed;
  moving |= spring_advance (&self->tilt_x, elapsed);
  moving |= spring_advance (&self->tilt_y, elapsed);
  moving |= spring_advance (&self->turn, elapsed);

  if (!moving && !self->held && !self->lively && self->actor != NULL)
    {
      self->time = 0;
      pp_card_actor_rest (self->actor);
    }
  pp_ticker_set_running (self->ticker, moving);
  gtk_widget_queue_draw (widget);
}

static void
wake (GtkWidget *widget)
{
  pp_ticker_set_running (PP_CARD_VIEW (widget)->ticker, TRUE);
}

static void
update_label (PpCardView *self)
{
  const PpCard *card = self->card;
  const PpNeta *neta = card != NULL && !self->missing ? pp_neta_of_card (card) : NULL;
  g_autofree char *line = neta != NULL ? pp_bonus_describe (pp_ability_of (card->index)) : NULL;
  const char *tier = card != NULL ? pp_card_set_get_tier_label (card->set, card->rarity) : NULL;

  if (line == NULL && card != NULL && !self->missing && !is_face_down (self))
    line = pp_card_describe_fields (card, ", ");

  if (card == NULL)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL);
  else if (self->missing)
    /* Translators: a card's name and its rarity. */
    pp_accessible_printf (self, _ ("%s, %s, missing"), card->name, tier);
  else if (is_face_down (self))
    /* Translators: a card's name and its rarity. */
    pp_accessible_printf (self, _ ("%s, %s, face down"), card->name, tier);
  else if (card->finish != PP_FINISH_PLAIN)
    pp_accessible_printf (self, "%s, %s, %s", card->name, tier, pp_finish_get_label (card->finish));
  else
    pp_accessible_printf (self, "%s, %s", card->name, tier);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  line != NULL ? line : "", -1);
}

static void
lean (PpCardView *self, double tilt_x, double tilt_y)
{
  double excess = MAX (1, hypot (tilt_x, tilt_y) / PP_CARD_MAX_TILT);

  self->held = TRUE;
  self->tilt_x.target = tilt_x / excess;
  self->tilt_y.target = tilt_y / excess;
  wake (GTK_WIDGET (self));
}

static void
let_go (PpCardView *self)
{
  if (!self->held)
    return;

  self->held = FALSE;
  self->tilt_x.target = self->tilt_y.target = 0;
  wake (GTK_WIDGET (self));
}

static void
on_motion (PpCardView *self, double x, double y)
{
  PpCardPose pose = pp_card_view_get_pose (self);

  if (pose.width > 0)
    lean (self, PP_CARD_MAX_TILT * 2 * (x - pose.x) / pose.width,
          PP_CARD_MAX_TILT * 2 * (y - pose.y) / (pose.width * PP_CARD_ASPECT));
}

static void
on_drag_begin (PpCardView *self, double x, double y, GtkGesture *drag)
{
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  on_motion (self, x, y);
}

static void
on_drag_update (PpCardView *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x;
  double y;

  if (gtk_gesture_drag_get_start_point (drag, &x, &y))
    on_motion (self, x + dx, y + dy);
}

static void
on_drag_end (PpCardView *self, double dx, double dy)
{
  if (hypot (dx, dy) < TAP_REACH)
    pp_card_view_turn (self);
  let_go (self);
}

static gboolean
on_tilt_key (GtkWidget *widget, GVariant *args, gpointer data)
{
  PpCardView *self = PP_CARD_VIEW (widget);
  int dx;
  int dy;

  g_variant_get (args, "(ii)", &dx, &dy);
  lean (self, self->tilt_x.target + dx * KEY_STEP, self->tilt_y.target + dy * KEY_STEP);

  return TRUE;
}

static gboolean
on_turn_key (GtkWidget *widget, GVariant *args, gpointer data)
{
  pp_card_view_turn (PP_CARD_VIEW (widget));

  return TRUE;
}

static void
lie_flat (PpCardView *self)
{
  self->held = FALSE;
  self->tilt_x = self->tilt_y = self->turn = (Spring){ 0 };
  self->time = 0;
  pp_ticker_set_running (self->ticker, self->lively);
  update_label (self);
}

static void
pp_card_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpCardView *self = PP_CARD_VIEW (widget);

  if (self->actor != NULL && gtk_widget_get_mapped (widget) && !self->lively && !self->held &&
      !is_face_down (self))
    pp_card_actor_order (self->actor, widget, pp_card_view_get_pose (self).width);
}

static void
pp_card_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpCardView *self = PP_CARD_VIEW (widget);
  PpCardPose pose = pp_card_view_get_pose (self);

  if (self->actor != NULL && !pp_first_frame_leaves_out (widget))
    pp_card_actor_snapshot (self->actor, widget, snapshot, &pose);
}

static void
pp_card_view_unmap (GtkWidget *widget)
{
  PpCardView *self = PP_CARD_VIEW (widget);

  GTK_WIDGET_CLASS (pp_card_view_parent_class)->unmap (widget);

  lie_flat (self);
  if (self->actor != NULL)
    pp_card_actor_rest (self->actor);
}

static void
pp_card_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PpCardView *self = PP_CARD_VIEW (object);

  g_value_set_boolean (value, id == PROP_LIVELY ? self->lively : self->missing);
}

static void
pp_card_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LIVELY)
    pp_card_view_set_lively (PP_CARD_VIEW (object), g_value_get_boolean (value));
  else
    pp_card_view_set_missing (PP_CARD_VIEW (object), g_value_get_boolean (value));
}

static void
pp_card_view_finalize (GObject *object)
{
  g_clear_pointer (&PP_CARD_VIEW (object)->actor, pp_card_actor_free);
  g_clear_pointer (&PP_CARD_VIEW (object)->card, pp_card_unref);

  G_OBJECT_CLASS (pp_card_view_parent_class)->finalize (object);
}

static void
pp_card_view_class_init (PpCardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = pp_card_view_get_property;
  object_class->set_property = pp_card_view_set_property;
  object_class->finalize = pp_card_view_finalize;
  widget_class->size_allocate = pp_card_view_size_allocate;
  widget_class->snapshot = pp_card_view_snapshot;
  widget_class->unmap = pp_card_view_unmap;

  properties[PROP_LIVELY] = g_param_spec_boolean ("lively", NULL, NULL, FALSE, flags);
  properties[PROP_MISSING] = g_param_spec_boolean ("missing", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_tilt_key, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_tilt_key, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, on_tilt_key, "(ii)", 0, -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, on_tilt_key, "(ii)", 0, 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_space, 0, on_turn_key, NULL);

  gtk_widget_class_set_css_name (widget_class, "cardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pp_card_view_init (PpCardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->ticker = pp_ticker_new (widget, on_tick);
  pp_ticker_set_running (self->ticker, FALSE);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (let_go), self);
  gtk_widget_add_controller (widget, motion);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (let_go), self);
  gtk_widget_add_controller (widget, focus);

  self->drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  gtk_event_controller_set_propagation_phase (self->drag, GTK_PHASE_NONE);
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (widget, self->drag);

  pp_motion_watch (widget, wake);
}

void
pp_card_view_set_card (PpCardView *self, const PpCard *card)
{
  if (self->card == card)
    return;

  g_clear_pointer (&self->actor, pp_card_actor_free);
  g_clear_pointer (&self->card, pp_card_unref);
  if (card != NULL)
    {
      self->card = pp_card_ref (card);
      self->actor = pp_card_actor_new (card);
      pp_card_actor_show_reverse (self->actor);
      pp_card_actor_set_missing (self->actor, self->missing);
    }
  lie_flat (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
pp_card_view_set_lively (PpCardView *self, gboolean lively)
{
  if (self->lively == !!lively)
    return;

  self->lively = !!lively;
  gtk_widget_set_focusable (GTK_WIDGET (self), lively);
  gtk_event_controller_set_propagation_phase (self->drag,
                                              lively ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_HELP_TEXT,
      lively ? _ ("The arrow keys tilt the card, and Space turns it over") : "", -1);
  wake (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LIVELY]);
}

void
pp_card_view_set_missing (PpCardView *self, gboolean missing)
{
  if (self->missing == !!missing)
    return;

  self->missing = !!missing;
  if (self->actor != NULL)
    pp_card_actor_set_missing (self->actor, missing);
  lie_flat (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MISSING]);
}

void
pp_card_view_turn (PpCardView *self)
{
  self->turn.target += 180;
  update_label (self);
  wake (GTK_WIDGET (self));
}

void
pp_card_view_lay_face_down (PpCardView *self)
{
  self->turn = (Spring){ .value = 180, .target = 180 };
  update_label (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pp_card_view_reveal (PpCardView *self)
{
  pp_card_view_set_missing (self, FALSE);
  self->turn = (Spring){ .value = -180 };
  wake (GTK_WIDGET (self));
}

void
pp_card_view_fill_room (PpCardView *self)
{
  self->fills = TRUE;
}

/* Pixel art stays sharp when it is drawn a size too large and then shrunk. */
static void
fill_room (GtkWidget *widget, PpCardPose *pose)
{
  double room =
      MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget) / PP_CARD_ASPECT);

  if (pose->width >= NEARLY_FULL * floor (room))
    return;

  pose->width += PP_CARD_COLUMNS / pp_widget_get_device_scale (widget);
  pose->scale = room / pose->width;
}

PpCardPose
pp_card_view_get_pose (PpCardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  /* The spring overshoots. */
  double excess = MAX (1, hypot (self->tilt_x.value, self->tilt_y.value) / PP_CARD_MAX_TILT);
  PpCardPose pose = {
    .x = width / 2,
    .y = height / 2,
    .width = self->card != NULL ? pp_card_actor_fit_width (widget, self->card, width, height) : 0,
    .tilt_x = self->tilt_x.value / excess,
    .tilt_y = self->tilt_y.value / excess,
    .turn = self->turn.value,
    .scale = 1,
    .time = self->time,
    .lit = self->held,
  };

  if (self->fills && self->card != NULL)
    fill_room (widget, &pose);

  return pose;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-board.h"

#include "render/games/pp-tile-art.h"
#include "ui/common/drawing/pp-contrast.h"
#include "ui/common/drawing/pp-damage.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/words/pp-announce.h"

#include <math.h>

#define SCENERY_SHADE 0.65 /* with high contrast, so that the pieces stand out */
#define RADIUS 18          /* the same as in games.css */
#define TIME_BAR_HEIGHT 5

typedef struct
{
  PpRound *round;
  const PpLineup *lineup;
  PpCanvas *canvas;
  PpDamage *damage;
  PpEffects *effects;
  GHashTable *held; /* key code → key value */
  gboolean live;
  int hovered;
  int cursor; /* among numbered choices, once an arrow has been pressed */
  double lead;
  double time;
} PpBoardPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PpBoard, pp_board, GTK_TYPE_WIDGET)

static guint played_signal;

static PpBoardPrivate *
get_private (gpointer self)
{
  return pp_board_get_instance_private (self);
}

static gboolean
is_steered (PpBoard *self)
{
  return PP_BOARD_GET_CLASS (self)->n_choices == 0;
}

void
pp_board_send (PpBoard *self, PpInputKind kind, int x, int y)
{
  PpBoardPrivate *priv = get_private (self);

  if (!priv->live || priv->round == NULL || (priv->lineup != NULL && kind != PP_INPUT_PRESS))
    return;

  pp_round_input (priv->round, kind, x, y);
  g_signal_emit (self, played_signal, 0);
}

static void
send_position (PpBoard *self, PpInputKind kind, double x, double y)
{
  GtkWidget *widget = GTK_WIDGET (self);

  pp_board_send (self, kind,
                 (int) lround (x * PP_INPUT_SCALE / MAX (gtk_widget_get_width (widget), 1)),
                 (int) lround (y * PP_INPUT_SCALE / MAX (gtk_widget_get_height (widget), 1)));
}

static int
find_choice (PpBoard *self, double x, double y)
{
  PpBoardClass *klass = PP_BOARD_GET_CLASS (self);

  for (guint i = 0; i < klass->n_choices; i++)
    {
      graphene_rect_t area = klass->get_choice_area (self, i);

      if (graphene_rect_contains_point (&area, &GRAPHENE_POINT_INIT ((float) x, (float) y)))
        return (int) i;
    }

  return PP_NO_SUBJECT;
}

static void
on_press (PpBoard *self, double x, double y)
{
  int choice = find_choice (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (is_steered (self))
    send_position (self, PP_INPUT_TAP, x, y);
  else if (choice != PP_NO_SUBJECT)
    pp_board_send (self, PP_INPUT_CHOOSE, choice, 0);
}

static void
on_motion (PpBoard *self, double x, double y)
{
  get_private (self)->hovered = find_choice (self, x, y);
  if (is_steered (self))
    send_position (self, PP_INPUT_AIM, x, y);
}

static void
on_leave (PpBoard *self)
{
  get_private (self)->hovered = PP_NO_SUBJECT;
}

/* A finger makes no motion events. */
static void
on_drag (PpBoard *self, double across, double down, GtkGestureDrag *drag)
{
  double x;
  double y;

  if (is_steered (self) && gtk_gesture_drag_get_start_point (drag, &x, &y))
    send_position (self, PP_INPUT_AIM, x + across, y + down);
}

static gboolean
is_offered (PpBoard *self, int index)
{
  return index != PP_NO_SUBJECT &&
         PP_BOARD_GET_CLASS (self)->get_choice_area (self, index).size.width > 0;
}

/* To the nearest choice that lies that way. */
static int
find_neighbour (PpBoard *self, int index, int across, int down)
{
  PpPoint from = pp_board_locate_choice (self, index);
  double least = G_MAXDOUBLE;

  for (int i = 0; i < (int) PP_BOARD_GET_CLASS (self)->n_choices; i++)
    {
      PpPoint to = pp_board_locate_choice (self, i);
      double distance = hypot (to.x - from.x, to.y - from.y);

      if (is_offered (self, i) && distance < least &&
          (to.x - from.x) * across + (to.y - from.y) * down > distance / 4)
        {
          least = distance;
          index = i;
        }
    }

  return index;
}

/* For a gamepad, which has no digits. The first press only shows the cursor. */
static gboolean
choose_by_cursor (PpBoard *self, guint keyval)
{
  PpBoardPrivate *priv = get_private (self);
  int across = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);
  g_autofree char *place = NULL;

  if (!priv->live || (across == 0 && down == 0 && !pp_key_is_action (keyval)))
    return FALSE;

  if (is_offered (self, priv->cursor) && pp_key_is_action (keyval))
    {
      pp_board_send (self, PP_INPUT_CHOOSE, priv->cursor, 0);
      return TRUE;
    }

  priv->cursor =
      is_offered (self, priv->cursor) ? find_neighbour (self, priv->cursor, across, down) : 0;
  place = g_strdup_printf ("%d", priv->cursor + 1);
  pp_announce (self, place);

  return TRUE;
}

gboolean
pp_board_choose_by_number (PpBoard *self, guint keyval, guint keycode)
{
  guint n_choices = PP_BOARD_GET_CLASS (self)->n_choices;
  guint index = gdk_keyval_to_unicode (keyval) - '1';

  /* By place as well, since some layouts need Shift for the digits. */
  if (index >= n_choices)
    index = keycode - PP_KEY_PLACE_1;
  if (index >= n_choices)
    return choose_by_cursor (self, keyval);

  pp_board_send (self, PP_INPUT_CHOOSE, (int) index, 0);

  return TRUE;
}

static gboolean
add_direction (guint keyval, guint keycode, int *x, int *y)
{
  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left || keycode == PP_KEY_PLACE_A)
    --*x;
  else if (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right || keycode == PP_KEY_PLACE_D)
    ++*x;
  else if (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up || keycode == PP_KEY_PLACE_W)
    --*y;
  else if (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down || keycode == PP_KEY_PLACE_S)
    ++*y;
  else
    return FALSE;

  return TRUE;
}

static void
send_steering (PpBoard *self)
{
  GHashTableIter iter;
  gpointer keycode;
  gpointer keyval;
  int x = 0;
  int y = 0;

  if (!is_steered (self))
    return;

  g_hash_table_iter_init (&iter, get_private (self)->held);
  while (g_hash_table_iter_next (&iter, &keycode, &keyval))
    add_direction (GPOINTER_TO_UINT (keyval), GPOINTER_TO_UINT (keycode), &x, &y);
  pp_board_send (self, PP_INPUT_STEER, CLAMP (x, -1, 1), CLAMP (y, -1, 1));
}

static gboolean
on_key_pressed (PpBoard *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  PpBoardPrivate *priv = get_private (self);
  gboolean handled = TRUE;
  int unused = 0;

  if (priv->lineup != NULL || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)))
    return GDK_EVENT_PROPAGATE;

  /* A key that repeats would lock and unlock a slot over and over. */
  if (!g_hash_table_insert (priv->held, GUINT_TO_POINTER (keycode), GUINT_TO_POINTER (keyval)))
    return GDK_EVENT_STOP;

  if (!is_steered (self))
    handled = PP_BOARD_GET_CLASS (self)->key_pressed (self, keyval, keycode);
  else if (pp_key_is_action (keyval))
    pp_board_send (self, PP_INPUT_ACT, 0, 0);
  else if (add_direction (keyval, keycode, &unused, &unused))
    send_steering (self);
  else
    handled = FALSE;

  if (!handled)
    g_hash_table_remove (priv->held, GUINT_TO_POINTER (keycode));

  return handled;
}

static void
on_key_released (PpBoard *self, guint keyval, guint keycode)
{
  if (g_hash_table_remove (get_private (self)->held, GUINT_TO_POINTER (keycode)))
    send_steering (self);
}

static void
release_keys (PpBoard *self)
{
  g_hash_table_remove_all (get_private (self)->held);
  send_steering (self);
}

/* Two rings outside the choice make one that shows on any colour. */
static void
draw_cursor (PpBoard *self)
{
  PpBoardPrivate *priv = get_private (self);
  graphene_rect_t area;

  if (!is_offered (self, priv->cursor))
    return;

  area = PP_BOARD_GET_CLASS (self)->get_choice_area (self, priv->cursor);
  pp_canvas_scene (priv->canvas, pp_tile_art_cursor, 0xffffff,
                   *graphene_rect_inset (&area, -3, -3));
  pp_canvas_scene (priv->canvas, pp_tile_art_cursor, 0xffd45c,
                   *graphene_rect_inset (&area, -3, -3));
}

static void
draw_time_bar (PpBoard *self, const PpFrame *frame)
{
  PpBoardClass *klass = PP_BOARD_GET_CLASS (self);
  PpClock clock = pp_round_get_clock (get_private (self)->round);
  double left = clock.seconds - (double) clock.ticks_spent / PP_TICKS_PER_SECOND;
  double share = left / clock.seconds;

  if (klass->get_rewind != NULL)
    share += (1 - share) * klass->get_rewind (self);
  pp_canvas_fill (frame->canvas, 0x000000, 0.4, pp_rect (0, 0, frame->width, TIME_BAR_HEIGHT));
  pp_canvas_strip (frame->canvas, share * clock.seconds <= PP_HURRY_SECONDS ? 0xff7a8a : 0xffd45c,
                   pp_rect (0, 0, frame->width * share, TIME_BAR_HEIGHT), frame->width);
}

static void
pp_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpBoardPrivate *priv = get_private (widget);
  PpBoardClass *klass = PP_BOARD_GET_CLASS (widget);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  gboolean calm = pp_motion_is_reduced ();
  PpFrame frame = { priv->canvas,          width, height, sqrt (width * height), priv->lead,
                    calm ? 0 : priv->time, calm };
  GtkSnapshot *picture;

  if (priv->round == NULL)
    return;

  picture = gtk_snapshot_new ();
  pp_canvas_begin (priv->canvas, widget, picture);
  pp_canvas_ground (priv->canvas, klass->scene, RADIUS);
  if (pp_contrast_is_high ())
    pp_canvas_fill (priv->canvas, 0, SCENERY_SHADE, pp_rect (0, 0, width, height));
  pp_canvas_push (priv->canvas, pp_effects_get_shake (priv->effects), 0, PP_POSE_PLAIN);
  klass->draw (PP_BOARD (widget), &frame);
  draw_cursor (PP_BOARD (widget));
  pp_canvas_pop (priv->canvas);
  draw_time_bar (PP_BOARD (widget), &frame);

  /* These come and go, so whatever followed them would count as changed. */
  pp_canvas_push (priv->canvas, pp_effects_get_shake (priv->effects), 0, PP_POSE_PLAIN);
  if (!klass->draws_effects)
    pp_effects_draw (priv->effects, priv->canvas, width, height);
  pp_canvas_pop (priv->canvas);
  pp_damage_append (priv->damage, widget, snapshot, picture);
}

static void
pp_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpBoardPrivate *priv = get_private (widget);

  if (priv->round != NULL)
    pp_round_input (priv->round, PP_INPUT_SHAPE, width, height);
}

static void
pp_board_finalize (GObject *object)
{
  PpBoardPrivate *priv = get_private (object);

  pp_canvas_free (priv->canvas);
  pp_damage_free (priv->damage);
  pp_effects_free (priv->effects);
  g_hash_table_unref (priv->held);

  G_OBJECT_CLASS (pp_board_parent_class)->finalize (object);
}

static void
pp_board_class_init (PpBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_board_finalize;
  widget_class->snapshot = pp_board_snapshot;
  widget_class->size_allocate = pp_board_size_allocate;

  played_signal = g_signal_new ("played", PP_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_APPLICATION);
}

static void
pp_board_init (PpBoard *self)
{
  PpBoardPrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  priv->canvas = pp_canvas_new ();
  priv->damage = pp_damage_new ();
  priv->effects = pp_effects_new ();
  priv->held = g_hash_table_new (NULL, NULL);
  priv->hovered = PP_NO_SUBJECT;
  priv->cursor = PP_NO_SUBJECT;

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (release_keys), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  pp_contrast_watch (widget, gtk_widget_queue_draw);
}

void
pp_board_set_round (PpBoard *self, PpRound *round)
{
  get_private (self)->round = round;
}

void
pp_board_set_lineup (PpBoard *self, const PpLineup *lineup)
{
  get_private (self)->lineup = lineup;
}

const PpLineup *
pp_board_get_lineup (PpBoard *self)
{
  return get_private (self)->lineup;
}

void
pp_board_set_live (PpBoard *self, gboolean live)
{
  get_private (self)->live = live;
  send_steering (self);
}

void
pp_board_advance (PpBoard *self, double elapsed, double lead)
{
  PpBoardPrivate *priv = get_private (self);

  priv->time += elapsed;
  priv->lead = lead;
  pp_effects_advance (priv->effects, elapsed);
  if (PP_BOARD_GET_CLASS (self)->advance != NULL)
    PP_BOARD_GET_CLASS (self)->advance (self, elapsed);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pp_board_react (PpBoard *self, const PpRoundEvent *event)
{
  switch (event->feedback)
    {
    case PP_FEEDBACK_BEAT:
    case PP_FEEDBACK_GO:
    case PP_FEEDBACK_HURRY:
    case PP_FEEDBACK_END:
      break;

    case PP_FEEDBACK_WIN:
      pp_effects_confetti (get_private (self)->effects);
      break;

    default:
      PP_BOARD_GET_CLASS (self)->react (self, event);
    }
}

PpPoint
pp_board_locate_choice (PpBoard *self, guint index)
{
  graphene_rect_t area = PP_BOARD_GET_CLASS (self)->get_choice_area (self, index);

  return (PpPoint){
    (area.origin.x + area.size.width / 2.0) / MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1),
    (area.origin.y + area.size.height / 2.0) / MAX (gtk_widget_get_height (GTK_WIDGET (self)), 1)
  };
}

gconstpointer
pp_board_get_state (PpBoard *self)
{
  return pp_round_get_state (get_private (self)->round);
}

const PpRound *
pp_board_get_round (PpBoard *self)
{
  return get_private (self)->round;
}

PpEffects *
pp_board_get_effects (PpBoard *self)
{
  return get_private (self)->effects;
}

int
pp_board_get_hovered (PpBoard *self)
{
  return get_private (self)->hovered;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/honour/pp-honour-stage.h"

#include "core/pp-number.h"
#include "render/theatre/pp-rosette-art.h"
#include "ui/common/widgets/pp-card-actor.h"
#include "ui/packs/theatre/pp-lights.h"

#define GOLD 0xffc23c
#define NIGHT 0x010006
#define FLIGHT_SECONDS 0.55
#define ROCKET_SECONDS 1.6
#define ROCKET_GAP 0.7
#define N_ROCKET_SPARKS 22

static const struct
{
  double darkness;
  double award_share; /* of the arena's shorter side */
  guint n_rays;
  guint n_rings;
  guint n_rockets;
} looks[] = {
  [PP_HONOUR_COMPLETE] = { 0.25, 0.52, 12, 1, 0 },
  [PP_HONOUR_MASTERED] = { 0.8, 0.6, 20, 3, 16 },
};

struct _PpHonourStage
{
  GtkWidget parent_instance;

  PpCanvas *canvas;
  PpLights *lights;

  const PpHonourShow *show; /* nullable */
  GtkWidget *arena;
  PpCardActor *actors[PP_HONOUR_MAX_CARDS];
};

G_DEFINE_FINAL_TYPE (PpHonourStage, pp_honour_stage, GTK_TYPE_WIDGET)

typedef struct
{
  PpCardActor *actor;
  PpCardPose pose;
  double nearness; /* from -1 to 1 */
} Dancer;

static guint32
pick_color (const PpHonourShow *show, guint nth)
{
  static const guint32 rainbow[] = { GOLD, 0xff3c9e, 0xa04cff, 0x2c9cff, 0x1ce8b0 };

  if (show->honour == PP_HONOUR_MASTERED)
    return rainbow[nth % G_N_ELEMENTS (rainbow)];

  return nth % 2 == 0 ? GOLD : 0xffe9a8;
}

/* In seconds' worth of turning that are still to come. All slows down, and rests at 0. */
static double
get_turn (const PpHonourShow *show)
{
  return MIN (pp_honour_show_get_award_age (show), 0) -
         5 * pow (1 - pp_honour_show_get_calm (show), 2);
}

static void
draw_glory (const PpHonourShow *show, const PpShot *shot, double age)
{
  guint n_rays = looks[show->honour].n_rays;
  double reach = MAX (shot->width, shot->height) * 0.62 * pp_ease_out (age / 0.5);

  for (guint i = 0; i < n_rays; i++)
    pp_lights_shine (shot, PP_LIGHT_RAY, pick_color (show, i),
                     (PpLightPose){ shot->x, shot->y, reach * (i % 2 == 0 ? 0.24 : 0.15),
                                    reach * (i % 2 == 0 ? 1 : 0.8),
                                    360.0 * i / n_rays + 12 * get_turn (show), 0.9 });

  for (guint i = 0; i < looks[show->honour].n_rings; i++)
    {
      double way = (age - 0.25 * i) / 0.9;
      double size = MAX (shot->width, shot->height) * pp_ease_out (way);

      pp_lights_shine (shot, PP_LIGHT_RING, pick_color (show, i + 2),
                       (PpLightPose){ shot->x, shot->y, size, size, 0, 1 - way });
    }
}

static void
draw_hall (const PpHonourShow *show, const PpShot *shot)
{
  double age = pp_honour_show_get_award_age (show);
  double heat = pp_ease (show->time / (show->time - age));
  double size = MIN (shot->width, shot->height) * (0.6 + 0.8 * heat);

  pp_lights_begin_haze (shot);
  pp_lights_wash (shot, NIGHT, looks[show->honour].darkness * pp_ease (show->time));
  pp_lights_shine (shot, PP_LIGHT_GLOW, GOLD,
                   (PpLightPose){ shot->x, shot->y, size, size, 0, 0.7 * heat });
  if (age >= 0)
    draw_glory (show, shot, age);
  pp_lights_end_haze (shot);
}

static void
draw_rocket (const PpHonourShow *show, const PpShot *shot, guint nth)
{
  PpRandom random = pp_random_from_seed (nth);
  double way = (pp_honour_show_get_award_age (show) - ROCKET_GAP * nth) / ROCKET_SECONDS;
  double x =
      shot->width * (0.5 + (nth % 2 == 0 ? 1 : -1) * (0.2 + 0.22 * pp_random_unit (&random)));
  double y = shot->height * (0.1 + 0.3 * pp_random_unit (&random));

  for (guint i = 0; i < N_ROCKET_SPARKS && way > 0 && way < 1; i++)
    {
      double angle = 2 * G_PI * i / N_ROCKET_SPARKS;
      double flown = shot->height * (i % 2 == 0 ? 0.18 : 0.11) * pp_ease_out (way * 1.4);

      pp_lights_shine (shot, PP_LIGHT_SPARK, pick_color (show, nth),
                       (PpLightPose){ x + flown * cos (angle),
                                      y + flown * sin (angle) + 40 * way * way,
                                      24 + 50 * pow (1 - way, 3), 24, angle * 180 / G_PI,
                                      1 - pp_ease_in (way) });
    }
}

/* More than a ring's worth dance in two, which turn against each other. None comes to rest right
 * under the award. */
static Dancer
find_dancer (PpHonourStage *self, const PpShot *shot, graphene_size_t room, guint nth)
{
  const PpHonourShow *show = self->show;
  guint n_rings = show->n_cards > PP_HONOUR_RING_SIZE ? 2 : 1;
  gboolean is_inner = nth % n_rings == 1;
  double way = pp_ease_out (pp_honour_show_get_card_age (show, nth) / FLIGHT_SECONDS);
  double angle = 2 * G_PI * (nth + 0.5) / show->n_cards +
                 (is_inner ? -0.3 : 0.3) * get_turn (show) - (1 - way);
  double leap = 1 + 0.12 * pp_swell (pp_honour_show_get_award_age (show) / 0.5);
  double across =
      MIN (room.width / 2 - shot->card_width * 0.55, room.height * (0.5 + 0.35 * n_rings));
  double down = room.height / 2 - shot->card_height * 0.48;
  double reach = way * leap * (is_inner ? 0.66 : 1);

  return (Dancer){ self->actors[nth],
                   { .x = shot->x + across * reach * sin (angle),
                     .y = shot->y + down * way * leap * (is_inner ? 0.9 : 1) * cos (angle),
                     .width = shot->card_width,
                     .roll = 10 * sin (angle) + 90 * (1 - way),
                     .scale = way * (0.87 + 0.13 * cos (angle)) },
                   cos (angle) };
}

static int
compare_nearness (gconstpointer first, gconstpointer second)
{
  const Dancer *a = first;
  const Dancer *b = second;

  return (a->nearness > b->nearness) - (a->nearness < b->nearness);
}

static void
draw_cards (PpHonourStage *self, const PpShot *shot, graphene_size_t room)
{
  guint n_dealt = pp_honour_show_count_dealt (self->show);
  Dancer dancers[PP_HONOUR_MAX_CARDS];

  for (guint i = self->show->n_cards; i > 0; i--)
    pp_card_actor_order (self->actors[i - 1], shot->widget, shot->card_width);
  for (guint i = 0; i < n_dealt; i++)
    dancers[i] = find_dancer (self, shot, room, i);

  qsort (dancers, n_dealt, sizeof *dancers, compare_nearness);
  for (guint i = 0; i < n_dealt; i++)
    pp_card_actor_snapshot (dancers[i].actor, shot->widget, shot->snapshot, &dancers[i].pose);
}

/* The count runs up alone, and then the rosette is struck around it. */
static void
draw_award (const PpHonourShow *show, const PpShot *shot, double side)
{
  double age = pp_honour_show_get_award_age (show);
  g_autofree char *total = pp_number_format (show->total);
  g_autofree char *count = pp_number_format (pp_honour_show_get_count (show));
  double em = side * MIN (0.22, 0.58 / (double) g_utf8_strlen (total, -1));
  double unsettled = 1 - pp_ease_out (age / 0.35);

  pp_canvas_push (shot->canvas, shot->x, shot->y, (PpPose){ .grow = 0.9 * unsettled });
  pp_lights_shine (shot, PP_LIGHT_GLOW, NIGHT,
                   (PpLightPose){ 0, 0, side * 1.4, side * 1.4, 0, 0.8 * (1 - unsettled) });
  if (age >= 0)
    pp_canvas_scene (shot->canvas, pp_rosette_draw, show->honour == PP_HONOUR_MASTERED,
                     pp_rect (-side / 2, -side / 2, side, side));
  pp_canvas_text (shot->canvas, count, 0xfff6c8, 0, -side * 0.02, em, PP_POSE_PLAIN);
  pp_canvas_pop (shot->canvas);
}

static void
pp_honour_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpHonourStage *self = PP_HONOUR_STAGE (widget);
  PpShot shot = { widget,
                  snapshot,
                  self->canvas,
                  self->lights,
                  .width = gtk_widget_get_width (widget),
                  .height = gtk_widget_get_height (widget) };
  graphene_rect_t arena;

  if (self->show == NULL || !gtk_widget_compute_bounds (self->arena, widget, &arena) ||
      arena.size.height < 1)
    return;

  shot.x = arena.origin.x + arena.size.width / 2;
  shot.y = arena.origin.y + arena.size.height / 2;
  shot.card_width = MIN (arena.size.width * 0.24, arena.size.height * 0.27);
  shot.card_height = shot.card_width * PP_CARD_ASPECT;

  pp_canvas_begin (self->canvas, widget, snapshot);
  draw_hall (self->show, &shot);
  for (guint i = 0; i < looks[self->show->honour].n_rockets; i++)
    draw_rocket (self->show, &shot, i);
  draw_cards (self, &shot, arena.size);
  draw_award (self->show, &shot,
              MIN (arena.size.width, arena.size.height) * looks[self->show->honour].award_share);
}

static void
clear_actors (PpHonourStage *self)
{
  for (guint i = 0; i < PP_HONOUR_MAX_CARDS; i++)
    g_clear_pointer (&self->actors[i], pp_card_actor_free);
}

static void
pp_honour_stage_finalize (GObject *object)
{
  clear_actors (PP_HONOUR_STAGE (object));
  pp_canvas_free (PP_HONOUR_STAGE (object)->canvas);
  pp_lights_free (PP_HONOUR_STAGE (object)->lights);

  G_OBJECT_CLASS (pp_honour_stage_parent_class)->finalize (object);
}

static void
pp_honour_stage_class_init (PpHonourStageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_honour_stage_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = pp_honour_stage_snapshot;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pp_honour_stage_init (PpHonourStage *self)
{
  self->canvas = pp_canvas_new ();
  self->lights = pp_lights_new ();
}

void
pp_honour_stage_play (PpHonourStage *self, const PpHonourShow *show, GtkWidget *arena)
{
  clear_actors (self);
  self->show = show;
  self->arena = arena;
  for (guint i = 0; show != NULL && i < show->n_cards; i++)
    self->actors[i] = pp_card_actor_new (show->cards[i]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

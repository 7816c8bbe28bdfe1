/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-pack-actor.h"

#include "render/cards/pp-wrapper.h"
#include "render/pp-paint.h"
#include "render/theatre/pp-theatre-art.h"
#include "ui/common/drawing/pp-job.h"
#include "ui/common/drawing/pp-perspective.h"
#include "ui/common/drawing/pp-photo-request.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/packs/theatre/pp-lights.h"

#define WHITE 0xffffff
#define N_LINKS 16 /* the strip curls as a chain of this many pieces */
#define CURL 5.0   /* degrees from one to the next */
#define N_TEETH 28
#define TOOTH 0.012   /* in widths */
#define RIP_SHARE 0.6 /* of the tear's time; then the strip flies */
#define N_BEAMS 9

struct _PpPackActor
{
  PpPack pack;
  PpCardSet *set;
  PpPhotoRequest *request; /* nullable */

  cairo_surface_t *photo; /* nullable: the one that the textures have */
  int width;              /* of the textures, in device pixels */
  PpJob *job;             /* nullable: about to make them */
  GdkTexture *whole;
  GdkTexture *shaded; /* for those that are not picked */
  GdkTexture *body;
  GdkTexture *links[N_LINKS];
};

PpPackActor *
pp_pack_actor_new (PpPack pack, PpCardSet *set)
{
  PpPackActor *self = g_new0 (PpPackActor, 1);

  self->pack = pack;
  self->set = set;
  self->request = pp_photo_request_new (pp_wrapper_get_picture (pack, set));

  return self;
}

static void
clear_textures (PpPackActor *self)
{
  g_clear_pointer (&self->job, pp_job_cancel);
  g_clear_object (&self->whole);
  g_clear_object (&self->shaded);
  g_clear_object (&self->body);
  for (guint i = 0; i < N_LINKS; i++)
    g_clear_object (&self->links[i]);
}

void
pp_pack_actor_free (PpPackActor *self)
{
  clear_textures (self);
  g_clear_object (&self->request);
  g_free (self);
}

gboolean
pp_pack_actor_matches (PpPackActor *self, PpPack pack, PpCardSet *set)
{
  return self->pack.type == pack.type && self->pack.boosted == pack.boosted && self->set == set;
}

/* Keeps what lies between the ragged tear and the height @edge, within @area. */
static GdkTexture *
cut (cairo_surface_t *wrapper, cairo_rectangle_int_t area, double edge)
{
  g_autoptr (cairo_surface_t) piece =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  g_autoptr (cairo_t) cr = cairo_create (piece);
  double width = cairo_image_surface_get_width (wrapper);
  PpRandom random = pp_random_from_seed (5);

  cairo_translate (cr, -area.x, -area.y);
  cairo_move_to (cr, 0, edge);
  for (int i = 0; i <= N_TEETH; i++)
    cairo_line_to (cr, width * i / N_TEETH,
                   width * (PP_WRAPPER_ASPECT * PP_WRAPPER_TEAR_LINE +
                            TOOTH * (i % 2 == 0 ? 1 : -1) * pp_random_unit (&random)));
  cairo_line_to (cr, width, edge);
  cairo_set_source_surface (cr, wrapper, 0, 0);
  cairo_fill (cr);

  return pp_texture_new_for_surface (piece);
}

static GdkTexture *
shade (cairo_surface_t *wrapper)
{
  g_autoptr (cairo_surface_t) shaded =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width (wrapper),
                                  cairo_image_surface_get_height (wrapper));
  g_autoptr (cairo_t) cr = cairo_create (shaded);

  cairo_set_source_surface (cr, wrapper, 0, 0);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  pp_paint_wash (cr, 0x0a0828, 0.45);

  return pp_texture_new_for_surface (shaded);
}

static void
make_textures (gpointer data)
{
  PpPackActor *self = data;
  int width = self->width;
  int height = (int) ceil (width * PP_WRAPPER_ASPECT);
  int strip = (int) ceil (height * PP_WRAPPER_TEAR_LINE + width * TOOTH);
  g_autoptr (cairo_surface_t) wrapper =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (wrapper);

  pp_wrapper_draw (cr, self->pack, self->set, self->photo, width);

  self->whole = pp_texture_new_for_surface (wrapper);
  self->shaded = shade (wrapper);
  self->body = cut (wrapper, (cairo_rectangle_int_t){ 0, 0, width, height }, height);

  /* Links overlap, so that no seam shows. */
  for (int i = 0; i < N_LINKS; i++)
    self->links[i] =
        cut (wrapper,
             (cairo_rectangle_int_t){ width * i / N_LINKS - 1, 0, width / N_LINKS + 3, strip }, 0);
}

gboolean
pp_pack_actor_prepare (PpPackActor *self, const PpShot *shot)
{
  int width = (int) lround (shot->pack_width * pp_widget_get_device_scale (shot->widget));
  cairo_surface_t *photo = pp_photo_request_get_photo (self->request);

  if (width != self->width || photo != self->photo)
    {
      clear_textures (self);
      self->photo = photo;
      self->width = width;
      self->job = pp_job_new (make_textures, self, PP_JOB_FOR_LATER);
    }

  return pp_photo_request_poll (self->request, shot->widget) &&
         (self->job == NULL || pp_job_is_done (self->job));
}

static void
place (PpPackActor *self, const PpShot *shot, GdkTexture *texture, double x, double y, double alpha)
{
  double pixel = shot->pack_width / self->width;
  graphene_rect_t area = pp_rect (x, y, gdk_texture_get_width (texture) * pixel,
                                  gdk_texture_get_height (texture) * pixel);

  gtk_snapshot_push_opacity (shot->snapshot, alpha);
  gtk_snapshot_append_texture (shot->snapshot, texture, &area);
  gtk_snapshot_pop (shot->snapshot);
}

/* From here on, the origin is the middle of the tear line. */
static void
draw_strip (PpPackActor *self, const PpShot *shot, PpTear tear, double flown)
{
  double width = shot->pack_width;
  double link = width / N_LINKS;

  gtk_snapshot_save (shot->snapshot);
  pp_shot_move (shot, tear.direction * width * (0.5 + 0.9 * flown),
                -width * 0.3 * pp_ease_out (flown), tear.direction * 50 * flown);

  /* It hangs on by the end that is torn last. */
  for (int i = 0; i < N_LINKS; i++)
    {
      double loose = CLAMP (i + 1 - (1 - tear.amount) * N_LINKS, 0, 1);

      pp_shot_move (shot, 0, 0, tear.direction * CURL * loose);
      place (self, shot, self->links[tear.direction > 0 ? N_LINKS - 1 - i : i],
             (tear.direction > 0 ? -link : 0) - width / self->width,
             -width * PP_WRAPPER_ASPECT * PP_WRAPPER_TEAR_LINE, 1 - pp_ease_in (flown));
      pp_shot_move (shot, -tear.direction * link, 0, 0);
    }

  gtk_snapshot_restore (shot->snapshot);
}

static void
draw_beams (const PpShot *shot, PpTear tear, double alpha)
{
  double width = shot->pack_width;

  pp_lights_shine (shot, PP_LIGHT_GLOW, shot->color,
                   (PpLightPose){ tear.direction * width * (tear.amount - 1) / 2, 0,
                                  width * 2.1 * tear.amount, width * 1.3 * tear.amount, 0,
                                  0.9 * alpha });
  for (int i = 0; i < N_BEAMS; i++)
    {
      double along = (i + 0.5) / N_BEAMS;
      double across = tear.direction * (along - 0.5);
      double length = width * (1.25 + 0.2 * sin (shot->time * 5 + i * 2.1));

      pp_lights_shine (shot, PP_LIGHT_RAY, shot->color,
                       (PpLightPose){ across * width * 0.65, width * 0.2, width * 0.36, length,
                                      across * 80,
                                      alpha * pp_ease_out ((tear.amount - along) * 4) });
    }
}

static void
draw_slit (const PpShot *shot, PpTear tear, double alpha)
{
  double width = shot->pack_width;
  double middle = tear.direction * width * (tear.amount - 1) / 2;
  double tip = tear.direction * width * (tear.amount - 0.5);

  pp_lights_shine (shot, PP_LIGHT_GLOW, shot->color,
                   (PpLightPose){ middle, 0, width * 1.6 * tear.amount, width * 0.3, 0, alpha });
  pp_lights_shine (shot, PP_LIGHT_GLOW, WHITE,
                   (PpLightPose){ middle, 0, width * 1.4 * tear.amount, width * 0.06, 0, alpha });
  if (tear.amount < 1)
    pp_lights_shine (shot, PP_LIGHT_SPARK, shot->color,
                     (PpLightPose){ tip, 0, width * 0.4, width * 0.4, shot->time * 200, alpha });
}

/* A glint runs along the line, to show where to drag. */
static void
draw_invitation (const PpShot *shot)
{
  double width = shot->pack_width;
  double way = shot->reveal->reduced_motion ? 0.5 : fmod (shot->time, 1.8) / 1.2;
  double x = width * (pp_ease (way) - 0.5);

  pp_lights_shine (shot, PP_LIGHT_GLOW, WHITE,
                   (PpLightPose){ x, 0, width * 0.7, width * 0.045, 0, pp_swell (way) });
  pp_lights_shine (shot, PP_LIGHT_SPARK, WHITE,
                   (PpLightPose){ x, 0, width * 0.17, width * 0.17, 0, pp_swell (way) });
}

static double
get_fall (const PpShot *shot)
{
  return shot->reveal->step == PP_REVEAL_RISE ? shot->progress : 0;
}

/* Where the pack's centre is while the cards leave it. */
static double
get_centre_y (const PpShot *shot)
{
  double stoop = shot->reveal->step == PP_REVEAL_SEALED ? 0
                 : shot->reveal->step == PP_REVEAL_TEAR ? pp_ease (shot->progress)
                                                        : 1;

  return shot->y + shot->pack_width * (0.08 + 0.16 * stoop + 0.025 * sin (shot->time * 1.6)) +
         shot->height * 0.7 * pp_ease_in (get_fall (shot));
}

/* They keep still, so that they are not painted again. */
static void
draw_other (PpPackActor *self, const PpShot *shot, PpFanPose pose)
{
  double x = -shot->pack_width / 2;
  double alpha = shot->reveal->step == PP_REVEAL_SEALED && !shot->reveal->reduced_motion
                     ? pp_ease (shot->reveal->elapsed / 0.2 - 1)
                     : 1;

  gtk_snapshot_save (shot->snapshot);
  pp_shot_move (shot, shot->x + pose.x, shot->y + shot->pack_width * 0.08 + pose.y, pose.degrees);
  gtk_snapshot_scale (shot->snapshot, (float) pose.scale, (float) pose.scale);
  place (self, shot, self->shaded, x, x * PP_WRAPPER_ASPECT, alpha);
  if (pose.lift > 0)
    place (self, shot, self->whole, x, x * PP_WRAPPER_ASPECT, alpha * pose.lift);
  gtk_snapshot_restore (shot->snapshot);
}

static void
draw_others (PpPackActor *self, const PpShot *shot, const PpPackFan *fan)
{
  int reach = pp_pack_fan_get_reach (shot);

  for (int place = -reach; place < fan->pick; place++)
    draw_other (self, shot, pp_pack_fan_get_pose (fan, shot, place));
  for (int place = reach; place > fan->pick; place--)
    draw_other (self, shot, pp_pack_fan_get_pose (fan, shot, place));
}

void
pp_pack_actor_draw (PpPackActor *self, const PpShot *shot, const PpPackFan *fan, PpTear tear)
{
  double width = shot->pack_width;
  double height = width * PP_WRAPPER_ASPECT;
  PpFanPose pose =
      fan != NULL ? pp_pack_fan_get_pose (fan, shot, fan->pick) : (PpFanPose){ .scale = 1 };
  gboolean sealed = shot->reveal->step == PP_REVEAL_SEALED;
  double opened = sealed ? 0 : shot->reveal->step == PP_REVEAL_TEAR ? shot->progress : 1;
  double sway = shot->reveal->reduced_motion ? 0 : 1 - pp_ease (opened);
  double arrived =
      sealed && !shot->reveal->reduced_motion ? pp_ease_out (shot->reveal->elapsed / 0.5) : 1;
  double alpha = 1 - pp_ease_in (get_fall (shot) * 2 - 1);
  double yaw = sway * (shot->tilt_x + 9 * sin (shot->time * 0.9)) + 70 * (1 - arrived);

  pp_pack_actor_prepare (self, shot);
  g_clear_pointer (&self->job, pp_job_finish);
  tear.amount = pp_mix (tear.amount, 1, pp_ease (opened / RIP_SHARE));

  if (fan != NULL && opened < 1)
    draw_others (self, shot, fan);

  gtk_snapshot_save (shot->snapshot);
  pp_shot_move (shot, shot->x + pose.x, get_centre_y (shot) + pose.y + height * 0.2 * (1 - arrived),
                pose.degrees + sway * 1.5 * sin (shot->time * 0.7) +
                    8 * pp_ease_in (get_fall (shot)));
  gtk_snapshot_scale (shot->snapshot, (float) pose.scale, (float) pose.scale);
  pp_perspective_apply (shot->snapshot, shot->widget, yaw, sway * shot->tilt_y, width);
  pp_shot_move (shot, 0, height * (PP_WRAPPER_TEAR_LINE - 0.5), 0);

  if (tear.amount > 0)
    draw_beams (shot, tear, 1 - pp_ease_out (get_fall (shot)));
  place (self, shot, tear.amount > 0 ? self->body : self->whole, -width / 2,
         -height * PP_WRAPPER_TEAR_LINE, alpha);
  pp_lights_shine (shot, PP_LIGHT_GLOW, WHITE,
                   (PpLightPose){ width * CLAMP (yaw / 90, -0.2, 0.2), height * 0.36, width * 0.42,
                                  height * 0.9, 14, 0.16 * sway });
  if (tear.amount > 0 && opened < 1)
    draw_strip (self, shot, tear, MAX (0, opened - RIP_SHARE * 0.8) / (1 - RIP_SHARE * 0.8));
  if (tear.amount > 0)
    draw_slit (shot, tear, alpha);
  else
    draw_invitation (shot);

  gtk_snapshot_restore (shot->snapshot);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-vista.h"

#include "render/theatre/pp-vista-art.h"
#include "ui/common/drawing/pp-job.h"
#include "ui/common/drawing/pp-photo-request.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/widgets/pp-card-actor.h"
#include "ui/packs/theatre/pp-lights.h"

#define OVERSCAN 1.14  /* the background's room to shift in */
#define PAST_CARD 0.75 /* this far open, it is larger than its card */
#define N_MOTES 18
#define RIM 4.0F
#define LIGHT 0xffe9a8

struct _PpVista
{
  const PpCard *card;
  PpPhotoRequest *request; /* nullable */
  cairo_surface_t *photo;  /* nullable: the request's */
  PpJob *job;              /* nullable: about to make the rest */
  GdkTexture *background;
  GdkTexture *subject;
  gboolean stands;
};

PpVista *
pp_vista_new (const PpCard *card)
{
  PpVista *self = g_new0 (PpVista, 1);

  self->card = pp_card_in_finish (card, PP_FINISH_PLAIN);
  self->request = pp_photo_request_new (card->picture);

  return self;
}

void
pp_vista_free (PpVista *self)
{
  g_clear_pointer (&self->job, pp_job_cancel);
  g_clear_object (&self->request);
  g_clear_object (&self->background);
  g_clear_object (&self->subject);
  g_free (self);
}

static void
make_textures (gpointer data)
{
  PpVista *self = data;
  PpVistaArt art = pp_vista_art_draw (self->card, self->photo);

  self->background = pp_texture_new_for_surface (art.background);
  self->subject = pp_texture_new_for_surface (art.subject);
  self->stands = art.stands;
  cairo_surface_destroy (art.background);
  cairo_surface_destroy (art.subject);
}

void
pp_vista_prepare (PpVista *self, const PpShot *shot)
{
  if (self->job != NULL || self->subject != NULL ||
      !pp_photo_request_poll (self->request, shot->widget))
    return;

  self->photo = pp_photo_request_get_photo (self->request);
  self->job = pp_job_new (make_textures, self, PP_JOB_FOR_LATER);
}

/* Returns: whether the layers are there, which they are unless the photo is on its way */
static gboolean
fetch_layers (PpVista *self, const PpShot *shot)
{
  pp_vista_prepare (self, shot);
  g_clear_pointer (&self->job, pp_job_finish);

  return self->subject != NULL;
}

gboolean
pp_vista_hides_card (PpVista *self, const PpShot *shot)
{
  return shot->reveal->vista >= PAST_CARD && !shot->reveal->reduced_motion &&
         fetch_layers (self, shot);
}

gboolean
pp_vista_covers (PpVista *self, const PpShot *shot)
{
  return shot->reveal->vista >= 1 && fetch_layers (self, shot);
}

static double
get_aspect (GdkTexture *texture)
{
  return (double) gdk_texture_get_width (texture) / gdk_texture_get_height (texture);
}

/* Around (@x, @y). */
static void
place (const PpShot *shot, GdkTexture *texture, double x, double y, double height, double alpha)
{
  double width = height * get_aspect (texture);
  graphene_rect_t area = pp_rect (x - width / 2, y - height / 2, width, height);

  gtk_snapshot_push_opacity (shot->snapshot, alpha);
  gtk_snapshot_append_texture (shot->snapshot, texture, &area);
  gtk_snapshot_pop (shot->snapshot);
}

/* From -1 to 1 each way. It drifts by itself, so that the depth shows to someone who only watches.
 */
static graphene_point_t
find_gaze (const PpShot *shot)
{
  if (shot->reveal->reduced_motion)
    return *graphene_point_zero ();

  return GRAPHENE_POINT_INIT (
      (float) (0.8 * shot->tilt_x / PP_CARD_MAX_TILT + 0.2 * sin (shot->time * 0.9)),
      (float) (0.8 * shot->tilt_y / PP_CARD_MAX_TILT + 0.1 * sin (shot->time * 0.7)));
}

static void
draw_layers (PpVista *self, const PpShot *shot, graphene_size_t size, double alpha)
{
  graphene_point_t gaze = find_gaze (shot);
  double sky = OVERSCAN * MAX (size.height, size.width / get_aspect (self->background));
  double height = self->stands
                      ? MIN (size.height * 0.9, size.width * 1.3 / get_aspect (self->subject))
                      : MIN (size.height * 0.7, size.width * 0.94 / get_aspect (self->subject));
  double y = self->stands ? size.height * 0.54 - height / 2 : -size.height * 0.07;

  place (shot, self->background, -gaze.x * (sky * get_aspect (self->background) - size.width) / 2,
         (0.4 - 0.6 * gaze.y) * (sky - size.height) / 2, sky, alpha);
  place (shot, self->subject, gaze.x * size.width * 0.06,
         y + size.height * (0.025 * gaze.y + 0.008 * sin (shot->time * 2.2)), height, alpha);
}

/* They float nearest of all, and so shift the most. */
static void
draw_motes (const PpShot *shot, graphene_size_t size, double alpha)
{
  graphene_point_t gaze = find_gaze (shot);
  PpRandom random = pp_random_from_seed (3);

  for (guint i = 0; i < N_MOTES; i++)
    {
      double nearness = pp_random_unit (&random);
      double across = pp_random_unit (&random) - 0.5 + gaze.x * (0.08 + 0.14 * nearness);
      double risen = fmod (pp_random_unit (&random) + shot->time * (0.03 + 0.05 * nearness), 1);
      double width = size.height * (0.025 + 0.06 * nearness * nearness);

      pp_lights_shine (shot, PP_LIGHT_SPARK, LIGHT,
                       (PpLightPose){ across * size.width,
                                      size.height * (0.5 - risen + gaze.y * 0.1 * nearness), width,
                                      width, 0, alpha * pp_swell (risen) });
    }
}

static void
draw_rim (const PpShot *shot, graphene_rect_t opening, double alpha)
{
  graphene_rect_t outer;

  graphene_rect_inset_r (&opening, -RIM, -RIM, &outer);
  for (int side = 0; side < 2; side++)
    {
      pp_canvas_fill (shot->canvas, LIGHT, alpha,
                      pp_rect (outer.origin.x + (double) side * (opening.size.width + RIM),
                               opening.origin.y, RIM, opening.size.height));
      pp_canvas_fill (shot->canvas, LIGHT, alpha,
                      pp_rect (outer.origin.x,
                               outer.origin.y + (double) side * (opening.size.height + RIM),
                               outer.size.width, RIM));
    }
}

void
pp_vista_draw (PpVista *self, const PpShot *shot)
{
  gboolean only_fades = shot->reveal->reduced_motion || shot->reveal->step == PP_REVEAL_DONE;
  double open = shot->reveal->vista;
  double grown = only_fades ? 1 : pp_ease (open);
  double alpha = only_fades ? open : MIN (open * 5, 1);
  graphene_size_t size =
      GRAPHENE_SIZE_INIT ((float) pp_mix (shot->card_width * 0.84, shot->width, grown),
                          (float) pp_mix (shot->card_height * 0.46, shot->height, grown));
  graphene_rect_t opening = pp_rect (-size.width / 2, -size.height / 2, size.width, size.height);

  if (open <= 0 || !fetch_layers (self, shot))
    return;

  gtk_snapshot_save (shot->snapshot);
  pp_shot_move (shot, pp_mix (shot->x, shot->width / 2, grown),
                pp_mix (shot->y - shot->card_height * 0.17, shot->height / 2, grown), 0);
  if (grown < 1)
    draw_rim (shot, opening, alpha);
  gtk_snapshot_push_clip (shot->snapshot, &opening);
  draw_layers (self, shot, size, alpha);
  draw_motes (shot, size, alpha);
  gtk_snapshot_pop (shot->snapshot);
  gtk_snapshot_restore (shot->snapshot);
}

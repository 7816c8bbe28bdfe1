/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-card-actor.h"

#include <math.h>

#include "render/cards/pp-card-back.h"
#include "render/pp-paint.h"
#include "ui/common/drawing/pp-card-stills.h"
#include "ui/common/drawing/pp-perspective.h"
#include "ui/common/drawing/pp-photo-request.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/motion/pp-motion.h"

#define SMALLEST_SCALE 0.01

struct _PpCardActor
{
  const PpCard *card;
  PpCardSide front;
  PpCardSide back;

  PpPhotoRequest *request; /* nullable: held from when the front is wanted until it is drawn */
  GdkTexture *last_front;  /* nullable: what stands in for it meanwhile, or else the back does */
  int last_width;
  PpPhotoRequest *back_request; /* nullable: the same, for the back */

  /* All of these are for one width, in device pixels. */
  int width;
  PpJob *face_job; /* nullable: about to make the face */
  PpCardFace *face;
  GdkTexture *front_texture;
  GdkTexture *back_texture;
  PpCardLight light; /* of the front texture */
};

PpCardActor *
pp_card_actor_new (const PpCard *card)
{
  PpCardActor *self = g_new0 (PpCardActor, 1);

  self->card = pp_card_ref (card);
  self->back = PP_CARD_BACK;

  return self;
}

void
pp_card_actor_rest (PpCardActor *self)
{
  g_clear_pointer (&self->face_job, pp_job_cancel);
  g_clear_pointer (&self->face, pp_card_face_free);
  g_clear_object (&self->front_texture);
  g_clear_object (&self->back_texture);
}

void
pp_card_actor_free (PpCardActor *self)
{
  pp_card_actor_rest (self);
  g_clear_object (&self->request);
  g_clear_object (&self->back_request);
  g_clear_object (&self->last_front);
  pp_card_unref (self->card);
  g_free (self);
}

void
pp_card_actor_set_missing (PpCardActor *self, gboolean missing)
{
  pp_card_actor_rest (self);
  g_clear_object (&self->last_front);
  self->front = missing ? PP_CARD_SILHOUETTE : PP_CARD_FRONT;
}

void
pp_card_actor_show_reverse (PpCardActor *self)
{
  self->back = pp_card_has_reverse (self->card) ? PP_CARD_REVERSE : PP_CARD_BACK;
  pp_card_actor_rest (self);
}

double
pp_card_actor_fit_width (GtkWidget *widget, const PpCard *card, double max_width, double max_height)
{
  double scale = pp_widget_get_device_scale (widget);
  double room = MAX (0, MIN (max_width, max_height / PP_CARD_ASPECT));

  /* The hundredth saves an exact fit from being rounded down. */
  return pp_card_face_fit_width (card, (int) (room * scale + 0.01)) / scale;
}

static void
set_width (PpCardActor *self, GtkWidget *widget, double width)
{
  int pixels = pp_card_face_round_width (self->card, width * pp_widget_get_device_scale (widget));

  if (pixels == self->width)
    return;

  pp_card_actor_rest (self);
  self->width = pixels;
}

/* Returns: whether the front can be drawn now. If not, @widget is drawn again when it can. */
static gboolean
fetch_photo (PpCardActor *self, GtkWidget *widget)
{
  if (self->request == NULL && self->front == PP_CARD_FRONT)
    self->request = pp_photo_request_new (self->card->picture);

  return pp_photo_request_poll (self->request, widget);
}

static cairo_surface_t *
get_photo (PpCardActor *self)
{
  return pp_photo_request_get_photo (self->request);
}

static void
make_face (gpointer data)
{
  PpCardActor *self = data;

  self->face = pp_card_face_new (self->card, get_photo (self), self->front, self->width);
}

static gboolean
has_face (PpCardActor *self)
{
  return self->face_job != NULL || self->face != NULL;
}

static PpCardFace *
get_face (PpCardActor *self)
{
  g_clear_pointer (&self->face_job, pp_job_finish);
  if (self->face == NULL)
    make_face (self);

  return self->face;
}

/* All of a set's cards have one back. */
static const PpCard *
get_card_of_back (PpCardActor *self)
{
  return self->card->island != NULL ? self->card : pp_card_set_get_card (self->card->set, 0);
}

/* Returns: the side that can be drawn now. If it is bare, @widget is drawn again later. */
static PpCardSide
fetch_back (PpCardActor *self, GtkWidget *widget)
{
  if (pp_card_stills_has (get_card_of_back (self), self->back, self->width))
    return self->back;

  if (self->back_request == NULL)
    self->back_request = pp_photo_request_new (pp_card_back_get_picture (self->card->set));

  return pp_photo_request_poll (self->back_request, widget) ? self->back : PP_CARD_BARE_BACK;
}

static GdkTexture *
get_back (PpCardActor *self, GtkWidget *widget)
{
  PpCardSide side;

  if (self->back_texture != NULL && self->back_request == NULL)
    return self->back_texture;

  side = fetch_back (self, widget);
  g_clear_object (&self->back_texture);
  self->back_texture = pp_card_stills_get (
      get_card_of_back (self), pp_photo_request_get_photo (self->back_request), side, self->width);
  if (side != PP_CARD_BARE_BACK)
    g_clear_object (&self->back_request);

  return self->back_texture;
}

static gboolean
is_same_light (const PpCardLight *a, const PpCardLight *b)
{
  return a->x == b->x && a->y == b->y && a->time == b->time && a->lit == b->lit;
}

/* Returns: (nullable): %NULL while the photo is on its way */
static GdkTexture *
get_front (PpCardActor *self, GtkWidget *widget, const PpCardLight *light)
{
  gboolean is_still = !has_face (self) && is_same_light (light, &(PpCardLight){ 0 });
  gboolean needs_photo =
      is_still ? !pp_card_stills_has (self->card, self->front, self->width) : !has_face (self);

  if (self->front_texture != NULL && is_same_light (light, &self->light))
    return self->front_texture;
  if (needs_photo && !fetch_photo (self, widget))
    return NULL;

  g_clear_object (&self->front_texture);
  self->light = *light;
  if (is_still)
    self->front_texture =
        pp_card_stills_get (self->card, get_photo (self), self->front, self->width);
  else
    {
      g_autoptr (cairo_surface_t) picture = pp_card_face_compose (get_face (self), light);

      self->front_texture = pp_texture_new_for_surface (picture);
    }

  g_clear_object (&self->request);
  if (self->card->picture != NULL)
    g_set_object (&self->last_front, self->front_texture);
  self->last_width = self->width;

  return self->front_texture;
}

/* The back if @light is %NULL. @width becomes that of the card in the texture. */
static GdkTexture *
get_texture (PpCardActor *self, GtkWidget *widget, const PpCardLight *light, int *width)
{
  GdkTexture *front = light != NULL ? get_front (self, widget, light) : NULL;

  *width = self->width;
  if (front != NULL)
    return front;

  /* A card that lies face down is about to be turned. */
  if (self->last_front == NULL)
    fetch_photo (self, widget);
  if (light == NULL || self->last_front == NULL)
    return get_back (self, widget);

  *width = self->last_width;

  return self->last_front;
}

void
pp_card_actor_order (PpCardActor *self, GtkWidget *widget, double width)
{
  if (width < 1)
    return;

  set_width (self, widget, width);
  if (self->front_texture == NULL && !has_face (self) &&
      !pp_card_stills_has (self->card, self->front, self->width) && fetch_photo (self, widget))
    pp_card_stills_order (self->card, get_photo (self), self->front, self->width,
                          PP_JOB_FOR_THIS_FRAME);
}

void
pp_card_actor_prepare (PpCardActor *self, GtkWidget *widget, double width)
{
  set_width (self, widget, width);
  if (has_face (self))
    return;

  if (fetch_back (self, widget) == self->back)
    pp_card_stills_order (get_card_of_back (self), pp_photo_request_get_photo (self->back_request),
                          self->back, self->width, PP_JOB_FOR_LATER);
  if (!fetch_photo (self, widget))
    return;

  self->face_job = pp_job_new (make_face, self, PP_JOB_FOR_LATER);
}

static PpCardLight
find_light (PpCardActor *self, const PpCardPose *pose, double turn)
{
  gboolean moves = pp_card_face_is_animated (self->card, self->front) && !pp_motion_is_reduced ();
  double x = pose->tilt_x / PP_CARD_MAX_TILT + turn / 60;
  double y = pose->tilt_y / PP_CARD_MAX_TILT;

  if (self->front == PP_CARD_SILHOUETTE || self->card->rarity == PP_RARITY_COMMON)
    return (PpCardLight){ 0 };

  return (PpCardLight){ CLAMP (x, -1, 1), CLAMP (y, -1, 1), moves ? pose->time : 0, pose->lit };
}

void
pp_card_actor_snapshot (PpCardActor *self,
                        GtkWidget *widget,
                        GtkSnapshot *snapshot,
                        const PpCardPose *pose)
{
  double lean = pp_motion_is_reduced () ? 0 : 1;
  double yaw = remainder (pose->turn + lean * pose->tilt_x, 360);
  double pitch = lean * pose->tilt_y;
  PpCardLight light = find_light (self, pose, remainder (pose->turn, 360));
  GdkTexture *texture;
  int texture_width;
  double pixel;
  double width;
  double height;

  if (pose->width < 1 || pose->scale < SMALLEST_SCALE)
    return;

  set_width (self, widget, pose->width);
  texture = get_texture (self, widget, fabs (yaw) > 90 ? NULL : &light, &texture_width);
  yaw = remainder (yaw, 180);
  pixel = pose->width * pose->scale / texture_width;
  width = gdk_texture_get_width (texture) * pixel;
  height = gdk_texture_get_height (texture) * pixel;

  if (yaw == 0 && pitch == 0 && pose->roll == 0 &&
      fabs (pixel * pp_widget_get_device_scale (widget) - 1) * texture_width < 0.51)
    {
      pp_texture_snapshot_crisp (texture, widget, snapshot, pose->x - width / 2,
                                 pose->y - height / 2);
      return;
    }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) pose->x, (float) pose->y));
  pp_snapshot_roll (snapshot, pose->roll);
  pp_perspective_apply (snapshot, widget, yaw, pitch, pose->width * pose->scale);
  gtk_snapshot_append_texture (snapshot, texture,
                               &GRAPHENE_RECT_INIT (-width / 2, -height / 2, width, height));
  gtk_snapshot_restore (snapshot);
}

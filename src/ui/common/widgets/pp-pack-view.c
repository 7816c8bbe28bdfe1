/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-pack-view.h"

#include "render/cards/pp-wrapper.h"
#include "ui/common/drawing/pp-photo-request.h"

struct _PpPackView
{
  PpStill parent_instance;

  PpPack pack;
  PpCardSet *set;
  PpPhotoRequest *request; /* nullable */
  cairo_surface_t *photo;  /* nullable: the request's, once the worker may read it */
};

G_DEFINE_FINAL_TYPE (PpPackView, pp_pack_view, PP_TYPE_STILL)

static void
pp_pack_view_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  PpPackView *self = PP_PACK_VIEW (still);
  double scale = 1;
  double unused = 0;
  double pack_width;

  if (self->set == NULL)
    return;

  cairo_user_to_device_distance (cr, &scale, &unused);
  pack_width = pp_wrapper_fit_width (self->set, MIN (width, height / PP_WRAPPER_ASPECT), scale);
  cairo_translate (cr, (width - pack_width) / 2, (height - pack_width * PP_WRAPPER_ASPECT) / 2);
  pp_wrapper_draw (cr, self->pack, self->set, self->photo, pack_width);
}

static void
pp_pack_view_finalize (GObject *object)
{
  g_clear_object (&PP_PACK_VIEW (object)->set);
  g_clear_object (&PP_PACK_VIEW (object)->request);
  g_clear_pointer (&PP_PACK_VIEW (object)->photo, cairo_surface_destroy);

  G_OBJECT_CLASS (pp_pack_view_parent_class)->finalize (object);
}

static void
pp_pack_view_class_init (PpPackViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_pack_view_finalize;
  PP_STILL_CLASS (klass)->draw = pp_pack_view_draw;
  PP_STILL_CLASS (klass)->draws_ahead = TRUE;
}

static void
pp_pack_view_init (PpPackView *self)
{
}

static void
take_photo (PpPackView *self)
{
  pp_still_invalidate (PP_STILL (self));
  cairo_surface_destroy (self->photo);
  self->photo = cairo_surface_reference (pp_photo_request_get_photo (self->request));
}

void
pp_pack_view_set_pack (PpPackView *self, PpPack pack, PpCardSet *set)
{
  g_autoptr (PpPhotoRequest) request = NULL;

  if (set == self->set && pack.type == self->pack.type && pack.boosted == self->pack.boosted)
    return;

  pp_still_invalidate (PP_STILL (self));
  g_set_object (&self->set, set);
  self->pack = pack;
  request = set != NULL ? pp_photo_request_new (pp_wrapper_get_picture (pack, set)) : NULL;
  if (g_set_object (&self->request, request) && request != NULL)
    g_signal_connect_object (request, "done", G_CALLBACK (take_photo), self, G_CONNECT_SWAPPED);
  take_photo (self);
}

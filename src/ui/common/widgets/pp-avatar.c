/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-avatar.h"

#include <glib/gi18n.h>

#include "core/party/pp-contestant.h"
#include "core/party/pp-party-players.h"
#include "core/pp-random.h"
#include "render/cards/pp-photo.h"
#include "render/cards/pp-portrait.h"
#include "render/pp-paint.h"
#include "ui/common/drawing/pp-photo-request.h"
#include "ui/common/session/pp-session.h"

struct _PpAvatar
{
  PpStill parent_instance;

  char *name;
  const PpSeatStyle *team; /* nullable */
  const PpCard *card;      /* nullable: the one with their photo */
  gboolean is_preview;
  PpPhotoRequest *request;
  cairo_surface_t *photo; /* nullable: square, and no larger than it is shown */
  int photo_side;         /* in device pixels; 0 until it has been asked for */
};

G_DEFINE_FINAL_TYPE (PpAvatar, pp_avatar, PP_TYPE_STILL)

static void
draw_face (cairo_t *cr, const char *name, double size)
{
  PpRandom random = pp_random_from_text (name);
  /* Only for its colour; nobody is grey. */
  PpRarity tier = pp_random_between (&random, PP_RARITY_UNCOMMON, PP_RARITY_MYTHIC);
  PpSitter sitter = { .id = "player", .name = name, .rarity = tier };

  /* Closer, so that the face fills it. */
  cairo_translate (cr, -0.18 * size, -0.04 * size);
  pp_portrait_draw_background (cr, 1.36 * size, 1.5 * size, &sitter);
  pp_portrait_draw_nameless (cr, 1.36 * size, 1.5 * size, &sitter);
}

static void
draw_mark (cairo_t *cr, const PpSeatStyle *team, double size)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font, 0.62 * size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, team->mark, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);

  pp_paint_set_color (cr, team->color, 1);
  cairo_paint (cr);
  pp_paint_set_color (cr, 0x10122e, 1);
  cairo_move_to (cr, (size - ink.width) / 2 - ink.x, (size - ink.height) / 2 - ink.y);
  pango_cairo_show_layout (cr, layout);
}

static void
pp_avatar_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  PpAvatar *self = PP_AVATAR (still);
  double size = MIN (width, height);

  cairo_translate (cr, (width - size) / 2, (height - size) / 2);
  cairo_arc (cr, size / 2, size / 2, size / 2, 0, 2 * G_PI);
  cairo_clip (cr);

  if (self->photo != NULL)
    {
      pp_photo_set_source (cr, self->photo, 0, 0, size, size);
      cairo_paint (cr);
    }
  else if (self->team != NULL)
    draw_mark (cr, self->team, size);
  else
    draw_face (cr, self->name, size);
}

static cairo_surface_t *
shrink (cairo_surface_t *photo, int side)
{
  cairo_surface_t *small = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  g_autoptr (cairo_t) cr = cairo_create (small);

  /* Behind a cut-out. */
  pp_paint_set_color (cr, 0x4a4499, 1);
  cairo_paint (cr);
  pp_photo_set_source (cr, photo, 0, 0, side, side);
  cairo_paint (cr);

  return small;
}

static void
fetch_photo (PpAvatar *self, int side)
{
  g_autoptr (cairo_surface_t) subject = NULL;

  if (self->request == NULL)
    self->request = pp_photo_request_new (self->card->picture);
  if (!pp_photo_request_poll (self->request, GTK_WIDGET (self)))
    return;

  subject = pp_photo_cut_subject (pp_photo_request_get_photo (self->request), self->card);
  g_clear_pointer (&self->photo, cairo_surface_destroy);
  self->photo = subject != NULL ? shrink (subject, side) : NULL;
  self->photo_side = side;
  g_clear_object (&self->request);
  pp_still_invalidate (PP_STILL (self));
}

static void
pp_avatar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpAvatar *self = PP_AVATAR (widget);
  int side = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget)) *
             gtk_widget_get_scale_factor (widget);

  if (self->card != NULL && side > self->photo_side)
    fetch_photo (self, side);

  GTK_WIDGET_CLASS (pp_avatar_parent_class)->snapshot (widget, snapshot);
}

static void
set_card (PpAvatar *self, const PpCard *card)
{
  if (card == self->card)
    return;

  g_clear_pointer (&self->card, pp_card_unref);
  g_clear_object (&self->request);
  g_clear_pointer (&self->photo, cairo_surface_destroy);
  self->card = card != NULL ? pp_card_ref (card) : NULL;
  self->photo_side = 0;
  pp_still_invalidate (PP_STILL (self));
}

static void
find_owner (PpAvatar *self)
{
  const PpPlayer *player =
      pp_session_is_open () ? pp_party_find_player_by_name (pp_current_party (), self->name) : NULL;

  self->team = NULL;
  for (guint i = 0; player == NULL && i < PP_MAX_SEATS; i++)
    if (g_str_equal (_ (pp_seat_style_get (i)->team_name), self->name))
      self->team = pp_seat_style_get (i);

  set_card (self, player != NULL ? pp_party_find_face (pp_current_party (), player) : NULL);
}

/* The card may have been erased while this was out of sight. */
static void
pp_avatar_map (GtkWidget *widget)
{
  if (!PP_AVATAR (widget)->is_preview)
    find_owner (PP_AVATAR (widget));

  GTK_WIDGET_CLASS (pp_avatar_parent_class)->map (widget);
}

static void
pp_avatar_dispose (GObject *object)
{
  set_card (PP_AVATAR (object), NULL);

  G_OBJECT_CLASS (pp_avatar_parent_class)->dispose (object);
}

static void
pp_avatar_finalize (GObject *object)
{
  g_free (PP_AVATAR (object)->name);

  G_OBJECT_CLASS (pp_avatar_parent_class)->finalize (object);
}

static void
pp_avatar_class_init (PpAvatarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_avatar_finalize;
  G_OBJECT_CLASS (klass)->dispose = pp_avatar_dispose;
  GTK_WIDGET_CLASS (klass)->map = pp_avatar_map;
  GTK_WIDGET_CLASS (klass)->snapshot = pp_avatar_snapshot;
  PP_STILL_CLASS (klass)->draw = pp_avatar_draw;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "portrait");
}

static void
pp_avatar_init (PpAvatar *self)
{
  self->name = g_strdup ("");
}

PpAvatar *
pp_avatar_new (const char *name)
{
  PpAvatar *self = g_object_new (PP_TYPE_AVATAR, NULL);

  pp_avatar_set_name (self, name);

  return self;
}

void
pp_avatar_set_name (PpAvatar *self, const char *name)
{
  if (g_set_str (&self->name, name))
    pp_still_invalidate (PP_STILL (self));

  self->is_preview = FALSE;
  find_owner (self);
}

void
pp_avatar_preview_card (PpAvatar *self, const PpCard *card)
{
  self->is_preview = card != NULL && card->picture != NULL;
  if (self->is_preview)
    set_card (self, card);
}

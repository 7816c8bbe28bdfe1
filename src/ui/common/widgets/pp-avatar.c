/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-avatar.h"

#include "core/pp-random.h"
#include "render/cards/pp-portrait.h"

struct _PpAvatar
{
  PpStill parent_instance;

  char *name;
};

G_DEFINE_FINAL_TYPE (PpAvatar, pp_avatar, PP_TYPE_STILL)

static void
pp_avatar_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  PpAvatar *self = PP_AVATAR (still);
  double size = MIN (width, height);
  PpRandom random = pp_random_from_text (self->name);
  /* Only for its colour; nobody is grey. */
  PpRarity tier = pp_random_between (&random, PP_RARITY_UNCOMMON, PP_RARITY_MYTHIC);
  PpSitter sitter = { .id = "player", .name = self->name, .rarity = tier };

  cairo_translate (cr, (width - size) / 2, (height - size) / 2);
  cairo_arc (cr, size / 2, size / 2, size / 2, 0, 2 * G_PI);
  cairo_clip (cr);

  /* Closer, so that the face fills it and the badge and initials fall outside. */
  cairo_translate (cr, -0.18 * size, -0.04 * size);
  pp_portrait_draw (cr, 1.36 * size, 1.5 * size, &sitter);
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
}

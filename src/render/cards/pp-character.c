/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-character.h"

#include "render/pp-paint.h"
#include "render/pp-path.h"

#include <stdlib.h>
#include <string.h>

#define OUTLINE 0x1b1240
#define OUTLINE_WIDTH 1.7
#define LINE_WIDTH 2
#define LIMB_WIDTH 3.4
#define NECK_Y 20

/* Real people's names go on cards, so none of these is a colour that skin can be. */
static const guint32 skins[] = { 0x6fe8c0, 0x7fdcff, 0xc3a8ff, 0xb6ee62,
                                 0xee8cff, 0x92aaff, 0x4fdde0, 0xdce6ff };
static const guint32 hairs[] = { 0xff5c8a, 0xffc93c, 0x7a4dff, 0x18c4a8,
                                 0xff7a45, 0x2f8bff, 0xe14dea };

/* Words that call for certain parts. The first to claim a slot keeps it. */
static const struct
{
  const char *words;
  const char *parts;
} kinds[] = {
  { "monarch king queen prince princess", "crown cape" },
  { "bunny rabbit hare", "long-ears teeth" },
  { "cat kitten kitty fox lynx", "pointed-ears whiskers" },
  { "panther tiger lion", "round-ears whiskers bold" },
  { "hound dog puppy", "floppy-ears snout" },
  { "quokka mouse hamster beaver", "round-ears teeth" },
  { "otter bear panda koala camel", "round-ears snout" },
  { "gorilla monkey ape", "quiff mask snout" },
  { "moose stag deer", "antlers snout" },
  { "pigeon parrot phoenix bird owl duck", "crest beak" },
  { "chameleon gecko lizard frog", "spikes wide tongue" },
  { "newt axolotl", "frills smile" },
  { "cobra snake lamprey", "hood fangs" },
  { "ant bee bug alien", "antennae smile" },
  { "puffer", "spikes pout round" },
  { "angler", "lure fangs" },
  { "pike snapper shark", "fins fangs" },
  { "tigerfish", "fins stripes grin" },
  { "fish basslet archer", "fins pout" },
  { "clown", "curls laugh" },
  { "coder", "headphones glasses smile" },
  { "mainframe robot bot", "aerial box visor grin" },
  { "jelly", "bun bright laugh" },
};

static gboolean
has_word (const char *list, const char *word)
{
  gsize length = strlen (word);

  for (const char *at = strstr (list, word); length > 0 && at != NULL; at = strstr (at + 1, word))
    if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
      return TRUE;

  return FALSE;
}

static void
claim_parts (PpCharacter *self, const char *names)
{
  guint n_parts;
  const PpPart *parts = pp_character_get_parts (&n_parts);

  for (guint i = 0; i < n_parts; i++)
    if (self->parts[parts[i].slot] == NULL && has_word (names, parts[i].name))
      self->parts[parts[i].slot] = &parts[i];
}

static void
choose_parts (PpCharacter *self, PpRandom *random, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_auto (GStrv) words = g_strsplit (lower, " ", -1);
  guint n_parts;
  const PpPart *parts = pp_character_get_parts (&n_parts);

  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    for (guint i = 0; words[i] != NULL; i++)
      if (has_word (kinds[kind].words, words[i]))
        claim_parts (self, kinds[kind].parts);

  for (PpSlot slot = 0; slot < PP_N_SLOTS; slot++)
    while (self->parts[slot] == NULL)
      {
        const PpPart *part = &parts[pp_random_below (random, n_parts)];

        if (part->slot == slot)
          self->parts[slot] = part;
      }
}

static gboolean
are_alike (guint32 a, guint32 b)
{
  int difference = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    difference += abs ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff));

  return difference < 110;
}

/* Looks for one that is like neither @one nor @other. */
static guint32
choose_color (PpRandom *random, const guint32 *colors, guint n_colors, guint32 one, guint32 other)
{
  guint32 color = 0;

  for (guint tries = 0;
       tries < 64 && (color == 0 || are_alike (color, one) || are_alike (color, other)); tries++)
    color = colors[pp_random_below (random, n_colors)];

  return color;
}

PpCharacter
pp_character_invent (PpRandom *random, const char *name, guint32 ground)
{
  guint32 skin = choose_color (random, skins, G_N_ELEMENTS (skins), ground, ground);
  guint32 hair = choose_color (random, hairs, G_N_ELEMENTS (hairs), ground, skin);
  PpCharacter self = {
    .inks = {
      [PP_INK_SKIN] = skin,
      [PP_INK_SHADE] = pp_color_mix (skin, 0x4630b0, 0.42),
      [PP_INK_PALE] = pp_color_mix (skin, 0xffffff, 0.68),
      [PP_INK_HAIR] = hair,
      [PP_INK_SHIRT] = pp_color_mix (0x1d1858, hair, 0.14),
      [PP_INK_DARK] = OUTLINE,
      [PP_INK_WHITE] = 0xffffff,
      [PP_INK_PINK] = 0xff74a8,
      [PP_INK_GOLD] = 0xffd040,
      [PP_INK_NEON] = 0x62f5ff,
    },
    .tilt = 0.22 * (pp_random_unit (random) - 0.5),
  };

  choose_parts (&self, random, name);

  return self;
}

static void
fill (const PpCharacter *self, cairo_t *cr, PpInk ink)
{
  guint32 color = self->inks[ink];

  if (ink == PP_INK_SKIN)
    pp_paint_set_gradient (cr, 0, -20, pp_color_mix (color, 0xffffff, 0.25), 0, 26,
                           pp_color_mix (color, self->inks[PP_INK_SHADE], 0.35));
  else
    pp_paint_set_color (cr, color, 1);
  cairo_fill_preserve (cr);
}

static void
draw_shape (const PpCharacter *self, cairo_t *cr, const PpShape *shape)
{
  pp_path_trace_pair (cr, shape->path, shape->flags & PP_SHAPE_PAIR);
  if (shape->flags & PP_SHAPE_LINE)
    pp_paint_stroke_preserve (cr, LINE_WIDTH, self->inks[shape->ink], 1);
  else if (shape->flags & PP_SHAPE_LIMB)
    {
      pp_paint_stroke_preserve (cr, LIMB_WIDTH + 2 * OUTLINE_WIDTH, OUTLINE, 1);
      pp_paint_stroke_preserve (cr, LIMB_WIDTH, self->inks[shape->ink], 1);
    }
  else
    {
      /* The fill hides the inner half of the line, and the lines where shapes overlap. */
      if (!(shape->flags & PP_SHAPE_FLAT))
        pp_paint_stroke_preserve (cr, 2 * OUTLINE_WIDTH, OUTLINE, 1);
      fill (self, cr, shape->ink);
    }
  cairo_new_path (cr);
}

static void
draw_part (const PpCharacter *self, cairo_t *cr, PpSlot slot, gboolean back)
{
  const PpShape *shapes = self->parts[slot]->shapes;

  cairo_save (cr);
  if (slot != PP_SLOT_SHIRT)
    {
      cairo_translate (cr, 0, NECK_Y);
      cairo_rotate (cr, self->tilt);
      cairo_translate (cr, 0, -NECK_Y);
    }

  for (guint i = 0; i < PP_PART_MAX_SHAPES && shapes[i].path != NULL; i++)
    if (((shapes[i].flags & PP_SHAPE_BACK) != 0) == back)
      draw_shape (self, cr, &shapes[i]);
  cairo_restore (cr);
}

void
pp_character_draw (const PpCharacter *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  draw_part (self, cr, PP_SLOT_TOP, TRUE);
  for (PpSlot slot = 0; slot < PP_N_SLOTS; slot++)
    draw_part (self, cr, slot, FALSE);
  cairo_restore (cr);
}

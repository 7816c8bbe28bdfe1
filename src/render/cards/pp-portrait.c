/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-portrait.h"

#include "render/cards/pp-character.h"
#include "render/pp-drawing.h"
#include "render/pp-paint.h"

#include <math.h>
#include <string.h>

/* Drawing is in hundredths of the shorter side, from the middle of the top of a square that stands
 * on the tile's bottom edge. */
#define SIDE 100.0
#define BLEED 0.1
#define HEAD_Y 44
#define NIGHT 0x150f38
#define MOST_INITIALS 5 /* in characters */

typedef void (*PatternFunc) (cairo_t *cr, PpRandom *random, double reach);

static const char *
find_initials (const PpCard *card)
{
  const PpSetDesign *design = pp_card_set_get_design (card->set);
  const char *value = NULL;

  if (design->initials == PP_INITIALS_OF_NAME)
    return NULL;
  if (design->initials == PP_INITIALS_OF_FIELD && design->initials_field < design->n_fields)
    value = card->row->fields[design->initials_field];

  return value != NULL ? value : "";
}

static gboolean
is_short (const char *text)
{
  return g_utf8_strlen (text, -1) <= MOST_INITIALS;
}

gboolean
pp_portrait_spells_field (const PpCard *card, guint index)
{
  const PpSetDesign *design = pp_card_set_get_design (card->set);

  return design->initials == PP_INITIALS_OF_FIELD && design->initials_field == index &&
         design->fields[index].unit == NULL && is_short (find_initials (card));
}

PpSitter
pp_sitter_of_card (const PpCard *card)
{
  return (PpSitter){
    /* A new card gets its id as it is saved, and is to look as its preview did. */
    .id = pp_card_id_is_unique (card->id) ? "" : card->id,
    .name = card->name,
    .rarity = card->rarity,
    .is_creature = pp_card_set_get_rules (card->set)->look == PP_LOOK_CREATURES,
    .color = pp_card_set_get_design (card->set)->tiers[card->rarity].color,
    .initials = find_initials (card),
  };
}

static gboolean
is_initial (gunichar c)
{
  return g_unichar_isalnum (c) || g_unichar_type (c) == G_UNICODE_OTHER_SYMBOL;
}

static gboolean
is_anything (gunichar c)
{
  return g_unichar_isgraph (c);
}

static char *
dup_upper (const char *start, const char *end)
{
  g_autofree char *rest = g_strndup (g_utf8_next_char (start), end - g_utf8_next_char (start));
  char first[8] = "";

  /* Not g_utf8_strup(), which makes two letters of some. */
  g_unichar_to_utf8 (g_unichar_toupper (g_utf8_get_char (start)), first);

  return g_strconcat (first, rest, NULL);
}

static char *
pick_initials (const char *text, gboolean (*counts) (gunichar c))
{
  int n_attrs = (int) g_utf8_strlen (text, -1) + 1;
  g_autofree PangoLogAttr *attrs = g_new0 (PangoLogAttr, n_attrs);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  gboolean in_later_word = FALSE;
  int offset = 0;

  pango_get_log_attrs (text, (int) strlen (text), -1, pango_language_get_default (), attrs,
                       n_attrs);

  for (const char *start = text, *end = text; *start != '\0'; start = end)
    {
      do
        end = g_utf8_next_char (end);
      while (!attrs[++offset].is_cursor_position && *end != '\0');

      if (g_unichar_isspace (g_utf8_get_char (start)))
        in_later_word = first != NULL;
      else if (!counts (g_utf8_get_char (start)))
        continue;
      else if (first == NULL)
        first = dup_upper (start, end);
      else if (in_later_word)
        {
          g_free (second);
          second = dup_upper (start, end);
          break;
        }
      else if (second == NULL)
        second = dup_upper (start, end);
    }

  return first != NULL ? g_strconcat (first, second, NULL) : NULL;
}

char *
pp_portrait_get_initials (const char *name)
{
  g_autofree char *text = g_utf8_make_valid (name, -1);
  char *initials = pick_initials (text, is_initial);

  if (initials == NULL)
    initials = pick_initials (text, is_anything);

  return initials != NULL ? initials : g_strdup ("?");
}

/* A pattern adds shapes to the path, as far as @reach from the origin. */
static void
add_rays (cairo_t *cr, PpRandom *random, double reach)
{
  int n_rays = pp_random_between (random, 8, 14);

  for (int i = 0; i < n_rays; i++)
    {
      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, reach, 2 * G_PI * i / n_rays, 2 * G_PI * (i + 0.5) / n_rays);
    }
}

static void
add_rings (cairo_t *cr, PpRandom *random, double reach)
{
  guint corners = (guint) pp_random_between (random, 5, 9);

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int radius = 32; radius < reach * 1.2; radius += 8)
    pp_paint_star (cr, 0, 0, corners, radius, radius);
}

static void
add_stripes (cairo_t *cr, PpRandom *random, double reach)
{
  int step = pp_random_between (random, 12, 20);

  for (int x = (int) -reach; x < reach; x += step)
    cairo_rectangle (cr, x, -reach, step * 0.45, 2 * reach);
}

static void
add_zigzags (cairo_t *cr, PpRandom *random, double reach)
{
  int step = pp_random_between (random, 9, 14);
  int n_steps = (int) reach / step + 1;

  for (int y = (int) -reach; y < reach; y += 20)
    {
      cairo_new_sub_path (cr);
      for (int i = -n_steps; i <= n_steps; i++)
        cairo_line_to (cr, i * step, y + (i & 1) * 7);
      for (int i = n_steps; i >= -n_steps; i--)
        cairo_line_to (cr, i * step, y + (i & 1) * 7 + 8);
    }
}

static void
add_confetti (cairo_t *cr, PpRandom *random, double reach)
{
  guint points = (guint) pp_random_between (random, 4, 6);
  double inner = pp_random_below (random, 2) == 0 ? 0.48 : 1;

  for (int radius = 38; radius < reach; radius += 15)
    for (int i = 0, n = radius / 3; i < n; i++)
      {
        double angle = 2 * G_PI * i / n + radius;
        double size = 4 + 3 * pp_random_unit (random);

        pp_paint_star (cr, radius * cos (angle), radius * sin (angle), points, size, size * inner);
      }
}

static PpRandom
seed (const char *purpose, const PpSitter *sitter)
{
  g_autofree char *text = g_strjoin ("\n", purpose, sitter->id, sitter->name, NULL);

  return pp_random_from_text (text);
}

static void
enter_square (cairo_t *cr, double width, double height)
{
  double unit = MIN (width, height) / SIDE;

  cairo_translate (cr, width / 2, height - SIDE * unit);
  cairo_scale (cr, unit, unit);
}

static void
draw_sparkles (cairo_t *cr, PpRandom *random, PpRarity rarity)
{
  for (guint i = 0; rarity >= PP_RARITY_EPIC && i < 2 * (guint) rarity - 3; i++)
    {
      double x = (i % 2 == 0 ? 1 : -1) * (36 + 9 * pp_random_unit (random));
      double size = 2.5 + 3 * pp_random_unit (random);

      pp_paint_star (cr, x, 12 + fmod (i * 27.0, 68), 4, size, size * 0.3);
    }
  pp_paint_fill (cr, 0xffffff, 0.9);
}

void
pp_portrait_draw_background (cairo_t *cr, double width, double height, const PpSitter *sitter)
{
  static const PatternFunc patterns[] = { add_rays, add_rings, add_stripes, add_zigzags,
                                          add_confetti };
  PpRandom random = seed ("background", sitter);
  guint32 color = sitter->color != 0 ? sitter->color : pp_rarity_get_color (sitter->rarity);

  if (width <= 0 || height <= 0)
    return;

  cairo_save (cr);
  cairo_rectangle (cr, -BLEED * width, -BLEED * height, (1 + 2 * BLEED) * width,
                   (1 + 2 * BLEED) * height);
  cairo_clip (cr);
  pp_paint_set_gradient (cr, 0, height * 0.15, color, 0, height * 1.1,
                         pp_color_mix (color, 0x3a1880, 0.5));
  cairo_paint (cr);

  enter_square (cr, width, height);
  cairo_save (cr);
  cairo_translate (cr, 0, HEAD_Y);
  cairo_rotate (cr, pp_random_unit (&random) * G_PI);
  patterns[pp_random_below (&random, G_N_ELEMENTS (patterns))](
      cr, &random, 0.9 * SIDE * MIN (MAX (width, height) / MIN (width, height), 3));
  pp_paint_fill (cr, 0xffffff, 0.19);
  cairo_restore (cr);

  pp_paint_disc (cr, 0, HEAD_Y, 36, 0xffffff, 0.22);
  draw_sparkles (cr, &random, sitter->rarity);
  cairo_restore (cr);
}

void
pp_portrait_draw_badge (cairo_t *cr, double width, double height, PpRarity rarity)
{
  double unit = MIN (width, height) / SIDE;

  cairo_save (cr);
  cairo_scale (cr, unit, unit);
  cairo_arc (cr, 14, 14, 10, 0, 2 * G_PI);
  pp_paint_set_color (cr, NIGHT, 0.85);
  cairo_fill_preserve (cr);
  pp_paint_stroke (cr, 1, 0xffffff, 0.85);
  pp_paint_set_color (cr, 0xffffff, 1);
  pp_paint_text (cr, pp_rarity_get_badge (rarity), 14, 14, 11.5, 16);
  cairo_restore (cr);
}

static void
draw_character (cairo_t *cr, const PpSitter *sitter)
{
  PpRandom random = seed ("subject", sitter);
  PpCharacter character =
      pp_character_invent (&random, sitter->name, pp_rarity_get_color (sitter->rarity));

  pp_character_draw (&character, cr);
}

void
pp_portrait_draw_nameless (cairo_t *cr, double width, double height, const PpSitter *sitter)
{
  if (width <= 0 || height <= 0)
    return;

  cairo_save (cr);
  enter_square (cr, width, height);
  cairo_translate (cr, 0, HEAD_Y);
  if (sitter->is_creature)
    {
      g_autofree char *name = g_strconcat ("creatures/", sitter->id, NULL);

      pp_drawing_paint (cr, name, 0);
    }
  else
    draw_character (cr, sitter);
  cairo_restore (cr);
}

void
pp_portrait_draw_subject (cairo_t *cr, double width, double height, const PpSitter *sitter)
{
  const char *own = sitter->initials;
  g_autofree char *initials = own != NULL && is_short (own)
                                  ? g_strdup (own)
                                  : pp_portrait_get_initials (own != NULL ? own : sitter->name);

  if (width <= 0 || height <= 0)
    return;

  pp_portrait_draw_nameless (cr, width, height, sitter);
  cairo_save (cr);
  enter_square (cr, width, height);
  pp_paint_set_color (cr, 0xffffff, 1);
  cairo_translate (cr, 0, HEAD_Y);
  /* A field has small letters too, whose tails need room. */
  pp_paint_text (cr, initials, 0, own != NULL ? 39.5 : 42.5, own != NULL ? 21 : 24, 50);
  cairo_restore (cr);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pp-drawing.h"

#include "render/pp-paint.h"
#include "render/pp-path.h"

#include <gio/gio.h>
#include <string.h>

#define DRAWING_PATH "/io/github/packparty/PackParty/drawings/%s.txt"
#define OUTLINE 0x1b1240
#define OUTLINE_WIDTH 1.5
#define SHADOW 0x3a2090

/* One line of a drawing. */
typedef struct
{
  guint32 color;
  double alpha;
  gboolean is_pair;
  const char *rest;
} Step;

typedef struct
{
  cairo_t *cr;
  cairo_path_t *body; /* the latest solid shape, which marks stay inside */
  double shadow;      /* how far the body's shadow reaches in from its lower right edge */
} Painter;

static void draw_file (cairo_t *cr, const char *name, guint32 tint);

static double
take_number (Step *step)
{
  double number = g_ascii_strtod (step->rest, (char **) &step->rest);

  step->rest += strspn (step->rest, " ");

  return number;
}

static gboolean
take_word (Step *step, const char *word)
{
  gsize length = strlen (word);

  if (strcspn (step->rest, " ") != length || !g_str_has_prefix (step->rest, word))
    return FALSE;

  step->rest += length + strspn (step->rest + length, " ");

  return TRUE;
}

static gboolean
take_color (Step *step, guint32 tint)
{
  gsize length = strspn (step->rest, "#0123456789abcdef");
  guint32 value;

  step->alpha = 1;
  step->color = OUTLINE;
  if (take_word (step, "ink"))
    return TRUE;

  step->color = tint;
  if (take_word (step, "tint"))
    return TRUE;

  if (step->rest[0] != '#' || (length != strlen ("#rrggbb") && length != strlen ("#rrggbbaa")))
    return FALSE;

  value = (guint32) g_ascii_strtoull (step->rest + 1, NULL, 16);
  if (length == strlen ("#rrggbb"))
    value = value << 8 | 0xff;
  step->color = value >> 8;
  step->alpha = (value & 0xff) / 255.0;
  step->rest += length + strspn (step->rest + length, " ");

  return TRUE;
}

static void
stroke (cairo_t *cr, const Step *step, guint32 color, double width)
{
  pp_path_trace_pair (cr, step->rest, step->is_pair);
  pp_paint_stroke (cr, width, color, step->alpha);
}

static void
fill (cairo_t *cr, const Step *step, guint32 color)
{
  pp_path_trace_pair (cr, step->rest, step->is_pair);
  pp_paint_fill (cr, color, step->alpha);
}

static void
clip_to_body (Painter *self, double shift)
{
  cairo_translate (self->cr, -shift, -shift);
  cairo_append_path (self->cr, self->body);
  cairo_translate (self->cr, shift, shift);
  cairo_clip (self->cr);
}

/* All of it is painted in shadow, then again where the body, moved toward the light, covers it. */
static void
draw_mark (Painter *self, Step *step)
{
  g_return_if_fail (self->body != NULL);

  cairo_save (self->cr);
  clip_to_body (self, 0);
  fill (self->cr, step, pp_color_mix (step->color, SHADOW, 0.24));
  clip_to_body (self, self->shadow);
  fill (self->cr, step, step->color);
  cairo_restore (self->cr);
}

static void
draw_solid (Painter *self, Step *step)
{
  double left, top, right, bottom;

  /* The fill hides the inner half of the line, and the lines where shapes overlap. */
  stroke (self->cr, step, OUTLINE, 2 * OUTLINE_WIDTH);

  pp_path_trace_pair (self->cr, step->rest, step->is_pair);
  g_clear_pointer (&self->body, cairo_path_destroy);
  self->body = cairo_copy_path (self->cr);
  cairo_path_extents (self->cr, &left, &top, &right, &bottom);
  cairo_new_path (self->cr);
  self->shadow = MIN (0.06 * MIN (right - left, bottom - top), 2.6);
  draw_mark (self, step);
}

static void
draw_flat (Painter *self, Step *step)
{
  fill (self->cr, step, step->color);
}

static void
draw_line (Painter *self, Step *step)
{
  double width = take_number (step);

  stroke (self->cr, step, step->color, width);
}

static void
draw_limb (Painter *self, Step *step)
{
  double width = take_number (step);

  stroke (self->cr, step, OUTLINE, width + 2 * OUTLINE_WIDTH);
  stroke (self->cr, step, step->color, width);
}

static void
draw_glow (Painter *self, Step *step)
{
  double x = take_number (step);
  double y = take_number (step);

  pp_paint_glow (self->cr, x, y, take_number (step), step->color, step->alpha);
}

static void
draw_shared (Painter *self, Step *step)
{
  double x = take_number (step);
  double y = take_number (step);
  double scale = take_number (step);
  g_autofree char *name = g_strconcat ("shared/", step->rest, NULL);

  /* A pair is moved, not mirrored, so that both are lit from one side. */
  for (int side = step->is_pair ? -1 : 1; side <= 1; side += 2)
    {
      cairo_save (self->cr);
      cairo_translate (self->cr, side * x, y);
      cairo_scale (self->cr, scale, scale);
      draw_file (self->cr, name, step->color);
      cairo_restore (self->cr);
    }
}

static gboolean
draw_step (Painter *self, const char *line, guint32 tint)
{
  static const struct
  {
    const char *word;
    void (*draw) (Painter *self, Step *step);
  } verbs[] = {
    { "solid", draw_solid }, { "mark", draw_mark }, { "flat", draw_flat },  { "line", draw_line },
    { "limb", draw_limb },   { "glow", draw_glow }, { "use", draw_shared },
  };
  Step step = { .rest = line };

  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    if (take_word (&step, verbs[i].word))
      {
        if (!take_color (&step, tint))
          return FALSE;

        step.is_pair = take_word (&step, "pair");
        verbs[i].draw (self, &step);
        return TRUE;
      }

  return FALSE;
}

static void
draw_file (cairo_t *cr, const char *name, guint32 tint)
{
  g_autofree char *path = g_strdup_printf (DRAWING_PATH, name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  g_auto (GStrv) lines = NULL;
  Painter painter = { .cr = cr };

  if (bytes == NULL)
    {
      g_critical ("drawings/%s.txt: %s", name, error->message);
      return;
    }

  lines = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    if (lines[i][0] != '\0' && lines[i][0] != '#' && !draw_step (&painter, lines[i], tint))
      g_critical ("drawings/%s.txt: line %u: expected a verb and a colour", name, i + 1);

  g_clear_pointer (&painter.body, cairo_path_destroy);
}

void
pp_drawing_paint (cairo_t *cr, const char *name, guint32 tint)
{
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  draw_file (cr, name, tint);
  cairo_restore (cr);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pixel/pp-pixel-font.h"

#include <gio/gio.h>
#include <math.h>

#include "render/pp-paint.h"

#define FONT_PATH "/io/github/packparty/PackParty/fonts/%s.txt"
#define MAX_ROWS 9
#define DOTLESS_I 0x131
#define CEDILLA 0x327
#define ELLIPSIS "…"

typedef struct
{
  int width;
  int top;                /* the first row with ink */
  int bottom;             /* the row after the last */
  guint16 rows[MAX_ROWS]; /* the lowest bit is the leftmost pixel */
} Glyph;

typedef struct
{
  const char *name;
  int height;
  int space;
  int fallback_size;
  GHashTable *glyphs;
} Font;

static Font fonts[] = {
  [PP_PIXEL_FONT_SMALL] = { "small", 5, 2, 9, NULL },
  [PP_PIXEL_FONT_BOLD] = { "bold", 7, 3, 11, NULL },
};

static GStrv
split_words (const char *line)
{
  return g_regex_split_simple (" +", line, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static void
add_row (Glyph *glyph, int y, const char *cells)
{
  glyph->width = (int) strlen (cells);
  for (int x = 0; x < glyph->width; x++)
    glyph->rows[y] |= (cells[x] == 'X') << x;

  if (glyph->rows[y] == 0)
    return;
  if (glyph->bottom == 0)
    glyph->top = y;
  glyph->bottom = y + 1;
}

static void
read_block (GHashTable *glyphs, const char *block)
{
  g_auto (GStrv) lines = g_strsplit (block, "\n", MAX_ROWS + 1);
  g_auto (GStrv) names = split_words (lines[0]);
  g_autoptr (GPtrArray) columns = g_ptr_array_new ();

  for (guint i = 0; names[i] != NULL; i++)
    {
      gunichar c = g_str_has_prefix (names[i], "U+")
                       ? (gunichar) g_ascii_strtoull (names[i] + 2, NULL, 16)
                       : g_utf8_get_char (names[i]);

      g_ptr_array_add (columns, g_new0 (Glyph, 1));
      g_hash_table_insert (glyphs, GUINT_TO_POINTER (c), columns->pdata[i]);
    }

  for (int y = 0; lines[y + 1] != NULL; y++)
    {
      g_auto (GStrv) cells = split_words (lines[y + 1]);

      g_return_if_fail (g_strv_length (cells) == columns->len);
      for (guint i = 0; i < columns->len; i++)
        add_row (columns->pdata[i], y, cells[i]);
    }
}

static const Font *
get_font (PpPixelFont which)
{
  Font *font = &fonts[which];

  if (g_once_init_enter_pointer (&font->glyphs))
    {
      g_autofree char *path = g_strdup_printf (FONT_PATH, font->name);
      g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
      g_auto (GStrv) blocks = g_strsplit (g_bytes_get_data (bytes, NULL), "\n\n", -1);
      GHashTable *glyphs = g_hash_table_new (NULL, NULL);

      /* The first block is a comment. */
      for (guint i = 1; blocks[i] != NULL; i++)
        read_block (glyphs, g_strstrip (blocks[i]));
      g_once_init_leave_pointer (&font->glyphs, glyphs);
    }

  return font;
}

static const Glyph *
find_glyph (const Font *font, gunichar c)
{
  const Glyph *glyph = g_hash_table_lookup (font->glyphs, GUINT_TO_POINTER (c));

  return glyph != NULL
             ? glyph
             : g_hash_table_lookup (font->glyphs, GUINT_TO_POINTER (g_unichar_toupper (c)));
}

static void
trace_glyph (cairo_t *cr, const Glyph *glyph, int left, int top)
{
  for (int y = glyph->top; cr != NULL && y < glyph->bottom; y++)
    for (int x = 0, start = 0; x <= glyph->width; x++)
      if (x == glyph->width || !(glyph->rows[y] >> x & 1))
        {
          if (x > start)
            cairo_rectangle (cr, left + start, top + y, x - start, 1);
          start = x + 1;
        }
}

/* Adds @text to the path of @cr, if there is one. Returns: its width, or -1 if a glyph is lacking
 */
static int
trace_text (const Font *font, cairo_t *cr, const char *text)
{
  g_autofree char *apart = g_utf8_normalize (text, -1, G_NORMALIZE_NFD);
  const Glyph *letter = NULL;
  int x = 0;

  for (const char *at = apart; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean accented = g_unichar_ismark (g_utf8_get_char (g_utf8_next_char (at)));
      const Glyph *glyph = find_glyph (font, c == 'i' && accented ? DOTLESS_I : c);

      if (g_unichar_isspace (c))
        x += font->space;
      else if (glyph == NULL)
        return -1;
      else if (g_unichar_ismark (c) && letter != NULL)
        trace_glyph (cr, glyph, x - 1 - (letter->width + glyph->width) / 2,
                     c == CEDILLA ? font->height : letter->top - 1 - glyph->bottom);
      else
        {
          trace_glyph (cr, glyph, x, 0);
          x += glyph->width + 1;
          letter = glyph;
        }
    }

  return MAX (0, x - 1);
}

static PangoLayout *
create_fallback (const Font *font, const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) face = pango_font_description_from_string ("Sans");
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout;

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_NONE);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_FULL);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  pango_font_description_set_absolute_size (face, font->fallback_size * PANGO_SCALE);
  layout = pango_layout_new (context);
  g_object_unref (context);
  pango_layout_set_font_description (layout, face);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);

  return layout;
}

static void
draw_fallback (const Font *font, cairo_t *cr, const char *text)
{
  g_autoptr (PangoLayout) layout = create_fallback (font, text);
  g_autoptr (cairo_surface_t) stencil = NULL;
  g_autoptr (cairo_pattern_t) mask = NULL;
  g_autoptr (cairo_t) pen = NULL;
  PangoRectangle ink;
  int baseline = PANGO_PIXELS (pango_layout_get_baseline (layout));

  /* With one bit a pixel, not even an emoji has a soft edge. */
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  stencil = cairo_image_surface_create (CAIRO_FORMAT_A1, ink.width + 2, ink.height + 2);
  pen = cairo_create (stencil);
  cairo_move_to (pen, 1 - ink.x, 1 - ink.y);
  pango_cairo_show_layout (pen, layout);

  mask = cairo_pattern_create_for_surface (stencil);
  cairo_pattern_set_filter (mask, CAIRO_FILTER_NEAREST);
  cairo_translate (cr, ink.x - 1, ink.y - 1 + font->height - baseline);
  cairo_mask (cr, mask);
}

int
pp_pixel_font_get_height (PpPixelFont font)
{
  return fonts[font].height;
}

gboolean
pp_pixel_font_covers (PpPixelFont font, const char *text)
{
  return trace_text (get_font (font), NULL, text) >= 0;
}

int
pp_pixel_font_measure (PpPixelFont font, const char *text)
{
  int width = trace_text (get_font (font), NULL, text);

  if (width < 0)
    {
      g_autoptr (PangoLayout) layout = create_fallback (get_font (font), text);

      pango_layout_get_pixel_size (layout, &width, NULL);
    }

  return width;
}

/* Returns: the end of the longest start of @text that fits with @suffix; at least one character */
static const char *
find_fit (PpPixelFont font, const char *text, const char *suffix, int max_width)
{
  const char *end = g_utf8_next_char (text);

  for (; *end != '\0'; end = g_utf8_next_char (end))
    {
      g_autofree char *longer =
          g_strdup_printf ("%.*s%s", (int) (g_utf8_next_char (end) - text), text, suffix);

      if (pp_pixel_font_measure (font, longer) > max_width)
        break;
    }

  return end;
}

GStrv
pp_pixel_font_wrap (PpPixelFont font, const char *text, int max_width, guint max_lines)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (guint left = max_lines; left > 0 && *text != '\0'; left--)
    {
      const char *end = find_fit (font, text, "", max_width);
      const char *space = g_strrstr_len (text, end - text + 1, " ");
      const char *suffix = *end != '\0' && left == 1 ? ELLIPSIS : "";

      if (*suffix != '\0')
        end = find_fit (font, text, suffix, max_width);
      else if (*end != '\0' && space != NULL && space > text)
        end = space;

      g_strv_builder_take (lines, g_strdup_printf ("%.*s%s", (int) (end - text), text, suffix));
      text = end + strspn (end, " ");
    }

  return g_strv_builder_end (lines);
}

void
pp_pixel_font_draw (PpPixelFont font, cairo_t *cr, const char *text, int x, int y)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_new_path (cr);
  if (pp_pixel_font_covers (font, text))
    {
      trace_text (get_font (font), cr, text);
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
      cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
      cairo_fill (cr);
    }
  else
    draw_fallback (get_font (font), cr, text);
  cairo_restore (cr);
}

void
pp_pixel_font_draw_centered (PpPixelFont font, cairo_t *cr, const char *text, double middle, int y)
{
  pp_pixel_font_draw (font, cr, text,
                      (int) floor (middle - pp_pixel_font_measure (font, text) / 2.0), y);
}

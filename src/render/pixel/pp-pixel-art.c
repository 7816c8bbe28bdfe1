/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pixel/pp-pixel-art.h"

#include "core/pp-error.h"

#include <gio/gio.h>

#define SPRITE_PATH "/io/github/packparty/PackParty/sprites/%s.txt"
#define CLEAR '.'
#define OPAQUE 0xff000000u

typedef struct
{
  GStrv lines;
  guint at;
  guint32 palette[G_MAXUINT8 + 1]; /* By symbol; 0 where there is no colour */
  PpPixelNote notes[G_MAXUINT8 + 1];
  GPtrArray *frames;
} Parser;

PpPixelArt *
pp_pixel_art_new (int width, int height)
{
  PpPixelArt *art = g_new0 (PpPixelArt, 1);
  gsize area = (gsize) width * height;

  art->width = width;
  art->height = height;
  art->pixels = g_new0 (guint32, area);
  art->foil = g_new0 (guint8, area);
  art->notes = g_new0 (PpPixelNote, area);
  art->surface =
      cairo_image_surface_create_for_data ((guchar *) art->pixels, CAIRO_FORMAT_ARGB32, art->width,
                                           art->height, art->width * (int) sizeof (guint32));

  return art;
}

void
pp_pixel_art_free (PpPixelArt *art)
{
  g_clear_pointer (&art->surface, cairo_surface_destroy);
  g_free (art->pixels);
  g_free (art->foil);
  g_free (art->notes);
  g_free (art);
}

/* Only someone editing a sprite sees these messages, so they are not translated. */
G_GNUC_PRINTF (3, 4)
static gboolean
fail (const Parser *parser, GError **error, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list args;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);

  g_set_error (error, PP_ERROR, PP_ERROR_INVALID, "line %u: %s", parser->at + 1, cause);
  return FALSE;
}

static const char *
peek (const Parser *parser)
{
  return parser->lines[parser->at];
}

static gboolean
is_content (const char *line)
{
  return line != NULL && line[0] != '\0' && line[0] != '[' && line[0] != '#';
}

static void
skip_comments (Parser *parser)
{
  while (peek (parser) != NULL && (peek (parser)[0] == '\0' || peek (parser)[0] == '#'))
    parser->at++;
}

static gboolean
enter_section (Parser *parser, const char *heading)
{
  skip_comments (parser);
  if (g_strcmp0 (peek (parser), heading) != 0)
    return FALSE;

  parser->at++;
  skip_comments (parser);
  return TRUE;
}

/* Such as " rice 3" or " leaf 0 (trim)". */
static PpPixelNote
read_note (const char *text)
{
  const char *digit = strpbrk (text, "012345");
  PpPixelNote note = { PP_MATERIAL_FLESH, digit != NULL ? *digit - '0' : PP_PIXEL_ART_N_TONES / 2 };

  if (g_str_has_suffix (text, "(trim)"))
    note.material = PP_MATERIAL_TRIM;
  else if (g_str_has_prefix (text, " rice"))
    note.material = PP_MATERIAL_RICE;
  else if (g_str_has_prefix (text, " nori"))
    note.material = PP_MATERIAL_NORI;

  return note;
}

static gboolean
read_palette (Parser *parser, GError **error)
{
  if (!enter_section (parser, "[palette]"))
    return fail (parser, error, "expected [palette]");

  for (; is_content (peek (parser)); skip_comments (parser))
    {
      const char *line = peek (parser);
      guchar symbol = line[0];

      if (!g_regex_match_simple ("^[!-~] #[[:xdigit:]]{6}( |$)", line, G_REGEX_RAW, 0))
        return fail (parser, error, "expected a symbol and a colour, such as “a #ff8800”");
      if (symbol == CLEAR || parser->palette[symbol] != 0)
        return fail (parser, error, "the symbol “%c” is taken", symbol);

      parser->palette[symbol] =
          OPAQUE | (guint32) g_ascii_strtoull (line + strlen ("a #"), NULL, 16);
      parser->notes[symbol] = read_note (line + strlen ("a #rrggbb"));
      parser->at++;
    }

  return TRUE;
}

static gboolean
read_pixel (const Parser *parser, guchar symbol, PpPixelArt *art, int index)
{
  art->pixels[index] = parser->palette[symbol];
  art->notes[index] = parser->notes[symbol];
  return symbol == CLEAR || art->pixels[index] != 0;
}

static gboolean
read_foil (const Parser *parser, guchar symbol, PpPixelArt *art, int index)
{
  if (!g_ascii_isdigit (symbol))
    return symbol == CLEAR;

  if (art->pixels[index] != 0)
    art->foil[index] = (symbol - '0') * G_MAXUINT8 / 9;
  return TRUE;
}

typedef gboolean (*ReadCell) (const Parser *parser, guchar symbol, PpPixelArt *art, int index);

static int
count_rows (const Parser *parser)
{
  int rows = 0;

  while (is_content (parser->lines[parser->at + rows]))
    rows++;

  return rows;
}

static gboolean
read_grid (Parser *parser, PpPixelArt *art, ReadCell read_cell, const char *wanted, GError **error)
{
  if (count_rows (parser) != art->height)
    return fail (parser, error, "the grid's height is %d, not %d", count_rows (parser),
                 art->height);

  for (int y = 0; y < art->height; y++, parser->at++)
    {
      const char *row = peek (parser);

      if (strlen (row) != (gsize) art->width)
        return fail (parser, error, "the row's width is %zu, not %d", strlen (row), art->width);

      for (int x = 0; x < art->width; x++)
        if (!read_cell (parser, row[x], art, y * art->width + x))
          return fail (parser, error, "column %d is not %s", x + 1, wanted);
    }

  return TRUE;
}

/* The first grid sets the size of all. */
static PpPixelArt *
start_frame (const Parser *parser, GError **error)
{
  int height = count_rows (parser);

  if (parser->frames->len > 0)
    {
      const PpPixelArt *first = parser->frames->pdata[0];

      return pp_pixel_art_new (first->width, first->height);
    }

  if (height == 0 || height > PP_PIXEL_ART_MAX_SIZE ||
      strlen (peek (parser)) > PP_PIXEL_ART_MAX_SIZE)
    {
      fail (parser, error, "a frame must be 1 to %d pixels each way", PP_PIXEL_ART_MAX_SIZE);
      return NULL;
    }

  return pp_pixel_art_new ((int) strlen (peek (parser)), height);
}

static gboolean
read_frame (Parser *parser, GError **error)
{
  PpPixelArt *art;

  if (!enter_section (parser, "[frame]"))
    return fail (parser, error, "expected [frame]");

  art = start_frame (parser, error);
  if (art == NULL)
    return FALSE;
  g_ptr_array_add (parser->frames, art);

  if (!read_grid (parser, art, read_pixel, "in the palette", error))
    return FALSE;
  if (enter_section (parser, "[foil]") &&
      !read_grid (parser, art, read_foil, "a digit or a dot", error))
    return FALSE;

  cairo_surface_mark_dirty (art->surface);
  skip_comments (parser);
  return TRUE;
}

GPtrArray *
pp_pixel_art_parse (const char *text, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GPtrArray) frames =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pp_pixel_art_free);
  Parser parser = { .lines = lines, .frames = frames };

  for (guint i = 0; lines[i] != NULL; i++)
    g_strchomp (lines[i]);

  if (!read_palette (&parser, error))
    return NULL;

  while (frames->len == 0 || peek (&parser) != NULL)
    if (!read_frame (&parser, error))
      return NULL;

  return g_steal_pointer (&frames);
}

static GPtrArray *
load (const char *name)
{
  g_autofree char *path = g_strdup_printf (SPRITE_PATH, name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  GPtrArray *frames = NULL;

  if (bytes != NULL)
    frames = pp_pixel_art_parse (g_bytes_get_data (bytes, NULL), &error);
  if (frames == NULL)
    g_critical ("sprites/%s.txt: %s", name, error->message);

  return frames;
}

static const GPtrArray *
get_frames (const char *name)
{
  static GMutex mutex;
  static GHashTable *cache;
  gpointer frames;

  G_MUTEX_AUTO_LOCK (&mutex, locker);

  if (cache == NULL)
    cache = g_hash_table_new (g_str_hash, g_str_equal);

  if (!g_hash_table_lookup_extended (cache, name, NULL, &frames))
    {
      frames = load (name);
      g_hash_table_insert (cache, g_strdup (name), frames);
    }

  return frames;
}

const PpPixelArt *
pp_pixel_art_get_frame (const char *name, guint frame)
{
  const GPtrArray *frames = get_frames (name);

  return frames != NULL ? frames->pdata[frame % frames->len] : NULL;
}

guint
pp_pixel_art_count_frames (const char *name)
{
  const GPtrArray *frames = get_frames (name);

  return frames != NULL ? frames->len : 0;
}

void
pp_pixel_art_paint (const PpPixelArt *art, cairo_t *cr, double x, double y, double scale)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, art->surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}

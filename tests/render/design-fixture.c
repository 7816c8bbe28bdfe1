/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "design-fixture.h"

#include "render/pp-drawing.h"
#include "render/pp-paint.h"

#define LONG_NAME "Where it was first seen, and by whom too"
#define LONG_VALUE "On the northern shore of the lake, by two children and a dog"

static const struct
{
  const char *name;
  const char *text;
  const char *fields[PP_MAX_FIELDS][3]; /* name, value, unit */
} samples[N_DESIGNS] = {
  { "Marsh Newt",
    NULL,
    { { "Attack", "7" },
      { "Defence", "12" },
      { "Speed", "48", "km/h" },
      { "Cost", "3" },
      { "Range", "2" },
      { "Luck", "99", "%" },
      { "Age", "140" },
      { "Kind", "Water" } } },
  { "Sodium",
    "Soft enough to cut, and it fizzes in water.",
    { { "Symbol", "Na" },
      { "Atomic number", "11" },
      { "Mass", "22.99", "u" },
      { "Group", "Alkali metal" },
      { "Melts at", "97.8", "°C" },
      { "Density", "0.968", "g/cm³" },
      { "Found by", "Humphry Davy, in London in 1807" },
      { "Shells", "2, 8, 1" } } },
  { "富士山",
    "日本でいちばん高い山",
    { { "الارتفاع", "3776", "م" },
      { "都道府県", "静岡・山梨" },
      { "Высота", "3776", "м" },
      { "ऊँचाई", "बहुत ऊँचा" },
      { "סוג", "הר געש" },
      { "<b>&amp;", "<i>5</i>" },
      { "ความสูง", "สูงมาก" },
      { "Mood", "🌋" } } },
  { "Maximiliana Featherstonehaugh of the Marsh",
    "She keeps to the reeds by day and comes out when the moon is up, to count the boats and to "
    "take one oar from each of them.",
    { { LONG_NAME, LONG_VALUE },
      { "Habitat", LONG_VALUE },
      { LONG_NAME "?", "1234567890", "furlongs/day" },
      { "Diet", LONG_VALUE },
      { "Call", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW" },
      { "Nest", LONG_VALUE },
      { "Eggs", "4" },
      { "Foes", LONG_VALUE } } },
};

PpSetDraft *
design_fixture_new (DesignSample sample, guint n_fields, PpRarity tier)
{
  PpSetDraft *draft = pp_set_draft_new ("design", "My Set");
  PpCardRow *row = pp_set_draft_add (draft, "card", samples[sample].name, tier);

  row->text = g_strdup (samples[sample].text);
  draft->design.n_fields = n_fields;
  for (guint i = 0; i < n_fields; i++)
    {
      const char *const *field = samples[sample].fields[i];

      draft->design.fields[i] =
          (PpCardField){ g_strdup (field[0]), g_strdup (field[2]),
                         field[2] != NULL ? PP_FIELD_HIGH_BEST : PP_FIELD_TEXT };
      row->fields[i] = g_strdup (field[1]);
    }

  return draft;
}

void
design_fixture_add_picture (PpPicture **slot)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("art", 3);

  *slot = pp_picture_new (bytes);
}

cairo_surface_t *
design_fixture_draw_artwork (void)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 750, 1050);
  g_autoptr (cairo_t) cr = cairo_create (image);

  pp_paint_wash (cr, 0x20302c, 1);
  cairo_rectangle (cr, 40, 40, 670, 90);
  pp_paint_fill (cr, 0xc02020, 1);
  cairo_rectangle (cr, 40, 140, 670, 500);
  pp_paint_set_gradient (cr, 0, 140, 0x58b8e8, 0, 640, 0xd8f0b0);
  cairo_fill (cr);
  cairo_save (cr);
  cairo_translate (cr, 375, 370);
  cairo_scale (cr, 4.6, 4.6);
  pp_drawing_paint (cr, "creatures/cache-cat", 0);
  cairo_restore (cr);
  cairo_rectangle (cr, 40, 650, 670, 360);
  pp_paint_fill (cr, 0xf0e4c8, 1);

  pp_paint_set_color (cr, 0xffffff, 1);
  pp_paint_text (cr, "Harbour Cat", 375, 85, 56, 600);
  pp_paint_set_color (cr, 0x201810, 1);
  pp_paint_text (cr, "When it enters, draw a card.", 375, 730, 34, 620);
  pp_paint_text (cr, "It cannot be blocked by dogs.", 375, 780, 34, 620);
  pp_paint_text (cr, "3 / 2", 610, 950, 64, 200);

  return image;
}

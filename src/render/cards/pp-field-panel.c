/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-field-panel.h"

#include <math.h>
#include <string.h>

#include "core/cards/pp-card-field.h"
#include "render/cards/finishes/pp-finish-styles.h"
#include "render/cards/pp-portrait.h"
#include "render/pp-legible.h"
#include "render/pp-paint.h"

/* All text is laid out at this size and scaled as it is drawn, so one font serves every size. */
#define EM 32.0

#define WIDTH PP_FIELD_PANEL_WIDTH
#define GAP 0.9
#define UNIT_SCALE 0.78
#define LEAST_SIZE 0.5
#define NO_VALUE "–"

#define TILE_PADDING 1.3
#define TILE_NAME_SIZE 3.0
#define TILE_LEAST_NAME_SIZE 2.2
#define TILE_LEAST_VALUE_SIZE 3.3

/* In ems. */
#define ROW_PADDING 0.5
#define ROW_SPACE 0.7 /* between a name and its value */
#define ROW_HEIGHT 1.4

typedef struct
{
  PangoLayout *layout;
  double width; /* on one line, in ems */
} Text;

typedef struct
{
  Text name;
  Text value;
  cairo_rectangle_t box;
  gboolean is_paired; /* with the next, on one row */
  double value_room;  /* its width, in card units */
  double value_size;
} Cell;

struct _PpFieldPanel
{
  Cell cells[PP_MAX_FIELDS];
  guint n_cells;
  gboolean is_tiled;
  gboolean is_mirrored; /* for names that are read from the right */
  double name_size;
  double value_size;
  double height;
};

static gboolean
is_blank (const char *value)
{
  return value == NULL || *value == '\0';
}

static gboolean
is_in_portrait (const PpCard *card, guint index)
{
  gboolean has_initials =
      card->picture == NULL && !pp_finish_get_style (card->finish)->hides_initials;

  return has_initials && pp_portrait_spells_field (card, index);
}

gboolean
pp_field_panel_is_needed (const PpCard *card)
{
  for (guint i = 0; i < pp_card_set_get_design (card->set)->n_fields; i++)
    if (!is_blank (card->row->fields[i]) && !is_in_portrait (card, i))
      return TRUE;

  return FALSE;
}

static cairo_rectangle_t
measure (PangoLayout *layout)
{
  const double scale = EM * PANGO_SCALE;
  PangoRectangle box;

  pango_layout_get_extents (layout, NULL, &box);

  return (cairo_rectangle_t){ box.x / scale, box.y / scale, box.width / scale, box.height / scale };
}

/* The last @n_small bytes are a unit. */
static Text
create_text (cairo_t *cr, const char *text, PangoWeight weight, gsize n_small, PangoAlignment side)
{
  PangoLayout *layout = pp_paint_create_layout (cr, text, EM);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *small = pango_attr_scale_new (UNIT_SCALE);

  small->start_index = strlen (text) - n_small;
  pango_attr_list_insert (attributes, small);
  pango_attr_list_insert (attributes, pango_attr_weight_new (weight));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_alignment (layout, side);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);

  return (Text){ layout, measure (layout).width };
}

static Text
create_value (cairo_t *cr, const PpCardField *field, const char *value)
{
  g_autofree char *text =
      is_blank (value) ? g_strdup (NO_VALUE) : pp_card_field_format (field, value);
  gboolean has_unit =
      field->unit != NULL && field->kind != PP_FIELD_TEXT && g_str_has_suffix (text, field->unit);

  return create_text (cr, text, PANGO_WEIGHT_ULTRABOLD, has_unit ? strlen (field->unit) : 0,
                      PANGO_ALIGN_RIGHT);
}

/* Returns: whether every name and value can be read in a tile */
static gboolean
lay_tiles (PpFieldPanel *self)
{
  guint n_rows = self->n_cells > 4 ? 2 : 1;
  guint n_above = (self->n_cells + n_rows - 1) / n_rows;
  double height;

  self->name_size = TILE_NAME_SIZE;
  self->value_size = n_rows == 1 ? 5.6 : 4.4;
  for (guint i = 0; i < self->n_cells; i++)
    {
      Cell *cell = &self->cells[i];
      double step = (WIDTH + GAP) / (i < n_above ? n_above : self->n_cells - n_above);
      double room = step - GAP - 2 * TILE_PADDING;

      cell->box =
          (cairo_rectangle_t){ .x = step * (i < n_above ? i : i - n_above), .width = step - GAP };
      cell->value_room = room;
      self->name_size = fmin (self->name_size, room / cell->name.width);
      self->value_size = fmin (self->value_size, room / cell->value.width);
    }

  height = self->name_size + self->value_size + 2.3;
  for (guint i = 0; i < self->n_cells; i++)
    {
      self->cells[i].box.y = i < n_above ? 0 : height + GAP;
      self->cells[i].box.height = height;
    }
  self->height = n_rows * (height + GAP) - GAP;

  return self->name_size >= TILE_LEAST_NAME_SIZE && self->value_size >= TILE_LEAST_VALUE_SIZE;
}

static gboolean
fits (const Cell *cell, double width, double size)
{
  return (cell->name.width + ROW_SPACE + cell->value.width + 2 * ROW_PADDING) * size <= width;
}

/* Returns: its height in ems */
static double
wrap (const Text *text, double width)
{
  pango_layout_set_width (text->layout,
                          width < text->width ? pango_units_from_double (width * EM) : -1);

  return pango_layout_get_line_count (text->layout) > 1 ? measure (text->layout).height + 0.2
                                                        : ROW_HEIGHT;
}

/* The shorter of a name and its value stays whole if it can, and the other wraps beside it. */
static double
wrap_cell (Cell *cell, double width, double size)
{
  double room = width / size - ROW_SPACE - 2 * ROW_PADDING;
  double name_room = fmin (cell->name.width, fmax (0.38 * room, room - cell->value.width));

  cell->value_room = size * (room - name_room + 0.01);

  return size * fmax (wrap (&cell->name, name_room), wrap (&cell->value, cell->value_room / size));
}

/* Two short neighbours share a row. */
static void
lay_table (PpFieldPanel *self, double size, gboolean keeps_pairs)
{
  const double half = (WIDTH - GAP) / 2;
  double gap = GAP * size / 6;

  self->name_size = self->value_size = size;
  self->height = -gap;
  for (guint i = 0; i < self->n_cells; i++)
    {
      Cell *cell = &self->cells[i];
      double width;

      if (!keeps_pairs)
        cell->is_paired =
            i + 1 < self->n_cells && fits (cell, half, size) && fits (cell + 1, half, size);
      width = cell->is_paired ? half : WIDTH;
      cell->box =
          (cairo_rectangle_t){ 0, self->height + gap, width, wrap_cell (cell, width, size) };
      if (cell->is_paired)
        self->cells[++i].box =
            (cairo_rectangle_t){ half + GAP, cell->box.y, half, wrap_cell (cell + 1, half, size) };
      self->height = cell->box.y + cell->box.height;
    }
}

static void
shrink_table (PpFieldPanel *self, double max_height, gboolean keeps_pairs)
{
  while (self->height > max_height && self->value_size > LEAST_SIZE)
    lay_table (self, self->value_size * CLAMP (sqrt (max_height / self->height), 0.8, 0.95),
               keeps_pairs);
}

static void
lay_out (PpFieldPanel *self, double max_height)
{
  self->is_mirrored =
      pango_layout_get_direction (self->cells[0].name.layout, 0) == PANGO_DIRECTION_RTL;
  self->is_tiled = self->n_cells > 1 && lay_tiles (self);
  if (self->is_tiled)
    return;

  lay_table (self, self->n_cells == 1 && fits (self->cells, WIDTH, 4.2) ? 4.2 : 3.1, FALSE);
  shrink_table (self, PP_FIELD_PANEL_MOST_HEIGHT, FALSE);
  /* A card with a long text has the rows of the others, only smaller. */
  shrink_table (self, max_height, TRUE);
}

/* Takes @value. It gets smaller type if it is wider than the one that its cell was made for, as
 * fewer but wider letters can be. */
static void
fill_cell (const PpFieldPanel *self, Cell *cell, Text value)
{
  g_object_unref (cell->value.layout);
  cell->value = value;
  cell->value_size = self->value_size;

  if (self->is_tiled)
    cell->value_size = fmin (cell->value_size, cell->value_room / value.width);
  else
    while (cell->value_size * wrap (&value, cell->value_room / cell->value_size) >
               cell->box.height + 0.01 &&
           cell->value_size > LEAST_SIZE)
      cell->value_size *= 0.96;
}

PpFieldPanel *
pp_field_panel_new (cairo_t *cr, const PpCard *card, double max_height)
{
  const PpSetDesign *design = pp_card_set_get_design (card->set);
  Text values[PP_MAX_FIELDS] = { 0 };
  PpFieldPanel *self;

  if (!pp_field_panel_is_needed (card))
    return NULL;

  self = g_new0 (PpFieldPanel, 1);
  for (guint i = 0; i < design->n_fields; i++)
    {
      const PpCardField *field = &design->fields[i];
      /* A retired card may have a longer one still. */
      const char *longest = pp_field_value_pick_longer (
          pp_card_set_get_longest_value (card->set, i), card->row->fields[i]);

      if (is_blank (longest) || is_in_portrait (card, i))
        continue;

      values[self->n_cells] = create_value (cr, field, card->row->fields[i]);
      self->cells[self->n_cells++] = (Cell){
        .name = create_text (cr, field->name, PANGO_WEIGHT_SEMIBOLD, 0, PANGO_ALIGN_LEFT),
        .value = create_value (cr, field, longest),
      };
    }

  lay_out (self, max_height);
  for (guint i = 0; i < self->n_cells; i++)
    fill_cell (self, &self->cells[i], values[i]);

  return self;
}

void
pp_field_panel_free (PpFieldPanel *self)
{
  for (guint i = 0; i < self->n_cells; i++)
    {
      g_object_unref (self->cells[i].name.layout);
      g_object_unref (self->cells[i].value.layout);
    }
  g_free (self);
}

double
pp_field_panel_get_height (const PpFieldPanel *self)
{
  return self != NULL ? self->height : 0;
}

/* @along is 0 to start at @x, and 1 to end there. Single lines go by their baseline, which fonts of
 * different scripts agree on. */
static void
show (cairo_t *cr, const Text *text, double size, double x, double along, double middle)
{
  cairo_rectangle_t box = measure (text->layout);
  double rise = pango_layout_get_line_count (text->layout) > 1
                    ? box.height / 2
                    : pango_units_to_double (pango_layout_get_baseline (text->layout)) / EM - 0.35;

  cairo_save (cr);
  cairo_translate (cr, x - (box.x + along * box.width) * size, middle - rise * size);
  cairo_scale (cr, size / EM, size / EM);
  pango_cairo_show_layout (cr, text->layout);
  cairo_restore (cr);
}

static void
draw_cell (const PpFieldPanel *self,
           cairo_t *cr,
           const Cell *cell,
           guint32 value_color,
           guint32 name_color)
{
  cairo_rectangle_t box = cell->box;
  double padding = ROW_PADDING * self->value_size;
  double along = self->is_tiled ? 0.5 : self->is_mirrored;
  double name_y = self->is_tiled ? box.height - 0.9 - self->name_size / 2 : box.height / 2;
  double value_y = self->is_tiled ? 0.8 + self->value_size / 2 : box.height / 2;

  if (self->is_mirrored)
    box.x = WIDTH - box.x - box.width;

  pp_paint_rounded_rect (cr, box.x, box.y, box.width, box.height, 0.36 * self->value_size);
  pp_paint_set_color (cr, pp_color_is_dark (value_color) ? 0xffffff : 0x08061c, 0.45);
  cairo_fill_preserve (cr);
  pp_paint_stroke (cr, 0.22, name_color, 0.38);

  /* Stacked accents can reach any distance from their line. */
  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y - GAP, box.width, box.height + 2 * GAP);
  cairo_clip (cr);
  box.x += padding;
  box.width -= 2 * padding;
  pp_paint_set_color (cr, name_color, 1);
  show (cr, &cell->name, self->name_size, box.x + along * box.width, along, box.y + name_y);
  pp_paint_set_color (cr, value_color, 1);
  show (cr, &cell->value, cell->value_size, box.x + (1 - along) * box.width, 1 - along,
        box.y + value_y);
  cairo_restore (cr);
}

void
pp_field_panel_draw (const PpFieldPanel *self,
                     cairo_t *cr,
                     double x,
                     double y,
                     guint32 value_color,
                     guint32 name_color)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  for (guint i = 0; i < self->n_cells; i++)
    draw_cell (self, cr, &self->cells[i], value_color, name_color);
  cairo_restore (cr);
}

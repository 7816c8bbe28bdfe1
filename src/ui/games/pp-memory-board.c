/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-memory-mix.h"

#include "render/games/pp-tile-art.h"
#include "ui/common/input/pp-key-names.h"
#include "ui/common/words/pp-announce.h"
#include "ui/games/pp-boards.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEADING_HEIGHT 44
#define PADDING 8
#define FLIP_SECONDS 0.18

struct _PpMemoryBoard
{
  PpBoard parent_instance;

  double turned[PP_N_TILES]; /* 0 is face down and 1 face up */
  double bounce[PP_N_TILES]; /* from 1 when paired down to 0 */
  int first;                 /* of the two tiles being compared */
  guint cursor;
  gboolean cursor_shown;
};

G_DEFINE_FINAL_TYPE (PpMemoryBoard, pp_memory_board, PP_TYPE_BOARD)

static const char *const symbol_names[PP_N_PAIRS] = {
  /* Translators: the shapes on the tiles. */
  N_ ("Hexagon"), N_ ("Diamond"), N_ ("Star"), N_ ("Triangle"), N_ ("Circle"), N_ ("Cross")
};

static guint
count_columns (PpBoard *board)
{
  double aspect = (double) gtk_widget_get_width (GTK_WIDGET (board)) /
                  MAX (gtk_widget_get_height (GTK_WIDGET (board)), 1);

  return aspect < 0.9 ? 3 : aspect < 1.7 ? 4 : 6;
}

static graphene_rect_t
get_choice_area (PpBoard *board, guint index)
{
  guint columns = count_columns (board);
  guint rows = PP_N_TILES / columns;
  guint row = index / columns;
  double width = gtk_widget_get_width (GTK_WIDGET (board)) - 2 * PADDING;
  double height = gtk_widget_get_height (GTK_WIDGET (board)) - HEADING_HEIGHT - PADDING;
  double across = MIN (width / columns, height / rows * 1.15);
  double down = MIN (height / rows, across * 1.3);

  return pp_rect (PADDING + width / 2 + (index % columns - columns / 2.0) * across,
                  HEADING_HEIGHT + height / 2 + (row - rows / 2.0) * down, across, down);
}

/* The keys that lie like the tiles, from Q (from 1, for four rows), whatever is printed on them. */
static guint
get_tile_keycode (PpBoard *board, guint index)
{
  static const guint row_starts[] = { 10, 24, 38, 52 };
  guint columns = count_columns (board);

  return row_starts[index / columns + (columns > 3)] + index % columns;
}

static void
draw_key (PpBoard *board, const PpFrame *frame, guint index, double x, double y, double size)
{
  g_autofree char *name = pp_key_dup_name_at (get_tile_keycode (board, index));

  if (*name != '\0')
    pp_canvas_text (frame->canvas, name, 0xe4dcff, x, y, size, PP_POSE_PLAIN);
}

static void
draw_tile (PpMemoryBoard *self, const PpFrame *frame, guint index)
{
  PpBoard *board = PP_BOARD (self);
  const PpMemoryMix *game = pp_board_get_state (board);
  PpTileState state = game->tiles[index];
  graphene_rect_t area = get_choice_area (board, index);
  double turned = frame->calm ? state != PP_TILE_HIDDEN : self->turned[index];
  double width = 2 * round (area.size.width * 0.455);
  double height = 2 * round ((area.size.height - area.size.width * 0.09) / 2);
  double side = MIN (width, height);
  PpPose pose = { .squash = 1 - fabs (cos (turned * G_PI)), .grow = 0.1 * sin (turned * G_PI) };
  graphene_point_t middle;

  if (!frame->calm)
    {
      pose.grow += 0.12 * sin (self->bounce[index] * G_PI);
      if (state == PP_TILE_HIDDEN && pp_board_get_hovered (board) == (int) index)
        pose.grow += 0.04;
      if (state == PP_TILE_MISMATCHED)
        pose.degrees = 4 * sin (frame->time * 32) * pow (MIN (1, game->mismatch_ticks / 50.0), 3);
    }

  graphene_rect_get_center (&area, &middle);
  pp_canvas_push (frame->canvas, roundf (middle.x), roundf (middle.y), pose);
  pp_canvas_scene (frame->canvas, pp_tile_art_tile,
                   turned < 0.5 ? PP_TILE_HIDDEN : MAX (state, PP_TILE_SHOWN),
                   pp_rect (-width / 2, -height / 2, width, height));
  if (turned < 0.5)
    draw_key (board, frame, index, side * 0.19 - width / 2, height / 2 - side * 0.23,
              MAX (11, side * 0.1));
  else
    pp_canvas_sprite (frame->canvas, pp_tile_art_symbol, game->symbols[index], 0, -side * 0.02,
                      side * 0.86, PP_POSE_PLAIN);
  pp_canvas_pop (frame->canvas);

  if (self->cursor_shown && self->cursor == index)
    pp_canvas_scene (frame->canvas, pp_tile_art_cursor, 0xffd45c, area);
}

static char *
describe_pairs (const PpMemoryMix *game)
{
  /* Translators: pairs of tiles found so far, such as "Pairs: 2 of 6" */
  return g_strdup_printf (_ ("Pairs: %u of %u"), game->pairs_found, PP_N_PAIRS);
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  g_autofree char *pairs = describe_pairs (pp_board_get_state (board));

  pp_canvas_text (frame->canvas, pairs, 0xffffff, frame->width / 2,
                  3 + get_choice_area (board, 0).origin.y / 2, MAX (16, frame->unit * 0.028),
                  PP_POSE_PLAIN);
  for (guint i = 0; i < PP_N_TILES; i++)
    draw_tile (PP_MEMORY_BOARD (board), frame, i);
}

static void
advance (PpBoard *board, double elapsed)
{
  PpMemoryBoard *self = PP_MEMORY_BOARD (board);
  const PpMemoryMix *game = pp_board_get_state (board);

  for (guint i = 0; i < PP_N_TILES; i++)
    {
      double turned =
          self->turned[i] + (game->tiles[i] == PP_TILE_HIDDEN ? -elapsed : elapsed) / FLIP_SECONDS;

      self->turned[i] = CLAMP (turned, 0, 1);
      self->bounce[i] = MAX (0, self->bounce[i] - elapsed * 2.5);
    }
}

static void
celebrate (PpMemoryBoard *self, int tile, guint32 color)
{
  PpBoard *board = PP_BOARD (self);
  PpPoint at = pp_board_locate_choice (board, tile);

  self->bounce[tile] = 1;
  pp_effects_ring (pp_board_get_effects (board), at, pp_sprite_ring, 0x4ade80, 0.4);
  pp_effects_burst (pp_board_get_effects (board), at, pp_sprite_sparkle, color, 14);
}

static void
react (PpBoard *board, const PpRoundEvent *event)
{
  PpMemoryBoard *self = PP_MEMORY_BOARD (board);
  const PpMemoryMix *game = pp_board_get_state (board);
  guint symbol = game->symbols[event->subject];

  pp_announce (board, _ (symbol_names[symbol]));
  if (event->feedback == PP_FEEDBACK_TURN)
    self->first = event->subject;
  else if (event->feedback == PP_FEEDBACK_HIT)
    {
      g_autofree char *pairs = describe_pairs (game);

      celebrate (self, self->first, pp_tile_art_get_color (symbol));
      celebrate (self, event->subject, pp_tile_art_get_color (symbol));
      pp_effects_number (pp_board_get_effects (board),
                         pp_board_locate_choice (board, event->subject), event->coins, 0xffd45c);
      pp_announce (board, pairs);
    }
}

static void
move_cursor (PpMemoryBoard *self, int across, int down)
{
  int columns = (int) count_columns (PP_BOARD (self));
  int rows = PP_N_TILES / columns;
  int column = ((int) self->cursor % columns + across + columns) % columns;
  int row = ((int) self->cursor / columns + down + rows) % rows;
  /* Translators: the place of a tile on the table. */
  g_autofree char *place = g_strdup_printf (_ ("Row %d, column %d"), row + 1, column + 1);

  self->cursor = row * columns + column;
  self->cursor_shown = TRUE;
  pp_announce (PP_BOARD (self), place);
}

static gboolean
key_pressed (PpBoard *board, guint keyval, guint keycode)
{
  PpMemoryBoard *self = PP_MEMORY_BOARD (board);
  int across = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  if (across != 0 || down != 0)
    {
      move_cursor (self, across, down);
      return TRUE;
    }

  for (guint i = 0; i < PP_N_TILES; i++)
    if (pp_key_is_action (keyval) ? i == self->cursor : keycode == get_tile_keycode (board, i))
      {
        self->cursor = i;
        self->cursor_shown = TRUE;
        pp_board_send (board, PP_INPUT_CHOOSE, (int) i, 0);
        return TRUE;
      }

  return FALSE;
}

static void
pp_memory_board_class_init (PpMemoryBoardClass *klass)
{
  PpBoardClass *board_class = PP_BOARD_CLASS (klass);

  board_class->keys = N_ ("Press the key on a tile, or use the arrows and Space");
  board_class->scene = pp_tile_art_scene;
  board_class->banner = pp_tile_art_banner;
  board_class->draw = draw;
  board_class->advance = advance;
  board_class->react = react;
  board_class->n_choices = PP_N_TILES;
  board_class->get_choice_area = get_choice_area;
  board_class->key_pressed = key_pressed;
}

static void
pp_memory_board_init (PpMemoryBoard *self)
{
}

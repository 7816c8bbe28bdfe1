/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/games/pp-duel-art.h"
#include "ui/common/widgets/pp-card-actor.h"
#include "ui/common/words/pp-announce.h"
#include "ui/games/pp-boards.h"
#include "ui/games/shared/pp-duel-words.h"

#define PADDING 8
#define FACE_DOWN 180
#define FLIP_TICKS 22.0
#define RIPPLE_TICKS 4 /* from one seat's flip to the next */
#define LOSER_SCALE 0.86
#define LEAST_STAT_WIDTH 105
#define GOLD 0xffd45c
#define MUTED 0xb9d6dc

struct _PpDuelBoard
{
  PpBoard parent_instance;

  const PpCard *cards[PP_MAX_SEATS]; /* that the actors show */
  PpCardActor *actors[PP_MAX_SEATS];
  char *report; /* as last announced */
  guint lit;    /* the stat that the light was last on */
  gboolean cursor_shown;
  guint cursor;
};

G_DEFINE_FINAL_TYPE (PpDuelBoard, pp_duel_board, PP_TYPE_BOARD)

/* The headline is on top. The stats are beside a duel of two if there is room, or else above. */
typedef struct
{
  double line; /* the height of one of text */
  graphene_rect_t stats;
  guint stat_columns;
  graphene_rect_t table;
  guint seat_columns;
  double card_width;
} Layout;

/* A seat is a name, a card and a number. */
static void
fit_seats (Layout *layout, guint n_seats)
{
  for (guint columns = 1; columns <= n_seats; columns++)
    {
      guint rows = (n_seats + columns - 1) / columns;
      double height = layout->table.size.height / rows - 2.5 * layout->line;
      double width =
          floor (MAX (8, MIN (layout->table.size.width / columns * 0.9, height / PP_CARD_ASPECT)));

      if (width >= layout->card_width)
        {
          layout->card_width = width;
          layout->seat_columns = columns;
        }
    }
}

static Layout
lay_out (PpBoard *board)
{
  const PpStatDuel *game = pp_board_get_state (board);
  double width = MAX (gtk_widget_get_width (GTK_WIDGET (board)) - 2 * PADDING, 1);
  double height = MAX (gtk_widget_get_height (GTK_WIDGET (board)) - PADDING, 1);
  Layout layout = { round (MAX (18, MIN (height * 0.062, width * 0.05))), .seat_columns = 1 };
  double top = PADDING + 2.4 * layout.line;

  if (game->n_seats <= 4 && width > 1.5 * height)
    {
      double tall = MIN (height - top, game->n_stats * 3.2 * layout.line);

      layout.stat_columns = game->n_stats > 4 ? 2 : 1;
      layout.stats =
          pp_rect (PADDING + width * 0.03, (top + height - tall) / 2, width * 0.25, tall);
      layout.table = pp_rect (PADDING + width * 0.3, top, width * 0.68, height - top);
    }
  else
    {
      guint most = MAX (1, (guint) (width / LEAST_STAT_WIDTH));
      guint rows = MAX (1, (game->n_stats + most - 1) / most);
      double tall = rows * layout.line * (rows > 1 ? 2.4 : 2.8);
      double wide;

      layout.stat_columns = (game->n_stats + rows - 1) / rows;
      wide = MIN (width, layout.stat_columns * layout.line * 9);
      layout.stats = pp_rect (PADDING + (width - wide) / 2, top, wide, tall);
      layout.table = pp_rect (PADDING, top + tall, width, height - top - tall);
    }
  fit_seats (&layout, game->n_seats);

  return layout;
}

/* A last row that is short is centred. */
static graphene_rect_t
get_cell (graphene_rect_t area, guint columns, guint count, guint index)
{
  guint rows = (count + columns - 1) / columns;
  guint row = index / columns;
  guint missing = columns - MIN (columns, count - row * columns);
  double width = area.size.width / (double) columns;
  double height = area.size.height / (double) rows;

  return pp_rect (round (area.origin.x + (index % columns + missing / 2.0) * width),
                  round (area.origin.y + row * height), floor (width), floor (height));
}

static graphene_rect_t
get_choice_area (PpBoard *board, guint stat)
{
  const PpStatDuel *game = pp_board_get_round (board) != NULL ? pp_board_get_state (board) : NULL;
  Layout layout;

  if (game == NULL || stat >= game->n_stats)
    return pp_rect (-1, -1, 0, 0);

  layout = lay_out (board);

  return get_cell (layout.stats, layout.stat_columns, game->n_stats, stat);
}

static graphene_point_t
locate_card (const Layout *layout, const PpStatDuel *game, guint seat)
{
  graphene_rect_t cell = get_cell (layout->table, layout->seat_columns, game->n_seats, seat);

  return GRAPHENE_POINT_INIT (
      roundf (cell.origin.x + cell.size.width / 2),
      roundf (cell.origin.y + cell.size.height / 2 - (float) layout->line * 0.2F));
}

static gboolean
is_choosing (PpBoard *board)
{
  const PpStatDuel *game = pp_board_get_state (board);

  return pp_board_get_lineup (board) == NULL && game->phase == PP_DUEL_CALLING &&
         !pp_stat_duel_is_house (game, game->leader);
}

static PpDuelPlate
get_plate (PpDuelBoard *self, guint stat)
{
  PpBoard *board = PP_BOARD (self);
  const PpStatDuel *game = pp_board_get_state (board);
  gboolean has_light =
      game->phase != PP_DUEL_CALLING ||
      (pp_board_get_lineup (board) != NULL && !pp_stat_duel_is_house (game, game->leader));

  if (is_choosing (board) && self->cursor_shown && self->cursor == stat)
    return PP_DUEL_PLATE_LIT;
  if (is_choosing (board) && pp_board_get_hovered (board) == (int) stat)
    return PP_DUEL_PLATE_HOVERED;

  return has_light && game->stat == stat ? PP_DUEL_PLATE_LIT : PP_DUEL_PLATE_PLAIN;
}

static void
draw_stat (PpDuelBoard *self, const PpFrame *frame, const Layout *layout, guint stat)
{
  const PpStatDuel *game = pp_board_get_state (PP_BOARD (self));
  graphene_rect_t area = get_cell (layout->stats, layout->stat_columns, game->n_stats, stat);
  PpDuelPlate plate = get_plate (self, stat);
  g_autofree char *name = pp_duel_dup_stat (game, stat);
  g_autofree char *keyed = g_strdup_printf ("%u · %s", stat + 1, name);
  g_autofree char *value = pp_duel_dup_value (game, game->leader, stat);
  double x = area.origin.x + PADDING;
  double width = area.size.width - 2 * PADDING;
  double height = area.size.height;

  pp_canvas_scene (frame->canvas, pp_duel_art_plate, plate, area);
  pp_canvas_paragraph (frame->canvas, pp_board_get_lineup (PP_BOARD (self)) == NULL ? keyed : name,
                       plate == PP_DUEL_PLATE_LIT ? 0xffffff : MUTED,
                       pp_rect (x, area.origin.y + height * 0.08, width, height * 0.38),
                       layout->line * 0.72);
  pp_canvas_paragraph (frame->canvas, value, 0xffffff,
                       pp_rect (x, area.origin.y + height * 0.42, width, height * 0.52),
                       layout->line * 1.1);
}

/* From 0, face down, to 1. */
static double
get_flip (const PpStatDuel *game, const PpFrame *frame, guint seat)
{
  gboolean leads = seat == game->leader;
  PpDuelPhase phase = leads ? PP_DUEL_CALLING : PP_DUEL_TURNING;
  double share = (game->ticks + frame->lead - (leads ? 0 : seat * RIPPLE_TICKS)) / FLIP_TICKS;

  if (!(game->playing & 1U << seat))
    return 0;
  if (game->phase != phase || frame->calm)
    return game->phase >= phase;

  return (1 - cos (CLAMP (share, 0, 1) * G_PI)) / 2;
}

/* Those who lose the trick, or sit it out, draw back. */
static double
get_scale (const PpStatDuel *game, const PpFrame *frame, guint seat)
{
  double share = frame->calm ? 1 : MIN (1, (game->ticks + frame->lead) / FLIP_TICKS);

  if (!(game->playing & 1U << seat))
    return LOSER_SCALE * LOSER_SCALE;
  if (game->phase != PP_DUEL_AWARDED)
    return 1 +
           0.08 * sin (get_flip (game, frame, seat) * G_PI) * (get_flip (game, frame, seat) < 1);

  return game->takers & 1U << seat ? 1 : 1 - (1 - LOSER_SCALE) * share;
}

static PpCardActor *
get_actor (PpDuelBoard *self, guint seat)
{
  const PpCard *card = pp_stat_duel_get_card (pp_board_get_state (PP_BOARD (self)), seat);

  if (self->cards[seat] != card)
    {
      g_clear_pointer (&self->actors[seat], pp_card_actor_free);
      self->actors[seat] = pp_card_actor_new (card);
      self->cards[seat] = card;
    }

  return self->actors[seat];
}

static void
draw_name (PpBoard *board, const PpFrame *frame, guint seat, graphene_rect_t area)
{
  const PpStatDuel *game = pp_board_get_state (board);
  const PpLineup *lineup = pp_board_get_lineup (board);
  const PpSeatStyle *style =
      lineup != NULL && seat < lineup->count ? lineup->seats[seat].style : NULL;
  g_autofree char *name = pp_duel_dup_name (game, lineup, seat);
  /* With a lineup, the scores are above the board. */
  g_autofree char *text = style != NULL ? g_strdup_printf ("%s %s", style->mark, name)
                                        : g_strdup_printf ("%s · %u", name, game->taken[seat]);

  pp_canvas_paragraph (frame->canvas, text, style != NULL ? style->color : 0xffffff, area,
                       area.size.height * 0.72);
}

static void
draw_seat (PpDuelBoard *self, const PpFrame *frame, const Layout *layout, guint seat)
{
  const PpStatDuel *game = pp_board_get_state (PP_BOARD (self));
  graphene_point_t at = locate_card (layout, game, seat);
  double half = round (layout->card_width * PP_CARD_ASPECT / 2);
  double room = floor (layout->table.size.width / (double) layout->seat_columns);
  double wide = MIN (room, MAX (layout->card_width, 4 * layout->line));
  graphene_rect_t plate =
      pp_rect (round (at.x - wide / 2), at.y + half + 2, wide, round (1.4 * layout->line));
  double flip = get_flip (game, frame, seat);
  gboolean takes = (game->takers & 1U << seat) != 0;
  g_autofree char *value = pp_duel_dup_value (game, seat, game->stat);
  PpCardPose pose = { at.x, at.y, layout->card_width, .turn = FACE_DOWN * (1 - flip),
                      .scale = get_scale (game, frame, seat) };

  if (takes || (game->phase == PP_DUEL_CALLING && seat == game->leader))
    pp_canvas_sprite (frame->canvas, pp_sprite_glow, takes ? 0x4ade80 : GOLD, at.x, at.y,
                      3.2 * half, PP_POSE_PLAIN);
  pp_card_actor_snapshot (get_actor (self, seat), GTK_WIDGET (self),
                          pp_canvas_get_snapshot (frame->canvas), &pose);
  draw_name (PP_BOARD (self), frame, seat,
             pp_rect (at.x - room / 2, at.y - half - layout->line, room, layout->line));
  if (game->phase == PP_DUEL_CALLING || flip < 0.5)
    return;

  pp_canvas_scene (frame->canvas, pp_duel_art_plate,
                   takes ? PP_DUEL_PLATE_WON : PP_DUEL_PLATE_PLAIN, plate);
  graphene_rect_inset (&plate, 5, 1);
  pp_canvas_paragraph (frame->canvas, value, 0xffffff, plate, layout->line * 0.95);
  if (takes)
    pp_canvas_sprite (frame->canvas, pp_sprite_tick, 0x4ade80, at.x + layout->card_width * 0.42,
                      at.y - half + layout->line * 0.5, 1.5 * layout->line, PP_POSE_PLAIN);
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  const PpStatDuel *game = pp_board_get_state (board);
  Layout layout = lay_out (board);
  g_autofree char *headline = pp_duel_dup_headline (game, pp_board_get_lineup (board));
  g_autofree char *progress = pp_duel_dup_progress (game);
  double width = frame->width - 2 * PADDING;

  for (guint seat = 0; seat < game->n_seats; seat++)
    draw_seat (PP_DUEL_BOARD (board), frame, &layout, seat);
  for (guint stat = 0; stat < game->n_stats; stat++)
    draw_stat (PP_DUEL_BOARD (board), frame, &layout, stat);
  pp_canvas_paragraph (frame->canvas, progress, MUTED,
                       pp_rect (PADDING, PADDING, width, layout.line * 0.85),
                       MAX (12, layout.line * 0.52));
  pp_canvas_paragraph (frame->canvas, headline, GOLD,
                       pp_rect (PADDING, PADDING + layout.line * 0.8, width, layout.line * 1.55),
                       layout.line * 1.15);
}

static void
tell_stat (PpBoard *board, guint stat)
{
  const PpStatDuel *game = pp_board_get_state (board);
  g_autofree char *call = pp_duel_dup_call (game, stat);

  pp_announce_at_once (board, call);
}

static void
advance (PpBoard *board, double elapsed)
{
  PpDuelBoard *self = PP_DUEL_BOARD (board);
  const PpStatDuel *game = pp_board_get_state (board);
  g_autofree char *report = pp_duel_dup_report (game, pp_board_get_lineup (board));

  if (pp_round_get_tick (pp_board_get_round (board)) > 0 && g_set_str (&self->report, report))
    pp_announce (board, report);
  else if (pp_board_get_lineup (board) != NULL && game->phase == PP_DUEL_CALLING &&
           game->stat != self->lit)
    tell_stat (board, game->stat);
  self->lit = game->stat;
}

static void
react (PpBoard *board, const PpRoundEvent *event)
{
  Layout layout = lay_out (board);
  graphene_point_t card = locate_card (&layout, pp_board_get_state (board), event->seat);
  PpPoint at = { card.x / (double) MAX (gtk_widget_get_width (GTK_WIDGET (board)), 1),
                 card.y / (double) MAX (gtk_widget_get_height (GTK_WIDGET (board)), 1) };

  if (event->feedback != PP_FEEDBACK_HIT)
    return;

  pp_effects_burst (pp_board_get_effects (board), at, pp_sprite_sparkle, GOLD, 18);
}

static gboolean
key_pressed (PpBoard *board, guint keyval, guint keycode)
{
  PpDuelBoard *self = PP_DUEL_BOARD (board);
  const PpStatDuel *game = pp_board_get_state (board);
  gboolean is_next = keyval == GDK_KEY_Right || keyval == GDK_KEY_Down;

  if (pp_key_is_action (keyval) && self->cursor_shown)
    {
      pp_board_send (board, PP_INPUT_CHOOSE, (int) self->cursor, 0);
      return TRUE;
    }
  if (!is_next && keyval != GDK_KEY_Left && keyval != GDK_KEY_Up && !pp_key_is_action (keyval))
    return pp_board_choose_by_number (board, keyval, keycode);

  if (self->cursor_shown)
    self->cursor = (self->cursor + (is_next ? 1 : game->n_stats - 1)) % game->n_stats;
  self->cursor_shown = TRUE;
  tell_stat (board, self->cursor);

  return TRUE;
}

static void
pp_duel_board_finalize (GObject *object)
{
  PpDuelBoard *self = PP_DUEL_BOARD (object);

  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    g_clear_pointer (&self->actors[seat], pp_card_actor_free);
  g_free (self->report);

  G_OBJECT_CLASS (pp_duel_board_parent_class)->finalize (object);
}

static void
pp_duel_board_class_init (PpDuelBoardClass *klass)
{
  PpBoardClass *board_class = PP_BOARD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_duel_board_finalize;
  board_class->keys = N_ ("Alone, press a stat or its number. Together, press your button.");
  board_class->scene = pp_duel_art_scene;
  board_class->banner = pp_duel_art_banner;
  board_class->draw = draw;
  board_class->advance = advance;
  board_class->react = react;
  board_class->n_choices = PP_MAX_FIELDS;
  board_class->get_choice_area = get_choice_area;
  board_class->key_pressed = key_pressed;
}

static void
pp_duel_board_init (PpDuelBoard *self)
{
}

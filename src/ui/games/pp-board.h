/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/input/pp-key-places.h"
#include "ui/games/pp-effects.h"
#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* What a board needs to know to draw one frame. */
typedef struct
{
  PpCanvas *canvas;
  double width;
  double height;
  double unit;   /* that of pp_round_measure(), in pixels */
  double lead;   /* how much of the next tick has passed, from 0 to 1 */
  double time;   /* for scenery: seconds, standing still under reduced motion */
  gboolean calm; /* reduced motion */
} PpFrame;

/**
 * PpBoard:
 *
 * The play area of a mini-game. It shows a round and turns pointer, touch and keys into the round's
 * inputs; #PpRoundView runs the clock. It emits `played` after each input.
 */
#define PP_TYPE_BOARD (pp_board_get_type ())
G_DECLARE_DERIVABLE_TYPE (PpBoard, pp_board, PP, BOARD, GtkWidget)

struct _PpBoardClass
{
  GtkWidgetClass parent_class;

  const char *keys; /* one untranslated line */
  PpSceneFunc scene;
  PpSceneFunc banner;
  gboolean draws_effects; /* itself, to keep them beneath its pieces */

  void (*draw) (PpBoard *self, const PpFrame *frame);
  void (*advance) (PpBoard *self, double elapsed);

  /* Shows an event that concerns the game's own pieces. */
  void (*react) (PpBoard *self, const PpRoundEvent *event);

  /* Optional. How far, from 0 to 1, a stopped clock's bar has filled again for the next turn. */
  double (*get_rewind) (PpBoard *self);

  /* A board of slots or tiles fills in these three. Any other is tapped, aimed and steered. */
  guint n_choices;
  graphene_rect_t (*get_choice_area) (PpBoard *self, guint index);
  gboolean (*key_pressed) (PpBoard *self, guint keyval, guint keycode);
};

void pp_board_set_round (PpBoard *self, PpRound *round);

/* Of a shared game. It must outlive the board's round. */
void pp_board_set_lineup (PpBoard *self, const PpLineup *lineup);

/* Only a live board passes inputs on. */
void pp_board_set_live (PpBoard *self, gboolean live);

void pp_board_advance (PpBoard *self, double elapsed, double lead);
void pp_board_react (PpBoard *self, const PpRoundEvent *event);

/* The middle of a slot or tile. */
PpPoint pp_board_locate_choice (PpBoard *self, guint index);

/* The rest is for the boards themselves. */

gconstpointer pp_board_get_state (PpBoard *self);
const PpRound *pp_board_get_round (PpBoard *self);
const PpLineup *pp_board_get_lineup (PpBoard *self);
PpEffects *pp_board_get_effects (PpBoard *self);

/* The slot or tile under the pointer, or %PP_NO_SUBJECT. */
int pp_board_get_hovered (PpBoard *self);

void pp_board_send (PpBoard *self, PpInputKind kind, int x, int y);

/* A `key_pressed` for choices that are numbered from 1. */
gboolean pp_board_choose_by_number (PpBoard *self, guint keyval, guint keycode);

G_END_DECLS

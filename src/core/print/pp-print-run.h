/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-album.h"

G_BEGIN_DECLS

#define PP_PRINT_MAX_CARDS 9000
#define PP_PRINT_MAX_COPIES 100
#define PP_PRINT_MAX_BOOSTERS 400

/* A sheet of Tabletop Simulator's. Its last slot is what others see of a card in a hand. */
#define PP_DECK_COLUMNS 10
#define PP_DECK_ROWS 7
#define PP_DECK_CARDS_A_SHEET (PP_DECK_COLUMNS * PP_DECK_ROWS - 1)

typedef enum
{
  PP_PRINT_SET,
  PP_PRINT_OWNED,
  PP_PRINT_BOOSTERS,
} PpPrintSource;

/* Which cards to print. All zero is each card of the set, once. */
typedef struct
{
  PpPrintSource source;
  guint64 seed;
  guint n_boosters; /* which heed nothing below */

  guint skipped_tiers; /* a bit for each */
  const char *names;   /* nullable: only these, or parts of them, with commas between */
  gboolean one_each;   /* of a row that is in several tiers, one card at random */
  PpFinish finish;     /* what is owned keeps its own */
  gboolean rolls_finishes;
  guint copies;         /* 0 stands for 1 */
  gboolean with_copies; /* times each card's own copies, or as many as are owned */
} PpPrintRun;

/**
 * pp_print_run_list:
 * @album: (nullable): what is owned of any edition of @set
 *
 * Returns: (transfer container) (element-type PpCard) (nullable): a card for each to be printed, of
 *   which there is at least one. Boosters follow each other.
 */
GPtrArray *
pp_print_run_list (const PpPrintRun *self, PpCardSet *set, const PpAlbum *album, GError **error);

/* Returns: 0 unless it is of boosters */
guint pp_print_run_get_booster_size (const PpPrintRun *self, PpCardSet *set);

/* Returns: (transfer container): @cards with each only where it first comes */
GPtrArray *pp_print_list_distinct (GPtrArray *cards);

G_END_DECLS

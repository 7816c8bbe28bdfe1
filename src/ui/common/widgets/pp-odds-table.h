/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/economy/pp-pack.h"

G_BEGIN_DECLS

/* Columns of chances, with a row for each tier. */
#define PP_TYPE_ODDS_TABLE (pp_odds_table_get_type ())
G_DECLARE_FINAL_TYPE (PpOddsTable, pp_odds_table, PP, ODDS_TABLE, GtkGrid)

/* Leaves it with only the tiers of @set, or of an island pack. */
void pp_odds_table_start (PpOddsTable *self, PpPack pack, PpCardSet *set);

void
pp_odds_table_add (PpOddsTable *self, PpCardSet *set, const char *title, const double *chances);

/* The last column is the one that matters, so it is also drawn. */
void pp_odds_table_add_last (PpOddsTable *self,
                             PpCardSet *set,
                             const char *title,
                             const double *chances);

/* For another table that stands beside one of these. */
GtkWidget *pp_odds_heading_new (const char *title);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* How much a game holds, over all its players. */
typedef struct
{
  gint64 players;
  gint64 cards; /* every copy */
  gint64 custom_sets;
  gint64 islands;
} PpCensus;

PpCensus pp_census_take (PpParty *party);

G_END_DECLS

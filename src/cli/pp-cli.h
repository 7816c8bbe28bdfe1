/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/pp-json-writer.h"
#include "io/save/pp-store.h"

G_BEGIN_DECLS

/* The options for printing. */
typedef struct
{
  char *as;
  char *paper;
  char *backs;
  char *edge;
  char *offset_x;
  char *offset_y;
  char *bleed;
  char *gap;
  char *only;
  char *tiers;
  char *finish;
  char *times;
  char *boosters;
  gboolean with_copies;
  gboolean one_each;
  gboolean owned;
} PpPrintCall;

/* One run of a command: what was typed, as the bytes it was typed in. */
typedef struct
{
  char **operands;
  PpPrintCall print;
  char *set;
  char *count;
  char *seed;
  char *at;
  char *minutes;
  char *days;
  char *name;
  char *encoding;
  char *sheet;
  char *fields;
  char *copies;
  char *rice;
  char *prep;
  char *sauce;
  char *garnish;
  char *bot;
  char *level;
  char *cards;
  gboolean header;
  gboolean no_header;
  gboolean every_tier;
  gboolean replace;
  gboolean dry_run;
  gboolean sealed;
  gboolean earned;
  gboolean no_pictures;
} PpCall;

/* An error of %G_OPTION_ERROR is wrong usage. Any other is refused input. */
typedef gboolean PpCommandFunc (const PpCall *call, GError **error);

PpCommandFunc pp_command_state;
PpCommandFunc pp_command_export_save;
PpCommandFunc pp_command_import_save;
PpCommandFunc pp_command_history;
PpCommandFunc pp_command_restore;
PpCommandFunc pp_command_check_set;
PpCommandFunc pp_command_import_set;

PpCommandFunc pp_command_open;
PpCommandFunc pp_command_give;
PpCommandFunc pp_command_odds;
PpCommandFunc pp_command_shop;
PpCommandFunc pp_command_simulate_packs;
PpCommandFunc pp_command_simulate_bar;
PpCommandFunc pp_command_simulate_season;
PpCommandFunc pp_command_export_set;
PpCommandFunc pp_command_quiz;
PpCommandFunc pp_command_dish;
PpCommandFunc pp_command_simulate_omakase;
PpCommandFunc pp_command_island_generate;
PpCommandFunc pp_command_island_score;

void pp_call_clear (PpCall *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpCall, pp_call_clear)

/* Returns: (transfer none) (nullable): the set of --set, or else the active one */
PpCardSet *pp_call_get_set (const PpCall *self, PpParty *party, GError **error);

/* @count is left as it is without --count. */
gboolean pp_call_get_count (const PpCall *self, gint64 *count, GError **error);

/* From 0 to @most. @number is left as it is if @typed is %NULL. */
gboolean pp_cli_get_number (
    const char *option, const char *typed, int most, guint64 *number, GError **error);

/* Seeded by --seed, or else by chance. */
gboolean pp_call_get_random (const PpCall *self, PpRandom *random, GError **error);

/* Returns: (transfer full) (nullable): the time of --at, or else now, in the local time zone */
GDateTime *pp_call_get_time (const PpCall *self, GError **error);

/* Opens the user's save, and tells them of anything that was recovered. */
PpStore *pp_cli_open_store (PpStoreAccess access, GError **error);

/* Tells the user if a commit was saved but could not be backed up. */
void pp_cli_warn_of_failure (PpStore *store);

/* Writes a line to stderr. */
void pp_cli_say (const char *message);

/* Writes to stdout. If its reader has gone, the error is %G_IO_ERROR_BROKEN_PIPE. */
gboolean pp_cli_print (const char *text, GError **error);

/* Prints what @json holds, and empties it. */
gboolean pp_cli_print_json (PpJsonWriter *json, GError **error);

G_END_DECLS

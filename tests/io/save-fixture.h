/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/save/pp-store.h"

G_BEGIN_DECLS

/* Paths are relative to the test's own save folder, which is also the default one. */

/* Returns: (transfer none) */
const char *save_path (const char *name);

gboolean file_exists (const char *name);
char *read_file (const char *name);
void write_file (const char *name, const char *text, gssize length);
void replace_in_file (const char *name, const char *old, const char *replacement);

/* Returns: (transfer full): the paths of what matches @pattern in @folder, relative and sorted */
GStrv list_files (const char *folder, const char *pattern);
guint count_files (const char *folder, const char *pattern);

/* Returns: (transfer full): the path of the one thing that matches */
char *find_file (const char *folder, const char *pattern);

/* A folder in the way of its temporary file stops writes to @name, even for root. */
void block_writes (const char *name);
void unblock_writes (const char *name);

/* Stands in for a full disk: a write that takes a file past @size fails part of the way. */
void limit_file_size (gsize size);
void lift_file_size_limit (void);

/* Has @store save what play.h does to its party; and run those steps itself, if @runs_steps. */
void attach_store (PpStore *store, gboolean runs_steps);

/* It is attached, and does not run the steps. */
PpStore *open_store (PpStoreAccess access);

PpCardSet *add_set (PpParty *party, const char *name);

/* Its cards have pictures of 1,000 bytes, 2,000 bytes and so on. */
PpCardSet *add_set_with_pictures (PpParty *party, const char *name);

/* Islands of one cell. Those of one @name share a file, so a large save is quick to write. */
void add_rocks (PpPlayer *player, const char *name, guint count);

/* Plays until every part of the format has something in it. */
void fill_party (PpParty *party);

/* Adds finishes, a wish and goals of @set, a built-in one, which would upset counts of cards. */
void fill_chase (PpParty *party, PpCardSet *set);

/* Returns: (transfer full): a filled party, which is now the save */
PpParty *save_filled_party (void);

void assert_same_party (PpParty *a, PpParty *b);

/* Asserts that the save loads as @party, with nothing to recover. */
void assert_saved (PpParty *party);

#define assert_contains(text, part)                                                                \
  g_assert_cmpstr (strstr ((text), (part)) != NULL ? (part) : (text), ==, (part))

/* Some of everything that a design can have, but pictures. */
void add_design (PpSetDraft *draft);

G_END_DECLS

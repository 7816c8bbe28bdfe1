/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/cards/pp-set-draft.h"
#include "core/party/pp-party.h"
#include "io/lists/pp-list.h"

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  /* Aborts if an invariant breaks. Returns: whether the parser took @input */
  gboolean (*run) (GBytes *input);
  /* Adds GBytes made by the game's own writers, which the parser must take. Nullable. */
  void (*add_seeds) (GPtrArray *seeds);
} FuzzTarget;

extern const FuzzTarget fuzz_list, fuzz_packset, fuzz_save, fuzz_workbook, fuzz_world;

/* Ends in %NULL. */
extern const FuzzTarget *const fuzz_targets[];

/* Returns: (transfer full) (element-type GBytes) */
GPtrArray *fuzz_make_seeds (const FuzzTarget *target);

/*
 * A bundle is several files in one input, each after a line `--- NAME`. A fuzzer can change it
 * freely, where it would only break a zip's checksums.
 */

/* Returns: (transfer full): GBytes by name */
GHashTable *bundle_split (GBytes *bundle);
GBytes *bundle_join (GHashTable *files);

/* Returns: (transfer full): @input if it is a zip already, and else a sound zip of its files */
GBytes *bundle_to_zip (GBytes *input);

/* Replaces, removes or repeats a value of any JSON in @text. Returns: whether it found one */
gboolean mutate_json (GString *text, GRand *random);

/* Asserts that there is a result or a readable reason, and not both. Returns: the former */
gboolean check_outcome (gconstpointer result, const GError *error);

/* Asserts that @party can be saved, and loads as the same. */
void check_party (PpParty *party);

/* Asserts that @draft, if the game takes it, survives the save and each export. */
void check_draft (PpSetDraft *draft);

/* Takes @file through the preview's choices, which follow from @choice, to a set.
 * Returns: whether it was read */
gboolean check_list (GBytes *file, const char *encoding, gsize choice);

/* Returns: (transfer full): a set with every field in use */
PpSetDraft *make_sample_draft (void);

G_END_DECLS

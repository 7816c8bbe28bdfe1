/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"
#include "io/pp-json-writer.h"
#include "io/pp-json.h"
#include "io/pp-spool.h"
#include "io/save/pp-blob.h"

G_BEGIN_DECLS

/* What the parts of the save's codec share. A new part is a row in the table of pp-save.c. */

#define PP_SAVE_MAX_ITEMS 10000 /* players, rooms or sets */
#define PP_SAVE_MAX_ID 400      /* in characters */

typedef struct
{
  PpParty *party;
  PpJsonWriter *json;
  GPtrArray **files; /* as in PpSave */
  GError **error;    /* never %NULL */
} PpSaveWriter;

typedef struct
{
  PpParty *party; /* as far as it has been read */
  PpBlobSource *source;
  gboolean defers;          /* pictures and islands */
  PpSpool cleaned;          /* pictures */
  gboolean alters_pictures; /* so the files of its sets name some that they no longer have */
} PpSaveReader;

/* A gint64 from 0 up in a struct. A table of them ends with an empty row. */
typedef struct
{
  const char *key;
  gsize offset;
} PpSaveCounter;

void pp_save_write_counters (PpJsonWriter *json, const PpSaveCounter *table, gconstpointer record);

/* One that is missing keeps the value that it has in @record. */
void pp_save_read_counters (const PpJson *object, const PpSaveCounter *table, gpointer record);

/* Has the file saved first. The second also writes its hash. */
void pp_save_keep_file (PpSaveWriter *writer, PpBlobKind kind, PpContent *content);
void pp_save_write_blob (PpSaveWriter *writer, const char *key, PpBlob *blob);

/* Returns: (nullable): the hash, if it is one */
const char *pp_save_read_hash (const PpJson *object, const char *key);

/* Both return (transfer full) (nullable): %NULL with no fault for one that a lenient source has
 * lost */
PpBlob *
pp_save_fetch_blob (PpSaveReader *reader, PpBlobKind kind, const char *hash, GError **error);
PpBlob *
pp_save_read_blob (PpSaveReader *reader, const PpJson *object, const char *key, PpBlobKind kind);

/* Begins a list that is to hold @length items, of %PP_SAVE_MAX_ITEMS at most. */
void pp_save_begin_items (PpSaveWriter *writer, const char *key, guint length);

void pp_save_write_result (PpJsonWriter *json, const char *key, PpResult result);
PpResult pp_save_read_result (const PpJson *object, const char *key);

/* The id of a player who has been read. */
PpPlayerId pp_save_read_player_id (PpSaveReader *reader, const PpJson *object, const char *key);

void pp_save_write_sets (PpSaveWriter *writer);
void pp_save_read_sets (PpSaveReader *reader, const PpJson *root);

void pp_save_write_players (PpSaveWriter *writer);
void pp_save_read_players (PpSaveReader *reader, const PpJson *root);

/* Within a player. */
void pp_save_write_progress (PpJsonWriter *json, const PpProgress *progress);
void pp_save_read_progress (const PpJson *player, PpProgress *progress);
void pp_save_write_career (PpJsonWriter *json, const PpCareer *career);
void pp_save_read_career (const PpJson *player, PpCareer *career);
void pp_save_write_kitchen (PpJsonWriter *json, const PpKitchen *kitchen);
void pp_save_read_kitchen (const PpJson *player, PpKitchen *kitchen);
void pp_save_write_islands (PpSaveWriter *writer, const PpPlayer *player);
void pp_save_read_islands (PpSaveReader *reader, const PpJson *object, PpPlayer *player);

/* Within an object of its own. */
void pp_save_write_recipe (PpJsonWriter *json, const PpRecipe *recipe);
PpRecipe pp_save_read_recipe (const PpJson *object);

/* Within a player, once their albums and islands have been read. */
void pp_save_write_binder (PpJsonWriter *json, const PpPlayer *player);
void pp_save_read_binder (const PpJson *object, PpPlayer *player);

/* Within an album, whose copies have been read as plain ones. */
void pp_save_write_finishes (PpJsonWriter *json, const PpAlbum *album);
void pp_save_read_finishes (const PpJson *object, PpAlbum *album);

void pp_save_write_rooms (PpSaveWriter *writer);
void pp_save_read_rooms (PpSaveReader *reader, const PpJson *root);

/* Within a room. */
void pp_save_write_tournament (PpJsonWriter *json, const PpRoom *room);
void pp_save_read_tournament (PpSaveReader *reader, const PpJson *parent, PpRoom *room);
void pp_save_write_champions (PpJsonWriter *json, const PpChampions *champions);
void pp_save_read_champions (PpSaveReader *reader, const PpJson *parent, PpChampions *champions);

G_END_DECLS

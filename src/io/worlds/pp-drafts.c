/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/worlds/pp-drafts.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "core/pp-error.h"
#include "io/pp-file.h"
#include "io/pp-zip.h"
#include "io/worlds/pp-draft-folder.h"
#include "io/worlds/pp-world-file.h"

#define WRITE_DELAY_MS 300

/* A draft at one moment. Its PpDraft never changes, so lists and the worker can share it. */
typedef struct
{
  PpDraft draft;
  gint64 order; /* when it changed, in microseconds */
  gboolean is_deleted;
  gboolean is_unwritten;
  GStatBuf file; /* as it was when last read or written */
} Entry;

typedef struct
{
  Entry *entry;
  gboolean is_deletion;
  GStatBuf file;
  GError *error;
} Write;

struct _PpDrafts
{
  PpAutosaver parent_instance;

  char *folder;
  GHashTable *entries; /* by id */
  GArray *writes;      /* the worker's, while there is one */
};

G_DEFINE_FINAL_TYPE (PpDrafts, pp_drafts, PP_TYPE_AUTOSAVER)

static guint changed_signal;
static guint recovered_signal;

static void
entry_clear (gpointer data)
{
  PpDraft *draft = data;

  g_free (draft->id);
  g_free (draft->name);
  g_free (draft->damage);
  g_clear_pointer (&draft->world, pp_world_free);
}

static void
entry_unref (gpointer entry)
{
  g_rc_box_release_full (entry, entry_clear);
}

/* Takes @world. */
static Entry *
put_entry (PpDrafts *self, const char *id, PpWorld *world, gint64 time)
{
  Entry *entry = g_rc_box_new0 (Entry);

  entry->draft.id = g_strdup (id);
  entry->draft.name =
      world != NULL && world->name != NULL ? g_strdup (world->name) : g_filename_display_name (id);
  entry->draft.modified = time / G_USEC_PER_SEC;
  entry->draft.world = world;
  entry->order = time;
  g_hash_table_replace (self->entries, entry->draft.id, entry);

  return entry;
}

static gint64
get_time (const GStatBuf *file)
{
  return (gint64) file->st_mtim.tv_sec * G_USEC_PER_SEC + file->st_mtim.tv_nsec / 1000;
}

static gboolean
is_same_file (const GStatBuf *a, const GStatBuf *b)
{
  return a->st_ino == b->st_ino && a->st_size == b->st_size && a->st_mode == b->st_mode &&
         get_time (a) == get_time (b);
}

/* Returns: (nullable) */
static Entry *
recover_entry (PpDrafts *self, const char *id, const GError *damage)
{
  PpWorld *world = pp_draft_folder_recover (self->folder, id);
  g_autofree char *notice = NULL;
  Entry *entry;

  if (world == NULL)
    return NULL;

  /* It is down to one copy. */
  entry = put_entry (self, id, world, g_get_real_time ());
  entry->is_unwritten = TRUE;
  pp_autosaver_schedule (self);

  notice = g_strdup_printf (
      /* Translators: a world's name, then what is wrong with its file. */
      _ ("“%s” was damaged (%s), and was loaded from the backup. The damaged file was kept."),
      entry->draft.name, damage->message);
  g_signal_emit (self, recovered_signal, 0, notice);

  return entry;
}

static Entry *
read_entry (PpDrafts *self, const char *id, const char *path, const GStatBuf *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pp_file_read (path, PP_DRAFT_MAX_SIZE, &error);
  PpWorld *world = bytes != NULL ? pp_world_file_parse_draft (bytes, &error) : NULL;
  Entry *entry = pp_error_is_damage (error) ? recover_entry (self, id, error) : NULL;

  if (entry != NULL)
    return entry;

  entry = put_entry (self, id, world, get_time (file));
  entry->file = *file;
  entry->draft.damage = error != NULL ? g_strdup (error->message) : NULL;

  return entry;
}

/* Returns: (nullable): the draft as it is now, in memory if that is newer and else on disk */
static Entry *
find_entry (PpDrafts *self, const char *id)
{
  Entry *entry = g_hash_table_lookup (self->entries, id);
  g_autofree char *path = NULL;
  GStatBuf file;

  if (self->folder == NULL || (entry != NULL && entry->is_unwritten))
    return entry != NULL && !entry->is_deleted ? entry : NULL;

  path = pp_draft_folder_build_path (self->folder, id);
  if (g_stat (path, &file) != 0)
    return NULL;

  return entry != NULL && !entry->is_deleted && is_same_file (&entry->file, &file)
             ? entry
             : read_entry (self, id, path, &file);
}

static void
write_one (const char *folder, Write *write)
{
  const PpDraft *draft = &write->entry->draft;
  g_autofree char *path = pp_draft_folder_build_path (folder, draft->id);
  g_autoptr (GBytes) bytes = write->is_deletion ? NULL : pp_world_file_write (draft->world);

  if (write->is_deletion)
    pp_draft_folder_remove (folder, draft->id, draft->damage != NULL, &write->error);
  else if (pp_draft_folder_write (folder, draft->id, bytes, &write->error))
    {
      g_stat (path, &write->file);
      pp_draft_folder_back_up (folder, draft->id, bytes);
    }
}

static void
write_all (PpAutosaver *saver, GError **error)
{
  PpDrafts *self = PP_DRAFTS (saver);

  for (guint i = 0; i < self->writes->len; i++)
    {
      Write *write = &g_array_index (self->writes, Write, i);

      write_one (self->folder, write);
      if (write->error != NULL && *error == NULL)
        *error = g_error_copy (write->error);
    }
}

static void
write_clear (gpointer data)
{
  Write *write = data;

  entry_unref (write->entry);
  g_clear_error (&write->error);
}

static void
settle (PpAutosaver *saver)
{
  GArray *writes = PP_DRAFTS (saver)->writes;

  for (guint i = 0; i < writes->len; i++)
    {
      Write *write = &g_array_index (writes, Write, i);
      Entry *entry = write->entry;

      entry->file = write->file;
      entry->is_unwritten = write->error != NULL || write->is_deletion != entry->is_deleted;
    }
  g_array_set_size (writes, 0);
}

static void
prepare (PpAutosaver *saver)
{
  PpDrafts *self = PP_DRAFTS (saver);
  g_autoptr (GPtrArray) entries = g_hash_table_get_values_as_ptr_array (self->entries);

  for (guint i = 0; i < entries->len; i++)
    {
      Entry *entry = entries->pdata[i];

      if (entry->is_unwritten)
        {
          Write write = { .entry = g_rc_box_acquire (entry), .is_deletion = entry->is_deleted };

          g_array_append_val (self->writes, write);
        }
    }
}

static gboolean
is_unwritten (gpointer id, gpointer entry, gpointer data)
{
  return ((Entry *) entry)->is_unwritten;
}

static gboolean
has_unwritten (PpAutosaver *saver)
{
  PpDrafts *self = PP_DRAFTS (saver);

  return self->folder != NULL && g_hash_table_find (self->entries, is_unwritten, NULL) != NULL;
}

static void
note_change (PpDrafts *self, Entry *entry)
{
  entry->is_unwritten = TRUE;
  pp_autosaver_schedule (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
pp_drafts_finalize (GObject *object)
{
  PpDrafts *self = PP_DRAFTS (object);

  g_array_unref (self->writes);
  g_hash_table_unref (self->entries);
  g_free (self->folder);

  G_OBJECT_CLASS (pp_drafts_parent_class)->finalize (object);
}

static void
pp_drafts_class_init (PpDraftsClass *klass)
{
  PpAutosaverClass *saver_class = PP_AUTOSAVER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_drafts_finalize;
  saver_class->delay_ms = WRITE_DELAY_MS;
  saver_class->has_unwritten = has_unwritten;
  saver_class->prepare = prepare;
  saver_class->write = write_all;
  saver_class->settle = settle;
  changed_signal = g_signal_new ("changed", PP_TYPE_DRAFTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  recovered_signal = g_signal_new ("recovered", PP_TYPE_DRAFTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
pp_drafts_init (PpDrafts *self)
{
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, entry_unref);
  self->writes = g_array_new (FALSE, FALSE, sizeof (Write));
  g_array_set_clear_func (self->writes, write_clear);
}

PpDrafts *
pp_drafts_new (const char *save_folder)
{
  PpDrafts *self = g_object_new (PP_TYPE_DRAFTS, NULL);

  self->folder = g_strdup (save_folder);

  return self;
}

static int
compare_latest_first (gconstpointer first, gconstpointer second)
{
  const Entry *a = first, *b = second;

  if (a->order != b->order)
    return a->order > b->order ? -1 : 1;

  return strcmp (a->draft.id, b->draft.id);
}

GPtrArray *
pp_drafts_list (PpDrafts *self)
{
  g_autoptr (GPtrArray) files =
      self->folder != NULL ? pp_draft_folder_list (self->folder, NULL) : NULL;
  GPtrArray *drafts = g_ptr_array_new_with_free_func (entry_unref);
  g_autoptr (GPtrArray) known = NULL;

  for (guint i = 0; files != NULL && i < files->len; i++)
    find_entry (self, files->pdata[i]);

  known = g_hash_table_get_keys_as_ptr_array (self->entries);
  for (guint i = 0; i < known->len; i++)
    {
      g_autofree char *id = g_strdup (known->pdata[i]);
      Entry *entry = find_entry (self, id);

      if (entry != NULL)
        g_ptr_array_add (drafts, g_rc_box_acquire (entry));
    }
  g_ptr_array_sort_values (drafts, compare_latest_first);

  return drafts;
}

static gboolean
check_undamaged (const Entry *entry, GError **error)
{
  if (entry == NULL || entry->draft.damage == NULL)
    return TRUE;

  /* Translators: a world's name, then the reason. */
  g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("“%s” is damaged: %s"), entry->draft.name,
               entry->draft.damage);

  return FALSE;
}

PpWorld *
pp_drafts_load (PpDrafts *self, const char *id, GError **error)
{
  const Entry *entry = find_entry (self, id);

  if (entry == NULL)
    g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("That world is no longer there"));
  else if (check_undamaged (entry, error))
    return pp_world_copy (entry->draft.world);

  return NULL;
}

char *
pp_drafts_create (PpDrafts *self, const PpWorld *world)
{
  char *id = g_uuid_string_random ();

  note_change (self, put_entry (self, id, pp_world_copy (world), g_get_real_time ()));

  return id;
}

gboolean
pp_drafts_save (PpDrafts *self, const char *id, const PpWorld *world, GError **error)
{
  if (!check_undamaged (find_entry (self, id), error))
    return FALSE;

  note_change (self, put_entry (self, id, pp_world_copy (world), g_get_real_time ()));

  return TRUE;
}

gboolean
pp_drafts_rename (PpDrafts *self, const char *id, const char *name, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_utf8_make_valid (name, -1));
  g_autoptr (PpWorld) world = NULL;

  if (*trimmed == '\0' || g_utf8_strlen (trimmed, -1) > PP_WORLD_FILE_MAX_NAME)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
                   /* Translators: %d is the limit. */
                   _ ("The length of a world’s name must be from 1 to %d"), PP_WORLD_FILE_MAX_NAME);
      return FALSE;
    }

  world = pp_drafts_load (self, id, error);
  if (world == NULL)
    return FALSE;

  g_set_str (&world->name, trimmed);

  return pp_drafts_save (self, id, world, error);
}

void
pp_drafts_delete (PpDrafts *self, const char *id)
{
  Entry *entry = find_entry (self, id);

  if (entry == NULL)
    return;

  entry->is_deleted = TRUE;
  note_change (self, entry);
}

void
pp_drafts_refresh (PpDrafts *self)
{
  g_signal_emit (self, changed_signal, 0);
}

GHashTable *
pp_drafts_encode_unwritten (PpDrafts *self)
{
  g_autoptr (GPtrArray) entries = g_hash_table_get_values_as_ptr_array (self->entries);
  GHashTable *files = pp_zip_entries_new ();

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = entries->pdata[i];

      if (entry->is_unwritten && !entry->is_deleted)
        g_hash_table_insert (files, g_strdup (entry->draft.id),
                             pp_world_file_write (entry->draft.world));
    }

  return files;
}

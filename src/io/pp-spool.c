/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-spool.h"

#include <glib/gi18n.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "core/pp-error.h"
#include "io/pp-file.h"

#define MAX_IN_MEMORY (8 << 20)

typedef struct
{
  int *file;
  goffset offset;
} Place;

static void
close_file (gpointer fd)
{
  close (*(int *) fd);
}

void
pp_spool_clear (PpSpool *self)
{
  if (self->file != NULL)
    g_atomic_rc_box_release_full (g_steal_pointer (&self->file), close_file);
}

static gboolean
ensure_file (PpSpool *self, GError **error)
{
  int fd = self->file == NULL ? pp_file_open_scratch (error) : -1;

  if (fd >= 0)
    self->file = g_atomic_rc_box_dup (sizeof fd, &fd);

  return self->file != NULL;
}

gboolean
pp_spool_check_room (PpSpool *self, guint64 size, GError **error)
{
  g_autofree char *needed = g_format_size_full (size, G_FORMAT_SIZE_IEC_UNITS);
  struct statvfs disk;

  if (self->in_memory + size <= MAX_IN_MEMORY)
    return TRUE;
  if (!ensure_file (self, error))
    return FALSE;
  if (fstatvfs (*self->file, &disk) != 0 || size <= (guint64) disk.f_bavail * disk.f_frsize)
    return TRUE;

  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
               /* Translators: %s is a size, such as "20 MB". */
               _ ("It unpacks to %s, and the disk has no room for that"), needed);
  return FALSE;
}

static void
place_free (gpointer data)
{
  Place *place = data;

  g_atomic_rc_box_release_full (place->file, close_file);
  g_free (place);
}

static GBytes *
read_place (const PpContent *content, gpointer data, GError **error)
{
  Place *place = data;

  return pp_file_read_at (*place->file, place->offset, content->size, g_get_user_cache_dir (),
                          error);
}

PpContent *
pp_spool_keep (PpSpool *self, GBytes *bytes, GError **error)
{
  g_autoptr (PpContent) content = pp_content_new (bytes);
  Place *place;

  if (self->in_memory + content->size <= MAX_IN_MEMORY)
    {
      self->in_memory += content->size;
      return g_steal_pointer (&content);
    }
  if (!ensure_file (self, error) || !(pp_file_write_at (*self->file, bytes, self->file_size) ||
                                      pp_file_fail_to_write (g_get_user_cache_dir (), error)))
    return NULL;

  place = g_new (Place, 1);
  *place = (Place){ g_atomic_rc_box_acquire (self->file), self->file_size };
  pp_content_move (content, read_place, place, place_free);
  self->file_size += (goffset) content->size;

  return g_steal_pointer (&content);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

typedef enum
{
  PP_EXPORT_PACKSET,
  PP_EXPORT_CSV,
  PP_EXPORT_TEXT,
  PP_EXPORT_PDF,
  PP_EXPORT_PNG,  /* of one card, or of a binder */
  PP_EXPORT_SHOP, /* these two are folders; see pp-picture-export.h */
  PP_EXPORT_TABLETOP,
} PpExportFormat;

/* Finds the format of a whole set that the ending of @path stands for, in any case. */
gboolean pp_export_find_format (const char *path, PpExportFormat *format, GError **error);

/* Returns: (transfer full): a visible file's name that any system takes, as close to @name as can
 * be */
char *pp_export_clean_name (const char *name);

/* The same, with the ending of @format. */
char *pp_export_suggest_name (const char *name, PpExportFormat format);

/* Whether @set may leave the game. */
gboolean pp_export_check_set (PpCardSet *set, GError **error);

/* Writes a .packset, .csv or .txt, atomically. Any thread may call it. */
gboolean pp_export_set (PpCardSet *set,
                        PpExportFormat format,
                        gboolean with_pictures,
                        const char *path,
                        GCancellable *cancellable,
                        GError **error);

typedef gboolean (*PpExportFunc) (GOutputStream *stream, gpointer data, GError **error);

/* As pp_file_export(), for what is too large to hold in memory. If @func fails, nothing changes. */
gboolean pp_export_stream (const char *path, PpExportFunc func, gpointer data, GError **error);

G_END_DECLS

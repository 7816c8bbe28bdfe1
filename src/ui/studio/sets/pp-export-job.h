/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "io/share/pp-export.h"
#include "render/print/pp-print.h"

G_BEGIN_DECLS

/* One export: it asks where, writes on a worker, and tells how that went in a toast. */
typedef struct
{
  PpExportFormat format;
  PpPrintJob print; /* owns the set and the cancellable, for every format */
  gboolean with_pictures;
  guint card_index; /* for %PP_EXPORT_PNG */

  /* Called, if it is set, as the writing starts, and with %NULL as it ends. */
  void (*notify) (GtkWidget *parent, PpPrintJob *running);

  /*< private >*/
  GtkWidget *parent;
  GFile *file;
} PpExportJob;

PpExportJob *pp_export_job_new (PpCardSet *set, PpExportFormat format);

/* Takes @self. */
void pp_export_job_start (PpExportJob *self, GtkWidget *parent);

/* The whole job for a picture of @card. */
void pp_export_card (const PpCard *card, GtkWidget *parent);

G_END_DECLS

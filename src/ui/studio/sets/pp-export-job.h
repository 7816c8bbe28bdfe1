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
  PpPrintJob print; /* has the set and the cancellable, for every format */
  gboolean with_pictures;
  guint card_index; /* for %PP_EXPORT_PNG */

  /* Called, if it is set, as the writing starts, and with %NULL as it ends. */
  void (*notify) (GtkWidget *parent, PpPrintJob *running);

  /*< private >*/
  GtkWidget *parent;
  GPtrArray *pockets; /* nullable: of a binder, which is drawn in place of any set */
  char *name;         /* nullable: what to suggest in place of the set’s or the card’s */
  GFile *file;
  gboolean goes_to_printer; /* by way of the file, which is temporary */
} PpExportJob;

PpExportJob *pp_export_job_new (PpCardSet *set, PpExportFormat format);
PpExportJob *pp_export_job_new_for_print (const PpPrintJob *print, PpExportFormat format);

/* Both take @self. The second hands its PDF to the print dialog, and keeps no file. */
void pp_export_job_start (PpExportJob *self, GtkWidget *parent);
void pp_export_job_print (PpExportJob *self, GtkWidget *parent);

/* The whole job for @card in its finish, as %PP_EXPORT_PNG or %PP_EXPORT_PDF. */
void pp_export_card (const PpCard *card, PpExportFormat format, GtkWidget *parent);

/* The whole job for a picture of @pockets, which are as for pp_print_binder(). */
void pp_export_binder (GPtrArray *pockets, const char *name, GtkWidget *parent);

G_END_DECLS

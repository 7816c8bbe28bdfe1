/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/crop/pp-picture-chooser.h"

#include <glib/gi18n.h>

GtkFileDialog *
pp_picture_chooser_new (const char *title)
{
  GtkFileDialog *chooser = gtk_file_dialog_new ();
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  /* Formats that cannot be read are listed too, so that choosing one leads to advice. */
  gtk_file_filter_set_name (filter, _ ("Pictures"));
  gtk_file_filter_add_mime_type (filter, "image/*");
  gtk_file_filter_add_suffix (filter, "jpg");
  gtk_file_filter_add_suffix (filter, "png");
  gtk_file_dialog_set_default_filter (chooser, filter);
  gtk_file_dialog_set_title (chooser, title);

  return chooser;
}

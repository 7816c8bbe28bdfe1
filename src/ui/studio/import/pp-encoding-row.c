/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/import/pp-encoding-row.h"

#include <glib/gi18n.h>

#include "io/lists/formats/pp-decode.h"

#define AUTOMATIC 0

struct _PpEncodingRow
{
  AdwComboRow parent_instance;

  GtkStringList *names;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PpEncodingRow, pp_encoding_row, ADW_TYPE_COMBO_ROW)

static void
on_selected (PpEncodingRow *self)
{
  guint position = adw_combo_row_get_selected (ADW_COMBO_ROW (self));

  if (!self->showing && position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (
        GTK_WIDGET (self), "import.read-as", "s",
        position == AUTOMATIC ? "" : gtk_string_list_get_string (self->names, position));
}

static void
pp_encoding_row_class_init (PpEncodingRowClass *klass)
{
}

static void
pp_encoding_row_init (PpEncodingRow *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (pp_decode_list_encodings ());

  gtk_string_list_splice (names, AUTOMATIC, 0,
                          (const char *[]){ C_ ("encoding", "Automatic"), NULL });
  self->names = names;
  /* Beside the title, the choice would be cut short wherever the words are long. */
  g_object_set (self, "title", _ ("Encoding"), "use-subtitle", TRUE, "model", names, NULL);
  g_signal_connect (self, "notify::selected", G_CALLBACK (on_selected), NULL);
}

void
pp_encoding_row_show (PpEncodingRow *self, const char *encoding)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->names));
  guint position = AUTOMATIC;

  while (encoding != NULL && position < count &&
         g_ascii_strcasecmp (gtk_string_list_get_string (self->names, position), encoding) != 0)
    position++;

  self->showing = TRUE;
  if (position == count)
    gtk_string_list_append (self->names, encoding);
  adw_combo_row_set_selected (ADW_COMBO_ROW (self), position);
  self->showing = FALSE;
}

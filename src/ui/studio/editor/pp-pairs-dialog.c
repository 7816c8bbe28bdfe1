/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/editor/pp-pairs-dialog.h"

#include <glib/gi18n.h>

#include "core/pp-sentence.h"
#include "ui/studio/editor/pp-thumbnail.h"

#define PAIRS_KEY "pp-pairs"
#define THUMBNAIL_SIZE 56
#define MAX_LIST_HEIGHT 330

static void
pair_clear (gpointer data)
{
  PpPhotoPair *pair = data;

  g_object_unref (pair->photo);
  pp_row_mark_free (pair->row);
}

GArray *
pp_photo_pairs_new (void)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (PpPhotoPair));

  g_array_set_clear_func (pairs, pair_clear);

  return pairs;
}

GArray *
pp_pairs_dialog_get_pairs (AdwAlertDialog *dialog)
{
  return g_object_get_data (G_OBJECT (dialog), PAIRS_KEY);
}

static GtkWidget *
create_label (const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);

  gtk_widget_add_css_class (label, style);

  return label;
}

static void
set_up_cb (GtkListItemFactory *factory, GtkListItem *cell)
{
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkBox *names = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  gtk_box_append (names, create_label ("heading"));
  gtk_box_append (names, create_label ("muted"));
  gtk_box_append (line, g_object_new (GTK_TYPE_IMAGE, "pixel-size", THUMBNAIL_SIZE,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (line, GTK_WIDGET (names));
  gtk_list_item_set_child (cell, GTK_WIDGET (line));
  gtk_list_item_set_activatable (cell, FALSE);
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *cell, AdwAlertDialog *dialog)
{
  const PpPhotoPair *pair = &g_array_index (pp_pairs_dialog_get_pairs (dialog), PpPhotoPair,
                                            gtk_list_item_get_position (cell));
  GtkWidget *line = gtk_list_item_get_child (cell);
  GtkWidget *names = gtk_widget_get_last_child (line);
  g_autofree char *sentence =
      /* Translators: a card's name, and a file's name */
      pp_sentence_new (_ ("%1$s gets the picture %2$s"), pair->row->name, pair->photo->name);

  gtk_image_set_from_paintable (GTK_IMAGE (gtk_widget_get_first_child (line)),
                                pp_picture_get_thumbnail (pair->photo->picture));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (names)), pair->row->name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (names)), pair->photo->name);
  gtk_list_item_set_accessible_label (cell, sentence);
}

static GtkWidget *
create_list (AdwAlertDialog *dialog)
{
  GArray *pairs = pp_pairs_dialog_get_pairs (dialog);
  GListStore *photos = g_list_store_new (PP_TYPE_PHOTO_ITEM);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list;

  for (guint i = 0; i < pairs->len; i++)
    g_list_store_append (photos, g_array_index (pairs, PpPhotoPair, i).photo);

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_cb), NULL);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cb), dialog, G_CONNECT_DEFAULT);
  list = gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (photos))),
                            factory);
  gtk_list_view_set_tab_behavior (GTK_LIST_VIEW (list), GTK_LIST_TAB_ITEM);
  gtk_widget_remove_css_class (list, "view");
  gtk_widget_add_css_class (list, "photo-pairs");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_alert_dialog_get_heading (dialog), -1);

  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "propagate-natural-height",
                       TRUE, "max-content-height", MAX_LIST_HEIGHT, NULL);
}

AdwDialog *
pp_pairs_dialog_new (GArray *pairs)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (
      adw_alert_dialog_new (NULL, _ ("Check that each photo is beside the right name.")));

  g_object_set_data_full (G_OBJECT (dialog), PAIRS_KEY, g_array_ref (pairs),
                          (GDestroyNotify) g_array_unref);
  adw_alert_dialog_format_heading (
      /* Translators: %u is a number of pictures. */
      dialog, ngettext ("Assign %u photo?", "Assign %u photos?", pairs->len), pairs->len);
  adw_alert_dialog_set_extra_child (dialog, create_list (dialog));
  adw_alert_dialog_add_responses (dialog, "close", _ ("_Cancel"), "assign", _ ("_Assign"), NULL);
  adw_alert_dialog_set_response_appearance (dialog, "assign", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (dialog, "close");

  return ADW_DIALOG (dialog);
}

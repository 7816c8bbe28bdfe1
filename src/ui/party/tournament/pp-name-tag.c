/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-name-tag.h"

#include "ui/common/widgets/pp-avatar.h"

GtkWidget *
pp_name_tag_new (const char *name, const char *note)
{
  GtkWidget *tag = g_object_new (GTK_TYPE_BOX, "css-name", "nametag", NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 12, NULL);

  gtk_box_append (GTK_BOX (tag), GTK_WIDGET (pp_avatar_new (name)));
  gtk_box_append (GTK_BOX (tag), label);
  if (note != NULL)
    {
      label = gtk_label_new (note);
      gtk_widget_add_css_class (label, "note");
      gtk_box_append (GTK_BOX (tag), label);
    }

  return tag;
}

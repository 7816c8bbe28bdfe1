/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/lounge/pp-pastimes.h"

#include <glib/gi18n.h>

#include "ui/common/widgets/pp-grid.h"
#include "ui/common/words/pp-text.h"

typedef struct
{
  const char *title; /* untranslated */
  const char *context;
  const char *icon;
  const char *css_class;
  const char *action;
} Pastime;

static const Pastime pastimes[] = {
  { N_ ("Play together"), NULL, "input-gaming-symbolic", "together", "win.show::together" },
  { N_ ("Pack Battle"), NULL, "pp-bolt-symbolic", "battle", "win.new-battle" },
  { NC_ ("verb", "Trade"), "verb", "pp-swap-symbolic", "trade", "win.trade" },
  { N_ ("Card Quiz"), NULL, "pp-question-symbolic", "quiz", "win.show::card-quiz" },
  { N_ ("Class quiz"), NULL, "system-users-symbolic", "quiz", "win.show::class-quiz" },
  { N_ ("Hand out packs"), NULL, "pp-stack-symbolic", "hand-out", "win.hand-out" },
};

static GtkWidget *
create_button (const Pastime *pastime)
{
  const char *title = pastime->context != NULL
                          ? g_dpgettext2 (NULL, pastime->context, pastime->title)
                          : _ (pastime->title);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 2, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", pastime->icon, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_set_css_classes (button,
                              (const char *[]){ "soft", "pastime", pastime->css_class, NULL });
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), pastime->action);
  pp_accessible_printf (button, "%s", title);

  return button;
}

GtkWidget *
pp_pastimes_new (void)
{
  GtkWidget *grid = g_object_new (PP_TYPE_GRID, "column-width", 96, "spacing", 8, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (pastimes); i++)
    gtk_widget_set_parent (create_button (&pastimes[i]), grid);

  return grid;
}

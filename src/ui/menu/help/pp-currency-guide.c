/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/help/pp-currency-guide.h"

#include <glib/gi18n.h>

#include "ui/common/widgets/pp-amount.h"
#include "ui/common/widgets/pp-grid.h"

struct _PpCurrencyGuide
{
  AdwBin parent_instance;

  GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE (PpCurrencyGuide, pp_currency_guide, ADW_TYPE_BIN)

static const struct
{
  const char *use;
  const char *source;
} currencies[] = {
  [PP_COINS] = { N_ ("Coins buy packs"), N_ ("Won in mini-games. None of it is real money.") },
  [PP_TICKETS] = { N_ ("Tickets buy finishes, sushi and islands"),
                   N_ ("Earned by goals, in mini-games and at your sushi bar.") },
  [PP_PEARLS] = { N_ ("Pearls buy the card you want"), N_ ("Paid for duplicates in packs.") },
};

static GtkWidget *
create_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){ css_class, NULL },
                       NULL);
}

static GtkWidget *
create_row (PpCurrency currency)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (words), create_label (_ (currencies[currency].use), "heading"));
  gtk_box_append (GTK_BOX (words), create_label (_ (currencies[currency].source), "muted"));
  gtk_box_append (GTK_BOX (row), pp_token_icon_new (currency));
  gtk_box_append (GTK_BOX (row), words);

  return row;
}

static void
pp_currency_guide_class_init (PpCurrencyGuideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_GRID);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/menu/currency-guide.ui");
  gtk_widget_class_bind_template_child (widget_class, PpCurrencyGuide, rows);
}

static void
pp_currency_guide_init (PpCurrencyGuide *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (PpCurrency currency = 0; currency < G_N_ELEMENTS (currencies); currency++)
    gtk_widget_set_parent (create_row (currency), self->rows);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/checkout/pp-open-button.h"

#include <glib/gi18n.h>

#include "core/cards/pp-earned-set.h"
#include "core/party/pp-holdings.h"
#include "core/pp-number.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"

static const guint bulk_counts[] = { 10, 100, 10000 };

struct _PpOpenButton
{
  GtkBox parent_instance;

  GtkButton *one;
  GtkMenuButton *many;

  PpPack pack;
  PpCardSet *set;
};

G_DEFINE_FINAL_TYPE (PpOpenButton, pp_open_button, GTK_TYPE_BOX)

static PpPrice
get_price (PpOpenButton *self, guint count)
{
  return pp_player_get_price (pp_current_player (), self->pack, self->set, count);
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *count)
{
  PpOpenButton *self = PP_OPEN_BUTTON (widget);

  pp_checkout_packs (self->pack, self->set, g_variant_get_uint32 (count));
}

static void
create_bulk_menu (GtkMenuButton *button, gpointer data)
{
  PpOpenButton *self = data;
  gint64 n_held = pp_player_count_held (pp_current_player (), self->pack, self->set);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (bulk_counts); i++)
    {
      g_autofree char *count = pp_number_format (bulk_counts[i]);
      g_autofree char *price = n_held >= bulk_counts[i]
                                   ? pp_text_sealed (n_held)
                                   : pp_text_price (get_price (self, bulk_counts[i]));
      /* Translators: a number of packs, and their price. */
      g_autofree char *label = g_strdup_printf (_ ("Open ×%s · %s"), count, price);
      g_autofree char *action = g_strdup_printf ("pack.open(uint32 %u)", bulk_counts[i]);

      g_menu_append (menu, label, action);
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
pp_open_button_finalize (GObject *object)
{
  g_clear_object (&PP_OPEN_BUTTON (object)->set);

  G_OBJECT_CLASS (pp_open_button_parent_class)->finalize (object);
}

static void
pp_open_button_class_init (PpOpenButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_open_button_finalize;

  gtk_widget_class_install_action (widget_class, "pack.open", "u", open_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/common/open-button.ui");
  gtk_widget_class_bind_template_child (widget_class, PpOpenButton, one);
  gtk_widget_class_bind_template_child (widget_class, PpOpenButton, many);
}

static void
pp_open_button_init (PpOpenButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->many, create_bulk_menu, self, NULL);
}

void
pp_open_button_set_leading (PpOpenButton *self, gboolean leads)
{
  pp_button_set_leading (self->one, leads);
}

void
pp_open_button_show (PpOpenButton *self, PpPack pack, PpCardSet *set)
{
  g_autofree char *title = pp_text_pack (pack, set);
  g_autofree char *price = NULL;
  g_autofree char *label = NULL;
  gint64 n_sealed = pp_player_count_held (pp_current_player (), pack, set);
  gboolean is_earned = pp_card_set_is_earned (set);

  self->pack = pack;
  g_set_object (&self->set, set);
  gtk_widget_set_sensitive (GTK_WIDGET (self->one), !is_earned || n_sealed > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->many),
                          !is_earned && get_price (self, 1).currency == PP_COINS);
  if (is_earned && n_sealed == 0)
    {
      pp_button_set_wrapping_label (self->one, _ ("Earned, not sold"));
      pp_accessible_printf (self->one, "%s", _ ("Earned, not sold"));
      return;
    }

  price = n_sealed > 0 ? pp_text_sealed (n_sealed) : pp_text_price (get_price (self, 1));
  label = n_sealed > 0
              /* Translators: %s is such as "3 sealed packs". */
              ? g_strdup_printf (_ ("Open one · %s"), price)
              /* Translators: %s is a price, such as "1 coin" or "free". */
              : g_strdup_printf (_ ("Open · %s"), price);
  pp_button_set_wrapping_label (self->one, label);
  if (n_sealed > 0)
    /* Translators: %s is the name of a pack. */
    pp_accessible_printf (self->one, _ ("Open a sealed %s"), title);
  else
    /* Translators: a pack or a card, then a price such as "3 coins". */
    pp_accessible_printf (self->one, _ ("Open %s for %s"), title, price);
  /* Translators: %s is the name of a pack. */
  pp_accessible_printf (self->many, _ ("Open many: %s"), title);
}

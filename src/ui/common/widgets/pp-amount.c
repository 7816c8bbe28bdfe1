/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-amount.h"

#include "core/pp-number.h"
#include "render/pp-tokens.h"
#include "ui/common/widgets/pp-still.h"
#include "ui/common/words/pp-text.h"

static const struct
{
  void (*draw) (cairo_t *cr, double size);
  char *(*describe) (gint64 amount);
} tokens[] = {
  [PP_COINS] = { pp_token_draw_coin, pp_text_coins },
  [PP_TICKETS] = { pp_token_draw_ticket, pp_text_tickets },
  [PP_PEARLS] = { pp_token_draw_pearl, pp_text_pearls },
};

G_DECLARE_FINAL_TYPE (PpTokenIcon, pp_token_icon, PP, TOKEN_ICON, PpStill)

struct _PpTokenIcon
{
  PpStill parent_instance;

  PpCurrency token;
};

G_DEFINE_FINAL_TYPE (PpTokenIcon, pp_token_icon, PP_TYPE_STILL)

static void
pp_token_icon_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  tokens[PP_TOKEN_ICON (still)->token].draw (cr, MIN (width, height));
}

static void
pp_token_icon_class_init (PpTokenIconClass *klass)
{
  PP_STILL_CLASS (klass)->draw = pp_token_icon_draw;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "token");
}

static void
pp_token_icon_init (PpTokenIcon *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
pp_token_icon_new (PpCurrency token)
{
  PpTokenIcon *self = g_object_new (pp_token_icon_get_type (), NULL);

  self->token = token;

  return GTK_WIDGET (self);
}

struct _PpAmount
{
  GtkBox parent_instance;

  PpTokenIcon *icon;
  GtkLabel *number;
};

G_DEFINE_FINAL_TYPE (PpAmount, pp_amount, GTK_TYPE_BOX)

static void
pp_amount_class_init (PpAmountClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "amount");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
pp_amount_init (PpAmount *self)
{
  self->icon = g_object_new (pp_token_icon_get_type (), NULL);
  self->number =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->icon));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->number));
}

void
pp_amount_set (PpAmount *self, PpCurrency token, gint64 amount)
{
  g_autofree char *description = tokens[token].describe (amount);

  if (self->icon->token != token)
    {
      self->icon->token = token;
      pp_still_invalidate (PP_STILL (self->icon));
    }

  pp_label_take_text (self->number, pp_number_format (amount));
  pp_accessible_printf (self, "%s", description);
}

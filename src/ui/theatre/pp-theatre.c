/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/theatre/pp-theatre.h"

#include "ui/pp-checkout.h"
#include "ui/pp-text.h"
#include "ui/widgets/pp-card-view.h"
#include "ui/widgets/pp-rarity-chips.h"

struct _PpTheatre
{
  AdwBin parent_instance;

  GtkLabel *origin;
  PpCardView *card;
  GtkLabel *name;
  GtkLabel *rarity;
  GtkWidget *again;

  PpOpening *opening;
};

G_DEFINE_FINAL_TYPE (PpTheatre, pp_theatre, ADW_TYPE_BIN)

static guint closed_signal;

static void
on_again_clicked (PpTheatre *self)
{
  pp_checkout_packs (self->opening->pack, self->opening->set, self->opening->n_packs);
}

static void
close_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_signal_emit (widget, closed_signal, 0);
}

static void
pp_theatre_finalize (GObject *object)
{
  g_clear_pointer (&PP_THEATRE (object)->opening, pp_opening_free);

  G_OBJECT_CLASS (pp_theatre_parent_class)->finalize (object);
}

static void
pp_theatre_class_init (PpTheatreClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_theatre_finalize;

  closed_signal = g_signal_new ("closed", PP_TYPE_THEATRE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "theatre.close", NULL, close_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "theatre.close", NULL);

  g_type_ensure (PP_TYPE_CARD_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH "/ui/theatre.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, origin);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, card);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, name);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, rarity);
  gtk_widget_class_bind_template_child (widget_class, PpTheatre, again);
  gtk_widget_class_bind_template_callback (widget_class, on_again_clicked);
}

static void
pp_theatre_init (PpTheatre *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_theatre_play (PpTheatre *self, PpOpening *opening)
{
  const PpCard *card = opening->pulls[0].card;
  g_autofree char *pack = pp_pack_dup_title (opening->pack);

  g_clear_pointer (&self->opening, pp_opening_free);
  self->opening = opening;

  pp_label_printf (self->origin, "%s · %s", pp_card_set_get_name (opening->set), pack);
  pp_card_view_set_card (self->card, card);
  gtk_label_set_text (self->name, card->name);
  pp_rarity_chip_set (self->rarity, card);
  gtk_widget_grab_focus (self->again);
}

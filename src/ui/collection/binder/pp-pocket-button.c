/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/binder/pp-pocket-button.h"

#include <glib/gi18n.h>

#include "core/party/pp-binder.h"
#include "core/party/pp-book.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-card-actor.h"
#include "ui/common/words/pp-text.h"

/* Of a pocket's width. */
#define CARD_SHARE 0.93
#define LIFT 0.12

struct _PpPocketButton
{
  GtkButton parent_instance;

  guint place;
  gboolean is_lifted;
  const PpCard *card; /* nullable; the actor holds it */
  PpCardActor *actor;
};

G_DEFINE_FINAL_TYPE (PpPocketButton, pp_pocket_button, GTK_TYPE_BUTTON)

static void
pp_pocket_button_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpPocketButton *self = PP_POCKET_BUTTON (widget);
  double width = gtk_widget_get_width (widget);
  PpCardPose pose = { .x = width / 2,
                      .y = gtk_widget_get_height (widget) / 2.0,
                      .width = (int) (width * CARD_SHARE),
                      .scale = 1 };

  if (self->actor == NULL)
    {
      GTK_WIDGET_CLASS (pp_pocket_button_parent_class)->snapshot (widget, snapshot);
      return;
    }

  if (self->is_lifted)
    {
      pose.y -= width * LIFT;
      pose.roll = -3;
    }
  pp_card_actor_snapshot (self->actor, widget, snapshot, &pose);
}

static void
pp_pocket_button_clicked (GtkButton *button)
{
  gtk_widget_activate_action (GTK_WIDGET (button), "binder.press", "u",
                              PP_POCKET_BUTTON (button)->place);
}

static void
pp_pocket_button_finalize (GObject *object)
{
  g_clear_pointer (&PP_POCKET_BUTTON (object)->actor, pp_card_actor_free);

  G_OBJECT_CLASS (pp_pocket_button_parent_class)->finalize (object);
}

static void
pp_pocket_button_class_init (PpPocketButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_pocket_button_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = pp_pocket_button_snapshot;
  GTK_BUTTON_CLASS (klass)->clicked = pp_pocket_button_clicked;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pocket");
}

static void
pp_pocket_button_init (PpPocketButton *self)
{
  gtk_button_set_icon_name (GTK_BUTTON (self), "list-add-symbolic");
}

static void
describe (PpPocketButton *self)
{
  const PpCard *card = self->card;
  g_autofree char *title =
      card != NULL ? pp_book_dup_title (card) : g_strdup (C_ ("pocket", "empty"));

  /* Translators: the numbers of a binder's page and of a pocket on it, then a card or "empty". */
  pp_accessible_printf (self, _ ("Page %u, pocket %u: %s"), self->place / PP_POCKETS_A_PAGE + 1,
                        self->place % PP_POCKETS_A_PAGE + 1, title);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      card != NULL ? pp_card_set_get_tier_label (card->set, card->rarity) : "", -1);
}

void
pp_pocket_button_show (PpPocketButton *self, guint place, gboolean is_lifted)
{
  const PpCard *card = pp_binder_get_card (pp_current_player (), place);

  if (card != self->card)
    {
      g_clear_pointer (&self->actor, pp_card_actor_free);
      self->actor = card != NULL ? pp_card_actor_new (card) : NULL;
    }
  self->card = card;
  self->place = place;
  self->is_lifted = is_lifted;
  pp_widget_set_css_class (self, "lifted", is_lifted);
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

guint
pp_pocket_button_get_place (PpPocketButton *self)
{
  return self->place;
}

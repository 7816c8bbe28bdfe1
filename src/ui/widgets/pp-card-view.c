/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/pp-card-view.h"

#include "render/cards/pp-card-face.h"
#include "ui/pp-text.h"

struct _PpCardView
{
  PpStill parent_instance;

  const PpCard *card;
};

G_DEFINE_FINAL_TYPE (PpCardView, pp_card_view, PP_TYPE_STILL)

static void
pp_card_view_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  PpCardView *self = PP_CARD_VIEW (still);
  double card_width = MIN (width, height / PP_CARD_ASPECT);

  cairo_translate (cr, (width - card_width) / 2, (height - card_width * PP_CARD_ASPECT) / 2);
  if (self->card != NULL)
    pp_card_face_draw (cr, self->card, card_width);
}

static void
pp_card_view_finalize (GObject *object)
{
  g_clear_pointer (&PP_CARD_VIEW (object)->card, pp_card_unref);

  G_OBJECT_CLASS (pp_card_view_parent_class)->finalize (object);
}

static void
pp_card_view_class_init (PpCardViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_card_view_finalize;
  PP_STILL_CLASS (klass)->draw = pp_card_view_draw;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pp_card_view_init (PpCardView *self)
{
}

void
pp_card_view_set_card (PpCardView *self, const PpCard *card)
{
  if (self->card == card)
    return;

  g_clear_pointer (&self->card, pp_card_unref);
  if (card != NULL)
    {
      self->card = pp_card_ref (card);
      pp_accessible_printf (self, "%s, %s", card->name, pp_rarity_get_label (card->rarity));
    }
  pp_still_invalidate (PP_STILL (self));
}

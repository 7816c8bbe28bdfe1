/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-card-fan.h"

#include "render/cards/pp-card-face.h"
#include "ui/common/widgets/pp-card-view.h"

/* From the back of the hand to the front, in steps from the middle. */
static const float places[] = { -1, 1, 0 };

struct _PpCardFan
{
  GtkWidget parent_instance;

  GtkWidget *cards[G_N_ELEMENTS (places)];
};

G_DEFINE_FINAL_TYPE (PpCardFan, pp_card_fan, GTK_TYPE_WIDGET)

static void
pp_card_fan_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpCardFan *self = PP_CARD_FAN (widget);
  int card_width = (int) MIN (width / 2.4, height / PP_CARD_ASPECT / 1.08);
  int card_height = (int) (card_width * PP_CARD_ASPECT);
  graphene_point_t corner = { (float) ((width - card_width) >> 1),
                              (float) ((height - card_height) >> 1) };
  graphene_point_t middle = { (float) card_width / 2, (float) card_height / 2 };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      GskTransform *transform = gsk_transform_translate (NULL, &corner);

      if (places[i] != 0)
        {
          transform = gsk_transform_translate (
              transform,
              &GRAPHENE_POINT_INIT (middle.x * (1 + places[i] * 1.2F), middle.y * 1.08F));
          transform =
              gsk_transform_scale (gsk_transform_rotate (transform, places[i] * 12), 0.88F, 0.88F);
          transform =
              gsk_transform_translate (transform, &GRAPHENE_POINT_INIT (-middle.x, -middle.y));
        }
      gtk_widget_allocate (self->cards[i], card_width, card_height, -1, transform);
    }
}

static void
pp_card_fan_dispose (GObject *object)
{
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    g_clear_pointer (&PP_CARD_FAN (object)->cards[i], gtk_widget_unparent);

  G_OBJECT_CLASS (pp_card_fan_parent_class)->dispose (object);
}

static void
pp_card_fan_class_init (PpCardFanClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pp_card_fan_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = pp_card_fan_size_allocate;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
pp_card_fan_init (PpCardFan *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      self->cards[i] = g_object_new (PP_TYPE_CARD_VIEW, NULL);
      gtk_widget_set_parent (self->cards[i], GTK_WIDGET (self));
    }
}

void
pp_card_fan_set_missing (PpCardFan *self, gboolean missing)
{
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    pp_card_view_set_missing (PP_CARD_VIEW (self->cards[i]), missing);
}

void
pp_card_fan_set_set (PpCardFan *self, PpCardSet *set)
{
  guint left = G_N_ELEMENTS (places);

  for (int tier = PP_RARITY_MYTHIC; tier >= 0; tier--)
    for (guint nth = 0; left > 0 && nth < pp_card_set_count_tier (set, tier); nth++)
      pp_card_view_set_card (PP_CARD_VIEW (self->cards[--left]),
                             pp_card_set_get_of_tier (set, tier, nth));

  while (left > 0)
    pp_card_view_set_card (PP_CARD_VIEW (self->cards[--left]), NULL);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/cards/pp-set-sample.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/studio/editor/pp-photos-private.h"

/* Card-shaped pictures arrive in a frame like any others, since school portraits have that shape
 * too. They become whole cards only when their owner says so. */

#define OFFER_KEY "pp-offer"

/* Returns: (nullable). @offer maps a framed picture's hash to its #PpPhotoItem. */
static PpPhotoItem *
find_whole (GHashTable *offer, const PpPicture *picture)
{
  PpPhotoItem *item = picture != NULL ? g_hash_table_lookup (offer, picture->hash) : NULL;

  return item != NULL ? item->as_whole_card : NULL;
}

static void
make_whole (PpPhotos *self, GHashTable *offer)
{
  for (guint i = 0; self->draft != NULL && i < self->draft->rows->len; i++)
    {
      PpCardRow *row = self->draft->rows->pdata[i];
      PpPhotoItem *whole = find_whole (offer, row->picture);

      if (whole != NULL)
        pp_photos_give (self, row, whole);
    }

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->tray)); i++)
    {
      g_autoptr (PpPhotoItem) item = g_list_model_get_item (G_LIST_MODEL (self->tray), i);

      if (find_whole (offer, item->picture) != NULL && item->as_whole_card != NULL)
        g_list_store_splice (self->tray, i, 1, (gpointer *) &item->as_whole_card, 1);
    }

  pp_photos_emit_changed (self);
}

static void
accepted_cb (PpPhotos *self, const char *response, GObject *alert)
{
  make_whole (self, g_object_get_data (alert, OFFER_KEY));
}

/* Whether the set has other pictures, and all of them are whole cards. */
static gboolean
is_set_of_whole_cards (PpPhotos *self, GHashTable *offer)
{
  gboolean has_one = FALSE;

  for (guint i = 0; i < self->draft->rows->len; i++)
    {
      const PpCardRow *row = self->draft->rows->pdata[i];

      if (row->picture == NULL || find_whole (offer, row->picture) != NULL)
        continue;
      if (!row->is_whole_card)
        return FALSE;

      has_one = TRUE;
    }

  return has_one;
}

static GtkWidget *
create_sample (PpPhotos *self, const PpCardRow *like, const PpPhotoItem *item)
{
  PpCardRow row = like != NULL ? *like : (PpCardRow){ .name = _ ("Your card") };
  GtkWidget *view = g_object_new (PP_TYPE_CARD_VIEW, "height-request", 160, NULL);
  g_autoptr (PpCardSet) set = NULL;

  row.picture = item->picture;
  row.is_whole_card = item->is_whole_card;
  set = pp_set_sample_new (self->draft, NULL, &(PpSampleCard){ &row, row.rarity }, 1);
  pp_card_view_set_card (PP_CARD_VIEW (view), pp_card_set_get_card (set, 0));

  return view;
}

/* One of the pictures both ways, in the order of the buttons. */
static GtkWidget *
create_samples (PpPhotos *self, const PpPhotoItem *item)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 12, NULL);
  const PpCardRow *like = NULL;

  for (guint i = 0; like == NULL && i < self->draft->rows->len; i++)
    if (pp_picture_equal (((PpCardRow *) self->draft->rows->pdata[i])->picture, item->picture))
      like = self->draft->rows->pdata[i];

  gtk_box_append (box, create_sample (self, like, item));
  gtk_box_append (box, create_sample (self, like, item->as_whole_card));

  return GTK_WIDGET (box);
}

static void
ask (PpPhotos *self, GHashTable *offer, const PpPhotoItem *sample, guint count)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (
      NULL, _ ("Finished artwork can be the whole card, with no frame round it.")));

  adw_alert_dialog_format_heading (
      alert,
      ngettext (
          /* Translators: %u is a number of pictures. */
          "%u picture is shaped like a card", "%u pictures are shaped like cards", count),
      count);
  adw_alert_dialog_set_extra_child (alert, create_samples (self, sample));
  adw_alert_dialog_add_responses (alert, "close", _ ("In a frame"), "whole", _ ("Whole card"),
                                  NULL);
  adw_alert_dialog_set_response_appearance (alert, "whole", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (alert, "whole");
  g_object_set_data_full (G_OBJECT (alert), OFFER_KEY, g_hash_table_ref (offer),
                          (GDestroyNotify) g_hash_table_unref);
  g_signal_connect_object (alert, "response::whole", G_CALLBACK (accepted_cb), self,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (self));
}

void
pp_photos_offer_whole_cards (PpPhotos *self, GPtrArray *items)
{
  g_autoptr (GHashTable) offer =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  const PpPhotoItem *first = NULL;
  guint count = 0;

  for (guint i = 0; i < items->len; i++)
    {
      PpPhotoItem *item = items->pdata[i];

      if (item->as_whole_card == NULL)
        continue;

      g_hash_table_replace (offer, item->picture->hash, g_object_ref (item));
      if (count++ == 0)
        first = item;
    }

  if (first != NULL && is_set_of_whole_cards (self, offer))
    make_whole (self, offer);
  else if (first != NULL)
    ask (self, offer, first, count);
}

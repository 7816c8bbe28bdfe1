/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-card-list.h"

struct _PpCardItem
{
  GObject parent_instance;

  const PpCard *card;
};

G_DEFINE_FINAL_TYPE (PpCardItem, pp_card_item, G_TYPE_OBJECT)

static void
pp_card_item_finalize (GObject *object)
{
  pp_card_unref (PP_CARD_ITEM (object)->card);

  G_OBJECT_CLASS (pp_card_item_parent_class)->finalize (object);
}

static void
pp_card_item_class_init (PpCardItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_card_item_finalize;
}

static void
pp_card_item_init (PpCardItem *self)
{
}

const PpCard *
pp_card_item_get_card (PpCardItem *self)
{
  return self->card;
}

struct _PpCardList
{
  GObject parent_instance;

  GPtrArray *cards;
};

static GType
pp_card_list_get_item_type (GListModel *model)
{
  return PP_TYPE_CARD_ITEM;
}

static guint
pp_card_list_get_n_items (GListModel *model)
{
  return ((PpCardList *) model)->cards->len;
}

static gpointer
pp_card_list_get_item (GListModel *model, guint position)
{
  GPtrArray *cards = ((PpCardList *) model)->cards;
  PpCardItem *item;

  if (position >= cards->len)
    return NULL;

  item = g_object_new (PP_TYPE_CARD_ITEM, NULL);
  item->card = pp_card_ref (cards->pdata[position]);

  return item;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = pp_card_list_get_item_type;
  iface->get_n_items = pp_card_list_get_n_items;
  iface->get_item = pp_card_list_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (PpCardList,
                               pp_card_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
pp_card_list_finalize (GObject *object)
{
  g_ptr_array_unref (PP_CARD_LIST (object)->cards);

  G_OBJECT_CLASS (pp_card_list_parent_class)->finalize (object);
}

static void
pp_card_list_class_init (PpCardListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_card_list_finalize;
}

static void
pp_card_list_init (PpCardList *self)
{
  self->cards = g_ptr_array_new ();
}

PpCardList *
pp_card_list_new (void)
{
  return g_object_new (PP_TYPE_CARD_LIST, NULL);
}

void
pp_card_list_set_cards (PpCardList *self, GPtrArray *cards)
{
  g_autoptr (GPtrArray) old = NULL;

  guint shorter = MIN (cards->len, self->cards->len);
  guint head = 0;
  guint tail = 0;

  while (head < shorter && cards->pdata[head] == self->cards->pdata[head])
    head++;
  if (head == cards->len && head == self->cards->len)
    return;

  while (head + tail < shorter &&
         cards->pdata[cards->len - 1 - tail] == self->cards->pdata[self->cards->len - 1 - tail])
    tail++;

  old = g_steal_pointer (&self->cards);
  self->cards = g_ptr_array_new_full (cards->len, (GDestroyNotify) pp_card_unref);
  for (guint i = 0; i < cards->len; i++)
    g_ptr_array_add (self->cards, (gpointer) pp_card_ref (cards->pdata[i]));

  g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                              cards->len - head - tail);
}

const PpCard *
pp_card_list_get_card (PpCardList *self, guint position)
{
  g_return_val_if_fail (position < self->cards->len, NULL);

  return self->cards->pdata[position];
}

gboolean
pp_card_list_find (PpCardList *self, const PpCard *card, guint *position)
{
  return g_ptr_array_find (self->cards, card, position);
}

PpCardList *
pp_card_list_copy (PpCardList *self)
{
  PpCardList *copy = pp_card_list_new ();

  g_ptr_array_unref (copy->cards);
  copy->cards = g_ptr_array_ref (self->cards);

  return copy;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/pp-book-blank.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-sets.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-card-fan.h"
#include "ui/common/widgets/pp-world-picture.h"

struct _PpBookBlank
{
  AdwBin parent_instance;

  PpCardFan *fan;
  PpWorldPicture *island;
  GtkLabel *title;
  GtkLabel *advice;
  GtkWidget *win_coins;
  GtkWidget *open_pack;
  GtkWidget *island_packs;
  GtkWidget *clear;
};

G_DEFINE_FINAL_TYPE (PpBookBlank, pp_book_blank, ADW_TYPE_BIN)

static const struct
{
  const char *title;
  const char *advice;
} words[] = {
  [PP_BLANK_NO_CARDS] = { N_ ("No cards yet"), N_ ("Win coins in a mini-game, then open a pack.") },
  [PP_BLANK_NO_ISLANDS] = { N_ ("No islands yet"),
                            N_ ("Each Island Pack holds a little world of your own.") },
  [PP_BLANK_NONE_MISSING] = { N_ ("Nothing is missing"), N_ ("You have found them all.") },
  [PP_BLANK_NO_MATCH] = { N_ ("No cards match"),
                          N_ ("Try another name, or look without the filters.") },
};

static void
pp_book_blank_class_init (PpBookBlankClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CARD_FAN);
  g_type_ensure (PP_TYPE_WORLD_PICTURE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/collection/book-blank.ui");
  gtk_widget_class_bind_template_child (widget_class, PpBookBlank, fan);
  gtk_widget_class_bind_template_child (widget_class, PpBookBlank, island);
  gtk_widget_class_bind_template_child (widget_class, PpBookBlank, title);
  gtk_widget_class_bind_template_child (widget_class, PpBookBlank, advice);
  gtk_widget_class_bind_template_child (widget_class, PpBookBlank, win_coins);
  gtk_widget_class_bind_template_child (widget_class, PpBookBlank, open_pack);
  gtk_widget_class_bind_template_child (widget_class, PpBookBlank, island_packs);
  gtk_widget_class_bind_template_child (widget_class, PpBookBlank, clear);
}

static void
pp_book_blank_init (PpBookBlank *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_book_blank_show (PpBookBlank *self, PpBlankReason reason, PpCardSet *set)
{
  gboolean of_islands = reason == PP_BLANK_NO_ISLANDS;

  gtk_label_set_text (self->title, _ (words[reason].title));
  gtk_label_set_text (self->advice, _ (words[reason].advice));

  gtk_widget_set_visible (GTK_WIDGET (self->island), of_islands);
  gtk_widget_set_visible (GTK_WIDGET (self->fan), !of_islands);
  pp_card_fan_set_set (self->fan,
                       set != NULL ? set : pp_party_get_active_set (pp_current_party ()));
  pp_card_fan_set_missing (self->fan, reason == PP_BLANK_NO_MATCH);

  gtk_widget_set_visible (self->win_coins, reason == PP_BLANK_NO_CARDS);
  gtk_widget_set_visible (self->open_pack, reason == PP_BLANK_NO_CARDS);
  gtk_widget_set_visible (self->island_packs, of_islands);
  gtk_widget_set_visible (self->clear,
                          reason == PP_BLANK_NONE_MISSING || reason == PP_BLANK_NO_MATCH);
}

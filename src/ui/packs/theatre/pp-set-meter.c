/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-set-meter.h"

#include <glib/gi18n.h>

#include "core/economy/pp-collector.h"
#include "core/pp-number.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"

struct _PpSetMeter
{
  GtkBox parent_instance;

  GtkLabel *found;
  GtkProgressBar *bar;
  GtkLabel *wish;
};

G_DEFINE_FINAL_TYPE (PpSetMeter, pp_set_meter, GTK_TYPE_BOX)

static void
pp_set_meter_class_init (PpSetMeterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/set-meter.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSetMeter, found);
  gtk_widget_class_bind_template_child (widget_class, PpSetMeter, bar);
  gtk_widget_class_bind_template_child (widget_class, PpSetMeter, wish);
}

static void
pp_set_meter_init (PpSetMeter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_found (PpSetMeter *self, const PpAlbum *album, gboolean counts_finishes)
{
  guint found = counts_finishes ? pp_album_count_finishes (album) : pp_album_count_found (album);
  guint size = pp_card_set_count (album->set) * (counts_finishes ? PP_N_SPECIAL_FINISHES : 1);
  g_autofree char *part = pp_number_format (found);
  g_autofree char *whole = pp_number_format (size);

  if (counts_finishes)
    /* Translators: such as "12 of 50 finishes". */
    pp_label_printf (self->found, _ ("%s of %s finishes"), part, whole);
  else
    /* Translators: such as "9 of 10 found". */
    pp_label_printf (self->found, _ ("%s of %s found"), part, whole);
  gtk_progress_bar_set_fraction (self->bar, (double) found / MAX (size, 1));
}

static char *
describe_wish (const PpAlbum *album)
{
  guint left = pp_collector_count_to_wish (album);

  return g_strdup_printf (
      /* Translators: the card that the player wished for is certain within %u packs. */
      ngettext ("Your wish comes within %u pack", "Your wish comes within %u packs", left), left);
}

void
pp_set_meter_show (PpSetMeter *self, const PpOpening *opening)
{
  PpPackKind kind = opening->pack.type->kind;
  const PpAlbum *album =
      kind != PP_PACK_ISLAND ? pp_player_find_album (pp_current_player (), opening->set) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), album != NULL);
  if (album == NULL)
    return;

  show_found (self, album, kind == PP_PACK_COLLECTOR);
  pp_label_take_text (
      self->wish, kind == PP_PACK_COLLECTOR && album->wish != NULL ? describe_wish (album) : NULL);
}

const char *
pp_set_meter_get_text (PpSetMeter *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) ? gtk_label_get_text (self->found) : NULL;
}

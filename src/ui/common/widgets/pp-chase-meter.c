/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-chase-meter.h"

#include <glib/gi18n.h>

#include "core/economy/pp-collector.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"

struct _PpChaseMeter
{
  GtkBox parent_instance;

  AdwWrapBox *finishes;
  GtkLabel *wish;
  GtkProgressBar *wish_bar;

  GtkLabel *chips[PP_N_FINISHES];
};

G_DEFINE_FINAL_TYPE (PpChaseMeter, pp_chase_meter, GTK_TYPE_BOX)

static void
pp_chase_meter_class_init (PpChaseMeterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/common/chase-meter.ui");
  gtk_widget_class_bind_template_child (widget_class, PpChaseMeter, finishes);
  gtk_widget_class_bind_template_child (widget_class, PpChaseMeter, wish);
  gtk_widget_class_bind_template_child (widget_class, PpChaseMeter, wish_bar);
}

static void
pp_chase_meter_init (PpChaseMeter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (PpFinish finish = PP_FINISH_INK; finish < PP_N_FINISHES; finish++)
    {
      self->chips[finish] = g_object_new (
          GTK_TYPE_LABEL, "css-classes",
          (const char *[]){ "chip", "finish-chip", pp_finish_get_id (finish), NULL }, NULL);
      adw_wrap_box_append (self->finishes, GTK_WIDGET (self->chips[finish]));
    }
}

void
pp_chase_meter_show (PpChaseMeter *self, PpCardSet *set)
{
  const PpAlbum *album = pp_player_find_album (pp_current_player (), set);
  const PpCard *wish = album != NULL ? album->wish : NULL;
  guint left = wish != NULL ? pp_collector_count_to_wish (album) : 0;

  for (PpFinish finish = PP_FINISH_INK; finish < PP_N_FINISHES; finish++)
    {
      guint found = 0;

      for (PpRarity tier = 0; album != NULL && tier < PP_N_RARITIES; tier++)
        found += album->unique_in_finish[finish][tier];
      pp_label_printf (self->chips[finish], "%s %u/%u", pp_finish_get_label (finish), found,
                       pp_card_set_count (set));
    }

  gtk_widget_set_visible (GTK_WIDGET (self->wish_bar), wish != NULL);
  gtk_progress_bar_set_fraction (self->wish_bar,
                                 (double) (PP_WISH_PITY - left) / (PP_WISH_PITY - 1));
  if (wish != NULL)
    pp_label_printf (
        self->wish,
        /* Translators: the name of a card, a finish such as Gilded, and a number of packs. */
        ngettext ("Your wish, %s in %s, comes within %u pack",
                  "Your wish, %s in %s, comes within %u packs", left),
        wish->name, pp_finish_get_label (wish->finish), left);
  else if (album != NULL && pp_album_get_honour (album) == PP_HONOUR_MASTERED)
    gtk_label_set_text (self->wish, _ ("You have every card in every finish."));
  else
    pp_label_printf (self->wish,
                     /* Translators: %d is a number of packs. */
                     ngettext ("Wish for a card in the collection, and it comes within %d pack.",
                               "Wish for a card in the collection, and it comes within %d packs.",
                               PP_WISH_PITY),
                     PP_WISH_PITY);
}

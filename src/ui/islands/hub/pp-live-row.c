/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/hub/pp-live-row.h"

#include <glib/gi18n.h>

#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/widgets/pp-world-picture.h"
#include "ui/common/words/pp-text.h"

struct _PpLiveRow
{
  GtkBox parent_instance;

  PpWorldPicture *picture;
  GtkLabel *name;
  GtkLabel *label;
  GtkLabel *player;
  GtkLabel *time;
};

G_DEFINE_FINAL_TYPE (PpLiveRow, pp_live_row, GTK_TYPE_BOX)

static void
pp_live_row_class_init (PpLiveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_WORLD_PICTURE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/islands/live-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PpLiveRow, picture);
  gtk_widget_class_bind_template_child (widget_class, PpLiveRow, name);
  gtk_widget_class_bind_template_child (widget_class, PpLiveRow, label);
  gtk_widget_class_bind_template_child (widget_class, PpLiveRow, player);
  gtk_widget_class_bind_template_child (widget_class, PpLiveRow, time);
}

static void
pp_live_row_init (PpLiveRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_live_row_show (PpLiveRow *self, const PpIslandPull *pull)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local_usec (pull->opened_at);

  pp_world_picture_set_island (self->picture, pull->island);
  gtk_label_set_text (self->name, pull->island->name);
  pp_label_take_text (self->label, pp_yield_dup_label (&pull->island->yield));
  pp_rarity_style (self, NULL, pull->island->yield.rarity);
  gtk_label_set_text (self->player, pull->player->name);
  pp_label_take_text (
      self->time,
      /* Translators: when a pack was opened, such as "4 Mar, 18:05"; see g_date_time_format(). */
      time != NULL ? g_date_time_format (time, _ ("%-d %b, %H:%M")) : NULL);
}

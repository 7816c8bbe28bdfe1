/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-event-tile.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/common/words/pp-text.h"
#include "ui/games/pp-event-art.h"

struct _PpEventTile
{
  GtkToggleButton parent_instance;

  AdwBin *art;
  GtkLabel *title;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (PpEventTile, pp_event_tile, GTK_TYPE_TOGGLE_BUTTON)

static void
pp_event_tile_class_init (PpEventTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/event-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpEventTile, art);
  gtk_widget_class_bind_template_child (widget_class, PpEventTile, title);
  gtk_widget_class_bind_template_child (widget_class, PpEventTile, detail);
}

static void
pp_event_tile_init (PpEventTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_event_tile_show (PpEventTile *self, const PpEvent *event, PpCardSet *set)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (self), pp_event_can_play (event, set, &error));
  adw_bin_set_child (self->art, pp_event_art_new (event, set));
  gtk_label_set_text (self->title, _ (event->title));
  gtk_label_set_text (self->detail, error != NULL ? error->message : _ (event->blurb));
  gtk_widget_set_visible (GTK_WIDGET (self->detail), error != NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), _ (event->blurb));
  pp_widget_set_css_class (self->detail, "obstacle", error != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (event->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->detail), -1);
}

gboolean
pp_event_tile_is_picked (PpEventTile *self)
{
  return gtk_widget_get_sensitive (GTK_WIDGET (self)) &&
         gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self));
}

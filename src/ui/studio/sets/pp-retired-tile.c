/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/sets/pp-retired-tile.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/common/words/pp-text.h"
#include "ui/studio/sets/pp-set-commands.h"

struct _PpRetiredTile
{
  AdwBin parent_instance;

  GtkLabel *name;
  GtkLabel *summary;
  GtkWidget *erase;

  PpCardSet *set;
};

G_DEFINE_FINAL_TYPE (PpRetiredTile, pp_retired_tile, ADW_TYPE_BIN)

static void
on_erase_clicked (PpRetiredTile *self)
{
  pp_set_command_erase_retired (self->set);
}

static void
pp_retired_tile_finalize (GObject *object)
{
  g_clear_object (&PP_RETIRED_TILE (object)->set);

  G_OBJECT_CLASS (pp_retired_tile_parent_class)->finalize (object);
}

static void
pp_retired_tile_class_init (PpRetiredTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_retired_tile_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/retired-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpRetiredTile, name);
  gtk_widget_class_bind_template_child (widget_class, PpRetiredTile, summary);
  gtk_widget_class_bind_template_child (widget_class, PpRetiredTile, erase);
  gtk_widget_class_bind_template_callback (widget_class, on_erase_clicked);
}

static void
pp_retired_tile_init (PpRetiredTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_retired_tile_show (PpRetiredTile *self, PpCardSet *set)
{
  guint count = pp_card_set_get_size (set) - pp_card_set_count (set);
  g_autofree char *number = pp_number_format (count);

  g_set_object (&self->set, set);
  gtk_label_set_text (self->name, pp_card_set_get_name (set));
  pp_label_printf (
      self->summary,
      /* Translators: %s is a number. */
      ngettext ("%s removed card is still owned", "%s removed cards are still owned", count),
      number);
  /* Translators: %s is the name of a set. */
  pp_accessible_printf (self->erase, _ ("Erase the removed cards of %s"),
                        pp_card_set_get_name (set));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-resource-card.h"

#include <glib/gi18n.h>

#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-world-picture.h"
#include "ui/common/words/pp-text.h"

#define COLUMNS 2

struct _PpResourceCard
{
  AdwBin parent_instance;

  GtkLabel *buildings;
  GtkGrid *rows;
};

G_DEFINE_FINAL_TYPE (PpResourceCard, pp_resource_card, ADW_TYPE_BIN)

static const PpCell samples[PP_N_RESOURCES] = {
  [PP_RESOURCE_WHEAT] = { .kind = PP_KIND_WHEAT },
  [PP_RESOURCE_CORN] = { .kind = PP_KIND_CORN },
  [PP_RESOURCE_CARROT] = { .kind = PP_KIND_CARROT },
  [PP_RESOURCE_PUMPKIN] = { .kind = PP_KIND_PUMPKIN },
  [PP_RESOURCE_SUNFLOWER] = { .kind = PP_KIND_SUNFLOWER },
  [PP_RESOURCE_SHEEP] = { .kind = PP_KIND_SHEEP },
  [PP_RESOURCE_COW] = { .kind = PP_KIND_COW },
  [PP_RESOURCE_STONE] = { .kind = PP_KIND_ROCK },
  [PP_RESOURCE_WOOD] = { .kind = PP_KIND_TREE },
  [PP_RESOURCE_BERRIES] = { .kind = PP_KIND_BUSH },
  [PP_RESOURCE_COPPER] = { .kind = PP_KIND_ROCK, .ore = PP_ORE_COPPER },
  [PP_RESOURCE_IRON] = { .kind = PP_KIND_ROCK, .ore = PP_ORE_IRON },
  [PP_RESOURCE_SILVER] = { .kind = PP_KIND_ROCK, .ore = PP_ORE_SILVER },
  [PP_RESOURCE_GOLD] = { .kind = PP_KIND_ROCK, .ore = PP_ORE_GOLD },
  [PP_RESOURCE_WATER] = { .terrain = PP_TERRAIN_WATER },
  [PP_RESOURCE_FISH] = { .terrain = PP_TERRAIN_WATER },
};

static GtkWidget *
create_row (PpResource resource, PpYieldRow row)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
  GtkLabel *name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                 PANGO_ELLIPSIZE_MIDDLE, NULL);
  GtkLabel *points =
      g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "points", NULL }, NULL);
  PpCell cell = samples[resource];

  cell.floors = cell.terrain_floors = 1;
  /* Translators: a resource and how many of it an island has, as in “Wheat ×3” */
  pp_label_printf (name, _ ("%s ×%u"), pp_resource_get_label (resource), row.count);
  pp_label_printf (points, "%u", row.points);
  /* Translators: such as "Wheat ×3", then what it adds to the yield. */
  pp_accessible_printf (box, ngettext ("%s, %u point", "%s, %u points", row.points),
                        gtk_label_get_text (name), row.points);

  gtk_box_append (box, resource == PP_RESOURCE_FISH ? pp_world_picture_new_for_fish (&cell)
                                                    : pp_world_picture_new_for_cell (&cell));
  gtk_box_append (box, GTK_WIDGET (name));
  gtk_box_append (box, GTK_WIDGET (points));

  return GTK_WIDGET (box);
}

static void
pp_resource_card_class_init (PpResourceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_GLASS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/common/resource-card.ui");
  gtk_widget_class_bind_template_child (widget_class, PpResourceCard, buildings);
  gtk_widget_class_bind_template_child (widget_class, PpResourceCard, rows);
}

static void
pp_resource_card_init (PpResourceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_resource_card_set_yield (PpResourceCard *self, const PpYield *yield)
{
  GtkWidget *old;
  int shown = 0;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->rows))) != NULL)
    gtk_grid_remove (self->rows, old);

  for (PpResource resource = 0; resource < PP_N_RESOURCES; resource++)
    if (yield->rows[resource].count > 0)
      {
        gtk_grid_attach (self->rows, create_row (resource, yield->rows[resource]), shown % COLUMNS,
                         shown / COLUMNS, 1, 1);
        shown++;
      }

  pp_label_take_text (
      self->buildings,
      yield->buildings > 0
          /* Translators: the points for an island's houses, which are no part of its Raw Yield */
          ? g_strdup_printf (_ ("Buildings %u, counted apart"), yield->buildings)
          : NULL);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-palette.h"

#include <glib/gi18n.h>

#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-world-picture.h"
#include "ui/common/widgets/pp-color-button.h"

#define COLUMNS 3

typedef enum
{
  SHELF_GROUND,
  SHELF_TOWN,
  SHELF_NATURE,
  SHELF_FARM,
  SHELF_TOOLS, /* always in sight */
} Shelf;

#define TERRAIN(name)                                                                              \
  {                                                                                                \
    PP_TOOL_PAINT, .terrain = PP_TERRAIN_##name                                                    \
  }
#define THING(name)                                                                                \
  {                                                                                                \
    PP_TOOL_PLACE, .kind = PP_KIND_##name                                                          \
  }
#define HOUSE(name)                                                                                \
  {                                                                                                \
    PP_TOOL_PLACE, .kind = PP_KIND_HOUSE, .building = PP_BUILDING_##name                           \
  }
#define ROCK(name)                                                                                 \
  {                                                                                                \
    PP_TOOL_PLACE, .kind = PP_KIND_ROCK, .ore = PP_ORE_##name                                      \
  }

typedef struct
{
  const char *label;
  Shelf shelf;
  PpTool tool;
  const char *icon; /* or else a picture of what it makes */
} Entry;

static const Entry entries[] = {
  { NC_ ("palette", "Path"), SHELF_GROUND, TERRAIN (PATH) },
  { NC_ ("palette", "Water"), SHELF_GROUND, TERRAIN (WATER) },
  { NC_ ("palette", "Grass"), SHELF_GROUND, TERRAIN (GRASS) },
  { NC_ ("palette", "Dirt"), SHELF_GROUND, TERRAIN (DIRT) },
  { NC_ ("palette", "Sand"), SHELF_GROUND, TERRAIN (SAND) },
  { NC_ ("palette", "Stone"), SHELF_GROUND, TERRAIN (STONE) },
  { NC_ ("palette", "Snow"), SHELF_GROUND, TERRAIN (SNOW) },
  { NC_ ("palette", "Lava"), SHELF_GROUND, TERRAIN (LAVA) },
  { NC_ ("palette", "House"), SHELF_TOWN, HOUSE (PLAIN) },
  { NC_ ("palette", "Cottage"), SHELF_TOWN, HOUSE (COTTAGE) },
  { NC_ ("palette", "Manor"), SHELF_TOWN, HOUSE (MANOR) },
  { NC_ ("palette", "Tower"), SHELF_TOWN, HOUSE (TOWER) },
  { NC_ ("palette", "Turret"), SHELF_TOWN, HOUSE (TURRET) },
  { NC_ ("palette", "Watchtower"), SHELF_TOWN, HOUSE (WATCHTOWER) },
  { NC_ ("palette", "Skyscraper"), SHELF_TOWN, HOUSE (SKYSCRAPER) },
  { NC_ ("palette", "Fence"), SHELF_TOWN, THING (FENCE) },
  { NC_ ("palette", "Bridge"), SHELF_TOWN, THING (BRIDGE) },
  { NC_ ("palette", "Lamp"), SHELF_TOWN, THING (LAMP_POST) },
  { NC_ ("palette", "Tree"), SHELF_NATURE, THING (TREE) },
  { NC_ ("palette", "Bush"), SHELF_NATURE, THING (BUSH) },
  { NC_ ("palette", "Flowers"), SHELF_NATURE, THING (FLOWER) },
  { NC_ ("palette", "Tuft"), SHELF_NATURE, THING (TUFT) },
  { NC_ ("palette", "Rock"), SHELF_NATURE, ROCK (NONE) },
  { NC_ ("palette", "Copper"), SHELF_NATURE, ROCK (COPPER) },
  { NC_ ("palette", "Iron"), SHELF_NATURE, ROCK (IRON) },
  { NC_ ("palette", "Silver"), SHELF_NATURE, ROCK (SILVER) },
  { NC_ ("palette", "Gold"), SHELF_NATURE, ROCK (GOLD) },
  { NC_ ("palette", "Sheep"), SHELF_FARM, THING (SHEEP) },
  { NC_ ("palette", "Cow"), SHELF_FARM, THING (COW) },
  { NC_ ("palette", "Pig"), SHELF_FARM, THING (PIG) },
  { NC_ ("palette", "Wheat"), SHELF_FARM, THING (WHEAT) },
  { NC_ ("palette", "Corn"), SHELF_FARM, THING (CORN) },
  { NC_ ("palette", "Carrot"), SHELF_FARM, THING (CARROT) },
  { NC_ ("palette", "Pumpkin"), SHELF_FARM, THING (PUMPKIN) },
  { NC_ ("palette", "Sunflower"), SHELF_FARM, THING (SUNFLOWER) },
  { NC_ ("palette", "Greens"), SHELF_FARM, THING (CROP) },
  { NC_ ("palette", "Erase"), SHELF_TOOLS, { PP_TOOL_ERASE }, "pp-erase-symbolic" },
  { NC_ ("palette", "Raise"), SHELF_TOOLS, { PP_TOOL_RAISE }, "pp-raise-symbolic" },
  { NC_ ("palette", "Lower"), SHELF_TOOLS, { PP_TOOL_LOWER }, "pp-lower-symbolic" },
  { NC_ ("palette", "Turn"), SHELF_TOOLS, { PP_TOOL_TURN }, "pp-rotate-symbolic" },
  { NC_ ("palette", "Select"), SHELF_TOOLS, { PP_TOOL_SELECT }, "pp-select-symbolic" },
};

#define SELECT (G_N_ELEMENTS (entries) - 1)

static const char *const hints[PP_N_SHAPES] = {
  [PP_SHAPE_BRUSH] = N_ ("Click or drag on the island. Like pieces side by side join up, and one "
                         "placed on its like stacks."),
  [PP_SHAPE_LINE] =
      N_ ("Drag from one end to the other, or click each. Draw it again to build higher."),
  [PP_SHAPE_RECTANGLE] =
      N_ ("Drag from corner to corner, or click each. Buildings and fences go round the edge."),
  [PP_SHAPE_FILL] = N_ ("Click to cover all that is alike and joined."),
  [PP_SHAPE_SCATTER] = N_ ("Click or drag to sprinkle it over open ground."),
};

struct _PpPalette
{
  AdwBin parent_instance;

  AdwToggleGroup *shelves;
  GtkScrolledWindow *scroller;
  GtkGrid *tiles;
  GtkLabel *hint;
  GtkBox *tools;
  GtkWidget *style;
  GtkWidget *clipboard;
  AdwToggleGroup *shapes;
  PpColorButton *color;

  GtkToggleButton *buttons[G_N_ELEMENTS (entries)];
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (PpPalette, pp_palette, ADW_TYPE_BIN)

enum
{
  PROP_COMPACT = 1,
};

static void
arrange (PpPalette *self)
{
  GtkLayoutManager *layout;
  int columns = self->compact ? G_MAXINT : COLUMNS;
  int shown = 0;

  /* The template announces its first shelf before there are buttons. */
  if (self->buttons[0] == NULL)
    return;

  layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->tiles));
  for (guint i = 0; entries[i].shelf != SHELF_TOOLS; i++)
    {
      GtkWidget *button = GTK_WIDGET (self->buttons[i]);
      gboolean is_shown = entries[i].shelf == adw_toggle_group_get_active (self->shelves);

      gtk_widget_set_visible (button, is_shown);
      g_object_set (gtk_layout_manager_get_layout_child (layout, button), "column", shown % columns,
                    "row", shown / columns, NULL);
      shown += is_shown;
    }

  /* Over a single row, a scrollbar would take the taps that are meant for the tiles' names. */
  gtk_scrolled_window_set_overlay_scrolling (self->scroller, !self->compact);
  gtk_scrolled_window_set_policy (self->scroller,
                                  self->compact ? GTK_POLICY_ALWAYS : GTK_POLICY_NEVER,
                                  self->compact ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
  gtk_adjustment_set_value (gtk_scrolled_window_get_hadjustment (self->scroller), 0);
  gtk_grid_set_column_homogeneous (self->tiles, !self->compact);
  gtk_widget_set_vexpand (GTK_WIDGET (self->scroller), !self->compact);
  gtk_widget_set_visible (GTK_WIDGET (self->hint), !self->compact);
}

static void
on_changed (PpPalette *self)
{
  PpToolAction action;

  if (self->buttons[0] == NULL)
    return;

  action = pp_palette_get_tool (self).action;
  gtk_widget_set_visible (self->style, action != PP_TOOL_SELECT);
  gtk_widget_set_visible (self->clipboard, action == PP_TOOL_SELECT);
  gtk_widget_set_sensitive (GTK_WIDGET (self->color), action == PP_TOOL_PLACE);
  gtk_label_set_text (self->hint, action == PP_TOOL_SELECT
                                      ? _ ("Drag over what you want, and then drag it to move it.")
                                      : _ (hints[pp_palette_get_shape (self)]));
  g_signal_emit_by_name (self, "changed");
}

static GtkWidget *
create_picture (const Entry *entry)
{
  PpCell cell = pp_cell_blank (0, 0);

  if (entry->icon != NULL)
    return g_object_new (GTK_TYPE_IMAGE, "icon-name", entry->icon, "accessible-role",
                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  pp_tool_use (&entry->tool, &cell, PP_SIDE_CENTER_X);
  return pp_world_picture_new_for_cell (&cell);
}

static GtkToggleButton *
create_button (const Entry *entry, GtkToggleButton *group)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, NULL);

  gtk_box_append (box, create_picture (entry));
  gtk_box_append (
      box, g_object_new (GTK_TYPE_LABEL, "label", g_dpgettext2 (NULL, "palette", entry->label),
                         "ellipsize",
                         entry->icon != NULL ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL));

  return g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "group", group, "active",
                       group == NULL, "css-classes", (const char *[]){ "soft", "tool", NULL },
                       NULL);
}

static void
pp_palette_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, PP_PALETTE (object)->compact);
}

static void
pp_palette_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PP_PALETTE (object)->compact = g_value_get_boolean (value);
  arrange (PP_PALETTE (object));
}

static void
pp_palette_dispose (GObject *object)
{
  PP_PALETTE (object)->buttons[0] = NULL;

  G_OBJECT_CLASS (pp_palette_parent_class)->dispose (object);
}

static void
pp_palette_class_init (PpPaletteClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = pp_palette_get_property;
  object_class->set_property = pp_palette_set_property;
  object_class->dispose = pp_palette_dispose;
  g_object_class_install_property (
      object_class, PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_signal_new ("changed", PP_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (PP_TYPE_GLASS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/islands/palette.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPalette, shelves);
  gtk_widget_class_bind_template_child (widget_class, PpPalette, scroller);
  gtk_widget_class_bind_template_child (widget_class, PpPalette, tiles);
  gtk_widget_class_bind_template_child (widget_class, PpPalette, hint);
  gtk_widget_class_bind_template_child (widget_class, PpPalette, tools);
  gtk_widget_class_bind_template_child (widget_class, PpPalette, shapes);
  gtk_widget_class_bind_template_child (widget_class, PpPalette, style);
  gtk_widget_class_bind_template_child (widget_class, PpPalette, clipboard);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
pp_palette_init (PpPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->color = pp_color_button_new_optional (_ ("Colour"));
  g_signal_connect_swapped (self->color, "changed", G_CALLBACK (on_changed), self);
  gtk_box_append (GTK_BOX (self->style), GTK_WIDGET (self->color));

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      self->buttons[i] = create_button (&entries[i], self->buttons[0]);
      g_signal_connect_object (self->buttons[i], "toggled", G_CALLBACK (on_changed), self,
                               G_CONNECT_SWAPPED);
      if (entries[i].shelf == SHELF_TOOLS)
        gtk_box_append (self->tools, GTK_WIDGET (self->buttons[i]));
      else
        gtk_grid_attach (self->tiles, GTK_WIDGET (self->buttons[i]), 0, 0, 1, 1);
    }

  arrange (self);
  on_changed (self);
}

PpTool
pp_palette_get_tool (PpPalette *self)
{
  PpTool tool = entries[0].tool;

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    if (gtk_toggle_button_get_active (self->buttons[i]))
      tool = entries[i].tool;
  if (pp_color_button_get (self->color) != 0)
    tool.color = PP_CELL_COLOR (pp_color_button_get (self->color));

  return tool;
}

PpShape
pp_palette_get_shape (PpPalette *self)
{
  return MIN (adw_toggle_group_get_active (self->shapes), PP_N_SHAPES - 1);
}

void
pp_palette_choose_select (PpPalette *self)
{
  gtk_toggle_button_set_active (self->buttons[SELECT], TRUE);
}

const char *
pp_palette_name_thing (const PpCell *cell)
{
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i].tool.action == PP_TOOL_PLACE && pp_tool_matches (&entries[i].tool, cell))
      return g_dpgettext2 (NULL, "palette", entries[i].label);

  return cell->other_kind;
}

char *
pp_palette_describe_cell (const PpCell *cell)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) parts = NULL;
  const char *thing = pp_palette_name_thing (cell);

  if (thing != NULL)
    g_strv_builder_add (builder, thing);
  if (thing != NULL && cell->floors > 1)
    /* Translators: spoken of a piece on an island; %u is from 2 to 8. */
    g_strv_builder_take (builder, g_strdup_printf (_ ("%u high"), cell->floors));
  if (cell->extra_fences != 0 && cell->kind != PP_KIND_FENCE)
    g_strv_builder_add (builder, C_ ("palette", "Fence"));
  for (const Entry *entry = entries; entry->shelf == SHELF_GROUND; entry++)
    if (entry->tool.terrain == cell->terrain)
      g_strv_builder_add (builder, g_dpgettext2 (NULL, "palette", entry->label));
  if (cell->terrain_floors > 1)
    /* Translators: spoken of raised ground on an island; %u is from 2 to 8. */
    g_strv_builder_take (builder, g_strdup_printf (_ ("level %u"), cell->terrain_floors));
  parts = g_strv_builder_end (builder);

  return g_strjoinv (C_ ("list", ", "), parts);
}

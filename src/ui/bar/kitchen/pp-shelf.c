/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/kitchen/pp-shelf.h"

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"
#include "render/cards/pp-pantry-card.h"
#include "ui/bar/kitchen/pp-pixel-view.h"
#include "ui/bar/pp-dish-text.h"
#include "ui/bar/pp-dish-view.h"
#include "ui/common/words/pp-text.h"

#define GAP 2
#define FEWEST_IN_ROW 4
#define TOPPINGS_IN_SIGHT 10 /* unfolded */

typedef struct
{
  guint choice; /* a topping or an ingredient */
  gboolean is_owned;
  GtkWidget *button;
  GtkWidget *art;
  GtkLabel *stars; /* of a topping */
} Tile;

struct _PpShelf
{
  GtkBox parent_instance;

  guint number;
  GtkLabel *caption;
  GtkScrolledWindow *scroller;
  GtkGrid *grid;
  gboolean is_folded;
  Tile tiles[PP_N_DISHES];
  guint n_tiles;
  guint chosen; /* of those */
};

G_DEFINE_FINAL_TYPE (PpShelf, pp_shelf, GTK_TYPE_BOX)

static int
count_columns (PpShelf *self)
{
  double room = gtk_adjustment_get_page_size (gtk_scrolled_window_get_hadjustment (self->scroller));
  int width;

  gtk_widget_measure (self->tiles[self->chosen].button, GTK_ORIENTATION_HORIZONTAL, -1, &width,
                      NULL, NULL, NULL);

  return MAX (((int) room + GAP) / (width + GAP), FEWEST_IN_ROW);
}

static void
arrange (PpShelf *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));
  int columns = self->is_folded ? count_columns (self) : PP_N_DISHES;
  int place = 0;

  for (const Tile *tile = self->tiles; tile < self->tiles + self->n_tiles; tile++)
    if (gtk_widget_get_visible (tile->button))
      {
        g_object_set (gtk_layout_manager_get_layout_child (layout, tile->button), "column",
                      place % columns, "row", place / columns, NULL);
        place++;
      }
  gtk_widget_set_halign (GTK_WIDGET (self->grid),
                         place > columns ? GTK_ALIGN_CENTER : GTK_ALIGN_START);

  /* An automatic scrollbar would take its room from the tiles. */
  g_object_set (self->scroller, "hscrollbar-policy",
                !self->is_folded && place > TOPPINGS_IN_SIGHT ? GTK_POLICY_ALWAYS
                                                              : GTK_POLICY_EXTERNAL,
                NULL);
}

/* By its place among the equal tiles, which is known before they are laid out. */
static void
scroll_to_chosen (PpShelf *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_hadjustment (self->scroller);
  guint n_shown = 0;
  guint place = 0;
  double step;

  for (guint i = 0; i < self->n_tiles; i++)
    if (gtk_widget_get_visible (self->tiles[i].button))
      {
        n_shown++;
        place += i < self->chosen;
      }

  step = gtk_adjustment_get_upper (adjustment) / MAX (n_shown, 1);
  gtk_adjustment_clamp_page (adjustment, (place - 0.5) * step, (place + 1.5) * step);
}

static gboolean
fit_when_idle (gpointer self)
{
  if (gtk_widget_get_root (self) != NULL)
    {
      arrange (self);
      scroll_to_chosen (self);
    }

  return G_SOURCE_REMOVE;
}

/* This comes in the middle of layout, when a new value would move the scrollbar but not the tiles.
 */
static void
on_range_changed (PpShelf *self)
{
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, fit_when_idle, g_object_ref (self), g_object_unref);
}

static void
pp_shelf_class_init (PpShelfClass *klass)
{
}

static void
pp_shelf_init (PpShelf *self)
{
  self->caption = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, NULL);
  self->grid = g_object_new (GTK_TYPE_GRID, "column-spacing", GAP, NULL);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->grid, "overlay-scrolling",
                                 FALSE, "vscrollbar-policy", GTK_POLICY_NEVER, NULL);

  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                           G_CALLBACK (on_range_changed), self, G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (GTK_WIDGET (self), "shelf");
  gtk_widget_add_css_class (GTK_WIDGET (self->caption), "caption");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->caption));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->scroller));
}

static void
draw_card (cairo_t *cr, int width, int height, gpointer data)
{
  const Tile *tile = data;

  cairo_translate (cr, (width - PP_CARD_COLUMNS) >> 1, (height - PP_CARD_ROWS) >> 1);
  pp_pantry_card_draw (cr, tile->choice, tile->is_owned);
}

static void
on_tile_clicked (PpShelf *self, GtkWidget *button)
{
  for (const Tile *tile = self->tiles; tile < self->tiles + self->n_tiles; tile++)
    if (tile->button == button)
      gtk_widget_activate_action (
          button, self->number == PP_TOPPING_SHELF ? "kitchen.topping" : "kitchen.ingredient", "u",
          tile->choice);
}

static Tile *
add_tile (PpShelf *self, guint choice, GType art_type)
{
  Tile *tile = &self->tiles[self->n_tiles];

  *tile =
      (Tile){ choice, .button = gtk_toggle_button_new (), .art = g_object_new (art_type, NULL) };
  g_signal_connect_swapped (tile->button, "clicked", G_CALLBACK (on_tile_clicked), self);
  gtk_grid_attach (self->grid, tile->button, (int) self->n_tiles++, 0, 1, 1);

  return tile;
}

static void
add_topping (PpShelf *self, guint topping)
{
  Tile *tile = add_tile (self, topping, PP_TYPE_DISH_VIEW);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  tile->stars =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (tile->stars), "star-signs");
  gtk_box_append (GTK_BOX (box), tile->art);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (tile->stars));
  gtk_button_set_child (GTK_BUTTON (tile->button), box);
  gtk_widget_add_css_class (tile->button, "topping");
  gtk_widget_set_tooltip_text (tile->button, pp_dish_get (topping).name);
}

static void
add_card (PpShelf *self, PpIngredient ingredient)
{
  Tile *tile = add_tile (self, ingredient, PP_TYPE_PIXEL_VIEW);

  pp_pixel_view_set_picture (PP_PIXEL_VIEW (tile->art), PP_CARD_COLUMNS, PP_CARD_ROWS, draw_card,
                             tile);
  gtk_widget_add_css_class (tile->art, "pantry-card");
  gtk_button_set_child (GTK_BUTTON (tile->button), tile->art);
}

PpShelf *
pp_shelf_new (guint number)
{
  PpShelf *self = g_object_new (PP_TYPE_SHELF, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  guint toppings[PP_N_DISHES];
  guint n_toppings = number == PP_TOPPING_SHELF ? pp_menu_list (~(PpMenu) 0, toppings) : 0;

  self->number = number;
  for (guint i = 0; i < n_toppings; i++)
    add_topping (self, toppings[i]);
  for (PpIngredient i = 0; i < PP_N_INGREDIENTS; i++)
    if (1 + pp_ingredient_get_layer (i) == number)
      add_card (self, i);

  return self;
}

const char *
pp_shelf_get_title (PpShelf *self)
{
  return self->number == PP_TOPPING_SHELF ? _ ("Topping") : pp_layer_get_name (self->number - 1);
}

static void
show_topping (Tile *tile, const PpPlayer *player)
{
  PpServing serving = pp_player_get_serving (player, tile->choice);
  g_autofree char *stars = pp_text_stars (serving.stars);

  tile->is_owned = (pp_menu_of (player) & PP_MENU_DISH (tile->choice)) != 0;
  gtk_widget_set_visible (tile->button, tile->is_owned);
  pp_dish_view_set_recipe (PP_DISH_VIEW (tile->art), serving.recipe);
  pp_label_take_text (tile->stars, pp_text_star_signs (serving.stars));
  pp_accessible_printf (tile->button, "%s, %s", pp_dish_get (tile->choice).name, stars);
}

static void
show_card (Tile *tile, const PpPlayer *player)
{
  gboolean is_owned = (player->kitchen.pantry & PP_INGREDIENT_BIT (tile->choice)) != 0;
  const char *locked = _ ("Still in a pantry pack");

  if (is_owned != tile->is_owned)
    pp_still_invalidate (PP_STILL (tile->art));
  tile->is_owned = is_owned;
  gtk_widget_set_sensitive (tile->button, is_owned);
  gtk_widget_set_tooltip_text (tile->button,
                               is_owned ? pp_ingredient_get_description (tile->choice) : locked);
  pp_accessible_printf (tile->button, "%s",
                        is_owned ? pp_ingredient_get_name (tile->choice) : locked);
}

void
pp_shelf_show (PpShelf *self, const PpPlayer *player, const PpRecipe *recipe)
{
  gboolean has_toppings = self->number == PP_TOPPING_SHELF;
  guint choice = has_toppings ? recipe->topping : recipe->layers[self->number - 1];
  g_autofree char *level = pp_text_level (player, recipe->topping);
  g_autofree char *caption = g_markup_printf_escaped (
      "<b>%s</b> · %s", has_toppings ? pp_dish_get (choice).name : pp_ingredient_get_name (choice),
      has_toppings ? level : pp_ingredient_get_description (choice));
  guint earlier = self->chosen;

  gtk_label_set_markup (self->caption, caption);
  for (guint i = 0; i < self->n_tiles; i++)
    {
      (has_toppings ? show_topping : show_card) (&self->tiles[i], player);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->tiles[i].button),
                                    self->tiles[i].choice == choice);
      if (self->tiles[i].choice == choice)
        self->chosen = i;
    }

  arrange (self);
  if (self->chosen != earlier)
    scroll_to_chosen (self);
}

void
pp_shelf_set_folded (PpShelf *self, gboolean is_folded)
{
  self->is_folded = is_folded;
  arrange (self);
}

void
pp_shelf_choose_next (PpShelf *self)
{
  guint next = self->chosen;

  do
    next = (next + 1) % self->n_tiles;
  while (!self->tiles[next].is_owned && next != self->chosen);

  on_tile_clicked (self, self->tiles[next].button);
}

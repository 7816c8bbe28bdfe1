/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/kitchen/pp-recipe-book.h"

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"
#include "ui/bar/kitchen/pp-dish-name-dialog.h"
#include "ui/bar/pp-dish-text.h"
#include "ui/bar/pp-dish-view.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"

/* Of a classic, in the order of the list. */
typedef enum
{
  WITHIN_REACH,
  FOUND,
  NEEDS_PANTRY,
  NEEDS_TOPPING,
} Standing;

struct _PpRecipeBook
{
  AdwDialog parent_instance;

  GtkDropDown *topping;
  GtkListBox *tried;
  GtkLabel *limit;
  GtkLabel *found;
  GtkListBox *classics;

  guint toppings[PP_N_DISHES]; /* in the drop-down */
};

G_DEFINE_FINAL_TYPE (PpRecipeBook, pp_recipe_book, ADW_TYPE_DIALOG)

static guint chosen_signal;

static const PpRecipe *
get_recipe (gpointer row)
{
  return g_object_get_data (row, "recipe");
}

static void
on_row_activated (PpRecipeBook *self, GtkListBoxRow *row)
{
  g_signal_emit (self, chosen_signal, 0, get_recipe (row));
  adw_dialog_close (ADW_DIALOG (self));
}

static void
on_rename_clicked (GtkWidget *button, gpointer row)
{
  pp_dish_name_dialog_present (get_recipe (row),
                               gtk_widget_get_ancestor (button, PP_TYPE_RECIPE_BOOK));
}

static AdwActionRow *
add_row (GtkListBox *list,
         const PpRecipe *recipe,
         gboolean is_known,
         const char *title,
         const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  PpDishView *art = g_object_new (PP_TYPE_DISH_VIEW, "valign", GTK_ALIGN_CENTER, NULL);
  gboolean is_owned = (pp_menu_of (pp_current_player ()) & PP_MENU_DISH (recipe->topping)) != 0;

  g_object_set (row, "title", title, "subtitle", subtitle, "activatable", is_owned, NULL);
  g_object_set_data_full (G_OBJECT (row), "recipe", g_memdup2 (recipe, sizeof *recipe), g_free);
  pp_dish_view_set_recipe (art, *recipe);
  pp_widget_set_css_class (art, "unknown", !is_known);
  adw_action_row_add_prefix (row, GTK_WIDGET (art));
  gtk_list_box_append (list, GTK_WIDGET (row));

  return row;
}

static AdwActionRow *
add_tried (GtkListBox *list, const PpTried *tried, const char *title)
{
  PpServing serving = pp_player_get_serving (pp_current_player (), tried->recipe.topping);
  g_autofree char *signs = pp_text_star_signs (tried->stars);
  g_autofree char *stars = pp_text_stars (tried->stars);
  g_autofree char *layers = pp_text_recipe (&tried->recipe);
  g_autofree char *subtitle = g_strjoin (
      "\n", layers,
      pp_recipe_equal (&serving.recipe, &tried->recipe) ? _ ("Served at the bar") : NULL, NULL);
  AdwActionRow *row = add_row (list, &tried->recipe, TRUE, title, subtitle);
  GtkWidget *label = gtk_label_new (signs);

  gtk_widget_add_css_class (label, "star-signs");
  pp_accessible_printf (label, "%s", stars);
  adw_action_row_add_suffix (row, label);

  return row;
}

static void
add_own (PpRecipeBook *self, const PpTried *tried)
{
  g_autofree char *title = pp_text_dish (pp_current_player (), &tried->recipe);
  AdwActionRow *row = add_tried (self->tried, tried, title);
  GtkWidget *rename =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "pp-edit-symbolic", "tooltip-text",
                    _ ("Name this dish"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (rename, "soft");
  g_signal_connect (rename, "clicked", G_CALLBACK (on_rename_clicked), row);
  adw_action_row_add_suffix (row, rename);
}

/* The best first, and the latest first among equals. */
static void
show_tried (PpRecipeBook *self)
{
  GArray *book = pp_current_player ()->kitchen.book;
  guint topping = self->toppings[MIN (gtk_drop_down_get_selected (self->topping), PP_N_DISHES - 1)];
  gboolean is_blank;

  gtk_list_box_remove_all (self->tried);
  for (int stars = PP_MAX_STARS; stars >= 0; stars--)
    for (guint left = book->len; left > 0; left--)
      {
        const PpTried *tried = &g_array_index (book, PpTried, left - 1);

        if (tried->recipe.topping == topping && (int) tried->stars == stars)
          add_own (self, tried);
      }

  is_blank = gtk_list_box_get_row_at_index (self->tried, 0) == NULL;
  gtk_widget_set_visible (GTK_WIDGET (self->tried), !is_blank);
  if (is_blank)
    gtk_label_set_text (self->limit, _ ("The chef has not tasted this topping yet."));
  else
    pp_label_printf (self->limit,
                     /* Translators: %d is the limit, 40. */
                     _ ("Choose a dish to cook it again. The book keeps %d for each topping, and "
                        "never drops the best, a classic or one that you named."),
                     PP_MAX_RECIPES);
}

static void
add_hint (PpRecipeBook *self, const PpClassic *classic, Standing standing)
{
  PpRecipe recipe = pp_recipe_plain (pp_classic_get_topping (classic));
  g_autoptr (GString) hint = g_string_new (NULL);
  g_autofree char *title = g_strdup_printf ("%s · ???", pp_dish_get (recipe.topping).name);

  for (PpIngredient i = 0; i < PP_N_INGREDIENTS; i++)
    if (classic->needs & PP_INGREDIENT_BIT (i))
      g_string_append_printf (hint, "%s%s", hint->len > 0 ? " + " : "", pp_ingredient_get_clue (i));
  if (standing == NEEDS_TOPPING)
    g_string_append_printf (hint, "\n%s", _ ("You need its Neta card"));
  else if (standing == NEEDS_PANTRY)
    g_string_append_printf (hint, "\n%s", _ ("You need more pantry cards"));

  add_row (self->classics, &recipe, FALSE, title, hint->str);
}

static Standing
get_standing (const PpPlayer *player, const PpClassic *classic)
{
  if (pp_kitchen_find_classic (&player->kitchen, classic) != NULL)
    return FOUND;
  if (!(pp_menu_of (player) & PP_MENU_DISH (pp_classic_get_topping (classic))))
    return NEEDS_TOPPING;

  return classic->needs & ~player->kitchen.pantry ? NEEDS_PANTRY : WITHIN_REACH;
}

static void
show_classics (PpRecipeBook *self)
{
  const PpPlayer *player = pp_current_player ();

  pp_label_printf (
      self->found,
      /* Translators: how many classic dishes have been found, and how many there are. */
      _ ("%u of %d found. A classic counts only if the chef finds no fault."),
      pp_kitchen_count_classics (&player->kitchen), PP_N_CLASSICS);

  gtk_list_box_remove_all (self->classics);
  for (Standing standing = WITHIN_REACH; standing <= NEEDS_TOPPING; standing++)
    for (guint i = 0; i < PP_N_CLASSICS; i++)
      {
        const PpClassic *classic = pp_classic_get (i);

        if (get_standing (player, classic) != standing)
          continue;
        if (standing == FOUND)
          add_tried (self->classics, pp_kitchen_find_classic (&player->kitchen, classic),
                     classic->name);
        else
          add_hint (self, classic, standing);
      }
}

static void
refresh (PpRecipeBook *self)
{
  show_tried (self);
  show_classics (self);
}

static void
pp_recipe_book_class_init (PpRecipeBookClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", PP_TYPE_RECIPE_BOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/recipe-book.ui");
  gtk_widget_class_bind_template_child (widget_class, PpRecipeBook, topping);
  gtk_widget_class_bind_template_child (widget_class, PpRecipeBook, tried);
  gtk_widget_class_bind_template_child (widget_class, PpRecipeBook, limit);
  gtk_widget_class_bind_template_child (widget_class, PpRecipeBook, found);
  gtk_widget_class_bind_template_child (widget_class, PpRecipeBook, classics);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, show_tried);
}

static void
pp_recipe_book_init (PpRecipeBook *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_session_watch (self, G_CALLBACK (refresh));
}

AdwDialog *
pp_recipe_book_new (guint topping)
{
  PpRecipeBook *self = g_object_new (PP_TYPE_RECIPE_BOOK, NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint n_toppings = pp_menu_list (pp_menu_of (pp_current_player ()), self->toppings);

  gtk_drop_down_set_model (self->topping, G_LIST_MODEL (names));
  for (guint i = 0; i < n_toppings; i++)
    {
      gtk_string_list_append (names, pp_dish_get (self->toppings[i]).name);
      if (self->toppings[i] == topping)
        gtk_drop_down_set_selected (self->topping, i);
    }

  return ADW_DIALOG (self);
}

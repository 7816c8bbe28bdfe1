/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/kitchen/pp-kitchen-page.h"

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"
#include "ui/bar/kitchen/pp-dish-name-dialog.h"
#include "ui/bar/kitchen/pp-kitchen-stage.h"
#include "ui/bar/kitchen/pp-pantry-pack-dialog.h"
#include "ui/bar/kitchen/pp-recipe-book.h"
#include "ui/bar/kitchen/pp-shelf.h"
#include "ui/bar/pp-dish-text.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"

/* The first cards make a classic of it. */
#define FIRST_TOPPING PP_N_NETA

struct _PpKitchenPage
{
  AdwNavigationPage parent_instance;

  PpKitchenStage *stage;
  GtkWidget *verdict;
  GtkLabel *title;
  GtkLabel *line;
  GtkLabel *news;
  GtkWidget *rename;
  GtkWidget *taste;
  GtkWidget *pack;
  GtkLabel *pack_label;
  GtkProgressBar *pack_progress;
  AdwToggleGroup *tabs;
  GtkBox *shelves;

  PpShelf *shelf[PP_N_SHELVES];
  PpPlayerId cook;
  PpRecipe recipe;
  gboolean is_tasting; /* so the page must not give the verdict away */
  PpOutcome *tasting;  /* nullable: the last, if it was of this recipe */
};

G_DEFINE_FINAL_TYPE (PpKitchenPage, pp_kitchen_page, ADW_TYPE_NAVIGATION_PAGE)

static gboolean
is_triumph (const PpOutcome *tasting)
{
  return tasting != NULL && (pp_outcome_find (tasting, PP_NEWS_DISH_TASTED).is_first ||
                             pp_outcome_find (tasting, PP_NEWS_CLASSIC_FOUND).id != NULL);
}

static char *
describe_news (PpKitchenPage *self)
{
  PpServing serving = pp_player_get_serving (pp_current_player (), self->recipe.topping);
  PpNews tasted =
      self->tasting != NULL ? pp_outcome_find (self->tasting, PP_NEWS_DISH_TASTED) : (PpNews){ 0 };
  g_autofree char *price = pp_text_tickets (pp_serving_get_price (&serving));
  g_autofree char *stars = pp_text_stars (serving.stars);
  GString *text = g_string_new (NULL);

  if (tasted.is_first && pp_outcome_find (self->tasting, PP_NEWS_CLASSIC_FOUND).id != NULL)
    /* Translators: %s is a number of tickets, with the word. */
    g_string_printf (text, _ ("A classic! It sells for %s"), price);
  else if (tasted.is_first)
    /* Translators: %s is a number of tickets, with the word. */
    g_string_printf (text, _ ("New best! It sells for %s"), price);
  else if (is_triumph (self->tasting))
    g_string_assign (text, _ ("A classic!"));
  else
    /* Translators: a number of stars and one of tickets, each with its word. */
    g_string_printf (text, _ ("At the bar: %s, %s"), stars, price);

  if (tasted.amount > 0)
    /* Translators: %d is the praise that a dish has earned toward a pantry pack. */
    g_string_append_printf (text, _ (" · +%d praise"), (int) tasted.amount);

  return g_string_free (text, FALSE);
}

static void
show_verdict (PpKitchenPage *self)
{
  const PpPlayer *player = pp_current_player ();
  const PpTried *tried = pp_kitchen_find (&player->kitchen, &self->recipe);

  pp_kitchen_stage_show (self->stage, &self->recipe, tried != NULL ? tried->stars : 0);
  pp_label_take_text (self->title, pp_text_dish (player, &self->recipe));
  if (tried != NULL || self->tasting != NULL)
    gtk_label_set_text (self->line, _ (pp_taste (&self->recipe).reasons[0]));
  else if (player->kitchen.book->len == 0)
    gtk_label_set_text (
        self->line,
        _ ("Choose some cards, and let me taste. Cucumber likes salt, and something green."));
  else
    gtk_label_set_text (self->line, _ ("I have not tasted this one yet."));

  pp_label_take_text (self->news, describe_news (self));
  pp_widget_set_css_class (self->news, "countdown", is_triumph (self->tasting));
  pp_widget_set_css_class (self->news, "muted", !is_triumph (self->tasting));
  pp_widget_set_css_class (self->verdict, "highlighted", is_triumph (self->tasting));
  gtk_widget_set_sensitive (self->rename, tried != NULL);
}

static void
show_pack (PpKitchenPage *self)
{
  const PpKitchen *kitchen = &pp_current_player ()->kitchen;
  gint64 price = pp_pantry_get_pack_price (kitchen->pantry);
  gboolean is_ready = pp_kitchen_has_pack (kitchen);

  gtk_widget_set_visible (self->pack, price > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->pack_progress), !is_ready);
  pp_widget_set_css_class (self->pack, "primary", is_ready);
  pp_widget_set_css_class (self->pack, "soft", !is_ready);
  pp_widget_set_css_class (self->pack_label, "caption", !is_ready);
  if (is_ready)
    gtk_label_set_text (self->pack_label, _ ("Open pack"));
  else if (price > 0)
    {
      /* Translators: the praise that the player has, and what the next pantry pack takes. */
      pp_label_printf (self->pack_label, _ ("Next pack %d/%d"), (int) kitchen->praise, (int) price);
      gtk_progress_bar_set_fraction (self->pack_progress,
                                     (double) kitchen->praise / (double) price);
    }
}

static void
forget_tasting (PpKitchenPage *self)
{
  self->is_tasting = FALSE;
  g_clear_pointer (&self->tasting, pp_outcome_unref);
}

/* The player may have changed, or a restore have taken their cards. */
static void
check_cook (PpKitchenPage *self)
{
  const PpPlayer *player = pp_current_player ();

  if (player->id == self->cook && pp_player_can_cook (player, &self->recipe))
    return;

  forget_tasting (self);
  self->cook = player->id;
  self->recipe = pp_player_get_serving (player, FIRST_TOPPING).recipe;
}

static void
refresh (PpKitchenPage *self)
{
  check_cook (self);
  if (self->is_tasting)
    return;

  show_verdict (self);
  show_pack (self);
  for (guint i = 0; i < PP_N_SHELVES; i++)
    pp_shelf_show (self->shelf[i], pp_current_player (), &self->recipe);
}

static void
set_recipe (PpKitchenPage *self, const PpRecipe *recipe)
{
  pp_kitchen_stage_finish (self->stage);
  if (!pp_recipe_equal (&self->recipe, recipe))
    {
      forget_tasting (self);
      pp_sound_play (PP_CUE_PLACE);
    }
  self->recipe = *recipe;
  refresh (self);
}

void
pp_kitchen_page_cook (PpKitchenPage *self, guint topping)
{
  PpServing serving = pp_player_get_serving (pp_current_player (), MIN (topping, PP_N_DISHES - 1));

  check_cook (self);
  set_recipe (self, &serving.recipe);
}

static void
topping_action (GtkWidget *widget, const char *action, GVariant *topping)
{
  PpKitchenPage *self = PP_KITCHEN_PAGE (widget);

  if (g_variant_get_uint32 (topping) != self->recipe.topping)
    pp_kitchen_page_cook (self, g_variant_get_uint32 (topping));
  else
    set_recipe (self, &self->recipe);
}

static void
ingredient_action (GtkWidget *widget, const char *action, GVariant *ingredient)
{
  PpKitchenPage *self = PP_KITCHEN_PAGE (widget);
  PpRecipe recipe = self->recipe;

  pp_recipe_use (&recipe, g_variant_get_uint32 (ingredient));
  set_recipe (self, &recipe);
}

static gboolean
on_shelf_key (GtkWidget *widget, GVariant *number, gpointer data)
{
  PpKitchenPage *self = PP_KITCHEN_PAGE (widget);
  guint shelf = g_variant_get_uint32 (number);

  adw_toggle_group_set_active (self->tabs, shelf);
  pp_shelf_choose_next (self->shelf[shelf]);
  pp_announce (self, shelf == PP_TOPPING_SHELF
                         ? pp_dish_get (self->recipe.topping).name
                         : pp_ingredient_get_name (self->recipe.layers[shelf - 1]));

  return TRUE;
}

static void
on_judged (PpKitchenPage *self)
{
  g_autofree char *stars = pp_text_stars (pp_taste (&self->recipe).stars);
  g_autofree char *announcement = NULL;

  self->is_tasting = FALSE;
  refresh (self);
  announcement = g_strdup_printf ("%s, %s. %s %s", gtk_label_get_text (self->title), stars,
                                  gtk_label_get_text (self->line), gtk_label_get_text (self->news));
  pp_announce (self, announcement);
}

static void
on_tasted (PpKitchenPage *self, PpOutcome *outcome)
{
  if (!self->is_tasting || !pp_recipe_equal (&outcome->step->recipe, &self->recipe))
    return;
  if (!outcome->happened)
    {
      forget_tasting (self);
      pp_play_explain (self, outcome);
      return;
    }

  g_clear_pointer (&self->tasting, pp_outcome_unref);
  self->tasting = pp_outcome_ref (outcome);
  gtk_label_set_text (self->line, _ ("Hmm…"));
  pp_kitchen_stage_taste (self->stage, is_triumph (outcome));
}

static void
taste_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpKitchenPage *self = PP_KITCHEN_PAGE (widget);

  if (self->is_tasting)
    {
      pp_kitchen_stage_finish (self->stage);
      return;
    }

  self->is_tasting = TRUE;
  pp_play_silently (self, PP_STEP (taste, .player = self->cook, .recipe = self->recipe),
                    G_CALLBACK (on_tasted));
}

static void
on_pack_closed (GtkWidget *shelves)
{
  gtk_widget_set_opacity (shelves, 1);
}

/* The shelves hold the new cards already, and would give them away. */
static void
on_pack_opened (PpKitchenPage *self, PpOutcome *outcome)
{
  AdwDialog *dialog = pp_pantry_pack_dialog_new (outcome);

  gtk_widget_set_opacity (GTK_WIDGET (self->shelves), 0);
  g_signal_connect_object (dialog, "closed", G_CALLBACK (on_pack_closed), self->shelves,
                           G_CONNECT_SWAPPED);
  gtk_widget_grab_focus (self->taste);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

/* Too early, the refusal says how a pack is won. */
static void
on_pack_clicked (PpKitchenPage *self)
{
  pp_kitchen_stage_finish (self->stage);
  pp_play (self, PP_STEP (open_pantry_pack), G_CALLBACK (on_pack_opened));
}

static void
on_book_clicked (PpKitchenPage *self)
{
  AdwDialog *book = pp_recipe_book_new (self->recipe.topping);

  pp_kitchen_stage_finish (self->stage);
  g_signal_connect_object (book, "chosen", G_CALLBACK (set_recipe), self, G_CONNECT_SWAPPED);
  adw_dialog_present (book, GTK_WIDGET (self));
}

static void
on_rename_clicked (PpKitchenPage *self)
{
  pp_dish_name_dialog_present (&self->recipe, GTK_WIDGET (self));
}

/* All at once where there is room, and else one at a time. */
static void
show_shelves (PpKitchenPage *self)
{
  gboolean has_tabs = gtk_widget_get_visible (GTK_WIDGET (self->tabs));
  GtkWidget *bin = adw_navigation_page_get_child (ADW_NAVIGATION_PAGE (self));

  for (guint i = 0; i < PP_N_SHELVES && self->shelf[i] != NULL; i++)
    {
      /* Each breakpoint gives the shelves height to spare: by tabs, or since the window is tall. */
      pp_shelf_set_folded (self->shelf[i], adw_breakpoint_bin_get_current_breakpoint (
                                               ADW_BREAKPOINT_BIN (bin)) != NULL);
      gtk_widget_set_visible (GTK_WIDGET (self->shelf[i]),
                              !has_tabs || i == adw_toggle_group_get_active (self->tabs));
    }
}

static void
pp_kitchen_page_dispose (GObject *object)
{
  PpKitchenPage *self = PP_KITCHEN_PAGE (object);

  /* The tabs change as they are taken apart. */
  if (self->tabs != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->tabs), self);
  forget_tasting (self);

  G_OBJECT_CLASS (pp_kitchen_page_parent_class)->dispose (object);
}

static void
pp_kitchen_page_class_init (PpKitchenPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_kitchen_page_dispose;

  g_type_ensure (PP_TYPE_KITCHEN_STAGE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/kitchen-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, stage);
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, title);
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, line);
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, news);
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, rename);
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, taste);
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, pack);
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, pack_label);
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, pack_progress);
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, PpKitchenPage, shelves);
  gtk_widget_class_bind_template_callback (widget_class, on_judged);
  gtk_widget_class_bind_template_callback (widget_class, on_pack_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_book_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_rename_clicked);
  gtk_widget_class_bind_template_callback (widget_class, show_shelves);

  gtk_widget_class_install_action (widget_class, "kitchen.topping", "u", topping_action);
  gtk_widget_class_install_action (widget_class, "kitchen.ingredient", "u", ingredient_action);
  gtk_widget_class_install_action (widget_class, "kitchen.taste", NULL, taste_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_t, 0, "kitchen.taste", NULL);
  for (guint i = 0; i < PP_N_SHELVES; i++)
    {
      gtk_widget_class_add_binding (widget_class, GDK_KEY_1 + i, 0, on_shelf_key, "u", i);
      gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_1 + i, 0, on_shelf_key, "u", i);
    }
}

static void
pp_kitchen_page_init (PpKitchenPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < PP_N_SHELVES; i++)
    {
      self->shelf[i] = pp_shelf_new (i);
      gtk_box_append (self->shelves, GTK_WIDGET (self->shelf[i]));
      adw_toggle_group_add (self->tabs, g_object_new (ADW_TYPE_TOGGLE, "label",
                                                      pp_shelf_get_title (self->shelf[i]), NULL));
    }
  show_shelves (self);
  pp_session_watch (self, G_CALLBACK (refresh));
}

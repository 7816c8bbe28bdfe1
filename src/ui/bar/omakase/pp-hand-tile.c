/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/omakase/pp-hand-tile.h"

#include <glib/gi18n.h>

#include "core/omakase/pp-abilities.h"
#include "ui/bar/omakase/pp-night-words.h"
#include "ui/bar/pp-dish-view.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

struct _PpHandTile
{
  GtkToggleButton parent_instance;

  GtkOrientable *layout;
  PpDishView *art;
  GtkLabel *order;
  GtkLabel *name;
  GtkLabel *taste;
  GtkLabel *season;
  GtkLabel *flavour;
  GtkLabel *family;
  GtkLabel *richness;
  GtkLabel *ability;

  guint place;
};

G_DEFINE_FINAL_TYPE (PpHandTile, pp_hand_tile, GTK_TYPE_TOGGLE_BUTTON)

static const struct
{
  PpTag tag;
  const char *mark;
  const char *word;
  const char *css_class;
} marks[] = {
  { PP_IS_LOVED, "♥", N_ ("Loved"), "loved" },
  { PP_IS_DISLIKED, "✕", N_ ("Disliked"), "disliked" },
  { PP_IS_IN_SEASON, "🌿", N_ ("In season"), "in-season" },
};

static void
on_clicked (PpHandTile *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "night.press", "u", self->place);
}

static void
pp_hand_tile_class_init (PpHandTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_DISH_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/omakase/hand-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpHandTile, layout);
  gtk_widget_class_bind_template_child (widget_class, PpHandTile, art);
  gtk_widget_class_bind_template_child (widget_class, PpHandTile, order);
  gtk_widget_class_bind_template_child (widget_class, PpHandTile, name);
  gtk_widget_class_bind_template_child (widget_class, PpHandTile, taste);
  gtk_widget_class_bind_template_child (widget_class, PpHandTile, season);
  gtk_widget_class_bind_template_child (widget_class, PpHandTile, flavour);
  gtk_widget_class_bind_template_child (widget_class, PpHandTile, family);
  gtk_widget_class_bind_template_child (widget_class, PpHandTile, richness);
  gtk_widget_class_bind_template_child (widget_class, PpHandTile, ability);
}

static void
pp_hand_tile_init (PpHandTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "clicked", G_CALLBACK (on_clicked), NULL);
}

static void
show_marks (PpHandTile *self, guint tags, GString *spoken)
{
  gtk_widget_set_visible (GTK_WIDGET (self->taste), (tags & (PP_IS_LOVED | PP_IS_DISLIKED)) != 0);
  gtk_label_set_text (self->season, "");

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      pp_widget_set_css_class (self, marks[i].css_class, (tags & marks[i].tag) != 0);
      if (tags & marks[i].tag)
        {
          gtk_label_set_text (marks[i].tag == PP_IS_IN_SEASON ? self->season : self->taste,
                              marks[i].mark);
          g_string_append_printf (spoken, " · %s", _ (marks[i].word));
        }
    }
}

void
pp_hand_tile_show (
    PpHandTile *self, const PpSitting *sitting, guint place, const char *badge, gboolean is_compact)
{
  const PpHandCard *card = &sitting->hand[place];
  guint number = card->serving.recipe.topping;
  const PpTopping *topping = pp_topping_get (number);
  const PpBonus *ability = sitting->bends & PP_BEND_NO_ABILITIES ? NULL : pp_ability_of (number);
  g_autofree char *text = ability != NULL ? pp_bonus_describe (ability) : g_strdup ("");
  g_autofree char *pips = g_utf8_substring ("●●●●●○○○○", PP_MAX_RICHNESS - topping->richness,
                                            2 * PP_MAX_RICHNESS - topping->richness);
  g_autoptr (GString) spoken = g_string_new (NULL);

  self->place = place;
  /* Translators: a family of toppings, and two numbers. */
  g_string_printf (spoken, _ ("%s · flavour %d · richness %u of 5"),
                   pp_family_get_label (topping->family), card->flavour, topping->richness);
  show_marks (self, card->tags, spoken);
  g_string_append_printf (spoken, "%s%s", ability != NULL ? "\n" : "", text);

  gtk_orientable_set_orientation (self->layout, is_compact ? GTK_ORIENTATION_HORIZONTAL
                                                           : GTK_ORIENTATION_VERTICAL);
  pp_rarity_style (self, pp_neta_get_set (), pp_dish_get (number).rarity);
  pp_dish_view_set_recipe (self->art, card->serving.recipe);
  pp_label_take_text (self->order, g_strdup (badge));
  gtk_label_set_text (self->name, pp_dish_get (number).name);
  pp_label_printf (self->flavour, "%d", card->flavour);
  pp_label_take_markup (self->family, pp_night_word_family (topping->family));
  gtk_label_set_text (self->richness, pips);
  gtk_label_set_text (self->ability, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  pp_dish_get (number).name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken->str, -1);
}

guint
pp_hand_tile_get_place (PpHandTile *self)
{
  return self->place;
}

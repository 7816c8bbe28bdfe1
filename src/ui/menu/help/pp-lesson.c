/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/help/pp-lesson.h"

#include <glib/gi18n.h>

#include "core/cards/pp-built-in-sets.h"
#include "core/cards/pp-neta.h"
#include "core/games/pp-game.h"
#include "core/games/shared/pp-shared-games.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "core/party/pp-tournament.h"
#include "core/play/pp-bar-keeper.h"
#include "ui/bar/pp-dish-view.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-card-fan.h"
#include "ui/common/widgets/pp-crowd.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-world-picture.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-game-art.h"

#define N_DISHES 3

struct _PpLesson
{
  GtkBox parent_instance;

  AdwBin *scene;
  GtkLabel *title;
  GtkLabel *text;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (PpLesson, pp_lesson, GTK_TYPE_BOX)

static PpCardSet *
get_sample_set (void)
{
  return pp_party_find_set (pp_current_party (), PP_DEFAULT_SET_ID);
}

/* Returns: (transfer none): a new picture of @type, beside the others in the scene */
static gpointer
add_prop (PpLesson *self, GType type)
{
  GtkWidget *prop = g_object_new (type, NULL);

  if (adw_bin_get_child (self->scene) == NULL)
    adw_bin_set_child (self->scene, g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                                                  (const char *[]){ "props", NULL }, NULL));
  gtk_box_append (GTK_BOX (adw_bin_get_child (self->scene)), prop);

  return prop;
}

static void
teach_games (PpLesson *self)
{
  adw_bin_set_child (self->scene, pp_game_art_new (pp_games_find ("treasure-fishing")));
  gtk_label_set_text (
      self->text,
      _ ("Fish, match, catch and crack codes. Each short round pays coins and tickets."));
}

static void
teach_together (PpLesson *self)
{
  adw_bin_set_child (self->scene, pp_game_art_new (pp_shared_games_get (0)));
  gtk_label_set_text (self->text,
                      _ ("Up to eight at once, with one key or gamepad each. On your own, "
                         "a gamepad’s A chooses and B goes back."));
}

static void
teach_packs (PpLesson *self)
{
  for (guint i = 1; i < PP_N_STANDARD_PACKS; i++)
    pp_pack_view_set_pack (add_prop (self, PP_TYPE_PACK_VIEW), pp_pack_standard (i),
                           get_sample_set ());

  pp_label_printf (
      self->text,
      /* Translators: a booster is a pack of several cards, and epic is a rarity. */
      ngettext ("Every pack shows its true odds. In built-in sets, an epic or better comes "
                "within %d booster.",
                "Every pack shows its true odds. In built-in sets, an epic or better comes "
                "within %d boosters.",
                PP_EPIC_PITY),
      PP_EPIC_PITY);
}

static void
teach_goals (PpLesson *self)
{
  pp_pack_view_set_pack (add_prop (self, PP_TYPE_PACK_VIEW), pp_pack_collector (),
                         get_sample_set ());
  gtk_label_set_text (self->text, _ ("Every card has five finishes. Each day brings a collector "
                                     "booster, and goals earn more."));
}

static void
teach_bar (PpLesson *self)
{
  const int minutes = PP_BAR_LONGEST_ABSENCE / 60;

  for (guint i = 0; i < N_DISHES; i++)
    pp_dish_view_set_recipe (add_prop (self, PP_TYPE_DISH_VIEW),
                             pp_recipe_plain ((2 * i + 1) * PP_N_NETA / (2 * N_DISHES)));

  pp_label_printf (self->text,
                   ngettext (
                       /* Translators: %d is how long the bar earns while the game is closed. */
                       "Sushi cards become dishes, which you improve in the kitchen. Guests pay "
                       "tickets, even for %d minute after you quit.",
                       "Sushi cards become dishes, which you improve in the kitchen. Guests pay "
                       "tickets, even for %d minutes after you quit.",
                       minutes),
                   minutes);
}

static void
teach_omakase (PpLesson *self)
{
  static const char *const course[N_DISHES] = { "tai", "akami", "uni" };

  for (guint i = 0; i < N_DISHES; i++)
    pp_dish_view_set_recipe (
        add_prop (self, PP_TYPE_DISH_VIEW),
        pp_recipe_plain (pp_card_set_find (pp_neta_get_set (), course[i])->index));

  gtk_label_set_text (
      self->text,
      _ ("Serve six guests a course each, from light to rich. Every sushi card has an ability."));
}

static void
teach_islands (PpLesson *self)
{
  pp_world_picture_set_island (add_prop (self, PP_TYPE_WORLD_PICTURE), NULL);
  pp_label_printf (
      self->text,
      /* Translators: %d is a number of packs. */
      ngettext ("Each Island Pack holds a little world to walk in. You get %d for free.",
                "Each Island Pack holds a little world to walk in. Your first %d are free.",
                PP_ISLAND_FREE_OPENS),
      PP_ISLAND_FREE_OPENS);
}

static void
teach_sets (PpLesson *self)
{
  pp_card_fan_set_set (add_prop (self, PP_TYPE_CARD_FAN), get_sample_set ());
  pp_label_printf (
      self->text,
      /* Translators: %d is the fewest cards that a set can have. */
      ngettext ("Type %d name or more, add photos, and pull your friends from a pack.",
                "Type %d names or more, add photos, and pull your friends from a pack.",
                PP_MIN_CARDS),
      PP_MIN_CARDS);
}

static void
teach_party (PpLesson *self)
{
  GtkWidget *crowd = add_prop (self, PP_TYPE_CROWD);

  gtk_widget_set_halign (crowd, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (crowd, GTK_ALIGN_CENTER);
  pp_label_printf (
      self->text,
      /* Translators: %d is the most players that a tournament can have. */
      ngettext ("Up to %d player can share this device for tournaments, battles and trades.",
                "Up to %d players can share this device for tournaments, battles and trades.",
                PP_TOURNAMENT_MAX_PLAYERS),
      PP_TOURNAMENT_MAX_PLAYERS);
}

static const struct
{
  const char *page;
  const char *title;
  const char *button;
  void (*teach) (PpLesson *self);
} lessons[PP_N_LESSONS] = {
  { "games", N_ ("Win coins"), N_ ("Pick a mini-game"), teach_games },
  { "shop", N_ ("Rip packs"), N_ ("Go to the shop"), teach_packs },
  { "goals", N_ ("Chase the finishes"), N_ ("See today’s goals"), teach_goals },
  { "sushi-bar", N_ ("Run a sushi bar"), N_ ("Visit the sushi bar"), teach_bar },
  { "omakase", N_ ("Serve an omakase"), N_ ("Open for the night"), teach_omakase },
  { "islands", N_ ("Discover islands"), N_ ("Go to the islands"), teach_islands },
  { "sets", N_ ("Make your own cards"), N_ ("Go to your sets"), teach_sets },
  { "rooms", N_ ("Host a party night"), N_ ("Go to the lounge"), teach_party },
  { "together", N_ ("Play together"), N_ ("Gather the players"), teach_together },
};

static void
pp_lesson_class_init (PpLessonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH "/ui/menu/lesson.ui");
  gtk_widget_class_bind_template_child (widget_class, PpLesson, scene);
  gtk_widget_class_bind_template_child (widget_class, PpLesson, title);
  gtk_widget_class_bind_template_child (widget_class, PpLesson, text);
  gtk_widget_class_bind_template_child (widget_class, PpLesson, button);
}

static void
pp_lesson_init (PpLesson *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pp_lesson_new (guint index)
{
  PpLesson *self = g_object_new (PP_TYPE_LESSON, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), lessons[index].page);
  gtk_label_set_text (self->title, _ (lessons[index].title));
  gtk_button_set_label (self->button, _ (lessons[index].button));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->button), "s", lessons[index].page);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->text, NULL, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->scene), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  lessons[index].teach (self);

  return GTK_WIDGET (self);
}

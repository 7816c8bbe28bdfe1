/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/help/pp-lesson.h"

#include <glib/gi18n.h>

#include "core/cards/pp-built-in-sets.h"
#include "core/cards/pp-neta.h"
#include "core/games/pp-card-quiz.h"
#include "core/games/pp-game.h"
#include "core/games/shared/pp-shared-games.h"
#include "core/goals/pp-daily-round.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "core/party/pp-tournament.h"
#include "core/play/pp-bar-keeper.h"
#include "ui/bar/pp-dish-view.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-card-fan.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/widgets/pp-crowd.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-set-example.h"
#include "ui/common/widgets/pp-world-picture.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-game-art.h"
#include "ui/goals/pp-badge.h"
#include "ui/menu/places/pp-places.h"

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
add_card (PpLesson *self, guint index, PpFinish finish)
{
  PpCardView *view = add_prop (self, PP_TYPE_CARD_VIEW);

  pp_card_view_set_card (
      view, pp_card_in_finish (pp_card_set_get_card (get_sample_set (), index), finish));
}

static void
add_dish (PpLesson *self, const char *id, PpIngredients extras)
{
  PpRecipe recipe = pp_recipe_plain (pp_card_set_find (pp_neta_get_set (), id)->index);

  for (PpIngredient extra = 0; extra < PP_N_INGREDIENTS; extra++)
    if (extras & PP_INGREDIENT_BIT (extra))
      pp_recipe_use (&recipe, extra);
  pp_dish_view_set_recipe (add_prop (self, PP_TYPE_DISH_VIEW), recipe);
}

static void
stage_packs (PpLesson *self)
{
  for (guint i = 1; i < PP_N_STANDARD_PACKS; i++)
    pp_pack_view_set_pack (add_prop (self, PP_TYPE_PACK_VIEW), pp_pack_standard (i),
                           get_sample_set ());
}

static void
stage_games (PpLesson *self)
{
  adw_bin_set_child (self->scene, pp_game_art_new (pp_games_find ("treasure-fishing")));
}

static void
stage_goals (PpLesson *self)
{
  pp_pack_view_set_pack (add_prop (self, PP_TYPE_PACK_VIEW), pp_pack_collector (),
                         get_sample_set ());
  pp_badge_set_stamp (add_prop (self, PP_TYPE_BADGE), 0, TRUE);
  pp_badge_set_medal (add_prop (self, PP_TYPE_BADGE), PP_N_MEDALS - 1, TRUE);
}

static void
stage_finishes (PpLesson *self)
{
  for (PpFinish finish = PP_FINISH_INK; finish < PP_N_FINISHES; finish++)
    add_card (self, pp_card_set_get_size (get_sample_set ()) - 1, finish);
}

static void
stage_binder (PpLesson *self)
{
  for (guint i = 1; i <= 3; i++)
    add_card (self, 2 * i, PP_FINISH_PLAIN);
}

static void
stage_bar (PpLesson *self)
{
  add_dish (self, "tamago", 0);
  add_dish (self, "salmon", 0);
  add_dish (self, "ikura", 0);
}

static void
stage_kitchen (PpLesson *self)
{
  add_dish (self, "salmon", PP_WITH (SEAR) | PP_WITH (MAYO) | PP_WITH (SCALLION));
  add_dish (self, "akami", PP_WITH (RED_RICE) | PP_WITH (ZUKE) | PP_WITH (WASABI));
  add_dish (self, "ika", PP_WITH (SCORE) | PP_WITH (SUDACHI));
}

static void
stage_omakase (PpLesson *self)
{
  add_dish (self, "tai", 0);
  add_dish (self, "akami", 0);
  add_dish (self, "uni", 0);
}

static void
stage_islands (PpLesson *self)
{
  pp_pack_view_set_pack (add_prop (self, PP_TYPE_PACK_VIEW), pp_pack_island (),
                         pp_island_get_set ());
  add_prop (self, PP_TYPE_WORLD_PICTURE);
}

static void
stage_build (PpLesson *self)
{
  g_autoptr (PpWorld) bare = pp_world_new (8, NULL);

  pp_world_picture_set_world (add_prop (self, PP_TYPE_WORLD_PICTURE), bare);
  add_prop (self, PP_TYPE_WORLD_PICTURE);
}

static void
stage_sets (PpLesson *self)
{
  g_autoptr (PpSetDraft) draft = pp_set_example_create_draft ();
  g_autoptr (PpCardSet) set = pp_card_set_new (draft);

  pp_card_fan_set_set (add_prop (self, PP_TYPE_CARD_FAN), set);
}

static void
stage_print (PpLesson *self)
{
  add_card (self, 1, PP_FINISH_PLAIN);
  add_card (self, 7, PP_FINISH_PLAIN);
  pp_pack_view_set_pack (add_prop (self, PP_TYPE_PACK_VIEW), pp_pack_booster (), get_sample_set ());
}

static void
stage_together (PpLesson *self)
{
  adw_bin_set_child (self->scene, pp_game_art_new (pp_shared_games_get (0)));
}

static void
stage_party (PpLesson *self)
{
  gtk_widget_set_valign (add_prop (self, PP_TYPE_CROWD), GTK_ALIGN_CENTER);
}

static void
stage_class (PpLesson *self)
{
  adw_bin_set_child (self->scene, pp_game_art_new (&pp_card_quiz_rules));
}

static char *
describe_packs (void)
{
  return g_strdup_printf (
      /* Translators: a booster is a pack of several cards, and epic is a rarity. */
      ngettext ("Every pack shows its true odds. In built-in sets, an epic or better comes "
                "within %d booster.",
                "Every pack shows its true odds. In built-in sets, an epic or better comes "
                "within %d boosters.",
                PP_EPIC_PITY),
      PP_EPIC_PITY);
}

static char *
describe_bar (void)
{
  const int minutes = PP_BAR_LONGEST_ABSENCE / 60;

  return g_strdup_printf (
      ngettext (
          /* Translators: %d is how long the bar earns while the game is closed. */
          "Sushi cards become dishes. Guests pay tickets, even for %d minute after you quit.",
          "Sushi cards become dishes. Guests pay tickets, even for %d minutes after you quit.",
          minutes),
      minutes);
}

static char *
describe_islands (void)
{
  return g_strdup_printf (
      /* Translators: %d is a number of packs. */
      ngettext ("Each Island Pack holds a little world to walk in. You get %d for free.",
                "Each Island Pack holds a little world to walk in. Your first %d are free.",
                PP_ISLAND_FREE_OPENS),
      PP_ISLAND_FREE_OPENS);
}

static char *
describe_sets (void)
{
  return g_strdup_printf (
      /* Translators: %d is the fewest cards that a set can have. */
      ngettext ("Type %d name or more, or bring a spreadsheet. Add photos, and pull your friends "
                "from a pack.",
                "Type %d names or more, or bring a spreadsheet. Add photos, and pull your friends "
                "from a pack.",
                PP_MIN_CARDS),
      PP_MIN_CARDS);
}

static char *
describe_party (void)
{
  return g_strdup_printf (
      /* Translators: %d is the most players that a tournament can have. */
      ngettext ("Up to %d player can share this device for tournaments, battles and trades.",
                "Up to %d players can share this device for tournaments, battles and trades.",
                PP_TOURNAMENT_MAX_PLAYERS),
      PP_TOURNAMENT_MAX_PLAYERS);
}

static const struct
{
  const char *page;
  void (*stage) (PpLesson *self);
  PpLessonWords words;
  const char *chapter; /* that it begins */
} lessons[] = {
  { "shop",
    stage_packs,
    { N_ ("Rip packs"), NULL, N_ ("Go to the shop"), describe_packs },
    N_ ("Every day") },
  { "games",
    stage_games,
    { N_ ("Win coins"),
      N_ ("Fish, match, catch and crack codes. Each short round pays coins and tickets."),
      N_ ("Pick a mini-game") } },
  { "goals",
    stage_goals,
    { N_ ("Reach your goals"),
      N_ ("Each day brings a sealed pack, three goals and a round for medals. Stamps are earned "
          "once."),
      N_ ("See today’s goals") } },
  { "collection",
    stage_finishes,
    { N_ ("Chase the finishes"),
      N_ ("Every card has five finishes, found in collector boosters. Wish for one, or buy a plain "
          "card with the pearls that duplicates pay."),
      N_ ("See your collection") },
    N_ ("Collecting") },
  { "binder",
    stage_binder,
    { N_ ("Show off your best"),
      N_ ("Arrange your favourite cards in a binder, and save a page as a picture."),
      N_ ("Open your binder") } },
  { "sushi-bar",
    stage_bar,
    { N_ ("Run a sushi bar"), NULL, N_ ("Visit the sushi bar"), describe_bar },
    N_ ("Sushi") },
  { "kitchen",
    stage_kitchen,
    { N_ ("Invent a dish"),
      N_ ("Combine rice, sauce and garnish, and let the chef taste it. More stars earn more at the "
          "bar."),
      N_ ("Go to the kitchen") } },
  { "omakase",
    stage_omakase,
    { N_ ("Serve an omakase"),
      N_ ("Serve six guests a course each, from light to rich. Every sushi card has an ability."),
      N_ ("Open for the night") } },
  { "islands",
    stage_islands,
    { N_ ("Discover islands"), NULL, N_ ("Go to Tinyverse"), describe_islands },
    N_ ("Islands") },
  { "build",
    stage_build,
    { N_ ("Build a world"),
      N_ ("Start from bare grass, an island or a few words. Pieces join as you build, and your "
          "cards move in."),
      N_ ("Go to My Worlds") } },
  { "sets",
    stage_sets,
    { N_ ("Make your own cards"), NULL, N_ ("Go to your sets"), describe_sets },
    N_ ("Your own cards") },
  { "sets",
    stage_print,
    { N_ ("Print and share them"),
      N_ ("A set’s menu prints its cards, with backs or as real boosters, and saves a file for a "
          "friend."),
      N_ ("Choose a set") } },
  { "together",
    stage_together,
    { N_ ("Play together"), N_ ("Up to eight at once, with one key or gamepad each."),
      N_ ("Gather the players") },
    N_ ("With others") },
  { "rooms",
    stage_party,
    { N_ ("Host a party night"), NULL, N_ ("Go to the lounge"), describe_party } },
  { "class-quiz",
    stage_class,
    { N_ ("Teach a class"),
      N_ ("Quiz teams on any set, at your own pace. In the lounge, hand out packs as rewards."),
      N_ ("Start a class quiz") } },
};

G_STATIC_ASSERT (G_N_ELEMENTS (lessons) == PP_N_LESSONS);

const char *
pp_lesson_get_chapter (guint index)
{
  return lessons[index].chapter != NULL ? _ (lessons[index].chapter) : NULL;
}

const PpLessonWords *
pp_lesson_find_words (const char *page)
{
  for (guint i = 0; i < PP_N_LESSONS; i++)
    if (g_str_equal (lessons[i].page, page))
      return &lessons[i].words;

  return NULL;
}

char *
pp_lesson_words_dup_text (const PpLessonWords *self)
{
  return self->dup_text != NULL ? self->dup_text () : g_strdup (_ (self->text));
}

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
  const PpLessonWords *words = &lessons[index].words;
  const PpDestination *place = pp_places_find (lessons[index].page);

  if (place != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), place->family);
  gtk_label_set_text (self->title, _ (words->title));
  pp_label_take_text (self->text, pp_lesson_words_dup_text (words));
  gtk_button_set_label (self->button, _ (words->button));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->button), "s", lessons[index].page);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->text, NULL, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->scene), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  lessons[index].stage (self);

  return GTK_WIDGET (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/omakase/pp-night-lobby.h"

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"
#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/bar/omakase/pp-night-stage.h"
#include "ui/bar/omakase/pp-night-words.h"
#include "ui/common/checkout/pp-open-button.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-world-picture.h"
#include "ui/common/words/pp-text.h"

#define MOST_RANKED 8

struct _PpNightLobby
{
  AdwBin parent_instance;

  PpNightStage *stage;
  PpOpenButton *booster;
  PpGrid *levels;
  GtkLabel *terms;
  GtkWidget *begin;
  PpGrid *suppliers;
  GtkWidget *find;
  GtkLabel *ranking;
  GtkWidget *shared;

  GPtrArray *level_buttons;
  GPtrArray *supplier_buttons;
  guint level;
  PpSupplyKind kind;
  PpPlayerId player;
  gint64 levels_won; /* when @level was last chosen for them */
};

G_DEFINE_FINAL_TYPE (PpNightLobby, pp_night_lobby, ADW_TYPE_BIN)

static void
show_best_dishes (PpNightLobby *self, const PpPlayer *player)
{
  PpNightScene *scene = pp_night_stage_edit (self->stage);
  guint dishes[PP_N_DISHES];

  scene->menu = pp_menu_of (player);
  scene->n_dishes = pp_menu_list (scene->menu, dishes);
  scene->n_dishes = MIN (scene->n_dishes, PP_MAX_COURSE);
  for (guint i = 0; i < scene->n_dishes; i++)
    scene->dishes[i] = (PpNightDish){ pp_player_get_serving (player, dishes[i]).recipe, .age = 1 };
}

static void
show_levels (PpNightLobby *self, const PpCareer *career)
{
  g_autofree char *target = pp_number_format (pp_level_get (self->level)->last_target);
  g_autofree char *tickets = pp_text_tickets (pp_level_count_tickets (self->level, PP_N_DINERS));
  gint64 day = pp_store_get_day (pp_current_store ());

  for (guint level = 0; level < PP_N_LEVELS; level++)
    {
      GtkWidget *button = self->level_buttons->pdata[level];
      g_autofree char *label = g_strconcat (level < career->levels_won ? "✓ " : "",
                                            _ (pp_level_get (level)->name), NULL);

      pp_button_set_wrapping_label (GTK_BUTTON (button), label);
      gtk_widget_set_sensitive (button, level <= career->levels_won);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), level == self->level);
    }

  pp_label_printf (self->terms,
                   self->level < career->levels_won
                       /* Translators: a season, a score, and a number of tickets with its word. */
                       ? _ ("%s menu. The critic wants %s. It pays up to %s.")
                       /* Translators: a season, a score, and a number of tickets with its word. */
                       : _ ("%s menu. The critic wants %s. It pays up to %s, and the first win "
                            "brings a sealed pack."),
                   pp_season_get_label (pp_season_of_day (day)), target, tickets);
}

static void
show_supplier (GtkButton *button, PpIsland *island)
{
  GtkWidget *box = gtk_button_get_child (button);
  PpBonus perk = pp_supply_get_perk (pp_supply_of (&island->yield));
  g_autofree char *words = pp_night_word_bonus (&perk);
  g_autofree char *name = g_markup_escape_text (island->name, -1);

  pp_world_picture_set_island (PP_WORLD_PICTURE (gtk_widget_get_first_child (box)), island);
  pp_label_take_markup (GTK_LABEL (gtk_widget_get_last_child (box)),
                        g_strdup_printf ("<b>%s</b>\n<small>%s</small>", name, words));
}

static void
show_suppliers (PpNightLobby *self, const PpPlayer *player)
{
  guint count = 0;

  for (guint i = 0; i < PP_N_SUPPLY_KINDS && pp_player_find_supplier (player, self->kind) == NULL;
       i++)
    self->kind = i;

  for (PpSupplyKind kind = 0; kind < PP_N_SUPPLY_KINDS; kind++)
    {
      PpIsland *island = pp_player_find_supplier (player, kind);
      GtkWidget *button = self->supplier_buttons->pdata[kind];

      count += island != NULL;
      gtk_widget_set_visible (button, island != NULL);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), kind == self->kind);
      if (island != NULL)
        show_supplier (GTK_BUTTON (button), island);
    }

  gtk_widget_set_visible (self->find, count < PP_N_SUPPLY_KINDS);
}

static char *
list_ranking (void)
{
  g_autoptr (GPtrArray) players =
      pp_party_rank_shared_night (pp_current_party (), pp_store_get_day (pp_current_store ()));
  GString *text =
      g_string_new (players->len == 0 ? _ ("Nobody on this device has scored yet.") : "");

  for (guint i = 0; i < players->len; i++)
    {
      const PpPlayer *player = players->pdata[i];
      g_autofree char *total = pp_number_format (player->career.day_total);
      g_autofree char *line = pp_sentence_new (
          /* Translators: a place, a player, how many guests they pleased, and their score. */
          _ ("%u. %s · %u of 6 guests · %s"), i + 1, player->name,
          (guint) player->career.day_pleased, total);

      if (i < MOST_RANKED || player == pp_current_player ())
        g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line);
    }

  return g_string_free_and_steal (text);
}

static void
refresh (PpNightLobby *self)
{
  const PpPlayer *player = pp_current_player ();
  const PpCareer *career = &player->career;
  gboolean has_cards = pp_menu_of (player) != PP_MENU_HOUSE;
  gboolean can_share = has_cards && career->levels_won >= PP_DAILY_NIGHT_LEVEL;

  if (self->player != player->id || self->levels_won != career->levels_won)
    self->level = MIN (career->levels_won, PP_N_LEVELS - 1);
  self->player = player->id;
  self->levels_won = career->levels_won;

  show_best_dishes (self, player);
  show_levels (self, career);
  show_suppliers (self, player);
  pp_open_button_show (self->booster, pp_pack_booster (), pp_neta_get_set ());
  gtk_widget_set_visible (GTK_WIDGET (self->booster), !has_cards);
  gtk_widget_set_visible (GTK_WIDGET (self->levels), has_cards);
  gtk_widget_set_visible (self->begin, has_cards);
  if (!has_cards)
    gtk_label_set_text (self->terms,
                        _ ("Open a Neta booster first: its cards are what you serve."));
  gtk_widget_set_sensitive (self->shared, can_share);
  pp_label_take_text (self->ranking, can_share
                                         ? list_ranking ()
                                         : g_strdup (_ ("Win the opening night to take part.")));
}

static void
begin (PpNightLobby *self, gboolean is_shared)
{
  PpIsland *island = pp_player_find_supplier (pp_current_player (), self->kind);

  pp_sound_play (PP_CUE_GO);
  pp_play (self,
           PP_STEP (begin_night, .number = self->level, .is_on = is_shared,
                    .day = pp_store_get_day (pp_current_store ()),
                    .card = island != NULL ? &island->card : NULL),
           NULL);
}

static void
on_begin_clicked (PpNightLobby *self)
{
  begin (self, FALSE);
}

static void
on_shared_clicked (PpNightLobby *self)
{
  begin (self, TRUE);
}

static void
on_choice_clicked (PpNightLobby *self, GtkWidget *button)
{
  guint index;

  if (g_ptr_array_find (self->level_buttons, button, &index))
    self->level = index;
  else if (g_ptr_array_find (self->supplier_buttons, button, &index))
    self->kind = index;
  refresh (self);
}

static GPtrArray *
add_choices (PpNightLobby *self, PpGrid *grid, guint count)
{
  GPtrArray *buttons = pp_grid_resize (grid, GTK_TYPE_TOGGLE_BUTTON, count);

  for (guint i = 0; i < count; i++)
    {
      gtk_widget_add_css_class (buttons->pdata[i], "night-choice");
      g_signal_connect_swapped (buttons->pdata[i], "clicked", G_CALLBACK (on_choice_clicked), self);
    }

  return buttons;
}

static void
pp_night_lobby_finalize (GObject *object)
{
  g_ptr_array_unref (PP_NIGHT_LOBBY (object)->level_buttons);
  g_ptr_array_unref (PP_NIGHT_LOBBY (object)->supplier_buttons);

  G_OBJECT_CLASS (pp_night_lobby_parent_class)->finalize (object);
}

void
pp_night_lobby_focus (PpNightLobby *self)
{
  if (gtk_widget_is_visible (GTK_WIDGET (self->begin)))
    gtk_widget_grab_focus (GTK_WIDGET (self->begin));
}

static void
pp_night_lobby_class_init (PpNightLobbyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_night_lobby_finalize;

  g_type_ensure (PP_TYPE_GLASS);
  g_type_ensure (PP_TYPE_GRID);
  g_type_ensure (PP_TYPE_NIGHT_STAGE);
  g_type_ensure (PP_TYPE_OPEN_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/omakase/night-lobby.ui");
  gtk_widget_class_bind_template_child (widget_class, PpNightLobby, stage);
  gtk_widget_class_bind_template_child (widget_class, PpNightLobby, booster);
  gtk_widget_class_bind_template_child (widget_class, PpNightLobby, levels);
  gtk_widget_class_bind_template_child (widget_class, PpNightLobby, terms);
  gtk_widget_class_bind_template_child (widget_class, PpNightLobby, begin);
  gtk_widget_class_bind_template_child (widget_class, PpNightLobby, suppliers);
  gtk_widget_class_bind_template_child (widget_class, PpNightLobby, find);
  gtk_widget_class_bind_template_child (widget_class, PpNightLobby, ranking);
  gtk_widget_class_bind_template_child (widget_class, PpNightLobby, shared);
  gtk_widget_class_bind_template_callback (widget_class, on_begin_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_shared_clicked);
}

static void
pp_night_lobby_init (PpNightLobby *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->level_buttons = add_choices (self, self->levels, PP_N_LEVELS);
  self->supplier_buttons = add_choices (self, self->suppliers, PP_N_SUPPLY_KINDS);
  for (guint i = 0; i < PP_N_SUPPLY_KINDS; i++)
    {
      GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

      gtk_box_append (box, g_object_new (PP_TYPE_WORLD_PICTURE, "width-request", 64,
                                         "height-request", 48, NULL));
      gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                         PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));
      gtk_button_set_child (self->supplier_buttons->pdata[i], GTK_WIDGET (box));
    }

  pp_session_watch (self, G_CALLBACK (refresh));
}

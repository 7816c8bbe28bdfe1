/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/battle/pp-battle-page.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "ui/common/checkout/pp-odds-dialog.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/battle/pp-battle-pick.h"
#include "ui/party/battle/pp-battle-view.h"

struct _PpBattlePage
{
  AdwNavigationPage parent_instance;

  GtkStack *stack;
  GtkWidget *setup;
  PpPackView *left_pack;
  PpPackView *right_pack;
  GtkLabel *rules;
  AdwWrapBox *points;
  PpGrid *picks;
  AdwComboRow *set_row;
  GtkLabel *terms;
  GtkWidget *start;
  PpBattleView *view;

  GArray *players; /* of PpPlayerId: those picked, in the order of their seats */
  GPtrArray *sets; /* of PpCardSet, as in the row */
};

G_DEFINE_FINAL_TYPE (PpBattlePage, pp_battle_page, ADW_TYPE_NAVIGATION_PAGE)

/* Returns: (nullable): nothing only while the row is being filled */
static PpCardSet *
get_set (PpBattlePage *self)
{
  guint selected = adw_combo_row_get_selected (self->set_row);

  return selected < self->sets->len ? self->sets->pdata[selected] : NULL;
}

static guint
find_pick (PpBattlePage *self, PpPlayerId player)
{
  guint index = 0;

  while (index < self->players->len && g_array_index (self->players, PpPlayerId, index) != player)
    index++;

  return index;
}

/* Whoever is no longer a candidate is unpicked. */
static void
show_players (PpBattlePage *self)
{
  g_autoptr (GPtrArray) present = pp_battle_list_candidates (pp_current_party ());
  g_autoptr (GPtrArray) picks = pp_grid_resize (self->picks, PP_TYPE_BATTLE_PICK, present->len);
  GArray *still_picked = g_array_new (FALSE, FALSE, sizeof (PpPlayerId));

  pp_players_sort_by_name (present);
  for (guint i = 0; i < present->len; i++)
    {
      const PpPlayer *player = present->pdata[i];
      gboolean picked = find_pick (self, player->id) < self->players->len;

      pp_battle_pick_show (picks->pdata[i], player, picked);
      if (picked)
        g_array_append_val (still_picked, player->id);
    }

  g_array_unref (self->players);
  self->players = still_picked;
}

static void
show_points (PpBattlePage *self, PpCardSet *set)
{
  PpOdds odds = pp_pack_get_odds (pp_pack_booster (), set);
  GtkWidget *chip;

  while ((chip = gtk_widget_get_first_child (GTK_WIDGET (self->points))) != NULL)
    adw_wrap_box_remove (self->points, chip);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (odds.per_card[tier] > 0)
      {
        chip = gtk_label_new (NULL);
        pp_label_printf (GTK_LABEL (chip), "%s +%d", pp_card_set_get_tier_label (set, tier),
                         pp_battle_tier_points (tier));
        gtk_widget_add_css_class (chip, "chip");
        pp_rarity_style (chip, set, tier);
        pp_rarity_label_fit (GTK_LABEL (chip), set, tier);
        adw_wrap_box_append (self->points, chip);
      }
}

static char *
describe_terms (guint n_players, PpCardSet *set)
{
  g_autofree char *price = pp_text_coins (pp_battle_get_price (set));

  if (n_players == 1)
    /* Translators: %s is a price, such as "5 coins". */
    return g_strdup_printf (_ ("Against the house, for %s"), price);

  /* Translators: %s is a price, such as "5 coins". */
  return g_strdup_printf (ngettext ("%u player, for %s", "%u players, for %s each", n_players),
                          n_players, price);
}

static void
show_terms (PpBattlePage *self)
{
  g_autoptr (GError) error = NULL;
  PpCardSet *set = get_set (self);
  gboolean can_start;

  if (set == NULL)
    return;

  can_start = pp_battle_check (pp_current_party (), (PpPlayerId *) (gpointer) self->players->data,
                               self->players->len, set, &error);
  pp_label_take_text (self->terms, can_start ? describe_terms (self->players->len, set)
                                             : g_strdup (error->message));
  pp_widget_set_css_class (self->terms, "refusal", !can_start);
  gtk_widget_set_sensitive (self->start, can_start);

  pp_pack_view_set_pack (self->left_pack, pp_pack_booster (), set);
  pp_pack_view_set_pack (self->right_pack, pp_pack_booster (), set);
  show_points (self, set);
}

/* Selects @wanted, in any edition, if battles take it. */
static void
show_sets (PpBattlePage *self, PpCardSet *wanted)
{
  g_autoptr (GPtrArray) playable = pp_party_list_playable_sets (pp_current_party ());
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autofree char *wanted_id = g_strdup (pp_card_set_get_id (wanted));
  guint selected = 0;

  g_ptr_array_set_size (self->sets, 0);
  for (guint i = 0; i < playable->len; i++)
    {
      PpCardSet *set = playable->pdata[i];

      if (!pp_card_set_is_playable (set))
        continue;

      if (g_str_equal (pp_card_set_get_id (set), wanted_id))
        selected = self->sets->len;
      g_ptr_array_add (self->sets, g_object_ref (set));
      gtk_string_list_append (names, pp_card_set_get_name (set));
    }

  adw_combo_row_set_model (self->set_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->set_row, selected);
}

static void
refresh (GtkWidget *setup)
{
  PpBattlePage *self = PP_BATTLE_PAGE (gtk_widget_get_ancestor (setup, PP_TYPE_BATTLE_PAGE));

  show_players (self);
  show_sets (self, get_set (self));
  show_terms (self);
}

static void
start_afresh (PpBattlePage *self)
{
  g_array_set_size (self->players, 0);
  g_array_append_val (self->players, pp_current_player ()->id);
  show_sets (self, pp_party_get_active_set (pp_current_party ()));
  gtk_stack_set_visible_child (self->stack, self->setup);
  refresh (self->setup);
}

static void
pick_action (GtkWidget *widget, const char *action, GVariant *id)
{
  PpBattlePage *self = PP_BATTLE_PAGE (widget);
  PpPlayerId player = g_variant_get_uint32 (id);
  guint index = find_pick (self, player);

  if (index < self->players->len)
    g_array_remove_index (self->players, index);
  else
    g_array_append_val (self->players, player);

  show_players (self);
  show_terms (self);
}

static void
on_fought (PpBattlePage *self, PpOutcome *outcome)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->view));
  pp_battle_view_play (self->view, outcome->battle);
}

static void
start_battle (PpBattlePage *self)
{
  if (!pp_store_is_running (pp_current_store (), &pp_step_battle))
    pp_play (self, PP_STEP (battle, .players = self->players, .set = get_set (self)),
             G_CALLBACK (on_fought));
}

static void
on_odds_clicked (PpBattlePage *self)
{
  adw_dialog_present (pp_odds_dialog_new (pp_pack_booster (), get_set (self)), GTK_WIDGET (self));
}

static void
on_finished (PpBattlePage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

static void
pp_battle_page_showing (AdwNavigationPage *page)
{
  start_afresh (PP_BATTLE_PAGE (page));
}

static void
pp_battle_page_finalize (GObject *object)
{
  g_array_unref (PP_BATTLE_PAGE (object)->players);
  g_ptr_array_unref (PP_BATTLE_PAGE (object)->sets);

  G_OBJECT_CLASS (pp_battle_page_parent_class)->finalize (object);
}

static void
pp_battle_page_class_init (PpBattlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_battle_page_finalize;
  ADW_NAVIGATION_PAGE_CLASS (klass)->showing = pp_battle_page_showing;

  gtk_widget_class_install_action (widget_class, "battle.pick", "u", pick_action);

  g_type_ensure (PP_TYPE_BATTLE_VIEW);
  g_type_ensure (PP_TYPE_GRID);
  g_type_ensure (PP_TYPE_PACK_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/battle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpBattlePage, stack);
  gtk_widget_class_bind_template_child (widget_class, PpBattlePage, setup);
  gtk_widget_class_bind_template_child (widget_class, PpBattlePage, left_pack);
  gtk_widget_class_bind_template_child (widget_class, PpBattlePage, right_pack);
  gtk_widget_class_bind_template_child (widget_class, PpBattlePage, rules);
  gtk_widget_class_bind_template_child (widget_class, PpBattlePage, points);
  gtk_widget_class_bind_template_child (widget_class, PpBattlePage, picks);
  gtk_widget_class_bind_template_child (widget_class, PpBattlePage, set_row);
  gtk_widget_class_bind_template_child (widget_class, PpBattlePage, terms);
  gtk_widget_class_bind_template_child (widget_class, PpBattlePage, start);
  gtk_widget_class_bind_template_child (widget_class, PpBattlePage, view);
  gtk_widget_class_bind_template_callback (widget_class, show_terms);
  gtk_widget_class_bind_template_callback (widget_class, start_battle);
  gtk_widget_class_bind_template_callback (widget_class, on_odds_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_finished);
}

static void
pp_battle_page_init (PpBattlePage *self)
{
  g_autofree char *prize = pp_text_coins (PP_BATTLE_PRIZE);

  self->players = g_array_new (FALSE, FALSE, sizeof (PpPlayerId));
  self->sets = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));

  pp_label_printf (self->rules,
                   /* Translators: %s is the prize, such as "50 coins". */
                   _ ("Everyone opens a booster and keeps its cards. The most points win %s, and "
                      "the best card breaks a tie."),
                   prize);
  pp_battle_view_offer_again (self->view);
  start_afresh (self);
  pp_session_watch (self->setup, G_CALLBACK (refresh));
}

void
pp_battle_page_invite_room (PpBattlePage *self)
{
  PpRoom *room = pp_party_get_active_room (pp_current_party ());
  g_autoptr (GPtrArray) playing = NULL;

  start_afresh (self);
  if (room == NULL)
    return;

  playing = pp_party_list_playing (pp_current_party (), room);
  g_array_set_size (self->players, 0);
  for (guint i = 0; i < MIN (playing->len, PP_BATTLE_MAX_SIDES); i++)
    g_array_append_val (self->players, ((PpPlayer *) playing->pdata[i])->id);

  refresh (self->setup);
}

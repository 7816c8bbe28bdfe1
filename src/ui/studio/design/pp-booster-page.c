/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-booster-page.h"

#include <glib/gi18n.h>

#include <string.h>

#include "core/economy/pp-booster-words.h"
#include "core/economy/pp-forecast.h"
#include "core/economy/pp-slot-layout.h"
#include "core/pp-number.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-odds-table.h"
#include "ui/common/words/pp-text.h"
#include "ui/studio/design/pp-slot-editor.h"

#define MOST_PACKS_NAMED 1e9

struct _PpBoosterPage
{
  PpDesignPage parent_instance;

  AdwWrapBox *presets;
  GtkLabel *promise;
  GtkLabel *forecast;
  GtkLabel *notices;
  GtkBox *groups;
  GtkWidget *add;
  GtkSwitch *pity;
  GtkLabel *pity_note;
  PpOddsTable *odds;

  GtkToggleButton *preset_buttons[PP_N_LAYOUT_PRESETS];
};

G_DEFINE_FINAL_TYPE (PpBoosterPage, pp_booster_page, PP_TYPE_DESIGN_PAGE)

static void take_form (PpBoosterPage *self);
static void pp_booster_page_read (PpDesignPage *page);

static PpSetDesign *
get_design (PpBoosterPage *self)
{
  return &pp_design_page_get_draft (self)->design;
}

static PpCardSet *
make_stand_in (PpBoosterPage *self)
{
  return pp_slot_layout_make_stand_in (pp_design_page_get_draft (self));
}

static gboolean
has_pity (const PpSetDesign *design)
{
  return design->booster[0].count == 0 || design->has_pity;
}

static char *
describe_forecast (const PpSetDraft *draft, PpCardSet *set)
{
  PpForecast forecast = pp_forecast_draft (draft);
  g_autofree char *price = pp_text_price (pp_pack_get_price (pp_pack_booster (), set, 0, 1));
  g_autofree char *packs = pp_number_format ((gint64) forecast.packs);
  g_autofree char *with_pearls = pp_number_format ((gint64) forecast.packs_with_pearls);
  g_autofree char *left_out = pp_text_cards (forecast.n_left_out);
  GString *text = g_string_new (NULL);

  /* Translators: %s is a price, such as "10 coins". */
  g_string_printf (text, _ ("A booster costs %s."), price);
  if (pp_set_draft_count_cards (draft) == 0)
    return g_string_free_and_steal (text);

  g_string_append_c (text, ' ');
  if (forecast.packs > MOST_PACKS_NAMED)
    g_string_append (text, _ ("Boosters to finish the set: over a billion."));
  else
    /* Translators: both are numbers of boosters. */
    g_string_append_printf (text, _ ("Boosters to finish the set: about %s, or %s with pearls."),
                            packs, with_pearls);
  if (forecast.n_left_out > 0)
    /* Translators: %s is such as "12 cards", which no booster gives. */
    g_string_append_printf (g_string_append_c (text, ' '), _ ("That leaves out %s."), left_out);

  return g_string_free_and_steal (text);
}

static void
show_pity (PpBoosterPage *self, PpCardSet *set)
{
  char *note = pp_booster_dup_pity (set);

  g_signal_handlers_block_by_func (self->pity, take_form, self);
  gtk_switch_set_active (self->pity, has_pity (get_design (self)));
  g_signal_handlers_unblock_by_func (self->pity, take_form, self);

  if (note == NULL)
    note = g_strdup (has_pity (get_design (self))
                         ? _ ("With these cards and odds, it has nothing to add.")
                         : _ ("Ends a long run of bad luck with a card of a high tier."));
  pp_label_take_text (self->pity_note, note);
}

static void
show_places (PpBoosterPage *self, const PpSlotLayout *layout)
{
  guint n_cards = pp_slot_layout_count_cards (layout);
  guint slot = 1;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->groups)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      pp_slot_editor_set_place (PP_SLOT_EDITOR (child), slot, n_cards);
      slot += pp_slot_editor_get_group (PP_SLOT_EDITOR (child)).count;
    }
  gtk_widget_set_sensitive (self->add, n_cards < PP_MAX_PULLS && pp_slot_layout_count_groups (
                                                                     layout) < PP_MAX_SLOT_GROUPS);
}

static void
show_results (PpBoosterPage *self)
{
  const PpSetDraft *draft = pp_design_page_get_draft (self);
  g_autoptr (PpCardSet) set = make_stand_in (self);
  g_auto (GStrv) notices = pp_booster_dup_notices (draft);
  PpSlotLayout layout = pp_slot_layout_asked (set);
  PpOdds odds = pp_pack_get_odds (pp_pack_booster (), set);

  for (guint i = 0; i < PP_N_LAYOUT_PRESETS; i++)
    {
      PpSlotLayout preset = pp_slot_layout_preset (i, set);

      gtk_toggle_button_set_active (self->preset_buttons[i],
                                    pp_slot_layout_is_own (set)
                                        ? pp_slot_layout_equal (&preset, &layout)
                                        : preset.groups[0].count == 0);
    }

  pp_label_take_text (self->promise, pp_booster_dup_promise (set));
  pp_label_take_text (self->forecast, describe_forecast (draft, set));
  pp_label_take_text (self->notices, notices[0] != NULL ? g_strjoinv ("\n", notices) : NULL);
  show_places (self, &layout);
  show_pity (self, set);

  pp_odds_table_start (self->odds, pp_pack_booster (), set);
  pp_odds_table_add (self->odds, set, _ ("Per card"), odds.per_card);
  pp_odds_table_add_last (self->odds, set, _ ("Per pack"), odds.per_pack);
}

static void
set_layout (PpBoosterPage *self, const PpSlotLayout *layout, gboolean with_pity)
{
  memcpy (get_design (self)->booster, layout->groups, sizeof layout->groups);
  get_design (self)->has_pity = with_pity && layout->groups[0].count > 0;
  pp_design_page_changed (self);
}

static PpSlotLayout
read_groups (PpBoosterPage *self)
{
  PpSlotLayout layout = { 0 };
  PpSlotGroup *group = layout.groups;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->groups)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    *group++ = pp_slot_editor_get_group (PP_SLOT_EDITOR (child));

  return layout;
}

/* Any change by hand makes the layout the set's own. */
static void
take_form (PpBoosterPage *self)
{
  PpSlotLayout layout = read_groups (self);

  set_layout (self, &layout, gtk_switch_get_active (self->pity));
  show_results (self);
}

static void
on_group_removed (PpBoosterPage *self, GtkWidget *editor)
{
  gtk_box_remove (self->groups, editor);
  take_form (self);
  gtk_widget_grab_focus (self->add);
}

static void
append_group (PpBoosterPage *self, PpSlotGroup group, PpCardSet *set, gboolean is_unfolded)
{
  PpSlotEditor *editor = pp_slot_editor_new (group, set);

  g_signal_connect_object (editor, "changed", G_CALLBACK (take_form), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "removed", G_CALLBACK (on_group_removed), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->groups, GTK_WIDGET (editor));
  gtk_toggle_button_set_active (pp_slot_editor_get_unfolder (editor), is_unfolded);
}

/* The new slot gives the lowest tier that no other does, or else the best. */
static void
on_add_clicked (PpBoosterPage *self)
{
  g_autoptr (PpCardSet) set = make_stand_in (self);
  PpSlotLayout layout = pp_slot_layout_given (set);
  PpSlotGroup group = { 1 };
  PpRarity tier = PP_RARITY_COMMON;

  while (tier < PP_RARITY_MYTHIC && (pp_card_set_count_tier (set, tier) == 0 ||
                                     pp_slot_layout_find_tier (&layout, tier) == tier))
    tier++;
  group.weights[pp_card_set_fall_back (set, tier)] = 1;

  append_group (self, group, set, TRUE);
  gtk_widget_child_focus (gtk_widget_get_last_child (GTK_WIDGET (self->groups)),
                          GTK_DIR_TAB_FORWARD);
  take_form (self);
}

static void
on_preset_clicked (PpBoosterPage *self, GtkToggleButton *button)
{
  g_autoptr (PpCardSet) set = make_stand_in (self);
  guint preset = 0;
  PpSlotLayout layout;

  while (self->preset_buttons[preset] != button)
    preset++;

  layout = pp_slot_layout_preset (preset, set);
  set_layout (self, &layout, get_design (self)->has_pity);
  pp_booster_page_read (PP_DESIGN_PAGE (self));
}

static void
pp_booster_page_read (PpDesignPage *page)
{
  PpBoosterPage *self = PP_BOOSTER_PAGE (page);
  g_autoptr (PpCardSet) set = make_stand_in (self);
  /* The usual booster is shown without the tiers that the set lacks, which nobody asked for. */
  PpSlotLayout layout =
      pp_slot_layout_is_own (set) ? pp_slot_layout_asked (set) : pp_slot_layout_given (set);
  gboolean unfolded[PP_MAX_SLOT_GROUPS] = { 0 };
  GtkWidget *child;

  for (guint i = 0; (child = gtk_widget_get_first_child (GTK_WIDGET (self->groups))) != NULL; i++)
    {
      unfolded[i] =
          gtk_toggle_button_get_active (pp_slot_editor_get_unfolder (PP_SLOT_EDITOR (child)));
      g_signal_handlers_disconnect_by_data (child, self);
      gtk_box_remove (self->groups, child);
    }
  for (guint i = 0; layout.groups[i].count > 0; i++)
    append_group (self, layout.groups[i], set, unfolded[i]);
  show_results (self);
}

static void
pp_booster_page_class_init (PpBoosterPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PP_DESIGN_PAGE_CLASS (klass)->read = pp_booster_page_read;

  g_type_ensure (PP_TYPE_GRID);
  g_type_ensure (PP_TYPE_ODDS_TABLE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/booster-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpBoosterPage, presets);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterPage, promise);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterPage, forecast);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterPage, notices);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterPage, groups);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterPage, add);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterPage, pity);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterPage, pity_note);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterPage, odds);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, take_form);
}

static void
pp_booster_page_init (PpBoosterPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < PP_N_LAYOUT_PRESETS; i++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (pp_slot_layout_preset_get_label (i));

      gtk_widget_add_css_class (button, "soft");
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_preset_clicked), self);
      adw_wrap_box_append (self->presets, button);
      self->preset_buttons[i] = GTK_TOGGLE_BUTTON (button);
    }
}

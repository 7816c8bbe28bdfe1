/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-tiers-page.h"

#include <glib/gi18n.h>

#include "core/pp-name.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/widgets/pp-color-button.h"

typedef struct
{
  PpTiersPage *page;
  PpRarity tier;
  GtkWidget *row;
  PpColorButton *color;
  GtkWidget *reset;
  guint n_cards;
} Step;

struct _PpTiersPage
{
  PpDesignPage parent_instance;

  AdwPreferencesGroup *ladder;
  AdwSwitchRow *shows_word;

  Step steps[PP_N_RARITIES];
  Step *entered; /* nullable */
  gboolean is_reading;
};

G_DEFINE_FINAL_TYPE (PpTiersPage, pp_tiers_page, PP_TYPE_DESIGN_PAGE)

static guint entered_signal;

static PpOwnTier *
get_own (const Step *step)
{
  return &pp_design_page_get_draft (step->page)->design.tiers[step->tier];
}

static gboolean
is_taken (const Step *step, const char *name)
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      const char *other = get_own (&step->page->steps[tier])->name;

      if (tier != step->tier && other != NULL && pp_name_equal (other, name))
        return TRUE;
    }

  return FALSE;
}

/* Makes the name that was typed the tier's own, unless another has it. */
static void
take_name (const Step *step)
{
  g_autofree char *name =
      pp_name_clean (gtk_editable_get_text (GTK_EDITABLE (step->row)), PP_MAX_TIER_NAME, NULL);
  gboolean is_refused = name != NULL && is_taken (step, name);
  g_autofree char *cards = pp_text_cards (step->n_cards);
  g_autofree char *title = g_strconcat (pp_rarity_get_label (step->tier), " · ", cards, NULL);

  if (!step->page->is_reading)
    g_set_str (&get_own (step)->name, is_refused ? NULL : name);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (step->row),
                                 is_refused ? _ ("Another tier has this name") : title);
  pp_widget_set_css_class (step->row, "error", is_refused);
  gtk_widget_set_sensitive (step->reset, name != NULL || get_own (step)->color != 0);
}

static void
step_changed (Step *step)
{
  PpTiersPage *self = step->page;

  if (self->is_reading)
    return;

  take_name (step);
  /* It may have given up the name that another is waiting for. */
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (gtk_widget_has_css_class (self->steps[tier].row, "error"))
      take_name (&self->steps[tier]);
  self->entered = step;
  pp_design_page_changed (self);
}

static void
color_changed_cb (Step *step)
{
  guint32 color = pp_color_button_get (step->color);

  if (!step->page->is_reading)
    get_own (step)->color = color != pp_rarity_get_color (step->tier) ? color : 0;
  step_changed (step);
}

static void
reset_cb (Step *step)
{
  gtk_widget_grab_focus (step->row);
  gtk_editable_set_text (GTK_EDITABLE (step->row), "");
  pp_color_button_set (step->color, pp_rarity_get_color (step->tier));
}

static void
enter_cb (Step *step)
{
  step->page->entered = step;
  g_signal_emit (step->page, entered_signal, 0);
}

static void
word_switched_cb (PpTiersPage *self)
{
  if (self->is_reading)
    return;

  pp_design_page_get_draft (self)->design.hides_tier =
      !adw_switch_row_get_active (self->shows_word);
  pp_design_page_changed (self);
}

static guint
count_cards (const PpSetDraft *draft, PpRarity tier)
{
  guint count = 0;

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      count += !row->retired && (draft->every_tier || row->rarity == tier);
    }

  return count;
}

static void
pp_tiers_page_read (PpDesignPage *page)
{
  PpTiersPage *self = PP_TIERS_PAGE (page);
  const PpSetDraft *draft = pp_design_page_get_draft (self);

  self->is_reading = TRUE;
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      Step *step = &self->steps[tier];
      const PpOwnTier *own = get_own (step);

      step->n_cards = count_cards (draft, tier);
      gtk_editable_set_text (GTK_EDITABLE (step->row), own->name != NULL ? own->name : "");
      pp_color_button_set (step->color, own->color != 0 ? own->color : pp_rarity_get_color (tier));
      take_name (step);
    }
  adw_switch_row_set_active (self->shows_word, !draft->design.hides_tier);
  self->is_reading = FALSE;
}

static void
pp_tiers_page_class_init (PpTiersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PP_DESIGN_PAGE_CLASS (klass)->read = pp_tiers_page_read;

  entered_signal = g_signal_new ("tier-entered", PP_TYPE_TIERS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/tiers-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTiersPage, ladder);
  gtk_widget_class_bind_template_child (widget_class, PpTiersPage, shows_word);
  gtk_widget_class_bind_template_callback (widget_class, word_switched_cb);
}

static void
add_step (PpTiersPage *self, PpRarity tier)
{
  Step *step = &self->steps[tier];
  GtkEventController *focus = gtk_event_controller_focus_new ();
  /* Translators: %s is a tier, such as Rare. */
  g_autofree char *reset = g_strdup_printf (_ ("Reset %s"), pp_rarity_get_label (tier));
  /* Translators: %s is a tier, such as Rare. */
  g_autofree char *color = g_strdup_printf (_ ("Colour of %s"), pp_rarity_get_label (tier));

  *step = (Step){
    .page = self,
    .tier = tier,
    .row = g_object_new (ADW_TYPE_ENTRY_ROW, "max-length", PP_MAX_TIER_NAME, "use-markup", FALSE,
                         NULL),
    .color = pp_color_button_new (color),
    .reset = g_object_new (GTK_TYPE_BUTTON, "icon-name", "pp-undo-symbolic", "tooltip-text", reset,
                           "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL),
  };
  gtk_widget_add_css_class (step->reset, "reset");
  adw_entry_row_add_prefix (ADW_ENTRY_ROW (step->row), GTK_WIDGET (step->color));
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (step->row), step->reset);
  gtk_widget_add_controller (step->row, focus);
  adw_preferences_group_add (self->ladder, step->row);

  g_signal_connect_swapped (step->row, "changed", G_CALLBACK (step_changed), step);
  g_signal_connect_swapped (step->color, "changed", G_CALLBACK (color_changed_cb), step);
  g_signal_connect_swapped (step->reset, "clicked", G_CALLBACK (reset_cb), step);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (enter_cb), step);
}

static void
pp_tiers_page_init (PpTiersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    add_step (self, tier);
}

gboolean
pp_tiers_page_get_tier (PpTiersPage *self, PpRarity *tier)
{
  if (self->entered != NULL)
    *tier = self->entered->tier;

  return self->entered != NULL;
}

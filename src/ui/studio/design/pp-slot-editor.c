/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-slot-editor.h"

#include <glib/gi18n.h>

#include "core/economy/pp-booster-words.h"
#include "core/economy/pp-slot-layout.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"

struct _PpSlotEditor
{
  GtkBox parent_instance;

  GtkSpinButton *count;
  GtkLabel *title;
  GtkToggleButton *unfold;
  GtkWidget *remove;
  AdwWrapBox *chances;
  GtkGrid *table;
  GtkLabel *error;

  GtkSpinButton *weights[PP_N_RARITIES]; /* nullable */
  PpCardSet *set;
  PpSlotGroup group;
};

G_DEFINE_FINAL_TYPE (PpSlotEditor, pp_slot_editor, GTK_TYPE_BOX)

static guint changed_signal;
static guint removed_signal;

static void
show_chances (PpSlotEditor *self)
{
  PpSlotGroup chances = pp_slot_group_normalize (self->group);

  pp_rarity_chips_show_odds (self->chances, self->set, chances.weights);
}

static void
on_count_changed (PpSlotEditor *self)
{
  self->group.count = gtk_spin_button_get_value_as_int (self->count);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_weight_changed (PpSlotEditor *self)
{
  PpSlotGroup group = { self->group.count };
  gboolean has_chance = FALSE;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (self->weights[tier] != NULL)
      {
        group.weights[tier] = gtk_spin_button_get_value (self->weights[tier]);
        has_chance |= group.weights[tier] >= 1 / PP_MAX_SLOT_WEIGHT;
      }

  gtk_widget_set_visible (GTK_WIDGET (self->error), !has_chance);
  if (!has_chance)
    {
      pp_announce (self, gtk_label_get_text (self->error));
      return;
    }

  self->group = group;
  show_chances (self);
  g_signal_emit (self, changed_signal, 0);
}

/* With a fixed number of decimals, it would show 7.00, and round a tiny weight away. */
static gboolean
show_weight (GtkSpinButton *button)
{
  g_autofree char *text = g_strdup_printf ("%.12g", gtk_spin_button_get_value (button));

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (button))))
    gtk_editable_set_text (GTK_EDITABLE (button), text);

  return TRUE;
}

static void
on_remove_clicked (PpSlotEditor *self)
{
  g_signal_emit (self, removed_signal, 0);
}

static void
pp_slot_editor_finalize (GObject *object)
{
  g_clear_object (&PP_SLOT_EDITOR (object)->set);

  G_OBJECT_CLASS (pp_slot_editor_parent_class)->finalize (object);
}

static void
pp_slot_editor_class_init (PpSlotEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_slot_editor_finalize;

  changed_signal = g_signal_new ("changed", PP_TYPE_SLOT_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  removed_signal = g_signal_new ("removed", PP_TYPE_SLOT_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/slot-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSlotEditor, count);
  gtk_widget_class_bind_template_child (widget_class, PpSlotEditor, title);
  gtk_widget_class_bind_template_child (widget_class, PpSlotEditor, unfold);
  gtk_widget_class_bind_template_child (widget_class, PpSlotEditor, remove);
  gtk_widget_class_bind_template_child (widget_class, PpSlotEditor, chances);
  gtk_widget_class_bind_template_child (widget_class, PpSlotEditor, table);
  gtk_widget_class_bind_template_child (widget_class, PpSlotEditor, error);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
pp_slot_editor_init (PpSlotEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_weight (PpSlotEditor *self, PpRarity tier)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", pp_card_set_get_tier_label (self->set, tier), "xalign",
                    0.0F, "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  self->weights[tier] =
      g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment",
                    gtk_adjustment_new (self->group.weights[tier], 0, PP_MAX_SLOT_WEIGHT, 1, 10, 0),
                    "update-policy", GTK_UPDATE_IF_VALID, "width-chars", 5, "max-width-chars", 5,
                    "xalign", 0.5F, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect (self->weights[tier], "output", G_CALLBACK (show_weight), NULL);
  show_weight (self->weights[tier]);
  g_signal_connect_object (self->weights[tier], "value-changed", G_CALLBACK (on_weight_changed),
                           self, G_CONNECT_SWAPPED);
  gtk_grid_attach (self->table, label, 0, (int) tier + 1, 1, 1);
  gtk_grid_attach (self->table, GTK_WIDGET (self->weights[tier]), 1, (int) tier + 1, 1, 1);
}

PpSlotEditor *
pp_slot_editor_new (PpSlotGroup group, PpCardSet *set)
{
  PpSlotEditor *self = g_object_new (PP_TYPE_SLOT_EDITOR, NULL);

  self->set = g_object_ref (set);
  self->group = group;
  gtk_spin_button_set_value (self->count, group.count);
  g_signal_connect_object (self->count, "value-changed", G_CALLBACK (on_count_changed), self,
                           G_CONNECT_SWAPPED);
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (pp_card_set_count_tier (set, tier) > 0 || group.weights[tier] > 0)
      add_weight (self, tier);
  show_chances (self);

  return self;
}

PpSlotGroup
pp_slot_editor_get_group (PpSlotEditor *self)
{
  return self->group;
}

void
pp_slot_editor_set_place (PpSlotEditor *self, guint first, guint n_cards)
{
  g_autofree char *slots = pp_booster_dup_slots (first, self->group.count);

  gtk_label_set_text (self->title, slots);
  gtk_adjustment_set_upper (gtk_spin_button_get_adjustment (self->count),
                            PP_MAX_PULLS - n_cards + self->group.count);
  gtk_widget_set_sensitive (self->remove, n_cards > self->group.count);

  pp_accessible_printf (self->count, "%s: %s", slots, _ ("Cards"));
  pp_accessible_printf (self->unfold, "%s: %s", slots, _ ("Change the odds"));
  pp_accessible_printf (self->remove, "%s: %s", slots, _ ("Remove this group"));
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (self->weights[tier] != NULL)
      pp_accessible_printf (self->weights[tier], "%s: %s", slots,
                            pp_card_set_get_tier_label (self->set, tier));
}

GtkToggleButton *
pp_slot_editor_get_unfolder (PpSlotEditor *self)
{
  return self->unfold;
}

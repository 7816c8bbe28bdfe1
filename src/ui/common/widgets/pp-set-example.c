/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-set-example.h"

#include <glib/gi18n.h>

#include "ui/common/widgets/pp-card-fan.h"
#include "ui/common/widgets/pp-list-sheet.h"

#define N_SHOWN 3

static const char *const names[PP_N_RARITIES] = {
  /* Translators: this and the next five are the cards of an example set. Keep them short. */
  [PP_RARITY_MYTHIC] = N_ ("Grandma"),   [PP_RARITY_LEGENDARY] = N_ ("The cat"),
  [PP_RARITY_EPIC] = N_ ("Uncle Bo"),    [PP_RARITY_RARE] = N_ ("Little Mia"),
  [PP_RARITY_UNCOMMON] = N_ ("The dog"), [PP_RARITY_COMMON] = N_ ("The goldfish"),
};

struct _PpSetExample
{
  GtkBox parent_instance;

  PpListSheet *sheet;
  PpCardFan *fan;
};

G_DEFINE_FINAL_TYPE (PpSetExample, pp_set_example, GTK_TYPE_BOX)

static void
pp_set_example_class_init (PpSetExampleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CARD_FAN);
  g_type_ensure (PP_TYPE_LIST_SHEET);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/common/set-example.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSetExample, sheet);
  gtk_widget_class_bind_template_child (widget_class, PpSetExample, fan);
}

static void
pp_set_example_init (PpSetExample *self)
{
  g_autoptr (PpSetDraft) draft = pp_set_example_create_draft ();
  g_autoptr (PpCardSet) set = pp_card_set_new (draft);

  gtk_widget_init_template (GTK_WIDGET (self));
  pp_list_sheet_show (self->sheet, set, N_SHOWN);
  pp_card_fan_set_set (self->fan, set);
}

PpSetDraft *
pp_set_example_create_draft (void)
{
  /* Translators: the name of an example set. */
  PpSetDraft *draft = pp_set_draft_new ("example", _ ("My family"));

  for (int tier = PP_RARITY_MYTHIC; tier >= 0; tier--)
    pp_set_draft_add (draft, pp_rarity_get_id (tier), _ (names[tier]), tier);

  return draft;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/pp-rarity-chips.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/pp-text.h"

void
pp_rarity_install_styles (GdkDisplay *display)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autoptr (GString) css = g_string_new (NULL);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    g_string_append_printf (css, ".%s { --tier: #%06x; }", pp_rarity_get_id (tier),
                            pp_rarity_get_color (tier));

  gtk_css_provider_load_from_string (provider, css->str);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
pp_rarity_style (gpointer widget, PpRarity tier)
{
  for (PpRarity other = 0; other < PP_N_RARITIES; other++)
    if (other != tier)
      gtk_widget_remove_css_class (widget, pp_rarity_get_id (other));

  gtk_widget_add_css_class (widget, pp_rarity_get_id (tier));
}

void
pp_rarity_chip_set (GtkLabel *label, const PpCard *card)
{
  pp_label_take_text (label, g_utf8_strup (pp_rarity_get_label (card->rarity), -1));
  pp_rarity_style (label, card->rarity);
}

/* Takes @figure; a tier with none is hidden. */
static void
show_chip (AdwWrapBox *box, PpRarity tier, char *figure)
{
  GtkWidget *chip = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (PpRarity before = 0; before < tier; before++)
    chip = gtk_widget_get_next_sibling (chip);

  if (chip == NULL)
    {
      chip = gtk_label_new (NULL);
      gtk_widget_set_css_classes (
          chip, (const char *[]){ "chip", "tier", pp_rarity_get_id (tier), NULL });
      adw_wrap_box_append (box, chip);
    }

  if (figure != NULL)
    /* Translators: a rarity, and its chance or its number of cards. */
    pp_label_printf (GTK_LABEL (chip), C_ ("rarity chip", "%s %s"), pp_rarity_get_label (tier),
                     figure);
  else
    gtk_widget_set_visible (chip, FALSE);

  g_free (figure);
}

void
pp_rarity_chips_show_odds (AdwWrapBox *box, const double chances[PP_N_RARITIES])
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    show_chip (box, tier, chances[tier] > 0 ? pp_text_chance (chances[tier]) : NULL);
}

void
pp_rarity_chips_show_counts (AdwWrapBox *box, const gint64 counts[PP_N_RARITIES])
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    show_chip (box, tier, counts[tier] > 0 ? pp_number_format (counts[tier]) : NULL);
}

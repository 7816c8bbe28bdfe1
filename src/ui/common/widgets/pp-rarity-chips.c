/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-rarity-chips.h"

#include <glib/gi18n.h>

#include "core/cards/pp-neta.h"
#include "core/pp-number.h"
#include "render/pp-legible.h"
#include "ui/common/words/pp-text.h"

#define COLOR_KEY "pp-tier-color"
#define SHORT_NAME 12 /* in characters */

static void
add_styles (GdkDisplay *display, const char *css, guint priority)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_string (provider, css);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider), priority);
}

void
pp_rarity_install_styles (GdkDisplay *display)
{
  g_autoptr (GString) css = g_string_new (NULL);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    g_string_append_printf (css, ".%s { --tier: #%06x; } .%s.sushi { --tier: #%06x; }",
                            pp_rarity_get_id (tier), pp_rarity_get_color (tier),
                            pp_rarity_get_id (tier),
                            pp_card_set_get_tier_color (pp_neta_get_set (), tier));

  add_styles (display, css->str, GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* Returns: a class that sets `--tier`, whose rule is added when it is first needed */
static const char *
ensure_class (GdkDisplay *display, guint32 color)
{
  g_autofree char *name = g_strdup_printf ("tier-%06x", color);

  if (g_object_get_data (G_OBJECT (display), name) == NULL)
    {
      g_autofree char *css = g_strdup_printf (".%s { --tier: #%06x; }", name, color);

      add_styles (display, css, GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
      g_object_set_data (G_OBJECT (display), name, display);
    }

  return g_intern_string (name);
}

void
pp_rarity_style (gpointer widget, PpCardSet *set, PpRarity tier)
{
  guint32 color = set != NULL ? pp_card_set_get_design (set)->tiers[tier].color : 0;
  const char *old = g_object_get_data (widget, COLOR_KEY);
  const char *own =
      color != 0 ? ensure_class (gtk_widget_get_display (widget), pp_color_lift (color)) : NULL;

  for (PpRarity other = 0; other < PP_N_RARITIES; other++)
    pp_widget_set_css_class (widget, pp_rarity_get_id (other), other == tier);
  pp_widget_set_css_class (widget, "sushi", set == pp_neta_get_set ());

  if (old != NULL && old != own)
    gtk_widget_remove_css_class (widget, old);
  if (own != NULL)
    gtk_widget_add_css_class (widget, own);
  g_object_set_data (widget, COLOR_KEY, (gpointer) own);
}

void
pp_rarity_label_fit (GtkLabel *label, PpCardSet *set, PpRarity tier)
{
  const char *name = set != NULL ? pp_card_set_get_design (set)->tiers[tier].name : NULL;
  gboolean is_long = name != NULL && g_utf8_strlen (name, -1) > SHORT_NAME;

  /* In the middle, since a figure may follow it. */
  gtk_label_set_ellipsize (label, is_long ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE);
  gtk_label_set_width_chars (label, is_long ? SHORT_NAME : -1);
}

void
pp_rarity_chip_set (GtkLabel *label, const PpCard *card)
{
  pp_label_take_text (label,
                      g_utf8_strup (pp_card_set_get_tier_label (card->set, card->rarity), -1));
  pp_rarity_style (label, card->set, card->rarity);
  pp_rarity_label_fit (label, card->set, card->rarity);
}

/* Takes @figure; a tier with none is hidden. */
static void
show_chip (AdwWrapBox *box, PpCardSet *set, PpRarity tier, char *figure)
{
  GtkWidget *chip = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (PpRarity before = 0; before < tier; before++)
    chip = gtk_widget_get_next_sibling (chip);

  if (chip == NULL)
    {
      chip = gtk_label_new (NULL);
      gtk_widget_set_css_classes (chip, (const char *[]){ "chip", "tier", NULL });
      adw_wrap_box_append (box, chip);
    }

  pp_rarity_style (chip, set, tier);
  pp_rarity_label_fit (GTK_LABEL (chip), set, tier);

  if (figure != NULL)
    pp_label_printf (
        /* Translators: a rarity, and its chance or its number of cards. */
        GTK_LABEL (chip), C_ ("rarity chip", "%s %s"),
        set != NULL ? pp_card_set_get_tier_label (set, tier) : pp_rarity_get_label (tier), figure);
  else
    gtk_widget_set_visible (chip, FALSE);

  g_free (figure);
}

void
pp_rarity_chips_show_odds (AdwWrapBox *box, PpCardSet *set, const double chances[PP_N_RARITIES])
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    show_chip (box, set, tier, chances[tier] > 0 ? pp_text_chance (chances[tier]) : NULL);
}

void
pp_rarity_chips_show_counts (AdwWrapBox *box, PpCardSet *set, const gint64 counts[PP_N_RARITIES])
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    show_chip (box, set, tier, counts[tier] > 0 ? pp_number_format (counts[tier]) : NULL);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/words/pp-text.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/games/pp-game.h"
#include "core/games/shared/pp-shared-games.h"
#include "core/pp-number.h"
#include "core/pp-sentence.h"

char *
pp_text_coins (gint64 coins)
{
  g_autofree char *number = pp_number_format (coins);

  /* Translators: %s is a number. */
  return g_strdup_printf (ngettext ("%s coin", "%s coins", pp_number_plural (coins)), number);
}

char *
pp_text_tickets (gint64 tickets)
{
  g_autofree char *number = pp_number_format (tickets);

  /* Translators: %s is a number. */
  return g_strdup_printf (ngettext ("%s ticket", "%s tickets", pp_number_plural (tickets)), number);
}

char *
pp_text_pearls (gint64 pearls)
{
  g_autofree char *number = pp_number_format (pearls);

  /* Translators: %s is a number. */
  return g_strdup_printf (ngettext ("%s pearl", "%s pearls", pp_number_plural (pearls)), number);
}

char *
pp_text_price (PpPrice price)
{
  if (price.amount == 0)
    return g_strdup (C_ ("price", "free"));
  if (price.currency == PP_COINS)
    return pp_text_coins (price.amount);

  return price.currency == PP_TICKETS ? pp_text_tickets (price.amount)
                                      : pp_text_pearls (price.amount);
}

char *
pp_text_pack (PpPack pack, PpCardSet *set)
{
  return pack.type->kind == PP_PACK_BOOSTER
             /* Translators: %s is the name of a set. */
             ? pp_sentence_new (_ ("%s booster"), pp_card_set_get_name (set))
             : pp_pack_dup_title (pack);
}

char *
pp_text_income (double tickets_a_minute)
{
  g_autofree char *tickets = pp_text_tickets (llround (tickets_a_minute));

  /* Translators: %s is such as "70 tickets". */
  return g_strdup_printf (_ ("%s a minute"), tickets);
}

char *
pp_text_cards (gint64 cards)
{
  g_autofree char *number = pp_number_format (cards);

  /* Translators: %s is a number. */
  return g_strdup_printf (ngettext ("%s card", "%s cards", pp_number_plural (cards)), number);
}

char *
pp_text_sealed (gint64 packs)
{
  g_autofree char *number = pp_number_format (packs);

  return g_strdup_printf (
      /* Translators: %s is a number. */
      ngettext ("%s sealed pack", "%s sealed packs", pp_number_plural (packs)), number);
}

char *
pp_text_owned (gint64 copies)
{
  g_autofree char *number = pp_number_format (copies);

  /* Translators: %s is how many copies of a card the player has. */
  return copies > 0 ? g_strdup_printf (_ ("Owned ×%s"), number) : g_strdup (_ ("Not owned yet"));
}

char *
pp_text_chance (double chance)
{
  double percent = chance * 100;
  double margin = MIN (percent, 100 - percent);
  int decimals = margin < 0.1 ? 4 : margin < 1 ? 2 : 1;
  gint64 digits = llround (percent * pow (10, decimals));
  g_autofree char *number = NULL;

  /* A set's own odds may be finer than any number of decimals that fits. */
  if ((percent < 50 ? margin > 0 : margin > 1e-10) && margin < 0.00005)
    {
      number = pp_text_chance (percent < 50 ? 1e-6 : 1 - 1e-6);
      return g_strconcat (percent < 50 ? "<" : ">", number, NULL);
    }

  for (; decimals > 0 && digits % 10 == 0; digits /= 10)
    decimals--;
  number = g_strdup_printf ("%.*f", decimals, percent);

  /* Translators: a chance, such as 12.5%. */
  return g_strdup_printf (_ ("%s%%"), number);
}

char *
pp_text_time_left (gint64 seconds)
{
  int minutes = (int) (CLAMP (seconds, 0, G_MAXINT) / 60);
  int hours = minutes / 60;

  if (hours >= 24)
    /* Translators: days, hours and minutes. */
    return g_strdup_printf (_ ("%dd %dh %02dm"), hours / 24, hours % 24, minutes % 60);

  /* Translators: hours, minutes and seconds. */
  return g_strdup_printf (_ ("%dh %02dm %02ds"), hours, minutes % 60,
                          (int) (MAX (seconds, 0) % 60));
}

char *
pp_text_result (PpResult result)
{
  const PpGameRules *game = result.game_id != NULL ? pp_games_find (result.game_id) : NULL;
  g_autofree char *coins = pp_text_coins (result.coins);

  if (game == NULL)
    game = pp_shared_games_find (result.game_id);

  /* Translators: such as "+120 coins — Treasure Fishing". */
  return game != NULL ? g_strdup_printf (_ ("+%s — %s"), coins, _ (game->title)) : NULL;
}

void
pp_label_take_text (GtkLabel *label, char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  gtk_label_set_text (label, text != NULL ? text : "");
  g_free (text);
}

void
pp_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  pp_label_take_text (label, pp_sentence_new_valist (format, arguments));
  va_end (arguments);
}

void
pp_widget_set_css_class (gpointer widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
pp_button_set_leading (gpointer button, gboolean leads)
{
  pp_widget_set_css_class (button, "gold", leads);
  pp_widget_set_css_class (button, "primary", !leads);
}

void
pp_accessible_printf (gpointer widget, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* A button is named after its label, unless that is undone. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

void
pp_button_set_wrapping_label (GtkButton *button, const char *label)
{
  gtk_button_set_label (button, label);
  g_object_set (gtk_button_get_child (button), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
}

int
pp_text_get_line_limit (const char *text)
{
  return g_utf8_strlen (text, -1) > 4 ? 1 : 0;
}

void
pp_text_view_measure_edits_early (GtkTextView *view)
{
  g_signal_connect_object (gtk_text_view_get_buffer (view), "changed",
                           G_CALLBACK (gtk_widget_queue_allocate), view, G_CONNECT_SWAPPED);
}

gboolean
pp_string_lists_equal (GListModel *model, GtkStringList *names)
{
  for (guint i = 0; i <= g_list_model_get_n_items (G_LIST_MODEL (names)); i++)
    if (model == NULL || g_strcmp0 (gtk_string_list_get_string (GTK_STRING_LIST (model), i),
                                    gtk_string_list_get_string (names, i)) != 0)
      return FALSE;

  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/economy/pp-pack.h"
#include "core/party/pp-player.h"

G_BEGIN_DECLS

/* The words for amounts and times, the same on every page. All return new strings. */

char *pp_text_coins (gint64 coins);
char *pp_text_tickets (gint64 tickets);
char *pp_text_pearls (gint64 pearls);
char *pp_text_price (PpPrice price);
char *pp_text_pack (PpPack pack, PpCardSet *set);
char *pp_text_income (double tickets_a_minute);
char *pp_text_cards (gint64 cards);
char *pp_text_sealed (gint64 packs);
char *pp_text_owned (gint64 copies);

/* @chance, from 0 to 1, as a percentage that is never rounded to 0 or 100 unless it is. */
char *pp_text_chance (double chance);

char *pp_text_time_left (gint64 seconds);

/* Returns: (nullable): what a round paid, if there was one */
char *pp_text_result (PpResult result);

/* Takes @text, which is plain, or hides @label if it is %NULL. */
void pp_label_take_text (GtkLabel *label, char *text);
void pp_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The limit of lines that keeps @text on one. A text that may be narrower than an ellipsis gets
 * none, or GTK would warn that its label needs more room than it wants. */
int pp_text_get_line_limit (const char *text);

void pp_widget_set_css_class (gpointer widget, const char *css_class, gboolean present);

/* One button on a screen is gold, and leads. Those that might have are primary. */
void pp_button_set_leading (gpointer button, gboolean leads);

/* Names @widget for screen readers. */
void pp_accessible_printf (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* For a label whose length varies much, as one with a price does: it wraps where room is short. */
void pp_button_set_wrapping_label (GtkButton *button, const char *label);

/* For a view with a scrollbar. Left alone, GTK may measure an edit only while it paints, too late
 * for the scrollbar, which then is missing from that frame. */
void pp_text_view_measure_edits_early (GtkTextView *view);

/* @model is nullable. A menu that is given a new model loses the keyboard's place in it. */
gboolean pp_string_lists_equal (GListModel *model, GtkStringList *names);

G_END_DECLS

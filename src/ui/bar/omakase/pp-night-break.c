/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/omakase/pp-night-break.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/bar/omakase/pp-night-words.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"

#define HOLD_SECONDS 0.7

struct _PpNightBreak
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *detail;
  GtkWidget *offers;
  GtkWidget *ending;
  PpGrid *reckoning;
  GtkLabel *pay;
  GtkWidget *again;
  GtkWidget *packs;

  GtkButton *buttons[PP_N_OFFERS];
  guint n_moves;
  double hold; /* seconds left */
  PpTicker *ticker;
};

G_DEFINE_FINAL_TYPE (PpNightBreak, pp_night_break, ADW_TYPE_BIN)

static void
show_offer (GtkButton *button, const PpBonus *special, gboolean is_compact)
{
  g_autofree char *text = pp_bonus_describe (special);

  pp_label_take_markup (
      GTK_LABEL (gtk_button_get_child (button)),
      g_markup_printf_escaped (
          "<span size='%d%%'>%s</span>%s<span size='125%%' weight='heavy'>%s</span>\n%s",
          is_compact ? 125 : 300, special->emoji, is_compact ? " " : "\n", _ (special->name),
          text));
}

static void
show_offers (PpNightBreak *self, const PpNight *night, gboolean is_compact)
{
  g_autoptr (GString) kept = g_string_new (NULL);

  for (guint i = 0; i < night->hand.count; i++)
    g_string_append_printf (kept, "%s%s", i > 0 ? ", " : "",
                            pp_dish_get (night->hand.cards[i]).name);
  for (guint i = 0; i < PP_N_OFFERS; i++)
    show_offer (self->buttons[i], pp_special_get (pp_night_get_offer (night, i)), is_compact);

  gtk_label_set_text (self->heading, _ ("Pick a house special"));
  /* Translators: %s is a list of toppings. */
  pp_label_printf (self->detail, _ ("It lasts all night. Still in your hand: %s"), kept->str);
}

static void
show_guest (GtkLabel *label, const PpNight *night, guint place)
{
  g_autofree char *score =
      place <= night->n_pleased ? pp_number_format (night->scores[place]) : g_strdup ("–");
  g_autofree char *target = pp_number_format (night->diners[place].target);
  const char *mark = place < night->n_pleased ? "✓ " : place == night->n_pleased ? "✕ " : "";

  gtk_label_set_justify (label, GTK_JUSTIFY_CENTER);
  pp_label_take_markup (
      label, g_markup_printf_escaped ("<b>%s%s</b>\n<small>/ %s</small>", mark, score, target));
}

static void
show_ending (PpNightBreak *self, const PpCareer *career)
{
  const PpNight *night = &career->night;
  gboolean is_won = night->phase == PP_NIGHT_WON;
  g_autoptr (GPtrArray) guests = pp_grid_resize (self->reckoning, GTK_TYPE_LABEL, PP_N_DINERS);
  g_autofree char *total = pp_number_format (pp_night_get_total (night));
  g_autofree char *tickets = pp_text_tickets (career->night_tickets);
  g_autofree char *packs = pp_text_sealed (career->night_packs);

  gtk_label_set_text (self->heading,
                      is_won ? _ ("The critic is won over!") : _ ("The night is over"));
  pp_label_printf (self->detail,
                   is_won
                       /* Translators: %s is a number of points. */
                       ? _ ("Six guests went home happy, with %s in all.")
                       /* Translators: %s is a number of points. */
                       : _ ("You scored %s in all, and it has cost you nothing."),
                   total);
  for (guint place = 0; place < PP_N_DINERS; place++)
    show_guest (guests->pdata[place], night, place);
  pp_label_take_text (self->pay, career->night_packs > 0
                                     ? g_strdup_printf ("+%s · +%s", tickets, packs)
                                 : career->night_tickets > 0 ? g_strconcat ("+", tickets, NULL)
                                                             : NULL);
}

void
pp_night_break_show (PpNightBreak *self, const PpCareer *career, gboolean is_compact)
{
  const PpNight *night = &career->night;
  gboolean is_over = !pp_night_is_in_play (night);

  self->n_moves = night->n_moves;
  gtk_widget_set_visible (self->offers, !is_over);
  gtk_widget_set_visible (self->ending, is_over);
  gtk_widget_set_visible (self->packs, career->night_packs > 0);
  if (is_over)
    show_ending (self, career);
  else
    show_offers (self, night, is_compact);
}

void
pp_night_break_focus (PpNightBreak *self)
{
  gboolean is_over = gtk_widget_get_visible (self->ending);
  g_autofree char *news =
      g_strjoin ("\n", gtk_label_get_text (self->heading), gtk_label_get_text (self->detail),
                 is_over ? gtk_label_get_text (self->pay) : NULL, NULL);

  gtk_widget_grab_focus (is_over ? self->again : GTK_WIDGET (self->buttons[0]));
  pp_announce (self, news);
}

static void
set_hold (PpNightBreak *self, double seconds)
{
  self->hold = seconds;
  gtk_widget_set_can_target (GTK_WIDGET (self), seconds <= 0);
  pp_ticker_set_running (self->ticker, seconds > 0);
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpNightBreak *self = PP_NIGHT_BREAK (widget);

  set_hold (self, self->hold - elapsed);
}

void
pp_night_break_hold (PpNightBreak *self)
{
  set_hold (self, HOLD_SECONDS);
}

void
pp_night_break_pick (PpNightBreak *self, guint place)
{
  if (place >= PP_N_OFFERS || self->hold > 0 || !gtk_widget_get_mapped (self->offers))
    return;

  pp_sound_play (PP_CUE_PURCHASE);
  pp_play (
      self,
      PP_STEP (play_night, .number = self->n_moves, .move = { PP_MOVE_PICK, { 1, { place } } }),
      NULL);
}

static void
on_offer_clicked (PpNightBreak *self, GtkButton *button)
{
  for (guint i = 0; i < PP_N_OFFERS; i++)
    if (self->buttons[i] == button)
      pp_night_break_pick (self, i);
}

static void
on_again_clicked (PpNightBreak *self)
{
  if (self->hold <= 0)
    pp_play (self, PP_STEP (close_night), NULL);
}

static void
pp_night_break_class_init (PpNightBreakClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_GLASS);
  g_type_ensure (PP_TYPE_GRID);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/omakase/night-break.ui");
  gtk_widget_class_bind_template_child (widget_class, PpNightBreak, heading);
  gtk_widget_class_bind_template_child (widget_class, PpNightBreak, detail);
  gtk_widget_class_bind_template_child (widget_class, PpNightBreak, offers);
  gtk_widget_class_bind_template_child (widget_class, PpNightBreak, ending);
  gtk_widget_class_bind_template_child (widget_class, PpNightBreak, reckoning);
  gtk_widget_class_bind_template_child (widget_class, PpNightBreak, pay);
  gtk_widget_class_bind_template_child (widget_class, PpNightBreak, again);
  gtk_widget_class_bind_template_child (widget_class, PpNightBreak, packs);
  gtk_widget_class_bind_template_callback (widget_class, on_again_clicked);
}

static void
pp_night_break_init (PpNightBreak *self)
{
  g_autoptr (GPtrArray) buttons = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->ticker = pp_ticker_new (GTK_WIDGET (self), on_tick);
  buttons = pp_grid_resize (PP_GRID (self->offers), GTK_TYPE_BUTTON, PP_N_OFFERS);
  for (guint i = 0; i < PP_N_OFFERS; i++)
    {
      self->buttons[i] = buttons->pdata[i];
      gtk_widget_add_css_class (buttons->pdata[i], "offer");
      gtk_button_set_child (self->buttons[i], g_object_new (GTK_TYPE_LABEL, "wrap", TRUE,
                                                            "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                                            "justify", GTK_JUSTIFY_CENTER, NULL));
      g_signal_connect_swapped (self->buttons[i], "clicked", G_CALLBACK (on_offer_clicked), self);
    }
}

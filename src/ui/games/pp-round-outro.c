/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-round-outro.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-pulse.h"
#include "ui/games/shared/pp-seat-places.h"

struct _PpRoundOutro
{
  GtkBox parent_instance;

  GtkLabel *verdict;
  GtkLabel *total;
  GtkLabel *bonus;
};

G_DEFINE_FINAL_TYPE (PpRoundOutro, pp_round_outro, GTK_TYPE_BOX)

static void
pp_round_outro_class_init (PpRoundOutroClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/games/round-outro.ui");
  gtk_widget_class_bind_template_child (widget_class, PpRoundOutro, verdict);
  gtk_widget_class_bind_template_child (widget_class, PpRoundOutro, total);
  gtk_widget_class_bind_template_child (widget_class, PpRoundOutro, bonus);
}

static void
pp_round_outro_init (PpRoundOutro *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* They keep their room, so that the verdict does not jump. */
static void
set_winnings_visible (PpRoundOutro *self, gboolean visible)
{
  gtk_widget_set_child_visible (GTK_WIDGET (self->total), visible);
  gtk_widget_set_child_visible (GTK_WIDGET (self->bonus), visible);
}

static const char *
choose_verdict (const PpRound *round, const PpRoundEvent *event)
{
  if (event->feedback == PP_FEEDBACK_WIN)
    return _ ("You did it!");

  return pp_round_get_seconds_left (round) == 0 ? _ ("Time’s up!") : _ ("Round over");
}

void
pp_round_outro_show_verdict (PpRoundOutro *self,
                             const PpRound *round,
                             const PpRoundEvent *event,
                             const PpLineup *lineup)
{
  gint64 score = pp_round_get_score (round);
  g_autofree char *number = pp_number_format (score);

  if (lineup->count > 0)
    {
      pp_label_take_text (self->total, pp_seat_places_name_winners (lineup, round));
      gtk_box_append (GTK_BOX (self), pp_seat_places_new (lineup, round));
      gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
    }
  else
    /* Translators: %s is a number. */
    pp_label_printf (self->total, ngettext ("+%s coin", "+%s coins", pp_number_plural (score)),
                     number);

  /* Translators: the extra coins for finishing a mini-game early */
  pp_label_printf (self->bonus, _ ("With a bonus of %d"), event->coins);
  gtk_widget_set_visible (GTK_WIDGET (self->bonus), event->coins > 0);
  set_winnings_visible (self, FALSE);

  gtk_label_set_text (self->verdict, choose_verdict (round, event));
  pp_announce (self, gtk_label_get_text (self->verdict));
}

void
pp_round_outro_show_winnings (PpRoundOutro *self)
{
  set_winnings_visible (self, TRUE);
  pp_pulse (self->total);
  pp_announce (self, gtk_label_get_text (self->total));
}

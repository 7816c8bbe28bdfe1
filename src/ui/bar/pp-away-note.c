/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/pp-away-note.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"

struct _PpAwayNote
{
  AdwBin parent_instance;

  GtkLabel *story;
};

G_DEFINE_FINAL_TYPE (PpAwayNote, pp_away_note, ADW_TYPE_BIN)

static void
dismiss (PpAwayNote *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
pp_away_note_class_init (PpAwayNoteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/away-note.ui");
  gtk_widget_class_bind_template_child (widget_class, PpAwayNote, story);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
pp_away_note_init (PpAwayNote *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dismiss (self);
  g_signal_connect (self, "unmap", G_CALLBACK (dismiss), NULL);
}

void
pp_away_note_update (PpAwayNote *self)
{
  PpAbsence absence = pp_bar_keeper_take_absence (pp_current_bar ());
  PpPlayer *player = pp_party_find_player (pp_current_party (), absence.player);
  int minutes = (int) (MIN (absence.seconds, PP_BAR_LONGEST_ABSENCE) / 60);
  g_autofree char *tickets = NULL;

  if (player == NULL)
    return;

  tickets = pp_text_tickets (absence.tickets);
  if (absence.seconds > PP_BAR_LONGEST_ABSENCE)
    pp_label_printf (self->story,
                     /* Translators: a player's name, and such as "4,200 tickets". */
                     _ ("%s’s sushi bar took %s. The chef minds it alone for an hour at most."),
                     player->name, tickets);
  else
    pp_label_printf (self->story,
                     /* Translators: a player’s name, such as "70 tickets", then a number. */
                     ngettext ("%s’s sushi bar took %s in %d minute.",
                               "%s’s sushi bar took %s in %d minutes.", minutes),
                     player->name, tickets, minutes);

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  pp_announce (self, gtk_label_get_text (self->story));
}

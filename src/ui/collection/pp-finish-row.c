/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/pp-finish-row.h"

#include <glib/gi18n.h>

#include "core/party/pp-book.h"
#include "ui/collection/pp-finish-marks.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"

#define MARK_SIZE 22
#define MOST_SHOWN 99

struct _PpFinishRow
{
  GtkBox parent_instance;

  GtkToggleButton *buttons[PP_N_FINISHES];
  PpFinishMarks *marks[PP_N_FINISHES];
  GtkLabel *counts[PP_N_FINISHES];
};

G_DEFINE_FINAL_TYPE (PpFinishRow, pp_finish_row, GTK_TYPE_BOX)

static void
on_clicked (PpFinishRow *self, GtkToggleButton *button)
{
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    if (self->buttons[finish] == button)
      gtk_widget_activate_action (GTK_WIDGET (self), "card.finish", "u", finish);
}

static void
pp_finish_row_class_init (PpFinishRowClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "finishes");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pp_finish_row_init (PpFinishRow *self)
{
  g_object_set (self, "homogeneous", TRUE, "spacing", 4, NULL);
  pp_accessible_printf (self, "%s", _ ("Finishes"));

  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    {
      GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);

      self->marks[finish] = g_object_new (PP_TYPE_FINISH_MARKS, "height-request", MARK_SIZE, NULL);
      self->counts[finish] = g_object_new (GTK_TYPE_LABEL, NULL);
      self->buttons[finish] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "tooltip-text",
                                            pp_finish_get_label (finish), NULL);
      gtk_box_append (box, GTK_WIDGET (self->marks[finish]));
      gtk_box_append (box, GTK_WIDGET (self->counts[finish]));
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->buttons[finish]));
      g_signal_connect_swapped (self->buttons[finish], "clicked", G_CALLBACK (on_clicked), self);
    }
}

void
pp_finish_row_show (PpFinishRow *self, const PpCard *card)
{
  const PpPlayer *player = pp_current_player ();
  const PpAlbum *album = pp_player_find_album (player, card->set);

  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    {
      const PpCard *finished = pp_card_in_finish (card, finish);
      gint64 copies = pp_player_count_copies (player, finished);
      gboolean is_wish = album != NULL && album->wish == finished;
      g_autofree char *owned = is_wish ? g_strdup (_ ("Your wish")) : pp_text_owned (copies);

      pp_finish_marks_show (self->marks[finish], finish, finish, copies > 0 ? 1U << finish : 0);
      if (copies > 0)
        pp_label_printf (self->counts[finish], copies > MOST_SHOWN ? "%d+" : "×%d",
                         (int) MIN (copies, MOST_SHOWN));
      else
        gtk_label_set_text (self->counts[finish], is_wish ? "♥" : "–");
      pp_widget_set_css_class (self->buttons[finish], "wished", is_wish);
      pp_accessible_printf (self->buttons[finish], "%s, %s", pp_finish_get_label (finish), owned);
      gtk_toggle_button_set_active (self->buttons[finish], finish == card->finish);
    }
}

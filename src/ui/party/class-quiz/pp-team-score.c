/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/class-quiz/pp-team-score.h"

#include "core/pp-number.h"
#include "ui/common/words/pp-text.h"

struct _PpTeamScore
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *state;
  GtkLabel *score;
};

G_DEFINE_FINAL_TYPE (PpTeamScore, pp_team_score, GTK_TYPE_BOX)

static void
pp_team_score_class_init (PpTeamScoreClass *klass)
{
}

static void
pp_team_score_init (PpTeamScore *self)
{
  GtkBox *figures = g_object_new (GTK_TYPE_BOX, "spacing", 4, NULL);

  self->name =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->state = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, NULL);
  self->score = g_object_new (GTK_TYPE_LABEL, NULL);
  gtk_box_append (figures, GTK_WIDGET (self->state));
  gtk_box_append (figures, GTK_WIDGET (self->score));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->name));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (figures));
}

void
pp_team_score_show (
    PpTeamScore *self, const PpLineupSeat *seat, const char *state, gint64 score, gboolean is_lit)
{
  g_autofree char *style = g_strdup_printf ("seat-%d", (int) (seat->style - pp_seat_style_get (0)));

  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ "team-score", style, is_lit ? "lit" : NULL, NULL });
  pp_label_take_text (self->name, g_strjoin (" ", seat->style->mark, seat->name, NULL));
  gtk_label_set_text (self->state, state);
  pp_label_take_text (self->score, pp_number_format (score));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-standing-row.h"

#include <math.h>

#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/tournament/pp-ceremony-text.h"

struct _PpStandingRow
{
  GtkBox parent_instance;

  GtkLabel *place;
  PpAvatar *avatar;
  GtkLabel *name;
  GtkLabel *score;
  GtkLabel *move;
  GtkProgressBar *race;
  GtkLabel *gain;
  GtkLabel *points;

  PpStanding standing;
  guint most_points; /* the leader's, which fill the bar */
};

G_DEFINE_FINAL_TYPE (PpStandingRow, pp_standing_row, GTK_TYPE_BOX)

static void
pp_standing_row_class_init (PpStandingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "standing");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);

  g_type_ensure (PP_TYPE_AVATAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/standing-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PpStandingRow, place);
  gtk_widget_class_bind_template_child (widget_class, PpStandingRow, avatar);
  gtk_widget_class_bind_template_child (widget_class, PpStandingRow, name);
  gtk_widget_class_bind_template_child (widget_class, PpStandingRow, score);
  gtk_widget_class_bind_template_child (widget_class, PpStandingRow, move);
  gtk_widget_class_bind_template_child (widget_class, PpStandingRow, race);
  gtk_widget_class_bind_template_child (widget_class, PpStandingRow, gain);
  gtk_widget_class_bind_template_child (widget_class, PpStandingRow, points);
}

static void
pp_standing_row_init (PpStandingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pp_standing_row_new (const PpTournament *tournament,
                     GArray *standings,
                     guint index,
                     gboolean has_history)
{
  PpStandingRow *self = g_object_new (PP_TYPE_STANDING_ROW, NULL);
  const PpStanding *row = &g_array_index (standings, PpStanding, index);
  const char *name = pp_standings_get_name (standings, index);
  int climb = (int) row->earlier_place - (int) row->place;
  g_autofree char *medal = g_strdup_printf ("place-%u", row->place);
  g_autofree char *spoken = pp_text_standing (standings, index);

  self->standing = *row;
  self->most_points = MAX (g_array_index (standings, PpStanding, 0).points, 1);
  pp_label_take_text (self->place, pp_text_place (standings, index));
  gtk_widget_add_css_class (GTK_WIDGET (self->place), medal);
  pp_avatar_set_name (self->avatar, name);
  gtk_label_set_text (self->name, name);
  pp_label_take_text (self->score,
                      pp_text_event_score (pp_tournament_get_event (tournament, tournament->round),
                                           row->round_score));
  pp_label_printf (self->gain, "+%u", row->round_points);
  pp_widget_set_css_class (self->gain, "best", row->round_place == 1);
  pp_widget_set_css_class (self->gain, "none", row->round_points == 0);
  pp_accessible_printf (self, "%s", spoken);

  if (has_history && row->place > 0 && climb != 0)
    {
      pp_label_printf (self->move, "%s%d", climb > 0 ? "▲" : "▼", ABS (climb));
      gtk_widget_add_css_class (GTK_WIDGET (self->move), climb > 0 ? "up" : "down");
    }

  return GTK_WIDGET (self);
}

void
pp_standing_row_abridge (PpStandingRow *self)
{
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), gtk_label_get_text (self->score));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->score)), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->race), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->gain), FALSE);
}

void
pp_standing_row_pose (PpStandingRow *self, double counted, double placed)
{
  double points = self->standing.points - self->standing.round_points * (1 - counted);

  pp_label_printf (self->points, "%ld", lround (points));
  gtk_progress_bar_set_fraction (self->race, points / self->most_points);
  gtk_widget_set_opacity (GTK_WIDGET (self->place), placed);
  gtk_widget_set_opacity (GTK_WIDGET (self->move), placed);
  pp_widget_set_css_class (self, "leader", self->standing.place == 1 && placed > 0);
}

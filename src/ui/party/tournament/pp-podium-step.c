/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-podium-step.h"

#include <math.h>

#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/tournament/pp-ceremony-text.h"
#include "ui/party/tournament/pp-crown.h"

#define FACES_IN_A_ROW 4
#define MOST_FACES 12

struct _PpPodiumStep
{
  GtkBox parent_instance;

  GtkWidget *crown;
  GtkGrid *faces;
  GtkLabel *names;
  GtkLabel *place;
  GtkLabel *points;

  double risen;
};

G_DEFINE_FINAL_TYPE (PpPodiumStep, pp_podium_step, GTK_TYPE_BOX)

static void
pp_podium_step_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double sunk = round ((1 - PP_PODIUM_STEP (widget)->risen) * gtk_widget_get_height (widget));

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, (float) sunk));
  GTK_WIDGET_CLASS (pp_podium_step_parent_class)->snapshot (widget, snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, (float) -sunk));
}

static void
pp_podium_step_class_init (PpPodiumStepClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = pp_podium_step_snapshot;
  gtk_widget_class_set_css_name (widget_class, "podiumstep");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  g_type_ensure (PP_TYPE_CROWN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/podium-step.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPodiumStep, crown);
  gtk_widget_class_bind_template_child (widget_class, PpPodiumStep, faces);
  gtk_widget_class_bind_template_child (widget_class, PpPodiumStep, names);
  gtk_widget_class_bind_template_child (widget_class, PpPodiumStep, place);
  gtk_widget_class_bind_template_child (widget_class, PpPodiumStep, points);
}

static void
pp_podium_step_init (PpPodiumStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

guint
pp_podium_step_show (PpPodiumStep *self, GArray *standings, guint place)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkWidget *old;
  int count = 0;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->faces))) != NULL)
    gtk_grid_remove (self->faces, old);

  for (guint i = 0; i < standings->len; i++)
    {
      const PpStanding *row = &g_array_index (standings, PpStanding, i);
      const char *name = pp_standings_get_name (standings, i);
      g_autofree char *line = pp_text_standing (standings, i);

      if (row->place != place)
        continue;

      if (count < MOST_FACES)
        gtk_grid_attach (self->faces, GTK_WIDGET (pp_avatar_new (name)), count % FACES_IN_A_ROW,
                         count / FACES_IN_A_ROW, 1, 1);
      g_string_append_printf (names, count > 0 ? "\n%s" : "%s", name);
      g_string_append_printf (spoken, "%s\n", line);
      pp_label_take_text (self->place, pp_text_place (standings, i));
      pp_label_take_text (self->points, pp_text_points (row->points));
      count++;
    }

  gtk_label_set_text (self->names, count <= PP_PODIUM_MOST_NAMES ? names->str : "");
  pp_accessible_printf (self, "%s", spoken->str);
  pp_widget_set_css_class (self, "pair", count == 2);
  pp_widget_set_css_class (self, "throng", count > 2);
  gtk_widget_set_visible (self->crown, place == 1);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);

  return (guint) count;
}

void
pp_podium_step_set_risen (PpPodiumStep *self, double risen)
{
  if (self->risen == risen)
    return;

  self->risen = risen;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

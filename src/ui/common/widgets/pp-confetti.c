/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-confetti.h"

#include <math.h>

#include "core/pp-random.h"

#define N_PIECES 180
#define N_VOLLEYS 3
#define VOLLEY_SECONDS 0.9
#define DRAG 3.2

struct _PpConfetti
{
  GtkWidget parent_instance;

  double time;
};

G_DEFINE_FINAL_TYPE (PpConfetti, pp_confetti, GTK_TYPE_WIDGET)

static const GdkRGBA colors[] = {
  { 1.00f, 0.83f, 0.36f, 1 }, { 1.00f, 0.48f, 0.54f, 1 }, { 0.29f, 0.87f, 0.50f, 1 },
  { 0.36f, 0.72f, 1.00f, 1 }, { 0.75f, 0.52f, 1.00f, 1 }, { 1.00f, 1.00f, 1.00f, 1 },
  { 1.00f, 0.60f, 0.22f, 1 },
};

/* A piece's flight follows from its number and the time. Distances are shares of the widget. */
static void
snapshot_piece (PpConfetti *self, GtkSnapshot *snapshot, guint index)
{
  PpRandom random = pp_random_from_seed (index);
  double width = gtk_widget_get_width (GTK_WIDGET (self));
  double height = gtk_widget_get_height (GTK_WIDGET (self));
  double age = self->time - VOLLEY_SECONDS * (index % N_VOLLEYS);
  double thrown = 1 - exp (-DRAG * age);
  double reach = 0.03 + 0.6 * pp_random_unit (&random);
  double lift = 0.55 + 0.65 * pp_random_unit (&random);
  double sink = 0.21 + 0.1 * pp_random_unit (&random);
  double spin = 2 * G_PI * pp_random_unit (&random) + age * (4 + 5 * pp_random_unit (&random));
  double x = thrown * (reach + 0.012 * sin (0.6 * spin));
  double y = 1 - thrown * lift + sink * age;
  float size = (float) (MAX (width, height) * (0.004 + 0.003 * pp_random_unit (&random)) + 1);
  float edge = size * (float) (0.12 + 0.5 * fabs (cos (spin)));

  if (age <= 0 || y > 1.02)
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) (width * (index % 2 ? x : 1 - x)),
                                                          (float) (height * y)));
  gtk_snapshot_rotate (snapshot, (float) (spin * 23));
  gtk_snapshot_append_color (snapshot, &colors[index % G_N_ELEMENTS (colors)],
                             &GRAPHENE_RECT_INIT (-size, -edge, 2 * size, 2 * edge));
  gtk_snapshot_restore (snapshot);
}

static void
pp_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpConfetti *self = PP_CONFETTI (widget);

  if (self->time <= 0 || self->time >= PP_CONFETTI_SECONDS)
    return;

  for (guint i = 0; i < N_PIECES; i++)
    snapshot_piece (self, snapshot, i);
}

static void
pp_confetti_class_init (PpConfettiClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = pp_confetti_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pp_confetti_init (PpConfetti *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
pp_confetti_set_time (PpConfetti *self, double time)
{
  self->time = time;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

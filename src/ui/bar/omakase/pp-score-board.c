/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/omakase/pp-score-board.h"

#include "core/pp-number.h"
#include "ui/common/words/pp-text.h"

struct _PpScoreBoard
{
  GtkBox parent_instance;

  GtkLabel *flavour;
  GtkLabel *harmony;
  GtkLabel *total;
  GtkLabel *target;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (PpScoreBoard, pp_score_board, GTK_TYPE_BOX)

static void
pp_score_board_class_init (PpScoreBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/omakase/score-board.ui");
  gtk_widget_class_bind_template_child (widget_class, PpScoreBoard, flavour);
  gtk_widget_class_bind_template_child (widget_class, PpScoreBoard, harmony);
  gtk_widget_class_bind_template_child (widget_class, PpScoreBoard, total);
  gtk_widget_class_bind_template_child (widget_class, PpScoreBoard, target);
  gtk_widget_class_bind_template_child (widget_class, PpScoreBoard, progress);
}

static void
pp_score_board_init (PpScoreBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_score_board_show (PpScoreBoard *self, PpScore score, gint64 target)
{
  pp_score_board_show_counting (self, score, pp_score_get_total (score), target);
}

void
pp_score_board_show_counting (PpScoreBoard *self, PpScore score, gint64 total, gint64 target)
{
  g_autofree char *needed = pp_number_format (target);

  pp_label_take_text (self->flavour, pp_number_format (score.flavour));
  pp_label_take_text (self->harmony, pp_number_format (score.harmony));
  pp_label_take_text (self->total, pp_number_format (total));
  pp_label_printf (self->target, "/ %s%s", needed, total >= target ? " ✓" : "");
  gtk_progress_bar_set_fraction (self->progress, MIN (1, (double) total / (double) target));
  pp_widget_set_css_class (self, "enough", total >= target);
}

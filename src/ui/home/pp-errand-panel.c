/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/home/pp-errand-panel.h"

#include <glib/gi18n.h>

#include "core/cards/pp-neta.h"
#include "core/party/pp-holdings.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/words/pp-text.h"
#include "ui/menu/help/pp-lesson.h"
#include "ui/menu/places/pp-places.h"
#include "ui/party/tournament/pp-resume-button.h"

struct _PpErrandPanel
{
  AdwBin parent_instance;

  GtkWidget *glass;
  AdwBin *art;
  GtkWidget *eyebrow;
  GtkLabel *title;
  GtkLabel *text;
  AdwBin *way;

  PpErrand errand; /* it has no place until one is shown */
};

G_DEFINE_FINAL_TYPE (PpErrandPanel, pp_errand_panel, ADW_TYPE_BIN)

/* An invitation has the words of its lesson, and a tournament's button has its own. */
static const PpLessonWords errand_words[] = {
  [PP_ERRAND_TOURNAMENT] = { N_ ("A tournament is under way"),
                             N_ ("It goes on where you left it.") },
  [PP_ERRAND_GIFT] = { N_ ("A gift to start with"), N_ ("Five sushi cards, on the house."),
                       N_ ("Open your free sushi pack") },
  [PP_ERRAND_DAILY_ROUND] = { N_ ("Today’s round is open"),
                              N_ ("The same round for everyone today. Try as often as you like."),
                              N_ ("Play today’s round") },
  [PP_ERRAND_NIGHT] = { N_ ("Your guests are waiting"), N_ ("The night goes on where you left it."),
                        N_ ("Back to the counter") },
  [PP_ERRAND_PANTRY] = { N_ ("A pantry pack is ready"), N_ ("It holds something new to cook with."),
                         N_ ("Go to the kitchen") },
};

static void
on_clicked (PpErrandPanel *self)
{
  const char *page =
      self->errand.kind == PP_ERRAND_DAILY_ROUND ? "daily-round" : self->errand.place;

  if (self->errand.kind != PP_ERRAND_GIFT)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show", "s", page);
  else if (pp_purchase_has_free_sushi (pp_current_player ()))
    pp_checkout_packs (pp_pack_booster (), pp_neta_get_set (), 1);
}

static void
pp_errand_panel_class_init (PpErrandPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_GLASS);
  g_type_ensure (PP_TYPE_GRID);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/home/errand-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PpErrandPanel, glass);
  gtk_widget_class_bind_template_child (widget_class, PpErrandPanel, art);
  gtk_widget_class_bind_template_child (widget_class, PpErrandPanel, eyebrow);
  gtk_widget_class_bind_template_child (widget_class, PpErrandPanel, title);
  gtk_widget_class_bind_template_child (widget_class, PpErrandPanel, text);
  gtk_widget_class_bind_template_child (widget_class, PpErrandPanel, way);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
pp_errand_panel_init (PpErrandPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create_art (const PpErrand *errand)
{
  const PpDestination *place = pp_places_find (errand->place);
  PpPackView *pack;

  if (errand->kind != PP_ERRAND_GIFT)
    return g_object_new (GTK_TYPE_LABEL, "label", place->emblem, "accessible-role",
                         GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                         (const char *[]){ "errand-emblem", place->family, NULL }, NULL);

  pack =
      g_object_new (PP_TYPE_PACK_VIEW, "css-classes", (const char *[]){ "free-pack", NULL }, NULL);
  pp_pack_view_set_pack (pack, pp_pack_booster (), pp_neta_get_set ());

  return GTK_WIDGET (pack);
}

static GtkWidget *
create_button (PpErrandPanel *self, const char *label)
{
  GtkWidget *button;

  if (self->errand.kind == PP_ERRAND_TOURNAMENT)
    return g_object_new (PP_TYPE_RESUME_BUTTON, NULL);

  button = gtk_button_new ();
  pp_button_set_wrapping_label (GTK_BUTTON (button), _ (label));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->text, NULL, -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);

  return button;
}

static void
set_errand (PpErrandPanel *self, const PpErrand *errand)
{
  gboolean is_invitation = errand->kind == PP_ERRAND_INVITATION;
  const PpLessonWords *words =
      is_invitation ? pp_lesson_find_words (errand->place) : &errand_words[errand->kind];

  self->errand = *errand;
  gtk_widget_set_visible (self->eyebrow, is_invitation);
  gtk_label_set_text (self->title, _ (words->title));
  pp_label_take_text (self->text, pp_lesson_words_dup_text (words));
  adw_bin_set_child (self->art, create_art (errand));
  adw_bin_set_child (self->way, create_button (self, words->button));
}

void
pp_errand_panel_show (PpErrandPanel *self, const PpErrand *errand, gboolean leads)
{
  if (errand->kind != self->errand.kind || g_strcmp0 (errand->place, self->errand.place) != 0)
    set_errand (self, errand);

  if (errand->kind == PP_ERRAND_TOURNAMENT)
    pp_resume_button_update (PP_RESUME_BUTTON (adw_bin_get_child (self->way)), pp_current_party ());
  pp_button_set_leading (adw_bin_get_child (self->way), leads);
  pp_widget_set_css_class (self->glass, "highlighted", leads);
}

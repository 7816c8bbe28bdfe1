/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-podium-view.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/tournament/pp-ceremony-text.h"
#include "ui/common/widgets/pp-confetti.h"
#include "ui/party/tournament/pp-name-tag.h"
#include "ui/party/tournament/pp-podium-step.h"

#define N_STEPS 3
#define CROWD 12

/* When each part of the entrance starts, in seconds. */
#define THIRD_AT 0.3
#define SECOND_AT 1.1
#define FIRST_AT 2.2
#define CHEER_AT 2.5
#define RISE_SECONDS 0.7

struct _PpPodiumView
{
  PpCeremony parent_instance;

  GtkLabel *heading;
  GtkLabel *prize;
  PpPodiumStep *first;
  PpPodiumStep *second;
  PpPodiumStep *third;
  AdwWrapBox *others;
  PpConfetti *confetti;
  GtkWidget *rematch;
};

G_DEFINE_FINAL_TYPE (PpPodiumView, pp_podium_view, PP_TYPE_CEREMONY)

static const PpCeremonyCue cues[] = {
  { THIRD_AT, PP_CUE_BEAT },
  { SECOND_AT, PP_CUE_BEAT },
  { FIRST_AT, PP_CUE_WHOOSH },
  { CHEER_AT, PP_CUE_FANFARE },
};

static char *
proclaim (GArray *standings, guint n_winners)
{
  if (n_winners == 0)
    return g_strdup (_ ("Nobody scored"));
  if (n_winners == 1 && g_array_index (standings, PpStanding, 0).who.team > 0)
    /* Translators: %s is a team, such as "Red Peaks". */
    return pp_sentence_new (_ ("The %s win!"), pp_standings_get_name (standings, 0));
  if (n_winners > 2 && g_array_index (standings, PpStanding, 0).who.team > 0)
    return g_strdup (_ ("The teams share the win!"));
  if (n_winners == 1)
    /* Translators: %s is a player. */
    return pp_sentence_new (_ ("%s wins!"), pp_standings_get_name (standings, 0));
  if (n_winners == 2)
    /* Translators: two players */
    return pp_sentence_new (_ ("%s and %s share the win!"), pp_standings_get_name (standings, 0),
                            pp_standings_get_name (standings, 1));

  return g_strdup_printf (
      /* Translators: %u is a number of players. */
      ngettext ("%u player shares the win!", "%u players share the win!", n_winners), n_winners);
}

/* Returns: (nullable) */
static char *
describe_prize (const PpRoom *room, guint n_winners)
{
  const char *set = pp_card_set_get_name (pp_tournament_get_prize_set (pp_current_party (), room));

  if (!pp_room_has_crowned (room))
    return NULL;
  if (n_winners == 1 && !room->tournament->plan.has_teams)
    /* Translators: %s is the name of a set. */
    return pp_sentence_new (_ ("Prize: a sealed booster of “%s”"), set);

  /* Translators: %s is the name of a set. */
  return pp_sentence_new (_ ("Prize for each of them: a sealed booster of “%s”"), set);
}

/* The verdict, the prize, and who stands on the steps. */
static char *
dup_announcement (PpPodiumView *self, GArray *standings)
{
  GString *words = g_string_new (gtk_label_get_text (self->heading));

  if (gtk_widget_get_visible (GTK_WIDGET (self->prize)))
    g_string_append_printf (words, "\n%s", gtk_label_get_text (self->prize));
  for (guint i = 0; i < standings->len; i++)
    {
      guint place = g_array_index (standings, PpStanding, i).place;
      g_autofree char *spoken = pp_text_standing (standings, i);

      if (place > 0 && place <= N_STEPS)
        g_string_append_printf (words, "\n%s", spoken);
    }

  return g_string_free_and_steal (words);
}

static void
list_others (PpPodiumView *self, GArray *standings, const guint on_step[N_STEPS])
{
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->others))) != NULL)
    adw_wrap_box_remove (self->others, old);

  for (guint i = 0; i < standings->len; i++)
    {
      const PpStanding *row = &g_array_index (standings, PpStanding, i);
      g_autofree char *place = pp_text_place (standings, i);
      g_autofree char *points =
          standings->len > CROWD ? pp_number_format (row->points) : pp_text_points (row->points);
      GtkWidget *tag;

      if (row->place > 0 && row->place <= N_STEPS &&
          on_step[row->place - 1] <= PP_PODIUM_MOST_NAMES)
        continue;

      tag = pp_name_tag_new (pp_standings_get_name (standings, i), points);
      gtk_box_prepend (GTK_BOX (tag), gtk_label_new (place));
      adw_wrap_box_append (self->others, tag);
    }
}

static void
raise_step (PpPodiumStep *step, double time, double start)
{
  pp_podium_step_set_risen (step, pp_ceremony_ease (ADW_EASE_OUT_CUBIC, time, start, RISE_SECONDS));
}

static void
pp_podium_view_pose (PpCeremony *ceremony, double time)
{
  PpPodiumView *self = PP_PODIUM_VIEW (ceremony);

  raise_step (self->third, time, THIRD_AT);
  raise_step (self->second, time, SECOND_AT);
  raise_step (self->first, time, FIRST_AT);
  gtk_widget_set_opacity (GTK_WIDGET (self->heading),
                          pp_ceremony_ease (ADW_EASE_OUT_CUBIC, time, CHEER_AT, 0.4));
  gtk_widget_set_opacity (GTK_WIDGET (self->prize),
                          gtk_widget_get_opacity (GTK_WIDGET (self->heading)));
  pp_confetti_set_time (self->confetti, time - CHEER_AT);
}

static void
pp_podium_view_class_init (PpPodiumViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  PpCeremonyClass *ceremony_class = PP_CEREMONY_CLASS (klass);

  ceremony_class->duration = CHEER_AT + PP_CONFETTI_SECONDS;
  ceremony_class->cues = cues;
  ceremony_class->n_cues = G_N_ELEMENTS (cues);
  ceremony_class->pose = pp_podium_view_pose;

  g_type_ensure (PP_TYPE_CONFETTI);
  g_type_ensure (PP_TYPE_PODIUM_STEP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/podium-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPodiumView, heading);
  gtk_widget_class_bind_template_child (widget_class, PpPodiumView, prize);
  gtk_widget_class_bind_template_child (widget_class, PpPodiumView, first);
  gtk_widget_class_bind_template_child (widget_class, PpPodiumView, second);
  gtk_widget_class_bind_template_child (widget_class, PpPodiumView, third);
  gtk_widget_class_bind_template_child (widget_class, PpPodiumView, others);
  gtk_widget_class_bind_template_child (widget_class, PpPodiumView, confetti);
  gtk_widget_class_bind_template_child (widget_class, PpPodiumView, rematch);
}

static void
pp_podium_view_init (PpPodiumView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_podium_view_show (PpPodiumView *self, const PpRoom *room)
{
  g_autoptr (GArray) standings = pp_tournament_list_standings (pp_current_party (), room);
  g_autofree char *occasion = g_strdup_printf ("%" G_GINT64_FORMAT, room->tournament->seed);
  guint on_step[N_STEPS] = {
    pp_podium_step_show (self->first, standings, 1),
    pp_podium_step_show (self->second, standings, 2),
    pp_podium_step_show (self->third, standings, 3),
  };
  g_autofree char *verdict = proclaim (standings, on_step[0]);
  g_autofree char *announcement = NULL;

  pp_label_take_text (self->heading, g_strdup (verdict));
  pp_widget_set_css_class (self->heading, "long", g_utf8_strlen (verdict, -1) > 30);
  pp_label_take_text (self->prize, describe_prize (room, on_step[0]));
  pp_widget_set_css_class (self, "crowded", standings->len > CROWD);
  list_others (self, standings, on_step);

  announcement = dup_announcement (self, standings);
  pp_ceremony_begin (PP_CEREMONY (self), occasion, announcement, self->rematch);
}

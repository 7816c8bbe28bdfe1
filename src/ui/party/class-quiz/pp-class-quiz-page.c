/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/class-quiz/pp-class-quiz-page.h"

#include "ui/common/session/pp-sound.h"
#include "ui/games/shared/pp-lobby.h"
#include "ui/party/class-quiz/pp-class-play.h"
#include "ui/party/class-quiz/pp-class-results.h"
#include "ui/party/class-quiz/pp-class-setup.h"

struct _PpClassQuizPage
{
  AdwNavigationPage parent_instance;

  GtkStack *stack;
  PpClassSetup *setup;
  GtkWidget *joining;
  AdwBin *lobby;
  PpClassPlay *play;
  PpClassResults *results;

  PpClassQuiz *quiz;
  PpLineup lineup;
};

G_DEFINE_FINAL_TYPE (PpClassQuizPage, pp_class_quiz_page, ADW_TYPE_NAVIGATION_PAGE)

/* The results may be left, since they are still there on coming back. */
static void
show_part (PpClassQuizPage *self, gpointer part)
{
  gtk_stack_set_visible_child (self->stack, part);
  adw_navigation_page_set_can_pop (ADW_NAVIGATION_PAGE (self),
                                   part != self->play && part != self->joining);
}

static void
show_setup (PpClassQuizPage *self)
{
  show_part (self, self->setup);
}

static void
show_results (PpClassQuizPage *self)
{
  pp_class_results_show (self->results, self->quiz, &self->lineup);
  show_part (self, self->results);
  pp_sound_play (PP_CUE_FANFARE);
}

static void
ask (PpClassQuizPage *self)
{
  show_part (self, self->play);
  pp_class_play_begin (self->play, self->quiz, &self->lineup);
}

static void
on_ready (PpClassQuizPage *self, PpLobby *lobby)
{
  self->lineup = *pp_lobby_get_lineup (lobby);
  ask (self);
}

static void
on_start (PpClassQuizPage *self, gboolean by_keys)
{
  g_autoptr (GArray) contestants = pp_class_setup_list_contestants ();

  g_clear_pointer (&self->quiz, pp_class_quiz_free);
  self->quiz = pp_class_setup_create_quiz (self->setup, contestants->len);
  if (by_keys)
    {
      adw_bin_set_child (self->lobby, pp_lobby_new (contestants));
      g_signal_connect_swapped (adw_bin_get_child (self->lobby), "ready", G_CALLBACK (on_ready),
                                self);
      show_part (self, self->joining);
      return;
    }

  self->lineup = (PpLineup){ 0 };
  for (guint i = 0; i < contestants->len; i++)
    pp_lineup_add (&self->lineup, g_array_index (contestants, PpContestant, i));
  ask (self);
}

static void
on_again (PpClassQuizPage *self)
{
  pp_class_quiz_repeat (self->quiz);
  ask (self);
}

static void
pp_class_quiz_page_finalize (GObject *object)
{
  g_clear_pointer (&PP_CLASS_QUIZ_PAGE (object)->quiz, pp_class_quiz_free);

  G_OBJECT_CLASS (pp_class_quiz_page_parent_class)->finalize (object);
}

static void
pp_class_quiz_page_class_init (PpClassQuizPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_class_quiz_page_finalize;
  g_type_ensure (PP_TYPE_CLASS_SETUP);
  g_type_ensure (PP_TYPE_CLASS_PLAY);
  g_type_ensure (PP_TYPE_CLASS_RESULTS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/class-quiz-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpClassQuizPage, stack);
  gtk_widget_class_bind_template_child (widget_class, PpClassQuizPage, setup);
  gtk_widget_class_bind_template_child (widget_class, PpClassQuizPage, joining);
  gtk_widget_class_bind_template_child (widget_class, PpClassQuizPage, lobby);
  gtk_widget_class_bind_template_child (widget_class, PpClassQuizPage, play);
  gtk_widget_class_bind_template_child (widget_class, PpClassQuizPage, results);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
  gtk_widget_class_bind_template_callback (widget_class, show_setup);
  gtk_widget_class_bind_template_callback (widget_class, show_results);
}

static void
pp_class_quiz_page_init (PpClassQuizPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

const PpClassQuiz *
pp_class_quiz_page_get_quiz (PpClassQuizPage *self)
{
  return self->quiz;
}

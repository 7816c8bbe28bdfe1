/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/session/pp-play.h"

#include <glib/gi18n.h>

#include "core/pp-sentence.h"
#include "ui/common/session/pp-lock.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/session/pp-undo.h"
#include "ui/common/words/pp-toast.h"

typedef struct
{
  GtkWidget *widget;
  void (*done) (gpointer widget, PpOutcome *outcome);
  gboolean is_silent;
  char *message;
  PpStep *step; /* while the PIN is asked for */
} Play;

void
pp_play_explain (gpointer widget, const PpOutcome *outcome)
{
  const char *preface = outcome->step->kind->if_undone;
  /* A refusal must not be hidden by the dialog that asked. */
  gpointer place =
      widget != NULL ? widget : adw_application_window_get_visible_dialog (pp_shell_get_window ());

  if (outcome->was_undone && preface != NULL)
    pp_toast (place, "%s\n%s", _ (preface), outcome->error->message);
  else
    pp_toast_if_error (place, outcome->error);
}

static void
on_done (gpointer data, PpOutcome *outcome)
{
  g_autofree Play *play = data;
  g_autoptr (GtkWidget) widget = play->widget;
  g_autofree char *message = play->message;

  if (pp_shell_get_window () == NULL)
    return;

  if (!outcome->happened && !play->is_silent)
    pp_play_explain (widget, outcome);
  else if (play->done != NULL)
    play->done (widget, outcome);
  if (outcome->happened && message != NULL)
    pp_undo_offer (widget, message, outcome);
}

static void
on_answered (gpointer data, gboolean is_allowed)
{
  g_autoptr (PpStep) step = ((Play *) data)->step;
  g_autoptr (PpOutcome) refused = NULL;

  if (is_allowed && pp_session_is_open ())
    {
      pp_store_run (pp_current_store (), step, on_done, data);
      return;
    }

  refused = pp_outcome_new (step);
  pp_run_refuse (&refused->error, _ ("That needs the host’s PIN"));
  on_done (data, refused);
}

static void
start (gpointer widget, const PpStep *step, GCallback done, gboolean is_silent, char *message)
{
  Play play = { widget != NULL ? g_object_ref (widget) : NULL, (PpStepDone) done, is_silent,
                message, pp_step_copy (step) };

  pp_lock_ask_for_step (step->kind, on_answered, g_memdup2 (&play, sizeof play));
}

void
pp_play (gpointer widget, const PpStep *step, GCallback done)
{
  start (widget, step, done, FALSE, NULL);
}

void
pp_play_telling (gpointer widget, const PpStep *step, GCallback done, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  start (widget, step, done, FALSE, pp_sentence_new_valist (format, arguments));
  va_end (arguments);
}

void
pp_play_silently (gpointer widget, const PpStep *step, GCallback done)
{
  start (widget, step, done, TRUE, NULL);
}

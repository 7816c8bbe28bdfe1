/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/session/pp-session.h"

G_BEGIN_DECLS

/*
 * Steps, as widgets take them. @widget may be %NULL, and is kept until its step is done. @done is a
 * nullable `void (*) (Widget *, PpOutcome *)`, and is not called once the window has closed.
 */

/* Calls @done if @step happens, and else says why not in a toast. */
void pp_play (gpointer widget, const PpStep *step, GCallback done);

/* The same, and then tells of it in a toast, with an Undo if it has one. */
void pp_play_telling (gpointer widget, const PpStep *step, GCallback done, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Calls @done however it went, and says nothing. */
void pp_play_silently (gpointer widget, const PpStep *step, GCallback done);

/* Says why @outcome did not happen, if it has a reason. */
void pp_play_explain (gpointer widget, const PpOutcome *outcome);

G_END_DECLS

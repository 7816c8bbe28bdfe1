/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Besides its `win.` actions, features reach the window only by these signals. */

/* Returns: (nullable) (type AdwApplicationWindow): the one window, unless it has been closed */
static inline gpointer
pp_shell_get_window (void)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  return ADW_IS_APPLICATION_WINDOW (window) ? window : NULL;
}

#define PP_SHELL_EMIT(...) g_signal_emit_by_name (pp_shell_get_window (), __VA_ARGS__)

/* Goes to a page, or starts a mini-game, even where `win.show` is off. */
#define pp_shell_show_page(name) PP_SHELL_EMIT ("show-page", (const char *){ name })

/* Puts a page that has no name on top of the one that is shown. */
#define pp_shell_push(page) PP_SHELL_EMIT ("push-page", (AdwNavigationPage *){ page })

/* Drops every page with all that it remembers, and shows a new home page. */
#define pp_shell_start_over() PP_SHELL_EMIT ("start-over")

#define pp_shell_reveal(opening) PP_SHELL_EMIT ("reveal", (PpOpening *){ opening })

/* Keeps the header from giving away who wins a battle, until that is %NULL. */
#define pp_shell_withhold_prizes(battle) PP_SHELL_EMIT ("withhold-prizes", (PpBattle *){ battle })

/* Asks for a list, even where `win.import-set` is off. */
#define pp_shell_choose_import() PP_SHELL_EMIT ("choose-import")

/* Opens the editor with a draft, which it takes, and the names of its rows' pictures. */
#define pp_shell_edit_set(draft, image_names)                                                      \
  PP_SHELL_EMIT ("edit-set", (PpSetDraft *){ draft }, (GPtrArray *){ image_names })

/* Whether a round or a reveal is on. */
static inline gboolean
pp_shell_is_in_play (void)
{
  gboolean is_in_play = FALSE;

  PP_SHELL_EMIT ("is-in-play", &is_in_play);

  return is_in_play;
}

G_END_DECLS

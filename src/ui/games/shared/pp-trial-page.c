/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-trial-page.h"

#include "core/games/shared/pp-shared-games.h"
#include "core/party/pp-party-sets.h"
#include "ui/common/input/pp-key-places.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-shell.h"
#include "ui/games/pp-round-view.h"

#include <glib/gi18n.h>

#define PREFIX "try-"

const PpGameRules *
pp_trial_page_find_game (const char *name)
{
  const PpGameRules *game =
      g_str_has_prefix (name, PREFIX) ? pp_shared_games_find (name + strlen (PREFIX)) : NULL;

  return game != NULL && game->check_set == NULL ? game : NULL;
}

static void
leave (void)
{
  pp_shell_show_page ("games");
}

AdwNavigationPage *
pp_trial_page_new (const PpGameRules *game)
{
  PpRoundSetup setup = { .seed = 1, .set = pp_party_get_active_set (pp_current_party ()) };
  PpLineup lineup = { 0 };
  GtkWidget *view;

  for (guint i = 0; i < PP_MAX_SEATS; i++)
    pp_lineup_add (&lineup, (PpContestant){ .team = i + 1 })->button =
        (PpButton){ PP_BUTTON_KEY, PP_KEY_PLACE_1 + i, { (char) ('1' + i) } };

  view = pp_round_view_new_shared (game, &setup, &lineup);
  gtk_widget_add_css_class (view, "round-margins");
  g_signal_connect (view, "scored", G_CALLBACK (pp_round_view_show_winnings), NULL);
  g_signal_connect (view, "finished", leave, NULL);
  g_signal_connect (view, "quit", leave, NULL);

  return g_object_new (ADW_TYPE_NAVIGATION_PAGE, "title", _ (game->title), "can-pop", FALSE,
                       "css-classes", (const char *[]){ "for-room", NULL }, "child", view, NULL);
}

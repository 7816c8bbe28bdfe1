/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-pages.h"

#include "ui/bar/kitchen/pp-kitchen-page.h"
#include "ui/bar/omakase/pp-omakase-page.h"
#include "ui/bar/pp-bar-page.h"
#include "ui/collection/binder/pp-binder-page.h"
#include "ui/collection/pp-collection-page.h"
#include "ui/games/pp-games-page.h"
#include "ui/games/shared/pp-together-page.h"
#include "ui/goals/pp-goals-page.h"
#include "ui/home/pp-home-page.h"
#include "ui/islands/build/pp-world-page.h"
#include "ui/islands/build/pp-worlds-page.h"
#include "ui/islands/hub/pp-hub-page.h"
#include "ui/packs/shop/pp-shop-page.h"
#include "ui/party/battle/pp-battle-page.h"
#include "ui/party/class-quiz/pp-class-quiz-page.h"
#include "ui/party/lounge/pp-lounge-page.h"
#include "ui/party/tournament/pp-tournament-page.h"
#include "ui/studio/sets/pp-sets-page.h"

static const struct
{
  const char *name;
  GType (*get_type) (void);
} pages[] = {
  { .name = "home", .get_type = pp_home_page_get_type },
  { .name = "games", .get_type = pp_games_page_get_type },
  { .name = "together", .get_type = pp_together_page_get_type },
  { .name = "goals", .get_type = pp_goals_page_get_type },
  { .name = "shop", .get_type = pp_shop_page_get_type },
  { .name = "collection", .get_type = pp_collection_page_get_type },
  { .name = "binder", .get_type = pp_binder_page_get_type },
  { .name = "sets", .get_type = pp_sets_page_get_type },
  { .name = "rooms", .get_type = pp_lounge_page_get_type },
  { .name = "kitchen", .get_type = pp_kitchen_page_get_type },
  { .name = "sushi-bar", .get_type = pp_bar_page_get_type },
  { .name = "build", .get_type = pp_worlds_page_get_type },
  { .name = "islands", .get_type = pp_hub_page_get_type },
  { .name = "class-quiz", .get_type = pp_class_quiz_page_get_type },
  { .name = "omakase", .get_type = pp_omakase_page_get_type },
  { .name = "tournament", .get_type = pp_tournament_page_get_type },
  { .name = "battle", .get_type = pp_battle_page_get_type },
};

GType
pp_pages_find_type (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].name, name))
      return pages[i].get_type ();

  return G_TYPE_INVALID;
}

gboolean
pp_pages_is_animated (AdwNavigationPage *page)
{
  return PP_IS_BAR_PAGE (page) || PP_IS_KITCHEN_PAGE (page) || PP_IS_OMAKASE_PAGE (page) ||
         PP_IS_WORLD_PAGE (page) || PP_IS_BATTLE_PAGE (page);
}

void
pp_pages_remove_all (AdwNavigationView *view)
{
  adw_navigation_view_replace (view, NULL, 0);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      AdwNavigationPage *page = adw_navigation_view_find_page (view, pages[i].name);

      if (page != NULL)
        adw_navigation_view_remove (view, page);
    }
}

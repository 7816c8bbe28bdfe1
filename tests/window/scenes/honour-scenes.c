/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "book-fixture.h"
#include "core/cards/pp-neta.h"
#include "core/party/pp-party-sets.h"
#include "honour-fixture.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/packs/honour/pp-honour-view.h"

static PpHonourView *
begin (PpCardSet *set, PpHonour honour)
{
  driver_set_motion (TRUE);
  pp_motion_set_speed (0);
  pp_opening_unref (fixture_earn (set, honour));

  return PP_HONOUR_VIEW (driver_expect_type (PP_TYPE_HONOUR_VIEW));
}

static void
capture_after (PpHonourView *view, double seconds, const char *name)
{
  pp_honour_view_advance (view, seconds);
  driver_pause (1200);
  capture (name);
}

static void
scene_complete (void)
{
  capture_after (begin (pp_party_get_active_set (pp_current_party ()), PP_HONOUR_COMPLETE), 4,
                 "set-complete");
}

static void
scene_mastered (void)
{
  PpHonourView *view = begin (pp_party_get_active_set (pp_current_party ()), PP_HONOUR_MASTERED);

  capture_after (view, 3, "set-mastered-counting");
  capture_after (view, 4.7, "set-mastered");
}

static void
scene_sizes (void)
{
  capture_after (begin (pp_neta_get_set (), PP_HONOUR_COMPLETE), 20, "set-complete-neta");
  driver_keys ("Escape");
  driver_expect_gone ("Set complete!");
  capture_after (begin (fixture_add_crowd (100000, 0), PP_HONOUR_COMPLETE), 20,
                 "set-complete-huge");
}

void
honour_scenes_add (void)
{
  driver_add ("/honour/complete", scene_complete);
  driver_add ("/honour/mastered", scene_mastered);
  driver_add ("/honour/sizes", scene_sizes);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scenes.h"

#include "../../play.h"
#include "book-fixture.h"
#include "core/cards/pp-neta.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-party-sets.h"
#include "file-chooser.h"
#include "ui/common/motion/pp-motion.h"

static PpCardSet *
collect_finishes (void)
{
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());

  for (guint i = 1; i < pp_card_set_get_size (set); i++)
    for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
      if (finish == i % PP_N_FINISHES || (finish < i % PP_N_FINISHES && (i + finish) % 3 != 0))
        fixture_give_finish (set, i, finish, 1 + (i + finish) % 3);

  return set;
}

static void
save_as (const char *button, const char *name)
{
  g_autofree char *path = g_build_filename (capture_get_folder (), name, NULL);

  driver_click (button);
  file_chooser_choose ("Export as", path);
  driver_expect ("Saved*");
}

static void
scene_finishes (void)
{
  PpCardSet *set = collect_finishes ();

  fixture_give_finish (set, 4, PP_FINISH_GILDED, 1);
  fixture_show_book (set);
  capture ("book-finishes");
  driver_keys ("ctrl+f Return Return");
  driver_expect ("Save as picture");
  capture ("card-finish");
  driver_click ("Full art, Not owned yet");
  driver_click ("Wish for this");
  capture ("card-wish");
  driver_keys ("Escape");
  driver_click ("Finish: *");
  driver_click ("Full art");
  capture ("book-by-finish");
  driver_click ("Hash Hound*");
  driver_click ("Gilded, Owned*");
  save_as ("Save as PDF to print", "card-finish.pdf");
}

static void
scene_binder (void)
{
  PpCardSet *set = collect_finishes ();
  g_autoptr (PpIsland) island = play_buy_island (pp_current_party (), NULL, 1, NULL);

  fixture_show_binder ();
  capture ("binder-empty");
  for (guint i = 0; i < 10; i++)
    fixture_fill_pocket (i + i / 7, fixture_give_finish (set, 9 - i, (i + 4) % PP_N_FINISHES, 1));
  for (guint i = 0; i < 3; i++)
    fixture_fill_pocket (12 + i,
                         fixture_give_finish (pp_neta_get_set (), PP_N_NETA - 1 - 5 * i, 2 * i, 1));
  fixture_fill_pocket (16, &island->card);
  fixture_fill_pocket (18, pp_card_in_finish (pp_card_set_get_card (set, 5), PP_FINISH_FULL_ART));
  capture ("binder");
  save_as ("Save as picture", "binder-picture.png");
  driver_click ("Page 1, pocket 5: *");
  capture ("binder-lifted");
  driver_click ("Replace");
  capture ("binder-picker");
  driver_keys ("Escape");

  pp_motion_set_speed (0);
  driver_set_motion (TRUE);
  driver_click ("Next page");
  pp_motion_set_speed (0.25);
  driver_pause (800);
  pp_motion_set_speed (0);
  capture_at ("binder-turning", 1280, 720);
  pp_motion_set_speed (1);
}

void
book_scenes_add (void)
{
  driver_add ("/book-finishes", scene_finishes);
  driver_add ("/binder", scene_binder);
}

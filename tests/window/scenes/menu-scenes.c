/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "../../play.h"
#include "book-fixture.h"
#include "core/party/pp-party-guests.h"
#include "core/party/pp-party-rooms.h"
#include "io/save/pp-history.h"
#include "io/save/pp-save-archive.h"
#include "steps.h"
#include "ui/common/session/pp-shell.h"
#include "ui/menu/backup/pp-restore-dialog.h"

static void
scene_how_to_play (void)
{
  driver_keys ("F1");
  driver_expect ("Rip packs");
  capture ("how-to-play");
  driver_scroll_to (driver_expect ("Run a sushi bar"));
  capture_at ("how-to-play-middle", 1280, 720);
  driver_scroll_to (driver_expect ("Teach a class"));
  capture_at ("how-to-play-end", 1280, 720);
}

static void
scene_restore (void)
{
  g_autofree char *path =
      g_build_filename (driver_save_folder (), "pack-party-2026-12-24.zip", NULL);
  PpParty *party = pp_current_party ();

  step_create_room ("Zoë");
  g_array_unref (play_add_guests (party, pp_party_get_active_room (party),
                                  "Ben, 千代, Maximiliana Wolkenstein, Eve"));
  g_assert_true (pp_game_file_write (party, NULL, path, NULL));
  fixture_add_crowd (2000, 1234);
  pp_restore_dialog_present (path);
  driver_expect ("Last played *");
  capture ("restore");
  driver_keys ("Escape");
  driver_expect_gone ("Last played *");

  g_assert_true (g_file_set_contents (path, "PK\3\4cut", -1, NULL));
  pp_restore_dialog_present (path);
  driver_expect ("Nothing Was Restored");
  capture ("restore-refused");
}

static void
scene_history (void)
{
  static const PpLoss losses[] = {
    { PP_LOSS_RESTORE, "pack-party-2026-12-24.zip" },
    { PP_LOSS_DELETE_PLAYER, "Maximiliana Wolkenstein" },
    { PP_LOSS_UPDATE_SET, "Class 4b" },
    { PP_LOSS_DELETE_DRAFT, "Harbour", "harbour" },
  };
  PpParty *party = pp_current_party ();

  step_create_room ("Zoë");
  g_array_unref (play_add_guests (party, pp_party_get_active_room (party), "Ben, 千代"));
  fixture_add_crowd (2000, 1234);
  for (guint i = 0; i < G_N_ELEMENTS (losses); i++)
    pp_history_add (driver_save_folder (), party, &losses[i],
                    g_get_real_time () - (4 - i) * 31 * G_TIME_SPAN_HOUR, NULL);

  gtk_widget_activate_action (driver_window (), "win.restore", NULL);
  driver_expect ("Before changing *");
  capture ("history");
  driver_click ("Before deleting “*Harbour*”");
  driver_expect ("Then");
  capture ("history-point");
}

void
menu_scenes_add (void)
{
  driver_add ("/menu/how-to-play", scene_how_to_play);
  driver_add ("/menu/restore", scene_restore);
  driver_add ("/menu/history", scene_history);
}

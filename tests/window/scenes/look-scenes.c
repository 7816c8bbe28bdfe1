/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../../play.h"
#include "book-fixture.h"
#include "core/economy/pp-opening.h"
#include "core/party/pp-party-sets.h"
#include "photo-fixture.h"
#include "scenes.h"

static void
name_tiers (PpSetDesign *design)
{
  design->tiers[PP_RARITY_COMMON] = (PpOwnTier){ g_strdup ("Bronze"), 0xb0773c };
  design->tiers[PP_RARITY_UNCOMMON] = (PpOwnTier){ g_strdup ("Pearl"), 0xffffff };
  design->tiers[PP_RARITY_RARE] = (PpOwnTier){ g_strdup ("Onyx"), 0x000001 };
  design->tiers[PP_RARITY_EPIC] =
      (PpOwnTier){ g_strdup ("Almost never seen by any of us"), 0x0b6b4f };
}

static void
scene_whole_cards (void)
{
  photo_fixture_write_card ("Ash.jpg", 0);
  photo_fixture_write_card ("Ivy.jpg", 1);
  photo_fixture_edit (NULL);
  photo_fixture_add_folder ();
  driver_expect ("2 pictures are shaped like cards");
  capture ("look-offer");
  driver_click ("Whole card");
  driver_expect_gone ("*shaped like cards");
  capture ("look-editor");
  driver_click ("Picture of Ash");
  driver_click ("Crop…");
  driver_click ("In a frame");
  driver_click ("Fit the whole picture");
  capture ("look-crop");
}

static void
scene_pages (void)
{
  name_tiers (&photo_fixture_edit (NULL)->design);
  driver_click ("Customise");
  driver_click ("Tiers");
  driver_click ("Rare · 1 card");
  capture ("look-tiers");
  driver_click ("Look");
  driver_click ("Waves");
  capture ("look-page");
}

static void
scene_play (void)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Gems");
  PpCardSet *set;

  name_tiers (&draft->design);
  draft->design.fields[0] = (PpCardField){ g_strdup ("Hardness"), NULL, PP_FIELD_HIGH_BEST };
  draft->design.fields[1] =
      (PpCardField){ g_strdup ("Weight"), g_strdup ("g"), PP_FIELD_HIGH_BEST };
  draft->design.fields[2] = (PpCardField){ g_strdup ("Luck"), g_strdup ("%"), PP_FIELD_HIGH_BEST };
  draft->design.n_fields = 3;
  for (guint i = 0; i < PP_N_COVERS; i++)
    draft->design.covers[i] = (PpCover){ NULL, PP_PATTERN_WAVES, 0xc02838, g_strdup ("Gem Hunt") };
  for (guint i = 0; i < 8; i++)
    {
      g_autofree char *name = g_strdup_printf ("Stone %u", i + 1);
      PpCardRow *row = pp_set_draft_add (draft, NULL, name, i % 4);

      for (guint field = 0; field < 3; field++)
        row->fields[field] = g_strdup_printf ("%u", 3 + i * 7 * field);
    }
  set = play_save_set (pp_current_party (), draft, NULL);
  pp_current_player ()->tickets = 100000;
  pp_window_show_page (pp_shell_get_window (), "shop");
  capture ("look-shop");
  step_reveal (play_buy_packs (pp_current_party (), pp_pack_booster (), set, 2, NULL, NULL));
  capture ("look-pack");
  step_finish_reveal ();
  capture ("look-summary");
  driver_keys ("Escape");
  fixture_show_book (set);
  capture ("look-collection");
}

void
look_scenes_add (void)
{
  driver_add ("/look/whole-cards", scene_whole_cards);
  driver_add ("/look/pages", scene_pages);
  driver_add ("/look/play", scene_play);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "book-fixture.h"
#include "core/party/pp-party-sets.h"
#include "import-fixture.h"

static void
capture_and_close (const char *name, const char *sign)
{
  driver_expect (sign);
  capture (name);
  driver_keys ("Escape");
  driver_expect_gone (sign);
}

static void
scene_import (void)
{
  import_fixture_open ("Wild Neighbours.tsv", import_fixture_cells);
  driver_expect ("8 cards");
  capture ("import");
  driver_click ("Save set");
  driver_expect ("Saved *");

  import_fixture_open ("Wild Neighbours.txt",
                       "Hedge Sparrow|common\nPond Skater|rare\nBarn Owl|uncommon\nOtter & "
                       "Pup|rare\nRed Squirrel|epic\nGolden Eagle|mythic\n");
  capture_and_close ("import-update", "You already have *");

  import_fixture_open ("Class 4.csv",
                       "Surname;First name\nFox;Robin\nReed;Wren\nBrook;Ash\nHill;Ivy\n");
  driver_click ("Everyone in every tier");
  capture_and_close ("import-class", "24 cards");

  import_fixture_open ("Beasts.csv", import_fixture_pairs);
  capture_and_close ("import-question", "What is line 1?");

  import_fixture_open ("Ponds.json", import_fixture_two_lists);
  capture_and_close ("import-sheets", "11 cards");

  import_fixture_open ("Broken.json", "[{\"name\": \"Barn Owl\"}, {\"name\": ");
  capture_and_close ("import-refused", "This Cannot Be Imported");
}

static void
scene_fields (void)
{
  PpCardSet *set;

  import_fixture_paste (import_fixture_stats);
  driver_click ("Mass (kg)");
  driver_click ("Speed");
  driver_click ("Home");
  driver_click ("Use “Qty” as copies");
  capture ("fields-import");
  driver_click ("Add pictures or edit");
  driver_click ("Mass (kg) of Newt");
  driver_type ("ish");
  capture ("fields-rows");
  driver_click ("Customise");
  capture ("fields-page");
  driver_click ("Done");
  gtk_editable_set_text (GTK_EDITABLE (driver_reach ("Mass (kg) of Newt")), "0,2");
  driver_click ("Save set");
  driver_expect ("Saved*");

  set = pp_party_get_active_set (pp_current_party ());
  for (guint i = 1; i < pp_card_set_get_size (set); i++)
    fixture_give_finish (set, i, PP_FINISH_PLAIN, 1);
  fixture_show_book (set);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (driver_expect ("Order: *")), 2);
  capture ("fields-book");
  driver_click ("Moose");
  capture ("fields-card");
}

void
import_scenes_add (void)
{
  driver_add ("/fields", scene_fields);
  driver_add ("/import", scene_import);
}

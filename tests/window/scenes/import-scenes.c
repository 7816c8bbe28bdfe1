/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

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

void
import_scenes_add (void)
{
  driver_add ("/import", scene_import);
}

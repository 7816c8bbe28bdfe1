/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "import-fixture.h"

const char *const import_fixture_cells =
    "Rarity\tName\tHabitat\tFlavor text\n"
    "Common\tHedge Sparrow\tGarden\tFirst at the table, last to leave.\n"
    "Common\tPond Skater\tWater\tNever gets its feet wet.\n"
    "Uncommon\tBarn Owl\tFarm\tYou will not hear it coming.\n"
    "Rare\tOtter & Pup\tRiver\tThey hold paws while they sleep.\n"
    "Super Rare\tPine Marten\tForest\tA rumour with a tail.\n"
    "Mythic Rare\tGolden Eagle\tMountain\tThe whole glen is its garden.\n"
    "Glimmer\tGlow-worm\tMeadow\tLeaves the light on for you.\n"
    "Glimmer\tKingfisher\tRiver\tBlue, and then gone.\n";

GFile *
import_fixture_write (const char *name, const char *contents)
{
  GFile *file = g_file_new_build_filename (driver_save_folder (), name, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));

  return file;
}

void
import_fixture_open (const char *name, const char *contents)
{
  g_autoptr (GFile) file = import_fixture_write (name, contents);

  g_application_open (g_application_get_default (), &file, 1, "");
}

void
import_fixture_paste (const char *text)
{
  driver_keys ("ctrl+4");
  driver_expect_page ("sets");
  driver_type (text);
  driver_expect ("Save set");
}

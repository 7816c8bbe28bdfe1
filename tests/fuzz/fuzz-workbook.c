/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fuzz.h"

static gboolean
run (GBytes *input)
{
  g_autoptr (GBytes) zip = bundle_to_zip (input);
  g_autoptr (GError) error = NULL;
  PpTable *table = pp_table_read (zip, NULL, &error);

  if (check_outcome (table, error))
    check_table (table, g_bytes_get_size (input));

  return error == NULL;
}

/* The game writes no workbooks, so all seeds are in the corpus. */
const FuzzTarget fuzz_workbook = { "workbook", run };

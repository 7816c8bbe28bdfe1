/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fuzz.h"

static gboolean
run (GBytes *input)
{
  g_autoptr (GBytes) zip = bundle_to_zip (input);

  return check_list (zip, NULL, g_bytes_get_size (input));
}

/* The game writes no workbooks, so all seeds are in the corpus. */
const FuzzTarget fuzz_workbook = { "workbook", run };

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-pin.h"
#include "core/pp-error.h"

/* The key is that of Python's hashlib.pbkdf2_hmac("sha256", b"2468", b"salt", 50000). */
static void
test_hash (void)
{
  g_autofree char *hash = pp_pin_hash ("2468", "salt", NULL);

  g_assert_cmpstr (hash, ==, "salt$vRVdc4HFY9obopcGR7FrsyyhX6b7kR6J1xhbWDnCODs=");
  g_assert_true (pp_pin_matches (hash, "２４６８"));
  g_assert_false (pp_pin_matches (hash, "2469"));
  g_assert_false (pp_pin_matches ("damaged", ""));
}

static void
test_refusals (void)
{
  const char *const typed[] = { "", "123", "1234567890123", "12 34", "abcd" };

  for (guint i = 0; i < G_N_ELEMENTS (typed); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pp_pin_hash (typed[i], "salt", &error));
      g_assert_error (error, PP_ERROR, PP_ERROR_INVALID);
    }
}

static void
test_waits (void)
{
  g_assert_cmpint (pp_pin_get_wait (2, 0), ==, 0);
  g_assert_cmpint (pp_pin_get_wait (3, 0), ==, 10);
  g_assert_cmpint (pp_pin_get_wait (5, 15), ==, 25);
  g_assert_cmpint (pp_pin_get_wait (G_MAXUINT, 0), ==, 900);
  g_assert_cmpint (pp_pin_get_wait (G_MAXUINT, -86400), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pin/hash", test_hash);
  g_test_add_func ("/pin/refusals", test_refusals);
  g_test_add_func ("/pin/waits", test_waits);

  return g_test_run ();
}

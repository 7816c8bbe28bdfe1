/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli-runner.h"

#include <sys/wait.h>

#include "save-fixture.h"

Run
run_script (const char *script)
{
  g_autofree char *whole = g_strconcat ("cli () { \"$PP_CLI\" \"$@\"; }; ", script, NULL);
  const char *argv[] = { "/bin/sh", "-c", whole, NULL };
  g_auto (GStrv) environment =
      g_environ_setenv (g_get_environ (), "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  Run run;

  g_test_message ("%s", script);
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_true (g_spawn_sync (g_get_user_data_dir (), (char **) argv, environment, G_SPAWN_DEFAULT,
                               NULL, NULL, &run.out, &run.err, &run.status, NULL));
  g_assert_true (WIFEXITED (run.status));
  run.status = WEXITSTATUS (run.status);

  return run;
}

void
run_clear (Run *self)
{
  g_free (self->out);
  g_free (self->err);
}

char *
run_for_text (const char *script)
{
  g_auto (Run) run = run_script (script);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);

  return g_steal_pointer (&run.out);
}

JsonObject *
run_for_json (const char *script)
{
  g_autofree char *text = run_for_text (script);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);

  g_assert_nonnull (root);

  return json_node_dup_object (root);
}

void
assert_fails (const char *script, int status, const char *reason)
{
  g_auto (Run) run = run_script (script);

  assert_contains (run.err, reason);
  g_assert_cmpstr (run.out, ==, "");
  g_assert_cmpint (run.status, ==, status);
}

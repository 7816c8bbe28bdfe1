/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

typedef struct
{
  int status;
  char *out;
  char *err;
} Run;

/* Runs a shell @script, in which `cli` is the real program, in the test's data folder. */
Run run_script (const char *script);
void run_clear (Run *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

/* These assert that it succeeds, with nothing on stderr. */
char *run_for_text (const char *script);
JsonObject *run_for_json (const char *script);

/* Asserts that it exits with @status, with nothing on stdout and @reason on stderr. */
void assert_fails (const char *script, int status, const char *reason);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "driver.h"
#include "ui/shell/pp-application.h"

static void
expect_setting (const char *code)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  g_autofree char *language = g_settings_get_string (settings, "language");

  g_assert_cmpstr (language, ==, code);
}

static void
pick (const char *keys)
{
  GtkWidget *picker = driver_expect_type (ADW_TYPE_COMBO_ROW);

  driver_click_widget (picker);
  driver_wait_until (gtk_widget_has_css_class (picker, "has-open-popup"));
  driver_keys (keys);
  driver_wait_until (!gtk_widget_has_css_class (picker, "has-open-popup"));
}

static void
test_picker (void)
{
  PpApplication *application = PP_APPLICATION (g_application_get_default ());
  g_auto (GStrv) options = NULL;

  driver_keys ("ctrl+comma");
  driver_expect ("*are model-translated*");
  g_assert_null (driver_find ("*Restart"));

  pick ("End Return");
  driver_expect ("*Restart");
  expect_setting ("ja");

  pick ("Home Return");
  driver_expect_gone ("*Restart");
  expect_setting ("");

  pick ("End Up Return");
  expect_setting ("de");
  g_assert_null (pp_application_dup_restart_options (application));
  driver_click ("*Restart");
  driver_wait_until (driver_window () == NULL);

  options = pp_application_dup_restart_options (application);
  g_assert_nonnull (options);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/language/picker", test_picker);

  return driver_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/help/pp-about.h"

#include <glib/gi18n.h>

/* In English, for whoever reads a report of a fault. */
static char *
describe_system (void)
{
  g_autofree char *system = g_get_os_info (G_OS_INFO_KEY_PRETTY_NAME);

  return g_strdup_printf (
      "Pack Party %s\nGTK %u.%u.%u\nlibadwaita %u.%u.%u\nSystem: %s\nDisplay: %s\nLanguage: %s\n",
      PP_VERSION, gtk_get_major_version (), gtk_get_minor_version (), gtk_get_micro_version (),
      adw_get_major_version (), adw_get_minor_version (), adw_get_micro_version (),
      system != NULL ? system : "unknown", G_OBJECT_TYPE_NAME (gdk_display_get_default ()),
      g_get_language_names ()[0]);
}

AdwDialog *
pp_about_create_dialog (void)
{
  AdwAboutDialog *about = ADW_ABOUT_DIALOG (adw_about_dialog_new ());
  g_autofree char *system = describe_system ();

  adw_about_dialog_set_application_name (about, _ ("Pack Party"));
  adw_about_dialog_set_application_icon (about, PP_APP_ID);
  adw_about_dialog_set_version (about, PP_VERSION);
  adw_about_dialog_set_developer_name (about, _ ("The Pack Party developers"));
  adw_about_dialog_set_developers (about,
                                   (const char *[]){ _ ("The Pack Party developers"), NULL });
  adw_about_dialog_set_comments (
      about, _ ("Win coins, rip packs and collect cards. Offline, free, and with honest odds."));
  adw_about_dialog_set_copyright (about, _ ("© 2026 The Pack Party developers"));
  adw_about_dialog_set_license_type (about, GTK_LICENSE_GPL_3_0);
  /* Translators: shown under "Translated by". It says that a language model made the translations.
   */
  adw_about_dialog_set_translator_credits (about, _ ("Model-translated"));
  adw_about_dialog_set_debug_info (about, system);
  adw_about_dialog_set_debug_info_filename (about, "pack-party-system.txt");

  return ADW_DIALOG (about);
}

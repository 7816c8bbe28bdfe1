/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/party/pp-tournament.h"
#include "ui/common/drawing/pp-job.h"
#include "ui/common/input/pp-input-limits.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/menu/help/pp-about.h"
#include "ui/menu/help/pp-shortcuts.h"
#include "ui/menu/preferences/pp-language.h"
#include "ui/menu/preferences/pp-preferences-dialog.h"
#include "ui/shell/pp-options.h"
#include "ui/shell/pp-preview.h"
#include "ui/shell/pp-save-guard.h"
#include "ui/shell/pp-store-opener.h"
#include "ui/shell/pp-window.h"

#define EXIT_USAGE 2

/* By then the shaders are compiled and the sounds are made: on a quick machine, and on a slow one.
 */
#define WARM_UP_MS 2000
#define SLOW_WARM_UP_MS 4500

struct _PpApplication
{
  AdwApplication parent_instance;

  PpOptions options;
  GSettings *settings;
  gboolean is_launched_to_play;
  PpStoreOpener *opener; /* from startup to the first activation */
  PpSession *session;
  gboolean restarts;
};

G_DEFINE_FINAL_TYPE (PpApplication, pp_application, ADW_TYPE_APPLICATION)

static void
present_dialog (PpApplication *self, AdwDialog *dialog)
{
  adw_dialog_present (dialog,
                      GTK_WIDGET (gtk_application_get_active_window (GTK_APPLICATION (self))));
}

static void
preferences_action (GSimpleAction *action, GVariant *unused, gpointer self)
{
  present_dialog (self, pp_preferences_dialog_new ());
}

static void
shortcuts_action (GSimpleAction *action, GVariant *unused, gpointer self)
{
  present_dialog (self, pp_shortcuts_create_dialog ());
}

static void
about_action (GSimpleAction *action, GVariant *unused, gpointer self)
{
  present_dialog (self, pp_about_create_dialog ());
}

static void
quit_action (GSimpleAction *action, GVariant *unused, gpointer self)
{
  GtkWindow *window = gtk_application_get_active_window (self);

  /* By closing the window, which may have something unsaved to ask about. */
  if (window != NULL)
    gtk_window_close (window);
}

static void
close_to_restart (gpointer data)
{
  PpApplication *self = data;
  AdwApplicationWindow *window = (AdwApplicationWindow *) pp_shell_get_window ();
  AdwDialog *dialog = window != NULL ? adw_application_window_get_visible_dialog (window) : NULL;

  if (PP_IS_PREFERENCES_DIALOG (dialog))
    adw_dialog_force_close (dialog);
  quit_action (NULL, NULL, self);

  /* A window that stays to ask about something unsaved calls the restart off. */
  self->restarts = gtk_application_get_windows (GTK_APPLICATION (self)) == NULL;
}

static void
restart_action (GSimpleAction *action, GVariant *unused, gpointer self)
{
  /* Once the button that asks for it has been let go. */
  g_idle_add_once (close_to_restart, self);
}

static void
show_action (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_application_activate (self);
  if (pp_shell_get_window () != NULL)
    gtk_widget_activate_action_variant (GTK_WIDGET (pp_shell_get_window ()), "win.show", name);
}

static const GActionEntry actions[] = {
  { "about", about_action },         { "preferences", preferences_action },
  { "quit", quit_action },           { "restart", restart_action },
  { "shortcuts", shortcuts_action }, { "show", show_action, "s" },
};

static void
apply_motion (PpApplication *self)
{
  pp_motion_set_reduced (self->options.reduced_motion ||
                         g_settings_get_boolean (self->settings, "reduced-motion"));
}

static void
install_mute (PpApplication *self)
{
  g_autoptr (GAction) action = g_settings_create_action (self->settings, "muted");

  g_action_map_add_action (G_ACTION_MAP (self), action);
}

static gboolean
on_terminated (gpointer self)
{
  g_application_quit (self);

  return G_SOURCE_CONTINUE;
}

/* Warming up leaves megabytes of holes in the heap, which glibc would keep. */
static void
release_spare_memory (gpointer unused)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

static void
pp_application_startup (GApplication *application)
{
  PpApplication *self = PP_APPLICATION (application);

  if (self->is_launched_to_play)
    self->opener = pp_store_opener_new ();

  G_APPLICATION_CLASS (pp_application_parent_class)->startup (application);

  pp_language_apply_direction ();
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  gtk_window_set_default_icon_name (PP_APP_ID);
  pp_rarity_install_styles (gdk_display_get_default ());
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  pp_shortcuts_install (GTK_APPLICATION (self));
  pp_input_limits_install ();

  /* Nearly every template uses these. */
  g_type_ensure (PP_TYPE_GLASS);
  g_type_ensure (PP_TYPE_GRID);

  self->settings = g_settings_new (PP_APP_ID);
  g_signal_connect_object (self->settings, "changed::reduced-motion", G_CALLBACK (apply_motion),
                           self, G_CONNECT_SWAPPED);
  apply_motion (self);
  install_mute (self);

  /* Logging out or Ctrl+C must save as closing does. */
  g_unix_signal_add (SIGTERM, on_terminated, self);
  g_unix_signal_add (SIGINT, on_terminated, self);
  g_unix_signal_add (SIGHUP, on_terminated, self);
}

static void
present_refusal (PpApplication *self, const GError *error)
{
  g_autofree char *description = g_markup_escape_text (error->message, -1);
  GtkWidget *view = adw_toolbar_view_new ();

  g_printerr ("%s\n", error->message);
  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (view), adw_header_bar_new ());
  adw_toolbar_view_set_content (ADW_TOOLBAR_VIEW (view),
                                g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", PP_APP_ID, "title",
                                              _ ("Your Game Cannot Be Opened"), "description",
                                              description, NULL));
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", self, "title",
                                    _ ("Pack Party"), "default-width", 480, "default-height", 480,
                                    "content", view, NULL));
}

static void
size_window (PpApplication *self, PpWindow *window)
{
  if (self->options.width > 0)
    {
      gtk_window_set_default_size (GTK_WINDOW (window), self->options.width, self->options.height);
      return;
    }

  g_settings_bind (self->settings, "window-width", window, "default-width",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-height", window, "default-height",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-maximized", window, "maximized",
                   G_SETTINGS_BIND_DEFAULT);
}

static void
present_game (PpApplication *self, PpStore *store)
{
  PpWindow *window;

  self->session = pp_session_new (store, self->options.seeded ? &self->options.seed : NULL);
  window = pp_window_new (GTK_APPLICATION (self));
  size_window (self, window);
  pp_sound_attach (GTK_WINDOW (window));
  if (self->options.previews)
    pp_preview_start (window, self->options.preview_tier, self->options.preview_finish);
  else if (self->options.page != NULL)
    pp_window_show_page (window, self->options.page);
  else if (pp_tournament_is_under_way (pp_tournament_find_room (pp_store_get_party (store))))
    pp_window_show_page (window, "tournament");
  gtk_window_present (GTK_WINDOW (window));
  g_timeout_add_once (WARM_UP_MS, release_spare_memory, NULL);
  g_timeout_add_once (SLOW_WARM_UP_MS, release_spare_memory, NULL);
  pp_save_guard_watch_files (GTK_WINDOW (window));
}

static PpStore *
open_store (PpApplication *self, GError **error)
{
  if (self->options.previews)
    return pp_store_new_scratch ();
  if (self->opener != NULL)
    return pp_store_opener_finish (g_steal_pointer (&self->opener), error);

  return pp_store_open (NULL, PP_STORE_READ_WRITE, error);
}

static void
pp_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));
  g_autoptr (PpStore) store = NULL;
  g_autoptr (GError) error = NULL;

  if (window != NULL)
    {
      gtk_window_present (window);
      return;
    }

  store = open_store (PP_APPLICATION (application), &error);
  if (error != NULL)
    present_refusal (PP_APPLICATION (application), error);
  else
    present_game (PP_APPLICATION (application), store);
}

static void
pp_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_application_activate (application);
  if (pp_shell_get_window () != NULL)
    pp_import_inbox_add_files (pp_window_get_inbox (pp_shell_get_window ()), files, n_files);
}

static int
pp_application_handle_local_options (GApplication *application, GVariantDict *given)
{
  PpApplication *self = PP_APPLICATION (application);
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (given, "version"))
    {
      g_print ("%s %s\n", GETTEXT_PACKAGE, PP_VERSION);
      return EXIT_SUCCESS;
    }

  if (!pp_options_parse (&self->options, given, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_USAGE;
    }

  /* A service may never be asked for a window, and must not hold the save meanwhile. */
  self->is_launched_to_play = !self->options.previews &&
                              !(g_application_get_flags (application) & G_APPLICATION_IS_SERVICE);

  /* A preview has a window of its own, beside any game that is running. */
  if (self->options.previews)
    g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);

  /* A second launch raises the first window, at the page that it asks for. */
  if (self->options.page != NULL && g_application_register (application, NULL, NULL) &&
      g_application_get_is_remote (application))
    g_action_group_activate_action (G_ACTION_GROUP (self), "show",
                                    g_variant_new_string (self->options.page));

  return -1;
}

static gboolean
end_session (gpointer self)
{
  g_clear_object (&PP_APPLICATION (self)->session);

  return G_SOURCE_REMOVE;
}

/* Widgets can outlive their window, and their timers and requests expect a session. So it lasts for
 * this turn of the main loop, and quitting sees to it that there is no other. */
static void
pp_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  PpApplication *self = PP_APPLICATION (application);
  g_autoptr (GError) error = NULL;

  if (PP_IS_WINDOW (window))
    {
      if (!pp_session_flush (&error))
        g_printerr ("%s\n", error->message);
      g_idle_add_full (G_PRIORITY_HIGH, end_session, self, NULL);
      g_application_quit (G_APPLICATION (self));
    }

  GTK_APPLICATION_CLASS (pp_application_parent_class)->window_removed (application, window);
}

static void
pp_application_shutdown (GApplication *application)
{
  if (pp_shell_get_window () != NULL)
    gtk_window_destroy (GTK_WINDOW (pp_shell_get_window ()));
  end_session (application);
  pp_job_wait_for_all ();

  G_APPLICATION_CLASS (pp_application_parent_class)->shutdown (application);
}

static void
pp_application_finalize (GObject *object)
{
  PpApplication *self = PP_APPLICATION (object);

  pp_options_clear (&self->options);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (pp_application_parent_class)->finalize (object);
}

static void
pp_application_class_init (PpApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_application_finalize;
  application_class->activate = pp_application_activate;
  application_class->handle_local_options = pp_application_handle_local_options;
  application_class->open = pp_application_open;
  application_class->shutdown = pp_application_shutdown;
  application_class->startup = pp_application_startup;
  GTK_APPLICATION_CLASS (klass)->window_removed = pp_application_window_removed;
}

static void
pp_application_init (PpApplication *self)
{
  pp_options_register (G_APPLICATION (self));
}

PpApplication *
pp_application_new (void)
{
  return g_object_new (PP_TYPE_APPLICATION, "application-id", PP_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

GStrv
pp_application_dup_restart_options (PpApplication *self)
{
  return self->restarts ? pp_options_dup_lasting (&self->options) : NULL;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey.h"
#include "ui/games/pp-board.h"
#include "ui/packs/theatre/pp-summary.h"
#include "ui/party/battle/pp-battle-stage.h"
#include "ui/party/tournament/pp-podium-view.h"
#include "ui/party/tournament/pp-standings-view.h"

/* How often each screen has come up, by the name of its type. */
static GTree *visits;
static guint n_presses;

static gboolean
refuse (void)
{
  return GDK_EVENT_STOP;
}

static gboolean
is_screen (GtkWidget *widget)
{
  static const char *const parts[] = {
    "PpHonourView",   "PpLobby",      "PpNightTable", "PpNightBreak", "PpClassPlay",
    "PpClassResults", "PpFieldsPage", "PpTiersPage",  "PpLookPage",   "PpBoosterPage",
    "PpPrintForm",    "PpPalette",    NULL,
  };

  return g_strv_contains (parts, G_OBJECT_TYPE_NAME (widget)) || ADW_IS_NAVIGATION_PAGE (widget) ||
         ADW_IS_DIALOG (widget) || PP_IS_THEATRE (widget) || PP_IS_SUMMARY (widget) ||
         PP_IS_BOARD (widget) || PP_IS_BATTLE_STAGE (widget) || PP_IS_STANDINGS_VIEW (widget) ||
         PP_IS_PODIUM_VIEW (widget);
}

static gboolean
on_any_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkWidget *about = gtk_widget_get_ancestor (widget, ADW_TYPE_ABOUT_DIALOG);
  char *name = (char *) G_OBJECT_TYPE_NAME (widget);

  if (GTK_IS_LABEL (widget) || ADW_IS_ABOUT_DIALOG (widget) || GTK_IS_LINK_BUTTON (widget))
    {
      g_signal_handlers_disconnect_by_func (widget, refuse, NULL);
      g_signal_connect (widget, "activate-link", G_CALLBACK (refuse), NULL);
    }

  /* GTK's emoji chooser takes seconds to fill, and has nothing of the game in it. */
  if (GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget))
    g_object_set (widget, "input-hints", GTK_INPUT_HINT_NO_EMOJI, NULL);

  /* Only libadwaita's About dialog has such rows, and it complains when one is clicked twice. */
  if (GTK_IS_ACTIONABLE (widget) &&
      g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)), "navigation.push") == 0)
    gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), NULL);

  /* Its title bar follows its scrolling, and complains when a resize does the scrolling. */
  if (GTK_IS_SCROLLED_WINDOW (widget) && about != NULL)
    g_signal_handlers_disconnect_by_data (
        gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (widget)), about);

  if (is_screen (widget))
    {
      journal_note ("sees %s", name);
      g_tree_insert (visits, name,
                     GUINT_TO_POINTER (GPOINTER_TO_UINT (g_tree_lookup (visits, name)) + 1));
    }

  return G_SOURCE_CONTINUE;
}

static gboolean
on_window_event (GtkEventController *controller, GdkEvent *event)
{
  n_presses += gdk_event_get_event_type (event) == GDK_BUTTON_PRESS;

  return GDK_EVENT_PROPAGATE;
}

void
warden_start (void)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  visits = g_tree_new ((GCompareFunc) strcmp);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_mapped, NULL,
                              NULL);
  g_signal_connect (driver_window (), "close-request", G_CALLBACK (refuse), NULL);

  g_signal_connect (events, "event", G_CALLBACK (on_window_event), NULL);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (driver_window (), events);
}

void
warden_report (void)
{
  g_test_message ("%u presses of a button reached the window, which showed %d screens:", n_presses,
                  g_tree_nnodes (visits));
  for (GTreeNode *node = g_tree_node_first (visits); node != NULL; node = g_tree_node_next (node))
    g_test_message ("%6u × %s", GPOINTER_TO_UINT (g_tree_node_value (node)),
                    (char *) g_tree_node_key (node));

  if (n_presses == 0)
    g_test_fail_printf ("No click reached the window");
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/kitchen/pp-kitchen-page.h"
#include "ui/collection/pp-collection-page.h"
#include "ui/menu/backup/pp-backup.h"
#include "ui/menu/backup/pp-history-dialog.h"
#include "ui/menu/help/pp-how-to-play.h"
#include "ui/menu/places/pp-map.h"
#include "ui/party/battle/pp-battle-page.h"
#include "ui/party/hand-out/pp-hand-out-dialog.h"
#include "ui/party/lounge/pp-room-dialog.h"
#include "ui/party/players/pp-players-dialog.h"
#include "ui/party/tournament/pp-tournament-dialog.h"
#include "ui/party/trade/pp-trade-dialog.h"
#include "ui/shell/pp-full-screen.h"
#include "ui/shell/pp-window-private.h"
#include "ui/studio/editor/pp-set-editor.h"
#include "ui/studio/import/pp-import.h"
#include "ui/common/session/pp-lock.h"

static void
show_action (GtkWidget *widget, const char *action, GVariant *name)
{
  if (pp_window_knows_page (g_variant_get_string (name, NULL)))
    pp_window_show_page (PP_WINDOW (widget), g_variant_get_string (name, NULL));
}

static void
show_book_action (GtkWidget *widget, const char *action, GVariant *set_id)
{
  AdwNavigationPage *page = pp_window_ensure_page (PP_WINDOW (widget), "collection");

  pp_collection_page_show_set (PP_COLLECTION_PAGE (page), g_variant_get_string (set_id, NULL));
  pp_window_show_page (PP_WINDOW (widget), "collection");
}

/* It goes through `win.show`, which is off wherever a page must not be left. */
static void
new_battle_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  AdwNavigationPage *page;

  gtk_widget_activate_action (widget, "win.show", "s", "battle");
  page = adw_navigation_view_get_visible_page (pp_window_get_pages (PP_WINDOW (widget)));
  if (PP_IS_BATTLE_PAGE (page))
    pp_battle_page_invite_room (PP_BATTLE_PAGE (page));
}

static void
cook_action (GtkWidget *widget, const char *action, GVariant *topping)
{
  AdwNavigationPage *page;

  gtk_widget_activate_action (widget, "win.show", "s", "kitchen");
  page = adw_navigation_view_get_visible_page (pp_window_get_pages (PP_WINDOW (widget)));
  if (PP_IS_KITCHEN_PAGE (page))
    pp_kitchen_page_cook (PP_KITCHEN_PAGE (page), g_variant_get_uint32 (topping));
}

static void
back_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  adw_navigation_view_pop (pp_window_get_pages (PP_WINDOW (widget)));
}

static void
go_to_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  AdwNavigationView *pages = pp_window_get_pages (PP_WINDOW (widget));

  adw_dialog_present (pp_map_new (adw_navigation_view_get_visible_page_tag (pages)), widget);
}

static void
players_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  adw_dialog_present (pp_players_dialog_new (), widget);
}

static void
new_set_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  adw_dialog_present (pp_set_editor_new (NULL, NULL), widget);
}

static void
new_tournament_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_tournament_dialog_open (widget);
}

static void
import_set_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_import_choose (widget);
}

static void
paste_set_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_import_inbox_paste (pp_window_get_inbox (PP_WINDOW (widget)));
}

static void
create_room_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  adw_dialog_present (pp_room_dialog_new (PP_ROOM_FORM_CREATE), widget);
}

static void
join_room_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  adw_dialog_present (pp_room_dialog_new (PP_ROOM_FORM_JOIN), widget);
}

static void
trade_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  adw_dialog_present (pp_trade_dialog_new (), widget);
}

static void
hand_out_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_lock_present (pp_hand_out_dialog_new ());
}

static void
back_up_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_backup_save ();
}

static void
restore_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_history_dialog_present ();
}

static void
how_to_play_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_how_to_play_present ();
}

static void
fullscreen_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_full_screen_toggle (GTK_WINDOW (widget));
}

void
pp_window_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.show", "s", show_action);
  gtk_widget_class_install_action (widget_class, "win.show-book", "s", show_book_action);
  gtk_widget_class_install_action (widget_class, "win.new-battle", NULL, new_battle_action);
  gtk_widget_class_install_action (widget_class, "win.cook", "u", cook_action);
  gtk_widget_class_install_action (widget_class, "win.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "win.go-to", NULL, go_to_action);
  gtk_widget_class_install_action (widget_class, "win.players", NULL, players_action);
  gtk_widget_class_install_action (widget_class, "win.new-set", NULL, new_set_action);
  gtk_widget_class_install_action (widget_class, "win.new-tournament", NULL, new_tournament_action);
  gtk_widget_class_install_action (widget_class, "win.import-set", NULL, import_set_action);
  gtk_widget_class_install_action (widget_class, "win.paste-set", NULL, paste_set_action);
  gtk_widget_class_install_action (widget_class, "win.create-room", NULL, create_room_action);
  gtk_widget_class_install_action (widget_class, "win.join-room", NULL, join_room_action);
  gtk_widget_class_install_action (widget_class, "win.trade", NULL, trade_action);
  gtk_widget_class_install_action (widget_class, "win.hand-out", NULL, hand_out_action);
  gtk_widget_class_install_action (widget_class, "win.back-up", NULL, back_up_action);
  gtk_widget_class_install_action (widget_class, "win.restore", NULL, restore_action);
  gtk_widget_class_install_action (widget_class, "win.how-to-play", NULL, how_to_play_action);
  gtk_widget_class_install_action (widget_class, "win.fullscreen", NULL, fullscreen_action);
}

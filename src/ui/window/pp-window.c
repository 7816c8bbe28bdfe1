/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/pp-window.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-sets.h"
#include "ui/backup/pp-backup.h"
#include "ui/bar/pp-bar-page.h"
#include "ui/battle/pp-battle-page.h"
#include "ui/book/pp-collection-page.h"
#include "ui/editor/pp-set-editor.h"
#include "ui/focus/pp-focus-keeper.h"
#include "ui/focus/pp-focus-ring.h"
#include "ui/games/pp-games-page.h"
#include "ui/games/pp-round-page.h"
#include "ui/help/pp-how-to-play.h"
#include "ui/home/pp-home-page.h"
#include "ui/import/pp-import.h"
#include "ui/islands/pp-hub-page.h"
#include "ui/pp-session.h"
#include "ui/rooms/pp-lounge-page.h"
#include "ui/rooms/pp-players-dialog.h"
#include "ui/rooms/pp-room-dialog.h"
#include "ui/sets/pp-sets-page.h"
#include "ui/shop/pp-shop-page.h"
#include "ui/support/pp-contrast.h"
#include "ui/support/pp-text.h"
#include "ui/support/pp-toast.h"
#include "ui/theatre/pp-theatre.h"
#include "ui/tournament/pp-tournament-dialog.h"
#include "ui/tournament/pp-tournament-page.h"
#include "ui/trade/pp-trade-dialog.h"
#include "ui/widgets/pp-backdrop.h"
#include "ui/window/pp-dialog-guard.h"
#include "ui/window/pp-full-screen.h"
#include "ui/window/pp-header.h"
#include "ui/window/pp-key-guard.h"
#include "ui/worlds/pp-world-page.h"
#include "ui/worlds/pp-worlds-page.h"

struct _PpWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  PpBackdrop *backdrop;
  GtkStack *stage;
  GtkWidget *lobby;
  PpHeader *header;
  AdwBanner *save_banner;
  AdwNavigationView *pages;
  PpTheatre *theatre;
  PpImportInbox *inbox;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (PpWindow, pp_window, ADW_TYPE_APPLICATION_WINDOW)

static const struct
{
  const char *name;
  GType (*get_type) (void);
} page_types[] = {
  { "home", pp_home_page_get_type },     { "games", pp_games_page_get_type },
  { "shop", pp_shop_page_get_type },     { "collection", pp_collection_page_get_type },
  { "sets", pp_sets_page_get_type },     { "rooms", pp_lounge_page_get_type },
  { "sushi-bar", pp_bar_page_get_type }, { "build", pp_worlds_page_get_type },
  { "islands", pp_hub_page_get_type },   { "tournament", pp_tournament_page_get_type },
  { "battle", pp_battle_page_get_type },
};

static GType
find_page_type (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (page_types); i++)
    if (g_str_equal (page_types[i].name, name))
      return page_types[i].get_type ();

  return G_TYPE_INVALID;
}

static void on_view_changed (PpWindow *self);

/* Pages are made when they are first asked for, which keeps the start short. */
static AdwNavigationPage *
ensure_page (PpWindow *self, const char *name)
{
  AdwNavigationPage *page = adw_navigation_view_find_page (self->pages, name);

  if (page == NULL)
    {
      page = g_object_new (find_page_type (name), "tag", name, NULL);
      g_signal_connect_object (page, "notify::can-pop", G_CALLBACK (on_view_changed), self,
                               G_CONNECT_SWAPPED);
      adw_navigation_view_add (self->pages, page);
    }

  return page;
}

static gboolean
is_in_theatre (PpWindow *self)
{
  return gtk_stack_get_visible_child (self->stage) == GTK_WIDGET (self->theatre);
}

static void
close_theatre (PpWindow *self)
{
  gtk_stack_set_visible_child (self->stage, self->lobby);
}

/* A page on which a round or a battle is under way refuses to be popped. */
static gboolean
is_in_play (AdwNavigationPage *page)
{
  return page != NULL && !adw_navigation_page_get_can_pop (page);
}

/* An import never comes between a player and a round, a reveal or a dialog. */
static void
gate_imports (PpWindow *self, AdwNavigationPage *page)
{
  gboolean is_free =
      !is_in_play (page) && !is_in_theatre (self) &&
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self)) == NULL;

  pp_import_inbox_set_held (self->inbox, !is_free);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.import-set", is_free);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.restore", is_free);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.undo-restore",
                                 is_free && pp_backup_can_undo ());
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.paste-set",
                                 is_free && PP_IS_SETS_PAGE (page));
}

static void
on_view_changed (PpWindow *self)
{
  AdwNavigationPage *page;
  gboolean in_round;
  PpBackdropPace pace = PP_BACKDROP_STILL;

  /* The template announces its first children, and again when it is taken apart. */
  if (self->settings == NULL)
    return;

  page = adw_navigation_view_get_visible_page (self->pages);
  in_round = is_in_play (page);
  if (g_settings_get_boolean (self->settings, "animated-backdrop"))
    pace = in_round || is_in_theatre (self) || PP_IS_BAR_PAGE (page) || PP_IS_WORLD_PAGE (page) ||
                   PP_IS_BATTLE_PAGE (page)
               ? PP_BACKDROP_BUSY
               : PP_BACKDROP_MOVING;

  pp_focus_keeper_set_page (ADW_APPLICATION_WINDOW (self),
                            is_in_theatre (self) ? GTK_WIDGET (self->theatre) : GTK_WIDGET (page));
  pp_backdrop_set_pace (self->backdrop, pace);
  pp_header_set_can_go_back (self->header, !in_round && !PP_IS_HOME_PAGE (page));

  /* A round is left by its own Quit, never by a stray shortcut. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.back", !in_round);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.show", !in_round);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.show-book", !in_round);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.new-set", !in_round);
  gate_imports (self, page);
}

static void
on_width_changed (PpWindow *self)
{
  gboolean narrow =
      adw_application_window_get_current_breakpoint (ADW_APPLICATION_WINDOW (self)) != NULL;

  pp_header_set_narrow (self->header, narrow);
  pp_widget_set_css_class (self, "narrow", narrow);
}

/* A banner has little room, and a long path would push the cause out of it. */
static const char *
describe_save_failure (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    return _ ("The disk is full, so your game cannot be saved");
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return _ ("The save folder is read-only, so your game cannot be saved");

  return error->message;
}

static void
on_save_failure_changed (PpWindow *self)
{
  const GError *failure = pp_store_get_error (pp_session_get_store (pp_session_get_default ()));

  if (failure == NULL)
    failure = pp_drafts_get_error (pp_session_get_drafts (pp_session_get_default ()));
  if (failure != NULL)
    adw_banner_set_title (self->save_banner, describe_save_failure (failure));
  adw_banner_set_revealed (self->save_banner, failure != NULL);
}

static void
on_retry_clicked (PpWindow *self)
{
  pp_store_retry (pp_session_get_store (pp_session_get_default ()));
  pp_drafts_flush (pp_session_get_drafts (pp_session_get_default ()), NULL);
}

static void
on_close_answered (PpWindow *self)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
pp_window_close_request (GtkWindow *window)
{
  g_autoptr (GError) error = NULL;
  AdwDialog *dialog;

  if (GTK_WINDOW_CLASS (pp_window_parent_class)->close_request (window))
    return GDK_EVENT_STOP;
  if (pp_store_flush (pp_session_get_store (pp_session_get_default ()), &error) &&
      pp_drafts_flush (pp_session_get_drafts (pp_session_get_default ()), &error))
    return GDK_EVENT_PROPAGATE;

  dialog = adw_alert_dialog_new (_ ("Your Latest Progress Is Not Saved"), error->message);
  adw_alert_dialog_add_responses (ADW_ALERT_DIALOG (dialog), "close", _ ("_Stay"), "quit",
                                  _ ("_Quit Anyway"), "back-up", _ ("_Back Up Elsewhere…"), NULL);
  g_signal_connect_swapped (dialog, "response::back-up", G_CALLBACK (pp_backup_save), window);
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (dialog), "quit",
                                            ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_swapped (dialog, "response::quit", G_CALLBACK (on_close_answered), window);
  adw_dialog_present (dialog, GTK_WIDGET (window));

  return GDK_EVENT_STOP;
}

static void
show_action (GtkWidget *widget, const char *action, GVariant *name)
{
  if (pp_window_knows_page (g_variant_get_string (name, NULL)))
    pp_window_show_page (PP_WINDOW (widget), g_variant_get_string (name, NULL));
}

static void
show_book_action (GtkWidget *widget, const char *action, GVariant *set_id)
{
  AdwNavigationPage *page = ensure_page (PP_WINDOW (widget), "collection");

  pp_collection_page_show_set (PP_COLLECTION_PAGE (page), g_variant_get_string (set_id, NULL));
  pp_window_show_page (PP_WINDOW (widget), "collection");
}

/* It goes through `win.show`, which is off wherever a page must not be left. */
static void
new_battle_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  AdwNavigationPage *page;

  gtk_widget_activate_action (widget, "win.show", "s", "battle");
  page = adw_navigation_view_get_visible_page (PP_WINDOW (widget)->pages);
  if (PP_IS_BATTLE_PAGE (page))
    pp_battle_page_invite_room (PP_BATTLE_PAGE (page));
}

static void
back_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  adw_navigation_view_pop (PP_WINDOW (widget)->pages);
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
  pp_import_inbox_paste (PP_WINDOW (widget)->inbox);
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
back_up_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_backup_save (PP_WINDOW (widget));
}

static void
restore_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_backup_restore (PP_WINDOW (widget));
}

static void
undo_restore_action (GtkWidget *widget, const char *action, GVariant *ask)
{
  pp_backup_undo (PP_WINDOW (widget), g_variant_get_boolean (ask));
}

static void
how_to_play_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_how_to_play_present (PP_WINDOW (widget));
}

static void
fullscreen_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_full_screen_toggle (GTK_WINDOW (widget));
}

static void
pp_window_dispose (GObject *object)
{
  g_clear_object (&PP_WINDOW (object)->settings);

  G_OBJECT_CLASS (pp_window_parent_class)->dispose (object);
}

static void
pp_window_class_init (PpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = pp_window_close_request;

  gtk_widget_class_install_action (widget_class, "win.show", "s", show_action);
  gtk_widget_class_install_action (widget_class, "win.show-book", "s", show_book_action);
  gtk_widget_class_install_action (widget_class, "win.new-battle", NULL, new_battle_action);
  gtk_widget_class_install_action (widget_class, "win.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "win.players", NULL, players_action);
  gtk_widget_class_install_action (widget_class, "win.new-set", NULL, new_set_action);
  gtk_widget_class_install_action (widget_class, "win.new-tournament", NULL, new_tournament_action);
  gtk_widget_class_install_action (widget_class, "win.import-set", NULL, import_set_action);
  gtk_widget_class_install_action (widget_class, "win.paste-set", NULL, paste_set_action);
  gtk_widget_class_install_action (widget_class, "win.create-room", NULL, create_room_action);
  gtk_widget_class_install_action (widget_class, "win.join-room", NULL, join_room_action);
  gtk_widget_class_install_action (widget_class, "win.trade", NULL, trade_action);
  gtk_widget_class_install_action (widget_class, "win.back-up", NULL, back_up_action);
  gtk_widget_class_install_action (widget_class, "win.restore", NULL, restore_action);
  gtk_widget_class_install_action (widget_class, "win.undo-restore", "b", undo_restore_action);
  gtk_widget_class_install_action (widget_class, "win.how-to-play", NULL, how_to_play_action);
  gtk_widget_class_install_action (widget_class, "win.fullscreen", NULL, fullscreen_action);

  g_type_ensure (PP_TYPE_BACKDROP);
  g_type_ensure (PP_TYPE_HEADER);
  g_type_ensure (PP_TYPE_IMPORT_INBOX);
  g_type_ensure (PP_TYPE_THEATRE);

  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH "/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, PpWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, backdrop);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, lobby);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, header);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, save_banner);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, theatre);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, inbox);
  gtk_widget_class_bind_template_callback (widget_class, close_theatre);
  gtk_widget_class_bind_template_callback (widget_class, on_retry_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
}

static void
pp_window_init (PpWindow *self)
{

  gtk_widget_init_template (GTK_WIDGET (self));
  pp_contrast_install (GTK_WINDOW (self));
  pp_dialog_guard_install (ADW_APPLICATION_WINDOW (self));
  pp_key_guard_install (GTK_WINDOW (self));
  pp_focus_keeper_install (ADW_APPLICATION_WINDOW (self));
  pp_focus_ring_install (GTK_WINDOW (self));
  pp_full_screen_install (GTK_WINDOW (self), self->pages);

  self->settings = g_settings_new (PP_APP_ID);
  g_signal_connect_object (self->settings, "changed::animated-backdrop",
                           G_CALLBACK (on_view_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pp_session_get_store (pp_session_get_default ()), "notify::failure",
                           G_CALLBACK (on_save_failure_changed), self, G_CONNECT_SWAPPED);

  g_signal_connect_object (pp_session_get_drafts (pp_session_get_default ()), "notify::failure",
                           G_CALLBACK (on_save_failure_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::visible-dialog", G_CALLBACK (on_view_changed), NULL);

  on_save_failure_changed (self);
  ensure_page (self, "home");
}

PpWindow *
pp_window_new (GtkApplication *application)
{
  return g_object_new (PP_TYPE_WINDOW, "application", application, NULL);
}

PpWindow *
pp_window_get_default (void)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  return PP_IS_WINDOW (window) ? PP_WINDOW (window) : NULL;
}

gboolean
pp_window_knows_page (const char *name)
{
  return find_page_type (name) != G_TYPE_INVALID || pp_games_find (name) != NULL;
}

/* A game that the set cannot support leads to its tile, which says why. */
static AdwNavigationPage *
open_page (PpWindow *self, const char *name)
{
  const PpGameRules *game = pp_games_find (name);
  g_autoptr (GError) error = NULL;

  if (game == NULL)
    return ensure_page (self, name);
  if (pp_game_can_play (game, pp_party_get_active_set (pp_current_party ()), &error))
    return pp_round_page_new (game);

  pp_toast_if_error (self, error);

  return ensure_page (self, "games");
}

void
pp_window_show_page (PpWindow *self, const char *name)
{
  AdwNavigationPage *page = open_page (self, name);
  AdwNavigationPage *shown = adw_navigation_view_get_visible_page (self->pages);
  AdwNavigationPage *home = ensure_page (self, "home");
  g_autoptr (GListModel) stack = adw_navigation_view_get_navigation_stack (self->pages);
  gboolean in_stack = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (stack); i++)
    {
      g_autoptr (AdwNavigationPage) other = g_list_model_get_item (stack, i);

      in_stack |= other == page;
    }

  close_theatre (self);
  if (in_stack)
    adw_navigation_view_pop_to_page (self->pages, page);
  else if (PP_IS_ROUND_PAGE (shown) || PP_IS_TOURNAMENT_PAGE (shown))
    adw_navigation_view_replace (self->pages, (AdwNavigationPage *[]){ home, page }, 2);
  else
    adw_navigation_view_push (self->pages, page);

  pp_focus_keeper_enter_page (ADW_APPLICATION_WINDOW (self));
}

void
pp_window_push (PpWindow *self, AdwNavigationPage *page)
{
  close_theatre (self);
  adw_navigation_view_push (self->pages, page);
  pp_focus_keeper_enter_page (ADW_APPLICATION_WINDOW (self));
}

gboolean
pp_window_is_in_play (PpWindow *self)
{
  return is_in_theatre (self) || is_in_play (adw_navigation_view_get_visible_page (self->pages));
}

void
pp_window_start_over (PpWindow *self)
{
  adw_navigation_view_replace (self->pages, NULL, 0);
  for (guint i = 0; i < G_N_ELEMENTS (page_types); i++)
    {
      AdwNavigationPage *page = adw_navigation_view_find_page (self->pages, page_types[i].name);

      if (page != NULL)
        adw_navigation_view_remove (self->pages, page);
    }

  pp_window_show_page (self, "home");
}

void
pp_window_reveal (PpWindow *self, PpOpening *opening)
{
  adw_toast_overlay_dismiss_all (self->toasts);
  gtk_stack_set_visible_child (self->stage, GTK_WIDGET (self->theatre));
  pp_theatre_play (self->theatre, opening);
}

PpHeader *
pp_window_get_header (PpWindow *self)
{
  return self->header;
}

PpImportInbox *
pp_window_get_inbox (PpWindow *self)
{
  return self->inbox;
}

PpTheatre *
pp_window_get_theatre (PpWindow *self)
{
  return self->theatre;
}

AdwToastOverlay *
pp_window_get_toasts (PpWindow *self)
{
  return self->toasts;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-window.h"

#include "core/party/pp-party-sets.h"
#include "ui/common/drawing/pp-contrast.h"
#include "ui/common/input/pp-calm.h"
#include "ui/common/input/pp-caret-guard.h"
#include "ui/common/input/pp-focus-keeper.h"
#include "ui/common/input/pp-focus-ring.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-backdrop.h"
#include "ui/common/widgets/pp-dissolve.h"
#include "ui/common/widgets/pp-navigation.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/games/pp-round-page.h"
#include "ui/games/shared/pp-trial-page.h"
#include "ui/home/pp-home-page.h"
#include "ui/menu/places/pp-places.h"
#include "ui/packs/honour/pp-honour-view.h"
#include "ui/party/battle/pp-battle-page.h"
#include "ui/party/tournament/pp-tournament-page.h"
#include "ui/shell/pp-click-guard.h"
#include "ui/shell/pp-dialog-guard.h"
#include "ui/shell/pp-full-screen.h"
#include "ui/shell/pp-header.h"
#include "ui/shell/pp-key-guard.h"
#include "ui/shell/pp-large-type.h"
#include "ui/shell/pp-pad-keys.h"
#include "ui/shell/pp-pages.h"
#include "ui/shell/pp-popup-guard.h"
#include "ui/shell/pp-save-guard.h"
#include "ui/shell/pp-window-private.h"
#include "ui/studio/editor/pp-set-editor.h"
#include "ui/studio/import/pp-import.h"
#include "ui/studio/sets/pp-sets-page.h"

#define DAILY_ROUND "daily-round"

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
  PpDissolve *dissolve;
  PpTheatre *theatre;
  PpHonourView *honour;
  PpImportInbox *inbox;

  GSettings *settings;
  PpCalm *calm;
  gboolean shows_round;
  PpHonourQueue *honours;
  guint honour_check;
};

G_DEFINE_FINAL_TYPE (PpWindow, pp_window, ADW_TYPE_APPLICATION_WINDOW)

static void on_view_changed (PpWindow *self);

/* Pages are made when they are first asked for, which keeps the start short. */
AdwNavigationPage *
pp_window_ensure_page (PpWindow *self, const char *name)
{
  AdwNavigationPage *page = adw_navigation_view_find_page (self->pages, name);

  if (page == NULL)
    {
      page = g_object_new (pp_pages_find_type (name), "tag", name, NULL);
      g_signal_connect_object (page, "notify::can-pop", G_CALLBACK (on_view_changed), self,
                               G_CONNECT_SWAPPED);
      adw_navigation_view_add (self->pages, page);
    }

  return page;
}

/* By a reveal or a ceremony. */
static gboolean
is_lobby_covered (PpWindow *self)
{
  return gtk_stack_get_visible_child (self->stage) != self->lobby;
}

static void
change_scene (PpWindow *self, GtkWidget *scene)
{
  if (scene != gtk_stack_get_visible_child (self->stage))
    pp_dissolve_start (self->dissolve);
  gtk_stack_set_visible_child (self->stage, scene);
}

static void
show_lobby (PpWindow *self)
{
  change_scene (self, self->lobby);
}

/* A page on which a round or a battle is under way refuses to be popped. */
static gboolean
is_in_play (AdwNavigationPage *page)
{
  return page != NULL && !adw_navigation_page_get_can_pop (page);
}

static gboolean
is_player_free (PpWindow *self, AdwNavigationPage *page)
{
  return !is_in_play (page) && !is_lobby_covered (self) &&
         adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self)) == NULL;
}

/* Between its battles and turns, a contest is still on. */
static gboolean
is_contest (AdwNavigationPage *page)
{
  return PP_IS_ROUND_PAGE (page) || PP_IS_BATTLE_PAGE (page) || PP_IS_TOURNAMENT_PAGE (page);
}

static gboolean
begin_due_honour (gpointer data)
{
  PpWindow *self = data;
  AdwNavigationPage *page = adw_navigation_view_get_visible_page (self->pages);
  PpHonourDue due;

  self->honour_check = 0;
  if (!is_player_free (self, page) || is_contest (page) ||
      !pp_honour_queue_peek (self->honours, pp_current_party (), &due))
    return G_SOURCE_REMOVE;

  pp_honour_queue_pop (self->honours);
  adw_toast_overlay_dismiss_all (self->toasts);
  change_scene (self, GTK_WIDGET (self->honour));
  pp_honour_view_play (self->honour, &due);

  return G_SOURCE_REMOVE;
}

/* It looks once the change that is under way is over, but before that is drawn. */
static void
follow_honours (PpWindow *self)
{
  gboolean is_due = pp_honour_queue_peek (self->honours, pp_current_party (), NULL);

  pp_theatre_set_honour_due (self->theatre, is_due);
  if (is_due && self->honour_check == 0)
    self->honour_check = g_idle_add_full (G_PRIORITY_HIGH_IDLE, begin_due_honour, self, NULL);
}

static void
on_stepped (PpWindow *self, PpOutcome *outcome)
{
  /* The window is being taken apart. */
  if (self->settings == NULL)
    return;

  if (outcome->happened)
    pp_honour_queue_hear (self->honours, outcome->news);
  follow_honours (self);
}

/* An import never comes between a player and a round, a reveal or a dialog. */
static void
gate_imports (PpWindow *self, AdwNavigationPage *page)
{
  gboolean is_free = is_player_free (self, page);

  pp_import_inbox_set_held (self->inbox, !is_free);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.import-set", is_free);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.restore", is_free);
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
    pace = is_player_free (self, page) && !pp_pages_is_animated (page) ? PP_BACKDROP_MOVING
                                                                       : PP_BACKDROP_BUSY;

  pp_focus_keeper_set_page (ADW_APPLICATION_WINDOW (self),
                            is_lobby_covered (self) ? gtk_stack_get_visible_child (self->stage)
                                                    : GTK_WIDGET (page));
  pp_backdrop_set_pace (self->backdrop, pace);
  pp_header_set_can_go_back (self->header, !in_round && !PP_IS_HOME_PAGE (page));
  pp_header_set_in_play (self->header, in_round);

  /* A round is left by its own Quit, never by a stray shortcut. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.back", !in_round);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.show", !in_round);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.go-to", !in_round);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.show-book", !in_round);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.new-set", !in_round);
  gate_imports (self, page);
  follow_honours (self);
}

/* The overlay would give it the height that it needs at its narrowest, and push the foot of a page
 * out of the window. */
static gboolean
place_stage (PpWindow *self, GtkWidget *child, GdkRectangle *place, GtkWidget *overlay)
{
  if (child != GTK_WIDGET (self->stage))
    return FALSE;

  *place = (GdkRectangle){ 0 };
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &place->width, NULL, NULL, NULL);
  place->width = MAX (place->width, gtk_widget_get_width (overlay));
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place->width, &place->height, NULL, NULL,
                      NULL);
  place->height = MAX (place->height, gtk_widget_get_height (overlay));

  return TRUE;
}

/* After a round the focus is back on a button, under a hand that may tap on. */
static void
on_page_changed (PpWindow *self)
{
  gboolean has_left_round = self->shows_round;

  /* The window is being taken apart. */
  if (self->settings == NULL)
    return;

  pp_places_note_visit (adw_navigation_view_get_visible_page_tag (self->pages));
  self->shows_round = PP_IS_ROUND_PAGE (adw_navigation_view_get_visible_page (self->pages));
  if (has_left_round && !self->shows_round)
    pp_calm_await (self->calm);
  else
    pp_calm_cancel (self->calm);
}

static void
on_width_changed (PpWindow *self)
{
  gboolean narrow =
      adw_application_window_get_current_breakpoint (ADW_APPLICATION_WINDOW (self)) != NULL;

  pp_header_set_narrow (self->header, narrow);
  pp_widget_set_css_class (self, "narrow", narrow);
}

static gboolean
pp_window_close_request (GtkWindow *window)
{
  if (GTK_WINDOW_CLASS (pp_window_parent_class)->close_request (window))
    return GDK_EVENT_STOP;

  return pp_save_guard_allow_close (window) ? GDK_EVENT_PROPAGATE : GDK_EVENT_STOP;
}

static void
pp_window_dispose (GObject *object)
{
  g_clear_object (&PP_WINDOW (object)->settings);
  g_clear_handle_id (&PP_WINDOW (object)->honour_check, g_source_remove);
  g_clear_pointer (&PP_WINDOW (object)->honours, pp_honour_queue_free);

  G_OBJECT_CLASS (pp_window_parent_class)->dispose (object);
}

static void
push (PpWindow *self, AdwNavigationPage *page)
{
  show_lobby (self);
  adw_navigation_view_push (self->pages, page);
  pp_focus_keeper_enter_page (ADW_APPLICATION_WINDOW (self));
}

static gboolean
has_play_on (PpWindow *self)
{
  return is_lobby_covered (self) || is_in_play (adw_navigation_view_get_visible_page (self->pages));
}

static void
start_over (PpWindow *self)
{
  pp_pages_remove_all (self->pages);
  pp_window_show_page (self, "home");
}

static void
reveal (PpWindow *self, PpOpening *opening)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (self));

  /* A card is bought with pearls in its own dialog, which would hide the reveal. */
  if (dialog != NULL && opening->pack.type->kind == PP_PACK_OUTRIGHT)
    adw_dialog_close (dialog);
  adw_toast_overlay_dismiss_all (self->toasts);
  change_scene (self, GTK_WIDGET (self->theatre));
  pp_theatre_play (self->theatre, pp_opening_ref (opening));
}

static void
withhold_prizes (PpWindow *self, PpBattle *battle)
{
  if (self->settings != NULL)
    pp_header_withhold_prizes (self->header, battle);
}

static void
edit_set (PpWindow *self, PpSetDraft *draft, GPtrArray *image_names)
{
  adw_dialog_present (pp_set_editor_new (draft, image_names), GTK_WIDGET (self));
}

/* As pp-shell.h describes them. */
static const struct
{
  const char *name;
  GCallback handler;
  GType result;
  guint n_pointers;
} requests[] = {
  { "show-page", G_CALLBACK (pp_window_show_page), G_TYPE_NONE, 1 },
  { "push-page", G_CALLBACK (push), G_TYPE_NONE, 1 },
  { "start-over", G_CALLBACK (start_over), G_TYPE_NONE, 0 },
  { "reveal", G_CALLBACK (reveal), G_TYPE_NONE, 1 },
  { "withhold-prizes", G_CALLBACK (withhold_prizes), G_TYPE_NONE, 1 },
  { "choose-import", G_CALLBACK (pp_import_choose), G_TYPE_NONE, 0 },
  { "edit-set", G_CALLBACK (edit_set), G_TYPE_NONE, 2 },
  { "is-in-play", G_CALLBACK (has_play_on), G_TYPE_BOOLEAN, 0 },
};

static void
pp_window_class_init (PpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = pp_window_close_request;

  pp_window_install_actions (widget_class);
  for (guint i = 0; i < G_N_ELEMENTS (requests); i++)
    g_signal_new_class_handler (requests[i].name, PP_TYPE_WINDOW,
                                G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, requests[i].handler, NULL,
                                NULL, NULL, requests[i].result, requests[i].n_pointers,
                                G_TYPE_POINTER, G_TYPE_POINTER);

  g_type_ensure (PP_TYPE_BACKDROP);
  g_type_ensure (PP_TYPE_HEADER);
  g_type_ensure (PP_TYPE_HONOUR_VIEW);
  g_type_ensure (PP_TYPE_IMPORT_INBOX);
  g_type_ensure (PP_TYPE_DISSOLVE);
  g_type_ensure (PP_TYPE_THEATRE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/shell/window.ui");
  gtk_widget_class_bind_template_child (widget_class, PpWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, backdrop);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, lobby);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, header);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, save_banner);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, dissolve);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, theatre);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, honour);
  gtk_widget_class_bind_template_child (widget_class, PpWindow, inbox);
  gtk_widget_class_bind_template_callback (widget_class, show_lobby);
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
  gtk_widget_class_bind_template_callback (widget_class, place_stage);
}

static void
pp_window_init (PpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_contrast_install (GTK_WINDOW (self));
  pp_navigation_view_hide_shade (self->pages);
  pp_dialog_guard_install (ADW_APPLICATION_WINDOW (self));
  pp_click_guard_install (ADW_APPLICATION_WINDOW (self), self->pages);
  pp_key_guard_install (ADW_APPLICATION_WINDOW (self));
  pp_focus_keeper_install (ADW_APPLICATION_WINDOW (self));
  pp_popup_guard_install ();
  pp_caret_guard_install (GTK_WINDOW (self));
  pp_focus_ring_install (GTK_WINDOW (self));
  pp_pad_keys_install (ADW_APPLICATION_WINDOW (self));
  pp_large_type_install (GTK_WINDOW (self));
  pp_full_screen_install (GTK_WINDOW (self), self->pages);
  pp_save_guard_install (self->save_banner);

  self->calm = pp_calm_new (self->lobby, GTK_WIDGET (self->pages));
  g_signal_connect_object (self->pages, "notify::visible-page", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);

  self->honours = pp_honour_queue_new ();
  g_signal_connect_object (pp_current_store (), "stepped::play", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED);

  self->settings = g_settings_new (PP_APP_ID);
  g_signal_connect_object (self->settings, "changed::animated-backdrop",
                           G_CALLBACK (on_view_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::visible-dialog", G_CALLBACK (on_view_changed), NULL);

  pp_window_ensure_page (self, "home");
}

PpWindow *
pp_window_new (GtkApplication *application)
{
  return g_object_new (PP_TYPE_WINDOW, "application", application, NULL);
}

gboolean
pp_window_knows_page (const char *name)
{
  return pp_pages_find_type (name) != G_TYPE_INVALID || pp_games_find (name) != NULL ||
         pp_trial_page_find_game (name) != NULL || g_str_equal (name, DAILY_ROUND);
}

/* A game that the set cannot support leads to its tile, which says why. */
static AdwNavigationPage *
open_page (PpWindow *self, const char *name)
{
  const PpGameRules *game = pp_games_find (name);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (name, DAILY_ROUND))
    return pp_round_page_new_daily (pp_store_get_day (pp_current_store ()));
  if (pp_trial_page_find_game (name) != NULL)
    return pp_trial_page_new (pp_trial_page_find_game (name));
  if (game == NULL)
    return pp_window_ensure_page (self, name);
  if (pp_game_can_play (game, pp_party_get_active_set (pp_current_party ()), &error))
    return pp_round_page_new (game);

  pp_toast_if_error (self, error);

  return pp_window_ensure_page (self, "games");
}

void
pp_window_show_page (PpWindow *self, const char *name)
{
  AdwNavigationPage *page = open_page (self, name);
  AdwNavigationPage *shown = adw_navigation_view_get_visible_page (self->pages);
  AdwNavigationPage *home = pp_window_ensure_page (self, "home");
  g_autoptr (GListModel) stack = adw_navigation_view_get_navigation_stack (self->pages);
  gboolean in_stack = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items (stack); i++)
    {
      g_autoptr (AdwNavigationPage) other = g_list_model_get_item (stack, i);

      in_stack |= other == page;
    }

  show_lobby (self);
  if (in_stack)
    adw_navigation_view_pop_to_page (self->pages, page);
  else if (is_in_play (shown) || PP_IS_ROUND_PAGE (shown) || PP_IS_TOURNAMENT_PAGE (shown))
    adw_navigation_view_replace (self->pages, (AdwNavigationPage *[]){ home, page }, 2);
  else
    adw_navigation_view_push (self->pages, page);

  pp_focus_keeper_enter_page (ADW_APPLICATION_WINDOW (self));
}

AdwNavigationView *
pp_window_get_pages (PpWindow *self)
{
  return self->pages;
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

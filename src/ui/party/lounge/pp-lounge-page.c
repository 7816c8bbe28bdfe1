/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/lounge/pp-lounge-page.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-guests.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-crowd.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/games/pp-game-launcher.h"
#include "ui/party/lounge/pp-guests-dialog.h"
#include "ui/party/lounge/pp-room-dialog.h"
#include "ui/party/lounge/pp-seat-tile.h"
#include "ui/party/tournament/pp-next-step.h"
#include "ui/party/lounge/pp-pastimes.h"
#include "ui/party/lounge/pp-teams-dialog.h"

/* More players than this go in two columns, so that a full table fits on the screen. */
#define MAX_WIDE_SEATS 6
#define MAX_TALL_SEATS 4
#define MAX_SEATS_IN_SIGHT 12
#define WIDE_SEAT 600
#define COMPACT_SEAT 225

struct _PpLoungePage
{
  AdwNavigationPage parent_instance;

  GtkWidget *outside;
  GtkWidget *inside;
  GtkLabel *code;
  GtkLabel *active;
  GtkLabel *set;
  GtkLabel *vacant;
  GtkWidget *vacancy;
  PpNextStep *next_step;
  PpNextStep *top_step; /* stands in for it, above the players, while there is one column */
  GtkLabel *latest;
  PpGrid *seats;
  GtkWidget *ranking;
  GtkWidget *side;
  GtkWidget *teams;
  AdwBin *pastimes;

  gboolean is_crowded;
};

G_DEFINE_FINAL_TYPE (PpLoungePage, pp_lounge_page, ADW_TYPE_NAVIGATION_PAGE)

/* A class makes a long list, so whatever can be pressed goes above it. */
static void
arrange (PpLoungePage *self)
{
  GtkWidget *seats = GTK_WIDGET (self->seats);
  gboolean is_side_first = self->is_crowded && gtk_widget_get_visible (GTK_WIDGET (self->top_step));

  gtk_widget_insert_after (self->side, gtk_widget_get_parent (self->side),
                           is_side_first ? NULL : self->ranking);
  gtk_widget_insert_after (self->vacancy, self->ranking,
                           self->is_crowded ? GTK_WIDGET (self->latest) : seats);
  gtk_widget_set_vexpand (self->vacancy, !self->is_crowded);
  gtk_widget_set_valign (self->side, self->is_crowded ? GTK_ALIGN_START : GTK_ALIGN_FILL);
}

static void
show_seats (PpLoungePage *self, PpParty *party, const PpRoom *room)
{
  g_autoptr (GPtrArray) players = pp_party_list_by_score (party, room);
  g_autoptr (GPtrArray) tiles = pp_grid_resize (self->seats, PP_TYPE_SEAT_TILE, players->len);
  gboolean compact = players->len > MAX_WIDE_SEATS;

  guint vacant = PP_MAX_GUESTS - MIN (players->len, PP_MAX_GUESTS);

  if (vacant > 0)
    /* Translators: %u is a number of seats in a room. */
    pp_label_printf (self->vacant, ngettext ("%u seat is free", "%u seats are free", vacant),
                     vacant);
  else
    gtk_label_set_text (self->vacant, _ ("Every seat is taken"));

  self->is_crowded = players->len > MAX_SEATS_IN_SIGHT;
  arrange (self);
  gtk_widget_set_visible (self->teams, players->len > 1);
  pp_widget_set_css_class (self->vacancy, "vacancy", players->len <= MAX_TALL_SEATS);
  pp_widget_set_css_class (self->seats, "tall-seats", players->len <= MAX_TALL_SEATS);
  g_object_set (self->seats, "column-width", compact ? COMPACT_SEAT : WIDE_SEAT, NULL);

  for (guint i = 0; i < players->len; i++)
    {
      pp_seat_tile_show (tiles->pdata[i], room, players->pdata[i]);
      pp_seat_tile_set_compact (tiles->pdata[i], compact);
    }
}

static void
show_room (PpLoungePage *self, PpParty *party, const PpRoom *room)
{
  g_autofree char *result = pp_text_result (room->latest);
  PpPlayer *latest_player = pp_party_find_player (party, room->latest_player);

  gtk_label_set_text (self->code, room->code);
  /* Translators: %s is a player’s name. */
  pp_label_printf (self->active, _ ("Now playing: %s"), pp_current_player ()->name);
  /* Translators: %s is the name of a set. */
  pp_label_printf (self->set, _ ("Set: %s"),
                   pp_card_set_get_name (pp_party_get_active_set (party)));

  if (result != NULL && latest_player != NULL)
    /* Translators: a player's name, and a result such as "+120 coins — Coin Drop". */
    pp_label_printf (self->latest, _ ("Latest: %s, %s"), latest_player->name, result);
  else
    gtk_label_set_text (self->latest, _ ("Every coin won in a mini-game counts for the score."));

  show_seats (self, party, room);
  pp_next_step_show (self->next_step, party, room);
  pp_next_step_show (self->top_step, party, room);
}

static void
refresh (PpLoungePage *self)
{
  PpRoom *room = pp_party_get_active_room (pp_current_party ());

  gtk_widget_set_visible (self->outside, room == NULL);
  gtk_widget_set_visible (self->inside, room != NULL);
  if (room != NULL)
    show_room (self, pp_current_party (), room);
}

static void
guest_list_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  adw_dialog_present (pp_guests_dialog_new (), widget);
}

static void
on_add_clicked (PpLoungePage *self)
{
  adw_dialog_present (pp_room_dialog_new (PP_ROOM_FORM_ADD_PLAYER), GTK_WIDGET (self));
}

static void
on_teams_clicked (PpLoungePage *self)
{
  adw_dialog_present (pp_teams_dialog_new (), GTK_WIDGET (self));
}

static void
on_refresh_clicked (PpLoungePage *self)
{
  refresh (self);
  pp_toast (self, _ ("The room is up to date"));
}

static void
on_leave_clicked (PpLoungePage *self)
{
  PpPlayer *player = pp_current_player ();

  if (player->room_code != NULL)
    pp_play_telling (NULL, PP_STEP (leave_room), NULL,
                     /* Translators: a player’s name, then a room code. */
                     _ ("%s left room %s\nTheir score and cards are kept"), player->name,
                     player->room_code);
}

static void
pp_lounge_page_class_init (PpLoungePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "lounge.guest-list", NULL, guest_list_action);

  g_type_ensure (PP_TYPE_CROWD);
  g_type_ensure (PP_TYPE_GAME_LAUNCHER);
  g_type_ensure (PP_TYPE_NEXT_STEP);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/lounge-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, outside);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, inside);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, code);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, active);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, set);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, vacant);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, vacancy);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, top_step);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, next_step);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, latest);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, seats);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, ranking);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, side);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, teams);
  gtk_widget_class_bind_template_child (widget_class, PpLoungePage, pastimes);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_leave_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_refresh_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_teams_clicked);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
}

static void
pp_lounge_page_init (PpLoungePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->pastimes, pp_pastimes_new ());
  pp_session_watch (self, G_CALLBACK (refresh));
}

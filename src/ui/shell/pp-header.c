/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-header.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-amount.h"
#include "ui/common/words/pp-text.h"

#define SHORT_NAME 10 /* letters, which are never cut */

struct _PpHeader
{
  GtkBox parent_instance;

  AdwHeaderBar *bar;
  GtkWidget *back;
  GtkWidget *brand;
  GtkWidget *tagline;
  GtkWidget *title;
  GtkWidget *go_to_label;
  AdwBin *wide_slot;
  AdwBin *narrow_slot;
  GtkWidget *pills;
  GtkWidget *player_button;
  GtkLabel *player;
  PpAmount *coins;
  PpAmount *tickets;
  GtkWidget *room_button;
  GtkLabel *room;

  PpBattle *untold; /* nullable */
  gboolean narrow;
  gboolean in_play;
};

G_DEFINE_FINAL_TYPE (PpHeader, pp_header, GTK_TYPE_BOX)

static void
refresh (PpHeader *self)
{
  PpPlayer *player = pp_current_player ();
  PpRoom *room = pp_party_get_active_room (pp_current_party ());
  const PpBattleSide *side =
      self->untold != NULL ? pp_battle_find_side (self->untold, player->id) : NULL;

  pp_label_printf (self->player, "👤 %s", player->name);
  gtk_label_set_ellipsize (self->player, g_utf8_strlen (player->name, -1) > SHORT_NAME
                                             ? PANGO_ELLIPSIZE_END
                                             : PANGO_ELLIPSIZE_NONE);
  pp_accessible_printf (self->player_button, _ ("Playing as %s"), player->name);
  pp_amount_set (self->coins, PP_COINS, player->coins - (side != NULL ? side->prize : 0));
  pp_amount_set (self->tickets, PP_TICKETS, player->tickets);
  gtk_label_set_text (self->room, room != NULL ? room->code : _ ("No room"));
  /* Translators: %s is a room's code, or "No room". */
  pp_accessible_printf (self->room_button, _ ("Room lounge: %s"), gtk_label_get_text (self->room));
}

/* The brand has what room the controls leave. */
static void
measure_brand (GtkWidget *brand,
               GtkOrientation orientation,
               int for_size,
               int *minimum,
               int *natural,
               int *minimum_baseline,
               int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (brand), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = 0;
}

/* Each of its lines shows whole or not at all. */
static void
allocate_brand (GtkWidget *brand, int width, int height, int baseline)
{
  PpHeader *self = PP_HEADER (gtk_widget_get_ancestor (brand, PP_TYPE_HEADER));
  GtkWidget *lines = gtk_widget_get_first_child (brand);
  GtkRequisition tagline;
  GtkRequisition title;
  int top;

  gtk_widget_get_preferred_size (self->tagline, NULL, &tagline);
  gtk_widget_get_preferred_size (self->title, NULL, &title);
  gtk_widget_set_child_visible (self->tagline, tagline.width <= width);
  gtk_widget_set_child_visible (lines, title.width <= width);
  top = tagline.width <= width ? 0 : -tagline.height / 2;
  if (title.width <= width)
    gtk_widget_size_allocate (lines, &(GtkAllocation){ 0, top, width, height }, -1);
}

static void
pp_header_class_init (PpHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_AMOUNT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/shell/header.ui");
  gtk_widget_class_bind_template_child (widget_class, PpHeader, bar);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, back);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, brand);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, tagline);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, title);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, go_to_label);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, wide_slot);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, narrow_slot);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, pills);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, player_button);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, player);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, coins);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, tickets);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, room_button);
  gtk_widget_class_bind_template_child (widget_class, PpHeader, room);
}

static void
pp_header_init (PpHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->brand,
                                 gtk_custom_layout_new (NULL, measure_brand, allocate_brand));
  pp_session_watch_wallet (self, G_CALLBACK (refresh));
}

static void
lay_out_window_buttons (PpHeader *self)
{
  const char *usual = self->narrow ? ":close" : NULL;

  adw_header_bar_set_decoration_layout (self->bar, self->in_play ? ":" : usual);
}

void
pp_header_set_narrow (PpHeader *self, gboolean narrow)
{
  g_autoptr (GtkWidget) pills = g_object_ref (self->pills);

  adw_bin_set_child (narrow ? self->wide_slot : self->narrow_slot, NULL);
  adw_bin_set_child (narrow ? self->narrow_slot : self->wide_slot, pills);
  gtk_widget_set_visible (self->tagline, !narrow);
  gtk_widget_set_visible (self->go_to_label, !narrow);
  self->narrow = narrow;
  lay_out_window_buttons (self);
}

void
pp_header_withhold_prizes (PpHeader *self, PpBattle *battle)
{
  if (battle == self->untold)
    return;

  g_clear_pointer (&self->untold, pp_battle_unref);
  self->untold = battle != NULL ? pp_battle_ref (battle) : NULL;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

void
pp_header_set_can_go_back (PpHeader *self, gboolean can_go_back)
{
  gtk_widget_set_visible (self->back, can_go_back);
}

void
pp_header_set_in_play (PpHeader *self, gboolean in_play)
{
  if (in_play == self->in_play)
    return;

  self->in_play = in_play;
  lay_out_window_buttons (self);
}

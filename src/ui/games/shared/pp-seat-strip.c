/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-seat-strip.h"

#include "core/pp-number.h"
#include "ui/common/input/pp-pads.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"

#define FLASH_MILLISECONDS 110

typedef struct
{
  GtkWidget *box;
  GtkLabel *score;
  GtkLabel *crown;
  guint flash_source;
} Tile;

struct _PpSeatStrip
{
  AdwBin parent_instance;

  PpLineup lineup;
  Tile tiles[PP_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (PpSeatStrip, pp_seat_strip, ADW_TYPE_BIN)

static guint pressed_signal;

static void
end_flash (gpointer data)
{
  Tile *tile = data;

  tile->flash_source = 0;
  gtk_widget_remove_css_class (tile->box, "pressed");
}

static void
press (PpSeatStrip *self, guint seat)
{
  Tile *tile = &self->tiles[seat];

  g_clear_handle_id (&tile->flash_source, g_source_remove);
  gtk_widget_add_css_class (tile->box, "pressed");
  tile->flash_source = g_timeout_add_once (FLASH_MILLISECONDS, end_flash, tile);
  g_signal_emit (self, pressed_signal, 0, seat);
}

static gboolean
on_button (gpointer widget, const PpButton *button)
{
  int seat = pp_lineup_find_button (&PP_SEAT_STRIP (widget)->lineup, button);

  if (seat >= 0)
    press (widget, seat);

  return seat >= 0;
}

static void
on_unplugged (PpSeatStrip *self, guint pad)
{
  int seat = pp_lineup_find_pad (&self->lineup, pad);
  g_autofree char *text = seat >= 0 ? pp_lineup_word_unplugged (&self->lineup, seat) : NULL;

  if (text != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    pp_toast (self, "%s", text);
}

static void
on_tapped (PpSeatStrip *self, int n_presses, double x, double y, GtkEventController *click)
{
  for (guint seat = 0; seat < self->lineup.count; seat++)
    if (self->tiles[seat].box == gtk_event_controller_get_widget (click))
      press (self, seat);
}

static GtkLabel *
add_label (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);

  return GTK_LABEL (label);
}

static void
fill_tile (PpSeatStrip *self, Tile *tile, const PpLineupSeat *seat)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *figures = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkGesture *click = gtk_gesture_click_new ();
  g_autofree char *style = g_strdup_printf ("seat-%d", (int) (seat->style - pp_seat_style_get (0)));

  add_label (heading, seat->style->mark, "mark");
  g_object_set (add_label (heading, seat->name, "name"), "ellipsize", PANGO_ELLIPSIZE_END, "wrap",
                TRUE, "lines", 2, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_widget_set_visible (GTK_WIDGET (add_label (figures, seat->button.label, "key")),
                          seat->button.kind != PP_BUTTON_NONE);
  /* Beside the name it could wrap that, and so resize the board in the middle of a round. */
  tile->crown = add_label (figures, "👑", "crown");
  gtk_widget_set_visible (GTK_WIDGET (tile->crown), FALSE);
  tile->score = add_label (figures, "0", "score");
  g_object_set (tile->score, "hexpand", TRUE, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_START,
                NULL);

  g_object_set (tile->box, "orientation", GTK_ORIENTATION_VERTICAL, "accessible-role",
                GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  pp_accessible_printf (tile->box, "%s", seat->name);
  gtk_widget_set_vexpand (heading, TRUE);
  gtk_widget_set_vexpand (tile->box, FALSE);
  gtk_box_append (GTK_BOX (tile->box), heading);
  gtk_box_append (GTK_BOX (tile->box), figures);
  gtk_widget_add_css_class (tile->box, "seat-tile");
  gtk_widget_add_css_class (tile->box, style);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_tapped), self);
  gtk_widget_add_controller (tile->box, GTK_EVENT_CONTROLLER (click));
}

void
pp_seat_strip_set_lineup (PpSeatStrip *self, const PpLineup *lineup)
{
  PpGrid *grid =
      g_object_new (PP_TYPE_GRID, "column-width", 80, "max-column-width", 960, "spacing", 6, NULL);
  g_autoptr (GPtrArray) boxes = pp_grid_resize (grid, GTK_TYPE_BOX, lineup->count);

  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    g_clear_handle_id (&self->tiles[seat].flash_source, g_source_remove);

  self->lineup = *lineup;
  for (guint seat = 0; seat < lineup->count; seat++)
    {
      self->tiles[seat].box = boxes->pdata[seat];
      fill_tile (self, &self->tiles[seat], &lineup->seats[seat]);
    }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

void
pp_seat_strip_show_scores (PpSeatStrip *self, const gint64 scores[PP_MAX_SEATS])
{
  gint64 best = 1;

  for (guint seat = 0; seat < self->lineup.count; seat++)
    best = MAX (best, scores[seat]);
  for (guint seat = 0; seat < self->lineup.count; seat++)
    {
      g_autofree char *text = pp_number_format (scores[seat]);

      gtk_widget_set_visible (GTK_WIDGET (self->tiles[seat].crown), scores[seat] == best);
      if (!g_str_equal (gtk_label_get_text (self->tiles[seat].score), text))
        gtk_label_set_text (self->tiles[seat].score, text);
    }
}

static void
pp_seat_strip_dispose (GObject *object)
{
  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    g_clear_handle_id (&PP_SEAT_STRIP (object)->tiles[seat].flash_source, g_source_remove);

  G_OBJECT_CLASS (pp_seat_strip_parent_class)->dispose (object);
}

static void
pp_seat_strip_class_init (PpSeatStripClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pp_seat_strip_dispose;

  pressed_signal = g_signal_new ("pressed", PP_TYPE_SEAT_STRIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
pp_seat_strip_init (PpSeatStrip *self)
{
  pp_buttons_listen (self, on_button);
  g_signal_connect_object (pp_pads_get (), "unplugged", G_CALLBACK (on_unplugged), self,
                           G_CONNECT_SWAPPED);
}

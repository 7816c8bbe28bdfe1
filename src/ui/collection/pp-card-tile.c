/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/pp-card-tile.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-field.h"
#include "core/cards/pp-card-list.h"
#include "core/economy/pp-booster.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-book.h"
#include "core/pp-number.h"
#include "render/cards/pp-card-face.h"
#include "render/pp-legible.h"
#include "render/pp-paint.h"
#include "ui/collection/pp-finish-marks.h"
#include "ui/common/drawing/pp-color.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-card-cell.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/words/pp-text.h"

/* Room for a Neta card at twice its pixels, and for two tiles across a phone. */
#define MIN_WIDTH 152
#define GAP 4
#define CAPTION_GAP 8
#define PLATE_MARGIN 3
#define INSET 2
#define CHIP_PADDING 6
#define MARKS_WIDTH (13 * PP_N_SPECIAL_FINISHES)
#define SMALL 0.8
#define TINY 0.68

#define PLATE 0x0b0e2a
#define MUTED 0xcbc8f0
#define GOLD 0xffd45c

struct _PpCardTile
{
  GtkWidget parent_instance;

  GtkListItem *item; /* weak */
  PpCardView *view;
  GtkWidget *marks;
  PpCardTilesKind kind;
  const PpCard *card;
  guint finishes; /* a bit for each that is owned */
  gint64 owned;
  gboolean can_buy;
};

G_DEFINE_FINAL_TYPE (PpCardTile, pp_card_tile, GTK_TYPE_WIDGET)

/* Whether it stands for one finish alone. */
static gboolean
is_exact (PpCardTile *self)
{
  return self->kind == PP_CARD_TILES_EXACT || self->card->finish != PP_FINISH_PLAIN;
}

static gboolean
has_marks (PpCardTile *self)
{
  return self->finishes > 1U << PP_FINISH_PLAIN;
}

static char *
describe_finish (PpFinish finish, gint64 copies)
{
  g_autofree char *number = pp_number_format (copies);

  return g_strconcat (pp_finish_get_label (finish), " ×", number, NULL);
}

static char *
describe_status (PpCardTile *self)
{
  const PpIsland *island = self->card->island;
  g_autofree char *price = NULL;

  if (island != NULL)
    /* Translators: %u is an island's score. */
    return g_strdup_printf (_ ("Raw Yield %u"), island->yield.total);
  if (self->card->finish != PP_FINISH_PLAIN)
    return describe_finish (self->card->finish, self->owned);
  if (self->owned > 0)
    return pp_text_owned (self->owned);

  price = pp_text_pearls (pp_pearl_price (self->card->rarity));

  /* Translators: %s is a number of pearls, which the player has. */
  return self->can_buy ? g_strdup_printf (_ ("Buy for %s"), price) : g_steal_pointer (&price);
}

static int
get_line_height (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return PANGO_PIXELS (pango_font_description_get_size (font) * 5 / 4);
}

static PangoLayout *
create_line (GtkWidget *widget, const char *text, double scale, PangoWeight weight)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (scale));
  pango_attr_list_insert (attributes, pango_attr_weight_new (weight));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  return layout;
}

static int
get_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);

  return width;
}

/* Draws @layout in the middle of @box's height, cut short to its width. */
static void
append_line (GtkSnapshot *snapshot, PangoLayout *layout, GdkRectangle box, guint32 color)
{
  GdkRGBA rgba = pp_color_to_rgba (color, 1);
  int height;
  int top;

  pango_layout_set_width (layout, box.width * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, NULL, &height);
  top = box.y + (box.height - height) / 2;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (box.x, top));
  gtk_snapshot_append_layout (snapshot, layout, &rgba);
  gtk_snapshot_restore (snapshot);
}

/* Returns: where @box goes, given where it would go from left to right */
static GdkRectangle
orient (PpCardTile *self, GdkRectangle box)
{
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (GTK_WIDGET (self)) - box.x - box.width;

  return box;
}

static void
append_rounded (GtkSnapshot *snapshot, graphene_rect_t area, int line, GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &area, (float) line / 2);
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &color, &area);
  gtk_snapshot_pop (snapshot);
}

/* Draws the chip at the end of @row. Returns: its width */
static int
append_chip (PpCardTile *self, GtkSnapshot *snapshot, GdkRectangle row)
{
  const PpCard *card = self->card;
  guint32 color = pp_color_lift (pp_card_set_get_tier_color (card->set, card->rarity));
  g_autofree char *text = g_utf8_strup (pp_card_set_get_tier_label (card->set, card->rarity), -1);
  g_autoptr (PangoLayout) layout =
      create_line (GTK_WIDGET (self), text, TINY, PANGO_WEIGHT_ULTRABOLD);
  int width = MIN (get_width (layout) + 2 * CHIP_PADDING + 1, row.width);
  int x = orient (self, (GdkRectangle){ .x = row.x + row.width - width, .width = width }).x;

  append_rounded (snapshot, GRAPHENE_RECT_INIT (x, row.y, width, row.height), row.height,
                  pp_color_to_rgba (color, 0.2F));
  append_line (snapshot, layout,
               (GdkRectangle){ x + CHIP_PADDING, row.y, width - 2 * CHIP_PADDING, row.height },
               pp_color_mix (color, 0xffffff, 0.5));

  return width;
}

static void
append_caption (PpCardTile *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *status_text = describe_status (self);
  g_autoptr (PangoLayout) name = create_line (widget, self->card->name, 1, PANGO_WEIGHT_ULTRABOLD);
  g_autoptr (PangoLayout) set =
      create_line (widget, pp_card_set_get_name (self->card->set), SMALL, PANGO_WEIGHT_NORMAL);
  g_autoptr (PangoLayout) status = create_line (widget, status_text, SMALL, PANGO_WEIGHT_BOLD);
  GdkRectangle row = { INSET, gtk_widget_get_height (GTK_WIDGET (self->view)) + CAPTION_GAP,
                       gtk_widget_get_width (widget) - 2 * INSET, get_line_height (widget) };
  GdkRectangle set_row = { row.x, row.y + row.height, row.width, row.height };
  GdkRectangle status_row = { row.x, row.y + 2 * row.height, row.width, row.height };
  graphene_rect_t plate = GRAPHENE_RECT_INIT (row.x, row.y, row.width, 3 * row.height);
  int spare = row.width - get_width (status) - GAP;
  guint32 unowned = self->can_buy ? GOLD : MUTED;

  /* It lies over the card's glow and sparkles. */
  graphene_rect_inset (&plate, -INSET - PLATE_MARGIN, -PLATE_MARGIN);
  append_rounded (snapshot, plate, row.height, pp_color_to_rgba (PLATE, 1));

  if (has_marks (self))
    set_row.width -= MARKS_WIDTH + GAP;

  /* The chip goes beside the count, unless that is too long to share its row. */
  if (spare >= 4 * row.height)
    append_chip (self, snapshot,
                 (GdkRectangle){ row.x + row.width - spare, status_row.y, spare, row.height });
  else
    set_row.width -= append_chip (self, snapshot, set_row) + GAP;

  append_line (snapshot, name, row, self->owned > 0 ? 0xffffff : MUTED);
  append_line (snapshot, set, orient (self, set_row), MUTED);
  append_line (snapshot, status, status_row, self->owned > 0 ? 0xffffff : unowned);
}

static void
pp_card_tile_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpCardTile *self = PP_CARD_TILE (widget);

  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->view), snapshot);
  if (self->card != NULL)
    append_caption (self, snapshot);
  gtk_widget_snapshot_child (widget, self->marks, snapshot);
}

static int
get_caption_height (GtkWidget *widget)
{
  return CAPTION_GAP + 3 * get_line_height (widget) + INSET;
}

/* Tiles grow with a large window, but two must fit a phone whatever the size of its text. */
static int
get_least_width (GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root (widget);

  return window != NULL && gtk_widget_has_css_class (GTK_WIDGET (window), "large")
             ? (int) adw_length_unit_to_px (ADW_LENGTH_UNIT_SP, MIN_WIDTH, NULL)
             : MIN_WIDTH;
}

static GtkSizeRequestMode
pp_card_tile_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pp_card_tile_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = get_least_width (widget);
  else
    *minimum = (int) (MAX (for_size, get_least_width (widget)) * PP_CARD_ASPECT + 0.99) +
               get_caption_height (widget);

  *natural = *minimum;
}

static void
pp_card_tile_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpCardTile *self = PP_CARD_TILE (widget);
  GtkWidget *view = GTK_WIDGET (self->view);
  int line = get_line_height (widget);
  GdkRectangle marks =
      orient (self, (GdkRectangle){ width - INSET - MARKS_WIDTH, height - INSET - 2 * line,
                                    MARKS_WIDTH, line });
  int least;

  gtk_widget_measure (view, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_allocate (view, width, MAX (least, height - get_caption_height (widget)), -1, NULL);
  gtk_widget_measure (self->marks, GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->marks, &marks, -1);
}

static void
read_status (PpCardTile *self)
{
  const PpPlayer *player = pp_current_player ();

  if (self->card->island != NULL)
    self->owned = 1;
  else
    self->owned = is_exact (self) ? pp_player_count_copies (player, self->card)
                                  : pp_player_count_owned (player, self->card);
  self->finishes =
      self->kind == PP_CARD_TILES_FINEST ? pp_book_get_finishes (player, self->card) : 0;
  self->can_buy = pp_book_can_buy (player, self->card);
}

static char *
describe (PpCardTile *self)
{
  const PpCard *card = self->card;
  g_autofree char *status = describe_status (self);
  g_autofree char *fields = self->owned > 0 ? pp_card_describe_fields (card, ", ") : NULL;
  GString *text = g_string_new (pp_card_set_get_name (card->set));

  g_string_append_printf (text, ", %s, %s", pp_card_set_get_tier_label (card->set, card->rarity),
                          status);
  for (PpFinish finish = PP_FINISH_INK; !is_exact (self) && finish < PP_N_FINISHES; finish++)
    if (self->finishes & 1U << finish)
      g_string_append_printf (text, ", %s", pp_finish_get_label (finish));
  if (fields != NULL)
    g_string_append_printf (text, ", %s", fields);

  return g_string_free_and_steal (text);
}

static void
show_status (PpCardTile *self)
{
  const PpCard *card = self->card;
  g_autofree char *title = pp_book_dup_title (card);
  g_autofree char *description = describe (self);

  /* The grid's cell takes the focus, so it is what a screen reader reads. */
  if (self->item != NULL)
    {
      gtk_list_item_set_accessible_label (self->item, title);
      gtk_list_item_set_accessible_description (self->item, description);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  pp_finish_marks_show (PP_FINISH_MARKS (self->marks), PP_FINISH_INK, PP_FINISH_FULL_ART,
                        self->finishes);
  gtk_widget_set_child_visible (self->marks, has_marks (self));
  pp_card_view_set_card (self->view,
                         is_exact (self) ? card : pp_book_get_shown (pp_current_player (), card));
  pp_card_view_set_missing (self->view, self->owned == 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
refresh (PpCardTile *self)
{
  gint64 owned = self->owned;
  guint finishes = self->finishes;
  gboolean can_buy = self->can_buy;

  if (self->card == NULL)
    return;

  read_status (self);
  if (self->owned != owned || self->finishes != finishes || self->can_buy != can_buy)
    show_status (self);
}

static void
pp_card_tile_dispose (GObject *object)
{
  PpCardTile *self = PP_CARD_TILE (object);

  g_clear_pointer (&self->card, pp_card_unref);
  g_clear_weak_pointer (&self->item);
  g_clear_pointer ((GtkWidget **) &self->view, gtk_widget_unparent);
  g_clear_pointer (&self->marks, gtk_widget_unparent);

  G_OBJECT_CLASS (pp_card_tile_parent_class)->dispose (object);
}

static void
pp_card_tile_class_init (PpCardTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_card_tile_dispose;
  widget_class->get_request_mode = pp_card_tile_get_request_mode;
  widget_class->measure = pp_card_tile_measure;
  widget_class->size_allocate = pp_card_tile_size_allocate;
  widget_class->snapshot = pp_card_tile_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pp_card_tile_init (PpCardTile *self)
{
  self->view = g_object_new (PP_TYPE_CARD_VIEW, NULL);
  pp_card_view_fill_room (self->view);
  gtk_widget_set_parent (GTK_WIDGET (self->view), GTK_WIDGET (self));
  self->marks = g_object_new (PP_TYPE_FINISH_MARKS, NULL);
  gtk_widget_set_parent (self->marks, GTK_WIDGET (self));
  pp_session_watch (self, G_CALLBACK (refresh));
}

static void
bind_tile (GtkWidget *tile, GtkListItem *item)
{
  PpCardTile *self = PP_CARD_TILE (tile);

  g_set_weak_pointer (&self->item, item);
  g_clear_pointer (&self->card, pp_card_unref);
  if (item == NULL)
    {
      pp_card_view_set_card (self->view, NULL);
      return;
    }

  self->card = pp_card_ref (pp_card_item_get_card (gtk_list_item_get_item (item)));

  read_status (self);
  show_status (self);
}

/* The grid's own single-click mode would move the focus with the pointer, out of the search. */
static void
on_tile_clicked (GtkListItem *item, int n_press, double x, double y, GtkGesture *click)
{
  GtkWidget *cell = gtk_list_item_get_child (item);

  if (!gtk_widget_contains (cell, x, y))
    return;

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (gtk_widget_get_parent (cell));
  gtk_widget_activate_action (cell, "list.activate-item", "u", gtk_list_item_get_position (item));
}

static GtkWidget *
create_tile (GtkListItem *item, gpointer kind)
{
  GtkWidget *tile = g_object_new (PP_TYPE_CARD_TILE, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  PP_CARD_TILE (tile)->kind = GPOINTER_TO_UINT (kind);
  g_signal_connect_object (click, "released", G_CALLBACK (on_tile_clicked), item,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (tile, GTK_EVENT_CONTROLLER (click));

  return tile;
}

void
pp_card_tiles_attach (GtkGridView *grid, PpCardTilesKind kind)
{
  pp_card_cells_attach (grid, (PpTileMaker){ create_tile, bind_tile, GUINT_TO_POINTER (kind) });
}

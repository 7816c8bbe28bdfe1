/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/collection/binder/pp-binder-spread.h"

#include <math.h>

#include "core/party/pp-binder.h"
#include "render/print/pp-binder-art.h"
#include "ui/collection/binder/pp-pocket-button.h"
#include "ui/common/drawing/pp-canvas.h"
#include "ui/common/drawing/pp-perspective.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-card-actor.h"
#include "ui/common/words/pp-text.h"

#define MAX_PAGES 2
#define MAX_POCKETS (MAX_PAGES * PP_POCKETS_A_PAGE)
#define SECONDS_A_PAGE 0.28
#define LEAST_SCALE 0.42 /* at which a pocket is as wide as a finger */

struct _PpBinderSpread
{
  GtkWidget parent_instance;

  GtkWidget *pockets[MAX_POCKETS];
  guint n_pages;
  guint page;
  guint lifted;

  PpCanvas *canvas;
  double scale;
  graphene_point_t origin;

  PpTicker *ticker;
  GskRenderNode *sheets[MAX_PAGES];  /* as they were last drawn */
  GskRenderNode *earlier[MAX_PAGES]; /* as they were before the turn that is under way */
  int way;                           /* of that turn, or 0 */
  double progress;

  guint carried;
  PpCardActor *hand; /* nullable */
  graphene_point_t hand_at;
};

static guint turned_signal;

G_DEFINE_FINAL_TYPE (PpBinderSpread, pp_binder_spread, GTK_TYPE_WIDGET)

static guint
count_pockets (PpBinderSpread *self)
{
  return self->n_pages * PP_POCKETS_A_PAGE;
}

static guint
get_first_pocket (PpBinderSpread *self)
{
  return pp_binder_spread_get_page (self) * PP_POCKETS_A_PAGE;
}

/* Returns: @place of the binder's art, in whole pixels of the widget */
static graphene_rect_t
locate (PpBinderSpread *self, cairo_rectangle_t place)
{
  return pp_rect (round (self->origin.x + place.x * self->scale),
                  round (self->origin.y + place.y * self->scale), round (place.width * self->scale),
                  round (place.height * self->scale));
}

static graphene_rect_t
locate_pocket (PpBinderSpread *self, guint nth)
{
  return locate (self, pp_binder_art_get_pocket (self->n_pages, nth));
}

static void
refresh (PpBinderSpread *self)
{
  for (guint i = 0; i < count_pockets (self); i++)
    {
      guint place = get_first_pocket (self) + i;

      pp_pocket_button_show (PP_POCKET_BUTTON (self->pockets[i]), place, place == self->lifted);
      pp_widget_set_css_class (self->pockets[i], "carried", place == self->carried);
    }
}

static void
end_turn (PpBinderSpread *self)
{
  self->way = 0;
  for (guint i = 0; i < MAX_PAGES; i++)
    g_clear_pointer (&self->earlier[i], gsk_render_node_unref);
  pp_ticker_set_running (self->ticker, FALSE);
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpBinderSpread *self = PP_BINDER_SPREAD (widget);

  self->progress += elapsed / (SECONDS_A_PAGE * self->n_pages);
  if (self->progress >= 1)
    end_turn (self);
  gtk_widget_queue_draw (widget);
}

static void
show_page (PpBinderSpread *self, guint page)
{
  guint before = pp_binder_spread_get_page (self);

  self->page = page;
  if (pp_binder_spread_get_page (self) == before)
    return;

  end_turn (self);
  if (!pp_motion_is_reduced () && self->sheets[self->n_pages - 1] != NULL)
    {
      for (guint i = 0; i < MAX_PAGES; i++)
        self->earlier[i] = g_steal_pointer (&self->sheets[i]);
      self->way = page > before ? 1 : -1;
      self->progress = 0;
      pp_ticker_set_running (self->ticker, TRUE);
    }
  pp_sound_play (PP_CUE_RUSTLE);
  refresh (self);
  g_signal_emit (self, turned_signal, 0);
}

static GskRenderNode *
draw_sheet (PpBinderSpread *self, guint nth)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t area = locate (self, pp_binder_art_get_sheet (self->n_pages, nth));
  gboolean is_left = pp_binder_art_is_left (self->n_pages, nth);

  pp_canvas_begin (self->canvas, widget, snapshot);
  pp_canvas_scene (self->canvas, pp_binder_art_draw_sheet, is_left, area);
  for (guint i = 0; i < PP_POCKETS_A_PAGE; i++)
    gtk_widget_snapshot_child (widget, self->pockets[nth * PP_POCKETS_A_PAGE + i], snapshot);
  pp_canvas_scene (self->canvas, pp_binder_art_draw_sleeves, is_left, area);

  return gtk_snapshot_free_to_node (snapshot);
}

/* Draws the sheet at @nth, raised by @degrees about its edge at the rings. */
static void
append_leaf (
    PpBinderSpread *self, GtkSnapshot *snapshot, GskRenderNode *leaf, guint nth, double degrees)
{
  graphene_rect_t area = locate (self, pp_binder_art_get_sheet (self->n_pages, nth));
  gboolean is_left = pp_binder_art_is_left (self->n_pages, nth);
  graphene_point_t hinge = { area.origin.x + (is_left ? area.size.width : 0),
                             area.origin.y + area.size.height / 2 };

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &hinge);
  pp_perspective_apply (snapshot, GTK_WIDGET (self), is_left ? degrees : -degrees, 0,
                        3 * area.size.width);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-hinge.x, -hinge.y));
  gtk_snapshot_append_node (snapshot, leaf);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.8F, 0.85F, 1, (float) degrees / 400 }, &area);
  gtk_snapshot_restore (snapshot);
}

/* A turn back is a turn forward, from the new pages to the old, played in reverse. */
static void
append_turn (PpBinderSpread *self, GtkSnapshot *snapshot)
{
  GskRenderNode **front = self->way > 0 ? self->earlier : self->sheets;
  GskRenderNode **behind = self->way > 0 ? self->sheets : self->earlier;
  double eased = (1 - cos (G_PI * self->progress)) / 2;
  double degrees = 90.0 * self->n_pages * (self->way > 0 ? eased : 1 - eased);
  guint right = self->n_pages - 1;

  if (self->n_pages > 1)
    gtk_snapshot_append_node (snapshot, front[0]);
  gtk_snapshot_append_node (snapshot, behind[right]);
  if (degrees <= 90)
    append_leaf (self, snapshot, front[right], right, degrees);
  else
    append_leaf (self, snapshot, behind[0], 0, 180 - degrees);
}

static void
pp_binder_spread_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpBinderSpread *self = PP_BINDER_SPREAD (widget);
  PpCardPose held = { self->hand_at.x, self->hand_at.y, PP_BINDER_CARD_WIDTH * self->scale,
                      .roll = -5, .scale = 1.08 };

  for (guint i = 0; i < MAX_PAGES; i++)
    {
      g_clear_pointer (&self->sheets[i], gsk_render_node_unref);
      self->sheets[i] = i < self->n_pages ? draw_sheet (self, i) : NULL;
    }

  pp_canvas_begin (self->canvas, widget, snapshot);
  pp_canvas_scene (self->canvas, pp_binder_art_draw_cover, self->n_pages,
                   locate (self, pp_binder_art_get_cover (self->n_pages)));
  if (self->way != 0)
    append_turn (self, snapshot);
  for (guint i = 0; self->way == 0 && i < self->n_pages; i++)
    gtk_snapshot_append_node (snapshot, self->sheets[i]);
  pp_canvas_scene (self->canvas, pp_binder_art_draw_rings, self->n_pages,
                   locate (self, pp_binder_art_get_rings (self->n_pages)));
  if (self->hand != NULL)
    pp_card_actor_snapshot (self->hand, widget, snapshot, &held);
}

static void
pp_binder_spread_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  cairo_rectangle_t cover = pp_binder_art_get_cover (PP_BINDER_SPREAD (widget)->n_pages);

  *minimum = *natural =
      (int) (LEAST_SCALE *
             (orientation == GTK_ORIENTATION_HORIZONTAL ? cover.width : cover.height));
}

static void
pp_binder_spread_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpBinderSpread *self = PP_BINDER_SPREAD (widget);
  cairo_rectangle_t cover = pp_binder_art_get_cover (self->n_pages);

  self->scale = MIN (width / cover.width, height / cover.height);
  self->origin.x = (float) (width - cover.width * self->scale) / 2;
  self->origin.y = (float) (height - cover.height * self->scale) / 2;
  for (guint i = 0; i < count_pockets (self); i++)
    {
      graphene_rect_t area = locate_pocket (self, i);

      gtk_widget_measure (self->pockets[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_allocate (self->pockets[i], (int) area.size.width, (int) area.size.height, -1,
                           gsk_transform_translate (NULL, &area.origin));
    }
}

/* The arrows go from pocket to pocket and across the rings, so Tab stops at only one. */
static gboolean
pp_binder_spread_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  PpBinderSpread *self = PP_BINDER_SPREAD (widget);
  int nth = (int) (pp_binder_spread_get_focused (self) - get_first_pocket (self));
  int column = nth / PP_POCKETS_A_PAGE * PP_POCKET_COLUMNS + nth % PP_POCKET_COLUMNS;
  int row = nth % PP_POCKETS_A_PAGE / PP_POCKET_COLUMNS;

  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (self->pockets[0]);

  column += (direction == GTK_DIR_RIGHT) - (direction == GTK_DIR_LEFT);
  row += (direction == GTK_DIR_DOWN) - (direction == GTK_DIR_UP);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD || row < 0 ||
      row >= PP_POCKET_COLUMNS)
    return FALSE;

  column = CLAMP (column, 0, (int) self->n_pages * PP_POCKET_COLUMNS - 1);

  return gtk_widget_grab_focus (
      self->pockets[column / PP_POCKET_COLUMNS * PP_POCKETS_A_PAGE + row * PP_POCKET_COLUMNS +
                    column % PP_POCKET_COLUMNS]);
}

static void
pp_binder_spread_dispose (GObject *object)
{
  PpBinderSpread *self = PP_BINDER_SPREAD (object);

  for (guint i = 0; i < MAX_POCKETS; i++)
    g_clear_pointer (&self->pockets[i], gtk_widget_unparent);
  for (guint i = 0; i < MAX_PAGES; i++)
    {
      g_clear_pointer (&self->sheets[i], gsk_render_node_unref);
      g_clear_pointer (&self->earlier[i], gsk_render_node_unref);
    }
  g_clear_pointer (&self->hand, pp_card_actor_free);
  g_clear_pointer (&self->canvas, pp_canvas_free);

  G_OBJECT_CLASS (pp_binder_spread_parent_class)->dispose (object);
}

static void
pp_binder_spread_class_init (PpBinderSpreadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_binder_spread_dispose;
  widget_class->measure = pp_binder_spread_measure;
  widget_class->size_allocate = pp_binder_spread_size_allocate;
  widget_class->snapshot = pp_binder_spread_snapshot;
  widget_class->focus = pp_binder_spread_move_focus;

  turned_signal = g_signal_new ("turned", PP_TYPE_BINDER_SPREAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "binder");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pp_binder_spread_init (PpBinderSpread *self)
{
  self->n_pages = MAX_PAGES;
  self->lifted = self->carried = PP_NO_POCKET;
  self->canvas = pp_canvas_new ();
  self->ticker = pp_ticker_new (GTK_WIDGET (self), on_tick);
  pp_ticker_set_running (self->ticker, FALSE);
  for (guint i = 0; i < MAX_POCKETS; i++)
    {
      self->pockets[i] = g_object_new (PP_TYPE_POCKET_BUTTON, NULL);
      gtk_widget_set_parent (self->pockets[i], GTK_WIDGET (self));
    }
  pp_session_watch (self, G_CALLBACK (refresh));
}

void
pp_binder_spread_set_n_pages (PpBinderSpread *self, guint n_pages)
{
  if (self->n_pages == n_pages)
    return;

  self->n_pages = n_pages;
  end_turn (self);
  for (guint i = 0; i < MAX_POCKETS; i++)
    gtk_widget_set_visible (self->pockets[i], i < count_pockets (self));
  refresh (self);
  g_signal_emit (self, turned_signal, 0);
}

guint
pp_binder_spread_get_n_pages (PpBinderSpread *self)
{
  return self->n_pages;
}

guint
pp_binder_spread_get_page (PpBinderSpread *self)
{
  return self->page - self->page % self->n_pages;
}

void
pp_binder_spread_turn (PpBinderSpread *self, int way)
{
  int page = (int) pp_binder_spread_get_page (self) + way * (int) self->n_pages;

  if (page >= 0 && page < PP_BINDER_PAGES)
    show_page (self, page);
}

void
pp_binder_spread_focus (PpBinderSpread *self, guint pocket)
{
  show_page (self, pocket / PP_POCKETS_A_PAGE);
  gtk_widget_grab_focus (self->pockets[pocket - get_first_pocket (self)]);
}

guint
pp_binder_spread_get_focused (PpBinderSpread *self)
{
  GtkWidget *child = gtk_widget_get_focus_child (GTK_WIDGET (self));

  return child != NULL ? pp_pocket_button_get_place (PP_POCKET_BUTTON (child)) : PP_NO_POCKET;
}

guint
pp_binder_spread_find_pocket (PpBinderSpread *self, double x, double y)
{
  for (guint i = 0; i < count_pockets (self); i++)
    {
      graphene_rect_t area = locate_pocket (self, i);

      if (graphene_rect_contains_point (&area, &GRAPHENE_POINT_INIT ((float) x, (float) y)))
        return get_first_pocket (self) + i;
    }

  return PP_NO_POCKET;
}

int
pp_binder_spread_find_edge (PpBinderSpread *self, double x)
{
  graphene_rect_t last = locate_pocket (self, count_pockets (self) - 1);

  return (x > last.origin.x + last.size.width) - (x < locate_pocket (self, 0).origin.x);
}

void
pp_binder_spread_lift (PpBinderSpread *self, guint pocket)
{
  self->lifted = pocket;
  refresh (self);
}

guint
pp_binder_spread_get_lifted (PpBinderSpread *self)
{
  return self->lifted;
}

void
pp_binder_spread_carry (PpBinderSpread *self, guint pocket, double x, double y)
{
  if (pocket != self->carried)
    {
      const PpCard *card = pp_binder_get_card (pp_current_player (), pocket);

      g_clear_pointer (&self->hand, pp_card_actor_free);
      self->hand = card != NULL ? pp_card_actor_new (card) : NULL;
      self->carried = pocket;
      refresh (self);
    }
  self->hand_at = GRAPHENE_POINT_INIT ((float) x, (float) y);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

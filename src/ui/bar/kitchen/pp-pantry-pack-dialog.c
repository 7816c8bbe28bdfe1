/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/kitchen/pp-pantry-pack-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/kitchen/pp-pantry.h"
#include "render/bar/pp-bar-brush.h"
#include "render/cards/pp-pantry-card.h"
#include "render/neta/pp-pantry-art.h"
#include "ui/bar/kitchen/pp-pixel-view.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-announce.h"

/* In seconds. */
#define SHAKING 0.5
#define UNTYING 0.6
#define DEALING 0.45
#define EACH_CARD 0.55
#define TURNING 0.3
#define TWINKLING 0.6
#define DEALT (SHAKING + UNTYING + DEALING)
#define OVER (DEALT + PP_PANTRY_PACK_SIZE * EACH_CARD + TWINKLING)

#define TABLE_WIDTH (PP_PANTRY_PACK_SIZE * (PP_CARD_COLUMNS + 4))
#define TABLE_HEIGHT (PP_CARD_ROWS + 8)

struct _PpPantryPackDialog
{
  AdwDialog parent_instance;

  PpPixelView *table;
  GtkBox *words;
  GtkButton *done;

  PpIngredient cards[PP_PANTRY_PACK_SIZE];
  GtkWidget *labels[PP_PANTRY_PACK_SIZE];
  guint n_cards;
  guint n_turned;
  double seconds;
  PpTicker *ticker;
};

G_DEFINE_FINAL_TYPE (PpPantryPackDialog, pp_pantry_pack_dialog, ADW_TYPE_DIALOG)

static double
share_of (double seconds, double duration)
{
  return CLAMP (seconds / duration, 0, 1);
}

static void
draw_rays (cairo_t *cr, int reach, double seconds)
{
  pp_paint_wash (cr, 0x2a1c4c, 1);
  for (int ring = 1; ring <= 4; ring++)
    {
      for (int ray = 0; ray < 14; ray++)
        {
          double angle = ray * G_PI / 7 + seconds / 4;

          cairo_move_to (cr, 0, 0);
          cairo_arc (cr, 0, 0, reach * ring / 4.0, angle, angle + G_PI / 14);
        }
      pp_paint_fill (cr, PP_BAR_GOLD, 0.04 + 0.08 * share_of (seconds - SHAKING, UNTYING));
    }
}

static void
draw_bundle (cairo_t *cr, double seconds)
{
  guint frame = (guint) (share_of (seconds - SHAKING, UNTYING) * (PP_PANTRY_PACK_FRAMES - 1));
  const PpPixelArt *art = pp_pantry_art_get_pack (frame);
  double shake = seconds < SHAKING ? round (2 * sin (40 * seconds)) : 0;

  pp_pixel_art_paint (art, cr, shake - art->width, -art->height, 2);
}

/* It grows out of the bundle face down, and turns over once @seconds is above 0. */
static void
draw_card (cairo_t *cr, PpIngredient card, double x, double dealt, double seconds)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PP_CARD_COLUMNS, PP_CARD_ROWS);
  g_autoptr (cairo_t) face = cairo_create (image);
  double turn = cos (G_PI * share_of (seconds, TURNING));

  cairo_set_antialias (face, CAIRO_ANTIALIAS_NONE);
  if (turn > 0)
    pp_card_frame_pixel.draw_back (face);
  else
    pp_pantry_card_draw (face, card, TRUE);

  cairo_save (cr);
  cairo_translate (cr, round (x * dealt), 0);
  cairo_scale (cr, MAX (dealt * fabs (turn), 0.02), dealt);
  cairo_set_source_surface (cr, image, -(PP_CARD_COLUMNS >> 1), -(PP_CARD_ROWS >> 1));
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);

  for (int i = 0; i < 8 && seconds > TURNING && seconds < TURNING + TWINKLING; i++)
    pp_brush_prop (cr, "sparkle", (guint) (10 * seconds) + i,
                   (int) (x + (20 + 26 * seconds) * cos (i * G_PI / 4)),
                   (int) ((28 + 26 * seconds) * sin (i * G_PI / 4)));
}

static void
draw_table (cairo_t *cr, int width, int height, gpointer data)
{
  PpPantryPackDialog *self = data;
  double dealt = 1 - pow (1 - share_of (self->seconds - SHAKING - UNTYING, DEALING), 3);

  cairo_translate (cr, width >> 1, height >> 1);
  draw_rays (cr, width * 2 / 3, self->seconds);
  if (self->seconds < DEALT - DEALING / 2)
    draw_bundle (cr, self->seconds);
  for (guint i = 0; i < self->n_cards && dealt > 0.05; i++)
    draw_card (cr, self->cards[i], width * ((i + 0.5) / self->n_cards - 0.5), dealt,
               self->seconds - DEALT - i * EACH_CARD);
}

static void
set_time (PpPantryPackDialog *self, double seconds)
{
  if (self->seconds < SHAKING && seconds >= SHAKING)
    pp_sound_play (PP_CUE_WHOOSH);
  self->seconds = seconds;

  for (;
       self->n_turned < self->n_cards && seconds > DEALT + self->n_turned * EACH_CARD + TURNING / 2;
       self->n_turned++)
    {
      gtk_widget_set_opacity (self->labels[self->n_turned], 1);
      pp_announce (self, pp_ingredient_get_name (self->cards[self->n_turned]));
      pp_sound_play (self->n_turned + 1 < self->n_cards ? PP_CUE_RUSTLE : PP_CUE_FANFARE);
    }

  gtk_button_set_label (self->done,
                        self->n_turned < self->n_cards ? _ ("Skip") : _ ("Start cooking"));
  pp_ticker_set_running (self->ticker, seconds < OVER);
  pp_still_invalidate (PP_STILL (self->table));
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpPantryPackDialog *self = PP_PANTRY_PACK_DIALOG (widget);

  set_time (self, self->seconds + elapsed);
}

static void
on_done_clicked (PpPantryPackDialog *self)
{
  if (self->n_turned < self->n_cards)
    set_time (self, OVER);
  else
    adw_dialog_close (ADW_DIALOG (self));
}

static void
pp_pantry_pack_dialog_class_init (PpPantryPackDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_PIXEL_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/pantry-pack-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPantryPackDialog, table);
  gtk_widget_class_bind_template_child (widget_class, PpPantryPackDialog, words);
  gtk_widget_class_bind_template_child (widget_class, PpPantryPackDialog, done);
  gtk_widget_class_bind_template_callback (widget_class, on_done_clicked);
}

static void
pp_pantry_pack_dialog_init (PpPantryPackDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_pixel_view_set_picture (self->table, TABLE_WIDTH, TABLE_HEIGHT, draw_table, self);
  self->ticker = pp_ticker_new (GTK_WIDGET (self), on_tick);
}

static void
add_card (PpPantryPackDialog *self, PpIngredient card)
{
  g_autofree char *words =
      g_markup_printf_escaped ("<b>%s</b>\n<small>%s</small>", pp_ingredient_get_name (card),
                               pp_ingredient_get_description (card));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", words, "use-markup", TRUE, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER,
                                   "yalign", 0.0, "opacity", 0.0, NULL);

  gtk_box_append (self->words, label);
  self->labels[self->n_cards] = label;
  self->cards[self->n_cards++] = card;
}

AdwDialog *
pp_pantry_pack_dialog_new (const PpOutcome *outcome)
{
  PpPantryPackDialog *self = g_object_new (PP_TYPE_PANTRY_PACK_DIALOG, NULL);

  for (guint i = 0; i < outcome->news->len; i++)
    if (g_array_index (outcome->news, PpNews, i).kind == PP_NEWS_INGREDIENT_GAINED)
      add_card (self, g_array_index (outcome->news, PpNews, i).amount);
  set_time (self, pp_motion_is_reduced () ? OVER : 0);

  return ADW_DIALOG (self);
}

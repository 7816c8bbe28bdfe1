/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-game-art.h"

#include "ui/common/motion/pp-first-frame.h"
#include "ui/games/pp-boards.h"

struct _PpGameArt
{
  GtkWidget parent_instance;

  PpCanvas *canvas;
  PpSceneFunc banner;
};

G_DEFINE_FINAL_TYPE (PpGameArt, pp_game_art, GTK_TYPE_WIDGET)

static void
pp_game_art_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpGameArt *self = PP_GAME_ART (widget);

  if (pp_first_frame_leaves_out (widget))
    return;

  pp_canvas_begin (self->canvas, widget, snapshot);
  pp_canvas_ground (self->canvas, self->banner, 0);
}

static void
pp_game_art_finalize (GObject *object)
{
  pp_canvas_free (PP_GAME_ART (object)->canvas);

  G_OBJECT_CLASS (pp_game_art_parent_class)->finalize (object);
}

static void
pp_game_art_class_init (PpGameArtClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_game_art_finalize;
  widget_class->snapshot = pp_game_art_snapshot;

  gtk_widget_class_set_css_name (widget_class, "gameart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pp_game_art_init (PpGameArt *self)
{
  self->canvas = pp_canvas_new ();
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
pp_game_art_new (const PpGameRules *rules)
{
  PpGameArt *self = g_object_new (PP_TYPE_GAME_ART, NULL);
  PpBoardClass *board_class = g_type_class_get (pp_boards_find (rules));

  self->banner = board_class->banner;

  return GTK_WIDGET (self);
}

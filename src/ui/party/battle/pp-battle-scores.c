/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/battle/pp-battle-scene.h"

#include "render/pp-legible.h"
#include "render/pp-paint.h"
#include "render/pp-tokens.h"
#include "ui/common/drawing/pp-color.h"

#define PANEL_COLOR 0x12163a
#define LINE_COLOR 0x7a78c8
#define BAR_COLOR 0x8b7bff
#define PEARL_COLOR 0xf3dcff
#define CORNER 0.4        /* of a panel, in heights of its name's line */
#define PLATE_HEIGHT 1.1  /* of the winnings, in heights of their line */
#define SMALLEST_NAME 11  /* pixels */
#define FLIGHT_START 0.55 /* until then, the points stand on their card */
#define SHORTEST_BAR 12   /* the points that fill a bar while nobody has more */

static void
fill_rounded (const PpBattleScene *scene, graphene_rect_t area, double radius, GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &area, (float) radius);
  gtk_snapshot_push_rounded_clip (scene->shot.snapshot, &outline);
  gtk_snapshot_append_color (scene->shot.snapshot, &color, &area);
  gtk_snapshot_pop (scene->shot.snapshot);
}

/* How far the current slot has been counted in. */
static double
get_tallied (const PpBattleScene *scene)
{
  return pp_ease_out (pp_battle_scene_through (scene, PP_BATTLE_TALLY));
}

static double
get_total (const PpBattleScene *scene, guint side)
{
  return pp_mix (pp_battle_get_total (scene->battle, side, scene->show->slot),
                 pp_battle_get_total (scene->battle, side, scene->show->slot + 1),
                 get_tallied (scene));
}

/* While all are level, nobody leads. At the end they all win. */
static gboolean
leads (const PpBattle *battle, guint side, guint n_slots)
{
  return pp_battle_get_place (battle, side, n_slots) == 1 &&
         (n_slots == battle->n_slots ||
          pp_battle_count_leaders (battle, n_slots) < battle->n_sides);
}

static double
get_lead (const PpBattleScene *scene, guint side)
{
  return pp_mix (leads (scene->battle, side, scene->show->slot),
                 leads (scene->battle, side, scene->show->slot + 1), get_tallied (scene));
}

static void
draw_frame (const PpBattleScene *scene, const PpBattlePlace *place, double lead)
{
  double radius = place->avatar.size.height * CORNER;
  GdkRGBA edge =
      pp_color_to_rgba (pp_color_mix (LINE_COLOR, PP_BATTLE_GOLD, lead), 0.45 + 0.55 * lead);
  float width = (float) (1 + lead * (1 + radius / 20));
  GskRoundedRect outline;

  fill_rounded (scene, place->panel, radius, pp_color_to_rgba (PANEL_COLOR, 0.62));
  gsk_rounded_rect_init_from_rect (&outline, &place->panel, (float) radius);
  gtk_snapshot_append_border (scene->shot.snapshot, &outline,
                              (float[]){ width, width, width, width },
                              (GdkRGBA[]){ edge, edge, edge, edge });
}

/* Returns: the width that the text then has */
static int
set_type_size (PangoLayout *layout, double pixels)
{
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();
  int width;

  pango_attr_list_insert (style, pango_attr_weight_new (PANGO_WEIGHT_HEAVY));
  pango_attr_list_insert (style, pango_attr_size_new_absolute ((int) pixels * PANGO_SCALE));
  pango_layout_set_attributes (layout, style);
  pango_layout_get_pixel_size (layout, &width, NULL);

  return width;
}

/* A long name is set smaller before it is cut. */
static void
draw_name (const PpBattleScene *scene, graphene_rect_t area, const char *name)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (scene->shot.widget, name);
  GdkRGBA white = pp_color_to_rgba (PP_BATTLE_WHITE, 1);
  double size = 4 + area.size.height * 0.42;
  double fit = area.size.width / (double) MAX (set_type_size (layout, size), 1);
  int height;

  if (fit < 1)
    set_type_size (layout, MAX (size * MAX (fit * 0.97, 0.6), SMALLEST_NAME));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, (int) MAX (area.size.width, 1) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, NULL, &height);

  gtk_snapshot_save (scene->shot.snapshot);
  pp_shot_move (&scene->shot, area.origin.x,
                area.origin.y + (area.size.height - (float) height) / 2, 0);
  gtk_snapshot_append_layout (scene->shot.snapshot, layout, &white);
  gtk_snapshot_restore (scene->shot.snapshot);
}

/* Bars are measured against the best total so far, never against the final one. */
static void
draw_bar (const PpBattleScene *scene, guint side, double lead)
{
  graphene_rect_t area = scene->places[side].bar;
  double radius = area.size.height / 2;
  double most = SHORTEST_BAR;

  for (guint i = 0; i < scene->battle->n_sides; i++)
    most = MAX (most, get_total (scene, i));

  fill_rounded (scene, area, radius, pp_color_to_rgba (LINE_COLOR, 0.25));
  area.size.width *= (float) (get_total (scene, side) / most);
  if (area.size.width >= area.size.height)
    fill_rounded (scene, area, radius,
                  pp_color_to_rgba (pp_color_mix (BAR_COLOR, PP_BATTLE_GOLD, lead), 1));
}

void
pp_battle_draw_panel (const PpBattleScene *scene, guint side)
{
  const PpBattlePlace *place = &scene->places[side];
  g_autofree char *total = g_strdup_printf ("%.0f", get_total (scene, side));
  double lead = get_lead (scene, side);
  graphene_point_t centre;

  draw_frame (scene, place, lead);
  draw_name (scene, place->name, scene->battle->sides[side].name);
  draw_bar (scene, side, lead);

  graphene_rect_get_center (&place->total, &centre);
  pp_canvas_text (scene->shot.canvas, total, lead > 0.5 ? PP_BATTLE_GOLD : PP_BATTLE_WHITE,
                  centre.x, centre.y, place->total.size.height * 0.8,
                  (PpPose){ .grow = 0.35 * pp_swell (get_tallied (scene)) });
}

void
pp_battle_dim_loser (const PpBattleScene *scene, guint side)
{
  const PpBattlePlace *place = &scene->places[side];
  double crowned = pp_battle_scene_through (scene, PP_BATTLE_CROWN);

  if (crowned > 0 && !pp_battle_scene_has_won (scene, side))
    fill_rounded (scene, place->panel, place->avatar.size.height * CORNER,
                  pp_color_to_rgba (0x070a1c, 0.35 * crowned));
}

/* A dark plate with a rim of @color, around the origin. */
static void
draw_plate (const PpBattleScene *scene, double width, double height, guint32 color)
{
  graphene_rect_t area = pp_rect (-width / 2, -height / 2, width, height);
  float rim = (float) (1 + height * 0.04);

  fill_rounded (scene, area, height / 2, pp_color_to_rgba (color, 1));
  graphene_rect_inset (&area, rim, rim);
  fill_rounded (scene, area, height / 2 - rim, pp_color_to_rgba (PANEL_COLOR, 1));
}

static void
draw_flying_points (const PpBattleScene *scene, guint side)
{
  const PpBattlePlace *place = &scene->places[side];
  PpRarity tier = pp_battle_scene_get_card (scene, side)->rarity;
  g_autofree char *text = g_strdup_printf ("+%d", pp_battle_tier_points (tier));
  guint32 color = pp_color_lift (pp_card_set_get_tier_color (scene->battle->set, tier));
  double progress = scene->show->reduced_motion ? FLIGHT_START : scene->progress;
  double way = pp_ease_in ((progress - FLIGHT_START) / (1 - FLIGHT_START));
  double size = 9 + place->stack.width * (0.11 + 0.02 * tier);
  graphene_point_t goal;

  graphene_rect_get_center (&place->total, &goal);
  pp_canvas_push (scene->shot.canvas, pp_mix (place->stack.x, goal.x, way * way),
                  pp_mix (place->stack.y + place->stack.width * 0.17, goal.y, way),
                  (PpPose){ .grow = pp_ease_out (progress * 6) - 1 + 0.3 * pp_swell (progress * 4) -
                                    0.5 * way });
  draw_plate (scene, size * (0.9 + 0.6 * (double) strlen (text)), size * 1.5, color);
  pp_canvas_text (scene->shot.canvas, text, pp_color_mix (color, PP_BATTLE_WHITE, 0.6), 0, 0, size,
                  PP_POSE_PLAIN);
  pp_canvas_pop (scene->shot.canvas);
}

static void
draw_coin (cairo_t *cr, double width, double height, guint unused)
{
  pp_token_draw_coin (cr, width);
}

static void
draw_pearl (cairo_t *cr, double width, double height, guint unused)
{
  pp_token_draw_pearl (cr, width);
}

/* A plate that pops up with the winner's name, about as high as @line. */
static void
draw_pay (const PpBattleScene *scene,
          PpSceneFunc token,
          int amount,
          guint32 color,
          graphene_point_t at,
          double line)
{
  g_autofree char *text = g_strdup_printf ("+%d", amount);
  double shown = pp_battle_scene_through (scene, PP_BATTLE_CROWN);
  double half = line * (0.78 + 0.19 * (double) strlen (text));
  PpCanvas *canvas = scene->shot.canvas;

  pp_canvas_push (canvas, at.x, at.y,
                  (PpPose){ .grow = pp_ease_out (shown * 3) - 1 + 0.3 * pp_swell (shown * 2) });
  draw_plate (scene, 2 * half, PLATE_HEIGHT * line, color);
  pp_canvas_scene (canvas, token, 0,
                   pp_rect (0.2 * line - half, -0.37 * line, 0.74 * line, 0.74 * line));
  pp_canvas_text (canvas, text, color, 0.35 * line, 0, 0.6 * line, PP_POSE_PLAIN);
  pp_canvas_pop (canvas);
}

static void
draw_winnings (const PpBattleScene *scene, guint side)
{
  const PpBattleSide *paid = &scene->battle->sides[side];
  int pearls = pp_battle_side_count_pearls (paid);
  double line = scene->places[side].pay.size.height / PLATE_HEIGHT;
  float apart = pearls > 0 && paid->prize > 0 ? (float) (1.6 * line) : 0;
  graphene_point_t middle;

  graphene_rect_get_center (&scene->places[side].pay, &middle);
  if (pearls > 0)
    draw_pay (scene, draw_pearl, pearls, PEARL_COLOR,
              GRAPHENE_POINT_INIT (middle.x - apart, middle.y), line);
  if (paid->prize > 0)
    draw_pay (scene, draw_coin, paid->prize, PP_BATTLE_GOLD,
              GRAPHENE_POINT_INIT (middle.x + apart, middle.y), line);
}

void
pp_battle_draw_points (const PpBattleScene *scene, guint side)
{
  if (scene->show->step == PP_BATTLE_SCORE)
    draw_flying_points (scene, side);
  else if (scene->show->step >= PP_BATTLE_CROWN)
    draw_winnings (scene, side);
}

static void
paint_crown (cairo_t *cr, double width, double height, guint unused)
{
  static const double outline[][2] = { { 0.18, 0.8 },  { 0.1, 0.32 }, { 0.33, 0.52 }, { 0.5, 0.18 },
                                       { 0.67, 0.52 }, { 0.9, 0.32 }, { 0.82, 0.8 } };

  cairo_scale (cr, width, height);
  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0], outline[i][1]);
  cairo_close_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 0.12);
  pp_paint_set_color (cr, 0x4a2800, 1);
  cairo_stroke_preserve (cr);
  pp_paint_set_gradient (cr, 0, 0.2, 0xfff3b0, 0, 0.8, 0xffa828);
  cairo_fill (cr);

  pp_paint_star (cr, 0.5, 0.63, 2, 0.11, 0.08);
  pp_paint_set_color (cr, 0xe8365d, 1);
  cairo_fill (cr);
}

static void
draw_crown (const PpBattleScene *scene, guint from, guint to, double way, double scale)
{
  graphene_rect_t start = scene->places[from].avatar;
  graphene_rect_t end = scene->places[to].avatar;
  double size = 6 + end.size.width * 0.7;
  double flight = from != to ? pp_swell (way) : 0;

  pp_canvas_push (scene->shot.canvas, pp_mix (start.origin.x, end.origin.x, way) + size * 0.2,
                  pp_mix (start.origin.y, end.origin.y, way) + size * (0.05 + flight),
                  (PpPose){ .degrees = -24 + 24 * flight, .grow = scale - 1 + flight });
  pp_canvas_scene (scene->shot.canvas, paint_crown, 0, pp_rect (-size / 2, -size / 2, size, size));
  pp_canvas_pop (scene->shot.canvas);
}

/* A new leader's crown flies over from whoever led before. */
void
pp_battle_draw_crowns (const PpBattleScene *scene)
{
  const PpBattle *battle = scene->battle;
  guint slot = scene->show->slot;
  double way = pp_ease (pp_battle_scene_through (scene, PP_BATTLE_TALLY));
  guint deposed = 0;

  while (deposed < battle->n_sides &&
         (!leads (battle, deposed, slot) || leads (battle, deposed, slot + 1)))
    deposed++;

  for (guint side = 0; side < battle->n_sides; side++)
    {
      double lead = get_lead (scene, side);

      if (lead > 0 && !leads (battle, side, slot) && deposed < battle->n_sides)
        draw_crown (scene, deposed, side, way, 1);
      else if (lead > 0)
        draw_crown (scene, side, side, way, lead);
    }
}

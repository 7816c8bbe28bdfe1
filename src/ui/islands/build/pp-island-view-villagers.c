/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-island-view-private.h"

#include <math.h>

#include "render/cards/pp-card-art.h"
#include "ui/common/drawing/pp-contrast.h"

#define NAME_WIDTH 110
#define LEAST_NAMED_SCALE 26 /* pixels to a cell; below it, names would hide the island */

void
pp_island_view_settle_villagers (PpIslandView *self)
{
  guint n_cards = 0;

  while (n_cards < PP_MAX_FIGURES && self->regulars[n_cards].card != NULL)
    n_cards++;
  self->n_villagers =
      pp_villagers_settle (self->villagers, n_cards, self->world,
                           self->world->seed != NULL ? g_str_hash (self->world->seed) : 0);
}

void
pp_island_view_set_villagers (PpIslandView *self, GPtrArray *cards)
{
  guint next = 0;

  for (PpRegular *regular = self->regulars; regular < self->regulars + PP_MAX_FIGURES; regular++)
    {
      /* Sushi has no face. */
      while (next < cards->len && pp_card_art_find (cards->pdata[next]) == &pp_card_art_sushi)
        next++;
      pp_regular_update (regular, next < cards->len ? cards->pdata[next++] : NULL);
      if (regular->photo != NULL)
        g_signal_connect_object (regular->photo, "done", G_CALLBACK (pp_island_view_redraw), self,
                                 G_CONNECT_SWAPPED);
    }

  pp_island_view_settle_villagers (self);
  pp_island_view_redraw (self);
}

/* Returns: whether there is a face to show yet */
static gboolean
pose (PpIslandView *self, guint nth, PpFigure *figure)
{
  PpRegular *regular = &self->regulars[nth];
  const PpBarFace *face = pp_regular_update (regular, regular->card);

  *figure = (PpFigure){ face != NULL ? face->head : NULL, face != NULL ? face->paws : 0,
                        pp_rarity_get_color (regular->card->rarity) };
  pp_figure_follow (figure, &self->villagers[nth], self->world);

  return face != NULL;
}

void
pp_island_view_pose_villagers (PpIslandView *self, PpIslandScene *scene)
{
  if (self->mode == PP_ISLAND_BUILD)
    pp_island_view_settle_villagers (self);
  for (guint i = 0; i < self->n_villagers; i++)
    scene->n_figures += pose (self, i, &scene->figures[scene->n_figures]);
}

/* Not behind the eye, a hill or a house. */
static gboolean
is_in_sight (PpIslandView *self, graphene_point3d_t head, graphene_point_t at)
{
  graphene_ray_t ray;
  graphene_point3d_t eye;
  PpIslandPick pick;

  pp_island_camera_get_ray (&self->scene.camera, at.x, at.y, &ray);
  graphene_ray_get_origin (&ray, &eye);

  return graphene_ray_get_distance_to_point (&ray, &head) < 0.1 &&
         (!pp_island_pick (self->world, &ray, TRUE, &pick) ||
          graphene_point3d_distance (&eye, &pick.point, NULL) >
              graphene_point3d_distance (&eye, &head, NULL));
}

/* Returns: (transfer full) */
static PangoLayout *
lay_out_name (PpIslandView *self, const PpCard *card)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), card->name);
  g_autoptr (PangoAttrList) small =
      pango_attr_list_from_string ("0 -1 scale 0.78, 0 -1 weight bold");

  pango_layout_set_attributes (layout, small);
  pango_layout_set_width (layout, NAME_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  return layout;
}

/* The rarest card comes first, and a name that would cover another is left out. */
void
pp_island_view_snapshot_names (PpIslandView *self, GtkSnapshot *snapshot)
{
  graphene_rect_t tags[PP_MAX_FIGURES];
  guint n_tags = 0;

  if (pp_island_camera_get_scale (&self->scene.camera) < LEAST_NAMED_SCALE)
    return;

  for (guint i = 0; i < self->n_villagers; i++)
    {
      g_autoptr (PangoLayout) layout = lay_out_name (self, self->regulars[i].card);
      graphene_rect_t *tag = &tags[n_tags];
      GskRoundedRect outline;
      PangoRectangle text;
      PpFigure figure;
      gboolean is_shown = pose (self, i, &figure);
      graphene_point3d_t head = { figure.at[0], figure.at[1] + PP_FIGURE_HEIGHT, figure.at[2] };
      graphene_point_t at = pp_island_camera_project (&self->scene.camera, head);

      pango_layout_get_pixel_extents (layout, NULL, &text);
      *tag = GRAPHENE_RECT_INIT (roundf (at.x - (float) text.width / 2) - 6,
                                 roundf (at.y) - text.height - 6, text.width + 12, text.height + 2);
      for (guint j = 0; j < n_tags; j++)
        is_shown &= !graphene_rect_intersection (tag, &tags[j], NULL);
      if (!is_shown || !is_in_sight (self, head, at))
        continue;

      n_tags++;
      gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&outline, tag, 7));
      gtk_snapshot_append_color (
          snapshot, &(GdkRGBA){ 0.055F, 0.067F, 0.19F, pp_contrast_is_high () ? 1 : 0.78F }, tag);
      gtk_snapshot_translate (snapshot,
                              &GRAPHENE_POINT_INIT (tag->origin.x + 6 - text.x, tag->origin.y + 1));
      gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ 1, 1, 1, 1 });
      gtk_snapshot_pop (snapshot);
    }
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/battle/pp-battle-stage.h"

#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/widgets/pp-avatar.h"
#include "ui/packs/theatre/pp-lights.h"
#include "ui/party/battle/pp-battle-scene.h"

struct _PpBattleStage
{
  GtkWidget parent_instance;

  PpCanvas *canvas;
  PpLights *lights;
  PpTicker *ticker;

  PpBattle *battle;
  PpBattleShow show;
  double time;

  PpPackActor *pack;
  PpBattlePlace places[PP_BATTLE_MAX_SIDES];
  GtkWidget *avatars[PP_BATTLE_MAX_SIDES];
  PpCardActor *cards[PP_BATTLE_MAX_SIDES][PP_MAX_PULLS];
};

G_DEFINE_FINAL_TYPE (PpBattleStage, pp_battle_stage, GTK_TYPE_WIDGET)

static guint stepped_signal;

static void
pp_battle_stage_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpBattleStage *self = PP_BATTLE_STAGE (widget);

  if (self->battle == NULL)
    return;

  pp_battle_lay_out (self->places, self->battle, width, height);
  for (guint side = 0; side < self->battle->n_sides; side++)
    {
      graphene_rect_t area = self->places[side].avatar;

      gtk_widget_measure (self->avatars[side], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_allocate (self->avatars[side], (int) area.size.width, (int) area.size.height, -1,
                           gsk_transform_translate (NULL, &area.origin));
    }
}

static void
draw_side (PpBattleStage *self, const PpBattleScene *scene, guint side)
{
  pp_battle_draw_panel (scene, side);
  gtk_widget_snapshot_child (GTK_WIDGET (self), self->avatars[side], scene->shot.snapshot);
  pp_battle_draw_cards (scene, side, self->cards[side]);
  pp_battle_draw_pack (scene, side, self->pack);
  pp_battle_dim_loser (scene, side);
}

static void
pp_battle_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpBattleStage *self = PP_BATTLE_STAGE (widget);
  PpBattleScene scene = {
    .shot = { .widget = widget,
              .snapshot = snapshot,
              .canvas = self->canvas,
              .lights = self->lights,
              .time = self->time,
              .width = MAX (gtk_widget_get_width (widget), 1),
              .height = MAX (gtk_widget_get_height (widget), 1) },
    .battle = self->battle,
    .show = &self->show,
    .places = self->places,
    .progress = self->show.reduced_motion ? 1 : pp_battle_show_get_progress (&self->show),
  };

  if (self->battle == NULL)
    return;

  pp_canvas_begin (self->canvas, widget, snapshot);
  pp_battle_draw_hall (&scene);
  for (guint side = 0; side < self->battle->n_sides; side++)
    draw_side (self, &scene, side);

  for (guint side = 0; side < self->battle->n_sides; side++)
    {
      pp_battle_draw_sparks (&scene, side);
      pp_battle_draw_points (&scene, side);
    }
  pp_battle_draw_crowns (&scene);
}

static void
begin_step (PpBattleStage *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, stepped_signal, 0);
}

void
pp_battle_stage_advance (PpBattleStage *self, double seconds)
{
  if (!self->show.reduced_motion)
    {
      self->time += seconds;
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }

  if (pp_battle_show_advance (&self->show, seconds))
    begin_step (self);
  else if (pp_battle_show_get_progress (&self->show) >= 1)
    pp_ticker_set_running (self->ticker, FALSE);
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  pp_battle_stage_advance (PP_BATTLE_STAGE (widget), elapsed);
}

static void
tap (PpBattleStage *self)
{
  if (self->battle != NULL && pp_battle_show_tap (&self->show))
    begin_step (self);
}

static gboolean
on_key (GtkWidget *widget, GVariant *unused, gpointer data)
{
  tap (PP_BATTLE_STAGE (widget));

  return GDK_EVENT_STOP;
}

static void
clear_battle (PpBattleStage *self)
{
  for (guint side = 0; side < PP_BATTLE_MAX_SIDES; side++)
    {
      g_clear_pointer (&self->avatars[side], gtk_widget_unparent);
      for (guint slot = 0; slot < PP_MAX_PULLS; slot++)
        g_clear_pointer (&self->cards[side][slot], pp_card_actor_free);
    }

  g_clear_pointer (&self->pack, pp_pack_actor_free);
  g_clear_pointer (&self->battle, pp_battle_unref);
}

static void
pp_battle_stage_dispose (GObject *object)
{
  PpBattleStage *self = PP_BATTLE_STAGE (object);

  clear_battle (self);
  g_clear_pointer (&self->canvas, pp_canvas_free);
  g_clear_pointer (&self->lights, pp_lights_free);

  G_OBJECT_CLASS (pp_battle_stage_parent_class)->dispose (object);
}

static void
pp_battle_stage_class_init (PpBattleStageClass *klass)
{
  static const guint keys[] = { GDK_KEY_space, GDK_KEY_KP_Space, GDK_KEY_Return, GDK_KEY_KP_Enter,
                                GDK_KEY_ISO_Enter };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_battle_stage_dispose;
  widget_class->size_allocate = pp_battle_stage_size_allocate;
  widget_class->snapshot = pp_battle_stage_snapshot;

  stepped_signal = g_signal_new ("stepped", PP_TYPE_BATTLE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i], 0, on_key, NULL);

  gtk_widget_class_set_css_name (widget_class, "battlestage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
pp_battle_stage_init (PpBattleStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();

  self->canvas = pp_canvas_new ();
  self->lights = pp_lights_new ();
  self->ticker = pp_ticker_new (widget, on_tick);
  pp_ticker_set_running (self->ticker, FALSE);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (tap), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}

void
pp_battle_stage_play (PpBattleStage *self, PpBattle *battle)
{
  PpBattle *kept = pp_battle_ref (battle);

  clear_battle (self);
  self->battle = kept;
  self->show = (PpBattleShow){ pp_motion_is_reduced (), battle->n_slots };
  self->pack = pp_pack_actor_new (pp_pack_booster (), battle->set);

  for (guint side = 0; side < battle->n_sides; side++)
    {
      self->avatars[side] = GTK_WIDGET (pp_avatar_new (battle->sides[side].name));
      gtk_widget_set_parent (self->avatars[side], GTK_WIDGET (self));
      for (guint slot = 0; slot < battle->n_slots; slot++)
        self->cards[side][slot] = pp_card_actor_new (battle->sides[side].pulls[slot].card);
    }

  pp_ticker_set_running (self->ticker, TRUE);
  begin_step (self);
}

void
pp_battle_stage_skip (PpBattleStage *self)
{
  if (self->battle != NULL && pp_battle_show_skip (&self->show))
    begin_step (self);
}

PpBattle *
pp_battle_stage_get_battle (PpBattleStage *self)
{
  return self->battle;
}

const PpBattleShow *
pp_battle_stage_get_show (PpBattleStage *self)
{
  return &self->show;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/trade/pp-trade-swap.h"

#include <math.h>

#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-card-actor.h"

#define HAND_SIZE 5
#define FAN_DEGREES 7.0
#define N_SPARKS 18

/* In seconds. */
#define PAUSE 0.35
#define STAGGER 0.07
#define FLIGHT 0.8
#define LANDING (PAUSE + FLIGHT + STAGGER * (HAND_SIZE - 1) / 2)
#define BURST 0.7

struct _PpTradeSwap
{
  GtkWidget parent_instance;

  GPtrArray *hands[PP_TRADE_N_SIDES]; /* of PpCardActor, by who gave them, finest first */
  PpTicker *ticker;
  gboolean stacked;
  double time;
};

G_DEFINE_FINAL_TYPE (PpTradeSwap, pp_trade_swap, GTK_TYPE_WIDGET)

static graphene_size_t
get_half (PpTradeSwap *self)
{
  float width = (float) gtk_widget_get_width (GTK_WIDGET (self));
  float height = (float) gtk_widget_get_height (GTK_WIDGET (self));

  return self->stacked ? GRAPHENE_SIZE_INIT (width, height / 2)
                       : GRAPHENE_SIZE_INIT (width / 2, height);
}

static graphene_point_t
get_seat (PpTradeSwap *self, PpTradeSide side)
{
  graphene_size_t half = get_half (self);
  gboolean mirrored =
      !self->stacked && gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  float along = (side == PP_TRADE_SECOND) != mirrored ? 1.5F : 0.5F;

  return GRAPHENE_POINT_INIT (half.width * (self->stacked ? 0.5F : along),
                              half.height * (self->stacked ? along : 0.5F));
}

static double
get_card_width (PpTradeSwap *self)
{
  graphene_size_t half = get_half (self);

  return floor (MIN (half.width * 0.5, half.height * 0.86 / PP_CARD_ASPECT));
}

static PpCardPose
pose_card (PpTradeSwap *self, PpTradeSide giver, guint nth)
{
  guint n_cards = self->hands[giver]->len;
  guint rank = (nth + 1) / 2;
  /* The finest lies in the middle, and the others to its right and left in turn. */
  double slot = (nth % 2 == 1 ? 1.0 : -1.0) * rank - (n_cards % 2 == 0 ? 0.5 : 0);
  double progress = adw_easing_ease (ADW_EASE_IN_OUT_CUBIC,
                                     CLAMP ((self->time - PAUSE - STAGGER * nth) / FLIGHT, 0, 1));
  double lift = sin (G_PI * progress);
  double width = get_card_width (self);
  double swerve = lift * width * (giver == PP_TRADE_FIRST ? -0.5 : 0.5);
  double gap = MIN (width * 0.6, (get_half (self).width - width * 1.35) / MAX (n_cards - 1, 1));
  graphene_point_t from = get_seat (self, giver);
  graphene_point_t to = get_seat (self, pp_trade_side_other (giver));

  return (PpCardPose){
    .x = adw_lerp (from.x, to.x, progress) + slot * gap + (self->stacked ? swerve : 0),
    .y = adw_lerp (from.y, to.y, progress) + slot * slot * width * 0.02 +
         (self->stacked ? 0 : swerve),
    .width = width,
    .turn = fmod (360 * progress, 360),
    .roll = slot * FAN_DEGREES + 12 * lift,
    .scale = 1 + 0.12 * lift,
  };
}

/* A glow stays behind a hand that has landed, and sparks fly from it. */
static void
append_burst (PpTradeSwap *self, GtkSnapshot *snapshot, graphene_point_t seat)
{
  float age =
      (float) adw_easing_ease (ADW_EASE_OUT_CUBIC, CLAMP ((self->time - LANDING) / BURST, 0, 1));
  float reach = (float) get_card_width (self) * 1.25F;
  GskColorStop glow[] = { { 0.3F, { 1, 0.75F, 0.36F, 0.5F * age } },
                          { 1, { 0.55F, 0.27F, 0.9F, 0 } } };

  if (age <= 0 || reach <= 0)
    return;

  gtk_snapshot_append_radial_gradient (
      snapshot, &GRAPHENE_RECT_INIT (seat.x - reach, seat.y - reach, 2 * reach, 2 * reach), &seat,
      reach, reach, 0, 1, glow, G_N_ELEMENTS (glow));

  for (int i = 0; age < 1 && i < N_SPARKS; i++)
    {
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &seat);
      gtk_snapshot_rotate (snapshot, 360.0F * (float) i / N_SPARKS);
      gtk_snapshot_append_color (
          snapshot, &(GdkRGBA){ 1, 0.83F, 0.36F, 1 - age * age },
          &GRAPHENE_RECT_INIT (reach * (0.55F + age * (i % 2 == 0 ? 0.7F : 0.5F)), -2, 18, 4));
      gtk_snapshot_restore (snapshot);
    }
}

static void
pp_trade_swap_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpTradeSwap *self = PP_TRADE_SWAP (widget);

  for (PpTradeSide giver = 0; giver < PP_TRADE_N_SIDES; giver++)
    if (self->hands[giver]->len > 0)
      append_burst (self, snapshot, get_seat (self, pp_trade_side_other (giver)));

  for (PpTradeSide giver = 0; giver < PP_TRADE_N_SIDES; giver++)
    for (guint left = self->hands[giver]->len; left > 0; left--)
      {
        PpCardPose pose = pose_card (self, giver, left - 1);

        pp_card_actor_snapshot (self->hands[giver]->pdata[left - 1], widget, snapshot, &pose);
      }
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpTradeSwap *self = PP_TRADE_SWAP (widget);
  double before = self->time;

  self->time = pp_motion_is_reduced () ? LANDING + BURST : before + elapsed;
  if (before < LANDING && self->time >= LANDING)
    pp_sound_play (PP_CUE_FANFARE);
  else if (before < PAUSE && self->time >= PAUSE)
    pp_sound_play (PP_CUE_WHOOSH);

  pp_ticker_set_running (self->ticker, self->time < LANDING + BURST);
  gtk_widget_queue_draw (widget);
}

static void
pp_trade_swap_finalize (GObject *object)
{
  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    g_ptr_array_unref (PP_TRADE_SWAP (object)->hands[side]);

  G_OBJECT_CLASS (pp_trade_swap_parent_class)->finalize (object);
}

static void
pp_trade_swap_class_init (PpTradeSwapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_trade_swap_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = pp_trade_swap_snapshot;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pp_trade_swap_init (PpTradeSwap *self)
{
  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    self->hands[side] = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_card_actor_free);
  self->ticker = pp_ticker_new (GTK_WIDGET (self), on_tick);
}

static void
fill_hand (GPtrArray *hand, GPtrArray *cards)
{
  g_ptr_array_set_size (hand, 0);

  for (int tier = PP_RARITY_MYTHIC; tier >= 0; tier--)
    for (guint i = 0; i < cards->len && hand->len < HAND_SIZE; i++)
      if (((const PpCard *) cards->pdata[i])->rarity == (PpRarity) tier)
        g_ptr_array_add (hand, pp_card_actor_new (cards->pdata[i]));
}

void
pp_trade_swap_load (PpTradeSwap *self, PpTrade *trade)
{
  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    fill_hand (self->hands[side], pp_trade_get_cards (trade, side));

  self->time = 0;
  pp_ticker_set_running (self->ticker, TRUE);
}

void
pp_trade_swap_set_stacked (PpTradeSwap *self, gboolean stacked)
{
  self->stacked = stacked;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bar/pp-menu.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

#define PP_BAR_TICKS_PER_SECOND 20
#define PP_BAR_SEATS 5
#define PP_BAR_NO_SEAT (-1)

typedef enum
{
  PP_GUEST_NONE, /* the seat is free */
  PP_GUEST_ARRIVING,
  PP_GUEST_CHOOSING,
  PP_GUEST_WAITING, /* has ordered; this lasts until the chef is done */
  PP_GUEST_EATING,  /* then chooses again, or pays */
  PP_GUEST_PAYING,
  PP_GUEST_LEAVING,
} PpGuestPhase;

typedef struct
{
  PpGuestPhase phase;
  guint ticks;    /* spent in the phase */
  guint duration; /* of the phase, but for waiting */
  guint32 look;   /* random, for whoever draws them */
  guint dish;     /* from waiting on */
  guint courses;
  gint64 bill; /* tips included */
  gint64 tip;
} PpGuest;

typedef struct
{
  int seat; /* whose dish is being made, or %PP_BAR_NO_SEAT */
  guint ticks;
  guint duration;
} PpChef;

/* What happened in a tick. */
typedef struct
{
  gint64 paid;
  PpMenu ordered;
} PpBarNews;

/**
 * PpBar:
 *
 * The sushi bar as a simulation on a fixed tick. It is a plain value; read it freely.
 */
typedef struct
{
  gint64 tick;
  PpGuest guests[PP_BAR_SEATS];
  PpChef chef;
  guint cheer_ticks; /* left of a cheer that everyone joins */

  PpMenu menu;
  gint64 extras[PP_N_DISHES]; /* tickets on top of each dish's price; set them freely */
  PpMenu urgent;              /* wanted before any other */
  guint wanted[PP_N_DISHES];  /* orders that have yet to be placed */
  gint64 wanted_since[PP_N_DISHES];
  gint64 next_turn[PP_N_DISHES]; /* the start of the span in which it is next wanted */
  gint64 next_wanted[PP_N_DISHES];
  guint door_ticks; /* until the next guest may come in */
  guint hurried;    /* a bit for each seat whose order has been hurried */
  PpRandom random;
} PpBar;

PpBar pp_bar_open (PpMenu menu, guint64 seed);

/* Dishes that are new to it are ordered next. */
void pp_bar_set_menu (PpBar *self, PpMenu menu);

/* Brings the next order of each of @dishes forward, which leaves the income as it is. */
void pp_bar_recommend (PpBar *self, PpMenu dishes);

PpBarNews pp_bar_tick (PpBar *self);

/* Has the order at @seat made in two thirds of the time. Returns: %FALSE if there is none to hurry
 */
gboolean pp_bar_hurry (PpBar *self, int seat);

G_END_DECLS

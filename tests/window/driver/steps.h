/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver.h"

G_BEGIN_DECLS

/* What a player does in many tests, each from wherever the window is. */

void step_make_set (const char *name, const char *lines);

/* Takes @opening into the theatre, with nothing bought. */
void step_reveal (PpOpening *opening);

/* Goes from a sealed pack in the theatre to its summary. */
void step_finish_reveal (void);

/* Waits until the summary takes input. */
void step_wait_for_summary (void);

/* Opens one Starter Pack and waits at its summary. */
void step_open_pack (void);

/* The first player answers "Is this you?" with yes. */
void step_create_room (const char *host);
void step_add_player (const char *name);

/* From the lounge. The active player stays. */
void step_add_guests (const char *names);

/* Where @widget is in the window. */
graphene_rect_t step_locate (GtkWidget *widget);

/* Waits until all of @widget is in the window, and within whatever scrolls it. */
void step_expect_whole (GtkWidget *widget);

/* Waits for @message right under the field called @field, which then has the focus. */
void step_expect_field_error (const char *field, const char *message);

G_END_DECLS

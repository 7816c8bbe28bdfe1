/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/party/pp-event.h"

G_BEGIN_DECLS

/* A picture of @event that fills whatever size it is given. A battle shows boosters of @set. */
GtkWidget *pp_event_art_new (const PpEvent *event, PpCardSet *set);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/economy/pp-price.h"

G_BEGIN_DECLS

/* A currency's picture and a grouped number. */
#define PP_TYPE_AMOUNT (pp_amount_get_type ())
G_DECLARE_FINAL_TYPE (PpAmount, pp_amount, PP, AMOUNT, GtkBox)

void pp_amount_set (PpAmount *self, PpCurrency token, gint64 amount);

/* The picture alone, which CSS sizes. */
GtkWidget *pp_token_icon_new (PpCurrency token);

G_END_DECLS

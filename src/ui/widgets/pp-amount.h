/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  PP_TOKEN_COIN,
  PP_TOKEN_TICKET,
} PpToken;

/* A currency's picture and a grouped number. */
#define PP_TYPE_AMOUNT (pp_amount_get_type ())
G_DECLARE_FINAL_TYPE (PpAmount, pp_amount, PP, AMOUNT, GtkBox)

void pp_amount_set (PpAmount *self, PpToken token, gint64 amount);

G_END_DECLS

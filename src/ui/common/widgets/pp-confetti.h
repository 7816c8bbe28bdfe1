/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define PP_CONFETTI_SECONDS 8.0

/* Paper that two cannons fire from the lower corners. It has no clock of its own. */
#define PP_TYPE_CONFETTI (pp_confetti_get_type ())
G_DECLARE_FINAL_TYPE (PpConfetti, pp_confetti, PP, CONFETTI, GtkWidget)

/* Shows it @time seconds after the first shot; nothing before that or after %PP_CONFETTI_SECONDS.
 */
void pp_confetti_set_time (PpConfetti *self, double time);

G_END_DECLS

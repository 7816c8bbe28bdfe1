/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Fails the test for each control of the page or dialog in front that is too small for a finger. */
void touch_check_screen (const char *name);

G_END_DECLS

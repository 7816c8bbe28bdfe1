/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * PpDamage:
 *
 * Keeps a scene of many small moving things from being painted whole on every frame.
 *
 * GTK paints only where two frames differ, but it gives up comparing them after a few dozen changes
 * or 30 rectangles. So this marks a few wide rectangles as changed first, within which all that GTK
 * then finds already lies. What is shown never depends on it.
 */
typedef struct _PpDamage PpDamage;

PpDamage *pp_damage_new (void);
void pp_damage_free (PpDamage *self);

/* Appends @frame, which should start with an opaque ground, to the @snapshot of @widget.
 * @frame: (transfer full) */
void
pp_damage_append (PpDamage *self, GtkWidget *widget, GtkSnapshot *snapshot, GtkSnapshot *frame);

G_END_DECLS

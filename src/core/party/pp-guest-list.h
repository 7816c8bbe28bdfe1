/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/**
 * pp_guest_list_split:
 *
 * Cuts a typed or pasted list at line ends, tabs, commas and semicolons of any script, and takes
 * off bullets, numbering and quotation marks. Lines that form columns, such as first names beside
 * surnames, are one guest each. The names are not checked.
 *
 * Returns: (transfer full): the names in order, none of them empty
 */
GStrv pp_guest_list_split (const char *text);

G_END_DECLS

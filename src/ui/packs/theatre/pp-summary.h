/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/reveal/pp-haul.h"

G_BEGIN_DECLS

/* What an opening brought, and the ways on from it. */
#define PP_TYPE_SUMMARY (pp_summary_get_type ())
G_DECLARE_FINAL_TYPE (PpSummary, pp_summary, PP, SUMMARY, GtkBox)

void pp_summary_show (PpSummary *self, PpOpening *opening, const PpHaul *haul);

/* Offers the way to a ceremony in place of another pack. */
void pp_summary_set_honour_due (PpSummary *self, gboolean is_due);

void pp_summary_focus_best (PpSummary *self);

G_END_DECLS

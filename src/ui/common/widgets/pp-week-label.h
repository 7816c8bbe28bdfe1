/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The week and the time to its end. It emits `week-turned` when a new one starts. */
#define PP_TYPE_WEEK_LABEL (pp_week_label_get_type ())
G_DECLARE_FINAL_TYPE (PpWeekLabel, pp_week_label, PP, WEEK_LABEL, AdwBin)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Fills a pocket of the binder with one of the active player's cards or islands. */
#define PP_TYPE_POCKET_PICKER (pp_pocket_picker_get_type ())
G_DECLARE_FINAL_TYPE (PpPocketPicker, pp_pocket_picker, PP, POCKET_PICKER, AdwDialog)

AdwDialog *pp_pocket_picker_new (guint pocket);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "render/print/pp-print.h"

G_BEGIN_DECLS

/* What to print and how, beside a preview. It emits `changed`, and its button for the test page
 * activates `export.test-page`. */
#define PP_TYPE_PRINT_FORM (pp_print_form_get_type ())
G_DECLARE_FINAL_TYPE (PpPrintForm, pp_print_form, PP, PRINT_FORM, AdwBreakpointBin)

void pp_print_form_set_set (PpPrintForm *self, PpCardSet *set);

/* It has no cards while the form shows why there are none. */
const PpPrintJob *pp_print_form_get_job (PpPrintForm *self);

/* The paper that was last chosen here, or else the region's. */
PpPaper pp_print_form_recall_paper (void);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-set-edit.h"

G_BEGIN_DECLS

/* One page of the dialog in which a set is customised. It changes the draft in place. */
#define PP_TYPE_DESIGN_PAGE (pp_design_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (PpDesignPage, pp_design_page, PP, DESIGN_PAGE, GtkBox)

struct _PpDesignPageClass
{
  GtkBoxClass parent_class;

  /* Reads the draft, whenever the page comes into sight. */
  void (*read) (PpDesignPage *self);
};

void pp_design_page_set_edit (PpDesignPage *self, PpSetEdit *edit);
PpSetEdit *pp_design_page_get_edit (gpointer self);
PpSetDraft *pp_design_page_get_draft (gpointer self);

/* Emits `changed`. Call it after each change to the draft. */
void pp_design_page_changed (gpointer self);

G_END_DECLS

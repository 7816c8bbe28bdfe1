/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-workbench.h"
#include "io/worlds/pp-drafts.h"
#include "ui/common/widgets/pp-resource-card.h"
#include "ui/islands/build/pp-island-view.h"
#include "ui/islands/build/pp-palette.h"
#include "ui/islands/build/pp-world-page.h"

G_BEGIN_DECLS

struct _PpWorldPage
{
  AdwNavigationPage parent_instance;

  PpIslandView *view;
  GtkLabel *name;
  GtkLabel *label;
  AdwToggleGroup *mode;
  GtkWidget *copy;
  GtkWidget *history;
  GtkToggleButton *show_card;
  GtkWidget *pastimes;
  GtkWidget *walk;
  GtkLabel *note;
  PpPalette *palette;
  PpResourceCard *card;

  GSettings *settings;
  PpWorld *visited; /* on a visit, which has none of the rest, and so no way to write */
  PpWorkbench *bench;
  PpDrafts *drafts;
  char *draft_id;
};

void pp_world_page_class_add_building (GtkWidgetClass *widget_class);

gboolean pp_world_page_is_building (PpWorldPage *self);

/* Shows and saves what the workbench has done, and shows what it is about to do. */
void pp_world_page_follow_bench (PpWorldPage *self);

G_END_DECLS

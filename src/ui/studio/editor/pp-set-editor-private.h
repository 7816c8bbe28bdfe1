/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/widgets/pp-card-view.h"
#include "ui/studio/editor/pp-card-rows.h"
#include "ui/studio/editor/pp-card-text.h"
#include "ui/studio/editor/pp-set-editor.h"

G_BEGIN_DECLS

typedef enum
{
  VIEW_TEXT,
  VIEW_ROWS,
} View;

struct _PpSetEditor
{
  AdwDialog parent_instance;

  GtkEditable *name;
  AdwToggleGroup *switcher;
  GtkStack *views;
  PpCardText *text;
  PpCardRows *rows;
  GtkWidget *welcome;
  GtkWidget *starters;
  GtkWidget *removal;
  GtkLabel *removal_label;
  GtkWidget *erase;
  PpPhotos *photos;
  GtkLabel *status;
  GtkWidget *showcase;
  PpCardView *card;
  GtkEditable *line;
  GtkSwitch *every_tier;

  PpSetEdit *edit;
  PpSetDraft *draft;       /* of edit */
  GHashTable *image_names; /* by PpCardRow */
  View view;
  PpCardRow *current; /* nullable */
  PpCardRow *removed; /* nullable: the last one, which can be put back */
  guint removed_place;
  guint refresh_source;
};

PpCardRow *pp_set_editor_row_near (PpSetEditor *self, guint place);
gboolean pp_set_editor_read_text (PpSetEditor *self, GError **error);
void pp_set_editor_queue_refresh (PpSetEditor *self);
gboolean pp_set_editor_show_view (PpSetEditor *self, View view);
void pp_set_editor_add_image_names (PpSetEditor *self, GPtrArray *names, guint first);
void pp_set_editor_paste_action (GtkWidget *widget, const char *action, GVariant *unused);
void pp_set_editor_on_cards_made (PpSetEditor *self, const PpSetDraft *cards);
void pp_set_editor_import_action (GtkWidget *widget, const char *action, GVariant *uri);
void pp_set_editor_example_action (GtkWidget *widget, const char *action, GVariant *unused);
void pp_set_editor_save_action (GtkWidget *widget, const char *action, GVariant *unused);
void pp_set_editor_on_close_attempt (PpSetEditor *self);

G_END_DECLS

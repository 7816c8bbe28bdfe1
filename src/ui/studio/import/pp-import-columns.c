/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/import/pp-import-columns.h"

#include <glib/gi18n.h>

#include "ui/common/words/pp-text.h"

#define LONGEST_SAMPLE 80

struct _PpImportColumns
{
  AdwPreferencesGroup parent_instance;

  AdwSwitchRow *header;
  AdwSwitchRow *shorten;
  AdwComboRow *roles[PP_N_ROLES];

  PpList *list;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PpImportColumns, pp_import_columns, ADW_TYPE_PREFERENCES_GROUP)

static const char *const role_ids[PP_N_ROLES] = {
  [PP_ROLE_NAME] = "name",       [PP_ROLE_FIRST_NAME] = "first_name",
  [PP_ROLE_SURNAME] = "surname", [PP_ROLE_RARITY] = "rarity",
  [PP_ROLE_TEXT] = "text",       [PP_ROLE_IMAGE] = "image",
  [PP_ROLE_ID] = "id",
};

static guint changed_signal;

/* The first choice is no column. */
static int
to_column (guint position)
{
  return position == GTK_INVALID_LIST_POSITION ? PP_NO_COLUMN : (int) position - 1;
}

static char *
dup_sample (PpImportColumns *self, int column)
{
  const char *cell;

  if (self->list == NULL || column == PP_NO_COLUMN)
    return NULL;

  cell = pp_layout_get_sample (&self->list->layout, column);

  return g_strdelimit (g_utf8_substring (cell, 0, MIN (g_utf8_strlen (cell, -1), LONGEST_SAMPLE)),
                       "\r\n\t", ' ');
}

static void
show_choices (PpImportColumns *self)
{
  self->showing = TRUE;
  for (PpRole role = 0; role < PP_N_ROLES; role++)
    {
      int column = self->list->columns.of[role];
      g_autofree char *sample = dup_sample (self, column);

      adw_combo_row_set_selected (self->roles[role], column + 1);
      g_object_set (self->roles[role], "subtitle", sample != NULL ? sample : "", "subtitle-lines",
                    pp_text_get_line_limit (sample != NULL ? sample : ""), NULL);
    }

  adw_switch_row_set_active (self->header, self->list->layout.top.is_header);
  adw_switch_row_set_active (self->shorten, self->list->name_style == PP_NAME_STYLE_SHORTENED);
  gtk_widget_set_visible (GTK_WIDGET (self->shorten),
                          self->list->columns.of[PP_ROLE_SURNAME] != PP_NO_COLUMN);
  self->showing = FALSE;
}

static void
show_columns (PpImportColumns *self)
{
  g_autoptr (GtkStringList) titles =
      gtk_string_list_new ((const char *[]){ C_ ("column", "None"), NULL });
  guint count = self->list->layout.n_columns;

  for (guint i = 0; i < count; i++)
    gtk_string_list_take (titles, pp_list_dup_column_title (self->list, (int) i));

  self->showing = TRUE;
  for (PpRole role = 0; role < PP_N_ROLES; role++)
    {
      adw_combo_row_set_model (self->roles[role], G_LIST_MODEL (titles));

      /* Names alone leave nothing else to choose. */
      gtk_widget_set_visible (GTK_WIDGET (self->roles[role]),
                              count > 1 || role == PP_ROLE_NAME ||
                                  self->list->columns.of[role] != PP_NO_COLUMN);
    }

  show_choices (self);
}

static gboolean
is_listening (PpImportColumns *self)
{
  return self->list != NULL && !self->showing;
}

static void
on_header_changed (PpImportColumns *self)
{
  if (!is_listening (self))
    return;

  pp_list_set_has_header (self->list, adw_switch_row_get_active (self->header));
  show_columns (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_shorten_changed (PpImportColumns *self)
{
  if (!is_listening (self))
    return;

  self->list->name_style =
      adw_switch_row_get_active (self->shorten) ? PP_NAME_STYLE_SHORTENED : PP_NAME_STYLE_JOINED;
  g_signal_emit (self, changed_signal, 0);
}

static void
on_column_selected (PpImportColumns *self, GParamSpec *unused, AdwComboRow *row)
{
  if (!is_listening (self))
    return;

  for (PpRole role = 0; role < PP_N_ROLES; role++)
    if (self->roles[role] == row)
      pp_list_set_column (self->list, role, to_column (adw_combo_row_get_selected (row)));

  show_choices (self);
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
create_line (const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                       "max-width-chars", 28, "single-line-mode", TRUE, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static void
setup_choice (PpImportColumns *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), create_line ("heading"));
  gtk_box_append (GTK_BOX (box), create_line ("muted"));
  gtk_list_item_set_child (item, box);
}

static void
bind_choice (PpImportColumns *self, GtkListItem *item)
{
  GtkWidget *box = gtk_list_item_get_child (item);
  const char *title = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), title);
  gtk_list_item_set_accessible_label (item, title);
  pp_label_take_text (GTK_LABEL (gtk_widget_get_last_child (box)),
                      dup_sample (self, to_column (gtk_list_item_get_position (item))));
}

static void
pp_import_columns_class_init (PpImportColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/import-columns.ui");
  gtk_widget_class_bind_template_child (widget_class, PpImportColumns, header);
  gtk_widget_class_bind_template_child (widget_class, PpImportColumns, shorten);
  gtk_widget_class_bind_template_callback (widget_class, on_header_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_shorten_changed);
  for (PpRole role = 0; role < PP_N_ROLES; role++)
    gtk_widget_class_bind_template_child_full (
        widget_class, role_ids[role], FALSE,
        (gssize) (offsetof (PpImportColumns, roles) + role * sizeof (gpointer)));
}

static void
pp_import_columns_init (PpImportColumns *self)
{
  g_autoptr (GtkListItemFactory) choices = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (choices, "setup", G_CALLBACK (setup_choice), self);
  g_signal_connect_swapped (choices, "bind", G_CALLBACK (bind_choice), self);

  for (PpRole role = 0; role < PP_N_ROLES; role++)
    {
      g_object_set (self->roles[role], "use-markup", FALSE, "list-factory", choices, NULL);
      g_signal_connect_swapped (self->roles[role], "notify::selected",
                                G_CALLBACK (on_column_selected), self);
    }
}

void
pp_import_columns_set_list (PpImportColumns *self, PpList *list)
{
  self->list = list;
  gtk_widget_set_visible (GTK_WIDGET (self), list != NULL);
  if (list != NULL)
    show_columns (self);
}

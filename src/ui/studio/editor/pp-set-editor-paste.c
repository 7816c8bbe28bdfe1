/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/editor/pp-set-editor-private.h"

#include <string.h>

#include "core/cards/pp-set-text.h"
#include "ui/common/widgets/pp-set-example.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/import/pp-import.h"

/* The ways to add many cards at once: pasting, a file, pictures and the example. */

/* Tells the tray which file each row asks for. @names belong to the rows from @first on. */
void
pp_set_editor_add_image_names (PpSetEditor *self, GPtrArray *names, guint first)
{
  GPtrArray *rows = self->draft->rows;
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; names != NULL && i < names->len && first + i < rows->len; i++)
    g_hash_table_insert (self->image_names, rows->pdata[first + i], g_strdup (names->pdata[i]));
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add (all, g_strdup (g_hash_table_lookup (self->image_names, rows->pdata[i])));

  pp_photos_set_draft (self->photos, self->draft,
                       g_hash_table_size (self->image_names) > 0 ? all : NULL);
}

/* Lines the fields of @cells up with the set's. A set with no cards and no design takes theirs. */
static void
join_designs (PpSetEditor *self, PpSetDraft *cells)
{
  g_autoptr (GPtrArray) left_out = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *warning = NULL;

  if (self->draft->rows->len > 0 || !pp_set_draft_is_plain (self->draft))
    pp_set_draft_join_design (cells, &self->draft->design, left_out);
  pp_set_design_assign (&self->draft->design, &cells->design);

  warning = pp_fields_describe_left_out (left_out);
  if (warning != NULL)
    pp_toast (self, "%s", warning);
}

static void
on_cells_read (PpSetDraft *draft, GPtrArray *names, gpointer data)
{
  g_autoptr (PpSetDraft) cells = draft;
  g_autoptr (GPtrArray) image_names = names;
  PpSetEditor *self = data;
  guint first;

  pp_set_edit_drop_blank_rows (self->edit);
  join_designs (self, cells);
  first = self->draft->rows->len;
  for (guint i = 0; i < cells->rows->len; i++)
    pp_set_edit_append (self->edit, cells->rows->pdata[i]);

  if (first == 0 && cells->every_tier)
    gtk_switch_set_active (self->every_tier, TRUE);
  if (*self->draft->name == '\0' && cells->name != NULL)
    gtk_editable_set_text (self->name, cells->name);

  pp_set_editor_add_image_names (self, image_names, first);
  self->current = pp_set_editor_row_near (self, first);
  if (self->view == VIEW_ROWS)
    pp_card_rows_reload (self->rows);
  pp_set_editor_show_view (self, VIEW_ROWS);
  pp_set_editor_queue_refresh (self);
}

void
pp_set_editor_on_cards_made (PpSetEditor *self, const PpSetDraft *cards)
{
  if (pp_set_editor_show_view (self, VIEW_ROWS))
    on_cells_read (pp_set_draft_copy (cards), NULL, self);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpSetEditor) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;
  GtkWidget *focus = adw_dialog_get_focus (ADW_DIALOG (self));

  if (text == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (strchr (text, '\t') != NULL)
    {
      if (pp_set_editor_read_text (self, &error))
        pp_import_text_into (GTK_WIDGET (self), text, on_cells_read, self);
      pp_toast_if_error (self, error);
    }
  else if (self->view == VIEW_ROWS && GTK_IS_TEXT (focus) &&
           strpbrk (g_strchomp (text), "\r\n") == NULL)
    {
      gtk_editable_delete_selection (GTK_EDITABLE (focus));
      g_signal_emit_by_name (focus, "insert-at-cursor", text);
    }
  else if (pp_set_editor_show_view (self, VIEW_TEXT))
    pp_card_text_paste (self->text, text);
}

void
pp_set_editor_paste_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_clipboard_read,
                                 g_object_ref (widget));
}

void
pp_set_editor_import_action (GtkWidget *widget, const char *action, GVariant *uri)
{
  g_autoptr (GFile) file =
      uri != NULL ? g_file_new_for_uri (g_variant_get_string (uri, NULL)) : NULL;
  g_autoptr (GError) error = NULL;

  if (!pp_set_editor_read_text (PP_SET_EDITOR (widget), &error))
    pp_toast_if_error (widget, error);
  else if (file != NULL)
    pp_import_file_into (widget, file, on_cells_read);
  else
    pp_import_choose_into (widget, on_cells_read);
}

void
pp_set_editor_example_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpSetEditor *self = PP_SET_EDITOR (widget);
  g_autoptr (PpSetDraft) example = pp_set_example_create_draft ();
  g_autofree char *text = pp_set_text_format (example);

  if (*self->draft->name == '\0')
    gtk_editable_set_text (self->name, example->name);
  if (pp_set_editor_show_view (self, VIEW_TEXT))
    pp_card_text_paste (self->text, text);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/editor/pp-set-editor-private.h"

#include <glib/gi18n.h>

#include "core/economy/pp-booster-words.h"
#include "core/party/pp-editions.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-sentence.h"
#include "ui/common/input/pp-focus-place.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/widgets/pp-set-example.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/design/pp-design-dialog.h"

/* Typing is followed once it pauses for this long. */
#define REFRESH_MILLISECONDS 90

G_DEFINE_FINAL_TYPE (PpSetEditor, pp_set_editor, ADW_TYPE_DIALOG)

PpCardRow *
pp_set_editor_row_near (PpSetEditor *self, guint place)
{
  GPtrArray *rows = self->draft->rows;

  return rows->len > 0 ? rows->pdata[MIN (place, rows->len - 1)] : NULL;
}

gboolean
pp_set_editor_read_text (PpSetEditor *self, GError **error)
{
  return self->view != VIEW_TEXT || pp_card_text_read (self->text, self->edit, error);
}

static void
show_card (PpSetEditor *self)
{
  g_autoptr (PpCardSet) set = pp_set_edit_make_sample (self->edit, self->current);
  const PpCardRow *row = pp_card_set_get_card (set, 0)->row;

  pp_card_view_set_card (self->card, pp_card_set_get_card (set, 0));
  pp_rarity_style (self->showcase, set, row->rarity);

  pp_focus_set_sensitive (GTK_WIDGET (self->line), self->current != NULL);
  if (g_strcmp0 (gtk_editable_get_text (self->line), row->text) != 0)
    gtk_editable_set_text (self->line, row->text != NULL ? row->text : "");
}

static void
show_welcome_if_blank (PpSetEditor *self)
{
  gboolean is_blank =
      self->view == VIEW_TEXT ? pp_card_text_is_empty (self->text) : self->draft->rows->len == 0;

  gtk_widget_set_visible (self->welcome, is_blank);
  gtk_widget_set_visible (self->starters, is_blank);
}

static char *
describe_size (PpSetEditor *self)
{
  guint count = pp_set_draft_count_cards (self->draft);
  g_autofree char *size = pp_text_cards (count);

  if (count >= PP_MIN_CARDS)
    return g_steal_pointer (&size);

  /* Translators: "3 cards", then the least that a set can have. */
  return g_strdup_printf (_ ("%s · A set needs at least %d"), size, PP_MIN_CARDS);
}

static void
refresh (gpointer data)
{
  PpSetEditor *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *size = NULL;
  g_autofree char *doubt = NULL;
  g_auto (GStrv) misfits = NULL;

  self->refresh_source = 0;
  pp_set_editor_read_text (self, &error);
  if (self->view == VIEW_TEXT)
    self->current = pp_set_editor_row_near (self, pp_card_text_get_place (self->text));
  if (self->view == VIEW_TEXT && error == NULL && !self->draft->every_tier)
    doubt = pp_card_text_describe_guesses (self->text);

  misfits = pp_booster_dup_notices (self->draft);
  if (doubt == NULL && misfits[0] != NULL)
    doubt = g_strdup (_ ("The booster does not fit the cards: see Customise"));

  size = describe_size (self);
  pp_label_take_text (self->status,
                      g_strjoin (" · ", error != NULL ? error->message : size, doubt, NULL));
  pp_widget_set_css_class (self->status, "warning", error != NULL || doubt != NULL);
  show_welcome_if_blank (self);
  show_card (self);
}

void
pp_set_editor_queue_refresh (PpSetEditor *self)
{
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  show_welcome_if_blank (self);
  self->refresh_source = g_timeout_add_once (REFRESH_MILLISECONDS, refresh, self);
}

/* Fails, and says why, while the text cannot be read. */
gboolean
pp_set_editor_show_view (PpSetEditor *self, View view)
{
  g_autoptr (GError) error = NULL;

  if (view != self->view && pp_set_editor_read_text (self, &error))
    {
      self->view = view;
      self->removed = NULL;
      pp_set_edit_drop_blank_rows (self->edit);
      if (view == VIEW_TEXT)
        pp_card_text_show (self->text, self->edit);
      else
        pp_card_rows_reload (self->rows);

      gtk_widget_set_visible (self->removal, FALSE);
      gtk_stack_set_visible_child (self->views, view == VIEW_TEXT ? GTK_WIDGET (self->text)
                                                                  : GTK_WIDGET (self->rows));
      pp_set_editor_queue_refresh (self);
    }

  adw_toggle_group_set_active (self->switcher, self->view);

  return pp_toast_if_error (self, error);
}

static void
on_view_chosen (PpSetEditor *self)
{
  if (self->edit != NULL)
    pp_set_editor_show_view (self, adw_toggle_group_get_active (self->switcher));
}

static void
on_name_changed (PpSetEditor *self)
{
  g_set_str (&self->draft->name, gtk_editable_get_text (self->name));
  pp_set_editor_queue_refresh (self);
}

static void
on_name_activated (PpSetEditor *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->views), GTK_DIR_TAB_FORWARD);
}

static void
on_line_changed (PpSetEditor *self)
{
  const char *text = gtk_editable_get_text (self->line);

  if (self->current == NULL ||
      !gtk_widget_has_focus (GTK_WIDGET (gtk_editable_get_delegate (self->line))))
    return;

  g_set_str (&self->current->text, *text != '\0' ? text : NULL);
  pp_set_editor_queue_refresh (self);
}

static void
on_every_tier_changed (PpSetEditor *self)
{
  self->draft->every_tier = gtk_switch_get_active (self->every_tier);
  pp_card_rows_refresh (self->rows);
  pp_set_editor_queue_refresh (self);
}

static void
on_photos_changed (PpSetEditor *self)
{
  pp_set_editor_show_view (self, VIEW_ROWS);
  pp_card_rows_refresh (self->rows);
  pp_set_editor_queue_refresh (self);
}

static void
add_pictures_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpSetEditor *self = PP_SET_EDITOR (widget);

  if (pp_set_editor_show_view (self, VIEW_ROWS))
    pp_photos_choose_folder (self->photos);
}

static void
on_customised (PpSetEditor *self)
{
  pp_card_rows_reload (self->rows);
  pp_set_editor_queue_refresh (self);
}

/* A wrapper has its colours from the set's id. Once they have been seen they stay, whatever the set
 * is called in the end. */
static void
promise_id (PpSetEditor *self)
{
  g_autoptr (PpSetDraft) draft = pp_set_edit_finish (self->edit, NULL);

  if (draft == NULL)
    draft = pp_set_draft_copy_empty (self->draft);
  pp_party_give_ids (pp_current_party (), draft, pp_set_edit_get_promised_id (self->edit));
  pp_set_edit_promise_id (self->edit, draft->id);
}

static void
customise_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpSetEditor *self = PP_SET_EDITOR (widget);
  AdwDialog *dialog;

  if (!pp_set_editor_show_view (self, self->draft->rows->len > 0 ? VIEW_ROWS : self->view))
    return;

  if (self->draft->id == NULL)
    promise_id (self);
  dialog = pp_design_dialog_new (self, self->edit, self->current);
  g_signal_connect_object (dialog, "closed", G_CALLBACK (on_customised), self, G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, widget);
}

static void
add_card_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpSetEditor *self = PP_SET_EDITOR (widget);
  PpCardRow *last;

  if (!pp_set_editor_show_view (self, VIEW_ROWS))
    return;

  last = pp_set_editor_row_near (self, G_MAXUINT);
  if (last == NULL || *last->name != '\0')
    {
      pp_set_edit_append (self->edit, &(PpCardRow){ .name = (char *) "" });
      pp_card_rows_added (self->rows, self->draft->rows->len - 1);
    }

  pp_card_rows_focus (self->rows, self->draft->rows->len - 1);
  pp_set_editor_queue_refresh (self);
}

static PpCardRow *
find_row (PpSetEditor *self, GVariant *id)
{
  return pp_set_edit_find (self->edit, g_variant_get_string (id, NULL));
}

static void
select_action (GtkWidget *widget, const char *action, GVariant *id)
{
  PpSetEditor *self = PP_SET_EDITOR (widget);

  self->current = find_row (self, id);
  pp_set_editor_queue_refresh (self);
}

static void
next_action (GtkWidget *widget, const char *action, GVariant *id)
{
  PpSetEditor *self = PP_SET_EDITOR (widget);
  guint place = 0;

  if (g_ptr_array_find (self->draft->rows, find_row (self, id), &place) &&
      place + 1 < self->draft->rows->len)
    pp_card_rows_focus (self->rows, place + 1);
  else
    add_card_action (widget, NULL, NULL);
}

/* Takes @text. */
static void
show_removal (PpSetEditor *self, char *text, gboolean can_erase)
{
  pp_announce (self, text);
  pp_label_take_text (self->removal_label, text);
  gtk_widget_set_visible (self->erase, can_erase);
  gtk_widget_set_visible (self->removal, TRUE);
}

static void
remove_action (GtkWidget *widget, const char *action, GVariant *id)
{
  PpSetEditor *self = PP_SET_EDITOR (widget);
  PpCardSet *saved = pp_party_find_set (pp_current_party (), self->draft->id);
  PpCardRow *row = find_row (self, id);

  self->removed = row;
  self->removed_place = pp_set_edit_remove (self->edit, row);
  pp_card_rows_removed (self->rows, self->removed_place);
  self->current = pp_set_editor_row_near (self, self->removed_place);
  /* Translators: %s is the name of a card. */
  show_removal (self, pp_sentence_new (_ ("Removed %s"), row->name),
                saved != NULL && pp_card_set_find (saved, row->id) != NULL);
  pp_set_editor_queue_refresh (self);
}

static void
put_back_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpSetEditor *self = PP_SET_EDITOR (widget);
  guint place = MIN (self->removed_place, self->draft->rows->len);

  if (self->removed == NULL)
    return;

  pp_set_edit_put_back (self->edit, g_steal_pointer (&self->removed), place);
  pp_card_rows_added (self->rows, place);
  pp_card_rows_focus (self->rows, place);
  gtk_widget_set_visible (self->removal, FALSE);
}

static void
erase_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpSetEditor *self = PP_SET_EDITOR (widget);

  if (self->removed == NULL)
    return;

  pp_set_edit_erase (self->edit, self->removed);
  /* Translators: %s is the name of a card. */
  show_removal (self, pp_sentence_new (_ ("Saving erases %s everywhere"), self->removed->name),
                FALSE);
}

/* Pictures that are still being read may outlive the draft. */
static void
pp_set_editor_unroot (GtkWidget *widget)
{
  pp_photos_set_draft (PP_SET_EDITOR (widget)->photos, NULL, NULL);

  GTK_WIDGET_CLASS (pp_set_editor_parent_class)->unroot (widget);
}

static void
pp_set_editor_finalize (GObject *object)
{
  PpSetEditor *self = PP_SET_EDITOR (object);

  g_clear_pointer (&self->edit, pp_set_edit_free);
  g_hash_table_unref (self->image_names);

  G_OBJECT_CLASS (pp_set_editor_parent_class)->finalize (object);
}

static void
pp_set_editor_class_init (PpSetEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_set_editor_finalize;
  widget_class->unroot = pp_set_editor_unroot;

  gtk_widget_class_install_action (widget_class, "editor.add-card", NULL, add_card_action);
  gtk_widget_class_install_action (widget_class, "editor.add-pictures", NULL, add_pictures_action);
  gtk_widget_class_install_action (widget_class, "editor.customise", NULL, customise_action);
  gtk_widget_class_install_action (widget_class, "editor.select", "s", select_action);
  gtk_widget_class_install_action (widget_class, "editor.next", "s", next_action);
  gtk_widget_class_install_action (widget_class, "editor.remove", "s", remove_action);
  gtk_widget_class_install_action (widget_class, "editor.put-back", NULL, put_back_action);
  gtk_widget_class_install_action (widget_class, "editor.erase", NULL, erase_action);
  gtk_widget_class_install_action (widget_class, "editor.paste", NULL, pp_set_editor_paste_action);
  gtk_widget_class_install_action (widget_class, "editor.import", NULL,
                                   pp_set_editor_import_action);
  gtk_widget_class_install_action (widget_class, "editor.example", NULL,
                                   pp_set_editor_example_action);
  gtk_widget_class_install_action (widget_class, "editor.import-file", "s",
                                   pp_set_editor_import_action);
  gtk_widget_class_install_action (widget_class, "editor.save", NULL, pp_set_editor_save_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "editor.import",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "editor.save",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "editor.paste",
                                       NULL);

  g_type_ensure (PP_TYPE_CARD_ROWS);
  g_type_ensure (PP_TYPE_CARD_TEXT);
  g_type_ensure (PP_TYPE_CARD_VIEW);
  g_type_ensure (PP_TYPE_PHOTOS);
  g_type_ensure (PP_TYPE_SET_EXAMPLE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/set-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, name);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, switcher);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, views);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, text);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, welcome);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, starters);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, removal);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, removal_label);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, erase);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, photos);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, status);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, showcase);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, card);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, line);
  gtk_widget_class_bind_template_child (widget_class, PpSetEditor, every_tier);
  gtk_widget_class_bind_template_callback (widget_class, pp_set_editor_on_cards_made);
  gtk_widget_class_bind_template_callback (widget_class, pp_set_editor_on_close_attempt);
  gtk_widget_class_bind_template_callback (widget_class, on_every_tier_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_line_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_photos_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_view_chosen);
  gtk_widget_class_bind_template_callback (widget_class, pp_set_editor_queue_refresh);
}

static void
pp_set_editor_init (PpSetEditor *self)
{
  self->image_names = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "unmap", G_CALLBACK (pp_set_editor_queue_refresh), NULL);
}

AdwDialog *
pp_set_editor_new (PpSetDraft *draft, GPtrArray *image_names)
{
  PpSetEditor *self = g_object_new (PP_TYPE_SET_EDITOR, NULL);
  PpCardSet *saved;

  self->draft = draft != NULL ? draft : pp_set_draft_new (NULL, "");
  if (self->draft->name == NULL)
    self->draft->name = g_strdup ("");
  saved = pp_party_find_set (pp_current_party (), self->draft->id);
  self->edit = pp_set_edit_new (self->draft, saved);
  self->current = pp_set_editor_row_near (self, 0);

  pp_card_rows_set_edit (self->rows, self->edit, self->photos);
  pp_set_editor_add_image_names (self, image_names, 0);
  pp_photos_add_drop_target (self->photos, GTK_WIDGET (self), NULL);
  gtk_editable_set_text (self->name, self->draft->name);
  gtk_switch_set_active (self->every_tier, self->draft->every_tier);
  if (saved != NULL)
    adw_dialog_set_title (ADW_DIALOG (self), _ ("Edit set"));

  pp_set_editor_show_view (self, self->current != NULL ? VIEW_ROWS : VIEW_TEXT);
  refresh (self);

  return ADW_DIALOG (self);
}

AdwDialog *
pp_set_editor_new_for_set (PpCardSet *set)
{
  gboolean is_custom = pp_card_set_get_kind (set) == PP_SET_CUSTOM;
  PpSetDraft *draft = is_custom ? pp_card_set_to_draft (set) : pp_card_set_to_template (set);
  AdwDialog *editor;

  if (!is_custom)
    {
      g_free (draft->name);
      draft->name = pp_party_suggest_set_name (pp_current_party (), pp_card_set_get_name (set));
    }

  editor = pp_set_editor_new (draft, NULL);
  pp_set_edit_mark_unchanged (PP_SET_EDITOR (editor)->edit);

  return editor;
}

void
pp_set_editor_add_pictures (PpSetEditor *self, GListModel *files)
{
  if (pp_set_editor_show_view (self, VIEW_ROWS))
    pp_photos_add_files (self->photos, files);
}

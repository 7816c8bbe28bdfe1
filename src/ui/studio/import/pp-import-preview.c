/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/import/pp-import-preview.h"

#include <glib/gi18n.h>

#include "core/economy/pp-booster-words.h"
#include "core/party/pp-editions.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-name.h"
#include "core/pp-sentence.h"
#include "io/lists/pp-list-draft.h"
#include "io/lists/pp-list-extras.h"
#include "io/lists/pp-list-notices.h"
#include "ui/common/input/pp-focus-place.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/session/pp-undo.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/import/pp-encoding-row.h"
#include "ui/studio/import/pp-import-clash.h"
#include "ui/studio/import/pp-import-columns.h"
#include "ui/studio/import/pp-import-fields.h"
#include "ui/studio/import/pp-import-questions.h"
#include "ui/studio/import/pp-import-rarities.h"
#include "ui/studio/import/pp-import-sample.h"

struct _PpImportPreview
{
  AdwBreakpointBin parent_instance;

  PpImportSample *sample;
  PpImportQuestions *questions;
  GtkWidget *naming;
  GtkEditable *name;
  AdwSwitchRow *every_tier;
  PpImportClash *clash;
  GtkWidget *notes;
  GtkLabel *notices;
  GtkWidget *choices_side;
  PpImportFields *fields;
  PpImportRarities *rarities;
  PpImportColumns *columns;
  GtkWidget *encodings;
  PpEncodingRow *encoding;

  GtkLabel *outcome;
  GtkWidget *edit;
  GtkWidget *save;

  PpReading *reading;
  PpSetDraft *draft; /* what the choices make, or %NULL and a problem */
  GError *problem;
  GPtrArray *image_names;  /* nullable */
  const char *followed_id; /* interned: of the set whose fields the list was last given */
  gboolean renamed;
  gboolean showing;

  PpImportDone done; /* nullable */
  gpointer done_data;
};

G_DEFINE_FINAL_TYPE (PpImportPreview, pp_import_preview, ADW_TYPE_BREAKPOINT_BIN)

static guint finished_signal;

static gboolean
check_draft (PpImportPreview *self, GError **error)
{
  g_autofree char *name = NULL;

  if (self->draft == NULL)
    {
      g_propagate_error (error, g_error_copy (self->problem));
      return FALSE;
    }

  if (self->done != NULL)
    return TRUE;

  name = pp_name_clean (self->draft->name, PP_MAX_NAME, error);

  return name != NULL && pp_set_draft_check_size (self->draft, error);
}

static void
show_outcome (PpImportPreview *self)
{
  g_autoptr (GError) error = NULL;
  gboolean is_ready = check_draft (self, &error);
  g_autofree char *outcome =
      is_ready ? pp_import_clash_dup_outcome (self->clash) : g_strdup (error->message);

  gtk_label_set_text (self->outcome, outcome != NULL ? outcome : _ ("Nothing is saved yet"));
  pp_widget_set_css_class (self->outcome, "warning", !is_ready);
  pp_widget_set_css_class (self->outcome, "muted", outcome == NULL);
  gtk_widget_set_sensitive (self->save, is_ready);
  gtk_widget_set_sensitive (self->edit, self->draft != NULL);
}

static PpSetDraft *
create_result (PpImportPreview *self)
{
  PpSetDraft *draft = pp_set_draft_copy (self->draft);

  pp_import_clash_resolve (self->clash, draft);

  return draft;
}

static void show_list (PpImportPreview *self);

/* An update brings the set's fields up to date too, unless they are then switched off. */
static void
show_choice (PpImportPreview *self)
{
  PpCardSet *updated = pp_import_clash_get_updated (self->clash);
  const char *id = updated != NULL ? g_intern_string (pp_card_set_get_id (updated)) : NULL;
  g_autoptr (PpSetDraft) edition = NULL;

  if (id != NULL && id != self->followed_id && self->reading->list != NULL &&
      pp_card_set_get_design (updated)->n_fields > 0)
    {
      self->followed_id = id;
      pp_list_add_fields_of (self->reading->list, pp_card_set_get_design (updated));
      show_list (self);
      return;
    }

  edition = updated != NULL || self->reading->set != NULL ? create_result (self) : NULL;
  /* A shared set shows its wrapper, which has its colours from the id. */
  if (self->reading->set != NULL)
    pp_party_give_ids (pp_current_party (), edition, NULL);
  pp_import_sample_show (self->sample, edition != NULL ? edition : self->draft,
                         self->reading->set != NULL);
  show_outcome (self);
}

static void
show_draft (PpImportPreview *self)
{
  if (self->draft != NULL)
    g_set_str (&self->draft->name, gtk_editable_get_text (self->name));

  pp_import_clash_show (self->clash, self->done == NULL ? self->draft : NULL,
                        self->reading->set != NULL);
  show_choice (self);
}

/* Sentences that wrap would run together without a bullet each. */
static char *
join_as_list (GStrv lines)
{
  g_autofree char *joined = g_strjoinv ("\n• ", lines);

  return g_strconcat (g_strv_length (lines) > 1 ? "• " : "", joined, NULL);
}

static void
tell_of_booster (GStrvBuilder *builder, const PpSetDraft *draft)
{
  g_autofree char *own = pp_booster_describe_own (draft);
  g_auto (GStrv) misfits = pp_booster_dup_notices (draft);

  if (own != NULL)
    g_strv_builder_add (builder, own);
  g_strv_builder_addv (builder, (const char **) misfits);
}

static void
show_notices (PpImportPreview *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) own =
      self->reading->list != NULL ? pp_list_dup_notices (self->reading->list) : NULL;
  g_auto (GStrv) notices = NULL;

  if (own != NULL)
    g_strv_builder_addv (builder, (const char **) own);
  else
    g_strv_builder_add (
        builder,
        _ ("This is a shared set. Its cards, tiers and any pictures are all inside the file."));

  if (self->done == NULL && self->draft != NULL)
    tell_of_booster (builder, self->draft);
  if (self->image_names != NULL && self->done == NULL)
    g_strv_builder_add (
        builder, _ ("To give the cards pictures from a folder, choose “Add pictures or edit”."));

  notices = g_strv_builder_end (builder);
  pp_label_take_text (self->notices, join_as_list (notices));
  gtk_widget_set_visible (self->notes, notices[0] != NULL);
}

static void
clear_draft (PpImportPreview *self)
{
  g_clear_pointer (&self->draft, pp_set_draft_free);
  g_clear_pointer (&self->image_names, g_ptr_array_unref);
  g_clear_error (&self->problem);
}

static void
remake_draft (PpImportPreview *self)
{
  clear_draft (self);
  if (self->reading->list != NULL)
    self->draft = pp_list_to_draft (self->reading->list, &self->image_names, &self->problem);
  else
    {
      self->draft = pp_set_draft_copy (self->reading->set);

      /* Only “Update” may make it stand for a set that is here already. */
      g_clear_pointer (&self->draft->id, g_free);
    }

  /* Cards that are added to a set get new ids there, and their portraits follow from those. */
  for (guint i = 0; self->done != NULL && self->draft != NULL && i < self->draft->rows->len; i++)
    g_clear_pointer (&((PpCardRow *) self->draft->rows->pdata[i])->id, g_free);

  show_notices (self);
  show_draft (self);
}

static void
on_columns_changed (PpImportPreview *self)
{
  PpList *list = self->reading->list;
  gboolean is_on = list != NULL ? list->every_tier : self->reading->set->every_tier;
  gboolean is_offered =
      self->done == NULL && (is_on || (list != NULL && list->spellings->len == 0));

  self->showing = TRUE;
  adw_switch_row_set_active (self->every_tier, is_on);
  self->showing = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self->every_tier), is_offered);
  pp_import_questions_set_list (self->questions, list);
  pp_import_fields_set_list (self->fields, list);
  pp_import_rarities_set_list (self->rarities, is_on ? NULL : list);
  remake_draft (self);
}

static void
show_list (PpImportPreview *self)
{
  pp_import_columns_set_list (self->columns, self->reading->list);
  on_columns_changed (self);
}

static void
on_every_tier_changed (PpImportPreview *self)
{
  PpList *list = self->reading->list;
  gboolean is_on = adw_switch_row_get_active (self->every_tier);

  if (self->showing)
    return;

  if (list != NULL)
    list->every_tier = is_on;
  else
    self->reading->set->every_tier = is_on;

  pp_import_rarities_set_list (self->rarities, is_on ? NULL : list);
  remake_draft (self);
}

static void
on_name_changed (PpImportPreview *self)
{
  if (self->showing || self->reading == NULL)
    return;

  self->renamed = TRUE;
  show_draft (self);
}

static void
on_edit_clicked (PpImportPreview *self)
{
  g_autoptr (GPtrArray) image_names =
      self->image_names != NULL ? g_ptr_array_ref (self->image_names) : NULL;
  PpSetDraft *draft = create_result (self);

  g_signal_emit (self, finished_signal, 0);
  pp_shell_edit_set (draft, image_names);
}

static void
on_saved (PpImportPreview *self, PpOutcome *outcome)
{
  g_autofree char *message = NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);
  if (outcome->was_undone)
    pp_toast (self, "%s\n%s", _ ("Nothing was imported, because the game could not be saved"),
              outcome->error->message);
  if (outcome->was_undone || !pp_toast_if_error (self, outcome->error))
    return;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      g_signal_emit (self, finished_signal, 0);
      pp_shell_show_page ("sets");
    }
  /* Translators: %s is the name of a set. */
  message = pp_sentence_new (_ ("Saved %s"), pp_card_set_get_name (outcome->set));
  pp_undo_offer (NULL, message, outcome);
}

static void
save (PpImportPreview *self)
{
  g_autoptr (PpSetDraft) draft = create_result (self);

  pp_focus_set_sensitive (GTK_WIDGET (self), FALSE);
  pp_play_silently (self, PP_STEP (save_set, .draft = draft, .is_on = TRUE), G_CALLBACK (on_saved));
}

static void
on_save_clicked (PpImportPreview *self)
{
  if (self->done == NULL)
    {
      save (self);
      return;
    }

  /* The dialog takes a moment to close, and a second click must not add them again. */
  gtk_widget_set_sensitive (self->save, FALSE);
  self->done (create_result (self), g_steal_pointer (&self->image_names), self->done_data);
  g_signal_emit (self, finished_signal, 0);
}

static void
pp_import_preview_finalize (GObject *object)
{
  PpImportPreview *self = PP_IMPORT_PREVIEW (object);

  clear_draft (self);
  g_clear_pointer (&self->reading, pp_reading_free);

  G_OBJECT_CLASS (pp_import_preview_parent_class)->finalize (object);
}

static void
pp_import_preview_class_init (PpImportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_import_preview_finalize;

  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (PP_TYPE_ENCODING_ROW);
  g_type_ensure (PP_TYPE_IMPORT_CLASH);
  g_type_ensure (PP_TYPE_IMPORT_COLUMNS);
  g_type_ensure (PP_TYPE_IMPORT_FIELDS);
  g_type_ensure (PP_TYPE_IMPORT_QUESTIONS);
  g_type_ensure (PP_TYPE_IMPORT_RARITIES);
  g_type_ensure (PP_TYPE_IMPORT_SAMPLE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/import-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, sample);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, questions);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, naming);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, name);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, every_tier);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, clash);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, notes);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, notices);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, choices_side);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, fields);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, rarities);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, columns);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, encodings);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, encoding);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, outcome);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, edit);
  gtk_widget_class_bind_template_child (widget_class, PpImportPreview, save);
  gtk_widget_class_bind_template_callback (widget_class, on_columns_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_every_tier_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, remake_draft);
  gtk_widget_class_bind_template_callback (widget_class, show_choice);
  gtk_widget_class_bind_template_callback (widget_class, show_list);
}

static void
pp_import_preview_init (PpImportPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_import_preview_show (PpImportPreview *self, PpReading *reading)
{
  /* The groups borrow the old list until they are given the new one. */
  g_autoptr (PpReading) old = g_steal_pointer (&self->reading);
  PpList *list = reading->list;

  self->reading = reading;
  self->followed_id = NULL;
  self->showing = TRUE;
  if (!self->renamed)
    gtk_editable_set_text (self->name, list != NULL ? list->name : reading->set->name);
  self->showing = FALSE;

  gtk_widget_set_visible (self->choices_side, list != NULL);
  gtk_widget_set_visible (self->encodings, reading->has_encoding);
  if (list != NULL && reading->has_encoding)
    pp_encoding_row_show (self->encoding, list->document->encoding);

  show_list (self);
  if (old == NULL)
    gtk_widget_grab_focus (self->save);
}

void
pp_import_preview_set_receiver (PpImportPreview *self, PpImportDone done, gpointer data)
{
  self->done = done;
  self->done_data = data;
  gtk_widget_set_visible (self->naming, done == NULL);
  gtk_widget_set_visible (self->edit, done == NULL);
  gtk_button_set_label (GTK_BUTTON (self->save), done != NULL ? _ ("Add cards") : _ ("Save set"));
  if (self->reading != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    on_columns_changed (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "io/pictures/pp-picture-match.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/editor/pp-photos-private.h"

#define PROGRESS_MILLISECONDS 100

/* The worker sees only the batch. Rows are matched when it is done, as they are by then. */
typedef struct
{
  PpPictureBatch *batch;
  PpRowMark *target;
} Job;

typedef struct
{
  guint n_matched;
  guint n_waiting;
  gboolean skipped_web;
} Outcome;

static void
job_free (gpointer data)
{
  Job *job = data;

  pp_picture_batch_free (job->batch);
  g_clear_pointer (&job->target, pp_row_mark_free);
  g_free (job);
}

static gboolean
show_progress (gpointer data)
{
  PpPhotos *self = data;
  int n_found = 0;
  int n_done = 0;

  for (guint i = 0; i < self->running->len; i++)
    {
      PpPictureBatch *batch = self->running->pdata[i];

      n_found += g_atomic_int_get (&batch->n_found);
      n_done += g_atomic_int_get (&batch->n_done);
    }

  if (n_found == 0)
    gtk_label_set_text (self->progress_label, _ ("Looking for pictures…"));
  else
    /* Translators: the picture being read, then how many there are. */
    pp_label_printf (self->progress_label, _ ("Reading picture %1$d of %2$d"),
                     MIN (n_done + 1, n_found), n_found);
  gtk_progress_bar_set_fraction (self->progress_bar, (double) n_done / MAX (n_found, 1));

  return G_SOURCE_CONTINUE;
}

/* Returns: (nullable): the image of the next row of @name. @counts has how many were asked for. */
static const char *
next_image (PpPhotos *self, GHashTable *counts, const char *name)
{
  GPtrArray *images = g_hash_table_lookup (self->image_names, name);
  guint nth;

  if (images == NULL)
    return NULL;

  nth = GPOINTER_TO_UINT (g_hash_table_lookup (counts, images));
  g_hash_table_insert (counts, images, GUINT_TO_POINTER (nth + 1));

  return nth < images->len ? images->pdata[nth] : NULL;
}

/* Adds to the tray those of @items whose files are not waiting there already. */
static void
add_to_tray (PpPhotos *self, GPtrArray *items)
{
  g_autoptr (GHashTable) known = g_hash_table_new (g_file_hash, (GEqualFunc) g_file_equal);
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  guint n_waiting = g_list_model_get_n_items (G_LIST_MODEL (self->tray));

  for (guint i = 0; i < n_waiting; i++)
    {
      g_autoptr (PpPhotoItem) item = g_list_model_get_item (G_LIST_MODEL (self->tray), i);

      if (item->original != NULL)
        g_hash_table_add (known, item->original);
    }

  for (guint i = 0; i < items->len; i++)
    if (g_hash_table_add (known, PP_PHOTO_ITEM (items->pdata[i])->original))
      g_ptr_array_add (added, items->pdata[i]);
  g_list_store_splice (self->tray, n_waiting, 0, added->pdata, added->len);
}

static gboolean
has_other_picture (const PpCardRow *row, const PpPhotoItem *item)
{
  return row->picture != NULL && !pp_picture_equal (row->picture, item->picture) &&
         (item->as_whole_card == NULL ||
          !pp_picture_equal (row->picture, item->as_whole_card->picture));
}

static Outcome
match_rows (PpPhotos *self, GPtrArray *items, const char *const *paths)
{
  GPtrArray *rows = self->draft->rows;
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  g_autofree PpPictureWish *wishes = g_new0 (PpPictureWish, rows->len + 1);
  g_autofree gboolean *used = g_new0 (gboolean, items->len + 1);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  Outcome outcome = { 0 };

  for (guint i = 0; i < rows->len; i++)
    {
      PpCardRow *row = rows->pdata[i];

      wishes[i] = row->retired ? (PpPictureWish){ "" }
                               : (PpPictureWish){ row->name, next_image (self, counts, row->name) };
    }
  pp_picture_match (wishes, rows->len, paths, items->len);

  for (guint i = 0; i < rows->len; i++)
    if (wishes[i].file == PP_NO_PICTURE)
      outcome.skipped_web |= pp_picture_is_web_address (wishes[i].image);
    else if (!wishes[i].is_loose ||
             !has_other_picture (rows->pdata[i], items->pdata[wishes[i].file]))
      {
        pp_photos_give (self, rows->pdata[i], items->pdata[wishes[i].file]);
        used[wishes[i].file] = TRUE;
        outcome.n_matched++;
      }

  for (guint i = 0; i < items->len; i++)
    if (!used[i])
      g_ptr_array_add (waiting, items->pdata[i]);
  add_to_tray (self, waiting);
  outcome.n_waiting = waiting->len;

  return outcome;
}

static Outcome
make_cards (PpPhotos *self, GPtrArray *items)
{
  g_autoptr (PpSetDraft) cards = pp_set_draft_new (NULL, "");

  for (guint i = 0; i < items->len; i++)
    {
      PpPhotoItem *item = items->pdata[i];
      g_autofree char *name = pp_picture_suggest_card_name (item->name);

      pp_photos_give (
          self, pp_set_draft_add (cards, NULL, name != NULL ? name : "", PP_RARITY_COMMON), item);
    }
  pp_photos_emit_cards_made (self, cards);

  return (Outcome){ .n_matched = items->len };
}

static PpPhotoItem *
create_item (const PpBatchItem *read)
{
  g_autofree char *name = g_path_get_basename (read->name);
  PpPhotoItem *item = pp_photo_item_new (name, read->picture, read->file);

  if (read->whole_card != NULL)
    {
      item->as_whole_card = pp_photo_item_new (name, read->whole_card, read->file);
      item->as_whole_card->is_whole_card = TRUE;
    }

  return item;
}

/* It adds the pictures that were read to @items. */
static Outcome
deliver (PpPhotos *self, const Job *job, GPtrArray *items)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();
  PpCardRow *target = pp_photos_find_row (self, job->target);

  for (guint i = 0; i < job->batch->items->len; i++)
    {
      PpBatchItem *read = job->batch->items->pdata[i];

      if (read->picture == NULL)
        continue;

      g_ptr_array_add (items, create_item (read));
      g_ptr_array_add (paths, read->name);
    }

  if (self->draft->rows->len == 0 && items->len > 0)
    return make_cards (self, items);
  if (target == NULL || items->len != 1)
    return match_rows (self, items, (const char *const *) paths->pdata);

  pp_photos_give (self, target, items->pdata[0]);

  return (Outcome){ .n_matched = 1 };
}

static void
tell_outcome (PpPhotos *self, Outcome outcome)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (outcome.n_matched > 0)
    g_string_printf (
        text,
        /* Translators: %u is a number of cards. */
        ngettext ("%u card got its picture", "%u cards got their pictures", outcome.n_matched),
        outcome.n_matched);
  else
    g_string_assign (text, outcome.n_waiting > 0 ? _ ("No picture matches a card by name")
                                                 : _ ("No pictures were found"));

  if (outcome.skipped_web)
    g_string_append_printf (text, "\n%s", _ ("The web addresses in the list are never fetched."));

  pp_toast (self, "%s", text->str);
}

static void
tell_failures (PpPhotos *self, const char *failures, guint n_failed)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (NULL, NULL));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", failures, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, "yalign", 0.0F, NULL);

  adw_alert_dialog_format_heading (
      /* Translators: %u is a number of pictures. */
      alert, ngettext ("%u picture was not added", "%u pictures were not added", n_failed),
      n_failed);
  adw_alert_dialog_set_extra_child (alert, label);
  adw_alert_dialog_add_response (alert, "close", _ ("_Close"));
  adw_alert_dialog_set_default_response (alert, "close");
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (self));
}

static void
finish (PpPhotos *self, const Job *job)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  Outcome outcome = deliver (self, job, items);
  guint n_failed;
  g_autofree char *failures = pp_picture_batch_describe_failures (job->batch, &n_failed);

  if (outcome.n_matched > 0)
    pp_photos_emit_changed (self);
  if (failures == NULL || outcome.n_matched > 0 || outcome.skipped_web)
    tell_outcome (self, outcome);
  pp_photos_offer_whole_cards (self, items);
  if (failures != NULL)
    tell_failures (self, failures, n_failed);
}

static void
loaded_cb (GObject *unused, GAsyncResult *result, gpointer data)
{
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  PpPhotos *self = data;

  /* Once it is cancelled, the widget may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), &error) &&
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_ptr_array_remove (self->running, job->batch);
  if (self->running->len == 0)
    g_clear_handle_id (&self->progress_timer, g_source_remove);
  if (pp_toast_if_error (self, error) && self->draft != NULL)
    finish (self, job);
  pp_photos_refresh (self);
}

static void
load_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (pp_picture_batch_run (job->batch, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
pp_photos_load (PpPhotos *self, GListModel *files, PpRowMark *target)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, loaded_cb, self);
  Job *job = g_new (Job, 1);

  *job = (Job){ pp_picture_batch_new (files), target };
  g_ptr_array_add (self->running, job->batch);
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, load_in_thread);

  if (self->progress_timer == 0)
    self->progress_timer = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
  show_progress (self);
  pp_photos_refresh (self);
}

void
pp_photos_stop_loading (PpPhotos *self)
{
  g_autoptr (GCancellable) old = self->cancellable;

  self->cancellable = g_cancellable_new ();
  g_cancellable_cancel (old);
  g_ptr_array_set_size (self->running, 0);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
}

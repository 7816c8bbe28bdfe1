/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/backup/pp-history-dialog.h"

#include <glib/gi18n.h>

#include "core/pp-sentence.h"
#include "io/save/pp-history.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/words/pp-text.h"
#include "ui/menu/backup/pp-restore-dialog.h"

struct _PpHistoryDialog
{
  AdwDialog parent_instance;

  GtkListBox *list;
  GtkWidget *empty;

  GPtrArray *points;
};

G_DEFINE_FINAL_TYPE (PpHistoryDialog, pp_history_dialog, ADW_TYPE_DIALOG)

static const char *const icons[PP_N_LOSS_KINDS] = {
  [PP_LOSS_NONE] = "pp-undo-symbolic",           [PP_LOSS_RESTORE] = "pp-swap-symbolic",
  [PP_LOSS_UPDATE_SET] = "pp-edit-symbolic",     [PP_LOSS_DELETE_SET] = "pp-trash-symbolic",
  [PP_LOSS_DELETE_PLAYER] = "pp-trash-symbolic", [PP_LOSS_DELETE_DRAFT] = "pp-trash-symbolic",
};

static char *
create_title (const PpLoss *loss)
{
  if (loss->subject == NULL || loss->kind == PP_LOSS_NONE)
    return g_strdup (loss->kind == PP_LOSS_RESTORE ? _ ("Before a restore")
                                                   : _ ("Before a change"));
  if (loss->kind == PP_LOSS_RESTORE)
    /* Translators: %s is a file's name. */
    return pp_sentence_new (_ ("Before restoring “%s”"), loss->subject);
  if (loss->kind == PP_LOSS_UPDATE_SET)
    /* Translators: %s is the name of a set. */
    return pp_sentence_new (_ ("Before changing “%s”"), loss->subject);

  /* Translators: %s is the name of a set, a player or a world. */
  return pp_sentence_new (_ ("Before deleting “%s”"), loss->subject);
}

static void
append_players (GString *text, const PpRestorePoint *point)
{
  for (guint i = 0; i < point->names->len; i++)
    {
      g_autofree char *name = pp_sentence_new ("%s", (char *) point->names->pdata[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? C_ ("between names", ", ") : "", name);
    }
  if (point->census.players > point->names->len)
    g_string_append_printf (text, " +%d", (int) (point->census.players - point->names->len));
}

static char *
create_subtitle (const PpRestorePoint *point)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (point->at / G_USEC_PER_SEC);
  /* Translators: a format for g_date_time_format(), such as "5 May 2026, 19:30". */
  /* xgettext:no-c-format */
  g_autofree char *when = time != NULL ? g_date_time_format (time, _ ("%-d %B %Y, %H:%M")) : NULL;
  g_autofree char *cards = pp_text_cards (point->census.cards);
  GString *text = g_string_append_c (g_string_new (when), '\n');
  guint n_sets = (guint) point->census.custom_sets;
  guint n_islands = (guint) point->census.islands;

  append_players (text, point);
  g_string_append_printf (text, " · %s", cards);
  if (n_sets > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            /* Translators: %u is a number of sets. */
                            ngettext ("%u set", "%u sets", n_sets), n_sets);
  if (n_islands > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            /* Translators: %u is a number of islands. */
                            ngettext ("%u island", "%u islands", n_islands), n_islands);

  return g_string_free_and_steal (text);
}

static GtkWidget *
create_row (const PpRestorePoint *point)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 2, NULL);
  g_autofree char *title = create_title (&point->loss);
  g_autofree char *subtitle = create_subtitle (point);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle);
  adw_action_row_add_prefix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                                icons[point->loss.kind], "accessible-role",
                                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));

  return GTK_WIDGET (row);
}

static void
on_row_activated (PpHistoryDialog *self, GtkListBoxRow *row)
{
  pp_restore_dialog_present_point (self->points->pdata[gtk_list_box_row_get_index (row)],
                                   adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
}

static void
on_choose_clicked (PpHistoryDialog *self)
{
  pp_restore_dialog_choose ();
  adw_dialog_close (ADW_DIALOG (self));
}

static void
list_in_thread (GTask *task, gpointer source, gpointer folder, GCancellable *cancellable)
{
  g_task_return_pointer (task, folder != NULL ? pp_history_list (folder) : g_ptr_array_new (),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer unused)
{
  PpHistoryDialog *self = PP_HISTORY_DIALOG (source);

  self->points = g_task_propagate_pointer (G_TASK (result), NULL);
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  for (guint i = 0; i < self->points->len; i++)
    gtk_list_box_append (self->list, create_row (self->points->pdata[i]));
  gtk_widget_set_visible (self->points->len > 0 ? GTK_WIDGET (self->list) : self->empty, TRUE);
}

static void
pp_history_dialog_finalize (GObject *object)
{
  g_clear_pointer (&PP_HISTORY_DIALOG (object)->points, g_ptr_array_unref);

  G_OBJECT_CLASS (pp_history_dialog_parent_class)->finalize (object);
}

static void
pp_history_dialog_class_init (PpHistoryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_history_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/menu/history-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpHistoryDialog, list);
  gtk_widget_class_bind_template_child (widget_class, PpHistoryDialog, empty);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_clicked);
}

static void
pp_history_dialog_init (PpHistoryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_history_dialog_present (void)
{
  PpHistoryDialog *self = g_object_new (PP_TYPE_HISTORY_DIALOG, NULL);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_listed, NULL);
  const char *folder = pp_store_get_folder (pp_current_store ());

  adw_dialog_present (ADW_DIALOG (self), pp_shell_get_window ());
  g_task_set_task_data (task, g_strdup (folder), g_free);
  g_task_run_in_thread (task, list_in_thread);
}

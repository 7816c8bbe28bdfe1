/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/backup/pp-restore-dialog.h"

#include <glib/gi18n.h>

#include "core/party/pp-census.h"
#include "core/pp-number.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-restore.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/session/pp-undo.h"
#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/widgets/pp-refusal-art.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/menu/backup/pp-backup.h"

#define MAX_FACES 4

struct _PpRestoreDialog
{
  AdwDialog parent_instance;

  GtkStack *stack;
  GtkBox *faces;
  GtkLabel *name;
  GtkLabel *played;
  GtkGrid *table;
  GtkLabel *column;
  GtkLabel *losses;
  GtkWidget *only_world;
  GtkWidget *cancel;
  GtkWidget *accept;
  GtkWidget *spinner;
  GtkLabel *reason;
  GtkWidget *dismiss;
  GtkWidget *another;

  char *path;       /* %NULL for a restore point */
  char *draft_id;   /* of the draft that the point was left for, if any */
  PpGameCopy *game; /* %NULL once the dialog has closed */
};

G_DEFINE_FINAL_TYPE (PpRestoreDialog, pp_restore_dialog, ADW_TYPE_DIALOG)

/* A portal's path to the file would mean nothing to the player, so only its name is shown. */
static void
show_failure (PpRestoreDialog *self, const GError *error)
{
  g_autofree char *path = self->path != NULL ? g_filename_display_name (self->path) : NULL;
  g_autoptr (GString) reason = g_string_new (error->message);

  if (path != NULL)
    g_string_replace (reason, path, gtk_label_get_text (self->name), 0);
  gtk_label_set_text (self->reason, reason->str);
  gtk_widget_set_visible (self->another, self->path != NULL);
  gtk_stack_set_visible_child_name (self->stack, "failure");
  gtk_widget_grab_focus (self->dismiss);
  pp_announce (GTK_WIDGET (self), reason->str);
}

static void
on_another_clicked (PpRestoreDialog *self)
{
  pp_restore_dialog_choose ();
  adw_dialog_close (ADW_DIALOG (self));
}

static void
on_installed (PpRestoreDialog *self, PpOutcome *outcome)
{
  const char *message =
      self->path != NULL ? _ ("Backup restored") : _ ("Your earlier game is back");
  AdwDialog *dialog;

  adw_dialog_set_can_close (ADW_DIALOG (self), TRUE);
  if (!outcome->happened)
    {
      show_failure (self, outcome->error);
      return;
    }

  /* The list of restore points may be below it. */
  while ((dialog = adw_application_window_get_visible_dialog (pp_shell_get_window ())) != NULL)
    adw_dialog_force_close (dialog);
  if (outcome->step->game == NULL)
    {
      pp_toast (NULL, _ ("The world is back in My Worlds"));
      return;
    }

  pp_shell_start_over ();
  pp_undo_offer (NULL, message, outcome);
}

static void
install (PpRestoreDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PpStep) step = pp_restore_create_step (self->game, self->path, &error);

  if (step == NULL)
    {
      show_failure (self, error);
      return;
    }

  adw_dialog_set_can_close (ADW_DIALOG (self), FALSE);
  gtk_widget_set_sensitive (self->cancel, FALSE);
  gtk_widget_set_sensitive (self->accept, FALSE);
  gtk_widget_set_sensitive (self->only_world, FALSE);
  gtk_widget_set_visible (self->spinner, TRUE);
  pp_play_silently (self, step, G_CALLBACK (on_installed));
}

static void
install_world (PpRestoreDialog *self)
{
  pp_game_copy_keep_only_draft (self->game, self->draft_id);
  install (self);
}

static void
add_figure (PpRestoreDialog *self, int column, int row, gint64 figure, const char *css_class)
{
  g_autofree char *text = pp_number_format (figure);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (self->table, label, column, row, 1, 1);
}

static void
fill_table (PpRestoreDialog *self, PpCensus now, PpCensus after)
{
  const gint64 rows[][2] = {
    { now.players, after.players },
    { now.cards, after.cards },
    { now.custom_sets, after.custom_sets },
    { now.islands, after.islands },
  };

  for (int i = 0; i < (int) G_N_ELEMENTS (rows); i++)
    {
      add_figure (self, 1, i + 1, rows[i][0], "muted");
      add_figure (self, 2, i + 1, rows[i][1], rows[i][1] < rows[i][0] ? "fewer" : "heading");
    }
}

static void
fill_faces (PpRestoreDialog *self, GPtrArray *players)
{
  for (guint i = 0; i < MIN (players->len, MAX_FACES); i++)
    {
      const PpPlayer *player = players->pdata[i];
      GtkBox *face = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
      GtkWidget *avatar = GTK_WIDGET (pp_avatar_new (player->name));

      gtk_widget_set_halign (avatar, GTK_ALIGN_CENTER);
      gtk_widget_add_css_class (avatar, "face");
      gtk_box_append (face, avatar);
      gtk_box_append (face, g_object_new (GTK_TYPE_LABEL, "label", player->name, "ellipsize",
                                          PANGO_ELLIPSIZE_END, "max-width-chars", 9, NULL));
      gtk_box_append (self->faces, GTK_WIDGET (face));
    }
}

/* Returns: (nullable). The bar is settled every second of play. */
static char *
describe_last_play (PpParty *party)
{
  g_autoptr (GDateTime) time =
      party->bar_settled_at > 0
          ? g_date_time_new_from_unix_local (party->bar_settled_at / G_USEC_PER_SEC)
          : NULL;

  /* Translators: a format for g_date_time_format(), such as "Last played 5 May 2026, 19:30". */
  /* xgettext:no-c-format */
  return time != NULL ? g_date_time_format (time, _ ("Last played %-d %B %Y, %H:%M")) : NULL;
}

static void
show_question (PpRestoreDialog *self)
{
  PpGameCopy *game = self->game;
  PpParty *party = game->party;

  pp_label_take_text (self->losses, pp_game_copy_describe_losses (game));
  gtk_widget_set_visible (self->only_world, self->draft_id != NULL);
  pp_label_take_text (self->played, describe_last_play (party));
  fill_faces (self, party->players);
  fill_table (self, pp_census_take (pp_current_party ()), pp_census_take (party));
  gtk_stack_set_visible_child_name (self->stack, "question");
  gtk_widget_grab_focus (self->cancel);
}

static void
on_read (GObject *restore, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpRestoreDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (PpGameCopy) game = pp_restore_read_finish (result, &error);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL || pp_shell_get_window () == NULL)
    return;

  self->game = g_steal_pointer (&game);
  if (self->game == NULL)
    show_failure (self, error);
  else
    show_question (self);
}

static void
pp_restore_dialog_closed (AdwDialog *dialog)
{
  g_clear_pointer (&PP_RESTORE_DIALOG (dialog)->game, pp_game_copy_free);
}

static void
pp_restore_dialog_finalize (GObject *object)
{
  PpRestoreDialog *self = PP_RESTORE_DIALOG (object);

  g_clear_pointer (&self->game, pp_game_copy_free);
  g_free (self->path);
  g_free (self->draft_id);

  G_OBJECT_CLASS (pp_restore_dialog_parent_class)->finalize (object);
}

static void
pp_restore_dialog_class_init (PpRestoreDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_restore_dialog_finalize;
  ADW_DIALOG_CLASS (klass)->closed = pp_restore_dialog_closed;

  g_type_ensure (PP_TYPE_REFUSAL_ART);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/menu/restore-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, faces);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, name);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, played);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, table);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, column);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, losses);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, only_world);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, dismiss);
  gtk_widget_class_bind_template_child (widget_class, PpRestoreDialog, another);
  gtk_widget_class_bind_template_callback (widget_class, install);
  gtk_widget_class_bind_template_callback (widget_class, install_world);
  gtk_widget_class_bind_template_callback (widget_class, on_another_clicked);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
pp_restore_dialog_init (PpRestoreDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
start (PpRestoreDialog *self, guint point)
{
  adw_dialog_present (ADW_DIALOG (self), pp_shell_get_window ());
  pp_restore_read_async (self->path, point, on_read, g_object_ref (self));
}

void
pp_restore_dialog_present (const char *path)
{
  PpRestoreDialog *self = g_object_new (PP_TYPE_RESTORE_DIALOG, NULL);

  self->path = g_strdup (path);
  pp_label_take_text (self->name, g_filename_display_basename (path));
  start (self, 0);
}

void
pp_restore_dialog_present_point (const PpRestorePoint *point, const char *title)
{
  PpRestoreDialog *self =
      g_object_new (PP_TYPE_RESTORE_DIALOG, "title", _ ("Restore an Earlier Game"), NULL);

  if (point->loss.kind == PP_LOSS_DELETE_DRAFT)
    self->draft_id = g_strdup (point->loss.subject_id);
  gtk_label_set_text (self->name, title);
  /* Translators: A column's heading: the game as it was */
  gtk_label_set_text (self->column, _ ("Then"));
  start (self, point->id);
}

static void
on_source_chosen (GObject *chooser, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (chooser), result, &error);
  const char *path = pp_backup_accept_answer (file, error);

  if (path == NULL)
    return;

  /* Not every desktop's chooser keeps the game from being played meanwhile. */
  if (pp_shell_is_in_play ())
    pp_toast (NULL, _ ("A backup cannot be restored during a round or a reveal"));
  else
    pp_restore_dialog_present (path);
}

void
pp_restore_dialog_choose (void)
{
  g_autoptr (GtkFileDialog) chooser = pp_backup_create_chooser (_ ("Restore a Backup"));

  gtk_file_dialog_open (chooser, pp_shell_get_window (), NULL, on_source_chosen, NULL);
}

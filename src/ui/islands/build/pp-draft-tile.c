/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-draft-tile.h"

#include <glib/gi18n.h>

#include "core/pp-sentence.h"
#include "io/worlds/pp-world-file.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/widgets/pp-file-saver.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-line-dialog.h"
#include "ui/common/widgets/pp-world-picture.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/islands/build/pp-world-page.h"

struct _PpDraftTile
{
  AdwBin parent_instance;

  GtkWidget *open;
  PpWorldPicture *picture;
  GtkLabel *name;
  GtkLabel *detail;
  GtkWidget *more;

  char *id;
};

G_DEFINE_FINAL_TYPE (PpDraftTile, pp_draft_tile, ADW_TYPE_BIN)

/* The dialog keeps the id, since the tile may show another draft by the time it is answered. */
static void
ask (PpDraftTile *self, AdwDialog *dialog, GCallback on_accepted)
{
  g_object_set_data_full (G_OBJECT (dialog), "draft-id", g_strdup (self->id), g_free);
  g_signal_connect (dialog, "response::accept", on_accepted, NULL);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_world_page_open_draft (PP_DRAFT_TILE (widget)->id);
}

static void
on_rename_accepted (AdwAlertDialog *dialog)
{
  g_autofree char *name = pp_line_dialog_dup_text (dialog);
  g_autoptr (GError) error = NULL;

  pp_drafts_rename (pp_current_drafts (), g_object_get_data (G_OBJECT (dialog), "draft-id"), name,
                    &error);
  pp_toast_if_error (NULL, error);
}

static void
rename_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpDraftTile *self = PP_DRAFT_TILE (widget);

  ask (self,
       pp_line_dialog_new (_ ("Rename World"), _ ("_Rename"), gtk_label_get_text (self->name),
                           PP_WORLD_FILE_MAX_NAME),
       G_CALLBACK (on_rename_accepted));
}

static void
on_kept (gpointer unused, PpOutcome *outcome)
{
  pp_drafts_delete (pp_current_drafts (), outcome->step->id);
}

static void
delete_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpDraftTile *self = PP_DRAFT_TILE (widget);
  g_autoptr (GError) error = NULL;

  /* The restore point is made of what is on the disk. */
  pp_autosaver_flush (pp_current_drafts (), &error);
  if (pp_toast_if_error (self, error) &&
      !pp_store_is_running (pp_current_store (), &pp_step_keep_world))
    pp_play_telling (NULL,
                     PP_STEP (keep_world, .id = self->id, .text = gtk_label_get_text (self->name)),
                     G_CALLBACK (on_kept), _ ("World deleted"));
}

static void
export_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpDraftTile *self = PP_DRAFT_TILE (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (PpWorld) world = pp_drafts_load (pp_current_drafts (), self->id, &error);
  g_autofree char *name = g_strconcat (gtk_label_get_text (self->name), ".json", NULL);

  if (!pp_toast_if_error (self, error))
    return;

  pp_file_saver_ask (widget, _ ("Export World"), name, pp_world_file_write (world));
}

static void
pp_draft_tile_finalize (GObject *object)
{
  g_free (PP_DRAFT_TILE (object)->id);

  G_OBJECT_CLASS (pp_draft_tile_parent_class)->finalize (object);
}

static void
pp_draft_tile_class_init (PpDraftTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_draft_tile_finalize;

  gtk_widget_class_install_action (widget_class, "draft.open", NULL, open_action);
  gtk_widget_class_install_action (widget_class, "draft.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "draft.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "draft.delete", NULL, delete_action);

  g_type_ensure (PP_TYPE_GLASS);
  g_type_ensure (PP_TYPE_WORLD_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/islands/draft-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpDraftTile, open);
  gtk_widget_class_bind_template_child (widget_class, PpDraftTile, picture);
  gtk_widget_class_bind_template_child (widget_class, PpDraftTile, name);
  gtk_widget_class_bind_template_child (widget_class, PpDraftTile, detail);
  gtk_widget_class_bind_template_child (widget_class, PpDraftTile, more);
}

static void
pp_draft_tile_init (PpDraftTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe (const PpDraft *draft)
{
  g_autoptr (GDateTime) modified = g_date_time_new_from_unix_local (draft->modified);
  g_autofree char *date = modified != NULL ? g_date_time_format (modified, "%x") : g_strdup ("");

  if (draft->world == NULL)
    return g_strdup (draft->damage);

  /* Translators: the size of a world, and the date of its last change */
  return pp_sentence_new (_ ("%u×%u · %s"), draft->world->size, draft->world->size, date);
}

void
pp_draft_tile_set_draft (PpDraftTile *self, const PpDraft *draft)
{
  /* Translators: %s is the name of a world. */
  g_autofree char *more = pp_sentence_new (_ ("More for %s"), draft->name);

  g_set_str (&self->id, draft->id);
  pp_world_picture_set_world (self->picture, draft->world);
  gtk_label_set_text (self->name, draft->name);
  pp_label_take_text (self->detail, describe (draft));
  /* Translators: %s is the name of a world. */
  pp_accessible_printf (self->open, _ ("Open %s"), draft->name);
  gtk_widget_set_tooltip_text (self->more, more);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "draft.open", draft->world != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "draft.rename", draft->world != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "draft.export", draft->world != NULL);
}

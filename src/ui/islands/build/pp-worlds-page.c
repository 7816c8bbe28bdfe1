/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-worlds-page.h"

#include <glib/gi18n.h>

#include "core/islands/pp-generator.h"
#include "io/worlds/pp-world-file.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-refusal-art.h"
#include "ui/common/widgets/pp-world-picture.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/islands/build/pp-draft-tile.h"
#include "ui/islands/build/pp-prompt-dialog.h"
#include "ui/islands/build/pp-size-dialog.h"
#include "ui/islands/build/pp-world-page.h"

/* The ways to start fill an empty page, and make room once there are worlds. */
#define LARGE_STARTER_WIDTH 220
#define SMALL_STARTER_WIDTH 90
#define PICTURED_PROMPT "snow castle"

struct _PpWorldsPage
{
  AdwNavigationPage parent_instance;

  GtkWidget *empty;
  GtkWidget *starters;
  PpWorldPicture *new_picture;
  PpWorldPicture *default_picture;
  PpWorldPicture *prompt_picture;
  PpGrid *grid;
};

G_DEFINE_FINAL_TYPE (PpWorldsPage, pp_worlds_page, ADW_TYPE_NAVIGATION_PAGE)

static PpDrafts *
get_drafts (void)
{
  return pp_current_drafts ();
}

static void
refresh (PpWorldsPage *self)
{
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (GPtrArray) tiles = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  drafts = pp_drafts_list (get_drafts ());
  tiles = pp_grid_resize (self->grid, PP_TYPE_DRAFT_TILE, drafts->len);
  for (guint i = 0; i < drafts->len; i++)
    pp_draft_tile_set_draft (tiles->pdata[i], drafts->pdata[i]);

  gtk_widget_set_visible (self->empty, drafts->len == 0);
  pp_widget_set_css_class (self->starters, "large", drafts->len == 0);
  g_object_set (self->starters, "column-width",
                drafts->len == 0 ? LARGE_STARTER_WIDTH : SMALL_STARTER_WIDTH, NULL);
}

static void
on_recovered (PpWorldsPage *self, const char *notice)
{
  pp_toast (self, "%s", notice);
}

static void
on_size_chosen (AdwAlertDialog *dialog)
{
  g_autoptr (PpWorld) world = pp_world_new (pp_size_dialog_get_size (dialog), NULL);

  world->name = g_strdup (_ ("New World"));
  pp_world_page_open_copy (world);
}

static void
new_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  AdwDialog *dialog = pp_size_dialog_new (_ ("New World"), _ ("_Create"), PP_GENERATOR_SIZE);

  g_signal_connect (dialog, "response::accept", G_CALLBACK (on_size_chosen), NULL);
  adw_dialog_present (dialog, widget);
}

static void
default_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (PpWorld) world = pp_world_new_default ();

  pp_world_page_open_copy (world);
}

static void
generate_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  adw_dialog_present (pp_prompt_dialog_new (), widget);
}

static guint
count_foreign_things (const PpWorld *world)
{
  guint count = 0;

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    count += pp_world_get_nth (world, i)->kind == PP_KIND_OTHER;

  return count;
}

static void
read_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  PpWorld *world = pp_world_file_read (path, &error);

  if (world != NULL)
    g_task_return_pointer (task, world, (GDestroyNotify) pp_world_free);
  else
    g_task_return_error (task, error);
}

static char *
name_after_file (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  char *ending = strrchr (name, '.');

  if (ending != NULL && ending != name)
    *ending = '\0';

  return g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), PP_WORLD_FILE_MAX_NAME));
}

static void
show_refusal (PpWorldsPage *self, const char *message)
{
  AdwDialog *dialog = adw_alert_dialog_new (_ ("This Cannot Be Imported"), message);

  adw_alert_dialog_set_extra_child (ADW_ALERT_DIALOG (dialog),
                                    g_object_new (PP_TYPE_REFUSAL_ART, NULL));
  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), "close", _ ("_Close"));
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
on_world_read (GObject *page, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PpWorld) world = g_task_propagate_pointer (G_TASK (result), &error);
  guint foreign;

  if (gtk_widget_get_root (GTK_WIDGET (page)) == NULL)
    return;
  if (world == NULL)
    {
      show_refusal (PP_WORLDS_PAGE (page), error->message);
      return;
    }

  if (world->name == NULL)
    world->name = name_after_file (g_task_get_task_data (G_TASK (result)));
  g_free (pp_drafts_create (get_drafts (), world));

  foreign = count_foreign_things (world);
  if (foreign == 0)
    /* Translators: %s is the name of a world. */
    pp_toast (page, _ ("Imported “%s”"), world->name);
  else
    pp_toast (page,
              /* Translators: the name of a world, then a number. */
              ngettext ("Imported “%s”\n%u unknown object shows as a marker, and is kept on export",
                        "Imported “%s”\n%u unknown objects show as markers, and are kept on export",
                        foreign),
              world->name, foreign);
}

static void
on_import_chosen (GObject *chooser, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpWorldsPage) self = data;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (chooser), result, NULL);
  g_autoptr (GTask) task = NULL;

  if (file == NULL)
    return;
  if (g_file_peek_path (file) == NULL)
    {
      show_refusal (self, _ ("Choose a file on this computer."));
      return;
    }

  task = g_task_new (self, NULL, on_world_read, NULL);
  g_task_set_task_data (task, g_file_get_path (file), g_free);
  g_task_run_in_thread (task, read_in_thread);
}

static void
import_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (chooser, _ ("Import World"));
  gtk_file_dialog_open (chooser, GTK_WINDOW (gtk_widget_get_root (widget)), NULL, on_import_chosen,
                        g_object_ref (widget));
}

static void
pp_worlds_page_class_init (PpWorldsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "worlds.new", NULL, new_action);
  gtk_widget_class_install_action (widget_class, "worlds.default", NULL, default_action);
  gtk_widget_class_install_action (widget_class, "worlds.generate", NULL, generate_action);
  gtk_widget_class_install_action (widget_class, "worlds.import", NULL, import_action);

  g_type_ensure (PP_TYPE_GLASS);
  g_type_ensure (PP_TYPE_GRID);
  g_type_ensure (PP_TYPE_WORLD_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/islands/worlds-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpWorldsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, PpWorldsPage, starters);
  gtk_widget_class_bind_template_child (widget_class, PpWorldsPage, new_picture);
  gtk_widget_class_bind_template_child (widget_class, PpWorldsPage, default_picture);
  gtk_widget_class_bind_template_child (widget_class, PpWorldsPage, prompt_picture);
  gtk_widget_class_bind_template_child (widget_class, PpWorldsPage, grid);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
pp_worlds_page_init (PpWorldsPage *self)
{
  g_autoptr (PpWorld) bare = pp_world_new (PP_GENERATOR_SIZE, NULL);
  g_autoptr (PpWorld) usual = pp_world_new_default ();
  g_autoptr (PpWorld) prompted = pp_generator_from_prompt (PICTURED_PROMPT);

  gtk_widget_init_template (GTK_WIDGET (self));
  pp_world_picture_set_world (self->new_picture, bare);
  pp_world_picture_set_world (self->default_picture, usual);
  pp_world_picture_set_world (self->prompt_picture, prompted);
  g_signal_connect_object (get_drafts (), "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_drafts (), "recovered", G_CALLBACK (on_recovered), self,
                           G_CONNECT_SWAPPED);
}

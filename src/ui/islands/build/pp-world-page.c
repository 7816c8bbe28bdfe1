/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-world-page.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-resource-card.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/islands/build/pp-island-view.h"
#include "ui/islands/build/pp-palette.h"

#define REMEMBERED_VISITS 1000
#define MIDNIGHT 0.0
#define DAWN 0.25
#define NOON 0.5
#define DUSK 0.75

struct _PpWorldPage
{
  AdwNavigationPage parent_instance;

  PpIslandView *view;
  GtkLabel *name;
  GtkLabel *label;
  AdwToggleGroup *mode;
  GtkWidget *copy;
  GtkWidget *history;
  GtkToggleButton *show_card;
  GtkWidget *pastimes;
  GtkWidget *walk;
  PpPalette *palette;
  PpResourceCard *card;

  PpWorldEditor *editor;
  PpDrafts *drafts; /* %NULL on a visit, which so has nowhere to write */
  char *draft_id;
};

G_DEFINE_FINAL_TYPE (PpWorldPage, pp_world_page, ADW_TYPE_NAVIGATION_PAGE)

static gboolean
is_building (PpWorldPage *self)
{
  return !pp_world_editor_is_locked (self->editor) &&
         g_strcmp0 (adw_toggle_group_get_active_name (self->mode), "build") == 0;
}

static void
update_history (PpWorldPage *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "world.undo",
                                 is_building (self) && pp_world_editor_can_undo (self->editor));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "world.redo",
                                 is_building (self) && pp_world_editor_can_redo (self->editor));
}

static void
update_mode (PpWorldPage *self)
{
  /* The template announces its first mode, and again when it is taken apart. */
  if (self->editor == NULL)
    return;

  pp_world_editor_end_stroke (self->editor);
  pp_island_view_set_mode (self->view, is_building (self) ? PP_ISLAND_BUILD : PP_ISLAND_PLAY);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), is_building (self));
  gtk_widget_set_visible (self->history, is_building (self));
  gtk_widget_set_visible (self->pastimes, !is_building (self));
  update_history (self);
}

static void
show_and_save (PpWorldPage *self, PpCue cue)
{
  const PpWorld *world = pp_world_page_get_world (self);
  g_autoptr (GError) error = NULL;

  pp_sound_play (cue);
  pp_island_view_refresh (self->view, world);
  update_history (self);

  pp_drafts_save (self->drafts, self->draft_id, world, &error);
  pp_toast_if_error (self, error);
}

static void
on_stroke_cell (PpWorldPage *self, int x, int z, int side)
{
  const PpTool *tool = pp_palette_get_tool (self->palette);

  if (pp_world_editor_apply (self->editor, tool, x, z, side))
    show_and_save (self, tool->action == PP_TOOL_ERASE || tool->action == PP_TOOL_LOWER
                             ? PP_CUE_REMOVE
                             : PP_CUE_PLACE);
}

static void
on_stroke_end (PpWorldPage *self)
{
  if (self->editor != NULL)
    pp_world_editor_end_stroke (self->editor);
}

/* The window's banner tells of a failure, and the drafts keep trying. */
static void
on_hidden (PpWorldPage *self)
{
  if (self->drafts != NULL)
    pp_autosaver_flush (self->drafts, NULL);
}

static void
undo_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  if (!pp_world_editor_undo (PP_WORLD_PAGE (widget)->editor))
    return;

  show_and_save (PP_WORLD_PAGE (widget), PP_CUE_REMOVE);
  pp_announce (widget, _ ("Undone"));
}

static void
redo_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  if (!pp_world_editor_redo (PP_WORLD_PAGE (widget)->editor))
    return;

  show_and_save (PP_WORLD_PAGE (widget), PP_CUE_PLACE);
  pp_announce (widget, _ ("Redone"));
}

static void
copy_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_world_page_open_copy (pp_world_page_get_world (PP_WORLD_PAGE (widget)));
}

static void
day_night_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpIslandView *view = PP_WORLD_PAGE (widget)->view;
  double time = pp_island_view_get_time_of_day (view);
  gboolean was_day = time > DAWN && time < DUSK;

  pp_island_view_set_time_of_day (view, was_day ? MIDNIGHT : NOON);
  pp_announce (widget, was_day ? _ ("Night") : _ ("Day"));
}

static void
turn_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_island_view_turn (PP_WORLD_PAGE (widget)->view, G_PI_4);
}

static void
zoom_action (GtkWidget *widget, const char *action, GVariant *factor)
{
  pp_island_view_zoom (PP_WORLD_PAGE (widget)->view, g_variant_get_double (factor));
}

static void
pp_world_page_dispose (GObject *object)
{
  PpWorldPage *self = PP_WORLD_PAGE (object);

  g_clear_pointer (&self->editor, pp_world_editor_free);
  g_clear_pointer (&self->draft_id, g_free);
  g_clear_object (&self->drafts);

  G_OBJECT_CLASS (pp_world_page_parent_class)->dispose (object);
}

static void
pp_world_page_class_init (PpWorldPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_world_page_dispose;

  gtk_widget_class_install_action (widget_class, "world.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "world.redo", NULL, redo_action);
  gtk_widget_class_install_action (widget_class, "world.copy", NULL, copy_action);
  gtk_widget_class_install_action (widget_class, "world.day-night", NULL, day_night_action);
  gtk_widget_class_install_action (widget_class, "world.turn", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "world.zoom", "d", zoom_action);

  g_type_ensure (PP_TYPE_ISLAND_VIEW);
  g_type_ensure (PP_TYPE_PALETTE);
  g_type_ensure (PP_TYPE_RESOURCE_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/islands/world-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, view);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, name);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, label);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, mode);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, copy);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, history);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, show_card);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, pastimes);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, walk);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, palette);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, card);
  gtk_widget_class_bind_template_callback (widget_class, on_hidden);
  gtk_widget_class_bind_template_callback (widget_class, on_stroke_cell);
  gtk_widget_class_bind_template_callback (widget_class, on_stroke_end);
  gtk_widget_class_bind_template_callback (widget_class, update_mode);
}

static void
pp_world_page_init (PpWorldPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_object_bind_property (self->view, "walking", self->walk, "active", G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (self->view, "can-walk", self->walk, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->show_card, "active", self->card, "visible", G_BINDING_SYNC_CREATE);
}

/* @editor: (transfer full) */
static PpWorldPage *
create_page (PpWorldEditor *editor, const char *name)
{
  PpWorldPage *self = g_object_new (PP_TYPE_WORLD_PAGE, "title", name, NULL);

  self->editor = editor;
  gtk_label_set_text (self->name, name);
  pp_island_view_set_world (self->view, pp_world_editor_get_world (editor));
  update_mode (self);

  return self;
}

/* Kept with the preferences, since a visit leaves the save alone. Returns: whether it is the first
 */
static gboolean
note_visit (const PpIsland *island)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  g_auto (GStrv) visited = g_settings_get_strv (settings, "visited-islands");
  g_autoptr (GPtrArray) latest = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  char *seed = island->world->seed != NULL ? island->world->seed : island->name;

  if (g_strv_contains ((const char *const *) visited, seed))
    return FALSE;

  g_ptr_array_add (latest, seed);
  for (guint i = 0; visited[i] != NULL && latest->len < REMEMBERED_VISITS; i++)
    g_ptr_array_add (latest, visited[i]);
  g_settings_set_strv (settings, "visited-islands", (const char *const *) latest->pdata);

  return TRUE;
}

AdwNavigationPage *
pp_world_page_new_visit (PpIsland *island)
{
  PpWorldPage *self = create_page (pp_world_editor_new_locked (island->world), island->name);

  pp_label_take_text (self->label, pp_yield_dup_label (&island->yield));
  pp_resource_card_set_yield (self->card, &island->yield);
  gtk_toggle_button_set_active (self->show_card, note_visit (island));
  gtk_widget_set_visible (GTK_WIDGET (self->show_card), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->mode), FALSE);
  gtk_widget_set_visible (self->copy, TRUE);

  return ADW_NAVIGATION_PAGE (self);
}

void
pp_world_page_open_draft (const char *id)
{
  GtkWidget *window = pp_shell_get_window ();
  PpDrafts *drafts = pp_current_drafts ();
  g_autoptr (GError) error = NULL;
  g_autoptr (PpWorld) world = pp_drafts_load (drafts, id, &error);
  PpWorldPage *self;

  if (world == NULL)
    {
      pp_toast_if_error (window, error);
      return;
    }

  self = create_page (pp_world_editor_new (world), world->name != NULL ? world->name : id);
  self->drafts = g_object_ref (drafts);
  self->draft_id = g_strdup (id);

  pp_shell_show_page ("build");
  pp_shell_push (ADW_NAVIGATION_PAGE (self));
}

void
pp_world_page_open_copy (const PpWorld *world)
{
  g_autofree char *id = pp_drafts_create (pp_current_drafts (), world);

  pp_world_page_open_draft (id);
}

const PpWorld *
pp_world_page_get_world (PpWorldPage *self)
{
  return pp_world_editor_get_world (self->editor);
}

void
pp_world_page_visit (PpIsland *island)
{
  pp_shell_show_page ("islands");
  pp_shell_push (pp_world_page_new_visit (island));
}

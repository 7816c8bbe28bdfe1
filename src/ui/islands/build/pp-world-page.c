/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-world-page-private.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/islands/build/pp-postcard-saver.h"

#define REMEMBERED_VISITS 1000
#define MIDNIGHT 0.0
#define DAWN 0.25
#define NOON 0.5
#define DUSK 0.75

G_DEFINE_FINAL_TYPE (PpWorldPage, pp_world_page, ADW_TYPE_NAVIGATION_PAGE)

gboolean
pp_world_page_is_building (PpWorldPage *self)
{
  return self->bench != NULL &&
         g_strcmp0 (adw_toggle_group_get_active_name (self->mode), "build") == 0;
}

static void
update_mode (PpWorldPage *self)
{
  gboolean is_building = pp_world_page_is_building (self);

  /* The template announces its first mode, and again when it is taken apart. */
  if (self->bench == NULL && self->visited == NULL)
    return;

  pp_island_view_set_mode (self->view, is_building ? PP_ISLAND_BUILD : PP_ISLAND_PLAY);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), is_building);
  gtk_widget_set_visible (self->history, is_building);
  gtk_widget_set_visible (self->pastimes, !is_building);
  while (self->bench != NULL && pp_workbench_cancel (self->bench))
    continue;
  pp_world_page_follow_bench (self);
}

static void
update_outlook (PpWorldPage *self)
{
  pp_island_view_set_outlook (self->view, g_settings_get_enum (self->settings, "island-season"),
                              g_settings_get_enum (self->settings, "island-weather"));
}

static void
postcard_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpWorldPage *self = PP_WORLD_PAGE (widget);
  PpIslandScene scene = pp_island_view_get_scene (self->view, TRUE);

  pp_sound_play (PP_CUE_RUSTLE);
  pp_postcard_save (widget, pp_world_page_get_world (self), &scene,
                    gtk_label_get_text (self->name));
}

/* The window's banner tells of a failure, and the drafts keep trying. */
static void
on_hidden (PpWorldPage *self)
{
  if (self->drafts != NULL)
    pp_autosaver_flush (self->drafts, NULL);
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

  g_clear_pointer (&self->bench, pp_workbench_free);
  g_clear_pointer (&self->visited, pp_world_free);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->draft_id, g_free);
  g_clear_object (&self->drafts);

  G_OBJECT_CLASS (pp_world_page_parent_class)->dispose (object);
}

static void
pp_world_page_class_init (PpWorldPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_world_page_dispose;

  gtk_widget_class_install_action (widget_class, "world.postcard", NULL, postcard_action);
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
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, note);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, palette);
  gtk_widget_class_bind_template_child (widget_class, PpWorldPage, card);
  gtk_widget_class_bind_template_callback (widget_class, on_hidden);
  gtk_widget_class_bind_template_callback (widget_class, update_mode);
  pp_world_page_class_add_building (widget_class);
}

static void
pp_world_page_init (PpWorldPage *self)
{
  static const char *const keys[] = { "island-season", "island-weather" };
  g_autoptr (GSimpleActionGroup) outlook = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  self->settings = g_settings_new (PP_APP_ID);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (self->settings, keys[i]);

      g_action_map_add_action (G_ACTION_MAP (outlook), action);
      g_signal_connect_object (action, "notify::state", G_CALLBACK (update_outlook), self,
                               G_CONNECT_SWAPPED);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "outlook", G_ACTION_GROUP (outlook));
  update_outlook (self);

  g_object_bind_property (self->view, "walking", self->walk, "active", G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (self->view, "can-walk", self->walk, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->show_card, "active", self->card, "visible", G_BINDING_SYNC_CREATE);
}

/* Takes @visited or @bench. */
static PpWorldPage *
create_page (PpWorld *visited, PpWorkbench *bench, const char *name)
{
  PpWorldPage *self = g_object_new (PP_TYPE_WORLD_PAGE, "title", name, NULL);
  g_autoptr (GPtrArray) cards = pp_player_list_cards (pp_current_player ());

  self->visited = visited;
  self->bench = bench;
  gtk_label_set_text (self->name, name);
  pp_island_view_set_world (self->view, pp_world_page_get_world (self));
  pp_island_view_set_villagers (self->view, cards);
  g_signal_emit_by_name (self->palette, "changed");
  update_mode (self);

  return self;
}

/* Kept with the preferences, since a visit leaves the save alone. Returns: whether it is the first
 */
static gboolean
note_visit (GSettings *settings, const PpIsland *island, const PpWorld *world)
{
  g_auto (GStrv) visited = g_settings_get_strv (settings, "visited-islands");
  g_autoptr (GPtrArray) latest = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  char *seed = world->seed != NULL ? world->seed : island->name;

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
  g_autoptr (GError) error = NULL;
  PpWorld *world = pp_island_load_world (island, &error);
  PpWorldPage *self;

  if (world == NULL)
    {
      pp_toast_if_error (pp_shell_get_window (), error);
      return NULL;
    }

  self = create_page (world, NULL, island->name);
  pp_label_take_text (self->label, pp_yield_dup_label (&island->yield));
  pp_resource_card_set_yield (self->card, &island->yield);
  gtk_toggle_button_set_active (self->show_card, note_visit (self->settings, island, world));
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

  self = create_page (NULL, pp_workbench_new (world, g_random_int ()),
                      world->name != NULL ? world->name : id);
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
  return self->visited != NULL ? self->visited : pp_world_editor_get_world (self->bench->editor);
}

void
pp_world_page_visit (PpIsland *island)
{
  AdwNavigationPage *page = pp_world_page_new_visit (island);

  if (page == NULL)
    return;

  pp_shell_show_page ("islands");
  pp_shell_push (page);
}

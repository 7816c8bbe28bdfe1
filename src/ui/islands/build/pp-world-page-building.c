/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/islands/build/pp-size-dialog.h"
#include "ui/islands/build/pp-world-page-private.h"

/* What was last copied. The window keeps it, so that it can be pasted into another world. */
#define CLIP_KEY "pp-island-clip"

static const PpWorld *
get_clip (PpWorldPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL ? g_object_get_data (G_OBJECT (root), CLIP_KEY) : NULL;
}

static void
save (PpWorldPage *self, PpCue cue)
{
  g_autoptr (GError) error = NULL;

  pp_sound_play (cue);
  pp_drafts_save (self->drafts, self->draft_id, pp_world_page_get_world (self), &error);
  pp_toast_if_error (self, error);
}

/* Returns: (transfer full) (nullable) */
static char *
dup_loss (PpWorldPage *self, GArray *ghost)
{
  const char *name = NULL;
  guint n_lost = 0;

  for (guint i = 0; i < ghost->len; i++)
    {
      const PpCell *after = &g_array_index (ghost, PpCell, i);
      PpCell before = pp_world_get (pp_world_page_get_world (self), after->x, after->z);
      gboolean is_moving = self->bench->task == PP_TASK_MOVE &&
                           pp_area_contains (self->bench->selection, after->x, after->z);

      if (pp_cell_is_replaced (&before, after) && !is_moving)
        {
          name = pp_palette_name_thing (&before);
          n_lost++;
        }
    }

  if (n_lost > 1)
    /* Translators: %u is at least 2. */
    return g_strdup_printf (ngettext ("Replaces %u piece", "Replaces %u pieces", n_lost), n_lost);
  if (n_lost == 0)
    return NULL;

  return g_strdup_printf (self->bench->task == PP_TASK_CONFIRM
                              /* Translators: %s is a piece, such as “Tower”. */
                              ? _ ("Press again to replace: %s")
                              /* Translators: %s is a piece, such as “Tower”. */
                              : _ ("Replaces: %s"),
                          name);
}

static void
show_note (PpWorldPage *self, GArray *ghost)
{
  static const char *const waits[] = {
    [PP_TASK_DRAW] = N_ ("Now choose the other end"),
    [PP_TASK_SELECT] = N_ ("Now choose the other corner"),
    [PP_TASK_MOVE] = N_ ("Choose where it goes"),
    [PP_TASK_PASTE] = N_ ("Choose where it goes"),
    [PP_TASK_CONFIRM] = NULL,
  };
  g_autofree char *loss = dup_loss (self, ghost);
  const char *wait = self->bench->is_pressed ? NULL : waits[self->bench->task];
  g_autofree char *text = g_strjoin ("\n", wait != NULL ? _ (wait) : "", loss, NULL);

  g_strchug (text);
  if (!g_str_equal (text, gtk_label_get_text (self->note)))
    pp_announce (self, text);
  gtk_label_set_text (self->note, text);
  gtk_widget_set_visible (GTK_WIDGET (self->note), *text != '\0');
  pp_widget_set_css_class (GTK_WIDGET (self->note), "loss", loss != NULL);
}

static void
update_actions (PpWorldPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  PpWorkbench *bench = pp_world_page_is_building (self) ? self->bench : NULL;
  gboolean has_selection = bench != NULL && bench->has_selection;

  gtk_widget_action_set_enabled (page, "world.undo",
                                 bench != NULL && (pp_world_editor_can_undo (bench->editor) ||
                                                   pp_workbench_is_pending (bench)));
  gtk_widget_action_set_enabled (page, "world.redo",
                                 bench != NULL && pp_world_editor_can_redo (bench->editor));
  gtk_widget_action_set_enabled (page, "world.resize", bench != NULL);
  gtk_widget_action_set_enabled (page, "selection.copy", has_selection);
  gtk_widget_action_set_enabled (page, "selection.cut", has_selection);
  gtk_widget_action_set_enabled (page, "selection.delete", has_selection);
  gtk_widget_action_set_enabled (page, "selection.paste", bench != NULL && get_clip (self) != NULL);
  gtk_widget_action_set_enabled (page, "selection.cancel",
                                 has_selection || (bench != NULL && bench->task != PP_TASK_NONE));
}

static void
announce_changes (PpWorldPage *self, GArray *cells)
{
  g_autofree char *text =
      cells->len == 1
          ? pp_palette_describe_cell (&g_array_index (cells, PpCell, 0))
          /* Translators: spoken after an edit of an island; %u is at least 2. */
          : g_strdup_printf (ngettext ("%u cell changed", "%u cells changed", cells->len),
                             cells->len);

  pp_announce (self, text);
}

void
pp_world_page_follow_bench (PpWorldPage *self)
{
  g_autoptr (GArray) ghost = NULL;
  PpArea marquee;

  update_actions (self);
  if (self->bench == NULL)
    return;

  if (self->bench->changes->len > 0)
    {
      PpToolAction action = pp_palette_get_tool (self->palette).action;

      pp_island_view_land (self->view, pp_world_page_get_world (self), self->bench->changes);
      announce_changes (self, self->bench->changes);
      g_array_set_size (self->bench->changes, 0);
      save (self,
            action == PP_TOOL_ERASE || action == PP_TOOL_LOWER ? PP_CUE_REMOVE : PP_CUE_PLACE);
    }

  if (!pp_world_page_is_building (self))
    pp_workbench_look_away (self->bench);
  ghost = pp_workbench_preview (self->bench);
  pp_island_view_set_ghost (self->view, ghost,
                            pp_workbench_get_marquee (self->bench, &marquee) ? &marquee : NULL);
  show_note (self, ghost);
}

/* The view and the palette also speak while the page is put together and taken apart. */

static void
on_tool_changed (PpWorldPage *self)
{
  PpTool tool;

  if (self->bench == NULL)
    return;

  tool = pp_palette_get_tool (self->palette);
  pp_workbench_set_tool (self->bench, &tool, pp_palette_get_shape (self->palette));
  pp_world_page_follow_bench (self);
}

static void
on_aimed (PpWorldPage *self, int x, int z, int side)
{
  if (!pp_world_page_is_building (self))
    return;

  pp_workbench_aim (self->bench, (PpPlace){ x, z }, side);
  pp_world_page_follow_bench (self);
}

static void
on_aim_lost (PpWorldPage *self)
{
  if (!pp_world_page_is_building (self))
    return;

  pp_workbench_look_away (self->bench);
  pp_world_page_follow_bench (self);
}

static void
on_pressed (PpWorldPage *self, int x, int z, int side)
{
  pp_workbench_press (self->bench, (PpPlace){ x, z }, side);
  pp_world_page_follow_bench (self);
}

static void
on_released (PpWorldPage *self)
{
  if (self->bench == NULL)
    return;

  pp_workbench_release (self->bench);
  pp_world_page_follow_bench (self);
}

static void
on_interrupted (PpWorldPage *self)
{
  if (self->bench == NULL || !self->bench->is_pressed)
    return;

  pp_workbench_cancel (self->bench);
  on_aim_lost (self);
}

/* After a step that the workbench knows nothing of. The grid was @size before it. */
static void
show_step (PpWorldPage *self, guint size, PpCue cue)
{
  const PpWorld *world = pp_world_page_get_world (self);

  while (pp_workbench_cancel (self->bench))
    continue;
  pp_workbench_look_away (self->bench);
  (world->size == size ? pp_island_view_refresh : pp_island_view_set_world) (self->view, world);
  save (self, cue);
  pp_world_page_follow_bench (self);
}

static void
history_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpWorldPage *self = PP_WORLD_PAGE (widget);
  gboolean is_undo = g_str_equal (action, "world.undo");
  guint size = pp_world_page_get_world (self)->size;

  /* What is half drawn is the latest thing done, and a finger has no Escape. */
  if (is_undo && pp_workbench_is_pending (self->bench))
    {
      pp_workbench_cancel (self->bench);
      on_aim_lost (self);
    }
  else
    {
      (is_undo ? pp_world_editor_undo : pp_world_editor_redo) (self->bench->editor);
      show_step (self, size, is_undo ? PP_CUE_REMOVE : PP_CUE_PLACE);
    }
  pp_announce (self, is_undo ? _ ("Undone") : _ ("Redone"));
}

static void
on_size_chosen (PpWorldPage *self, const char *response, AdwAlertDialog *dialog)
{
  guint size = pp_world_page_get_world (self)->size;
  guint n_lost = pp_world_editor_resize (self->bench->editor, pp_size_dialog_get_size (dialog));

  show_step (self, size, PP_CUE_PLACE);
  if (n_lost > 0)
    /* Translators: %u is a number. */
    pp_toast (NULL,
              ngettext ("%u piece was cut off\nUndo brings it back",
                        "%u pieces were cut off\nUndo brings them back", n_lost),
              n_lost);
}

static void
resize_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  AdwDialog *dialog = pp_size_dialog_new (_ ("Resize World"), _ ("_Resize"),
                                          pp_world_page_get_world (PP_WORLD_PAGE (widget))->size);

  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_size_chosen), widget,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, widget);
}

/* Cutting is the other two together. */
static void
take_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpWorldPage *self = PP_WORLD_PAGE (widget);

  if (!g_str_equal (action, "selection.delete"))
    {
      g_object_set_data_full (G_OBJECT (gtk_widget_get_root (widget)), CLIP_KEY,
                              pp_workbench_copy (self->bench), (GDestroyNotify) pp_world_free);
      pp_sound_play (PP_CUE_RUSTLE);
      pp_announce (self, _ ("Copied"));
    }
  if (!g_str_equal (action, "selection.copy"))
    pp_workbench_delete (self->bench);
  pp_world_page_follow_bench (self);
}

static void
paste_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpWorldPage *self = PP_WORLD_PAGE (widget);

  pp_palette_choose_select (self->palette);
  pp_workbench_paste (self->bench, get_clip (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  pp_world_page_follow_bench (self);
}

static void
cancel_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_workbench_cancel (PP_WORLD_PAGE (widget)->bench);
  pp_world_page_follow_bench (PP_WORLD_PAGE (widget));
}

void
pp_world_page_class_add_building (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "world.undo", NULL, history_action);
  gtk_widget_class_install_action (widget_class, "world.redo", NULL, history_action);
  gtk_widget_class_install_action (widget_class, "world.resize", NULL, resize_action);
  gtk_widget_class_install_action (widget_class, "selection.copy", NULL, take_action);
  gtk_widget_class_install_action (widget_class, "selection.cut", NULL, take_action);
  gtk_widget_class_install_action (widget_class, "selection.delete", NULL, take_action);
  gtk_widget_class_install_action (widget_class, "selection.paste", NULL, paste_action);
  gtk_widget_class_install_action (widget_class, "selection.cancel", NULL, cancel_action);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "selection.copy",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_x, GDK_CONTROL_MASK, "selection.cut",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "selection.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "selection.delete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "selection.cancel", NULL);

  gtk_widget_class_bind_template_callback (widget_class, on_tool_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_aimed);
  gtk_widget_class_bind_template_callback (widget_class, on_aim_lost);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_interrupted);
  gtk_widget_class_bind_template_callback (widget_class, update_actions);
}

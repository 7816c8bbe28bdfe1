/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audit.h"

#include <string.h>

static GtkAccessibleRole
get_role (GtkWidget *widget)
{
  return gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));
}

static gboolean
is_hidden (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autofree char *otherwise = NULL;

  if (!gtk_widget_get_visible (widget))
    return TRUE;
  if (!gtk_test_accessible_has_state (accessible, GTK_ACCESSIBLE_STATE_HIDDEN))
    return FALSE;

  otherwise = gtk_test_accessible_check_state (accessible, GTK_ACCESSIBLE_STATE_HIDDEN, TRUE);

  return otherwise == NULL;
}

/* GTK leaves such a widget out of the tree, with all that is in it. */
static gboolean
is_left_out (GtkWidget *widget)
{
  return get_role (widget) == GTK_ACCESSIBLE_ROLE_NONE ||
         get_role (widget) == GTK_ACCESSIBLE_ROLE_PRESENTATION || is_hidden (widget);
}

static gboolean
is_named_by_content (GtkAccessibleRole role)
{
  switch ((int) role)
    {
    case GTK_ACCESSIBLE_ROLE_BUTTON:
    case GTK_ACCESSIBLE_ROLE_CHECKBOX:
    case GTK_ACCESSIBLE_ROLE_GRID_CELL:
    case GTK_ACCESSIBLE_ROLE_HEADING:
    case GTK_ACCESSIBLE_ROLE_LABEL:
    case GTK_ACCESSIBLE_ROLE_LINK:
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM:
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX:
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO:
    case GTK_ACCESSIBLE_ROLE_RADIO:
    case GTK_ACCESSIBLE_ROLE_ROW:
    case GTK_ACCESSIBLE_ROLE_SWITCH:
    case GTK_ACCESSIBLE_ROLE_TAB:
    case GTK_ACCESSIBLE_ROLE_TOGGLE_BUTTON:
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
is_control (GtkWidget *widget)
{
  switch ((int) get_role (widget))
    {
    case GTK_ACCESSIBLE_ROLE_APPLICATION:
    case GTK_ACCESSIBLE_ROLE_COMBO_BOX:
    case GTK_ACCESSIBLE_ROLE_SEARCH_BOX:
    case GTK_ACCESSIBLE_ROLE_SLIDER:
    case GTK_ACCESSIBLE_ROLE_SPIN_BUTTON:
    case GTK_ACCESSIBLE_ROLE_TEXT_BOX:
      return TRUE;
    case GTK_ACCESSIBLE_ROLE_HEADING:
    case GTK_ACCESSIBLE_ROLE_LABEL:
      return FALSE;
    case GTK_ACCESSIBLE_ROLE_LIST_ITEM:
      return gtk_widget_get_focusable (widget);
    default:
      return is_named_by_content (get_role (widget));
    }
}

static gboolean
takes_clicks (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_CLICK (controller) || GTK_IS_GESTURE_DRAG (controller))
        return gtk_widget_get_can_target (widget);
    }

  return FALSE;
}

/* One of the game's own widgets, or a plain box, that has been made to take input. */
static gboolean
is_custom_control (GtkWidget *widget)
{
  return (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Pp") ||
          G_OBJECT_TYPE (widget) == GTK_TYPE_BOX) &&
         !GTK_IS_WINDOW (widget) && (gtk_widget_get_focusable (widget) || takes_clicks (widget));
}

static gboolean
needs_name (GtkWidget *widget)
{
  switch ((int) get_role (widget))
    {
    case GTK_ACCESSIBLE_ROLE_ALERT_DIALOG:
    case GTK_ACCESSIBLE_ROLE_DIALOG:
    case GTK_ACCESSIBLE_ROLE_GRID:
    case GTK_ACCESSIBLE_ROLE_IMG:
    case GTK_ACCESSIBLE_ROLE_METER:
    case GTK_ACCESSIBLE_ROLE_PROGRESS_BAR:
      return TRUE;
    default:
      return is_control (widget) || is_custom_control (widget);
    }
}

static void add_name (GString *name, GtkWidget *widget, gboolean is_part);

/* GTK has no getters for these: its test calls tell what a value is instead of another. */
static gboolean
add_labels (GString *name, GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autoptr (GtkWidget) stranger = NULL;
  g_autofree char *labels = NULL;

  if (!gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return FALSE;

  stranger = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  labels = gtk_test_accessible_check_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                               stranger, NULL);
  for (const char *at = strstr (labels, "<0x"); at != NULL; at = strstr (at + 1, "<0x"))
    add_name (name, GSIZE_TO_POINTER (g_ascii_strtoull (at + 1, NULL, 16)), TRUE);

  return TRUE;
}

static void
add_words (GString *name, const char *words)
{
  if (words != NULL && *words != '\0')
    g_string_append_printf (name, name->len > 0 ? " %s" : "%s", words);
}

/* The order is that of the W3C's name computation, which GTK follows. */
static void
add_name (GString *name, GtkWidget *widget, gboolean is_part)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  gsize before = name->len;

  if (!is_part && add_labels (name, widget))
    return;

  if (gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    {
      g_autofree char *label =
          gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "\x01");

      add_words (name, label);
    }

  if (name->len == before && (is_part || is_named_by_content (get_role (widget))))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      if (!is_hidden (child))
        add_name (name, child, TRUE);

  if (name->len == before)
    add_words (name, gtk_widget_get_tooltip_text (widget));
}

static char *
dup_name (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GString *name = g_string_new (NULL);
  gboolean is_inner_button =
      GTK_IS_TOGGLE_BUTTON (widget) && (GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent));

  add_name (name, is_inner_button ? parent : widget, FALSE);

  return g_string_free_and_steal (name);
}

/* An arrow or an emoji alone is no name. */
static gboolean
can_be_said (const char *name)
{
  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isalnum (g_utf8_get_char (at)))
      return TRUE;

  return FALSE;
}

static void
report (GStrvBuilder *faults, GtkWidget *widget, const char *fault)
{
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%s: %s", fault, G_OBJECT_TYPE_NAME (widget));
  if (id != NULL && *id != '_')
    g_string_append_printf (line, "#%s", id);
  for (guint depth = 0; (widget = gtk_widget_get_parent (widget)) != NULL; depth++)
    if (depth == 0 || g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Pp"))
      g_string_append_printf (line, " in %s", G_OBJECT_TYPE_NAME (widget));

  g_strv_builder_take (faults, g_string_free_and_steal (line));
}

static void
check_name (GStrvBuilder *faults, GtkWidget *widget)
{
  g_autofree char *name = dup_name (widget);

  if (!can_be_said (name))
    report (faults, widget, "no name");
  else if (g_test_verbose ())
    g_test_message ("%s “%s”", G_OBJECT_TYPE_NAME (widget), name);
}

static void
walk (GStrvBuilder *faults, GtkWidget *widget, gboolean left_out, gboolean in_control)
{
  GtkAccessibleRole role = get_role (widget);
  /* Such as a button's icon, or the value that a combo row shows. */
  gboolean is_part =
      in_control && (role == GTK_ACCESSIBLE_ROLE_IMG || role == GTK_ACCESSIBLE_ROLE_LIST_ITEM);

  if (!gtk_widget_get_mapped (widget))
    return;

  left_out |= is_left_out (widget);
  if (left_out)
    {
      /* A row speaks for the switch that is in it. */
      if (!in_control && gtk_widget_get_can_target (widget) &&
          (is_control (widget) || is_custom_control (widget)))
        report (faults, widget, "left out of the tree");
    }
  else if (is_custom_control (widget) &&
           (role == GTK_ACCESSIBLE_ROLE_GENERIC || role == GTK_ACCESSIBLE_ROLE_WIDGET))
    report (faults, widget, "no role");
  else if (needs_name (widget) && !is_part)
    check_name (faults, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    walk (faults, child, left_out,
          in_control || (is_control (widget) && !is_left_out (widget) && !GTK_IS_WINDOW (widget)));
}

GStrv
audit_tree (GtkWidget *root)
{
  g_autoptr (GStrvBuilder) faults = g_strv_builder_new ();

  walk (faults, root, FALSE, FALSE);

  return g_strv_builder_end (faults);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "monkey.h"

/* How often each kind of control has been aimed at, by describe(). */
static GHashTable *tries;

AdwDialog *
aim_get_dialog (void)
{
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (driver_window ()));
}

static gboolean
is_control (GtkWidget *widget)
{
  return gtk_widget_get_focusable (widget) && !GTK_IS_SCROLLED_WINDOW (widget) &&
         gtk_widget_get_width (widget) > 0 && gtk_widget_get_height (widget) > 0;
}

/* Returns: whether there is an open menu, whose items are then all that @controls holds */
static gboolean
collect_controls (GtkWidget *widget, GPtrArray *controls)
{
  gboolean is_menu = GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget));

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return FALSE;
  if (is_menu)
    g_ptr_array_set_size (controls, 0);
  if (is_control (widget))
    g_ptr_array_add (controls, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (collect_controls (child, controls))
      return TRUE;

  return is_menu;
}

static const char *
find_name (GtkWidget *control)
{
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (control));

  if (GTK_IS_ACTIONABLE (control) && gtk_actionable_get_action_name (GTK_ACTIONABLE (control)))
    return gtk_actionable_get_action_name (GTK_ACTIONABLE (control));
  if (id != NULL && id[0] != '_')
    return id;
  if (GTK_IS_BUTTON (control) && gtk_button_get_label (GTK_BUTTON (control)) != NULL)
    return gtk_button_get_label (GTK_BUTTON (control));

  return G_OBJECT_TYPE_NAME (control);
}

/* Such as "PpDraftTile draft.delete". All the tiles of a grid are of one kind. */
static const char *
describe (GtkWidget *control)
{
  GtkWidget *owner = control;
  char text[120];

  while (!g_str_has_prefix (G_OBJECT_TYPE_NAME (owner), "Pp") && !ADW_IS_DIALOG (owner))
    owner = gtk_widget_get_parent (owner);
  g_snprintf (text, sizeof text, "%s %s", G_OBJECT_TYPE_NAME (owner), find_name (control));

  return g_intern_string (text);
}

static guint
count (GHashTable *counts, const char *kind, guint more)
{
  guint n = GPOINTER_TO_UINT (g_hash_table_lookup (counts, kind)) + more;

  g_hash_table_insert (counts, (gpointer) kind, GUINT_TO_POINTER (n));

  return n;
}

static GtkWidget *
choose_control (GPtrArray *controls, PpRandom *random)
{
  g_autofree const char **kinds = g_new (const char *, controls->len);
  g_autofree double *weights = g_new (double, controls->len);
  g_autoptr (GHashTable) alike = g_hash_table_new (NULL, NULL);
  guint chosen;

  if (tries == NULL)
    tries = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < controls->len; i++)
    count (alike, kinds[i] = describe (controls->pdata[i]), 1);
  for (guint i = 0; i < controls->len; i++)
    weights[i] = 1 / (sqrt (count (alike, kinds[i], 0)) * (1 + count (tries, kinds[i], 0)));

  chosen = pp_random_weighted (random, weights, controls->len);
  count (tries, kinds[chosen], 1);
  journal_note ("aims at %s", kinds[chosen]);

  return controls->pdata[chosen];
}

static void
bring_into_view (GtkWidget *control)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (control, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *position;
  graphene_rect_t bounds;
  double middle;

  if (scroller == NULL || GTK_IS_SCROLLABLE (control) ||
      !gtk_widget_compute_bounds (control, scroller, &bounds))
    return;

  middle = bounds.origin.y + bounds.size.height / 2;
  if (middle >= 0 && middle < gtk_widget_get_height (scroller))
    return;

  position = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  gtk_adjustment_set_value (position, gtk_adjustment_get_value (position) + middle -
                                          gtk_widget_get_height (scroller) / 2.0);
  eyes_await_frame ();
}

static Spot
spot_in (GtkWidget *widget, PpRandom *random)
{
  double x = gtk_widget_get_width (widget) * (0.1 + 0.8 * pp_random_unit (random));
  double y = gtk_widget_get_height (widget) * (0.1 + 0.8 * pp_random_unit (random));
  graphene_point_t at = driver_to_screen (widget, x, y);

  return (Spot){ MAX (0, (int) at.x), MAX (0, (int) at.y) };
}

Spot
aim_anywhere (PpRandom *random)
{
  int x = pp_random_between (random, 0, gtk_widget_get_width (driver_window ()));

  return (Spot){ x, pp_random_between (random, 0, gtk_widget_get_height (driver_window ())) };
}

Spot
aim_at_control (PpRandom *random)
{
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  g_autoptr (GtkWidget) control = NULL;

  collect_controls (aim_get_dialog () != NULL ? GTK_WIDGET (aim_get_dialog ()) : driver_window (),
                    controls);
  if (controls->len == 0)
    return aim_anywhere (random);

  control = g_object_ref (choose_control (controls, random));
  bring_into_view (control);

  return gtk_widget_get_mapped (control) ? spot_in (control, random) : aim_anywhere (random);
}

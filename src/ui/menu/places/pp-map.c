/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/places/pp-map.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/common/input/pp-key-names.h"
#include "ui/common/words/pp-text.h"
#include "ui/menu/places/pp-places.h"

#define N_COLUMNS 3

struct _PpMap
{
  AdwDialog parent_instance;

  GtkGrid *tiles;
  GtkShortcutController *keys;
};

G_DEFINE_FINAL_TYPE (PpMap, pp_map, ADW_TYPE_DIALOG)

static const PpDestination help = { NULL, N_ ("How to Play"), "💡", "helping" };

static void
go_action (GtkWidget *widget, const char *unused, GVariant *detailed_action)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  if (!g_action_parse_detailed_name (g_variant_get_string (detailed_action, NULL), &action, &target,
                                     NULL))
    return;

  /* It closes first, or the page could not take the focus. */
  adw_dialog_close (ADW_DIALOG (widget));
  gtk_widget_activate_action_variant (window, action, target);
}

static void
pp_map_class_init (PpMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "map.go", "s", go_action);

  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH "/ui/menu/map.ui");
  gtk_widget_class_bind_template_child (widget_class, PpMap, tiles);
  gtk_widget_class_bind_template_child (widget_class, PpMap, keys);
}

static void
pp_map_init (PpMap *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

/* A dialog keeps its keys from the window, so the map lends itself those that it shows. */
static void
add_key (PpMap *self, GtkBox *face, const char *action)
{
  g_auto (GStrv) keys = gtk_application_get_accels_for_action (
      GTK_APPLICATION (g_application_get_default ()), action);
  g_autofree char *name = pp_accelerator_dup_name (keys[0]);

  gtk_box_append (face, create_label (name, "key"));
  gtk_shortcut_controller_add_shortcut (
      self->keys, gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[0]),
                                                   gtk_named_action_new ("map.go"), "s", action));
}

static void
add_badge (GtkButton *tile, const PpDestination *place, GArray *errands)
{
  g_autofree char *count = NULL;
  g_autofree char *description = NULL;
  gboolean is_next = FALSE;
  gint64 n_waiting = 0;
  GtkWidget *badge;

  for (guint i = 0; i < errands->len; i++)
    if (g_strcmp0 (g_array_index (errands, PpErrand, i).place, place->name) == 0)
      {
        n_waiting = pp_number_add (n_waiting, g_array_index (errands, PpErrand, i).count);
        is_next |= g_array_index (errands, PpErrand, i).kind == PP_ERRAND_INVITATION;
      }
  if (n_waiting == 0 && !is_next)
    return;

  count = pp_number_format (n_waiting);
  /* Translators: %s is how many things, such as packs or rewards, wait in a part of the game. */
  description = n_waiting > 0 ? g_strdup_printf (_ ("Waiting here: %s"), count)
                              /* Translators: a small badge on the part of the game to try next. */
                              : g_strdup (_ ("Try it"));
  badge = g_object_new (GTK_TYPE_LABEL, "label", n_waiting > 0 ? count : description, "halign",
                        GTK_ALIGN_END, "valign", GTK_ALIGN_START, "css-classes",
                        (const char *[]){ "place-badge", NULL }, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (gtk_button_get_child (tile)), badge);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static GtkButton *
add_tile (PpMap *self, int index, const PpDestination *place, const char *action)
{
  GtkBox *face = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                               GTK_ALIGN_CENTER, NULL);
  GtkButton *tile =
      g_object_new (GTK_TYPE_BUTTON, "child", g_object_new (GTK_TYPE_OVERLAY, "child", face, NULL),
                    "css-classes", (const char *[]){ "soft", "place", place->family, NULL }, NULL);

  gtk_box_append (face, create_label (place->emblem, "place-emblem"));
  gtk_box_append (face, create_label (_ (place->title), "place-title"));
  add_key (self, face, action);
  pp_accessible_printf (tile, "%s", _ (place->title));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", action);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "map.go");
  gtk_grid_attach (self->tiles, GTK_WIDGET (tile), index % N_COLUMNS, index / N_COLUMNS, 1, 1);

  return tile;
}

AdwDialog *
pp_map_new (const char *current)
{
  PpMap *self = g_object_new (PP_TYPE_MAP, NULL);
  g_autoptr (GArray) errands = pp_places_list_errands ();

  for (int i = 0; i < PP_N_PLACES; i++)
    {
      const PpDestination *place = pp_places_get (i);
      g_autofree char *action = g_strconcat ("win.show::", place->name, NULL);
      GtkButton *tile = add_tile (self, i, place, action);

      add_badge (tile, place, errands);
      if (g_strcmp0 (place->name, current) == 0)
        {
          gtk_widget_add_css_class (GTK_WIDGET (tile), "here");
          gtk_widget_add_css_class (GTK_WIDGET (tile), "landing");
        }
    }
  add_tile (self, PP_N_PLACES, &help, "win.how-to-play");

  return ADW_DIALOG (self);
}

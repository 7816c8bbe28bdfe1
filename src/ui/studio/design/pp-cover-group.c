/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-cover-group.h"

#include <glib/gi18n.h>

#include "core/pp-name.h"
#include "render/cards/pp-card-frame.h"
#include "render/cards/pp-pattern.h"
#include "render/pp-paint.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/crop/pp-crop-dialog.h"
#include "ui/studio/crop/pp-picture-chooser.h"
#include "ui/common/widgets/pp-color-button.h"

#define SWATCH_SIZE 40
#define SWATCH_UNITS 38.0
#define SWATCH_PIXELS (2 * SWATCH_SIZE)

struct _PpCoverGroup
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *choose;
  GtkWidget *remove;
  GtkWidget *pattern_row;
  AdwToggleGroup *patterns;
  AdwActionRow *color_row;
  AdwEntryRow *title;
  PpColorButton *color;

  PpCover *cover; /* %NULL while it is being read */
};

G_DEFINE_FINAL_TYPE (PpCoverGroup, pp_cover_group, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static GdkTexture *
draw_swatch (PpPattern pattern, guint32 color)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SWATCH_PIXELS, SWATCH_PIXELS);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, SWATCH_PIXELS / SWATCH_UNITS, SWATCH_PIXELS / SWATCH_UNITS);
  pp_paint_rounded_rect (cr, 0, 0, SWATCH_UNITS, SWATCH_UNITS, 7);
  cairo_clip (cr);
  cairo_translate (cr, SWATCH_UNITS / 2, SWATCH_UNITS / 2);
  if (pattern == PP_PATTERN_OURS)
    {
      cairo_translate (cr, -PP_CARD_COLUMNS / 2.0, -PP_CARD_ROWS / 2.0);
      pp_card_frame_vector.draw_back (cr);
    }
  else
    pp_pattern_paint (cr, pattern, color);

  return pp_texture_new_for_surface (image);
}

static void
show_swatches (PpCoverGroup *self)
{
  for (PpPattern pattern = 0; pattern < PP_N_PATTERNS; pattern++)
    {
      g_autoptr (GdkTexture) swatch = draw_swatch (pattern, pp_pattern_get_color (self->cover));
      AdwToggle *toggle = adw_toggle_group_get_toggle (self->patterns, pattern);

      gtk_image_set_from_paintable (GTK_IMAGE (adw_toggle_get_child (toggle)),
                                    GDK_PAINTABLE (swatch));
    }
}

/* A picture stands in place of the pattern and its colour. */
static void
show_choices (PpCoverGroup *self)
{
  gboolean has_picture = self->cover->picture != NULL;

  gtk_widget_set_visible (self->remove, has_picture);
  gtk_widget_set_visible (self->pattern_row, !has_picture);
  gtk_widget_set_visible (GTK_WIDGET (self->color_row),
                          !has_picture && self->cover->pattern != PP_PATTERN_OURS);
}

static void
changed (PpCoverGroup *self)
{
  show_choices (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
pattern_chosen_cb (PpCoverGroup *self)
{
  if (self->cover == NULL || adw_toggle_group_get_active (self->patterns) >= PP_N_PATTERNS)
    return;

  self->cover->pattern = adw_toggle_group_get_active (self->patterns);
  changed (self);
}

static void
color_changed_cb (PpCoverGroup *self)
{
  if (self->cover == NULL)
    return;

  self->cover->color = pp_color_button_get (self->color);
  show_swatches (self);
  changed (self);
}

static void
title_changed_cb (PpCoverGroup *self)
{
  if (self->cover == NULL)
    return;

  g_free (self->cover->title);
  self->cover->title =
      pp_name_clean (gtk_editable_get_text (GTK_EDITABLE (self->title)), PP_MAX_COVER_TITLE, NULL);
  changed (self);
}

static void
cropped_cb (PpCoverGroup *self, PpPhotoItem *item)
{
  pp_picture_set (&self->cover->picture, item->picture);
  changed (self);
}

static void
remove_cb (PpCoverGroup *self)
{
  gtk_widget_grab_focus (self->choose);
  pp_picture_set (&self->cover->picture, NULL);
  changed (self);
}

static void
crop_file (PpCoverGroup *self, GFile *file)
{
  AdwDialog *dialog = pp_crop_dialog_new_for_cover (file);

  g_signal_connect_object (dialog, "cropped", G_CALLBACK (cropped_cb), self, G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
chosen_cb (GObject *chooser, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpCoverGroup) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (chooser), result, &error);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (file != NULL)
    crop_file (self, file);
  else if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_FAILED))
    pp_toast_if_error (self, error);
}

static void
choose_cb (PpCoverGroup *self)
{
  g_autoptr (GtkFileDialog) chooser =
      pp_picture_chooser_new (adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (self)));

  gtk_file_dialog_open (chooser, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), NULL,
                        chosen_cb, g_object_ref (self));
}

static gboolean
drop_cb (PpCoverGroup *self, const GValue *value)
{
  crop_file (self, g_value_get_object (value));

  return TRUE;
}

static void
pp_cover_group_dispose (GObject *object)
{
  PP_COVER_GROUP (object)->cover = NULL;
  gtk_widget_dispose_template (GTK_WIDGET (object), PP_TYPE_COVER_GROUP);

  G_OBJECT_CLASS (pp_cover_group_parent_class)->dispose (object);
}

static void
pp_cover_group_class_init (PpCoverGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_cover_group_dispose;

  changed_signal = g_signal_new ("changed", PP_TYPE_COVER_GROUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/cover-group.ui");
  gtk_widget_class_bind_template_child (widget_class, PpCoverGroup, choose);
  gtk_widget_class_bind_template_child (widget_class, PpCoverGroup, remove);
  gtk_widget_class_bind_template_child (widget_class, PpCoverGroup, pattern_row);
  gtk_widget_class_bind_template_child (widget_class, PpCoverGroup, patterns);
  gtk_widget_class_bind_template_child (widget_class, PpCoverGroup, color_row);
  gtk_widget_class_bind_template_child (widget_class, PpCoverGroup, title);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
  gtk_widget_class_bind_template_callback (widget_class, pattern_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, title_changed_cb);
}

static void
pp_cover_group_init (PpCoverGroup *self)
{
  static const char *const names[PP_N_PATTERNS] = {
    NC_ ("pattern", "Classic"),  NC_ ("pattern", "Rays"),  NC_ ("pattern", "Waves"),
    NC_ ("pattern", "Diamonds"), NC_ ("pattern", "Stars"), NC_ ("pattern", "Tartan"),
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (PpPattern pattern = 0; pattern < PP_N_PATTERNS; pattern++)
    {
      const char *name = g_dpgettext2 (NULL, "pattern", names[pattern]);
      GtkWidget *swatch = g_object_new (GTK_TYPE_IMAGE, "pixel-size", SWATCH_SIZE,
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      adw_toggle_group_add (self->patterns, g_object_new (ADW_TYPE_TOGGLE, "label", name, "tooltip",
                                                          name, "child", swatch, NULL));
    }

  self->color = pp_color_button_new (_ ("Colour of the pattern"));
  adw_action_row_add_suffix (self->color_row, GTK_WIDGET (self->color));
  adw_action_row_set_activatable_widget (self->color_row,
                                         adw_bin_get_child (ADW_BIN (self->color)));
  adw_entry_row_set_max_length (self->title, PP_MAX_COVER_TITLE);
  g_signal_connect_swapped (self->color, "changed", G_CALLBACK (color_changed_cb), self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

void
pp_cover_group_set_cover (PpCoverGroup *self, PpCover *cover)
{
  self->cover = NULL;
  adw_toggle_group_set_active (self->patterns, cover->pattern);
  pp_color_button_set (self->color, pp_pattern_get_color (cover));
  gtk_editable_set_text (GTK_EDITABLE (self->title), cover->title != NULL ? cover->title : "");
  self->cover = cover;
  show_swatches (self);
  show_choices (self);
}

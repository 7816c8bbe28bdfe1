/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/editor/pp-card-line.h"

#include <glib/gi18n.h>

#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

#define THUMBNAIL_SIZE 44
#define ICON_SIZE 16

struct _PpCardLine
{
  GtkBox parent_instance;

  GtkMenuButton *picture;
  GtkImage *thumbnail;
  GtkEditable *name;
  GtkEditable *text;
  GtkMenuButton *tier;
  GtkLabel *chip;
  GtkWidget *remove;

  PpPhotos *photos;
  PpCardSet *set;
  PpCardRow *row;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (PpCardLine, pp_card_line, GTK_TYPE_BOX)

static void
tell_editor (PpCardLine *self, const char *action)
{
  if (self->row != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), action, "s", self->row->id);
}

static void
show_row (PpCardLine *self)
{
  const PpCardRow *row = self->row;
  const char *tier = pp_card_set_get_tier_label (self->set, row->rarity);
  GdkPaintable *thumbnail = row->picture != NULL ? pp_picture_get_thumbnail (row->picture) : NULL;

  if (thumbnail != NULL)
    gtk_image_set_from_paintable (self->thumbnail, thumbnail);
  else
    gtk_image_set_from_icon_name (self->thumbnail, "pp-portrait-symbolic");
  gtk_image_set_pixel_size (self->thumbnail, thumbnail != NULL ? THUMBNAIL_SIZE : ICON_SIZE);

  gtk_label_set_text (self->chip, tier);
  pp_rarity_style (self, self->set, row->rarity);
  /* Translators: %s is the name of a card. */
  pp_accessible_printf (self->picture, _ ("Picture of %s"), row->name);
  /* Translators: a card's name, and its rarity. */
  pp_accessible_printf (self->tier, _ ("Rarity of %s: %s"), row->name, tier);
  /* Translators: %s is the name of a card. */
  pp_accessible_printf (self->remove, _ ("Remove %s"), row->name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "line.crop", row->picture != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "line.clear", row->picture != NULL);
}

static void
row_changed (PpCardLine *self)
{
  show_row (self);
  tell_editor (self, "editor.select");
}

static void
on_name_changed (PpCardLine *self)
{
  if (self->row == NULL || self->is_refreshing)
    return;

  g_set_str (&self->row->name, gtk_editable_get_text (self->name));
  row_changed (self);
}

static void
on_text_changed (PpCardLine *self)
{
  const char *text = gtk_editable_get_text (self->text);

  if (self->row == NULL || self->is_refreshing)
    return;

  g_set_str (&self->row->text, *text != '\0' ? text : NULL);
  row_changed (self);
}

static void
on_activate (PpCardLine *self)
{
  tell_editor (self, "editor.next");
}

static void
on_remove_clicked (PpCardLine *self)
{
  tell_editor (self, "editor.remove");
}

static void
on_focus_entered (PpCardLine *self)
{
  tell_editor (self, "editor.select");
}

static void
on_paste (GtkText *text, PpCardLine *self)
{
  g_signal_stop_emission_by_name (text, "paste-clipboard");
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.paste", NULL);
}

static void
tier_action (GtkWidget *widget, const char *action, GVariant *id)
{
  PpCardLine *self = PP_CARD_LINE (widget);

  if (self->row != NULL && pp_rarity_parse (g_variant_get_string (id, NULL), &self->row->rarity))
    row_changed (self);
}

static void
picture_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpCardLine *self = PP_CARD_LINE (widget);

  if (self->row == NULL)
    return;

  if (g_str_equal (action, "line.choose"))
    pp_photos_choose_for_row (self->photos, self->row);
  else if (g_str_equal (action, "line.assign"))
    pp_photos_assign_selected (self->photos, self->row);
  else if (g_str_equal (action, "line.crop"))
    pp_photos_crop_row (self->photos, self->row);
  else
    pp_picture_set (&self->row->picture, NULL);

  row_changed (self);
}

/* Menus are made when they open, because a list holds some two hundred lines. */
static void
create_tier_menu (GtkMenuButton *button, gpointer data)
{
  PpCardLine *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      g_autofree char *action = g_strconcat ("line.tier::", pp_rarity_get_id (tier), NULL);
      g_autoptr (GString) label = g_string_new (pp_card_set_get_tier_label (self->set, tier));

      /* A single one would mark a mnemonic. */
      g_string_replace (label, "_", "__", 0);
      g_menu_append (menu, label->str, action);
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
create_picture_menu (GtkMenuButton *button, gpointer data)
{
  PpCardLine *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  if (pp_photos_has_selection (self->photos))
    g_menu_append (menu, _ ("Use the selected photo"), "line.assign");
  g_menu_append (menu, _ ("Choose a picture…"), "line.choose");
  g_menu_append (menu, _ ("Crop…"), "line.crop");
  g_menu_append (menu, _ ("Remove picture"), "line.clear");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
pp_card_line_finalize (GObject *object)
{
  g_clear_object (&PP_CARD_LINE (object)->set);

  G_OBJECT_CLASS (pp_card_line_parent_class)->finalize (object);
}

static void
pp_card_line_class_init (PpCardLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_card_line_finalize;

  gtk_widget_class_install_action (widget_class, "line.tier", "s", tier_action);
  gtk_widget_class_install_action (widget_class, "line.choose", NULL, picture_action);
  gtk_widget_class_install_action (widget_class, "line.assign", NULL, picture_action);
  gtk_widget_class_install_action (widget_class, "line.crop", NULL, picture_action);
  gtk_widget_class_install_action (widget_class, "line.clear", NULL, picture_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/card-line.ui");
  gtk_widget_class_bind_template_child (widget_class, PpCardLine, picture);
  gtk_widget_class_bind_template_child (widget_class, PpCardLine, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, PpCardLine, name);
  gtk_widget_class_bind_template_child (widget_class, PpCardLine, text);
  gtk_widget_class_bind_template_child (widget_class, PpCardLine, tier);
  gtk_widget_class_bind_template_child (widget_class, PpCardLine, chip);
  gtk_widget_class_bind_template_child (widget_class, PpCardLine, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
pp_card_line_init (PpCardLine *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->tier, create_tier_menu, self, NULL);
  gtk_menu_button_set_create_popup_func (self->picture, create_picture_menu, self, NULL);
  g_signal_connect (gtk_editable_get_delegate (self->name), "paste-clipboard",
                    G_CALLBACK (on_paste), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus_entered), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}

static PpCardRow *
get_dropped_row (GtkWidget *widget)
{
  return PP_CARD_LINE (widget)->row;
}

PpCardLine *
pp_card_line_new (PpPhotos *photos)
{
  PpCardLine *self = g_object_new (PP_TYPE_CARD_LINE, NULL);

  self->photos = photos;
  pp_photos_add_drop_target (photos, GTK_WIDGET (self), get_dropped_row);
  pp_photos_add_tap_target (photos, GTK_WIDGET (self->picture), GTK_WIDGET (self), get_dropped_row);

  return self;
}

void
pp_card_line_set_row (PpCardLine *self, PpCardRow *row)
{
  self->row = row;
}

PpCardRow *
pp_card_line_get_row (PpCardLine *self)
{
  return self->row;
}

/* Setting the same text again would move the cursor. */
static void
show_text (GtkEditable *entry, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (entry), text))
    gtk_editable_set_text (entry, text);
}

void
pp_card_line_refresh (PpCardLine *self, PpCardSet *set, gboolean with_tier, gboolean with_text)
{
  if (self->row == NULL)
    return;

  g_set_object (&self->set, set);
  self->is_refreshing = TRUE;
  show_text (self->name, self->row->name);
  show_text (self->text, self->row->text != NULL ? self->row->text : "");
  self->is_refreshing = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self->tier), with_tier);
  gtk_widget_set_visible (GTK_WIDGET (self->text), with_text);
  show_row (self);
}

void
pp_card_line_focus_name (PpCardLine *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

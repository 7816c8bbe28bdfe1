/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-color-button.h"

#include <glib/gi18n.h>
#include <string.h>

#include "render/pp-paint.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/words/pp-text.h"

#define N_COLUMNS 6
#define SWATCH_SIZE 32
#define N_DIGITS 6
#define COLOR_KEY "pp-color"

struct _PpColorButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkImage *swatch;
  GtkEditable *code; /* these two are made with the palette */
  GtkWidget *hint;

  guint32 color;
  gboolean is_optional;
};

G_DEFINE_FINAL_TYPE (PpColorButton, pp_color_button, ADW_TYPE_BIN)

static guint changed_signal;

static const struct
{
  const char *name;
  guint32 color;
} palette[] = {
  { NC_ ("colour", "Bronze"), 0xb0773c },   { NC_ ("colour", "Silver"), 0xc4ccd8 },
  { NC_ ("colour", "Gold"), 0xf2c230 },     { NC_ ("colour", "White"), 0xffffff },
  { NC_ ("colour", "Slate"), 0x5c6678 },    { NC_ ("colour", "Black"), 0x000001 },
  { NC_ ("colour", "Red"), 0xc02838 },      { NC_ ("colour", "Orange"), 0xf07820 },
  { NC_ ("colour", "Yellow"), 0xffe84c },   { NC_ ("colour", "Lime"), 0x9ad83c },
  { NC_ ("colour", "Green"), 0x14784c },    { NC_ ("colour", "Turquoise"), 0x20c4b8 },
  { NC_ ("colour", "Sky blue"), 0x64c4ff }, { NC_ ("colour", "Blue"), 0x2456c8 },
  { NC_ ("colour", "Navy"), 0x182468 },     { NC_ ("colour", "Purple"), 0x7838c8 },
  { NC_ ("colour", "Pink"), 0xff7cb8 },     { NC_ ("colour", "Brown"), 0x64381c },
};

static GtkImage *
create_swatch (void)
{
  return g_object_new (GTK_TYPE_IMAGE, "pixel-size", SWATCH_SIZE, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
paint_swatch (GtkImage *swatch, guint32 color)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * SWATCH_SIZE, 2 * SWATCH_SIZE);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (GdkTexture) texture = NULL;

  /* No colour is a wheel of the bright ones. */
  for (guint i = 0; i < 8 && color == 0; i++)
    {
      cairo_move_to (cr, SWATCH_SIZE, SWATCH_SIZE);
      cairo_arc (cr, SWATCH_SIZE, SWATCH_SIZE, SWATCH_SIZE - 2, i * G_PI_4, (i + 1) * G_PI_4);
      pp_paint_fill (cr, palette[N_COLUMNS + i].color, 1);
    }

  cairo_arc (cr, SWATCH_SIZE, SWATCH_SIZE, SWATCH_SIZE - 2, 0, 2 * G_PI);
  pp_paint_set_color (cr, color, color != 0);
  cairo_fill_preserve (cr);
  pp_paint_stroke (cr, 3, 0xffffff, 0.5);
  texture = pp_texture_new_for_surface (image);
  gtk_image_set_from_paintable (swatch, GDK_PAINTABLE (texture));
}

static void
swatch_clicked_cb (PpColorButton *self, GObject *button)
{
  gtk_menu_button_popdown (self->button);
  pp_color_button_set (self, GPOINTER_TO_UINT (g_object_get_data (button, COLOR_KEY)));
}

/* Returns: whether it is a colour's code */
static gboolean
take_code (PpColorButton *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->code)));
  const char *digits = text + (*text == '#');
  guint64 color;

  if (strlen (digits) != N_DIGITS ||
      !g_ascii_string_to_unsigned (digits, 16, 0, 0xffffff, &color, NULL))
    return FALSE;

  pp_color_button_set (self, (guint32) MAX (color, 1));

  return TRUE;
}

static void
show_refusal (PpColorButton *self, gboolean is_refused)
{
  gtk_widget_set_visible (self->hint, is_refused);
  pp_widget_set_css_class (self->code, "error", is_refused);
}

static void
code_changed_cb (PpColorButton *self)
{
  if (take_code (self))
    show_refusal (self, FALSE);
}

static void
code_activated_cb (PpColorButton *self)
{
  if (take_code (self))
    gtk_menu_button_popdown (self->button);
  else
    show_refusal (self, TRUE);
}

static GtkWidget *
create_palette (PpColorButton *self)
{
  const int n_rows = G_N_ELEMENTS (palette) / N_COLUMNS;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (palette); i++)
    {
      GtkImage *swatch = create_swatch ();
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "child", swatch, "has-frame", FALSE, "tooltip-text",
                        g_dpgettext2 (NULL, "colour", palette[i].name), NULL);

      paint_swatch (swatch, palette[i].color);
      g_object_set_data (G_OBJECT (button), COLOR_KEY, GUINT_TO_POINTER (palette[i].color));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (swatch_clicked_cb), self);
      gtk_grid_attach (grid, button, i % N_COLUMNS, i / N_COLUMNS, 1, 1);
    }

  if (self->is_optional)
    {
      GtkWidget *button = gtk_button_new_with_label (_ ("Natural colours"));

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (swatch_clicked_cb), self);
      gtk_grid_attach (grid, button, 0, -1, N_COLUMNS, 1);
    }

  self->code = GTK_EDITABLE (gtk_entry_new ());
  self->hint = g_object_new (GTK_TYPE_LABEL, "label", _ ("Type a code such as #b0773c"), "wrap",
                             TRUE, "max-width-chars", 24, NULL);
  pp_accessible_printf (self->code, "%s", _ ("Colour code"));
  g_signal_connect_swapped (self->code, "changed", G_CALLBACK (code_changed_cb), self);
  g_signal_connect_swapped (self->code, "activate", G_CALLBACK (code_activated_cb), self);
  gtk_grid_attach (grid, GTK_WIDGET (self->code), 0, n_rows, N_COLUMNS, 1);
  gtk_grid_attach (grid, self->hint, 0, n_rows + 1, N_COLUMNS, 1);

  return g_object_new (GTK_TYPE_POPOVER, "child", grid, NULL);
}

static void
prepare_palette (GtkMenuButton *button, gpointer data)
{
  PpColorButton *self = data;
  g_autofree char *code = g_strdup_printf ("#%06x", self->color > 1 ? self->color : 0);

  if (self->code == NULL)
    gtk_menu_button_set_popover (button, create_palette (self));
  gtk_editable_set_text (self->code, self->color != 0 ? code : "");
}

static void
pp_color_button_class_init (PpColorButtonClass *klass)
{
  changed_signal = g_signal_new ("changed", PP_TYPE_COLOR_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "colorchoice");
}

static void
pp_color_button_init (PpColorButton *self)
{
  self->swatch = create_swatch ();
  self->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->swatch, "has-frame", FALSE, NULL);
  gtk_menu_button_set_create_popup_func (self->button, prepare_palette, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

PpColorButton *
pp_color_button_new (const char *label)
{
  PpColorButton *self = g_object_new (PP_TYPE_COLOR_BUTTON, NULL);

  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), label);
  pp_accessible_printf (self->button, "%s", label);

  return self;
}

PpColorButton *
pp_color_button_new_optional (const char *label)
{
  PpColorButton *self = pp_color_button_new (label);

  self->is_optional = TRUE;
  paint_swatch (self->swatch, 0);

  return self;
}

guint32
pp_color_button_get (PpColorButton *self)
{
  return self->color;
}

void
pp_color_button_set (PpColorButton *self, guint32 color)
{
  color = MAX (color, !self->is_optional);
  if (self->color == color)
    return;

  self->color = color;
  paint_swatch (self->swatch, self->color);
  g_signal_emit (self, changed_signal, 0);
}

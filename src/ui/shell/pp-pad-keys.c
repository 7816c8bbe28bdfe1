/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-pad-keys.h"

#include "ui/common/input/pp-calm.h"
#include "ui/common/input/pp-focus-ring.h"
#include "ui/common/input/pp-key-places.h"
#include "ui/common/input/pp-pads.h"
#include "ui/common/input/pp-stand-in-key.h"

#define KEYS_KEY "pp-pad-keys"
#define REPEAT_DELAY_MS 400
#define REPEAT_MS 110

static const struct
{
  PpStandInKey keys[2]; /* the second is for where nothing takes the first */
  gboolean repeats;
} controls[PP_PAD_N_CONTROLS] = {
  [PP_PAD_A] = { { { GDK_KEY_space }, { GDK_KEY_Return } } },
  [PP_PAD_B] = { { { GDK_KEY_Escape } } },
  [PP_PAD_X] = { { { GDK_KEY_Delete } } },
  [PP_PAD_Y] = { { { GDK_KEY_F10 } } },
  [PP_PAD_LEFT_SHOULDER] = { { { GDK_KEY_Tab, GDK_SHIFT_MASK } }, TRUE },
  [PP_PAD_RIGHT_SHOULDER] = { { { GDK_KEY_Tab } }, TRUE },
  [PP_PAD_LEFT_TRIGGER] = { { { GDK_KEY_Page_Up } }, TRUE },
  [PP_PAD_RIGHT_TRIGGER] = { { { GDK_KEY_Page_Down } }, TRUE },
  [PP_PAD_START] = { { { GDK_KEY_Pause }, { GDK_KEY_Return } } },
  [PP_PAD_SELECT] = { { { GDK_KEY_g, GDK_CONTROL_MASK }, { GDK_KEY_Home, GDK_ALT_MASK } } },
  [PP_PAD_LEFT] = { { { GDK_KEY_Left } }, TRUE },
  [PP_PAD_RIGHT] = { { { GDK_KEY_Right } }, TRUE },
  [PP_PAD_UP] = { { { GDK_KEY_Up } }, TRUE },
  [PP_PAD_DOWN] = { { { GDK_KEY_Down } }, TRUE },
  [PP_PAD_NEARER] = { { { GDK_KEY_plus } }, TRUE },
  [PP_PAD_FARTHER] = { { { GDK_KEY_minus } }, TRUE },
};

typedef struct
{
  AdwApplicationWindow *window;
  PpStandInKey down[PP_PAD_N_CONTROLS];
  PpPadControl repeated;
  guint timer;
} PadKeys;

/* There Space only selects, as in a drop-down or the collection. */
static gboolean
is_list_item (GtkWidget *widget)
{
  GtkWidget *parent = widget != NULL ? gtk_widget_get_parent (widget) : NULL;

  return GTK_IS_LIST_VIEW (parent) || GTK_IS_GRID_VIEW (parent);
}

static void
send (PadKeys *self, PpPadControl control)
{
  GtkWindow *window = GTK_WINDOW (self->window);
  GtkWidget *dialog = GTK_WIDGET (adw_application_window_get_visible_dialog (self->window));
  GtkWidget *focus = gtk_window_get_focus (window);

  /* A dialog takes the focus a frame or two after it is presented. */
  if (dialog != NULL && focus != dialog &&
      (focus == NULL || !gtk_widget_is_ancestor (focus, dialog)))
    return;

  pp_focus_ring_show (window);
  for (guint i = 0; i < G_N_ELEMENTS (controls->keys) && controls[control].keys[i].keyval != 0; i++)
    {
      PpStandInKey key = controls[control].keys[i];

      if (key.keyval == GDK_KEY_space && is_list_item (focus))
        continue;
      if (pp_key_activates (key.keyval) && pp_calm_refuses_tap (focus))
        return;

      self->down[control] = key;
      if (pp_stand_in_key_press (key, window))
        return;
    }

  /* The pages do not hear Escape while the focus is in the header. */
  if (control == PP_PAD_B && dialog == NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.back", NULL);
}

static void
repeat (gpointer data)
{
  PadKeys *self = data;

  self->timer = g_timeout_add_once (REPEAT_MS, repeat, self);

  /* After a stall, the release may be waiting. */
  pp_pads_poll ();
  if (self->timer != 0)
    send (self, self->repeated);
}

static gboolean
on_pressed (GObject *window, const PpPadPress *press)
{
  PadKeys *self = g_object_get_data (window, KEYS_KEY);

  if (controls[press->control].keys[0].keyval == 0)
    return FALSE;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->repeated = press->control;
  if (controls[press->control].repeats)
    self->timer = g_timeout_add_once (REPEAT_DELAY_MS, repeat, self);
  send (self, press->control);

  return TRUE;
}

static void
on_released (GObject *window, const PpPadPress *press)
{
  PadKeys *self = g_object_get_data (window, KEYS_KEY);
  PpStandInKey key = self->down[press->control];

  if (press->control == self->repeated)
    g_clear_handle_id (&self->timer, g_source_remove);
  self->down[press->control].keyval = 0;
  if (key.keyval != 0)
    pp_stand_in_key_release (key, GTK_WINDOW (window));
}

static void
on_unrealize (GObject *window, PadKeys *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_signal_handlers_disconnect_by_data (pp_pads_get (), window);
}

void
pp_pad_keys_install (AdwApplicationWindow *window)
{
  PadKeys *self = g_new0 (PadKeys, 1);

  self->window = window;
  g_object_set_data_full (G_OBJECT (window), KEYS_KEY, self, g_free);
  g_signal_connect_object (pp_pads_get (), "pressed", G_CALLBACK (on_pressed), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (pp_pads_get (), "released", G_CALLBACK (on_released), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect (window, "unrealize", G_CALLBACK (on_unrealize), self);
  pp_pads_install (GTK_WINDOW (window));
}

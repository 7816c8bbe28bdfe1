/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/input/pp-pads.h"

#include <SDL3/SDL.h>
#include <gmodule.h>

/* SDL brings a score of libraries with it, so it is loaded only once it is needed. */
#define SDL_LIBRARY "libSDL3.so.0"
#define FOR_SDL_CALLS(EACH)                                                                        \
  EACH (CloseGamepad);                                                                             \
  EACH (CloseJoystick);                                                                            \
  EACH (GetError);                                                                                 \
  EACH (GetJoystickGUID);                                                                          \
  EACH (GetJoystickID);                                                                            \
  EACH (GetJoystickPath);                                                                          \
  EACH (GetJoystickSerial);                                                                        \
  EACH (GetNumJoystickButtons);                                                                    \
  EACH (Init);                                                                                     \
  EACH (IsGamepad);                                                                                \
  EACH (OpenGamepad);                                                                              \
  EACH (OpenJoystick);                                                                             \
  EACH (PeepEvents);                                                                               \
  EACH (Quit);                                                                                     \
  EACH (SetHint);                                                                                  \
  EACH (UpdateJoysticks)
#define DECLARE_CALL(name) __typeof__ (&SDL_##name) name
#define FIND_CALL(name) g_module_symbol (library, "SDL_" #name, (gpointer *) &sdl.name)

static struct
{
  FOR_SDL_CALLS (DECLARE_CALL);
} sdl;

/* SDL has nothing to wait on, so it is asked: often only while a pad could be pressed. */
#define PRESS_POLL_MS 8
#define PLUG_POLL_MS 500

#define DEVICE_FOLDER "/dev/input"

/* A stick lets go nearer the middle than it takes hold, so that it cannot flutter. */
#define AXIS_PRESS 18000
#define AXIS_RELEASE 12000

/* Buzz controllers are one joystick. */
#define BUZZ_BUTTONS 20
#define HANDSET_BUTTONS 5

typedef struct
{
  guint number;
  SDL_Joystick *joystick; /* %NULL while it is unplugged */
  SDL_Gamepad *gamepad;   /* if its layout is known */
  SDL_GUID model;
  char *serial;
  guint buttons; /* these three have a bit for each PpPadControl */
  guint axes;
  guint held;
} Pad;

struct _PpPads
{
  GObject parent_instance;

  GPtrArray *pads; /* of Pad, once started */
  GFileMonitor *devices;
  gboolean has_focus;
  guint timer;
  guint interval;
  guint first_look;
};

G_DEFINE_FINAL_TYPE (PpPads, pp_pads, G_TYPE_OBJECT)

enum
{
  PRESSED,
  RELEASED,
  PLUGGED,
  UNPLUGGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const guint button_bits[SDL_GAMEPAD_BUTTON_COUNT] = {
  [SDL_GAMEPAD_BUTTON_SOUTH] = 1 << PP_PAD_A,
  [SDL_GAMEPAD_BUTTON_EAST] = 1 << PP_PAD_B,
  [SDL_GAMEPAD_BUTTON_WEST] = 1 << PP_PAD_X,
  [SDL_GAMEPAD_BUTTON_NORTH] = 1 << PP_PAD_Y,
  [SDL_GAMEPAD_BUTTON_LEFT_SHOULDER] = 1 << PP_PAD_LEFT_SHOULDER,
  [SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER] = 1 << PP_PAD_RIGHT_SHOULDER,
  [SDL_GAMEPAD_BUTTON_START] = 1 << PP_PAD_START,
  [SDL_GAMEPAD_BUTTON_BACK] = 1 << PP_PAD_SELECT,
  [SDL_GAMEPAD_BUTTON_DPAD_LEFT] = 1 << PP_PAD_LEFT,
  [SDL_GAMEPAD_BUTTON_DPAD_RIGHT] = 1 << PP_PAD_RIGHT,
  [SDL_GAMEPAD_BUTTON_DPAD_UP] = 1 << PP_PAD_UP,
  [SDL_GAMEPAD_BUTTON_DPAD_DOWN] = 1 << PP_PAD_DOWN,
};

/* Below the middle, and above it. */
static const guint axis_bits[SDL_GAMEPAD_AXIS_COUNT][2] = {
  [SDL_GAMEPAD_AXIS_LEFTX] = { 1 << PP_PAD_LEFT, 1 << PP_PAD_RIGHT },
  [SDL_GAMEPAD_AXIS_LEFTY] = { 1 << PP_PAD_UP, 1 << PP_PAD_DOWN },
  [SDL_GAMEPAD_AXIS_RIGHTY] = { 1 << PP_PAD_NEARER, 1 << PP_PAD_FARTHER },
  [SDL_GAMEPAD_AXIS_LEFT_TRIGGER] = { 0, 1 << PP_PAD_LEFT_TRIGGER },
  [SDL_GAMEPAD_AXIS_RIGHT_TRIGGER] = { 0, 1 << PP_PAD_RIGHT_TRIGGER },
};

static void
emit (guint signal, PpPadPress press)
{
  gboolean was_taken;

  g_signal_emit (pp_pads_get (), signals[signal], 0, &press, &was_taken);
}

/* Tells of the controls that are @down and were not, and of those that no longer are. */
static void
hold (PpPads *self, Pad *pad, guint down)
{
  guint changed = (pad->held ^ down) & (self->has_focus ? ~0U : pad->held);

  pad->held = down;
  for (guint control = 0; control < PP_PAD_N_CONTROLS; control++)
    if (changed & 1U << control)
      emit (down & 1U << control ? PRESSED : RELEASED, (PpPadPress){ pad->number, 0, control });
}

static void
move_axis (Pad *pad, guint axis, int value)
{
  guint bit = axis_bits[axis][value > 0];
  gboolean is_down = ABS (value) > (pad->axes & bit ? AXIS_RELEASE : AXIS_PRESS);

  pad->axes = (pad->axes & ~(axis_bits[axis][0] | axis_bits[axis][1])) | (is_down ? bit : 0);
}

static Pad *
find_pad (PpPads *self, SDL_JoystickID id)
{
  for (guint i = 0; i < self->pads->len; i++)
    {
      Pad *pad = self->pads->pdata[i];

      if (pad->joystick != NULL && sdl.GetJoystickID (pad->joystick) == id)
        return pad;
    }

  return NULL;
}

/* The place of the missing pad that is most like it. Any will do, for one whose battery is flat. */
static Pad *
find_place (PpPads *self, SDL_GUID model, const char *serial)
{
  Pad *best = NULL;
  int best_likeness = -1;

  for (guint i = 0; i < self->pads->len; i++)
    {
      Pad *pad = self->pads->pdata[i];
      int likeness = memcmp (&pad->model, &model, sizeof model) != 0
                         ? 0
                         : 1 + !g_strcmp0 (pad->serial, serial);

      if (pad->joystick == NULL && likeness > best_likeness)
        {
          best = pad;
          best_likeness = likeness;
        }
    }
  if (best == NULL)
    {
      g_ptr_array_add (self->pads, best = g_new0 (Pad, 1));
      best->number = self->pads->len;
    }

  return best;
}

static void
plug (PpPads *self, SDL_JoystickID id)
{
  SDL_Joystick *joystick = sdl.OpenJoystick (id);
  const char *serial;
  Pad *pad;

  if (joystick == NULL)
    {
      g_message ("Cannot use a gamepad: %s", sdl.GetError ());
      return;
    }

  serial = sdl.GetJoystickSerial (joystick);
  if (serial == NULL)
    serial = sdl.GetJoystickPath (joystick);
  pad = find_place (self, sdl.GetJoystickGUID (joystick), serial);
  pad->joystick = joystick;
  pad->gamepad = sdl.IsGamepad (id) ? sdl.OpenGamepad (id) : NULL;
  pad->model = sdl.GetJoystickGUID (joystick);
  g_set_str (&pad->serial, serial);
  g_signal_emit (self, signals[PLUGGED], 0, pad->number);
}

static void
unplug (PpPads *self, Pad *pad)
{
  g_clear_pointer (&pad->gamepad, sdl.CloseGamepad);
  g_clear_pointer (&pad->joystick, sdl.CloseJoystick);
  pad->buttons = pad->axes = 0;
  g_signal_emit (self, signals[UNPLUGGED], 0, pad->number);
}

static void
buzz (Pad *pad, guint button)
{
  gboolean has_handsets = sdl.GetNumJoystickButtons (pad->joystick) == BUZZ_BUTTONS;

  emit (PRESSED, (PpPadPress){ pad->number, has_handsets ? button / HANDSET_BUTTONS + 1 : 0,
                               PP_PAD_BUZZER });
}

/* All events of joysticks and gamepads have the device in the same place. */
static void
hear (PpPads *self, const SDL_Event *event)
{
  Pad *pad = find_pad (self, event->jdevice.which);

  if (pad == NULL)
    {
      if (event->type == SDL_EVENT_JOYSTICK_ADDED)
        plug (self, event->jdevice.which);
      return;
    }

  if (event->type == SDL_EVENT_JOYSTICK_REMOVED)
    unplug (self, pad);
  else if (event->type == SDL_EVENT_GAMEPAD_BUTTON_DOWN)
    pad->buttons |= button_bits[event->gbutton.button];
  else if (event->type == SDL_EVENT_GAMEPAD_BUTTON_UP)
    pad->buttons &= ~button_bits[event->gbutton.button];
  else if (event->type == SDL_EVENT_GAMEPAD_AXIS_MOTION)
    move_axis (pad, event->gaxis.axis, event->gaxis.value);
  else if (event->type == SDL_EVENT_JOYSTICK_BUTTON_DOWN && pad->gamepad == NULL && self->has_focus)
    buzz (pad, event->jbutton.button);

  hold (self, pad, pad->buttons | pad->axes);
}

static gboolean
on_timer (gpointer unused)
{
  pp_pads_poll ();

  return G_SOURCE_CONTINUE;
}

static void
set_pace (PpPads *self)
{
  guint interval = self->has_focus ? PLUG_POLL_MS : 0;

  for (guint pad = 1; self->has_focus && pad <= self->pads->len; pad++)
    if (pp_pads_is_plugged (pad))
      interval = PRESS_POLL_MS;
  if (interval == self->interval)
    return;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->interval = interval;
  if (interval > 0)
    self->timer = g_timeout_add (interval, on_timer, NULL);
}

void
pp_pads_poll (void)
{
  PpPads *self = pp_pads_get ();
  SDL_Event event;

  if (self->pads == NULL)
    return;

  sdl.UpdateJoysticks ();
  while (self->pads != NULL &&
         sdl.PeepEvents (&event, 1, SDL_GETEVENT, SDL_EVENT_FIRST, SDL_EVENT_LAST) > 0)
    hear (self, &event);
  if (self->pads != NULL)
    set_pace (self);
}

static void
free_pad (gpointer data)
{
  g_free (((Pad *) data)->serial);
  g_free (data);
}

void
pp_pads_start (void)
{
  PpPads *self = pp_pads_get ();
  GModule *library;

  if (self->pads != NULL)
    return;

  library = g_module_open (SDL_LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  if (library == NULL)
    {
      g_message ("Cannot use gamepads: %s", g_module_error ());
      return;
    }
  FOR_SDL_CALLS (FIND_CALL);

  /* SDL has no window here, so it would think that it never has the focus. */
  sdl.SetHint (SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  sdl.SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (!sdl.Init (SDL_INIT_GAMEPAD))
    {
      g_message ("Cannot use gamepads: %s", sdl.GetError ());
      return;
    }

  self->pads = g_ptr_array_new_with_free_func (free_pad);
  pp_pads_poll ();
}

gboolean
pp_pads_are_started (void)
{
  return pp_pads_get ()->pads != NULL;
}

gboolean
pp_pads_is_plugged (guint pad)
{
  GPtrArray *pads = pp_pads_get ()->pads;

  return pads != NULL && pad - 1 < pads->len && ((Pad *) pads->pdata[pad - 1])->joystick != NULL;
}

static void
consider_device (const char *name)
{
  if (g_str_has_prefix (name, "js"))
    pp_pads_start ();
}

static void
on_devices_changed (GFileMonitor *monitor, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  consider_device (name);
}

void
pp_pads_await_device (const char *folder)
{
  PpPads *self = pp_pads_get ();
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);
  g_autoptr (GFile) file = NULL;

  g_clear_handle_id (&self->first_look, g_source_remove);
  g_clear_object (&self->devices);
  if (names == NULL)
    return;

  file = g_file_new_for_path (folder);
  self->devices = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->devices != NULL)
    g_signal_connect (self->devices, "changed", G_CALLBACK (on_devices_changed), NULL);
  for (const char *name; (name = g_dir_read_name (names)) != NULL;)
    consider_device (name);
}

static void
take_first_look (gpointer unused)
{
  pp_pads_get ()->first_look = 0;
  pp_pads_await_device (DEVICE_FOLDER);
}

/* What was pressed for another window is heard out before the focus counts as back. */
static void
on_window_active (PpPads *self, GParamSpec *pspec, GtkWindow *window)
{
  self->has_focus = FALSE;
  for (guint i = 0; self->pads != NULL && i < self->pads->len; i++)
    {
      Pad *pad = self->pads->pdata[i];

      /* What is still down must be let go before it counts again. */
      hold (self, pad, 0);
      pad->held = pad->buttons | pad->axes;
    }
  pp_pads_poll ();
  self->has_focus = gtk_window_is_active (window);
  pp_pads_poll ();
}

static void
stop (PpPads *self, GtkWindow *window)
{
  g_signal_handlers_disconnect_by_data (window, self);
  g_clear_handle_id (&self->first_look, g_source_remove);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->devices);
  self->interval = 0;
  self->has_focus = FALSE;
  if (self->pads != NULL)
    sdl.Quit ();
  g_clear_pointer (&self->pads, g_ptr_array_unref);
}

void
pp_pads_install (GtkWindow *window)
{
  PpPads *self = pp_pads_get ();

  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_window_active), self);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (stop), self);

  /* Well after the first frame. */
  g_clear_handle_id (&self->first_look, g_source_remove);
  self->first_look = g_timeout_add_seconds_once (1, take_first_look, NULL);
}

static void
pp_pads_class_init (PpPadsClass *klass)
{
  signals[PRESSED] = g_signal_new ("pressed", PP_TYPE_PADS, G_SIGNAL_RUN_LAST, 0,
                                   g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1,
                                   G_TYPE_POINTER);
  signals[RELEASED] = g_signal_new ("released", PP_TYPE_PADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[PLUGGED] = g_signal_new ("plugged", PP_TYPE_PADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[UNPLUGGED] = g_signal_new ("unplugged", PP_TYPE_PADS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
pp_pads_init (PpPads *self)
{
}

PpPads *
pp_pads_get (void)
{
  static PpPads *self;

  if (self == NULL)
    self = g_object_new (PP_TYPE_PADS, NULL);

  return self;
}

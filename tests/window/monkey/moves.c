/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "import-fixture.h"
#include "monkey.h"

static const char *const plain_keys[] = {
  "Tab",       "Tab",    "Tab",        "shift+Tab",   "space", "space", "Return",     "Return",
  "Left",      "Right",  "Up",         "Down",        "Left",  "Right", "Up",         "Down",
  "Home",      "End",    "Page_Up",    "Page_Down",   "1",     "2",     "3",          "4",
  "5",         "w",      "a",          "s",           "d",     "p",     "shift+plus", "minus",
  "BackSpace", "Delete", "shift+Left", "shift+Right",
};

static const char *const editing_keys[] = {
  "Escape",      "Escape",   "Escape", "ctrl+a",       "ctrl+c", "ctrl+x",
  "ctrl+v",      "ctrl+z",   "ctrl+y", "ctrl+shift+z", "ctrl+s", "ctrl+f",
  "ctrl+Return", "ctrl+Tab", "Menu",   "alt+c",        "alt+d",  "alt+s",
};

static const char *const window_keys[] = {
  "alt+Home",
  "alt+Left",
  "alt+Right",
  "ctrl+1",
  "ctrl+2",
  "ctrl+3",
  "ctrl+4",
  "ctrl+5",
  "ctrl+6",
  "ctrl+7",
  "ctrl+8",
  "ctrl+n",
  "ctrl+o",
  "ctrl+p",
  "ctrl+m",
  "ctrl+comma",
  "ctrl+shift+question",
  "F1",
  "F10",
  "F11",
  "ctrl+g",
};

static const char *const awkward_texts[] = {
  "Ann",
  "Zoe\u0308",
  "   ",
  "<b>Bo</b> & Co <",
  "&amp; &#0; %s %n {0} \\",
  "_under_score",
  "a/b.",
  "山田さくら",
  "مرحبا \u202eevil",
  "👩‍👩‍👧‍👦🐟",
  "\u200b\u0301\ufeff",
  "\x01\x1b\x7f\u2028",
  "-1",
  "99999999999999999999",
  "a tiny snowy village with a castle and a lake",
  "Ash\nIvy\r\nRobin\n\nWren, Fern\nReed\nAsh\n",
  "Ash | rare\nIvy | common\nRobin | epic\nWren\nFern | legendary\nReed | ???\n",
  "name,rarity\n\"open,rare\n,,,\n",
  "[{\"name\": ",
};

static guint
click_at (Spot spot, int button, guint times)
{
  hands_move (spot);
  for (guint i = 0; i < times; i++)
    hands_use_button (button, STROKE_WHOLE);

  return times;
}

static guint
press_key (const char *key)
{
  hands_use_key (key, STROKE_WHOLE);

  return 1;
}

static guint
click_control (PpRandom *random)
{
  return click_at (aim_at_control (random), 1, 1);
}

static guint
click_again_and_again (PpRandom *random)
{
  Spot spot = aim_at_control (random);

  return click_at (spot, 1, pp_random_between (random, 2, 3));
}

static guint
click_anywhere (PpRandom *random)
{
  return click_at (aim_anywhere (random), 1, 1);
}

static guint
click_other_button (PpRandom *random)
{
  static const int buttons[] = { 2, 3, 3, 3, 8, 9 };
  Spot spot = aim_at_control (random);

  return click_at (spot, PICK (random, buttons), 1);
}

static guint
scroll (PpRandom *random)
{
  static const int wheel[] = { 4, 4, 5, 5, 5, 6, 7 };
  Spot spot = aim_anywhere (random);
  int direction = PICK (random, wheel);
  guint n_turns = click_at (spot, direction, pp_random_between (random, 1, 5));

  /* GTK looks at a scroller again 50 ms after it hit its end, and complains if it is gone by then.
   * No hand is that quick. */
  hands_deliver ();
  driver_pause (55);

  return n_turns;
}

static guint
press_plain_keys (PpRandom *random)
{
  guint n_keys = pp_random_between (random, 1, 6);

  for (guint i = 0; i < n_keys; i++)
    press_key (PICK (random, plain_keys));

  return n_keys;
}

static guint
press_editing_key (PpRandom *random)
{
  return press_key (PICK (random, editing_keys));
}

static guint
press_window_key (PpRandom *random)
{
  return press_key (PICK (random, window_keys));
}

/* Now and then a key takes away what is being held. */
static guint
drag (PpRandom *random)
{
  Spot from = aim_at_control (random);
  Spot to = aim_anywhere (random);
  int button = one_in (random, 6) ? 3 : 1;
  guint n_events = 1;

  hands_move (from);
  hands_use_button (button, STROKE_DOWN);
  hands_move ((Spot){ (from.x + to.x) / 2, (from.y + to.y) / 2 });
  eyes_await_frame ();
  if (one_in (random, 4))
    n_events += one_in (random, 2) ? press_editing_key (random) : press_window_key (random);
  hands_move (to);
  hands_use_button (button, STROKE_UP);
  hands_deliver ();

  /* It may have been the title bar. */
  hands_put_window_back ();

  return n_events;
}

static guint
hold_key (PpRandom *random)
{
  const char *key = PICK (random, plain_keys);
  guint n_events;

  hands_use_key (key, STROKE_DOWN);
  eyes_await_frame ();
  n_events = 1 + click_control (random);
  hands_use_key (key, STROKE_UP);

  return n_events;
}

static gboolean
is_typing (void)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (driver_window ()));

  return GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus);
}

static guint
paste (PpRandom *random)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *piece = one_in (random, 8) ? import_fixture_cells : PICK (random, awkward_texts);
  g_autofree char *escaped = g_strescape (piece, NULL);
  guint times = one_in (random, 10) ? 40 : 1;
  guint n_events = 0;

  for (guint i = 0; i < times; i++)
    g_string_append (text, piece);
  journal_note ("copies %u × %s", times, escaped);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (driver_window ()), text->str);

  if (one_in (random, 2))
    n_events += press_key ("ctrl+a");
  n_events += press_key ("ctrl+v");
  if (one_in (random, 3))
    {
      eyes_await_frame ();
      n_events += press_key ("Return");
    }

  return n_events;
}

static guint
leave_and_return (PpRandom *random)
{
  hands_set_focused (FALSE);
  eyes_await_frame ();
  hands_set_focused (TRUE);

  return 0;
}

static guint
resize (PpRandom *random)
{
  int width = pp_random_between (random, 360, 900);

  hands_resize (width, pp_random_between (random, 480, 720));

  return 0;
}

static guint
open_from_file_manager (PpRandom *random)
{
  g_autoptr (GFile) file = g_file_new_for_path (files_pick (random));

  journal_note ("opens %s", g_file_peek_path (file));
  g_application_open (g_application_get_default (), &file, 1, "");

  return 0;
}

static const struct
{
  guint (*make) (PpRandom *random);
  double weight;
} moves[] = {
  { click_control, 44 },
  { click_again_and_again, 7 },
  { click_anywhere, 3 },
  { click_other_button, 2 },
  { scroll, 5 },
  { drag, 4 },
  { press_plain_keys, 22 },
  { press_editing_key, 6 },
  { press_window_key, 2 },
  { hold_key, 1 },
  { paste, 1 },
  { leave_and_return, 0.4 },
  { resize, 0.4 },
  { open_from_file_manager, 0.2 },
};

guint
moves_make_one (PpRandom *random)
{
  double weights[G_N_ELEMENTS (moves)];
  guint n_events;

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    weights[i] = moves[i].make == paste && is_typing () ? 40 : moves[i].weight;
  n_events = moves[pp_random_weighted (random, weights, G_N_ELEMENTS (moves))].make (random);
  hands_deliver ();

  /* The other moves come before the game has laid out what the last one did. */
  if (one_in (random, 16))
    eyes_await_painted_frame ();
  else if (one_in (random, 2))
    eyes_await_frame ();

  return n_events;
}

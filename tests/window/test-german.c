/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* German has the longest words of the game's languages, and a phone the least room for them. */

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "io/pp-locale.h"
#include "touch.h"
#include "tour.h"

#define PHONE_WIDTH 360
#define PHONE_HEIGHT 640
#define LONG_NAME 20

static void
complain (const char *screen, GtkWidget *widget, const char *fault)
{
  g_test_message ("On %s, %s “%s” %s", screen, G_OBJECT_TYPE_NAME (widget),
                  GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "", fault);
  g_test_fail ();
}

static gboolean
scrolls_sideways (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (GTK_IS_SCROLLED_WINDOW (widget))
      {
        GtkPolicyType policy;

        gtk_scrolled_window_get_policy (GTK_SCROLLED_WINDOW (widget), &policy, NULL);
        return policy != GTK_POLICY_NEVER;
      }

  return FALSE;
}

static gboolean
needs_more_width (GtkWidget *widget)
{
  int minimum;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);

  return minimum > PHONE_WIDTH;
}

static gboolean
leaves_window (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, driver_window (), &bounds));

  return bounds.origin.x < -1 || bounds.origin.x + bounds.size.width > PHONE_WIDTH + 1;
}

static gboolean
breaks_a_word (PangoLayout *layout)
{
  const char *text = pango_layout_get_text (layout);

  for (int i = 1; i < pango_layout_get_line_count (layout); i++)
    {
      const char *start = text + pango_layout_get_line_readonly (layout, i)->start_index;

      if (g_unichar_isalpha (g_utf8_get_char (start)) &&
          g_unichar_isalpha (g_utf8_get_char (g_utf8_prev_char (start))))
        return TRUE;
    }

  return FALSE;
}

/* A name can be longer than any layout allows for, in any language. */
static gboolean
holds_a_long_name (const char *text)
{
  GPtrArray *players = pp_current_party ()->players;

  for (guint i = 0; i < players->len; i++)
    {
      const PpPlayer *player = players->pdata[i];

      if (g_utf8_strlen (player->name, -1) > LONG_NAME && strstr (text, player->name) != NULL)
        return TRUE;
    }

  return FALSE;
}

static void
check_label (const char *screen, GtkWidget *label)
{
  PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (label));

  if (leaves_window (label) && !scrolls_sideways (label))
    complain (screen, label, "leaves the window");

  if (holds_a_long_name (pango_layout_get_text (layout)))
    return;

  if (pango_layout_is_ellipsized (layout))
    complain (screen, label, "is cut short");
  if (breaks_a_word (layout))
    complain (screen, label, "breaks in the middle of a word");
}

static void
check_widget (const char *screen, GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (needs_more_width (widget) && !scrolls_sideways (widget))
    complain (screen, widget, "needs more width than the window has");
  if (GTK_IS_LABEL (widget))
    check_label (screen, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_widget (screen, child);
}

static void
check_screen (const char *screen)
{
  AdwDialog *dialog =
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (driver_window ()));

  check_widget (screen, dialog != NULL ? GTK_WIDGET (dialog) : driver_window ());
  touch_check_screen (screen);
}

static void
test_fits_a_phone (void)
{
  g_assert_cmpstr (_ ("Collection"), ==, "Sammlung");

  driver_resize (PHONE_WIDTH, PHONE_HEIGHT);
  tour_visit_all (check_screen);
}

static void
test_menu_dialogs_fit_a_phone (void)
{
  driver_resize (PHONE_WIDTH, PHONE_HEIGHT);
  driver_keys ("F1");
  driver_expect ("Packs aufreißen");
  driver_wait_frame ();
  check_screen ("how-to-play");
}

static void
assert_whole (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (GTK_IS_LABEL (widget) &&
      pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    complain ("a window of middle width", widget, "is cut short");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    assert_whole (child);
}

static void
test_fits_widths_between (void)
{
  static const int widths[] = { 765, 860, 1000 };
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());
  GtkWidget *header = driver_find_part (driver_window (), "PpHeader");

  pp_album_add (pp_player_ensure_album (pp_current_player (), set), pp_card_set_get_card (set, 0),
                1);
  pp_window_show_page (pp_shell_get_window (), "collection");
  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      graphene_rect_t brand;

      driver_resize (widths[i], 600);
      assert_whole (header);
      assert_whole (driver_find_part (driver_window (), "tools"));
      g_assert_true (gtk_widget_compute_bounds (driver_find_part (header, "brand"),
                                                driver_find_part (header, "pills"), &brand));
      g_assert_cmpfloat (brand.origin.x + brand.size.width, <=, 0);
    }
  driver_expect (_ ("PARTY QUIZ PACK BATTLER"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  gtk_disable_setlocale ();
  pp_locale_init ("de");

  driver_add ("/german/menu-dialogs-fit-a-phone", test_menu_dialogs_fit_a_phone);
  driver_add ("/german/fits-widths-between", test_fits_widths_between);
  driver_add ("/german/fits-a-phone", test_fits_a_phone);

  return driver_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "steps.h"

void
step_make_set (const char *name, const char *lines)
{
  driver_keys ("ctrl+n");
  driver_click ("Set name");
  driver_type (name);
  driver_click ("Cards");
  driver_type (lines);
  driver_click ("Save set");
  driver_expect ("Saved *");
}

void
step_finish_reveal (void)
{
  driver_click ("Reveal all");
  step_wait_for_summary ();
}

void
step_wait_for_summary (void)
{
  GtkWidget *stage = driver_expect_type (PP_TYPE_STAGE);

  driver_expect_type (g_type_from_name ("PpSummary"));
  driver_wait_until (!gtk_widget_get_focusable (stage));
}

void
step_open_pack (void)
{
  driver_keys ("ctrl+2");
  driver_click ("Open Starter Pack for 1 coin");
  step_finish_reveal ();
}

void
step_create_room (const char *host)
{
  driver_keys ("ctrl+5");
  driver_expect_page ("rooms");
  driver_click ("Create room");
  driver_expect ("Player name");
  driver_type (host);
  driver_keys ("Return");
  driver_expect ("Is this you?");
  driver_click ("Yes, that’s me");
  driver_expect ("* opened room *");
}

void
step_add_player (const char *name)
{
  driver_click ("Add player");
  driver_expect ("Player name");
  driver_type (name);
  driver_keys ("Return");
  driver_expect ("* joined room *");
}

void
step_add_guests (const char *names)
{
  driver_click ("Guest list");
  driver_expect ("Names of the guests");
  driver_type (names);
  driver_keys ("ctrl+Return");
  driver_expect_gone ("Names of the guests");
}

void
step_reveal (PpOpening *opening)
{
  pp_shell_reveal (opening);
  pp_opening_unref (opening);
}

graphene_rect_t
step_locate (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, driver_window (), &bounds));

  return bounds;
}

static gboolean
is_whole (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t frame = step_locate (scroller != NULL ? scroller : driver_window ());
  graphene_rect_t bounds = step_locate (widget);

  return bounds.size.height > 0 && graphene_rect_contains_rect (&frame, &bounds);
}

void
step_expect_whole (GtkWidget *widget)
{
  driver_wait_frame ();
  driver_wait_until (is_whole (widget));
}

void
step_expect_field_error (const char *field, const char *message)
{
  GtkWidget *label = driver_expect (message);
  GtkWidget *above = gtk_widget_get_prev_sibling (label);

  step_expect_whole (label);
  g_assert_nonnull (driver_find_in (above, field));
  g_assert_true (gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (driver_window ())), above));
}

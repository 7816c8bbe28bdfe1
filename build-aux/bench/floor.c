/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: floor WIDTH HEIGHT
 *
 * The least that a libadwaita program with OpenGL can do: it clears its window every frame. */

#include <adwaita.h>
#include <epoxy/gl.h>

static gboolean
on_render (GtkGLArea *area)
{
  glClearColor (0.1F, 0.1F, 0.3F, 1);
  glClear (GL_COLOR_BUFFER_BIT);

  return TRUE;
}

static gboolean
on_tick (GtkWidget *area, GdkFrameClock *clock, gpointer unused)
{
  gtk_gl_area_queue_render (GTK_GL_AREA (area));

  return G_SOURCE_CONTINUE;
}

static void
on_activate (GtkApplication *application, char **size)
{
  GtkWidget *area = gtk_gl_area_new ();

  g_signal_connect (area, "render", G_CALLBACK (on_render), NULL);
  gtk_widget_add_tick_callback (area, on_tick, NULL, NULL);
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "default-width", atoi (size[0]), "default-height",
                                    atoi (size[1]), "content", area, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = NULL;

  if (argc != 3)
    {
      g_printerr ("Usage: floor WIDTH HEIGHT\n");
      return EXIT_FAILURE;
    }

  application = adw_application_new ("io.github.packparty.Floor", G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), argv + 1);

  return g_application_run (G_APPLICATION (application), 1, argv);
}

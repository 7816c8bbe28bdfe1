/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/help/pp-how-to-play.h"

#include "ui/common/session/pp-shell.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/menu/help/pp-currency-guide.h"
#include "ui/menu/help/pp-lesson.h"

struct _PpHowToPlay
{
  AdwDialog parent_instance;

  GtkWidget *scroller;
  GtkBox *chapters;
};

G_DEFINE_FINAL_TYPE (PpHowToPlay, pp_how_to_play, ADW_TYPE_DIALOG)

static void
go_action (GtkWidget *widget, const char *action, GVariant *page)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autoptr (GVariant) name = g_variant_ref (page);

  /* It closes first, or the page could not take the focus. */
  adw_dialog_close (ADW_DIALOG (widget));
  gtk_widget_activate_action_variant (window, "win.show", name);
}

static void
pp_how_to_play_class_init (PpHowToPlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "help.go", "s", go_action);

  g_type_ensure (PP_TYPE_CURRENCY_GUIDE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/menu/how-to-play.ui");
  gtk_widget_class_bind_template_child (widget_class, PpHowToPlay, scroller);
  gtk_widget_class_bind_template_child (widget_class, PpHowToPlay, chapters);
}

/* Returns: (transfer none): the grid for its lessons */
static GtkWidget *
add_chapter (PpHowToPlay *self, const char *title)
{
  GtkWidget *lessons = g_object_new (PP_TYPE_GRID, "column-width", 280, "fill", TRUE, NULL);

  gtk_box_append (self->chapters,
                  g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0F, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_HEADING, "css-classes",
                                (const char *[]){ "panel-title", "chapter", NULL }, NULL));
  gtk_box_append (self->chapters, lessons);

  return lessons;
}

static void
pp_how_to_play_init (PpHowToPlay *self)
{
  GtkWidget *lessons = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < PP_N_LESSONS; i++)
    {
      if (pp_lesson_get_chapter (i) != NULL)
        lessons = add_chapter (self, pp_lesson_get_chapter (i));
      gtk_widget_set_parent (pp_lesson_new (i), lessons);
    }
}

void
pp_how_to_play_present (void)
{
  PpHowToPlay *self = g_object_new (PP_TYPE_HOW_TO_PLAY, NULL);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.go", !pp_shell_is_in_play ());

  /* On a button, the focus would scroll a small window past the beginning. */
  adw_dialog_set_focus (ADW_DIALOG (self), self->scroller);
  adw_dialog_present (ADW_DIALOG (self), pp_shell_get_window ());
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/omakase/pp-omakase-page.h"

#include <glib/gi18n.h>

#include "ui/bar/omakase/pp-night-lobby.h"
#include "ui/bar/omakase/pp-night-table.h"
#include "ui/common/session/pp-session.h"

struct _PpOmakasePage
{
  AdwNavigationPage parent_instance;

  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (PpOmakasePage, pp_omakase_page, ADW_TYPE_NAVIGATION_PAGE)

static void
refresh (PpOmakasePage *self)
{
  const char *name = pp_current_player ()->career.night.phase == PP_NIGHT_NONE ? "lobby" : "table";
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (g_strcmp0 (name, gtk_stack_get_visible_child_name (self->stack)) == 0)
    return;

  gtk_stack_set_visible_child_name (self->stack, name);

  /* The stack has focused the lobby's first button, where Enter would choose the opening night. */
  if (had_focus && g_str_equal (name, "lobby"))
    pp_night_lobby_focus (PP_NIGHT_LOBBY (gtk_stack_get_visible_child (self->stack)));
}

static void
pp_omakase_page_class_init (PpOmakasePageClass *klass)
{
}

static void
pp_omakase_page_init (PpOmakasePage *self)
{
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  gtk_stack_add_named (self->stack, g_object_new (PP_TYPE_NIGHT_LOBBY, NULL), "lobby");
  gtk_stack_add_named (self->stack, g_object_new (PP_TYPE_NIGHT_TABLE, NULL), "table");
  adw_navigation_page_set_title (ADW_NAVIGATION_PAGE (self), _ ("Omakase"));
  adw_navigation_page_set_child (ADW_NAVIGATION_PAGE (self), GTK_WIDGET (self->stack));
  refresh (self);
  pp_session_watch (self, G_CALLBACK (refresh));
}

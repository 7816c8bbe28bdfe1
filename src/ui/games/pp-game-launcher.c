/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-game-launcher.h"

#include <glib/gi18n.h>

#include "ui/common/widgets/pp-grid.h"
#include "ui/games/pp-game-art.h"

struct _PpGameLauncher
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (PpGameLauncher, pp_game_launcher, ADW_TYPE_BIN)

static void
fill_button (GtkWidget *button, const PpGameRules *game)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *art = pp_game_art_new (game);

  gtk_widget_set_size_request (art, -1, 56);
  gtk_box_append (GTK_BOX (box), art);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", _ (game->title), "wrap", TRUE, "justify",
                                GTK_JUSTIFY_CENTER, "vexpand", TRUE, NULL));

  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_widget_set_overflow (button, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_css_classes (button, (const char *[]){ "soft", "launcher", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (game->title), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", game->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.show");
}

static void
pp_game_launcher_class_init (PpGameLauncherClass *klass)
{
}

static void
pp_game_launcher_init (PpGameLauncher *self)
{
  PpGrid *grid =
      g_object_new (PP_TYPE_GRID, "column-width", 112, "spacing", 8, "vexpand", FALSE, NULL);
  g_autoptr (GPtrArray) buttons = pp_grid_resize (grid, GTK_TYPE_BUTTON, pp_games_count_arcade ());

  for (guint i = 0; i < buttons->len; i++)
    fill_button (buttons->pdata[i], pp_games_get (i));

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

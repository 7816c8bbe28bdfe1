/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-game-launcher.h"

#include <glib/gi18n.h>

#include "ui/common/widgets/pp-grid.h"
#include "ui/games/pp-game-art.h"

struct _PpGameLauncher
{
  AdwBin parent_instance;

  gboolean explains;
};

G_DEFINE_FINAL_TYPE (PpGameLauncher, pp_game_launcher, ADW_TYPE_BIN)

enum
{
  PROP_EXPLAINS = 1,
};

static GtkWidget *
add_label (GtkWidget *box, const char *text, gboolean is_centred)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                   is_centred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT, "xalign",
                                   is_centred ? 0.5F : 0.0F, "vexpand", is_centred, NULL);

  gtk_box_append (GTK_BOX (box), label);

  return label;
}

static void
fill_button (PpGameLauncher *self, GtkWidget *button, const PpGameRules *game)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *art = pp_game_art_new (game);

  gtk_widget_set_size_request (art, -1, 56);
  gtk_box_append (GTK_BOX (box), art);
  add_label (box, _ (game->title), !self->explains);

  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_widget_set_overflow (button, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_css_classes (button, (const char *[]){ "soft", "launcher", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (game->title), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", game->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.show");

  if (self->explains)
    {
      gtk_widget_add_css_class (button, "explains");
      gtk_widget_add_css_class (add_label (box, _ (game->blurb), FALSE), "muted");
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      _ (game->blurb), -1);
    }
}

static void
pp_game_launcher_constructed (GObject *object)
{
  PpGameLauncher *self = PP_GAME_LAUNCHER (object);
  PpGrid *grid = g_object_new (PP_TYPE_GRID, "column-width", self->explains ? 140 : 112, "spacing",
                               8, "vexpand", FALSE, NULL);
  g_autoptr (GPtrArray) buttons = pp_grid_resize (grid, GTK_TYPE_BUTTON, pp_games_count_arcade ());

  G_OBJECT_CLASS (pp_game_launcher_parent_class)->constructed (object);

  for (guint i = 0; i < buttons->len; i++)
    fill_button (self, buttons->pdata[i], pp_games_get (i));

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

static void
pp_game_launcher_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PP_GAME_LAUNCHER (object)->explains = g_value_get_boolean (value);
}

static void
pp_game_launcher_class_init (PpGameLauncherClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->constructed = pp_game_launcher_constructed;
  object_class->set_property = pp_game_launcher_set_property;

  g_object_class_install_property (
      object_class, PROP_EXPLAINS,
      g_param_spec_boolean ("explains", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
pp_game_launcher_init (PpGameLauncher *self)
{
}

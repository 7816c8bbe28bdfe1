/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/kitchen/pp-dish-name-dialog.h"

#include <glib/gi18n.h>

#include "ui/bar/pp-dish-text.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-line-dialog.h"

static void
on_response (GtkWidget *parent, const char *response, AdwAlertDialog *alert)
{
  PpStep step = *(PpStep *) g_object_get_data (G_OBJECT (alert), "step");
  g_autofree char *name = pp_line_dialog_dup_text (alert);

  step.text = g_str_equal (response, "accept") ? name : NULL;
  if (!g_str_equal (response, "close"))
    pp_play (parent, &step, NULL);
}

void
pp_dish_name_dialog_present (const PpRecipe *recipe, GtkWidget *parent)
{
  const PpPlayer *player = pp_current_player ();
  const PpTried *tried = pp_kitchen_find (&player->kitchen, recipe);
  g_autofree char *name = pp_text_dish (player, recipe);
  AdwDialog *alert =
      pp_line_dialog_new (_ ("Name this dish"), _ ("_Rename"), name, PP_MAX_DISH_NAME);

  if (tried != NULL && tried->name != NULL)
    adw_alert_dialog_add_response (ADW_ALERT_DIALOG (alert), "remove", _ ("Remove name"));
  g_object_set_data_full (
      G_OBJECT (alert), "step",
      pp_step_copy (PP_STEP (name_dish, .player = player->id, .recipe = *recipe)),
      (GDestroyNotify) pp_step_free);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_response), parent, G_CONNECT_SWAPPED);
  adw_dialog_present (alert, parent);
}

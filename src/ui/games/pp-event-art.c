/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-event-art.h"

#include "ui/common/widgets/pp-pack-view.h"
#include "ui/games/pp-game-art.h"

GtkWidget *
pp_event_art_new (const PpEvent *event, PpCardSet *set)
{
  GtkWidget *duel;

  if (event->game != NULL)
    return pp_game_art_new (event->game);

  duel = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (duel, "event-duel");
  for (guint i = 0; i < 2; i++)
    {
      PpPackView *pack = g_object_new (PP_TYPE_PACK_VIEW, NULL);

      pp_pack_view_set_pack (pack, pp_pack_booster (), set);
      gtk_box_append (GTK_BOX (duel), GTK_WIDGET (pack));
    }

  return duel;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/pp-bar-page.h"

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"
#include "ui/bar/pp-away-note.h"
#include "ui/bar/pp-bar-stage.h"
#include "ui/bar/pp-dish-row.h"
#include "ui/common/checkout/pp-odds-dialog.h"
#include "ui/common/checkout/pp-open-button.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-pity-meter.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"

struct _PpBarPage
{
  AdwNavigationPage parent_instance;

  PpAwayNote *away;
  PpPackView *booster;
  GtkLabel *income;
  PpOpenButton *open;
  GtkLabel *wait;
  PpPityMeter *pity;
  GtkLabel *found;
  PpGrid *menu;
};

G_DEFINE_FINAL_TYPE (PpBarPage, pp_bar_page, ADW_TYPE_NAVIGATION_PAGE)

static void
refresh_wallet (PpBarPage *self)
{
  int minutes = pp_menu_count_minutes_to_booster (pp_current_player ());

  if (pp_store_get_chance (pp_current_store ())->seeding != PP_SEEDED_NOT)
    gtk_label_set_text (self->wait, _ ("This run is seeded, so the bar pays no tickets."));
  else if (minutes > 0)
    pp_label_printf (self->wait,
                     /* Translators: %d is a number of minutes. */
                     ngettext ("The next Neta booster is about %d minute away.",
                               "The next Neta booster is about %d minutes away.", minutes),
                     minutes);
  else
    gtk_label_set_text (self->wait, _ ("A Neta booster is yours to open."));

  pp_open_button_set_leading (self->open, minutes == 0);
  pp_away_note_update (self->away);
}

static void
refresh (PpBarPage *self)
{
  PpMenu menu = pp_menu_of (pp_current_player ());
  guint dishes[PP_N_DISHES];
  g_autoptr (GPtrArray) rows =
      pp_grid_resize (self->menu, PP_TYPE_DISH_ROW, pp_menu_list (menu, dishes));

  pp_label_take_text (self->income, pp_text_income (pp_player_get_income (pp_current_player ())));
  pp_open_button_show (self->open, pp_pack_booster (), pp_neta_get_set ());
  pp_pity_meter_show (self->pity, pp_neta_get_set ());
  pp_label_printf (self->found,
                   /* Translators: the dishes on the menu, then all that there are. */
                   _ ("Each Neta card adds its dish: %u of %u so far. Tap an order to hurry it."),
                   rows->len - PP_N_HOUSE_DISHES, PP_N_NETA);

  for (guint i = 0; i < rows->len; i++)
    pp_dish_row_show (rows->pdata[i], dishes[i]);
}

static void
on_debut (PpBarPage *self, guint dish)
{
  pp_sound_play (PP_CUE_FANFARE);
  /* Translators: %s is the name of a dish. */
  pp_toast (self, _ ("New on the menu: %s!"), pp_dish_get (dish).name);
}

static void
on_odds_clicked (PpBarPage *self)
{
  adw_dialog_present (pp_odds_dialog_new (pp_pack_booster (), pp_neta_get_set ()),
                      GTK_WIDGET (self));
}

static void
pp_bar_page_class_init (PpBarPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_AWAY_NOTE);
  g_type_ensure (PP_TYPE_BAR_STAGE);
  g_type_ensure (PP_TYPE_OPEN_BUTTON);
  g_type_ensure (PP_TYPE_PACK_VIEW);
  g_type_ensure (PP_TYPE_PITY_METER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/bar-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpBarPage, away);
  gtk_widget_class_bind_template_child (widget_class, PpBarPage, booster);
  gtk_widget_class_bind_template_child (widget_class, PpBarPage, income);
  gtk_widget_class_bind_template_child (widget_class, PpBarPage, open);
  gtk_widget_class_bind_template_child (widget_class, PpBarPage, wait);
  gtk_widget_class_bind_template_child (widget_class, PpBarPage, pity);
  gtk_widget_class_bind_template_child (widget_class, PpBarPage, found);
  gtk_widget_class_bind_template_child (widget_class, PpBarPage, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_odds_clicked);
}

static void
pp_bar_page_init (PpBarPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_pack_view_set_pack (self->booster, pp_pack_booster (), pp_neta_get_set ());
  pp_session_watch (self, G_CALLBACK (refresh));
  pp_session_watch_wallet (self, G_CALLBACK (refresh_wallet));
  g_signal_connect_object (pp_current_bar (), "debut", G_CALLBACK (on_debut), self,
                           G_CONNECT_SWAPPED);
}

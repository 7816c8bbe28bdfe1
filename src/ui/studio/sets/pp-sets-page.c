/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/sets/pp-sets-page.h"

#include "core/party/pp-party-sets.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-set-example.h"
#include "ui/common/words/pp-text.h"
#include "ui/studio/sets/pp-retired-tile.h"
#include "ui/studio/sets/pp-set-tile.h"

struct _PpSetsPage
{
  AdwNavigationPage parent_instance;

  GtkWidget *create;
  PpGrid *sets;
  GtkWidget *invitation;
  PpGrid *retired;
};

G_DEFINE_FINAL_TYPE (PpSetsPage, pp_sets_page, ADW_TYPE_NAVIGATION_PAGE)

static void
show_retired (PpSetsPage *self)
{
  GPtrArray *all = pp_current_party ()->sets;
  g_autoptr (GPtrArray) sets = g_ptr_array_new ();
  g_autoptr (GPtrArray) tiles = NULL;

  for (guint i = 0; i < all->len; i++)
    if (pp_card_set_count (all->pdata[i]) < pp_card_set_get_size (all->pdata[i]))
      g_ptr_array_add (sets, all->pdata[i]);

  tiles = pp_grid_resize (self->retired, PP_TYPE_RETIRED_TILE, sets->len);
  for (guint i = 0; i < sets->len; i++)
    pp_retired_tile_show (tiles->pdata[i], sets->pdata[i]);
  gtk_widget_set_visible (GTK_WIDGET (self->retired), sets->len > 0);
}

static void
refresh (PpSetsPage *self)
{
  g_autoptr (GPtrArray) sets = pp_party_list_playable_sets (pp_current_party ());
  g_autoptr (GPtrArray) tiles = pp_grid_resize (self->sets, PP_TYPE_SET_TILE, sets->len);
  guint shown = 0;

  /* The player's own come first, the newest of them on top. */
  for (guint left = sets->len; left > 0; left--)
    if (pp_card_set_get_kind (sets->pdata[left - 1]) == PP_SET_CUSTOM)
      pp_set_tile_show (tiles->pdata[shown++], sets->pdata[left - 1]);

  gtk_widget_set_visible (self->invitation, shown == 0);
  for (guint i = 0; shown < sets->len; i++)
    pp_set_tile_show (tiles->pdata[shown++], sets->pdata[i]);

  /* Once a set of their own is active, its tile leads to its packs. */
  pp_button_set_leading (self->create, pp_card_set_get_kind (pp_party_get_active_set (
                                           pp_current_party ())) != PP_SET_CUSTOM);
  show_retired (self);
}

static void
pp_sets_page_class_init (PpSetsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_SET_EXAMPLE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/sets-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSetsPage, create);
  gtk_widget_class_bind_template_child (widget_class, PpSetsPage, invitation);
  gtk_widget_class_bind_template_child (widget_class, PpSetsPage, sets);
  gtk_widget_class_bind_template_child (widget_class, PpSetsPage, retired);
}

static void
pp_sets_page_init (PpSetsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_session_watch (self, G_CALLBACK (refresh));
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/home/pp-pile-panel.h"

#include <glib/gi18n.h>

#include "core/cards/pp-earned-set.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-set-chooser.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"

#define MOST_IN_PILE 4

struct _PpPilePanel
{
  AdwBin parent_instance;

  GtkWidget *glass;
  GtkOverlay *pile;
  GtkLabel *title;
  GtkLabel *note;
  PpSetChooser *sets;
  GtkButton *button;

  PpPackView *packs[MOST_IN_PILE]; /* from the top down */
  const char *chosen_id;           /* nullable, and interned */
  gboolean leads;
};

G_DEFINE_FINAL_TYPE (PpPilePanel, pp_pile_panel, ADW_TYPE_BIN)

static gint64
count_all (void)
{
  return pp_number_add (pp_player_count_sealed (pp_current_player (), NULL),
                        pp_player_count_handed (pp_current_player (), NULL));
}

/* Boosters that were handed out lie on top. */
static PpPack
get_pack (void)
{
  return pp_player_count_handed (pp_current_player (), NULL) > 0 ? pp_pack_booster ()
                                                                 : pp_pack_collector ();
}

/* The set that was chosen here, or else one for which a pack of its own waits, or else the active.
 */
static PpCardSet *
get_set (PpPilePanel *self)
{
  g_autoptr (GPtrArray) sets = pp_party_list_playable_sets (pp_current_party ());
  PpCardSet *chosen = pp_party_find_set (pp_current_party (), self->chosen_id);
  PpPack pack = get_pack ();

  if (g_ptr_array_find (sets, chosen, NULL) &&
      pp_player_count_held (pp_current_player (), pack, chosen) > 0)
    return chosen;
  for (guint i = 0; i < sets->len; i++)
    {
      const PpAlbum *album = pp_player_find_album (pp_current_player (), sets->pdata[i]);

      if (album != NULL && pp_pack_check_set (pack, album->set, NULL) &&
          (pack.type->kind == PP_PACK_BOOSTER ? album->handed : album->sealed) > 0)
        return album->set;
    }

  return pp_party_get_sold_set_of (pp_current_party (), pp_current_player ());
}

static void
tear (PpPilePanel *self)
{
  if (count_all () > 0)
    pp_checkout_packs (get_pack (), get_set (self), 1);
}

static void
show_pile (PpPilePanel *self, PpCardSet *set, gint64 count)
{
  for (guint i = 0; i < MOST_IN_PILE; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->packs[i]), i < MAX (count, 1));
      pp_pack_view_set_pack (self->packs[i], get_pack (), set);
    }
  pp_widget_set_css_class (self->pile, "waiting", count > 0);
}

void
pp_pile_panel_show (PpPilePanel *self, gboolean leads)
{
  const PpProgress *progress = &pp_current_player ()->progress;
  gint64 count = count_all ();
  gboolean has_choice = get_pack ().type->kind == PP_PACK_COLLECTOR &&
                        (progress->daily_packs > 0 || progress->prize_packs > 0);
  PpCardSet *set = get_set (self);
  g_autofree char *name =
      /* Translators: %s is the name of a set. */
      pp_sentence_new (_ ("Set for the sealed pack: %s"), pp_card_set_get_name (set));

  self->leads = leads;
  show_pile (self, set, count);
  pp_label_take_text (self->title,
                      count > 0 ? pp_text_sealed (count) : g_strdup (_ ("Another pack tomorrow")));
  pp_label_take_text (
      self->note,
      has_choice
          ? NULL
          : g_strdup (
                count > 0
                    ? pp_card_set_get_name (set)
                    : _ ("A collector booster comes each day, and up to seven wait for you.")));
  gtk_widget_set_visible (GTK_WIDGET (self->sets), has_choice);
  pp_set_chooser_show (self->sets, set, name);
  gtk_widget_set_visible (GTK_WIDGET (self->button), count > 0);
  pp_button_set_leading (self->button, leads);
  pp_widget_set_css_class (self->button, "landing", leads);
  pp_widget_set_css_class (self->glass, "highlighted", leads);
}

static void
on_chosen (PpPilePanel *self, PpCardSet *set)
{
  g_autoptr (GError) error = NULL;

  if (pp_card_set_check_sold (set, &error))
    self->chosen_id = g_intern_string (pp_card_set_get_id (set));
  pp_toast_if_error (self, error);
  pp_pile_panel_show (self, self->leads);
}

static void
pp_pile_panel_class_init (PpPilePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_GLASS);
  g_type_ensure (PP_TYPE_GRID);
  g_type_ensure (PP_TYPE_SET_CHOOSER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/home/pile-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPilePanel, glass);
  gtk_widget_class_bind_template_child (widget_class, PpPilePanel, pile);
  gtk_widget_class_bind_template_child (widget_class, PpPilePanel, title);
  gtk_widget_class_bind_template_child (widget_class, PpPilePanel, note);
  gtk_widget_class_bind_template_child (widget_class, PpPilePanel, sets);
  gtk_widget_class_bind_template_child (widget_class, PpPilePanel, button);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, tear);
}

static void
pp_pile_panel_init (PpPilePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_button_set_wrapping_label (self->button, _ ("Tear one open"));

  for (guint left = MOST_IN_PILE; left > 0; left--)
    {
      self->packs[left - 1] = g_object_new (PP_TYPE_PACK_VIEW, NULL);
      gtk_overlay_add_overlay (self->pile, GTK_WIDGET (self->packs[left - 1]));
    }
}

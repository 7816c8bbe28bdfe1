/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-pull-tile.h"

#include <glib/gi18n.h>

#include "core/kitchen/pp-serving.h"
#include "core/pp-number.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

struct _PpPullTile
{
  GtkButton parent_instance;

  PpCardView *card;
  GtkLabel *new_tag;
  GtkWidget *foot;
  GtkLabel *owned;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (PpPullTile, pp_pull_tile, GTK_TYPE_BUTTON)

static void
on_focus_changed (GtkWidget *widget)
{
  if (gtk_widget_has_focus (widget))
    pp_sound_play (PP_CUE_RIPPLE);
}

static void
pp_pull_tile_class_init (PpPullTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CARD_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/pull-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPullTile, card);
  gtk_widget_class_bind_template_child (widget_class, PpPullTile, new_tag);
  gtk_widget_class_bind_template_child (widget_class, PpPullTile, foot);
  gtk_widget_class_bind_template_child (widget_class, PpPullTile, owned);
  gtk_widget_class_bind_template_child (widget_class, PpPullTile, note);
}

static void
pp_pull_tile_init (PpPullTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
}

/* Returns: (transfer full) (nullable): what there is to say of the copies that were not new */
static char *
describe_duplicates (const PpHighlight *pull)
{
  g_autofree char *gain = pull->copies > 1    ? pp_text_cards (pull->copies)
                          : pull->tickets > 0 ? pp_text_tickets (pull->tickets)
                          : pull->pearls > 0  ? pp_text_pearls (pull->pearls)
                                              : NULL;

  return gain != NULL ? g_strconcat ("+", gain, NULL) : NULL;
}

/* Returns: (transfer full) (nullable): how far a topping is toward its next level, if it has one */
static char *
describe_level (const PpCard *card, gint64 copies)
{
  guint level = pp_topping_get_level (card->index, copies);
  gint64 needed = pp_topping_get_copies_for_next (card->index, level);

  /* Translators: in very little room: a level, the copies owned, and those for the next level. */
  return needed > 0 ? g_strdup_printf (_ ("Lv%u %d/%d"), level, (int) copies, (int) needed) : NULL;
}

/* Returns: (transfer full) (nullable): how many the player has now, in the finish of @card */
static char *
describe_owned (const PpCard *card)
{
  const PpAlbum *album =
      card->island == NULL ? pp_player_find_album (pp_current_player (), card->set) : NULL;
  gint64 copies = album != NULL ? pp_album_count_copies (album, card) : 0;
  g_autofree char *count = pp_number_format (copies);
  g_autofree char *level = copies > 0 && pp_neta_of_card (card) != NULL
                               ? describe_level (card, album->owned[card->index])
                               : NULL;

  if (card->finish == PP_FINISH_PLAIN && level != NULL)
    return g_steal_pointer (&level);
  if (card->finish == PP_FINISH_PLAIN)
    return copies > 0 ? pp_text_owned (copies) : NULL;

  return g_strdup_printf ("%s ×%s", pp_finish_get_label (card->finish), count);
}

const char *
pp_pull_get_tag (const PpHighlight *pull)
{
  if (pull->was_wished)
    return _ ("YOUR WISH");
  if (pull->is_new)
    return _ ("NEW");
  if (pull->is_new_finish)
    return _ ("NEW FINISH");

  return pull->is_level_up ? _ ("LEVEL UP") : NULL;
}

static const char *
get_news (const PpHighlight *pull)
{
  if (pull->was_wished)
    return C_ ("card", "your wish");
  if (pull->is_new)
    return C_ ("card", "new");
  if (pull->is_new_finish)
    return C_ ("card", "new finish");

  return pull->is_level_up ? C_ ("card", "level up") : C_ ("card", "duplicate");
}

char *
pp_pull_describe (const PpHighlight *pull)
{
  g_autofree char *owned = describe_owned (pull->card);
  g_autofree char *duplicates = describe_duplicates (pull);

  /* The list ends at the first that is missing. */
  return g_strjoin (
      ", ", pull->card->name, pp_card_set_get_tier_label (pull->card->set, pull->card->rarity),
      get_news (pull), owned != NULL ? owned : duplicates, owned != NULL ? duplicates : NULL, NULL);
}

GtkWidget *
pp_pull_tile_new (const PpHighlight *pull, GtkSizeGroup *feet)
{
  PpPullTile *self = g_object_new (PP_TYPE_PULL_TILE, NULL);
  g_autofree char *description = pp_pull_describe (pull);

  gtk_size_group_add_widget (feet, self->foot);
  pp_card_view_fill_room (self->card);
  pp_card_view_set_card (self->card, pull->card);
  pp_label_take_text (self->new_tag, g_strdup (pp_pull_get_tag (pull)));
  pp_label_take_text (self->owned, describe_owned (pull->card));
  pp_label_take_text (self->note, describe_duplicates (pull));
  pp_rarity_style (self, pull->card->set, pull->card->rarity);
  pp_accessible_printf (self, "%s", description);

  return GTK_WIDGET (self);
}

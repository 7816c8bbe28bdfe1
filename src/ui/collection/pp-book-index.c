/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/pp-book-index.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-sets.h"
#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/collection/pp-tier-button.h"
#include "ui/collection/pp-wish-text.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-amount.h"
#include "ui/common/words/pp-text.h"

#define COLUMN_WIDTH 348

struct _PpBookIndex
{
  AdwBin parent_instance;

  GtkWidget *title;
  GtkBox *chooser;
  GtkDropDown *sets;
  GtkStringList *names;
  GtkLabel *totals;
  PpAmount *pearls;
  GtkToggleButton *islands;
  GtkProgressBar *progress;
  GtkLabel *finishes;
  GtkProgressBar *mastery;
  GtkScrolledWindow *strip;
  GtkBox *tiers;
  GtkLabel *hint;
  GtkToggleButton *tier_buttons[PP_N_RARITIES];

  GPtrArray *listed; /* the sets in the drop-down, between "All sets" and the islands */
  char *set_id;
  gboolean compact;
  gboolean updating;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PpBookIndex, pp_book_index, ADW_TYPE_BIN)

static void
on_setup (PpBookIndex *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 20, NULL));
}

static void
on_bind (PpBookIndex *self, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static char *
dup_title (PpCardSet *set)
{
  if (pp_card_set_get_kind (set) != PP_SET_DELETED)
    return g_strdup (pp_card_set_get_name (set));

  /* Translators: %s is the name of a set. */
  return pp_sentence_new (_ ("%s (deleted)"), pp_card_set_get_name (set));
}

static gboolean
is_listed (PpBookIndex *self, GPtrArray *sets)
{
  for (guint i = 0; i < MIN (sets->len, self->listed->len); i++)
    if (sets->pdata[i] != self->listed->pdata[i])
      return FALSE;

  return sets->len == self->listed->len;
}

static void
list_sets (PpBookIndex *self)
{
  g_autoptr (GPtrArray) sets = pp_book_list_sets (pp_current_party (), pp_current_player ());

  if (is_listed (self, sets))
    return;

  gtk_string_list_splice (self->names, 1, g_list_model_get_n_items (G_LIST_MODEL (self->names)) - 1,
                          NULL);
  g_ptr_array_set_size (self->listed, 0);
  for (guint i = 0; i < sets->len; i++)
    {
      g_ptr_array_add (self->listed, g_object_ref (sets->pdata[i]));
      gtk_string_list_take (self->names, dup_title (sets->pdata[i]));
    }
  gtk_string_list_append (self->names, _ ("Your islands"));
}

/* Returns: (nullable): the chosen set, which is then the drop-down's too */
static PpCardSet *
select_set (PpBookIndex *self)
{
  for (guint i = 0; i < self->listed->len; i++)
    if (g_strcmp0 (pp_card_set_get_id (self->listed->pdata[i]), self->set_id) == 0)
      {
        gtk_drop_down_set_selected (self->sets, i + 1);
        return self->listed->pdata[i];
      }

  g_clear_pointer (&self->set_id, g_free);
  gtk_drop_down_set_selected (self->sets,
                              pp_book_index_shows_islands (self) ? self->listed->len + 1 : 0);

  return NULL;
}

static void
show_totals (PpBookIndex *self, const PpBookSummary *summary, gboolean has_progress)
{
  PpBookProgress progress = summary->progress;
  g_autofree char *total = pp_text_cards (summary->counts.total);
  g_autofree char *unique =
      pp_number_format (has_progress ? progress.found : summary->counts.unique);
  g_autofree char *size = pp_number_format (progress.size);

  if (pp_book_index_shows_islands (self))
    pp_label_printf (
        self->totals,
        ngettext ("%s island", "%s islands", pp_number_plural (summary->counts.unique)), unique);
  else if (!has_progress)
    pp_label_printf (
        self->totals,
        /* Translators: such as "30 cards", then how many of them differ, which picks the form. */
        ngettext ("%s · %s unique", "%s · %s unique", pp_number_plural (summary->counts.unique)),
        total, unique);
  else if (progress.found < progress.size)
    /* Translators: how many of a set's cards the player has, and how many there are. */
    pp_label_printf (self->totals, _ ("%s of %s found"), unique, size);
  else
    /* Translators: %s is how many cards a set has. */
    pp_label_printf (self->totals, _ ("Complete: all %s found"), size);

  gtk_widget_set_visible (GTK_WIDGET (self->pearls), has_progress);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), has_progress && !self->compact);
  if (has_progress)
    {
      pp_amount_set (self->pearls, PP_PEARLS, summary->pearls);
      gtk_progress_bar_set_fraction (self->progress,
                                     (double) progress.found / (double) progress.size);
    }
}

static void
show_finishes (PpBookIndex *self, PpBookProgress finishes, gboolean has_progress)
{
  gboolean is_shown = has_progress && finishes.found > 0;
  gboolean is_mastered = finishes.found == finishes.size;
  g_autofree char *found = pp_number_format (finishes.found);
  g_autofree char *size = pp_number_format (finishes.size);

  gtk_widget_set_visible (GTK_WIDGET (self->finishes), is_shown);
  gtk_widget_set_visible (GTK_WIDGET (self->mastery), is_shown && !self->compact);
  if (!is_shown)
    return;

  if (is_mastered)
    /* Translators: %s is five times the number of a set's cards. */
    pp_label_printf (self->finishes, _ ("Mastered: all %s finishes"), size);
  else
    /* Translators: how many of a set's finishes the player has, and how many there are. */
    pp_label_printf (self->finishes, _ ("Finishes: %s of %s"), found, size);
  pp_widget_set_css_class (self->finishes, "mastered", is_mastered);
  gtk_progress_bar_set_fraction (self->mastery, (double) finishes.found / (double) finishes.size);
}

static const char *
get_hint (PpBookIndex *self, PpCardSet *set)
{
  if (pp_book_index_shows_islands (self))
    return _ ("Open an island’s card to see its resources, or to visit it.");
  if (set == NULL)
    return _ ("Choose a set to see what is missing from it.");
  if (pp_card_set_get_kind (set) == PP_SET_DELETED)
    return _ ("This set was deleted. Its cards stay yours.");

  return _ ("Duplicates from this set’s boosters pay pearls, which buy any card in it.");
}

void
pp_book_index_refresh (PpBookIndex *self)
{
  g_autofree char *wish = NULL;
  PpBookSummary summary;
  PpCardSet *set;

  self->updating = TRUE;
  list_sets (self);
  set = select_set (self);
  summary = pp_book_index_shows_islands (self)
                ? pp_book_summarize_islands (pp_current_player ())
                : pp_book_summarize (pp_current_party (), pp_current_player (), self->set_id);
  /* Translators: %s is the name of a set, or "All sets". */
  pp_accessible_printf (
      self->sets, _ ("Set: %s"),
      gtk_string_list_get_string (self->names, gtk_drop_down_get_selected (self->sets)));

  show_totals (self, &summary, set != NULL && summary.progress.size > 0);
  show_finishes (self, summary.finishes, set != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->strip),
                          summary.progress.size > 0 || summary.counts.total > 0);
  wish = set != NULL ? pp_wish_text_new (pp_current_player (), set) : NULL;
  gtk_label_set_text (self->hint, wish != NULL ? wish : get_hint (self, set));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->pearls), get_hint (self, set));

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      GtkToggleButton *button = self->tier_buttons[tier];

      pp_tier_button_show (PP_TIER_BUTTON (button), set, tier, &summary);
      if (!gtk_widget_get_visible (GTK_WIDGET (button)))
        gtk_toggle_button_set_active (button, FALSE);
    }
  self->updating = FALSE;
}

static void
choose (PpBookIndex *self, const char *set_id, gboolean islands)
{
  g_set_str (&self->set_id, set_id);

  self->updating = TRUE;
  gtk_toggle_button_set_active (self->islands, islands);
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    gtk_toggle_button_set_active (self->tier_buttons[tier], FALSE);
  pp_book_index_refresh (self);
}

static void
on_islands_toggled (PpBookIndex *self)
{
  if (self->updating)
    return;

  choose (self, NULL, gtk_toggle_button_get_active (self->islands));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_set_selected (PpBookIndex *self)
{
  guint row;

  if (self->updating)
    return;

  row = gtk_drop_down_get_selected (self->sets);
  if (row >= 1 && row <= self->listed->len)
    choose (self, pp_card_set_get_id (self->listed->pdata[row - 1]), FALSE);
  else
    choose (self, NULL, row == self->listed->len + 1);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_tier_toggled (PpBookIndex *self)
{
  if (!self->updating)
    g_signal_emit (self, changed_signal, 0);
}

static void
pp_book_index_dispose (GObject *object)
{
  PP_BOOK_INDEX (object)->updating = TRUE;

  G_OBJECT_CLASS (pp_book_index_parent_class)->dispose (object);
}

static void
pp_book_index_finalize (GObject *object)
{
  g_ptr_array_unref (PP_BOOK_INDEX (object)->listed);
  g_free (PP_BOOK_INDEX (object)->set_id);

  G_OBJECT_CLASS (pp_book_index_parent_class)->finalize (object);
}

static void
pp_book_index_class_init (PpBookIndexClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_book_index_dispose;
  G_OBJECT_CLASS (klass)->finalize = pp_book_index_finalize;

  changed_signal = g_signal_new ("changed", PP_TYPE_BOOK_INDEX, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (PP_TYPE_AMOUNT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/collection/book-index.ui");
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, title);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, chooser);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, sets);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, names);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, totals);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, pearls);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, progress);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, finishes);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, mastery);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, strip);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, tiers);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, hint);
  gtk_widget_class_bind_template_child (widget_class, PpBookIndex, islands);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_islands_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_set_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
}

static void
pp_book_index_init (PpBookIndex *self)
{
  self->listed = g_ptr_array_new_with_free_func (g_object_unref);
  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_string_list_append (self->names, _ ("All sets"));

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      self->tier_buttons[tier] = g_object_new (PP_TYPE_TIER_BUTTON, NULL);
      g_signal_connect_swapped (self->tier_buttons[tier], "toggled", G_CALLBACK (on_tier_toggled),
                                self);
      gtk_box_prepend (self->tiers, GTK_WIDGET (self->tier_buttons[tier]));
    }

  pp_book_index_set_compact (self, FALSE);
}

const char *
pp_book_index_get_set_id (PpBookIndex *self)
{
  return self->set_id;
}

void
pp_book_index_set_set_id (PpBookIndex *self, const char *set_id)
{
  choose (self, set_id, FALSE);
}

gboolean
pp_book_index_shows_islands (PpBookIndex *self)
{
  return gtk_toggle_button_get_active (self->islands);
}

void
pp_book_index_clear_tiers (PpBookIndex *self)
{
  choose (self, self->set_id, pp_book_index_shows_islands (self));
}

guint
pp_book_index_get_tiers (PpBookIndex *self)
{
  guint tiers = 0;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (gtk_toggle_button_get_active (self->tier_buttons[tier]))
      tiers |= 1U << tier;

  return tiers;
}

void
pp_book_index_set_compact (PpBookIndex *self, gboolean compact)
{
  self->compact = compact;
  gtk_widget_set_size_request (GTK_WIDGET (self), compact ? -1 : COLUMN_WIDTH, -1);
  gtk_widget_set_visible (self->title, !compact);
  gtk_widget_set_visible (GTK_WIDGET (self->hint), !compact);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->tiers),
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_scrolled_window_set_policy (self->strip, compact ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER,
                                  compact ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
  pp_book_index_refresh (self);
}

void
pp_book_index_add_button (PpBookIndex *self, GtkWidget *button)
{
  gtk_box_append (self->chooser, button);
}

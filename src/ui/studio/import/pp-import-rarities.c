/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/import/pp-import-rarities.h"

#include <glib/gi18n.h>

#include "core/pp-name.h"
#include "io/lists/pp-list-extras.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

/* A wrong column has thousands of spellings, so they take turns in a few rows. */
#define PAGE_SIZE 12

struct _PpImportRarities
{
  AdwPreferencesGroup parent_instance;

  AdwSwitchRow *own_names;
  GtkWidget *pager;
  GtkEditable *search;
  GtkWidget *previous;
  GtkWidget *next;
  GtkLabel *place;
  AdwComboRow *rows[PAGE_SIZE];
  GtkLabel *badges[PAGE_SIZE];

  PpList *list;
  GArray *order; /* of guint: the spellings that match the search, fallbacks first */
  guint page;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PpImportRarities, pp_import_rarities, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static guint
get_index (PpImportRarities *self, guint slot)
{
  return g_array_index (self->order, guint, self->page * PAGE_SIZE + slot);
}

static char *
describe (const PpSpelling *spelling)
{
  g_autofree char *cards = pp_text_cards (spelling->count);

  if (!spelling->is_fallback)
    return g_steal_pointer (&cards);

  if (*spelling->word == '\0')
    /* Translators: a number of cards, as in “6 cards”, and a tier. */
    return g_strdup_printf (_ ("%s · none given, so %s"), cards,
                            pp_rarity_get_label (spelling->tier));

  /* Translators: a number of cards, as in “6 cards”, and a tier. */
  return g_strdup_printf (_ ("%s · not known, so %s"), cards, pp_rarity_get_label (spelling->tier));
}

static void
show_row (PpImportRarities *self, guint slot)
{
  const PpSpelling *spelling = self->list->spellings->pdata[get_index (self, slot)];
  g_autofree char *description = describe (spelling);
  const char *title = *spelling->word != '\0' ? spelling->word : _ ("No rarity");

  self->showing = TRUE;
  g_object_set (self->rows[slot], "title", title, "title-lines", pp_text_get_line_limit (title),
                "subtitle", description, "selected", spelling->tier, NULL);
  self->showing = FALSE;

  pp_widget_set_css_class (self->rows[slot], "fallback", spelling->is_fallback);
  gtk_label_set_text (self->badges[slot],
                      spelling->is_fallback ? "?" : pp_rarity_get_badge (spelling->tier));
  pp_rarity_style (self->badges[slot], NULL, spelling->tier);
}

static void
show_page (PpImportRarities *self, guint page)
{
  guint n_pages = MAX (1, (self->order->len + PAGE_SIZE - 1) / PAGE_SIZE);

  self->page = page;
  for (guint slot = 0; slot < PAGE_SIZE; slot++)
    {
      gboolean used = self->list != NULL && page * PAGE_SIZE + slot < self->order->len;

      gtk_widget_set_visible (GTK_WIDGET (self->rows[slot]), used);
      if (used)
        show_row (self, slot);
    }

  /* Translators: a page, and the number of pages. */
  pp_label_printf (self->place, C_ ("pages", "%u of %u"), page + 1, n_pages);
  gtk_widget_set_sensitive (self->previous, page > 0);
  gtk_widget_set_sensitive (self->next, page + 1 < n_pages);
}

static gboolean
matches (const PpSpelling *spelling, const char *wanted)
{
  g_autofree char *word = *wanted != '\0' ? pp_name_fold (spelling->word) : NULL;

  return word == NULL || strstr (word, wanted) != NULL;
}

static void
list_spellings (PpImportRarities *self, gboolean fallbacks)
{
  g_autofree char *wanted = pp_name_fold (gtk_editable_get_text (self->search));
  GPtrArray *spellings = self->list->spellings;

  for (guint i = 0; i < spellings->len; i++)
    {
      const PpSpelling *spelling = spellings->pdata[i];

      if (spelling->is_fallback == fallbacks && matches (spelling, wanted))
        g_array_append_val (self->order, i);
    }
}

static void
on_search_changed (PpImportRarities *self)
{
  g_array_set_size (self->order, 0);
  if (self->list != NULL)
    {
      list_spellings (self, TRUE);
      list_spellings (self, FALSE);
    }

  show_page (self, 0);
}

static void
on_previous_clicked (PpImportRarities *self)
{
  show_page (self, self->page - 1);
}

static void
on_next_clicked (PpImportRarities *self)
{
  show_page (self, self->page + 1);
}

/* It is offered while the list's words are one to a tier. */
static void
show_own_names (PpImportRarities *self)
{
  g_auto (PpSetDesign) design = { 0 };
  g_autoptr (GString) names = g_string_new (NULL);

  if (self->list != NULL)
    pp_list_read_own_tiers (self->list, design.tiers);
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (design.tiers[tier].name != NULL)
      g_string_append_printf (names, "%s%s", names->len > 0 ? " · " : "", design.tiers[tier].name);

  self->showing = TRUE;
  g_object_set (self->own_names, "visible", names->len > 0, "subtitle", names->str, "active",
                self->list != NULL && !self->list->keeps_ladder, NULL);
  self->showing = FALSE;
}

static void
on_own_names_switched (PpImportRarities *self)
{
  if (self->showing || self->list == NULL)
    return;

  self->list->keeps_ladder = !adw_switch_row_get_active (self->own_names);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_tier_selected (PpImportRarities *self, GParamSpec *unused, AdwComboRow *row)
{
  if (self->showing || self->list == NULL)
    return;

  for (guint slot = 0; slot < PAGE_SIZE; slot++)
    if (self->rows[slot] == row)
      {
        pp_list_set_tier (self->list, get_index (self, slot), adw_combo_row_get_selected (row));
        show_row (self, slot);
      }

  show_own_names (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
bind_tier (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *name = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_list_item_set_child (item, gtk_label_new (name));
}

/* A combo row would rather shorten its value than wrap its subtitle. */
static void
keep_value_whole (AdwComboRow *row)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_tier), NULL);
  adw_combo_row_set_list_factory (row, adw_combo_row_get_factory (row));
  adw_combo_row_set_factory (row, factory);
}

static void
add_row (PpImportRarities *self, guint slot, GtkStringList *tiers)
{
  self->rows[slot] = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "model", tiers, NULL);
  keep_value_whole (ADW_COMBO_ROW (self->rows[slot]));
  self->badges[slot] = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                                     (const char *[]){ "import-badge", NULL }, NULL);
  adw_action_row_add_prefix (ADW_ACTION_ROW (self->rows[slot]), GTK_WIDGET (self->badges[slot]));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->rows[slot]));
  g_signal_connect_swapped (self->rows[slot], "notify::selected", G_CALLBACK (on_tier_selected),
                            self);
}

static void
pp_import_rarities_finalize (GObject *object)
{
  g_array_unref (PP_IMPORT_RARITIES (object)->order);

  G_OBJECT_CLASS (pp_import_rarities_parent_class)->finalize (object);
}

static void
pp_import_rarities_class_init (PpImportRaritiesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_import_rarities_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/import-rarities.ui");
  gtk_widget_class_bind_template_child (widget_class, PpImportRarities, own_names);
  gtk_widget_class_bind_template_child (widget_class, PpImportRarities, pager);
  gtk_widget_class_bind_template_child (widget_class, PpImportRarities, search);
  gtk_widget_class_bind_template_child (widget_class, PpImportRarities, previous);
  gtk_widget_class_bind_template_child (widget_class, PpImportRarities, next);
  gtk_widget_class_bind_template_child (widget_class, PpImportRarities, place);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_own_names_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_previous_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
}

static void
pp_import_rarities_init (PpImportRarities *self)
{
  g_autoptr (GtkStringList) tiers = gtk_string_list_new (NULL);

  self->order = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    gtk_string_list_append (tiers, pp_rarity_get_label (tier));
  for (guint slot = 0; slot < PAGE_SIZE; slot++)
    add_row (self, slot, tiers);
}

void
pp_import_rarities_set_list (PpImportRarities *self, PpList *list)
{
  guint count = list != NULL ? list->spellings->len : 0;

  self->list = list;
  gtk_editable_set_text (self->search, "");
  on_search_changed (self);
  show_own_names (self);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
  gtk_widget_set_visible (self->pager, count > PAGE_SIZE);
}

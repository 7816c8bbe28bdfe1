/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/import/pp-import-sample.h"

#include <glib/gi18n.h>

#include "core/cards/pp-set-sample.h"
#include "core/pp-number.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

#define N_SHOWN 3

struct _PpImportSample
{
  GtkBox parent_instance;

  PpPackView *wrapper;
  GtkLabel *count;
  AdwWrapBox *tiers;
};

G_DEFINE_FINAL_TYPE (PpImportSample, pp_import_sample, GTK_TYPE_BOX)

/* Pictures first, then a tier that is not shown yet, then the rarest. */
static int
rate (const PpCardRow *row, const gboolean shown[PP_N_RARITIES])
{
  return ((row->picture != NULL ? 2 : 0) + (shown[row->rarity] ? 0 : 1)) * PP_N_RARITIES +
         (int) row->rarity;
}

static guint
count_shown (const PpSetDraft *draft)
{
  return MIN (draft->rows->len, N_SHOWN);
}

/* Returns: (transfer full) */
static PpCardSet *
create_sample (const PpSetDraft *draft)
{
  g_autoptr (GPtrArray) left = g_ptr_array_new ();
  gboolean shown[PP_N_RARITIES] = { FALSE };
  PpSampleCard cards[N_SHOWN] = { 0 };

  g_ptr_array_extend (left, draft->rows, NULL, NULL);
  for (guint n = 0; n < count_shown (draft); n++)
    {
      guint best = 0;
      const PpCardRow *row;

      for (guint i = 1; i < left->len; i++)
        if (rate (left->pdata[i], shown) > rate (left->pdata[best], shown))
          best = i;

      row = g_ptr_array_remove_index (left, best);
      shown[row->rarity] = TRUE;
      cards[n] = (PpSampleCard){ row, draft->every_tier ? PP_RARITY_MYTHIC - n : row->rarity };
    }

  return pp_set_sample_new (draft, draft->id, cards, count_shown (draft));
}

static void
show_cards (PpImportSample *self, PpCardSet *sample, guint n_shown, gboolean is_shared)
{
  guint index = 0;

  gtk_widget_set_visible (GTK_WIDGET (self->wrapper), is_shared);
  if (is_shared)
    pp_pack_view_set_pack (self->wrapper, pp_pack_booster (), sample);
  for (GtkWidget *view = gtk_widget_get_next_sibling (GTK_WIDGET (self->wrapper)); view != NULL;
       view = gtk_widget_get_next_sibling (view), index++)
    {
      gboolean used = index < n_shown;

      gtk_widget_set_visible (view, used);
      pp_card_view_set_card (PP_CARD_VIEW (view),
                             used ? pp_card_set_get_card (sample, index) : NULL);
    }
}

static void
show_counts (PpImportSample *self, const PpSetDraft *draft, PpCardSet *sample)
{
  g_autofree char *cards = pp_text_cards (pp_set_draft_count_cards (draft));
  g_autofree char *pictures = NULL;
  gint64 counts[PP_N_RARITIES] = { 0 };
  guint n_pictures = 0;

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      n_pictures += row->picture != NULL;
      for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
        counts[tier] += draft->every_tier || tier == row->rarity;
    }

  pp_rarity_chips_show_counts (self->tiers, sample, counts);
  pictures = pp_number_format (n_pictures);
  if (n_pictures == 0)
    gtk_label_set_text (self->count, cards);
  else
    /* Translators: a number of cards, as in “30 cards”, and a number. */
    pp_label_printf (self->count, ngettext ("%s, %s picture", "%s, %s pictures", n_pictures), cards,
                     pictures);
}

static void
pp_import_sample_class_init (PpImportSampleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CARD_VIEW);
  g_type_ensure (PP_TYPE_PACK_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/import-sample.ui");
  gtk_widget_class_bind_template_child (widget_class, PpImportSample, wrapper);
  gtk_widget_class_bind_template_child (widget_class, PpImportSample, count);
  gtk_widget_class_bind_template_child (widget_class, PpImportSample, tiers);
}

static void
pp_import_sample_init (PpImportSample *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_import_sample_show (PpImportSample *self, const PpSetDraft *draft, gboolean is_shared)
{
  g_autoptr (PpCardSet) sample = draft != NULL ? create_sample (draft) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), draft != NULL);
  if (draft == NULL)
    return;

  show_cards (self, sample, count_shown (draft), is_shared);
  show_counts (self, draft, sample);
}

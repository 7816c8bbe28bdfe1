/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-set-sample.h"

#include "core/cards/pp-card-field.h"
#include "core/pp-name.h"

/* As saving does. What cannot be saved is shown as it is. */
static void
clean (char **text, guint limit)
{
  g_autofree char *cleaned = *text != NULL ? pp_name_clean (*text, limit, NULL) : NULL;

  if (cleaned != NULL)
    g_set_str (text, cleaned);
}

/* A portrait follows from the card's name and id. */
static PpCardRow *
add_card (PpSetDraft *sample, const PpSetDraft *draft, const PpCardRow *row, PpRarity tier)
{
  PpCardRow *copy = pp_set_draft_add_copy (sample, row);

  g_clear_pointer (&copy->id, g_free);
  /* No stored id is empty or has a control character, so such a row is yet to be given one. */
  if (row->id != NULL && !g_ascii_iscntrl (*row->id))
    copy->id = pp_card_row_dup_card_id (row, draft->every_tier ? tier : row->rarity);
  copy->rarity = tier;
  clean (&copy->name, PP_MAX_NAME);
  clean (&copy->text, PP_MAX_CARD_TEXT);

  return copy;
}

/* The card on the wrapper, and one with the values that the fields are laid out for. */
static void
add_stand_ins (PpSetDraft *sample, const PpSetDraft *draft)
{
  const char *longest[PP_MAX_FIELDS] = { NULL };
  const PpCardRow *best = NULL;
  const PpCardRow *cover;
  PpCardRow *fullest;

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      if (row->retired || *row->name == '\0')
        continue;

      if (best == NULL || (row->rarity > best->rarity && !draft->every_tier))
        best = row;
      for (guint field = 0; field < draft->design.n_fields; field++)
        longest[field] = pp_field_value_pick_longer (longest[field], row->fields[field]);
    }
  if (best == NULL)
    return;

  cover = add_card (sample, draft, best, draft->every_tier ? PP_RARITY_MYTHIC : best->rarity);
  /* Retired cards stay off the wrapper. If the best is among them it comes first, and has its id.
   */
  for (guint i = 0; i + 1 < sample->rows->len; i++)
    {
      PpCardRow *row = sample->rows->pdata[i];

      row->retired = row->id == NULL || g_strcmp0 (row->id, cover->id) != 0;
    }
  fullest = pp_set_draft_add (sample, NULL, "", PP_RARITY_COMMON);
  for (guint field = 0; field < draft->design.n_fields; field++)
    fullest->fields[field] = g_strdup (longest[field]);
}

PpCardSet *
pp_set_sample_new (const PpSetDraft *draft,
                   const char *id,
                   const PpSampleCard *shown,
                   guint n_shown)
{
  g_autoptr (PpSetDraft) sample = pp_set_draft_copy_empty (draft);

  g_set_str (&sample->id, id != NULL ? id : "");
  clean (&sample->name, PP_MAX_NAME);
  sample->every_tier = FALSE;
  for (guint i = 0; i < n_shown; i++)
    add_card (sample, draft, shown[i].row, shown[i].tier);
  add_stand_ins (sample, draft);
  pp_set_draft_fill_ids (sample, NULL);

  return pp_card_set_new (sample);
}

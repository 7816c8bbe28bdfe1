/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-field-order.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-field.h"
#include "core/cards/pp-own-tiers.h"

PpFieldOrder
pp_field_order_move (guint n_fields, guint from, int to)
{
  PpFieldOrder self = { .length = n_fields - (to == PP_NO_FIELD) };
  int next = 0;

  for (int place = 0; place < (int) self.length; place++)
    {
      next += next == (int) from;
      self.sources[place] = place == to ? (int) from : next++;
    }

  return self;
}

/* Whether most cards that both editions have, and that had a value, have kept it. */
static gboolean
has_same_values (PpCardSet *old, guint before, PpCardSet *edition, guint after)
{
  int agreement = 0;

  for (guint i = 0; i < pp_card_set_get_size (old); i++)
    {
      const PpCard *card = pp_card_set_get_card (old, i);
      const PpCard *heir = pp_card_set_find (edition, card->id);

      if (heir != NULL && card->row->fields[before] != NULL)
        agreement += g_strcmp0 (card->row->fields[before], heir->row->fields[after]) == 0 ? 1 : -1;
    }

  return agreement > 0;
}

PpFieldOrder
pp_field_order_between (PpCardSet *old, PpCardSet *edition)
{
  const PpSetDesign *before = pp_card_set_get_design (old);
  const PpSetDesign *after = pp_card_set_get_design (edition);
  PpFieldOrder self = { .length = after->n_fields };
  gboolean is_taken[PP_MAX_FIELDS] = { FALSE };

  for (guint place = 0; place < self.length; place++)
    {
      self.sources[place] = pp_set_design_find_field (before, after->fields[place].name);
      if (self.sources[place] != PP_NO_FIELD)
        is_taken[self.sources[place]] = TRUE;
    }

  for (guint place = 0; place < self.length; place++)
    for (guint i = 0; i < before->n_fields && self.sources[place] == PP_NO_FIELD; i++)
      if (!is_taken[i] && has_same_values (old, i, edition, place))
        {
          self.sources[place] = (int) i;
          is_taken[i] = TRUE;
        }

  return self;
}

void
pp_field_order_apply_to_row (const PpFieldOrder *self, PpCardRow *row)
{
  char *values[PP_MAX_FIELDS] = { NULL };

  for (guint place = 0; place < self->length; place++)
    if (self->sources[place] != PP_NO_FIELD)
      values[place] = g_steal_pointer (&row->fields[self->sources[place]]);

  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    {
      g_free (row->fields[i]);
      row->fields[i] = values[i];
    }
}

void
pp_field_order_apply_to_design (const PpFieldOrder *self, PpSetDesign *design)
{
  PpCardField fields[PP_MAX_FIELDS] = { { 0 } };
  int initials = PP_NO_FIELD;

  for (guint place = 0; place < self->length; place++)
    {
      fields[place] = design->fields[self->sources[place]];
      design->fields[self->sources[place]] = (PpCardField){ 0 };
      if (self->sources[place] == (int) design->initials_field)
        initials = (int) place;
    }

  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    {
      pp_card_field_clear (&design->fields[i]);
      design->fields[i] = fields[i];
    }
  design->n_fields = self->length;

  if (design->initials == PP_INITIALS_OF_FIELD && initials == PP_NO_FIELD)
    design->initials = PP_INITIALS_OF_NAME;
  design->initials_field = design->initials == PP_INITIALS_OF_FIELD ? initials : 0;
}

static gboolean
fits_all (const PpCardField *field, const PpSetDraft *list, guint index)
{
  for (guint i = 0; i < list->rows->len; i++)
    if (!pp_card_field_check (field, ((PpCardRow *) list->rows->pdata[i])->fields[index], NULL))
      return FALSE;

  return TRUE;
}

/* A list's kind is a guess, so it counts only where the set's would refuse its values. */
static void
join_field (PpCardField *field, const PpSetDraft *list, guint index)
{
  const PpCardField *listed = &list->design.fields[index];

  if (listed->unit != NULL)
    g_set_str (&field->unit, listed->unit);
  if (field->name == NULL)
    field->kind = listed->kind;
  else if (!fits_all (field, list, index))
    field->kind = PP_FIELD_TEXT;
  if (field->name == NULL)
    field->name = g_strdup (listed->name);
}

static void
join_tiers (PpSetDesign *design, const PpOwnTier *listed)
{
  PpRarity namesake;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (design->tiers[tier].name == NULL && design->tiers[tier].color == 0 &&
        (listed[tier].name == NULL ||
         !pp_own_tiers_find (design->tiers, listed[tier].name, &namesake)))
      design->tiers[tier] = (PpOwnTier){ g_strdup (listed[tier].name), listed[tier].color };
}

PpFieldOrder
pp_set_draft_join_design (PpSetDraft *self, const PpSetDesign *design, GPtrArray *left_out)
{
  g_auto (PpSetDesign) joined = { 0 };
  PpFieldOrder order = { .length = PP_MAX_FIELDS };

  pp_set_design_assign (&joined, design);
  join_tiers (&joined, self->design.tiers);
  for (guint place = 0; place < PP_MAX_FIELDS; place++)
    order.sources[place] = PP_NO_FIELD;

  for (guint i = 0; i < self->design.n_fields; i++)
    {
      int place = pp_set_design_find_field (&joined, self->design.fields[i].name);

      if (place == PP_NO_FIELD && joined.n_fields == PP_MAX_FIELDS)
        {
          g_ptr_array_add (left_out, g_strdup (self->design.fields[i].name));
          continue;
        }

      if (place == PP_NO_FIELD)
        place = (int) joined.n_fields++;
      join_field (&joined.fields[place], self, i);
      order.sources[place] = (int) i;
    }

  for (guint i = 0; i < self->rows->len; i++)
    pp_field_order_apply_to_row (&order, self->rows->pdata[i]);
  pp_set_design_assign (&self->design, &joined);

  return order;
}

char *
pp_fields_describe_left_out (GPtrArray *left_out)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (left_out->len == 0)
    return NULL;

  for (guint i = 0; i < left_out->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", (char *) left_out->pdata[i]);

  /* Translators: %d is 8, and the names of fields follow. */
  return g_strdup_printf (_ ("A set can have %d fields at most, so there is no room for: %s"),
                          PP_MAX_FIELDS, names->str);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-set-design.h"

#include "core/cards/pp-written-number.h"
#include "core/pp-name.h"

void
pp_set_design_clear (PpSetDesign *self)
{
  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    {
      g_free (self->fields[i].name);
      g_free (self->fields[i].unit);
    }
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    g_free (self->tiers[tier].name);
  for (guint i = 0; i < PP_N_COVERS; i++)
    {
      g_free (self->covers[i].title);
      pp_picture_set (&self->covers[i].picture, NULL);
    }

  *self = (PpSetDesign){ 0 };
}

void
pp_set_design_assign (PpSetDesign *self, const PpSetDesign *source)
{
  PpSetDesign copy = *source;

  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    {
      copy.fields[i].name = g_strdup (copy.fields[i].name);
      copy.fields[i].unit = g_strdup (copy.fields[i].unit);
    }
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    copy.tiers[tier].name = g_strdup (copy.tiers[tier].name);
  for (guint i = 0; i < PP_N_COVERS; i++)
    {
      copy.covers[i].title = g_strdup (copy.covers[i].title);
      if (copy.covers[i].picture != NULL)
        pp_picture_ref (copy.covers[i].picture);
    }

  pp_set_design_clear (self);
  *self = copy;
}

static gboolean
covers_equal (const PpCover *a, const PpCover *b)
{
  return pp_picture_equal (a->picture, b->picture) && a->pattern == b->pattern &&
         a->color == b->color && g_strcmp0 (a->title, b->title) == 0;
}

static gboolean
boosters_equal (const PpSlotGroup *a, const PpSlotGroup *b)
{
  for (; a->count > 0 && a->count == b->count; a++, b++)
    for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
      if (a->weights[tier] != b->weights[tier])
        return FALSE;

  return a->count == b->count;
}

gboolean
pp_set_design_equal (const PpSetDesign *a, const PpSetDesign *b)
{
  gboolean is_equal = a->n_fields == b->n_fields && a->hides_tier == b->hides_tier &&
                      a->initials == b->initials && a->initials_field == b->initials_field &&
                      a->has_pity == b->has_pity && boosters_equal (a->booster, b->booster);

  for (guint i = 0; i < a->n_fields; i++)
    is_equal &= g_strcmp0 (a->fields[i].name, b->fields[i].name) == 0 &&
                g_strcmp0 (a->fields[i].unit, b->fields[i].unit) == 0 &&
                a->fields[i].kind == b->fields[i].kind;
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    is_equal &= g_strcmp0 (a->tiers[tier].name, b->tiers[tier].name) == 0 &&
                a->tiers[tier].color == b->tiers[tier].color;
  for (guint i = 0; i < PP_N_COVERS; i++)
    is_equal &= covers_equal (&a->covers[i], &b->covers[i]);

  return is_equal;
}

int
pp_set_design_find_field (const PpSetDesign *self, const char *name)
{
  for (guint i = 0; i < self->n_fields; i++)
    if (g_str_equal (self->fields[i].name, name))
      return (int) i;
  for (guint i = 0; i < self->n_fields; i++)
    if (pp_name_equal (self->fields[i].name, name))
      return (int) i;

  return -1;
}

gboolean
pp_card_field_parse_number (const char *value, double *number)
{
  PpWrittenNumber written = { 0 };
  gboolean is_number = value != NULL && pp_written_number_read (value, '\0', &written);

  *number = written.value;

  return is_number;
}

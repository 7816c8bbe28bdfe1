/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-design-json.h"

#include <glib/gi18n.h>

#include "core/economy/pp-slot-layout.h"
#include "core/pp-name.h"

#define NOT_BLACK 0x000001

const char *const pp_cover_keys[PP_N_COVERS] = { "back", "wrapper" };

const char *const pp_part_keys[PP_N_PARTS] = { "question", "answer",  "wrong_1",
                                               "wrong_2",  "wrong_3", "explanation" };

static const char *const kind_words[] = { "text", "high", "low", NULL };
static const char *const pattern_words[] = { "ours",  "rays", "waves", "diamonds",
                                             "stars", "grid", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (pattern_words) == PP_N_PATTERNS + 1);

static void
put_line (PpJsonWriter *json, const char *key, const char *text)
{
  if (text != NULL)
    pp_json_put_string (json, key, text);
}

static void
put_color (PpJsonWriter *json, guint32 color)
{
  g_autofree char *text = g_strdup_printf ("#%06x", color == NOT_BLACK ? 0 : color);

  put_line (json, "color", color != 0 ? text : NULL);
}

static void
write_fields (PpJsonWriter *json, const PpSetDesign *design)
{
  pp_json_begin_list (json, "fields");
  for (const PpCardField *field = design->fields; field < design->fields + design->n_fields;
       field++)
    {
      pp_json_begin_object (json, NULL);
      pp_json_put_string (json, "name", field->name);
      pp_json_put_string (json, "kind", kind_words[field->kind]);
      put_line (json, "unit", field->unit);
      pp_json_end_object (json);
    }
  pp_json_end_list (json);
}

static gboolean
is_own (const PpOwnTier *tier)
{
  return tier->name != NULL || tier->color != 0;
}

static void
write_tiers (PpJsonWriter *json, const PpOwnTier *tiers)
{
  gboolean has_any = FALSE;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    has_any |= is_own (&tiers[tier]);
  if (!has_any)
    return;

  pp_json_begin_object (json, "tiers");
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (is_own (&tiers[tier]))
      {
        pp_json_begin_object (json, pp_rarity_get_id (tier));
        put_line (json, "name", tiers[tier].name);
        put_color (json, tiers[tier].color);
        pp_json_end_object (json);
      }
  pp_json_end_object (json);
}

static void
write_booster (PpJsonWriter *json, const PpSlotGroup *group)
{
  pp_json_begin_list (json, "booster");
  for (; group->count > 0; group++)
    {
      pp_json_begin_object (json, NULL);
      pp_json_put_int (json, "count", group->count);
      pp_json_begin_object (json, "odds");
      for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
        if (group->weights[tier] > 0)
          pp_json_put_double (json, pp_rarity_get_id (tier), group->weights[tier]);
      pp_json_end_object (json);
      pp_json_end_object (json);
    }
  pp_json_end_list (json);
}

void
pp_design_write (PpJsonWriter *json,
                 const PpSetDesign *design,
                 PpPictureWriteFunc write_picture,
                 gpointer data)
{
  if (design->n_fields > 0)
    write_fields (json, design);
  write_tiers (json, design->tiers);
  if (design->hides_tier)
    pp_json_put_boolean (json, "hide_tier", TRUE);
  if (design->initials == PP_INITIALS_NONE)
    pp_json_put_boolean (json, "hide_initials", TRUE);
  if (design->initials == PP_INITIALS_OF_FIELD)
    put_line (json, "initials", design->fields[design->initials_field].name);
  if (design->booster[0].count > 0)
    write_booster (json, design->booster);
  if (design->has_pity)
    pp_json_put_boolean (json, "pity", TRUE);

  for (const PpCover *cover = design->covers; cover < design->covers + PP_N_COVERS; cover++)
    if (cover->picture != NULL || cover->pattern != PP_PATTERN_OURS || cover->color != 0 ||
        cover->title != NULL)
      {
        pp_json_begin_object (json, pp_cover_keys[cover - design->covers]);
        pp_json_put_string (json, "pattern", pattern_words[cover->pattern]);
        put_color (json, cover->color);
        put_line (json, "title", cover->title);
        if (cover->picture != NULL)
          write_picture (json, cover->picture, data);
        pp_json_end_object (json);
      }
}

void
pp_design_write_quiz (PpJsonWriter *json, const PpCardRow *row)
{
  if (!pp_card_row_has_quiz (row))
    return;

  pp_json_begin_object (json, "quiz");
  for (guint i = 0; i < PP_N_PARTS; i++)
    put_line (json, pp_part_keys[i], row->quiz[i]);
  pp_json_end_object (json);
}

void
pp_design_write_row (PpJsonWriter *json, const PpSetDesign *design, const PpCardRow *row)
{
  pp_design_write_quiz (json, row);
  if (row->is_whole_card && row->picture != NULL)
    pp_json_put_boolean (json, "whole_card", TRUE);
  if (row->copies > 1)
    pp_json_put_int (json, "copies", row->copies);
  if (design->n_fields == 0)
    return;

  pp_json_begin_object (json, "fields");
  for (guint i = 0; i < design->n_fields; i++)
    put_line (json, design->fields[i].name, row->fields[i]);
  pp_json_end_object (json);
}

char *
pp_json_dup_line (const PpJson *object, const char *key, guint max_length)
{
  PpJson member = pp_json_member (object, key);

  if (member.node == NULL || (json_node_get_value_type (member.node) == G_TYPE_STRING &&
                              *json_node_get_string (member.node) == '\0'))
    return NULL;

  return pp_name_clean (pp_json_string (object, key, max_length), max_length, NULL);
}

/* Returns: its index among @words, the first of which stands for a missing one */
static guint
read_word (const PpJson *object, const char *key, const char *const *words)
{
  const char *word = pp_json_string_or (object, key, PP_MAX_NAME, words[0]);
  g_autofree char *choices = NULL;

  for (guint i = 0; words[i] != NULL; i++)
    if (g_str_equal (words[i], word))
      return i;

  choices = g_strjoinv (", ", (char **) words);
  /* Translators: what was typed, and a list of what could be. */
  pp_json_fail (object, key, _ ("“%s” is not one of %s"), word, choices);

  return 0;
}

static guint32
read_color (const PpJson *object)
{
  const char *text = pp_json_string_or (object, "color", PP_MAX_NAME, NULL);

  if (text == NULL)
    return 0;
  if (g_regex_match_simple ("^#[0-9a-f]{6}\\z", text, G_REGEX_CASELESS, 0))
    return MAX (g_ascii_strtoull (text + 1, NULL, 16), NOT_BLACK);

  pp_json_fail (object, "color", _ ("A colour is written as #rrggbb"));

  return 0;
}

static gboolean
read_tier_key (const PpJson *object, const char *key, PpRarity *tier)
{
  for (*tier = 0; *tier < PP_N_RARITIES; ++*tier)
    if (g_str_equal (key, pp_rarity_get_id (*tier)))
      return TRUE;

  /* Translators: %s is an identifier found in a file. */
  pp_json_fail (object, key, _ ("“%s” is not a rarity"), key);

  return FALSE;
}

/* Returns: its index, or -1 after a fault at @key of @object */
static int
add_field (PpSetDesign *design, const char *given, const PpJson *object, const char *key)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = pp_name_clean (given, PP_MAX_FIELD_NAME, &error);

  if (name == NULL)
    pp_json_fail (object, key, "%s", error->message);
  else if (pp_set_design_find_field (design, name) >= 0)
    pp_json_fail (object, key, _ ("It is listed twice"));
  else if (design->n_fields == PP_MAX_FIELDS)
    /* Translators: %d is 8. */
    pp_json_fail (object, key, _ ("A set can have %d fields at most"), PP_MAX_FIELDS);
  else
    {
      design->fields[design->n_fields].name = g_steal_pointer (&name);
      return (int) design->n_fields++;
    }

  return -1;
}

static void
read_fields (const PpJson *root, PpSetDesign *design)
{
  PpJson list = pp_json_member (root, "fields");

  for (guint i = 0; i < pp_json_length (&list, PP_MAX_FIELDS); i++)
    {
      PpJson item = pp_json_item (&list, i);

      if (add_field (design, pp_json_string (&item, "name", PP_MAX_FIELD_NAME), &item, "name") < 0)
        return;
      design->fields[i].kind = read_word (&item, "kind", kind_words);
      design->fields[i].unit = pp_json_dup_line (&item, "unit", PP_MAX_FIELD_UNIT);
    }
}

static void
read_tiers (const PpJson *root, PpSetDesign *design)
{
  PpJson tiers = pp_json_member (root, "tiers");
  g_autoptr (GList) keys = pp_json_keys (&tiers);
  PpRarity tier;

  for (GList *key = keys; key != NULL && read_tier_key (&tiers, key->data, &tier); key = key->next)
    {
      PpJson item = pp_json_member (&tiers, key->data);

      design->tiers[tier].name = pp_json_dup_line (&item, "name", PP_MAX_TIER_NAME);
      design->tiers[tier].color = read_color (&item);
    }
}

static PpSlotGroup
read_group (const PpJson *object)
{
  PpSlotGroup group = { pp_json_int (object, "count", 1, PP_MAX_PULLS) };
  PpJson odds = pp_json_member (object, "odds");
  g_autoptr (GList) keys = pp_json_keys (&odds);
  double sum = 0;
  PpRarity tier;

  for (GList *key = keys; key != NULL && read_tier_key (&odds, key->data, &tier); key = key->next)
    {
      group.weights[tier] = pp_json_double (&odds, key->data, 0, PP_MAX_SLOT_WEIGHT);
      sum += group.weights[tier];
    }
  if (sum < 1 / PP_MAX_SLOT_WEIGHT)
    pp_json_fail (&odds, NULL, _ ("At least one tier needs a chance"));

  return group;
}

static void
read_booster (const PpJson *root, PpSetDesign *design)
{
  PpJson list = pp_json_member (root, "booster");
  guint n_cards = 0;

  for (guint i = 0; i < pp_json_length (&list, PP_MAX_SLOT_GROUPS); i++)
    {
      PpJson item = pp_json_item (&list, i);

      design->booster[i] = read_group (&item);
      n_cards += design->booster[i].count;
    }
  if (list.node != NULL && (n_cards == 0 || n_cards > PP_MAX_PULLS))
    /* Translators: the limit, and the number of cards that it has. */
    pp_json_fail (&list, NULL, _ ("A booster holds 1 to %d cards, and this has %u"), PP_MAX_PULLS,
                  n_cards);
  design->has_pity = pp_json_boolean_or (root, "pity", FALSE);
}

void
pp_design_read (const PpJson *root, PpSetDesign *design)
{
  read_fields (root, design);
  read_tiers (root, design);
  read_booster (root, design);
  design->hides_tier = pp_json_boolean_or (root, "hide_tier", FALSE);
  if (pp_json_boolean_or (root, "hide_initials", FALSE))
    design->initials = PP_INITIALS_NONE;

  for (guint i = 0; i < PP_N_COVERS; i++)
    if (pp_json_has (root, pp_cover_keys[i]))
      {
        PpJson cover = pp_json_member (root, pp_cover_keys[i]);

        design->covers[i].pattern = read_word (&cover, "pattern", pattern_words);
        design->covers[i].color = read_color (&cover);
        design->covers[i].title = pp_json_dup_line (&cover, "title", PP_MAX_COVER_TITLE);
      }
}

/* A script may well write a number as one. */
static char *
read_value (const PpJson *fields, const char *key)
{
  PpJson member = pp_json_member (fields, key);

  if (pp_json_holds (&member, G_TYPE_INT64))
    return g_strdup_printf ("%" G_GINT64_FORMAT, json_node_get_int (member.node));
  if (pp_json_holds (&member, G_TYPE_DOUBLE))
    return g_ascii_formatd (g_malloc (G_ASCII_DTOSTR_BUF_SIZE), G_ASCII_DTOSTR_BUF_SIZE, "%.15g",
                            json_node_get_double (member.node));

  return pp_json_dup_line (fields, key, PP_MAX_FIELD_VALUE);
}

void
pp_design_read_row (const PpJson *object, PpSetDesign *design, PpCardRow *row)
{
  PpJson fields = pp_json_member (object, "fields");
  PpJson quiz = pp_json_member (object, "quiz");
  g_autoptr (GList) keys = pp_json_keys (&fields);

  for (guint i = 0; quiz.node != NULL && i < PP_N_PARTS; i++)
    row->quiz[i] = pp_json_dup_line (&quiz, pp_part_keys[i], PP_MAX_CARD_TEXT);

  row->is_whole_card = pp_json_boolean_or (object, "whole_card", FALSE);
  row->copies = pp_json_int_or (object, "copies", 1, PP_MAX_COPIES, 0);
  for (GList *key = keys; key != NULL && pp_json_ok (object); key = key->next)
    {
      g_autofree char *name = pp_name_clean (key->data, PP_MAX_FIELD_NAME, NULL);
      int index = name != NULL ? pp_set_design_find_field (design, name) : -1;

      if (index < 0)
        index = add_field (design, key->data, &fields, key->data);
      if (index >= 0 && row->fields[index] != NULL)
        pp_json_fail (&fields, key->data, _ ("It is listed twice"));
      else if (index >= 0)
        row->fields[index] = read_value (&fields, key->data);
    }
}

void
pp_design_finish_reading (const PpJson *root, PpSetDraft *draft)
{
  PpSetDesign *design = &draft->design;
  PpJson described = pp_json_member (root, "fields");
  const char *initials = pp_json_string_or (root, "initials", PP_MAX_FIELD_NAME, NULL);
  int index = initials != NULL ? pp_set_design_find_field (design, initials) : -1;

  for (guint i = pp_json_length (&described, PP_MAX_FIELDS); i < design->n_fields; i++)
    design->fields[i].kind = pp_set_draft_guess_field_kind (draft, i);

  if (initials != NULL && index < 0)
    /* Translators: %s is the name of a field, such as Speed. */
    pp_json_fail (root, "initials", _ ("There is no field called “%s”"), initials);
  if (index >= 0)
    {
      design->initials = PP_INITIALS_OF_FIELD;
      design->initials_field = index;
    }
}

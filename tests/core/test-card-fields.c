/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-built-in-sets.h"
#include "core/cards/pp-card-field.h"
#include "core/cards/pp-own-tiers.h"
#include "core/cards/pp-set-edit.h"
#include "core/cards/pp-set-text.h"
#include "core/cards/pp-set-update.h"
#include "core/party/pp-book.h"
#include "core/party/pp-editions.h"

/* @table has the fields' names, and then a line of a name and its values for each card. */
static PpSetDraft *
create_draft (const char *table)
{
  PpSetDraft *draft = pp_set_draft_new (NULL, "Pond");
  g_auto (GStrv) lines = g_strsplit (table, ";", -1);
  g_auto (GStrv) names = g_strsplit (lines[0], "|", -1);

  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) cells = g_strsplit (*line, "|", -1);
      PpCardRow *row = pp_set_draft_add (draft, NULL, cells[0], PP_RARITY_COMMON);

      for (guint i = 1; cells[i] != NULL; i++)
        row->fields[i - 1] = *cells[i] != '\0' ? g_strdup (cells[i]) : NULL;
    }
  for (guint i = 0; names[i] != NULL; i++)
    draft->design.fields[draft->design.n_fields++] =
        (PpCardField){ g_strdup (names[i]), NULL, pp_set_draft_guess_field_kind (draft, i) };

  return draft;
}

#define POND "Mass|Home;Newt|1.200|Pond;Toad|3,5|Log;Eel|900|Río;Ant||Hill;Bee|12|Hive;Fly|2|Air"

static PpCardSet *
put_owned (PpParty *party, PpSetDraft *draft, guint n_owned)
{
  PpCardSet *set = pp_party_put_set (party, draft, NULL, NULL);

  for (guint i = 0; i < n_owned; i++)
    pp_album_add (pp_player_ensure_album (party->players->pdata[0], set),
                  pp_card_set_get_card (set, i), 1);

  return set;
}

static void
assert_fields (PpCardSet *set, guint index, const char *expected)
{
  g_autofree char *fields = pp_card_describe_fields (pp_card_set_get_card (set, index), ", ");

  g_assert_cmpstr (fields, ==, expected);
}

static void
test_numbers (void)
{
  static const struct
  {
    const char *text;
    double value;
  } numbers[] = { { "12", 12 },
                  { "−3.5", -3.5 },
                  { "3,5", 3.5 },
                  { "1,200", 1200 },
                  { "0,125", 0.125 },
                  { "1.200,5", 1200.5 },
                  { "1,200.5", 1200.5 },
                  { "1.200.000", 1.2e6 },
                  { "1\u202f200", 1200 },
                  { "1’200.5", 1200.5 },
                  { "12,34,567", 1234567 },
                  { "1e6", 1e6 },
                  { ".5", 0.5 },
                  { "+2", 2 },
                  { "3,", 3 },
                  { "１２", 12 },
                  { "٤٢", 42 } };
  static const char *const words[] = { "",    "-",          "fast",  ".",    ",",
                                       "1-3", "12.03.2020", "1,2,3", "0x10", "inf",
                                       "nan", "1e999",      "1 2",   "e5",   "5e" };
  PpWrittenNumber number;

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      g_assert_true (pp_written_number_read (numbers[i].text, '\0', &number));
      g_assert_cmpfloat (number.value, ==, numbers[i].value);
    }
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    g_assert_false (pp_written_number_read (words[i], '\0', &number));
}

static void
assert_found (PpParty *party, PpBookQuery query, const char *expected)
{
  g_autoptr (GPtrArray) cards = pp_book_find_cards (party, party->players->pdata[0], &query);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < cards->len; i++)
    g_string_append (names, ((const PpCard *) cards->pdata[i])->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_book (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (PpSetDraft) draft = create_draft (POND);
  PpBookQuery query = { .show = PP_BOOK_ALL, .sort_by = "Mass" };

  put_owned (party, draft, 5);
  query.set_id = draft->id;
  /* Beside 3,5 the newt has twelve hundred. The missing fly gives nothing away. */
  assert_found (party, query, "NewtEelBeeToadAntFly");
  draft->design.fields[0].kind = PP_FIELD_LOW_BEST;
  put_owned (party, draft, 0);
  assert_found (party, query, "ToadBeeEelNewtAntFly");
  query.sort_by = "Home";
  assert_found (party, query, "AntBeeToadNewtEelFly");
  query.words = "RIO ee";
  assert_found (party, query, "Eel");
  query.words = "air";
  assert_found (party, query, "");
}

static void
test_moves (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (PpSetDraft) draft = create_draft (POND);
  PpCardSet *set = put_owned (party, draft, 6);
  g_autoptr (PpSetEdit) edit = pp_set_edit_new (pp_card_set_to_draft (set), set);
  PpSetDraft *edited = pp_set_edit_get_draft (edit);
  PpCardRow *newt = edited->rows->pdata[0];
  g_autoptr (PpSetDraft) finished = NULL;
  g_autoptr (GError) error = NULL;

  edited->design.initials = PP_INITIALS_OF_FIELD;
  pp_set_edit_remove (edit, newt);
  pp_set_edit_move_field (edit, 0, 1);
  g_set_str (&edited->design.fields[0].name, "Haunt");
  g_assert_cmpstr (newt->fields[0], ==, "Pond");
  g_assert_cmpuint (edited->design.initials_field, ==, 1);

  /* The newt has left the set, and its owner's card follows the fields. */
  finished = pp_set_edit_finish (edit, NULL);
  set = put_owned (party, finished, 0);
  assert_fields (set, 5, "Haunt: Pond, Mass: 1.200");
  g_assert_true (pp_party_remove_set (party, set, NULL, NULL));
  assert_fields (party->sets->pdata[party->sets->len - 1], 0, "Haunt: Log, Mass: 3,5");

  g_set_str (&((PpCardRow *) edited->rows->pdata[1])->fields[1], "heavy");
  g_assert_null (pp_set_edit_finish (edit, &error));
  g_assert_cmpstr (error->message, ==, "Row 2: Mass takes a number, and “heavy” is not one");

  pp_set_edit_move_field (edit, 1, PP_NO_FIELD);
  g_assert_cmpint (edited->design.initials, ==, PP_INITIALS_OF_NAME);
  g_assert_null (newt->fields[1]);
}

static void
test_update (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (PpSetDraft) draft = create_draft (POND);
  g_autoptr (PpSetDraft) list = create_draft ("Legs|mass;Toad|4|7;Newt|4;Eel;Ant;Bee");
  g_autoptr (PpSetDraft) shared = pp_set_draft_copy (list);
  g_auto (PpSetUpdate) update = { 0 };
  g_auto (PpSetUpdate) replacement = { 0 };
  PpCardSet *set;

  draft->design.fields[0].kind = PP_FIELD_LOW_BEST;
  draft->design.hides_tier = TRUE;
  ((PpCardRow *) draft->rows->pdata[1])->copies = 3;
  set = put_owned (party, draft, 0);

  replacement = pp_set_update_plan_shared (shared, set);
  g_assert_false (shared->design.hides_tier);
  g_assert_cmpuint (shared->design.n_fields, ==, 2);
  g_assert_cmpuint (((PpCardRow *) shared->rows->pdata[0])->copies, ==, 0);

  update = pp_set_update_plan (list, set);
  g_assert_true (list->design.hides_tier);
  g_assert_cmpint (list->design.fields[0].kind, ==, PP_FIELD_LOW_BEST);
  set = put_owned (party, list, 0);
  assert_fields (set, 0, "Mass: 7, Home: Log, Legs: 4");
  assert_fields (set, 1, "Home: Pond, Legs: 4");
  g_assert_cmpuint (pp_card_set_get_card (set, 0)->row->copies, ==, 3);
}

static void
test_text_view (void)
{
  g_autoptr (PpSetEdit) edit = pp_set_edit_new (create_draft (POND), NULL);
  PpSetDraft *draft = pp_set_edit_get_draft (edit);
  g_autoptr (GArray) guessed = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *text = NULL;

  draft->design.tiers[PP_RARITY_COMMON].name = g_strdup ("Gold");
  draft->design.tiers[PP_RARITY_EPIC].name = g_strdup ("Rare");
  g_assert_true (pp_set_edit_read_text (edit, "Toad|gold\nNewt|Rare\nEel|rare\n", guessed, NULL));
  g_assert_cmpuint (guessed->len, ==, 0);
  g_assert_cmpstr (((PpCardRow *) draft->rows->pdata[0])->fields[1], ==, "Log");
  g_assert_cmpint (((PpCardRow *) draft->rows->pdata[1])->rarity, ==, PP_RARITY_EPIC);
  text = pp_set_text_format (draft);
  g_assert_cmpstr (text, ==, "Toad|Gold\nNewt|Rare\nEel|rare\n");
}

static void
test_own_tiers (void)
{
  /* A star marks a tier with a colour of its own. */
  static const char *const cases[][2] = {
    { "Prism|Gold|Bronze|bronze.|Silver|", "Bronze*|Silver*||Gold*|Prism*||" },
    { "Bronze|Silver|Gold|Platinum|Diamond", "Bronze*|Silver*||Gold*|Platinum*|Diamond*|" },
    { "Green|Blue|Red", "|Green*|Blue*|||Red*|" },
    { "Common|Rare|Super Rare", "|||Super Rare|||" },
    { "Común|Rara|Mítica", "||||||" },
    { "C|U|R|PSR", "||||||" },
    { "★|★★|★★★", "||||||" },
    { "#808080|#0000ff", "||||||" },
    { "Bronze|Basic|Gold", "||||||" },
    { "Gold", "||||||" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) spellings =
          g_ptr_array_new_with_free_func ((GDestroyNotify) pp_spelling_free);
      g_auto (GStrv) words = g_strsplit (cases[i][0], "|", -1);
      g_autoptr (GString) names = g_string_new (NULL);
      g_auto (PpSetDesign) design = { 0 };

      for (char **word = words; *word != NULL; word++)
        g_ptr_array_add (spellings, pp_spelling_new (*word));
      pp_rarity_guess (spellings);
      pp_own_tiers_from_spellings (spellings, design.tiers);
      for (const PpOwnTier *tier = design.tiers; tier < design.tiers + PP_N_RARITIES; tier++)
        g_string_append_printf (names, "%s%s|", tier->name != NULL ? tier->name : "",
                                tier->color != 0 ? "*" : "");
      g_assert_cmpstr (names->str, ==, cases[i][1]);
    }
}

static double
get_stat (const PpCard *card, guint field)
{
  double number;

  g_assert_true (pp_card_get_number (card, field, &number));

  return number;
}

static void
assert_balanced (const PpCard *card)
{
  guint size = pp_card_set_get_size (card->set);
  guint wins[3] = { 0 };
  guint n_better_in_all = 0;

  for (guint i = 0; i < size; i++)
    {
      const PpCard *other = pp_card_set_get_card (card->set, i);
      guint n_losses = 0;
      double lead = 0;

      for (guint field = 0; field < G_N_ELEMENTS (wins); field++)
        {
          wins[field] += get_stat (card, field) > get_stat (other, field);
          n_losses += get_stat (card, field) < get_stat (other, field);
          lead += get_stat (card, field) - get_stat (other, field);
        }
      n_better_in_all += n_losses == G_N_ELEMENTS (wins);
      g_assert_true (card->rarity <= other->rarity || lead > 0);
    }

  g_assert_cmpuint (MAX (wins[0], MAX (wins[1], wins[2])), >=, size / 2);
  g_assert_cmpuint (n_better_in_all, <, size / 2);
  /* Nor is any card sure to win. */
  g_assert_cmpuint (MIN (wins[0], MIN (wins[1], wins[2])), <, size - 2);
}

static void
test_built_in_stats (void)
{
  GPtrArray *sets = pp_built_in_sets ();

  for (guint i = 0; i < sets->len; i++)
    {
      PpCardSet *set = sets->pdata[i];
      guint n_fields = pp_card_set_get_design (set)->n_fields;

      g_assert_cmpuint (n_fields, ==, pp_card_set_get_rules (set) == &pp_creature_rules ? 3 : 0);
      for (guint j = 0; n_fields > 0 && j < pp_card_set_get_size (set); j++)
        assert_balanced (pp_card_set_get_card (set, j));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/card-fields/numbers", test_numbers);
  g_test_add_func ("/card-fields/book", test_book);
  g_test_add_func ("/card-fields/moves", test_moves);
  g_test_add_func ("/card-fields/update", test_update);
  g_test_add_func ("/card-fields/text-view", test_text_view);
  g_test_add_func ("/card-fields/own-tiers", test_own_tiers);
  g_test_add_func ("/card-fields/built-in-stats", test_built_in_stats);

  return g_test_run ();
}

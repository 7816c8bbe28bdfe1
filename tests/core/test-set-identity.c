/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which card of a new edition is which of the old: owners must never end up with another card. */

#include "../play.h"
#include "core/cards/pp-set-edit.h"
#include "core/cards/pp-set-update.h"
#include "core/party/pp-party-sets.h"

#define MINE "Ann Bob Cy Di Eve Fay"

typedef enum
{
  NO_IDS,
  COUNTED_IDS, /* as version 1 gave every set */
} Ids;

/* A card for each word, from common up. `Ann=Bob` has the picture of Bob. */
static PpSetDraft *
make_list (const char *names, Ids ids)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);
  PpSetDraft *draft = pp_set_draft_new (NULL, "Family");

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autofree char *id = ids == COUNTED_IDS ? g_strdup_printf ("card-%u", i + 1) : NULL;
      g_auto (GStrv) parts = g_strsplit (words[i], "=", 2);
      PpCardRow *row = pp_set_draft_add (draft, id, parts[0], i % PP_N_RARITIES);
      g_autoptr (GBytes) photo =
          parts[1] != NULL ? g_bytes_new (parts[1], strlen (parts[1])) : NULL;

      row->picture = photo != NULL ? pp_picture_new (photo) : NULL;
    }

  return draft;
}

/* The player owns one of the first card, two of the second, and so on. */
static PpParty *
collect (PpSetDraft *draft)
{
  PpParty *party = pp_party_new ();
  PpCardSet *set = play_save_set (party, draft, NULL);

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    pp_album_add (pp_player_ensure_album (party->players->pdata[0], set),
                  pp_card_set_get_card (set, i), i + 1);
  pp_set_draft_free (draft);

  return party;
}

/* Takes @draft. Returns: how many cards the two had in common */
static guint
update (PpParty *party, PpSetDraft *draft)
{
  g_auto (PpSetUpdate) plan = pp_set_update_plan (draft, pp_party_get_active_set (party));

  g_assert_nonnull (play_save_set (party, draft, NULL));
  pp_set_draft_free (draft);

  return plan.n_in_common;
}

/* By the number owned: the name, and then the tier's first letter. */
static void
assert_owns (PpParty *party, const char *expected)
{
  g_autoptr (GPtrArray) cards = pp_player_list_cards (party->players->pdata[0]);
  g_autoptr (GString) text = g_string_new (NULL);

  for (gint64 count = 1; count <= cards->len; count++)
    for (guint i = 0; i < cards->len; i++)
      {
        const PpCard *card = cards->pdata[i];

        if (pp_player_count_owned (party->players->pdata[0], card) == count)
          g_string_append_printf (text, "%s%s:%c", text->len > 0 ? " " : "", card->name,
                                  *pp_rarity_get_id (card->rarity));
      }
  g_assert_cmpstr (text->str, ==, expected);
}

static PpSetDraft *
export_from (PpParty *party)
{
  return pp_card_set_to_template (pp_party_get_active_set (party));
}

static void
test_strangers (void)
{
  static const struct
  {
    const char *theirs;
    guint n_in_common;
  } cases[] = {
    { "Uma Vic Wes Xan Yul Zed", 0 },
    { "Ann Bob Cy Xan Yul Zed", 3 },
    { "Ann Bob Cy Di Eve Zed=Zed", 5 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (Ids mine = NO_IDS; mine <= COUNTED_IDS; mine++)
      for (Ids theirs = NO_IDS; theirs <= COUNTED_IDS; theirs++)
        {
          g_autoptr (PpParty) party = collect (make_list (MINE "=Fay", mine));
          g_autoptr (PpParty) other = collect (make_list (cases[i].theirs, theirs));
          PpSetDraft *incoming = export_from (other);
          const PpCard *zed;

          g_assert_cmpuint (update (party, incoming), ==, cases[i].n_in_common);
          assert_owns (party, "Ann:c Bob:u Cy:r Di:e Eve:l Fay:m");
          zed = pp_card_set_get_of_tier (pp_party_get_active_set (party), PP_RARITY_MYTHIC, 0);
          g_assert_cmpint (zed->picture != NULL, ==, strchr (cases[i].theirs, '=') != NULL);
        }
}

static void
test_other_order (void)
{
  for (Ids ids = NO_IDS; ids <= COUNTED_IDS; ids++)
    {
      g_autoptr (PpParty) party = collect (make_list (MINE, ids));
      PpSetDraft *reversed = make_list ("Fay Eve Di Cy Bob Ann", ids);

      for (guint i = 0; i < reversed->rows->len; i++)
        ((PpCardRow *) reversed->rows->pdata[i])->rarity = PP_RARITY_MYTHIC - i;
      pp_set_draft_fill_ids (reversed, NULL);
      g_assert_cmpuint (update (party, reversed), ==, 6);
      assert_owns (party, "Ann:c Bob:u Cy:r Di:e Eve:l Fay:m");
    }
}

static PpSetDraft *
rename_first (PpParty *party, guint count)
{
  PpSetDraft *draft = export_from (party);

  for (guint i = 0; i < count; i++)
    ((PpCardRow *) draft->rows->pdata[i])->name[0] = 'X';

  return draft;
}

static void
test_renames (void)
{
  g_autoptr (PpParty) party = collect (make_list (MINE, NO_IDS));
  g_autoptr (PpParty) stored = collect (make_list (MINE, COUNTED_IDS));
  g_autoptr (PpParty) with_photos = collect (make_list ("A=1 B=2 C=3 D=4 E=5", COUNTED_IDS));

  update (party, rename_first (party, 6));
  assert_owns (party, "Xnn:c Xob:u Xy:r Xi:e Xve:l Xay:m");
  update (stored, rename_first (stored, 2));
  assert_owns (stored, "Xnn:c Xob:u Cy:r Di:e Eve:l Fay:m");
  update (with_photos, make_list ("V=1 W=2 X=3 Y=4 Z=6", COUNTED_IDS));
  assert_owns (with_photos, "V:c W:u X:r Y:e E:l");
}

/* Each letter of @texts is a card's line of text, and a space is none. */
static PpSetDraft *
make_described (const char *names, const char *texts)
{
  PpSetDraft *draft = make_list (names, NO_IDS);

  for (guint i = 0; i < draft->rows->len; i++)
    ((PpCardRow *) draft->rows->pdata[i])->text = texts[i] != ' ' ? g_strndup (texts + i, 1) : NULL;

  return draft;
}

static void
test_typos (void)
{
  g_autoptr (PpParty) party =
      collect (make_described ("Jupitor Vneus Maria Paula Dana Io", "ab ccd"));

  /* The last four have no text, the text of another, and too little of the name. */
  update (party, make_described ("Jupiter Venus Mario Paulo Dina Ida", "ab ccd"));
  assert_owns (party, "Jupiter:c Venus:u Maria:r Paula:e Dana:l Io:m");

  g_object_unref (party);
  party = collect (make_described ("Room1 Room2 Hall Yard Gym Lab", "abcdef"));
  update (party, make_described ("Room7 Room2 Hall Yard Gym Lab", "abcdef"));
  assert_owns (party, "Room1:c Room2:u Hall:r Yard:e Gym:l Lab:m");
}

static PpSetDraft *
make_every_tier (const char *names)
{
  PpSetDraft *draft = make_list (names, NO_IDS);

  draft->every_tier = TRUE;

  return draft;
}

static void
test_tiers_stay (void)
{
  static const char owned[] = "Fay:c Fay:u Fay:r Fay:e Fay:l Fay:m";
  g_autoptr (PpParty) party = collect (make_every_tier ("Fay"));

  update (party, make_list (MINE, NO_IDS));
  assert_owns (party, owned);
  update (party, make_list ("Ann Bob Cy Di Eve", NO_IDS));
  assert_owns (party, owned);
  update (party, make_list ("Ann Bob Fay Di Eve", NO_IDS));
  assert_owns (party, owned);

  /* They can all be pulled again, and none is there twice. */
  update (party, make_every_tier ("Ann Fay"));
  assert_owns (party, owned);
  g_assert_cmpuint (pp_card_set_get_size (pp_party_get_active_set (party)), ==, 12);
}

static void
save_text (PpParty *party, const char *text)
{
  PpCardSet *set = pp_party_get_active_set (party);
  g_autoptr (PpSetEdit) edit = pp_set_edit_new (pp_card_set_to_draft (set), set);
  g_autoptr (GArray) guessed = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (PpSetDraft) draft = NULL;

  g_assert_true (pp_set_edit_read_text (edit, text, guessed, NULL));
  draft = pp_set_edit_finish (edit, NULL);
  g_assert_nonnull (play_save_set (party, draft, NULL));
}

static void
test_text_in_the_editor (void)
{
  g_autoptr (PpParty) party = collect (make_list ("Ann Bob Cy Di Eve", NO_IDS));

  save_text (party, "Anna|common\nBob|uncommon\nCy|rare\nDi|epic\nEve|legendary");
  assert_owns (party, "Anna:c Bob:u Cy:r Di:e Eve:l");
  save_text (party, "Uma\nVic\nWes\nXan\nYul");
  assert_owns (party, "Anna:c Bob:u Cy:r Di:e Eve:l");
  g_assert_true (
      pp_card_id_is_unique (pp_card_set_get_card (pp_party_get_active_set (party), 0)->id));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/set-identity/strangers", test_strangers);
  g_test_add_func ("/set-identity/other-order", test_other_order);
  g_test_add_func ("/set-identity/renames", test_renames);
  g_test_add_func ("/set-identity/typos", test_typos);
  g_test_add_func ("/set-identity/tiers-stay", test_tiers_stay);
  g_test_add_func ("/set-identity/text-in-the-editor", test_text_in_the_editor);

  return g_test_run ();
}

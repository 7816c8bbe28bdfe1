/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "../play.h"
#include "core/party/pp-honour-queue.h"
#include "core/reveal/pp-haul.h"
#include "core/reveal/pp-honour-show.h"
#include "core/reveal/pp-reveal.h"
#include "sets.h"

#define FRAME 0.001

static PpReveal
seal (PpRarity best, guint n_cards, gboolean reduced)
{
  PpRarity tiers[BOOSTER_SIZE] = { 0 };

  tiers[n_cards - 1] = best;

  return pp_reveal_new (tiers, n_cards, reduced);
}

static double
time_to_summary (PpReveal reveal)
{
  guint frames = 0;

  for (pp_reveal_skip (&reveal); reveal.step != PP_REVEAL_DONE; frames++)
    pp_reveal_advance (&reveal, FRAME);

  return frames * FRAME;
}

static void
test_times (void)
{
  static const double wanted[PP_N_RARITIES] = { [PP_RARITY_RARE] = 5.6, 6.6, 8.4, 10.9 };

  g_test_message ("| Best card | Booster | With reduced motion | One card |");
  for (PpRarity best = 0; best < PP_N_RARITIES; best++)
    {
      double booster = time_to_summary (seal (best, BOOSTER_SIZE, FALSE));
      double reduced = time_to_summary (seal (best, BOOSTER_SIZE, TRUE));

      g_test_message ("| %s | %.2f | %.2f | %.2f |", pp_rarity_get_id (best), booster, reduced,
                      time_to_summary (seal (best, 1, FALSE)));
      g_assert_cmpfloat_with_epsilon (reduced, booster / 2, 0.01);
      if (wanted[best] > 0)
        g_assert_cmpfloat_with_epsilon (booster, wanted[best], wanted[best] * 0.15);
    }

  g_assert_cmpfloat (time_to_summary (seal (PP_RARITY_COMMON, BOOSTER_SIZE, FALSE)), <, 4);
  g_assert_cmpfloat (time_to_summary (seal (PP_RARITY_COMMON, 1, FALSE)), <, 1.5);
}

static GString *steps;

static void
note_step (gpointer reveal)
{
  g_string_append_c (steps, "ptrcfsxd"[((PpReveal *) reveal)->step]);
}

static void
assert_steps (guint taps, double seconds, const char *expected)
{
  g_autoptr (GString) noted = steps = g_string_new (NULL);
  PpReveal reveal = pp_reveal_new ((PpRarity[]){ PP_RARITY_COMMON, PP_RARITY_RARE }, 2, FALSE);

  reveal.on_step = note_step;
  reveal.data = &reveal;
  for (guint i = 0; i < taps; i++)
    pp_reveal_skip (&reveal);
  pp_reveal_advance (&reveal, seconds);
  g_assert_cmpstr (noted->str, ==, expected);
}

static void
test_steps (void)
{
  assert_steps (0, 100, "");
  assert_steps (1, 100, "trfscfsd");

  /* No amount of tapping leaves a card unseen. */
  assert_steps (100, 0, "tfscsd");
}

/* Returns: the most flashes in any one second. With a @tap_every of 0 nobody taps. */
static guint
count_flashes (gboolean reduced, guint tap_every, double *most_shake)
{
  static const PpRarity tiers[] = { PP_RARITY_RARE, PP_RARITY_EPIC, PP_RARITY_LEGENDARY,
                                    PP_RARITY_MYTHIC, PP_RARITY_MYTHIC };
  PpReveal reveal = pp_reveal_new (tiers, BOOSTER_SIZE, reduced);
  guint frames[BOOSTER_SIZE];
  guint n_flashes = 0;
  guint most = 0;

  pp_reveal_skip (&reveal);
  for (guint frame = 1; reveal.step != PP_REVEAL_DONE; frame++)
    {
      double before = pp_reveal_get_flash (&reveal);

      if (tap_every > 0 && frame % tap_every == 0)
        pp_reveal_skip (&reveal);
      pp_reveal_advance (&reveal, FRAME);
      *most_shake =
          MAX (*most_shake, pp_reveal_get_shake (&reveal) + pp_reveal_get_tremble (&reveal));
      if (pp_reveal_get_flash (&reveal) <= before)
        continue;

      g_assert_cmpuint (n_flashes, <, BOOSTER_SIZE);
      frames[n_flashes++] = frame;
      while (most < n_flashes && (frame - frames[n_flashes - 1 - most]) * FRAME <= 1)
        most++;
    }

  return most;
}

static void
test_flashes (void)
{
  double shake = 0;
  double reduced_shake = 0;

  for (guint tap_every = 0; tap_every < 500; tap_every += 7)
    {
      guint flashes = count_flashes (FALSE, tap_every, &shake);

      g_assert_cmpuint (flashes, >=, 1);
      g_assert_cmpuint (flashes, <=, 3);
      g_assert_cmpuint (count_flashes (TRUE, tap_every, &reduced_shake), ==, 0);
    }

  g_assert_cmpfloat (shake, >, 0.9);
  g_assert_cmpfloat (reduced_shake, ==, 0);
}

static void
test_darkness (void)
{
  for (PpRarity best = 0; best < PP_N_RARITIES; best++)
    {
      PpReveal reveal = seal (best, 1, FALSE);

      for (pp_reveal_skip (&reveal); reveal.step != PP_REVEAL_FLIP;)
        pp_reveal_advance (&reveal, FRAME);
      g_assert_cmpfloat (reveal.darkness, ==, best >= PP_RARITY_LEGENDARY);

      pp_reveal_finish (&reveal);
      pp_reveal_advance (&reveal, 0.5);
      g_assert_cmpfloat (reveal.darkness, ==, 0);
    }
}

static void
test_one_pack (void)
{
  PpRandom random = pp_random_from_seed (1);

  for (PpRarity best = 0; best < PP_N_RARITIES; best++)
    {
      g_autoptr (PpOpening) opening = pp_opening_new_preview (best, &random);
      PpHaul haul = pp_haul_of (opening);

      g_assert_cmpuint (haul.n_revealed, ==, BOOSTER_SIZE);
      g_assert_cmpint (haul.n_new, ==, 3);
      g_assert_cmpint (haul.pearls, ==, 10);
      g_assert_cmpint (pp_haul_get_revealed (&haul, BOOSTER_SIZE - 1)->card->rarity, ==, best);
    }
}

static void
test_bulk (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (PpOpening) opening = NULL;
  g_autofree char *tiers = g_strnfill (10000, 'c');
  PpRandom random = pp_random_from_seed (2);
  PpCardCounts counts = { 0 };
  const PpAlbum *album;
  PpHaul haul;

  tiers[40] = 'r';
  tiers[5000] = 'l';
  opening = play_buy_packs (party, pp_pack_booster (), add_set (party, "Many", tiers), 10000,
                            &random, NULL);
  haul = pp_haul_of (opening);
  album = pp_player_find_album (pp_party_get_active_player (party), opening->set);
  pp_album_tally (album, &counts);

  g_assert_cmpint (haul.n_cards, ==, 50000);
  g_assert_cmpint (haul.n_new, ==, counts.unique);
  g_assert_cmpint (haul.pearls, ==, album->pearls);
  g_assert_cmpmem (haul.by_tier, sizeof haul.by_tier, counts.by_tier, sizeof counts.by_tier);
  g_assert_cmpuint (haul.n_revealed, ==, 1);
  g_assert_cmpuint (haul.n_highlights, ==, PP_MAX_HIGHLIGHTS);
  g_assert_cmpuint (pp_haul_get_revealed (&haul, 0)->card->index, ==, 5000);
  g_assert_cmpuint (haul.highlights[PP_MAX_HIGHLIGHTS - 2].card->index, ==, 40);
  for (guint i = 0; i < haul.n_highlights; i++)
    g_assert_cmpint (haul.highlights[i].copies, ==, album->owned[haul.highlights[i].card->index]);
}

static void
play_until (PpReveal *reveal, PpRevealStep step)
{
  for (pp_reveal_skip_pack (reveal); reveal->step != step;)
    pp_reveal_advance (reveal, FRAME);
}

static void
test_finish (void)
{
  double shorter = time_to_summary (seal (PP_RARITY_COMMON, 1, FALSE));

  for (PpFinish finish = PP_FINISH_INK; finish < PP_N_FINISHES; finish++)
    {
      PpReveal reveal = seal (PP_RARITY_COMMON, 1, FALSE);

      reveal.finishes[0] = finish;
      g_assert_cmpfloat (time_to_summary (reveal), >, shorter);
      shorter = time_to_summary (reveal);

      /* No amount of tapping leaves a finish unseen. */
      play_until (&reveal, PP_REVEAL_SHOW);
      pp_reveal_skip (&reveal);
      g_assert_cmpfloat (pp_reveal_get_sweep (&reveal), ==, 0);
      pp_reveal_skip (&reveal);
      g_assert_cmpfloat (pp_reveal_get_sweep (&reveal), ==, 1);
      pp_reveal_skip (&reveal);
      g_assert_cmpint (reveal.step, ==, PP_REVEAL_DONE);
    }
}

static void
test_pace (void)
{
  PpReveal reveal = seal (PP_RARITY_RARE, 1, FALSE);

  reveal.finishes[0] = PP_FINISH_INK;
  pp_reveal_skip (&reveal);
  pp_reveal_hold (&reveal, TRUE);
  pp_reveal_advance (&reveal, 100);
  g_assert_cmpint (reveal.step, ==, PP_REVEAL_CHARGE);
  g_assert_cmpfloat (pp_reveal_get_progress (&reveal), ==, 1);

  pp_reveal_hold (&reveal, FALSE);
  pp_reveal_take_pace (&reveal);
  pp_reveal_advance (&reveal, 100);
  g_assert_cmpint (reveal.step, ==, PP_REVEAL_TRANSFORM);
  g_assert_true (pp_reveal_is_waiting (&reveal));
  pp_reveal_skip (&reveal);
  g_assert_cmpint (reveal.step, ==, PP_REVEAL_DONE);
}

static void
test_vista (void)
{
  for (PpRarity best = 0; best < PP_N_RARITIES; best++)
    {
      PpReveal reveal = seal (best, 1, FALSE);

      play_until (&reveal, PP_REVEAL_SHOW);
      for (guint second = 0; second < 10; second++)
        {
          pp_reveal_look (&reveal);
          pp_reveal_advance (&reveal, 1);
        }
      g_assert_cmpfloat (reveal.vista, ==, best == PP_RARITY_MYTHIC);

      play_until (&reveal, PP_REVEAL_DONE);
      pp_reveal_advance (&reveal, 0.5);
      g_assert_cmpfloat (reveal.vista, ==, 0);
    }
}

static void
test_bulk_finishes (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (PpOpening) opening =
      pp_opening_new (add_set (party, "Few", "ccccc"), pp_pack_collector (), 2);
  const PpCard *card = pp_card_set_get_card (opening->set, 0);
  PpHaul haul;

  for (guint i = 0; i < 2 * PP_COLLECTOR_SIZE; i++)
    opening->pulls[i] =
        (PpPull){ pp_card_in_finish (card, i % 2 == 0 ? PP_FINISH_GILDED : PP_FINISH_INK),
                  .is_new_finish = i < 2, .tickets = i < 2 ? 0 : 10 };
  haul = pp_haul_of (opening);

  g_assert_cmpuint (haul.n_highlights, ==, 2);
  g_assert_cmpint (haul.n_new_finishes, ==, 2);
  g_assert_cmpint (haul.tickets, ==, 40);
  g_assert_cmpint (pp_haul_get_revealed (&haul, 0)->card->finish, ==, PP_FINISH_GILDED);
  g_assert_cmpint (pp_haul_get_revealed (&haul, 0)->copies, ==, 3);
}

static void
assert_show (PpCardSet *set, PpHonour honour, guint n_cards, gint64 total)
{
  PpHonourShow show = pp_honour_show_new (set, honour, FALSE);
  PpHonourShow still = pp_honour_show_new (set, honour, TRUE);

  g_assert_cmpuint (show.n_cards, ==, n_cards);
  for (guint i = 0; i < n_cards; i++)
    for (guint before = 0; before < i; before++)
      g_assert_true (show.cards[i] != show.cards[before]);
  g_assert_cmpint (show.cards[n_cards - 1]->rarity, ==, PP_RARITY_LEGENDARY);
  g_assert_cmpint (show.cards[n_cards - 1]->finish, ==,
                   honour == PP_HONOUR_MASTERED ? PP_FINISH_FULL_ART : PP_FINISH_PLAIN);

  g_assert_cmpint (pp_honour_show_get_count (&show), ==, 0);
  pp_honour_show_skip (&show);
  g_assert_cmpint (pp_honour_show_get_count (&show), ==, total);
  g_assert_cmpfloat (pp_honour_show_get_award_age (&show), ==, 0);
  g_assert_cmpfloat (pp_honour_show_get_calm (&still), ==, 1);
}

static void
test_honour_show (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autofree char *tiers = g_strnfill (100000, 'c');
  PpCardSet *few = add_set (party, "Few", "cclrc");
  PpCardSet *many;

  tiers[70000] = 'l';
  many = add_set (party, "Many", tiers);
  assert_show (few, PP_HONOUR_COMPLETE, 5, 5);
  assert_show (few, PP_HONOUR_MASTERED, PP_HONOUR_MAX_CARDS, 25);
  assert_show (many, PP_HONOUR_COMPLETE, PP_HONOUR_RING_SIZE, 100000);
  assert_show (many, PP_HONOUR_MASTERED, PP_HONOUR_MAX_CARDS, 500000);
}

static void
test_honour_queue (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpCardSet *sets[] = { add_set (party, "Gone", "ccccc"), add_set (party, "Kept", "ccccc") };
  PpHonourQueue *queue = pp_honour_queue_new ();
  PpHonourDue due;

  for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      pp_opening_unref (play_buy_packs (party, pp_pack_booster (), sets[i], 100, NULL, NULL));
      pp_honour_queue_hear (queue, play_get_outcome (party)->news);
    }
  play_step (party, PP_STEP (delete_set, .set = sets[0]), NULL, NULL);

  g_assert_true (pp_honour_queue_peek (queue, party, &due));
  g_assert_true (due.set == sets[1]);
  g_assert_cmpint (due.prize, ==, 1);
  pp_honour_queue_pop (queue);
  g_assert_false (pp_honour_queue_peek (queue, party, NULL));
  pp_honour_queue_free (queue);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/reveal/times", test_times);
  g_test_add_func ("/reveal/steps", test_steps);
  g_test_add_func ("/reveal/flashes", test_flashes);
  g_test_add_func ("/reveal/darkness", test_darkness);
  g_test_add_func ("/reveal/one-pack", test_one_pack);
  g_test_add_func ("/reveal/bulk", test_bulk);
  g_test_add_func ("/reveal/finish", test_finish);
  g_test_add_func ("/reveal/pace", test_pace);
  g_test_add_func ("/reveal/vista", test_vista);
  g_test_add_func ("/reveal/bulk-finishes", test_bulk_finishes);
  g_test_add_func ("/reveal/honour-show", test_honour_show);
  g_test_add_func ("/reveal/honour-queue", test_honour_queue);

  return g_test_run ();
}

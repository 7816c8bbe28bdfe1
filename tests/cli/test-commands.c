/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli-runner.h"
#include "core/cards/pp-rarity.h"
#include "save-fixture.h"

static void
assert_prints (const char *script, const char *expected)
{
  g_autofree char *text = run_for_text (script);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_prints_part (const char *script, const char *part)
{
  g_autofree char *text = run_for_text (script);

  assert_contains (text, part);
}

static void
test_usage (void)
{
  assert_prints ("cli --version", "pack-party-cli " PP_VERSION "\n");
  assert_prints_part ("cli --help", "import-save FILE");
  assert_prints_part ("cli open --help", "--dry-run");
  assert_prints_part ("cli island --help", "island score FILE");

  assert_fails ("cli", 2, "command is needed");
  assert_fails ("cli simulate", 2, "simulate needs packs|bar");
  assert_fails ("cli island sink", 2, "island needs generate|score");
  assert_fails ("cli dance", 2, "dance");
  assert_fails ("cli open", 2, "PACK");
  assert_fails ("cli state now", 2, "now");
  assert_fails ("cli odds pro --count 2", 2, "--count");
  assert_fails ("cli open pro --count", 2, "--count");
  assert_fails ("cli open pro --count many", 2, "many");
  assert_fails ("cli open pro --seed -1", 2, "--seed");
  assert_fails ("cli open pro --seed 18446744073709551616", 2, "--seed");
  assert_fails ("cli shop --at 2026-02-30", 2, "2026-02-30");
  g_assert_false (file_exists (""));
}

static void
test_refusals (void)
{
  g_autoptr (PpParty) party = save_filled_party ();

  assert_fails ("cli open golden", 1, "vault-breaker");
  assert_fails ("cli odds featured-4", 1, "featured-4");
  assert_fails ("cli open pro --set Gone", 1, "Gone");
  assert_fails ("cli shop --set \"$(printf '\\377')\"", 1, "UTF-8");
  assert_fails ("cli open booster --set Neta --seed 1", 1, "cannot be seeded");
  assert_fails ("cli open booster --set Neta --count 1000", 1, "Not enough tickets");
  assert_fails ("cli open pro --set Neta", 1, "only from Neta boosters");
  assert_fails ("cli shop --set Neta", 1, "only from Neta boosters");
  assert_fails ("cli open pro --count 0", 1, "--count");
  assert_fails ("cli open pro --count 12346", 1, "Not enough coins");
  assert_fails ("cli open pro --count 9223372036854775807", 1, "Not enough coins");
  assert_fails ("cli import-save absent.zip", 1, "absent.zip");
  assert_fails ("cli export-save absent/out.zip", 1, "absent/out.zip”");
  assert_saved (party);
}

static void
test_new_game (void)
{
  g_autoptr (JsonObject) state = run_for_json ("cli state");

  g_assert_cmpstr (json_object_get_string_member (state, "player"), ==, "Player");
  g_assert_cmpint (json_object_get_int_member (state, "coins"), ==, 1000000000);
  g_assert_cmpint (json_object_get_int_member (state, "tickets"), ==, 500);
  g_assert_cmpstr (json_object_get_string_member (state, "active_set"), ==, "Crypto Creatures");
  g_assert_true (json_object_get_null_member (state, "room"));
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (state, "collection")), ==,
                    0);
  g_assert_false (file_exists (""));
}

static guint
count_in (const char *text, const char *part)
{
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return g_strv_length (pieces) - 1;
}

static void
test_open_adds_up (void)
{
  g_autofree char *shown =
      run_for_text ("cli open pro --count 2500 --seed 18446744073709551615 --dry-run");
  g_autofree char *bought = run_for_text ("cli open pro --count 2500 --seed 18446744073709551615");
  g_autofree char *other = run_for_text ("cli open pro --count 2500 --seed 4294967295 --dry-run");
  g_autoptr (JsonObject) state = run_for_json ("cli state");
  JsonArray *collection = json_object_get_array_member (state, "collection");

  g_assert_cmpstr (shown, ==, bought);
  g_assert_cmpstr (shown, !=, other);
  g_assert_cmpuint (count_in (bought, "], \"pearls\": 0}\n"), ==,
                    json_array_get_length (collection));
  g_assert_cmpuint (count_in (bought, "\"finish\": \"plain\""), ==, 2500);
  g_assert_cmpuint (count_in (bought, "\"new\": true"), ==, json_array_get_length (collection));
  g_assert_cmpint (json_object_get_int_member (state, "coins"), ==, 1000000000 - 2500);
  g_assert_cmpint (json_object_get_int_member (state, "packs_opened"), ==, 2500);

  for (guint i = 0; i < json_array_get_length (collection); i++)
    {
      JsonObject *card = json_array_get_object_element (collection, i);

      g_assert_cmpint (count_in (bought, json_object_get_string_member (card, "id")), ==,
                       json_object_get_int_member (card, "owned"));
    }
}

static void
test_names_in_c_locale (void)
{
  g_autoptr (PpParty) party = save_filled_party ();

  assert_prints_part ("LC_ALL=C cli state", "\"player\": \"Zoë\"");
  assert_prints_part ("LC_ALL=C cli state",
                      "{\"set\": \"寿司\", \"id\": \"card-3\", \"name\": \"寿司\", \"rarity\": "
                      "\"rare\", \"owned\": 9223372036854775807, ");
  assert_prints_part ("LC_ALL=C cli open starter --set 寿司 --count 50 --seed 1 --dry-run",
                      "\"Salt & Pepper <3\"");
  assert_prints_part ("LC_ALL=C cli export-save Zoë.zip && ls", "Zoë.zip\npack-party");
  assert_fails ("LC_ALL=C cli odds pro --set Zoë", 1, "“Zoë”");
}

/* Each booster is opened by a process of its own, so pity must come back from the save. */
static void
test_pity_survives_restarts (void)
{
  g_autofree char *unlucky =
      run_for_text ("for seed in $(seq 60); do cli open booster --seed $seed --dry-run | grep -qE "
                    "'epic|legendary|mythic\"' || { printf $seed; break; }; done");
  g_autofree char *script =
      g_strdup_printf ("for i in $(seq 10); do cli open booster --seed %s | grep -cE "
                       "'\"(epic|legendary|mythic)\"' || :; done | tr -d '\\n'",
                       unlucky);
  g_autofree char *hits = run_for_text (script);
  g_autoptr (JsonObject) last = run_for_json ("cli open booster");

  g_assert_cmpstr (hits, ==, "0000000001");
  g_assert_cmpint (json_object_get_int_member (last, "pearls"), >, 0);
}

static void
test_simulate_packs (void)
{
  g_autoptr (JsonObject) trial =
      run_for_json ("cli simulate packs --set neta --count 20000 --seed 3");
  g_autoptr (JsonObject) odds = run_for_json ("cli odds booster --set neta");

  g_assert_cmpint (json_object_get_int_member (
                       json_object_get_object_member (trial, "longest_drought"), "legendary"),
                   ==, 39);
  g_assert_cmpfloat_with_epsilon (
      json_object_get_double_member (json_object_get_object_member (trial, "per_pack"), "epic"),
      json_object_get_double_member (json_object_get_object_member (odds, "per_pack"), "epic"),
      0.01);
}

static void
test_earned (void)
{
  assert_prints_part (
      "printf 'a\\nb\\nc\\nd\\ne\\n' > Prizes.txt && cli import-set Prizes.txt --earned", "Prizes");
  assert_prints_part ("cli give Player --set Prizes --count 2",
                      "{\"player\": \"Player\", \"sealed\": 2}");
  assert_fails ("cli give Nobody --set Prizes", 1, "Nobody");
  assert_fails ("cli give Player --set Neta", 1, "cannot be handed out");

  /* An update keeps both the switch and the packs. */
  assert_prints_part ("echo f >> Prizes.txt && cli import-set Prizes.txt", "Prizes");
  assert_fails ("cli open booster", 1, "earned set");
  assert_fails ("cli open featured-1", 1, "earned set");
  assert_fails ("cli open collector --sealed", 1, "earned set");
  assert_fails ("cli open booster --sealed --count 3", 1, "you have 2");
  assert_prints_part ("cli open booster --sealed", "cards");
  assert_prints_part ("cli state", "\"set\": \"Prizes\", \"pack\": \"booster\", \"count\": 1");
}

static void
test_sealed (void)
{
  g_autoptr (JsonObject) pack = NULL;
  JsonArray *cards;

  assert_fails ("cli open collector", 1, "Not enough tickets");
  assert_fails ("cli open pro --sealed", 1, "Only boosters and collector boosters");
  assert_fails ("cli open collector --sealed --count 2", 1, "sealed");
  assert_prints_part ("cli state", "\"pack\": \"collector\", \"count\": 1");

  pack = run_for_json ("cli open collector --sealed --set 'Space Safari'");
  cards = json_object_get_array_member (pack, "cards");
  g_assert_cmpuint (json_array_get_length (cards), ==, 3);
  for (guint i = 0; i < 3; i++)
    {
      g_autofree char *owned = g_strdup_printf (
          "\"%s\": ",
          json_object_get_string_member (json_array_get_object_element (cards, i), "finish"));

      g_assert_cmpstr (owned, !=, "\"plain\": ");
      assert_prints_part ("cli state", owned);
    }

  /* The day has paid. */
  assert_prints_part ("cli state", "\"sealed\": []");
  assert_fails ("cli open collector --sealed", 1, "sealed");
}

static void
test_simulate_omakase (void)
{
  g_autoptr (JsonObject) trial =
      run_for_json ("cli simulate omakase --bot greedy --count 20 --level 0 --seed 1");

  g_assert_cmpfloat (json_object_get_double_member (trial, "win_rate"), >, 0.5);
  g_assert_cmpuint (json_object_get_size (json_object_get_object_member (trial, "specials")), >=,
                    24);
  assert_fails ("cli simulate omakase", 2, "simulate omakase needs --bot");
  assert_fails ("cli simulate omakase --bot lazy", 1, "“lazy” is not one of random, ");
  assert_fails ("cli simulate omakase --bot random --level 6", 1, "--level must be from 0 to 5");
}

static void
test_dish (void)
{
  assert_prints_part (
      "cli dish Akami --rice red --prep zuke --sauce none",
      "{\"served\": true, \"stars\": 5, \"classic\": \"Zuke maguro\", \"reasons\": [\"Steeping");
  assert_prints_part ("cli dish unagi", "\"served\": false, \"stars\": 0");
  assert_fails ("cli dish pizza", 1, "“pizza” is not one of tamago, ");
  assert_fails ("cli dish tai --sauce wasabi", 1, "not one of none, nikiri, ");
}

static void
test_season (void)
{
  g_autoptr (JsonObject) season = run_for_json ("cli simulate season --days 3 --seed 1");
  JsonArray *days = json_object_get_array_member (season, "days");

  g_assert_cmpuint (json_array_get_length (days), ==, 3);
  g_assert_cmpint (json_object_get_int_member (json_array_get_object_element (days, 2), "day"), ==,
                   3);
  g_assert_cmpint (json_object_get_int_member (json_array_get_object_element (days, 2), "new"), >,
                   0);
  assert_prints_part ("cli odds collector", "\"full-art\": 0.05");
  g_assert_false (file_exists (""));
}

static void
test_odds (void)
{
  static const double starter[PP_N_RARITIES] = { 0.55, 0, 0.25, 0.12, 0.06, 0.02 };
  g_autoptr (JsonObject) odds =
      run_for_json ("LC_ALL=de_DE.UTF-8 cli odds starter --set 'space safari'");
  g_autoptr (JsonObject) featured = run_for_json ("cli odds featured-3");

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      const char *id = pp_rarity_get_id (tier);

      g_assert_cmpfloat (
          json_object_get_double_member (json_object_get_object_member (odds, "per_card"), id), ==,
          starter[tier]);
      g_assert_cmpfloat (
          json_object_get_double_member (json_object_get_object_member (odds, "per_pack"), id), ==,
          starter[tier]);
    }
  g_assert_cmpuint (json_object_get_size (json_object_get_object_member (featured, "per_card")), ==,
                    PP_N_RARITIES);
}

static void
test_shop (void)
{
  static const struct
  {
    const char *at;
    const char *week;
    const char *resets_at;
  } cases[] = {
    { "2026-12-27", "2026-W52", "2026-12-28T00:00:00+01:00" },
    { "2026-12-27T23:30", "2026-W52", "2026-12-28T00:00:00+01:00" },
    { "2026-12-27T23:30:00Z", "2026-W53", "2027-01-04T00:00:00+01:00" },
    { "2026-12-28T07:59+09:00", "2026-W52", "2026-12-28T00:00:00+01:00" },
    { "20261228T0800+0900", "2026-W53", "2027-01-04T00:00:00+01:00" },
    { "2027-01-03 23:59:59.5", "2026-W53", "2027-01-04T00:00:00+01:00" },
    { "2026-W13", "2026-W13", "2026-03-30T00:00:00+02:00" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("TZ=CET-1CEST,M3.5.0,M10.5.0/3 cli shop --at '%s'", cases[i].at);
      g_autoptr (JsonObject) shop = run_for_json (script);
      JsonObject *last_pack =
          json_array_get_object_element (json_object_get_array_member (shop, "packs"), 2);
      JsonObject *last_card =
          json_array_get_object_element (json_object_get_array_member (shop, "cards"), 1);

      g_assert_cmpstr (json_object_get_string_member (shop, "week"), ==, cases[i].week);
      g_assert_cmpstr (json_object_get_string_member (shop, "resets_at"), ==, cases[i].resets_at);
      g_assert_cmpstr (json_object_get_string_member (last_pack, "id"), ==, "featured-3");
      g_assert_nonnull (json_object_get_string_member (last_pack, "base"));
      g_assert_cmpint (json_object_get_int_member (last_card, "price"), >, 0);
    }
}

static void
test_while_game_runs (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpStore) game = open_store (PP_STORE_READ_WRITE);

  g_free (run_for_text ("cli state && cli odds pro && cli shop && cli open pro --dry-run && cli "
                        "export-save out.zip"));
  assert_fails ("cli open pro", 1, "already running");
  assert_fails ("cli import-save out.zip", 1, "already running");
  assert_saved (party);
}

static void
test_full_disk (void)
{
  g_autoptr (PpParty) party = save_filled_party ();

  assert_fails ("ulimit -f 1; cli open pro", 1, "Could not write");
  assert_fails ("cli export-save out.zip > /dev/null; ulimit -f 1; cli export-save out.zip", 1,
                "Could not write “out.zip”: File too large");
  assert_fails ("ulimit -f 1; cli import-save out.zip", 1, "File too large");
  assert_saved (party);
  g_assert_false (file_exists ("save.json.part"));
  g_free (run_for_text ("cli import-save out.zip"));
}

static void
test_closed_pipe (void)
{
  assert_prints ("{ cli open pro --dry-run --count 9223372036854775807; echo $? > status; } | head "
                 "-n 1 | wc -l; cat status",
                 "1\n0\n");
  assert_fails ("cli state >&-", 1, "Could not write the output");
}

static void
test_import_over_anything (void)
{
  static const char *const mishaps[] = {
    "cli open pro", "rm -r pack-party", ": > pack-party/save.json",
    "rm -r pack-party/backup; echo '{' > pack-party/save.json"
  };
  g_autoptr (PpParty) party = save_filled_party ();

  g_free (run_for_text ("cli export-save out.zip"));
  for (guint i = 0; i < G_N_ELEMENTS (mishaps); i++)
    {
      g_autofree char *script = g_strconcat (mishaps[i], " && cli import-save out.zip", NULL);
      g_auto (Run) run = run_script (script);

      g_assert_cmpint (run.status, ==, 0);
      assert_saved (party);
    }
}

static void
test_damaged_and_newer (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_auto (Run) run = run_script (": > pack-party/save.json; cli state");

  g_assert_cmpint (run.status, ==, 0);
  assert_contains (run.out, "Zoë");
  assert_contains (run.err, "loaded from the backup");

  write_file ("save.json", "{\"version\": 99}", -1);
  assert_fails ("cli state", 1, "newer version");
  assert_fails ("cli open pro", 1, "newer version");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/cli/usage", test_usage);
  g_test_add_func ("/cli/refusals", test_refusals);
  g_test_add_func ("/cli/new-game", test_new_game);
  g_test_add_func ("/cli/open-adds-up", test_open_adds_up);
  g_test_add_func ("/cli/names-in-c-locale", test_names_in_c_locale);
  g_test_add_func ("/cli/odds", test_odds);
  g_test_add_func ("/cli/pity-survives-restarts", test_pity_survives_restarts);
  g_test_add_func ("/cli/simulate-packs", test_simulate_packs);
  g_test_add_func ("/cli/sealed", test_sealed);
  g_test_add_func ("/cli/earned", test_earned);
  g_test_add_func ("/cli/simulate-omakase", test_simulate_omakase);
  g_test_add_func ("/cli/dish", test_dish);
  g_test_add_func ("/cli/season", test_season);
  g_test_add_func ("/cli/shop", test_shop);
  g_test_add_func ("/cli/while-game-runs", test_while_game_runs);
  g_test_add_func ("/cli/full-disk", test_full_disk);
  g_test_add_func ("/cli/closed-pipe", test_closed_pipe);
  g_test_add_func ("/cli/import-over-anything", test_import_over_anything);
  g_test_add_func ("/cli/damaged-and-newer", test_damaged_and_newer);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-built-in-sets.h"
#include "core/cards/pp-set-edit.h"
#include "render/cards/pp-character.h"
#include "render/cards/pp-portrait.h"
#include "render/pp-paint.h"

#define WIDTH 80
#define HEIGHT 60

static char *
digest (cairo_surface_t *image)
{
  cairo_surface_flush (image);

  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, cairo_image_surface_get_data (image),
                                      (gsize) HEIGHT * cairo_image_surface_get_stride (image));
}

static char *
digest_sitter (const PpSitter *sitter)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);

  pp_portrait_draw_background (cr, WIDTH, HEIGHT, sitter);
  pp_portrait_draw_subject (cr, WIDTH, HEIGHT, sitter);
  pp_portrait_draw_badge (cr, WIDTH, HEIGHT, sitter->rarity);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  for (guint i = 0; i < WIDTH * HEIGHT; i++)
    g_assert_cmphex (pixels[i] >> 24, ==, 0xff);

  return digest (image);
}

static char *
digest_portrait (const char *id, const char *name, PpRarity rarity)
{
  return digest_sitter (&(PpSitter){ .id = id, .name = name, .rarity = rarity });
}

static void
test_initials (void)
{
  static const char *const cases[][2] = {
    { "Byte Bunny", "BB" },
    { "Moon Jelly Monarch", "MJ" },
    { "Salt & Pepper <3", "SP" },
    { "Zoë", "ZO" },
    { "寿司", "寿司" },
    { "山田　太郎", "山太" },
    { "  ada   (lovelace)", "AL" },
    { "e\u0301mile o\u0308z", "E\u0301O\u0308" },
    { "иван петров", "ИП" },
    { "👩‍👩‍👧 family", "👩‍👩‍👧F" },
    { "🇯🇵🇧🇷🇫🇷", "🇯🇵🇧🇷" },
    { "👍🏽", "👍🏽" },
    { "किरण", "किर" },
    { "ßa", "ßA" },
    { "X", "X" },
    { "Bo !", "BO" },
    { "?!…", "?!" },
    { " ", "?" },
    { "", "?" },
    { "\xff", "\ufffd" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *initials = pp_portrait_get_initials (cases[i][0]);

      g_assert_cmpstr (initials, ==, cases[i][1]);
    }
}

static void
test_each_its_own (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *again = digest_portrait ("card-0", "Sam Lee", PP_RARITY_COMMON);

  for (guint i = 0; i < 300; i++)
    {
      g_autofree char *id = g_strdup_printf ("card-%u", i);

      g_assert_true (g_hash_table_add (seen, digest_portrait (id, "Sam Lee", i % PP_N_RARITIES)));
    }
  g_assert_true (g_hash_table_contains (seen, again));
}

static void
test_like_its_preview (void)
{
  static const char *const names[] = { "Ann", "Bob", "Cy", "Di", "Eve" };

  for (int every_tier = FALSE; every_tier <= TRUE; every_tier++)
    for (guint i = 0; i < G_N_ELEMENTS (names); i++)
      {
        g_autoptr (PpSetDraft) list = pp_set_draft_new ("class", "Class");
        g_autoptr (PpSetEdit) edit = NULL;
        g_autoptr (PpCardSet) saved = NULL;
        g_autoptr (PpCardSet) sample = NULL;
        g_autofree char *previewed = NULL;
        g_autofree char *kept = NULL;
        PpCardRow *row;
        PpSitter sitter;

        /* Some have ids from their list, and each has a stray space while it is typed. */
        list->every_tier = every_tier;
        pp_set_draft_add (list, i % 2 == 0 ? NULL : "17", names[i], i);
        edit = pp_set_edit_new (pp_set_draft_copy (list), NULL);
        row = pp_set_edit_get_draft (edit)->rows->pdata[0];
        g_free (row->name);
        row->name = g_strconcat (names[i], " ", NULL);
        sample = pp_set_edit_make_sample (edit, row);
        pp_set_draft_fill_ids (list, NULL);
        saved = pp_card_set_new (list);

        sitter = pp_sitter_of_card (pp_card_set_get_card (sample, 0));
        previewed = digest_sitter (&sitter);
        sitter = pp_sitter_of_card (pp_card_set_get_card (saved, pp_card_set_get_size (saved) - 1));
        kept = digest_sitter (&sitter);
        g_assert_cmpstr (kept, ==, previewed);
      }
}

static void
test_layers (void)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (image);
  PpSitter sitter = { .id = "id", .name = "<b>Zoë</b>", .rarity = PP_RARITY_EPIC };
  g_autofree char *whole = digest_sitter (&sitter);
  g_autofree char *layered = NULL;

  pp_portrait_draw_background (cr, WIDTH, HEIGHT, &sitter);
  pp_portrait_draw_subject (cr, WIDTH, HEIGHT, &sitter);
  pp_portrait_draw_badge (cr, WIDTH, HEIGHT, PP_RARITY_EPIC);
  layered = digest (image);
  g_assert_cmpstr (layered, ==, whole);
}

static void
test_named_parts (void)
{
  PpRandom random = pp_random_from_seed (1);
  guint n_with_antennae = 0;

  for (guint i = 0; i < 20; i++)
    {
      g_assert_cmpstr (pp_character_invent (&random, "Byte BUNNY", 0).parts[PP_SLOT_TOP]->name, ==,
                       "long-ears");
      n_with_antennae += g_str_equal (
          pp_character_invent (&random, "Grant", 0).parts[PP_SLOT_TOP]->name, "antennae");
    }
  g_assert_cmpuint (n_with_antennae, <, 10);
}

/* A missing drawing, or a line of one that makes no sense, is a critical and fails this too. */
static void
check_creature (const PpCard *card, GHashTable *seen)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  PpSitter sitter = pp_sitter_of_card (card);

  g_assert_true (sitter.is_creature);
  pp_portrait_draw_nameless (cr, WIDTH, HEIGHT, &sitter);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  g_assert_true (g_hash_table_add (seen, digest (image)));

  /* The white initials go here. */
  for (guint y = HEIGHT * 80 / 100; y < HEIGHT * 95 / 100; y++)
    for (guint x = WIDTH / 2 - 10; x < WIDTH / 2 + 10; x++)
      {
        g_assert_cmphex (pixels[y * WIDTH + x] >> 24, ==, 0xff);
        g_assert_cmphex (pixels[y * WIDTH + x] >> 8 & 0xff, <, 0x60);
      }
}

static void
test_creatures (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *sets = pp_built_in_sets ();

  for (guint i = 0; i < sets->len; i++)
    if (pp_card_set_get_rules (sets->pdata[i])->look == PP_LOOK_CREATURES)
      for (guint card = 0; card < pp_card_set_count (sets->pdata[i]); card++)
        check_creature (pp_card_set_get_card (sets->pdata[i], card), seen);

  g_assert_cmpuint (g_hash_table_size (seen), ==, 30);
}

static void
test_namesake (void)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("mine", "Mine");
  g_autoptr (PpCardSet) set = NULL;

  pp_set_draft_add (draft, "byte-bunny", "Byte Bunny", PP_RARITY_COMMON);
  set = pp_card_set_new (draft);
  g_assert_false (pp_sitter_of_card (pp_card_set_get_card (set, 0)).is_creature);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/portrait/initials", test_initials);
  g_test_add_func ("/portrait/each-its-own", test_each_its_own);
  g_test_add_func ("/portrait/like-its-preview", test_like_its_preview);
  g_test_add_func ("/portrait/layers", test_layers);
  g_test_add_func ("/portrait/named-parts", test_named_parts);
  g_test_add_func ("/portrait/creatures", test_creatures);
  g_test_add_func ("/portrait/namesake", test_namesake);

  return g_test_run ();
}

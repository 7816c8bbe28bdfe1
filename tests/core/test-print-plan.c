/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "core/pp-error.h"
#include "core/print/pp-print-run.h"
#include "core/print/pp-sheet-plan.h"

#define TINY 1e-6

static PpSegment
find_cuts (PpSpot spot, double outset)
{
  double x = (spot.turns % 2 == 0 ? 63 : 88) / 2.0 + outset;
  double y = (spot.turns % 2 == 0 ? 88 : 63) / 2.0 + outset;

  return (PpSegment){ spot.x - x, spot.y - y, spot.x + x, spot.y + y };
}

static gboolean
overlap (PpSegment a, PpSegment b)
{
  return a.x0 < b.x1 - TINY && b.x0 < a.x1 - TINY && a.y0 < b.y1 - TINY && b.y0 < a.y1 - TINY;
}

static void
assert_printable (const PpSheetPlan *plan, PpSegment box)
{
  g_assert_cmpfloat (MIN (box.x0, box.y0), >=, PP_PAGE_MARGIN - TINY);
  g_assert_cmpfloat (MIN (plan->width - box.x1, plan->height - box.y1), >=, PP_PAGE_MARGIN - TINY);
}

static void
assert_marks_fit (const PpSheetPlan *plan, guint n_cards)
{
  g_autoptr (GArray) marks = pp_sheet_plan_list_marks (plan, n_cards);
  g_autofree gboolean *is_on_a_cut = g_new0 (gboolean, marks->len);

  for (guint i = 0; i < n_cards; i++)
    {
      PpSegment card = find_cuts (pp_sheet_plan_get_front (plan, i), 0);
      const double cuts[] = { card.x0, card.x1, card.y0, card.y1 };

      for (guint side = 0; side < 4; side++)
        {
          guint n_marks = 0;

          for (guint m = 0; m < marks->len; m++)
            {
              PpSegment mark = g_array_index (marks, PpSegment, m);
              PpSegment line =
                  side < 2 ? (PpSegment){ mark.x0, mark.x1 } : (PpSegment){ mark.y0, mark.y1 };
              gboolean is_on = line.x0 == line.y0 && fabs (line.x0 - cuts[side]) < TINY;

              n_marks += is_on;
              is_on_a_cut[m] |= is_on;
              g_assert_false (overlap (mark, find_cuts (pp_sheet_plan_get_front (plan, i), 0.5)));
            }
          g_assert_cmpuint (n_marks, >=, 2);
        }
    }
  for (guint m = 0; m < marks->len; m++)
    g_assert_true (is_on_a_cut[m]);
}

static void
check_plan (const PpSheetOptions *options)
{
  PpSheetPlan plan = pp_sheet_plan (options);
  guint n_spots = pp_sheet_plan_count_spots (&plan);
  double reach = options->bleed + options->gap / 2;

  g_assert_cmpuint (n_spots, >=, options->backs == PP_BACKS_FOLD ? 3 : 6);
  for (guint i = 0; i < n_spots; i++)
    {
      PpSpot front = pp_sheet_plan_get_front (&plan, i), back = pp_sheet_plan_get_back (&plan, i);

      assert_printable (&plan, find_cuts (front, 0));
      assert_printable (&plan, find_cuts (back, 0));
      for (guint other = 0; other < i; other++)
        g_assert_false (overlap (find_cuts (front, reach),
                                 find_cuts (pp_sheet_plan_get_front (&plan, other), reach)));
      if (options->backs == PP_BACKS_FOLD)
        {
          g_assert_cmpfloat (find_cuts (front, options->bleed).x1, <, plan.width / 2);
          g_assert_cmpfloat_with_epsilon (front.x + back.x, plan.width, TINY);
          g_assert_cmpfloat (front.y, ==, back.y);
          g_assert_cmpuint ((front.turns + back.turns) % 4, ==, 0);
        }
      assert_marks_fit (&plan, i + 1);
    }
}

static void
test_every_sheet (void)
{
  for (PpPaper paper = 0; paper <= PP_PAPER_LETTER; paper++)
    for (PpBacks backs = 0; backs <= PP_BACKS_FOLD; backs++)
      for (PpEdge edge = 0; edge <= PP_EDGE_SHORT; edge++)
        for (int bleed = 0; bleed <= 2 * PP_MAX_BLEED; bleed++)
          for (int gap = 0; gap <= PP_MAX_GAP; gap++)
            check_plan (&(PpSheetOptions){ paper, backs, edge, 0, 0, bleed / 2.0, gap });
}

static void
test_wrappers_fit (void)
{
  for (PpPaper paper = 0; paper <= PP_PAPER_LETTER; paper++)
    for (PpBacks backs = 0; backs <= PP_BACKS_FOLD; backs++)
      for (guint n_cards = 1; n_cards <= PP_MAX_PULLS; n_cards++)
        {
          PpSheetPlan sheet = pp_sheet_plan (&(PpSheetOptions){ paper, backs });
          PpWrapperPlan plan = pp_wrapper_plan (&sheet, n_cards);
          double x = plan.width / 2 + plan.depth + plan.side_flap;
          double y = plan.height / 2 + plan.depth + plan.end_flap;

          g_assert_true (plan.width > 63 && plan.height > 88);
          g_assert_cmpfloat (plan.depth, >, n_cards * (backs == PP_BACKS_FOLD ? 0.7 : 0.35));
          g_assert_cmpfloat (2 * plan.side_flap, >, plan.width + 10);
          g_assert_cmpuint (plan.n_a_page, >, 0);
          for (guint i = 0; i < plan.n_a_page; i++)
            {
              PpSpot spot = pp_wrapper_plan_get_spot (&plan, &sheet, i);

              assert_printable (&sheet,
                                (PpSegment){ spot.x - x, spot.y - y, spot.x + x, spot.y + y });
            }
        }
}

static void
test_pages (void)
{
  static const PpPagePlan expected[] = { { 0, 9 }, { 9, 6 }, { 0, 2, TRUE }, { 2, 1, TRUE } };
  PpSheetPlan plan = pp_sheet_plan (&(PpSheetOptions){ PP_PAPER_A4, PP_BACKS_DUPLEX });

  g_assert_cmpuint (pp_sheet_plan_count_pages (&plan, 15, 0), ==, 4);
  g_assert_cmpuint (pp_sheet_plan_count_pages (&plan, 15, 5), ==, 8);
  for (guint i = 0; i < 8; i++)
    {
      PpPagePlan page = pp_sheet_plan_get_page (&plan, 15, 5, i), wanted = expected[i / 2];

      wanted.is_reverse = i % 2 == 1;
      g_assert_cmpmem (&page, sizeof page, &wanted, sizeof wanted);
    }
}

static PpCardSet *
make_class (void)
{
  static const char *const names[] = { "Ann", "Anna", "Ben", "Chloé", "Dev" };
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("class", "Class");

  draft->every_tier = TRUE;
  pp_set_draft_add (draft, NULL, "Gone", PP_RARITY_COMMON)->retired = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    pp_set_draft_add (draft, NULL, names[i], PP_RARITY_COMMON)->copies = i == 2 ? 4 : 0;
  pp_set_draft_fill_ids (draft, NULL);

  return pp_card_set_new (draft);
}

/* Returns: (transfer full): as in “Ann:0 Ben:3/ink”, or the error */
static char *
describe (PpCardSet *set, const PpAlbum *album, PpPrintRun run)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) cards = pp_print_run_list (&run, set, album, &error);
  GString *text = g_string_new (error != NULL ? error->message : "");

  for (guint i = 0; cards != NULL && i < cards->len; i++)
    {
      const PpCard *card = cards->pdata[i];

      g_string_append_printf (text, "%s%s:%u", i > 0 ? " " : "", card->name, card->rarity);
      if (card->finish != PP_FINISH_PLAIN)
        g_string_append_printf (text, "/%s", pp_finish_get_id (card->finish));
    }

  return g_string_free_and_steal (text);
}

static void
assert_lists (PpCardSet *set, const PpAlbum *album, PpPrintRun run, const char *pattern)
{
  g_autofree char *text = describe (set, album, run);

  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

static void
test_choices (void)
{
  g_autoptr (PpCardSet) set = make_class ();
  guint rare = ~(1U << PP_RARITY_RARE);
  g_autofree char *first = describe (set, NULL, (PpPrintRun){ .one_each = TRUE, .seed = 1 });
  g_autofree char *second = describe (set, NULL, (PpPrintRun){ .one_each = TRUE, .seed = 2 });

  assert_lists (set, NULL, (PpPrintRun){ .one_each = TRUE }, "Ann:? Anna:? Ben:? Chloé:? Dev:?");
  g_assert_cmpstr (first, !=, second);
  assert_lists (set, NULL, (PpPrintRun){ .skipped_tiers = rare, .names = " , " },
                "Ann:2 Anna:2 Ben:2 Chloé:2 Dev:2");
  assert_lists (set, NULL,
                (PpPrintRun){ .skipped_tiers = rare, .names = "ann, CHL", .finish = PP_FINISH_INK },
                "Ann:2/ink Chloé:2/ink");
  assert_lists (set, NULL,
                (PpPrintRun){ .skipped_tiers = rare, .names = "Ben,Dev", .with_copies = TRUE },
                "Ben:2 Ben:2 Ben:2 Ben:2 Dev:2");
  assert_lists (set, NULL, (PpPrintRun){ .skipped_tiers = rare, .names = "Ben", .copies = 2 },
                "Ben:2 Ben:2");
  assert_lists (set, NULL, (PpPrintRun){ .names = "Ann, Gone" }, "No card has “Gone” in its name");
  assert_lists (set, NULL, (PpPrintRun){ .skipped_tiers = G_MAXUINT }, "No cards are chosen");
  assert_lists (set, NULL, (PpPrintRun){ .copies = 301 }, "At most 9,000 cards*");
}

static void
test_owned_and_boosters (void)
{
  g_autoptr (PpCardSet) set = make_class ();
  g_autoptr (PpAlbum) album = pp_album_new (set);
  const PpCard *ann = pp_card_set_get_of_tier (set, PP_RARITY_EPIC, 0);
  PpPrintRun boosters = { PP_PRINT_BOOSTERS, 7, 40 };
  g_autoptr (GPtrArray) cards = NULL;

  assert_lists (set, NULL, (PpPrintRun){ PP_PRINT_OWNED }, "You own none*");
  pp_album_add (album, ann, 2);
  pp_album_add (album, pp_card_in_finish (ann, PP_FINISH_INK), 1);
  assert_lists (set, album, (PpPrintRun){ PP_PRINT_OWNED }, "Ann:3 Ann:3/ink");

  cards = pp_print_run_list (&boosters, set, album, NULL);
  g_assert_cmpuint (pp_print_run_get_booster_size (&boosters, set), ==, 5);
  g_assert_cmpuint (cards->len, ==, 200);
  for (guint i = 4; i < cards->len; i += 5)
    g_assert_cmpint (((const PpCard *) cards->pdata[i])->rarity, >=, PP_RARITY_RARE);
  assert_lists (set, album, (PpPrintRun){ PP_PRINT_OWNED, .with_copies = TRUE },
                "Ann:3 Ann:3 Ann:3/ink");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/print-plan/every-sheet", test_every_sheet);
  g_test_add_func ("/print-plan/wrappers-fit", test_wrappers_fit);
  g_test_add_func ("/print-plan/pages", test_pages);
  g_test_add_func ("/print-plan/choices", test_choices);
  g_test_add_func ("/print-plan/owned-and-boosters", test_owned_and_boosters);

  return g_test_run ();
}

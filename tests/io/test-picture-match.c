/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pictures/pp-picture-match.h"

#define NONE PP_NO_PICTURE

/* Each list has "|" between its items. A card is a name, or "name=image". */
static void
assert_matches (const char *cards, const char *files, const int *expected)
{
  g_auto (GStrv) names = g_strsplit (cards, "|", -1);
  g_auto (GStrv) paths = g_strsplit (files, "|", -1);
  guint n_cards = g_strv_length (names);
  g_autofree PpPictureWish *wishes = g_new0 (PpPictureWish, n_cards);

  g_test_message ("%s in %s", cards, files);
  for (guint i = 0; i < n_cards; i++)
    {
      char *sign = strchr (names[i], '=');

      wishes[i] = (PpPictureWish){ names[i], sign != NULL ? sign + 1 : NULL };
      if (sign != NULL)
        *sign = '\0';
    }

  pp_picture_match (wishes, n_cards, (const char *const *) paths, g_strv_length (paths));
  for (guint i = 0; i < n_cards; i++)
    g_assert_cmpint (wishes[i].file, ==, expected[i]);
}

#define MATCH(cards, files, ...) assert_matches (cards, files, (const int[]){ __VA_ARGS__ })

static void
test_spellings (void)
{
  static const char *const pairs[][2] = {
    { "Barn Owl", "BARN OWL.JPG" },
    { "Barn Owl", "birds/barn_owl.png" },
    { "Barn Owl", "barn.owl.jpeg" },
    { "Barn Owl", "barnowl.jpg" },
    { "Barn Owl", "OwlBarn.jpg" },
    { "Barn Owl", "Owl, Barn.jpg" },
    { "Zoë Héron", "heron-zoe.jpg" },
    { "Zoë", "Zoe\u0308.jpg" },
    { "Łukasz Søren", "soren_lukasz.jpg" },
    { "Søren Müller", "mueller_soeren.jpg" },
    { "Strauß", "STRAUSS.jpg" },
    { "Işık İnci", "isik inci.jpg" },
    { "Nguyễn Đức", "duc nguyen.jpg" },
    { "O’Hare", "ohare.jpg" },
    { "McKay, Ann", "ann_mckay.jpg" },
    { "Dr. Fox", "Dr. Fox" },
    { "Пётр Волк", "волк_петр.jpg" },
    { "Νίκος", "ΝΙΚΟΣ.jpg" },
    { "山田\u3000太郎", "太郎_山田.jpg" },
    { "山田 太郎", "山田太郎.jpg" },
    { "김 민수", "민수-김.jpg" },
    { "مُحَمَّد علي", "علي_محمد.jpg" },
    { "שָׂרָה", "שרה.jpg" },
    { "राम सिंह", "सिंह_राम.jpg" },
    { "🦊", "🦊.png" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    MATCH (pairs[i][0], pairs[i][1], 0);
}

static void
test_different_names (void)
{
  MATCH ("Ann|Ann Lee Fox|Card 1", "Anna.jpg|Ann Lee.jpg|Card 10.jpg", NONE, NONE, NONE);
  MATCH ("山田|カキ|राम|🦊", "田中.jpg|カギ.jpg|रोम.jpg|🐺.jpg", NONE, NONE, NONE, NONE);
  MATCH ("???|", "---.jpg|_.jpg", NONE, NONE);
}

static void
test_never_guesses (void)
{
  MATCH ("Ann", "a/Ann.jpg|b/Ann.jpg", NONE);
  MATCH ("Ann Lee", "ann_lee.jpg|ann-lee.png", NONE);
  MATCH ("Ann|Ann", "Ann.jpg", NONE, NONE);
  MATCH ("Zoë|Zoé", "zoe.jpg", NONE, NONE);

  /* A closer spelling is no guess. */
  MATCH ("Zoë|Zoe", "zoe.jpg|zoë.jpg", 1, 0);
  MATCH ("Lee Ann|Ann Lee", "ann_lee.jpg|lee_ann.jpg", 1, 0);
  MATCH ("Lee Ann|Ann Lee", "ann_lee.jpg", NONE, 0);
}

static void
test_parts (void)
{
  MATCH ("Rosa Díaz|Ann Lee|Bo Fox", "fox.jpg|Rosa.jpg|03_ann (2).jpg", 1, 2, 0);
  MATCH ("Rosa|Ann Lee", "IMG_2041 Rosa Diaz.jpg|Ann Lee at the zoo.jpg", 0, 1);
  MATCH ("Rosa Díaz|Rosa Lee", "Rosa L.jpg|RosaD2.jpg", 1, 0);
  MATCH ("Rosa D.|Rosa L.", "rosa_lee.jpg|rosa_diaz.jpg", 1, 0);
  MATCH ("山田太郎|山田花子|김민수", "花子.jpg|山田.jpg|민수.jpg", NONE, 0, 2);

  MATCH ("Rosa Díaz|Rosa Lee", "Rosa.jpg", NONE, NONE);
  MATCH ("Rosa Díaz|Rosa Lee", "Rosa.jpg|Rosa Lee.jpg", NONE, 1);
  MATCH ("Rosa Díaz", "Rosa 1.jpg|Rosa 2.jpg|Rosa 3.jpg", NONE);
  MATCH ("Rosa Díaz", "Rosa.jpg|rosa_diaz.jpg", 1);
  MATCH ("Rosa Díaz|Rosalind Fox|Room 7", "Rosa Lee.jpg|Ros.jpg|F.jpg|7.jpg", NONE, NONE, NONE);
  MATCH ("Ann|Bo", "Ann and Bo.jpg", NONE, NONE);
}

static void
test_image_column (void)
{
  MATCH ("Ann=Bo.jpg|Bo=Ann.jpg", "Ann.jpg|Bo.jpg", 1, 0);
  MATCH ("Ann=2.jpg|Ann=1", "class/1.JPG|class/2.JPG", 1, 0);
  MATCH ("Ann=C:\\Photos\\b\\1.heic", "all/a/1.jpg|all/b/1.jpg", 1);
  MATCH ("Ann=back.png|Bo=back.png", "back.png", 0, 0);
  MATCH ("Ann=gone.jpg", "ann.jpg", 0);
  MATCH ("Ann=1.jpg", "a/1.jpg|b/1.jpg", NONE);
  MATCH ("Ann=a/1.jpg|Bo=b/1.jpg", "c/1.jpg", NONE, NONE);
  MATCH ("Ann=a/1.jpg|Bo=b/1.jpg", "b/1.jpg", NONE, 0);
  MATCH ("Ann=../private.jpg|Bo=/private.jpg", "class/1.jpg", NONE, NONE);
  MATCH ("Ann=https://example.invalid/1.jpg", "1.jpg", NONE);
}

static void
test_order (void)
{
  g_assert_cmpint (pp_picture_compare_names ("IMG_2.jpg", "img_10.jpg"), <, 0);
  g_assert_cmpint (pp_picture_compare_names ("Bo.jpg", "ann.jpg"), >, 0);
}

static void
test_card_names (void)
{
  g_autofree char *spaced = pp_picture_suggest_card_name ("Mary-Jo_St. Clair.JPG");

  g_assert_cmpstr (spaced, ==, "Mary-Jo St. Clair");
  g_assert_null (pp_picture_suggest_card_name ("_.png"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/picture-match/spellings", test_spellings);
  g_test_add_func ("/picture-match/different-names", test_different_names);
  g_test_add_func ("/picture-match/never-guesses", test_never_guesses);
  g_test_add_func ("/picture-match/parts", test_parts);
  g_test_add_func ("/picture-match/image-column", test_image_column);
  g_test_add_func ("/picture-match/order", test_order);
  g_test_add_func ("/picture-match/card-names", test_card_names);

  return g_test_run ();
}

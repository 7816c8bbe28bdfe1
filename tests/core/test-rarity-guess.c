/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-rarity-guess.h"

/* Spellings, and the tier of each as a digit; a ? follows one that is only a fallback. */
static const char *const cases[][2] = {
  { "common|UNCOMMON|Rare|epic|Legendary|mythic", "012345" },
  { "Común|Poco común|Rara|Épica|Legendaria|Mítica", "012345" },
  { "Commune|Peu commune|Très rare|Légendaire", "0134" },
  { "Häufig|Nicht so häufig|Selten|Sagenhaft selten", "0125" },
  { "Обычная|Необычная|Редкая|Эпическая", "0123" },
  { "コモン|アンコモン|レア|スーパーレア|普通|稀有|史诗|传说|일반|희귀|전설", "01230234024" },
  { "Mythic Rare|Super Rare|Rare Holo|Rare Holo VMAX|Secret Rare|Common Foil|Special Illustration "
    "Rare",
    "5334505" },
  { "C|U|R|SR|UR|M|L", "0123454" },
  { "N|R|SR|SSR|UR", "02345" },
  { "C|R|M|L|F|T, C", "023450" },
  { "S|A|B|C|D", "43210" },
  { "♢|♢♢|♢♢♢|♢♢♢♢|☆|☆☆|☆☆☆|♕", "01233455" },
  { "One Diamond|Two Diamond|One Star|Crown", "0125" },
  { "●|◆|★", "012" },
  { "★☆☆☆☆|★★★☆☆|★★★★★", "024" },
  { "3 stars|4★|★5|⭐️⭐️", "2341" },
  { "1|2|5.0", "014" },
  { "0|1|5", "015" },
  { "10|20|30", "012" },
  { "60%|30%|0,5 %", "012" },
  { "Bronze|Silver|Gold|Platinum|Diamond", "01345?" },
  { "#c5cad8|#4ade80|#4da3ff|#b07cff|#ff9f2e|#ff66c4", "012345" },
  { "#808080|0x1EFF00|#00f|rgb(163, 53, 238)|#FFD700FF|RGBA(255,0,0,1)", "012345" },
  { "Grey|Green|Light blue|Purple|Gold|Red", "012345" },
  { "gris|verde|azul|morado|naranja|rojo|緑|紫", "01234513" },
  { "Common|Rare|Pink|#025x", "0250?" },
  { "Rare||Wobbly|TR", "20?0?2?" },
};

static void
test_guesses (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) spellings =
          g_ptr_array_new_with_free_func ((GDestroyNotify) pp_spelling_free);
      g_auto (GStrv) words = g_strsplit (cases[i][0], "|", -1);
      g_autoptr (GString) tiers = g_string_new (NULL);

      for (char **word = words; *word != NULL; word++)
        g_ptr_array_add (spellings, pp_spelling_new (*word));
      pp_rarity_guess (spellings);

      for (guint j = 0; j < spellings->len; j++)
        {
          const PpSpelling *spelling = spellings->pdata[j];

          g_string_append_printf (tiers, "%u%s", spelling->tier, spelling->is_fallback ? "?" : "");
        }
      g_test_message ("%s", cases[i][0]);
      g_assert_cmpstr (tiers->str, ==, cases[i][1]);
    }
}

static void
test_looks (void)
{
  g_assert_cmpint (pp_rarity_get_look ("Rare Holo"), ==, PP_RARITY_LOOK_WORD);
  g_assert_cmpint (pp_rarity_get_look ("★★"), ==, PP_RARITY_LOOK_WORD);
  g_assert_cmpint (pp_rarity_get_look ("SR"), ==, PP_RARITY_LOOK_CODE);
  g_assert_cmpint (pp_rarity_get_look ("3"), ==, PP_RARITY_LOOK_NUMBER);
  g_assert_cmpint (pp_rarity_get_look ("Rare Candy"), ==, PP_RARITY_LOOK_NONE);
  g_assert_cmpint (pp_rarity_get_look ("1999"), ==, PP_RARITY_LOOK_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rarity-guess/guesses", test_guesses);
  g_test_add_func ("/rarity-guess/looks", test_looks);

  return g_test_run ();
}

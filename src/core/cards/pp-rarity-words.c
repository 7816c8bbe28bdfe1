/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-rarity-words.h"

#include <string.h>

#include "core/pp-lexicon.h"

/* A meaning is a tier, counted from 1, and perhaps this flag: a finish lifts a rare, but leaves a
 * common as it is. */
#define FINISH 0x10
#define TIER(name) (PP_RARITY_##name + 1)
#define FILLER 0x20

static const PpLexiconEntry word_entries[] = {
  { TIER (COMMON), "common|commons|very "
                   "common|normal|basic|base|free|starter|standard|ordinary|regular|token|land|"
                   "basic land|bronze|white|grey|gray|"
                   "común|comunes|comum|comuns|básica|básico|gratis|bronce|commun|commune|communes|"
                   "ordinaire|normale|gratuit|"
                   "häufig|gewöhnlich|comune|comuni|gewoon|gewone|algemeen|normaal|veelvoorkomend|"
                   "pospolita|pospolity|zwykła|zwykły|powszechna|częsta|běžná|vanlig|almindelig|"
                   "yleinen|gyakori|yaygın|sıradan|umum|biasa|thường|"
                   "обычная|обычный|обычное|частая|базовая|звичайна|コモン|ノーマル|普通|一般|常见|"
                   "常見|基本|免费|커먼|노멀|노말|일반|شائع|عادي" },
  { TIER (UNCOMMON),
    "uncommon|uncommons|unusual|not common|less common|short print|silver|green|"
    "poco común|poco comunes|poco frecuente|infrecuente|plata|incomum|incomuns|pouco "
    "comum|prata|peu commun|peu commune|peu communes|inhabituel|inhabituelle|argent|"
    "ungewöhnlich|nicht so häufig|nicht häufig|silber|non comune|non "
    "comuni|insolita|argento|ongewoon|ongewone|zilver|"
    "niepospolita|niepospolity|niezwykła|niezwykły|nietypowa|neobvyklá|ovanlig|uvanlig|ualmindelig|"
    "epätavallinen|sıradışı|tidak umum|"
    "необычная|необычный|необычное|незвичайна|アンコモン|シルバー|非普通|罕见|罕見|优秀|精良|"
    "언커먼|고급|غير شائع" },
  { TIER (RARE), "rare|rares|scarce|promo|promotional|blue|rara|raro|raras|raros|selten|seltene|"
                 "rari|zeldzaam|zeldzame|"
                 "rzadka|rzadki|rzadkie|vzácná|sällsynt|sjælden|sjelden|harvinainen|ritka|nadir|"
                 "ender|langka|hiếm|"
                 "редкая|редкий|редкое|рідкісна|レア|プロモ|稀有|레어|희귀|نادر" },
  { TIER (EPIC),
    "epic|epics|super rare|very rare|double rare|majestic|elite|heroic|gold|golden|purple|"
    "épica|épico|épicas|súper rara|súper raro|muy rara|muy raro|muito rara|muito "
    "raro|oro|ouro|épique|épiques|très rare|"
    "episch|epische|sehr selten|superselten|molto rara|molto raro|zeer zeldzaam|superzeldzaam|goud|"
    "epicka|epicki|bardzo rzadka|epická|episk|eeppinen|epikus|destansı|epik|sử thi|"
    "эпическая|эпический|эпическое|очень редкая|очень редкий|сверхредкая|сверхредкий|епічна|"
    "エピック|スーパーレア|sレア|ダブルレア|激レア|ゴールド|ゴールドレア|史诗|史詩|超稀有|에픽|"
    "영웅|슈퍼 레어|초희귀|ملحمي" },
  { TIER (LEGENDARY),
    "legendary|legendaries|legend|ultra rare|triple rare|extremely rare|platinum|orange|"
    "legendaria|legendario|legendarias|leyenda|lendária|lendário|lenda|ultra rara|ultra "
    "raro|légendaire|légendaires|"
    "legendär|legendäre|legende|ultraselten|leggendaria|leggendario|legendarisch|legendarische|"
    "legendarna|legendarny|legendární|legendarisk|legendaarinen|legendás|efsanevi|legendaris|huyền "
    "thoại|"
    "легендарная|легендарный|легендарное|легендарна|レジェンド|レジェンダリー|レジェンドレア|"
    "ウルトラレア|ssレア|超激レア|伝説|传说|傳說|传奇|傳奇|전설|레전드|울트라 레어|أسطوري" },
  { TIER (MYTHIC),
    "mythic|mythics|mythical|fabled|ultimate|champion|divine|godly|exotic|unique|enchanted|marvel|"
    "masterpiece|immortal|"
    "mítica|mítico|míticas|campeón|campeão|divino|divina|mythique|mythiques|ultime|mythisch|"
    "mythische|sagenhaft selten|göttlich|campione|kampioen|"
    "mityczna|mityczny|mýtická|mytisk|myyttinen|mitikus|mitik|thần thoại|"
    "мифическая|мифический|мифическое|раритетная|чемпион|міфічна|神話|神話レア|ミシック|"
    "シークレットレア|アルティメットレア|神话|秘稀|신화|미식|시크릿 레어|خرافي" },
  { FINISH | TIER (EPIC),
    "holo|holofoil|holographic|holográfica|holographique|foil|super|special|especial|spécial|"
    "spéciale|speciale|spezial|"
    "parallel|radiant|amazing|prime|break|ace|ace spec|limited|bonus|classic collection" },
  { FINISH | TIER (LEGENDARY), "ultra|ex|gx|v|vmax|vstar|lv x|illustration|illustrator|full "
                               "art|alternate art|shiny|shining|prism|showcase|trainer gallery" },
  { FINISH | TIER (MYTHIC), "secret|secreta|secreto|secrète|segreta|geheim|hyper|rainbow|ghost|"
                            "starlight|collectors|special illustration|シークレット" },
  { FILLER, "card|cards|rarity|tier|reverse|carta|cartas|carte|cartes|karte|karten" },
};

static const PpLexiconEntry code_entries[] = {
  { TIER (COMMON), "c|n|t|cc|com" },
  { TIER (UNCOMMON), "u|uc|unc|pc|hn|nr" },
  { TIER (RARE), "r|p|pr" },
  { TIER (EPIC), "e|s|sr|rr|vr|hr|rh|h|ar|chr" },
  { TIER (LEGENDARY), "l|lr|ur|ssr|rrr|sp|ir|csr|leg" },
  { TIER (MYTHIC), "m|mr|f|sec|scr|se|sar|sir|ssp|sssr|utr|gr|xr" },
};

/* A meaning is a mark, counted from 1. */
static const PpLexiconEntry mark_entries[] = {
  { PP_MARK_NUMBER + 1, "tier|level|lv|lvl|rank|rarity|t|nivel|niveau|stufe|livello" },
  { PP_MARK_CIRCLE + 1, "circle" },
  { PP_MARK_DIAMOND + 1,
    "diamond|diamonds|diamante|diamantes|diamant|diamants|diamanten|diamanti|ダイヤ" },
  { PP_MARK_STAR + 1,
    "star|stars|estrella|estrellas|estrela|estrelas|étoile|étoiles|stern|sterne|stella|stelle|ster|"
    "sterren|gwiazdka|gwiazdki|gwiazdek|звезда|звезды|звёзд|星|성" },
  { PP_MARK_SPARKLE + 1, "shiny" },
  { PP_MARK_CROWN + 1,
    "crown|crown rare|corona|coroa|couronne|krone|kroon|korona|корона|クラウン" },
};

static const PpLexiconEntry count_entries[] = {
  { 1, "one|一" },  { 2, "two|二" },  { 3, "three|三" },
  { 4, "four|四" }, { 5, "five|五" }, { 6, "six|六" },
};

static const PpLexiconEntry numeral_entries[] = {
  { 1, "i" }, { 2, "ii" }, { 3, "iii" }, { 4, "iv" }, { 5, "v" }, { 6, "vi" },
};

static const struct
{
  PpMark mark;
  const char *filled;
  const char *hollow;
} symbols[] = {
  { PP_MARK_CIRCLE, "●•⚫⬤", "○◯⚪" },    { PP_MARK_DIAMOND, "◆♦⬥💎🔷🔶🔹🔸", "◇♢◊⬦" },
  { PP_MARK_STAR, "★*＊⭐🌟✭✮✪⋆", "☆✩" }, { PP_MARK_SPARKLE, "✨✦✷✸✵", "✧" },
  { PP_MARK_CROWN, "♛♚👑", "♕♔" },
};

static PpLexicon rarity_words = PP_LEXICON_INIT (word_entries);
static PpLexicon codes = PP_LEXICON_INIT (code_entries);
static PpLexicon marks = PP_LEXICON_INIT (mark_entries);
static PpLexicon counts = PP_LEXICON_INIT (count_entries);
static PpLexicon numerals = PP_LEXICON_INIT (numeral_entries);

gboolean
pp_rarity_read_words (const char *text, PpRarity *tier, gboolean *is_plain)
{
  g_auto (GStrv) words = pp_lexicon_split (text);
  int base = 0;
  int finish = 0;

  *is_plain = TRUE;
  if (pp_rarity_parse (text, tier))
    return TRUE;

  for (char **at = words; *at != NULL;)
    {
      int meaning = pp_lexicon_take (&rarity_words, &at);

      if (meaning == 0)
        *is_plain = FALSE;
      else if (meaning & FINISH)
        finish = MAX (finish, meaning & ~FINISH);
      else if (meaning != FILLER)
        base = MAX (base, meaning);
    }

  if (base == 0 && finish == 0)
    return FALSE;

  *tier = (base == TIER (COMMON) || base == TIER (UNCOMMON) ? base : MAX (base, finish)) - 1;

  return TRUE;
}

gboolean
pp_rarity_is_finish (const char *text)
{
  return (pp_lexicon_find (&rarity_words, text) & FINISH) != 0;
}

char *
pp_rarity_read_code (const char *text, PpRarity *tier)
{
  g_autofree char *upper = g_ascii_strup (text, -1);
  g_auto (GStrv) words = pp_lexicon_split (upper);
  const char *code = NULL;
  int highest = 0;

  for (char **word = words; *word != NULL; word++)
    {
      int meaning = pp_lexicon_find (&codes, *word);

      if (meaning == 0)
        return NULL;

      if (meaning > highest)
        {
          highest = meaning;
          code = *word;
        }
    }

  if (code != NULL)
    *tier = highest - 1;

  return g_strdup (code);
}

/* Hollow symbols count only where there are no filled ones: “★★☆☆☆” is two stars. */
static PpRank
count_symbols (const char *text)
{
  PpRank rank = { PP_MARK_NUMBER, 0 };

  for (guint i = 0; i < G_N_ELEMENTS (symbols); i++)
    {
      guint n_filled = 0;
      guint n_hollow = 0;

      for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
        {
          n_filled += g_utf8_strchr (symbols[i].filled, -1, g_utf8_get_char (at)) != NULL;
          n_hollow += g_utf8_strchr (symbols[i].hollow, -1, g_utf8_get_char (at)) != NULL;
        }

      if (n_filled + n_hollow > 0)
        rank = (PpRank){ symbols[i].mark, n_filled > 0 ? n_filled : n_hollow };
    }

  return rank;
}

/* “−259”, “0,5 %”, and “1,200” for twelve hundred. */
static gboolean
read_number (const char *text, PpRank *rank)
{
  gsize sign = g_str_has_prefix (text, "−") ? strlen ("−") : *text == '-' || *text == '+';
  g_autoptr (GString) digits = NULL;
  const char *comma = strchr (text, ',');
  char *end;

  if (!g_ascii_isdigit (text[sign]))
    return FALSE;

  digits = g_string_new (text + sign);
  g_string_replace (
      digits, ",",
      comma != NULL && text[sign] != '0' && strspn (comma + 1, G_CSET_DIGITS) == 3 ? "" : ".", 0);
  rank->amount = g_ascii_strtod (digits->str, &end) * (sign > 0 && *text != '+' ? -1 : 1);
  end += strspn (end, " ");
  rank->mark =
      *end == '%' || (rank->amount > 0 && rank->amount < 1) ? PP_MARK_CHANCE : PP_MARK_NUMBER;

  return *end == '\0' || g_str_equal (end, "%");
}

static int
read_count (const char *word)
{
  guint64 number;

  if (g_ascii_string_to_unsigned (word, 10, 1, G_MAXINT, &number, NULL))
    return (int) number;

  return MAX (pp_lexicon_find (&counts, word), pp_lexicon_find (&numerals, word));
}

gboolean
pp_rarity_read_rank (const char *text, PpRank *rank)
{
  g_auto (GStrv) words = NULL;
  int count = 0;

  if (read_number (text, rank))
    return TRUE;

  words = pp_lexicon_split (text);
  *rank = count_symbols (text);
  for (char **at = words; *at != NULL;)
    {
      int number = read_count (*at);
      int mark = pp_lexicon_take (&marks, &at);

      if (number == 0 && mark == 0)
        return FALSE;

      /* The first, because “3/5” is three. */
      if (count == 0)
        count = number;
      if (mark > 0)
        rank->mark = MAX (rank->mark, (PpMark) (mark - 1));
    }

  if (count > 0)
    rank->amount = count;
  else if (rank->amount == 0 && rank->mark != PP_MARK_NUMBER && rank->mark != PP_MARK_SPARKLE)
    rank->amount = 1;

  return rank->amount > 0;
}

gboolean
pp_rarity_read_grade (const char *text, PpRank *rank)
{
  static const char *const grades[] = { "f", "e", "d", "c", "b", "a", "s", "ss", "sss" };
  g_auto (GStrv) words = pp_lexicon_split (text);

  *rank = (PpRank){ PP_MARK_GRADE, 0 };
  for (char **word = words; *word != NULL; word++)
    {
      guint place = 0;

      while (place < G_N_ELEMENTS (grades) && !g_str_equal (grades[place], *word))
        place++;

      if (place < G_N_ELEMENTS (grades))
        rank->amount = place + 1;
      else if (pp_lexicon_find (&marks, *word) != PP_MARK_NUMBER + 1)
        return FALSE;
    }

  return rank->amount > 0;
}

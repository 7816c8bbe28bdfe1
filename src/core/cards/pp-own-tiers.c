/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-own-tiers.h"

#include "core/cards/pp-rarity-color.h"
#include "core/cards/pp-rarity-words.h"
#include "core/pp-lexicon.h"
#include "core/pp-name.h"

/* A meaning is a colour. Each is light enough to glow on the game's dark ground. */
static const PpLexiconEntry color_entries[] = {
  { 0xcd8544, "bronze|bronce|bronzo|brons|brąz|brązowy|бронза|бронзовый|ブロンズ|銅|青铜|브론즈" },
  { 0xe0825a, "copper|cobre|cuivre|kupfer|rame|koper|miedź|медь|カッパー|铜" },
  { 0xc9d1dc, "silver|plata|prata|argent|silber|argento|zilver|srebro|srebrny|серебро|серебряный|"
              "シルバー|銀|白银|银|실버" },
  { 0xf5c542,
    "gold|golden|oro|dorado|ouro|or|doré|goud|złoto|złoty|золото|золотой|ゴールド|金|黄金|골드" },
  { 0xa8e6e2,
    "platinum|platino|platina|platine|platin|platyna|платина|プラチナ|白金|铂金|플래티넘" },
  { 0x93a1b0,
    "iron|steel|tin|hierro|acero|ferro|fer|acier|eisen|stahl|железо|сталь|アイアン|鉄|铁" },
  { 0xa8a29a, "stone|piedra|pedra|pierre|stein|pietra|камень|石" },
  { 0xb98a5a, "wood|wooden|brown|madera|marrón|madeira|bois|holz|braun|legno|дерево|木" },
  { 0x9fe8ff, "diamond|crystal|diamante|cristal|diamant|kristall|diament|алмаз|бриллиант|ダイヤ|"
              "ダイヤモンド|クリスタル|钻石|다이아몬드" },
  { 0xe08cff, "prism|prismatic|rainbow|opal|prisma|arcoíris|prisme|regenbogen|призма|プリズム|"
              "レインボー|虹" },
  { 0xf5476b, "ruby|garnet|rubí|rubis|rubin|rubino|рубин|ルビー|红宝石|루비" },
  { 0x4d8bff, "sapphire|zafiro|safira|saphir|zaffiro|сапфир|サファイア|蓝宝石|사파이어" },
  { 0x2fd68a, "emerald|jade|esmeralda|émeraude|smaragd|smeraldo|изумруд|エメラルド|翡翠|에메랄드" },
  { 0xb07cff, "amethyst|amatista|ametista|améthyste|аметист|アメジスト" },
  { 0xffb13d, "amber|topaz|ámbar|topacio|ambre|topaze|bernstein|topas|янтарь|топаз|トパーズ|琥珀" },
  { 0xf3e9e0, "pearl|ivory|perla|pérola|perle|жемчуг|パール|真珠" },
  { 0x8a86a3,
    "black|obsidian|onyx|negro|obsidiana|preto|noir|schwarz|nero|чёрный|黒|黑色|ブラック" },
  { 0xf1f3f7, "white|blanco|branco|blanc|weiß|weiss|bianco|белый|白|白色|ホワイト" },
  { 0xa9b0bd, "grey|gray|gris|cinza|grau|grigio|серый|灰色|グレー" },
  { 0xff5a5a,
    "red|crimson|rojo|roja|vermelho|rouge|rot|rosso|rood|czerwony|красный|赤|红色|レッド" },
  { 0xffe14d, "yellow|amarillo|amarelo|jaune|gelb|giallo|geel|żółty|жёлтый|黄|黄色|イエロー" },
  { 0x3fdde0, "cyan|teal|turquoise|turquesa|türkis|бирюзовый" },
};

/* The ladder's six words, as lists in other languages have them. */
static const PpLexiconEntry ladder_entries[] = {
  { 1, "commons|uncommons|rares|epics|legendaries|mythics|mythic rare|mythical|"
       "común|poco común|infrecuente|rara|raro|épica|épico|legendaria|legendario|mítica|mítico|"
       "comum|incomum|lendária|lendário|commun|commune|peu commun|peu "
       "commune|épique|légendaire|mythique|"
       "häufig|gewöhnlich|ungewöhnlich|nicht so häufig|selten|episch|legendär|mythisch|"
       "comune|non comune|leggendaria|leggendario|gewoon|ongewoon|zeldzaam|legendarisch|"
       "pospolita|niepospolita|rzadka|epicka|legendarna|mityczna|"
       "обычная|необычная|редкая|эпическая|легендарная|мифическая|"
       "コモン|アンコモン|レア|エピック|レジェンダリー|ミシック|普通|罕见|稀有|史诗|传说|神话|"
       "일반|고급|희귀|영웅|전설|신화" },
};

static PpLexicon colors = PP_LEXICON_INIT (color_entries);
static PpLexicon ladder = PP_LEXICON_INIT (ladder_entries);

/* Returns: 0 if no word of @name suggests one */
static guint32
suggest_color (const char *name)
{
  g_auto (GStrv) words = pp_lexicon_split (name);
  PpRarity tier;

  for (char **at = words; *at != NULL;)
    {
      int color = pp_lexicon_take (&colors, &at);

      if (color != 0)
        return color;
    }

  /* The ladder has the other colours that have words. */
  return pp_rarity_read_color (name, &tier) ? pp_rarity_get_color (tier) : 0;
}

static gboolean
is_own_word (const char *word)
{
  PpRarity tier;
  g_autofree char *code = pp_rarity_read_code (word, &tier);
  PpRank rank;

  if (pp_lexicon_find (&colors, word) != 0)
    return TRUE;

  return code == NULL && !pp_rarity_parse (word, &tier) && pp_lexicon_find (&ladder, word) == 0 &&
         !pp_rarity_read_rank (word, &rank) && !pp_rarity_read_grade (word, &rank) &&
         !g_regex_match_simple ("^(#|0x|(?i:rgba?)\\(|[A-Z]{1,3}$|\\PL*$)", word, 0, 0);
}

/* “Bronze” and “bronze.” are. */
static gboolean
is_same_word (const char *a, const char *b)
{
  g_auto (GStrv) one = pp_lexicon_split (a);
  g_auto (GStrv) other = pp_lexicon_split (b);

  return g_strv_equal ((const char *const *) one, (const char *const *) other);
}

void
pp_own_tiers_from_spellings (GPtrArray *spellings, PpOwnTier tiers[PP_N_RARITIES])
{
  const PpSpelling *of_tier[PP_N_RARITIES] = { NULL };
  guint n_named = 0;

  for (guint i = 0; i < spellings->len; i++)
    {
      const PpSpelling *spelling = spellings->pdata[i];
      const PpSpelling *other = of_tier[spelling->tier];

      if (*spelling->word == '\0')
        continue;
      if (other != NULL && !is_same_word (other->word, spelling->word))
        return;

      n_named += other == NULL;
      if (other == NULL || other->count < spelling->count)
        of_tier[spelling->tier] = spelling;
    }

  for (PpRarity tier = 0; n_named > 1 && tier < PP_N_RARITIES; tier++)
    if (of_tier[tier] != NULL && is_own_word (of_tier[tier]->word))
      {
        tiers[tier].name = pp_name_clean (of_tier[tier]->word, PP_MAX_TIER_NAME, NULL);
        tiers[tier].color = suggest_color (of_tier[tier]->word);
      }
}

gboolean
pp_own_tiers_find (const PpOwnTier tiers[PP_N_RARITIES], const char *word, PpRarity *tier)
{
  for (PpRarity each = 0; each < PP_N_RARITIES; each++)
    if (g_str_equal (word, pp_rarity_get_id (each)))
      return FALSE;

  for (PpRarity each = 0; each < PP_N_RARITIES; each++)
    if (tiers[each].name != NULL && pp_name_equal (tiers[each].name, word))
      {
        *tier = each;
        return TRUE;
      }

  return FALSE;
}

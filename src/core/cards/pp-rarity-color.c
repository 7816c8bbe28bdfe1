/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-rarity-color.h"

#include <string.h>

#include "core/pp-lexicon.h"

#define TIER(name) (PP_RARITY_##name + 1)
#define SHADE 0x10

/* Of 255: a colour whose channels are closer than this is a grey. */
#define MIN_CHROMA 40

typedef struct
{
  int red;
  int green;
  int blue;
} Color;

static const PpLexiconEntry entries[] = {
  { TIER (COMMON), "white|grey|gray|black|blanco|blanca|gris|negro|branco|cinza|preto|blanc|noir|"
                   "weiß|weiss|grau|schwarz|bianco|grigio|nero|wit|grijs|zwart|biały|szary|czarny|"
                   "белый|серый|чёрный|白|白色|灰色|黒|黑色|ホワイト|グレー|흰색|회색" },
  { TIER (UNCOMMON), "green|lime|verde|vert|verte|grün|groen|zielony|зелёный|緑|緑色|绿|绿色|"
                     "グリーン|초록|초록색|녹색" },
  { TIER (RARE), "blue|cyan|navy|azul|bleu|bleue|blau|blu|azzurro|blauw|niebieski|синий|голубой|青|"
                 "青色|蓝|蓝色|ブルー|파랑|파란색" },
  { TIER (EPIC), "purple|violet|morado|morada|púrpura|violeta|roxo|violette|violett|lila|viola|"
                 "paars|fioletowy|фиолетовый|紫|紫色|パープル|보라|보라색" },
  { TIER (LEGENDARY),
    "orange|yellow|gold|golden|naranja|amarillo|dorado|laranja|amarelo|dourado|jaune|doré|gelb|"
    "arancione|giallo|oranje|geel|pomarańczowy|żółty|złoty|оранжевый|жёлтый|золотой|橙|橙色|黄|"
    "黄色|金|金色|オレンジ|주황|주황색|노랑|노란색" },
  { TIER (MYTHIC), "red|pink|magenta|crimson|rojo|roja|rosa|vermelho|rouge|rose|rot|rosso|rood|"
                   "roze|czerwony|różowy|красный|розовый|赤|赤色|红|红色|粉色|レッド|ピンク|빨강|"
                   "빨간색|분홍" },
  { SHADE, "light|dark|pale|bright|claro|oscuro|escuro|clair|foncé" },
};

static PpLexicon names = PP_LEXICON_INIT (entries);

static gboolean
read_name (const char *text, PpRarity *tier)
{
  g_auto (GStrv) words = pp_lexicon_split (text);
  int highest = 0;

  for (char **at = words; *at != NULL;)
    {
      int meaning = pp_lexicon_take (&names, &at);

      if (meaning == 0)
        return FALSE;
      if (meaning != SHADE)
        highest = MAX (highest, meaning);
    }

  if (highest > 0)
    *tier = highest - 1;

  return highest > 0;
}

static int
read_byte (const char *high, const char *low)
{
  return g_ascii_xdigit_value (*high) * 16 + g_ascii_xdigit_value (*low);
}

static gboolean
read_hex (const char *text, Color *color)
{
  const char *at = *text == '#' ? text + 1 : g_str_has_prefix (text, "0x") ? text + 2 : "";
  gsize length = strspn (at, G_CSET_DIGITS "abcdefABCDEF");

  /* “#025” is a card's number. */
  if (at[length] == '\0' && length == 3 && strspn (at, G_CSET_DIGITS) < length)
    *color = (Color){ read_byte (at, at), read_byte (at + 1, at + 1), read_byte (at + 2, at + 2) };
  else if (at[length] == '\0' && (length == 6 || length == 8))
    *color =
        (Color){ read_byte (at, at + 1), read_byte (at + 2, at + 3), read_byte (at + 4, at + 5) };
  else
    return FALSE;

  return TRUE;
}

static gboolean
read_rgb (const char *text, Color *color)
{
  const char *at = g_ascii_strncasecmp (text, "rgb", 3) == 0 ? strchr (text, '(') : NULL;
  int *channels[] = { &color->red, &color->green, &color->blue };

  for (guint i = 0; i < G_N_ELEMENTS (channels) && at != NULL; i++)
    {
      const char *start = at + strspn (at, "(, ");
      char *end;
      guint64 value = g_ascii_strtoull (start, &end, 10);

      *channels[i] = (int) MIN (value, G_MAXUINT8);
      at = end > start ? end : NULL;
    }

  return at != NULL;
}

static PpRarity
choose_by_hue (Color color)
{
  static const struct
  {
    int end; /* in degrees from red */
    PpRarity tier;
  } bands[] = { { 15, PP_RARITY_MYTHIC },
                { 70, PP_RARITY_LEGENDARY },
                { 170, PP_RARITY_UNCOMMON },
                { 255, PP_RARITY_RARE },
                { 310, PP_RARITY_EPIC } };
  int most = MAX (color.red, MAX (color.green, color.blue));
  int chroma = most - MIN (color.red, MIN (color.green, color.blue));
  int hue;

  if (chroma < MIN_CHROMA)
    return PP_RARITY_COMMON;

  if (most == color.red)
    hue = (360 + 60 * (color.green - color.blue) / chroma) % 360;
  else if (most == color.green)
    hue = 120 + 60 * (color.blue - color.red) / chroma;
  else
    hue = 240 + 60 * (color.red - color.green) / chroma;

  for (guint i = 0; i < G_N_ELEMENTS (bands); i++)
    if (hue < bands[i].end)
      return bands[i].tier;

  return PP_RARITY_MYTHIC;
}

gboolean
pp_rarity_read_color (const char *text, PpRarity *tier)
{
  Color color;

  if (!read_hex (text, &color) && !read_rgb (text, &color))
    return read_name (text, tier);

  *tier = choose_by_hue (color);

  return TRUE;
}

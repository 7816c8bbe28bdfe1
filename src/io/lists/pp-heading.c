/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-heading.h"

#include <unicode/uloc.h>

#include "core/pp-lexicon.h"
#include "core/pp-name.h"

#define MEANS(kind, role) (PP_HEADING_##kind * PP_N_ROLES + PP_ROLE_##role)
#define IS(kind) (PP_HEADING_##kind * PP_N_ROLES)

static const PpLexiconEntry entries[] = {
  { MEANS (CERTAIN, NAME),
    "name|names|card name|full name|display name|student name|pupil name|player name|character "
    "name|"
    "nombre|nombres|nombre completo|nombre y apellidos|apellidos y nombre|nome|nomes|nome "
    "completo|nome e cognome|cognome e nome|"
    "nom|noms|nom complet|nom et prénom|nom prénom|prénom nom|namen|kartenname|vollständiger "
    "name|naam|kaartnaam|volledige naam|"
    "nazwa|nazwa karty|imię|imię i nazwisko|nazwisko i "
    "imię|jméno|název|namn|navn|nimi|név|nume|isim|ad soyad|adı soyadı|nama|tên|họ và tên|όνομα|"
    "имя|название|название карты|наименование|фио|фамилия имя|ім'я|назва|піб|"
    "名前|なまえ|氏名|カード名|名称|姓名|名字|名稱|卡名|卡牌名称|卡牌名稱|卡片名称|이름|성명|"
    "카드명|카드 이름|الاسم|اسم|שם|नाम|ชื่อ" },
  { MEANS (LIKELY, NAME),
    "card|cards|student|students|pupil|pupils|player|players|member|members|person|people|employee|"
    "participant|nickname|pokémon|"
    "carta|cartas|alumno|alumna|alumnos|estudiante|jugador|aluno|aluna|alunos|jogador|carte|élève|"
    "élèves|joueur|karte|schüler|schülerin|spieler|"
    "alunno|studente|giocatore|kaart|leerling|speler|karta|uczeń|zawodnik|карта|ученик|игрок|"
    "カード|生徒|生徒名|選手名|キャラ名|キャラクター名|学生|卡牌|카드|학생" },
  { MEANS (POSSIBLE, NAME),
    "title|label|item|character|hero|monster|creature|animal|species|child|who|"
    "front|term|word|question|prompt|vorderseite|anverso|recto|"
    "título|personaje|personagem|titre|personnage|titel|bezeichnung|figur|titolo|personaggio|tytuł|"
    "postać|персонаж|タイトル|キャラクター|角色|캐릭터" },
  { MEANS (CERTAIN, FIRST_NAME),
    "first name|first names|given name|given names|forename|fname|nombre de pila|primer "
    "nombre|primeiro nome|prénom|prénoms|vorname|rufname|"
    "voornaam|roepnaam|křestní jméno|förnamn|fornavn|etunimi|keresztnév|prenume|adı|nama "
    "depan|名" },
  { MEANS (LIKELY, FIRST_NAME), "first|given|preferred name" },
  { MEANS (CERTAIN, SURNAME),
    "last name|surname|family name|lname|apellido|apellidos|primer apellido|sobrenome|último "
    "nome|nom de famille|nachname|familienname|cognome|"
    "achternaam|nazwisko|příjmení|efternamn|efternavn|etternavn|sukunimi|vezetéknév|soyad|soyadı|"
    "nama belakang|επώνυμο|фамилия|прізвище|姓|苗字|姓氏|성" },
  { MEANS (LIKELY, SURNAME), "last|apelido" },
  { MEANS (CERTAIN, RARITY),
    "rarity|rarities|card rarity|rarity name|rareness|how "
    "rare|rareza|raridade|rareté|seltenheit|rarität|rarità|zeldzaamheid|rzadkość|vzácnost|"
    "sällsynthet|sjældenhed|sjeldenhet|harvinaisuus|ritkaság|raritate|nadirlik|enderlik|kelangkaan|"
    "độ hiếm|σπανιότητα|редкость|рідкість|"
    "レアリティ|レアリティー|レア度|希少度|稀有度|罕贵度|罕貴度|희귀도|레어도|레어리티|الندرة|"
    "נדירות" },
  { MEANS (LIKELY, RARITY),
    "tier|rarity code|rarity color|rarity colour|rar|stars|star "
    "rating|estrellas|estrelas|étoiles|sterne|stelle|sterren|gwiazdki|звёзды|星级|星級|品质|品質" },
  { MEANS (POSSIBLE, RARITY),
    "rank|quality|rango|calidad|rang|qualité|stufe|qualität|ранг|качество|ランク|等级|등급" },
  { MEANS (CERTAIN, TEXT),
    "text|card text|line of text|flavor|flavour|flavor text|flavour "
    "text|caption|tagline|motto|quote|catchphrase|fun fact|fact|facts|"
    "texto|lema|frase|texte|devise|citation|kartentext|spruch|zitat|testo|tekst|текст|девиз|"
    "テキスト|カードテキスト|フレーバーテキスト|ひとこと|文本|텍스트" },
  { MEANS (LIKELY, TEXT),
    "back|definition|meaning|answer|translation|rückseite|reverso|verso|"
    "description|desc|subtitle|slogan|lore|rules text|oracle text|functional "
    "text|effect|descripción|efecto|descrição|efeito|effet|beschreibung|effekt|"
    "descrizione|effetto|beschrijving|omschrijving|opis|popis|beskrivning|beskrivelse|kuvaus|"
    "leírás|açıklama|описание|опис|説明|効果|描述|说明|說明|效果|설명|효과" },
  { MEANS (CERTAIN, IMAGE),
    "image|images|img|picture|pictures|pic|photo|photos|portrait|avatar|imagen|foto|imagem|bild|"
    "immagine|afbeelding|plaatje|zdjęcie|obraz|obrazek|obrázek|kuva|kép|resim|"
    "изображение|картинка|фото|зображення|画像|写真|图片|圖片|照片|이미지|사진" },
  { MEANS (LIKELY, IMAGE), "file|file "
                           "name|art|artwork|icon|thumbnail|archivo|arquivo|fichier|datei|"
                           "dateiname|bilddatei|bestand|plik|файл|ファイル名|文件名|파일명" },
  { MEANS (CERTAIN, ID),
    "id|card id|uuid|guid|uid|unique "
    "id|identifier|identifiers|identificador|identifiant|kennung|идентификатор|カードid|아이디" },
  { MEANS (POSSIBLE, ID),
    "code|card code|key|slug|number|card number|card no|collector "
    "number|no|nr|num|código|número|numéro|nummer|codice|numer|kod|lp|код|номер|"
    "番号|カードナンバー|カード番号|编号|編號|序号|卡号|번호" },
  { IS (TOPIC), "country|capital|city|state|language|tags|reading|kanji|example|symbol" },
  { IS (SOURCE_RARITY), "source rarity" },
  { IS (PRIVATE), "email|mail|email address|phone|telephone|tel|mobile|address|birthday|birth|date "
                  "of birth|dob|age|gender|sex|grade|grades|mark|marks|score|"
                  "note|notes|comment|comments|remarks|allergies|medical|parent|guardian|mother|"
                  "father|contact|emergency|password|user|username|login|salary|student id|consent|"
                  "correo|teléfono|dirección|edad|nota|notas|observaciones|telefone|endereço|idade|"
                  "observações|courriel|téléphone|adresse|remarques|"
                  "telefon|geburtstag|geburtsdatum|alter|noten|bemerkung|bemerkungen|notizen|"
                  "indirizzo|età|voto|telefoon|adres|leeftijd|cijfer|opmerkingen|ocena|uwagi|wiek|"
                  "почта|телефон|адрес|возраст|оценка|примечание|メール|メールアドレス|電話番号|"
                  "住所|年齢|性別|成績|備考|学籍番号|邮箱|电话|地址|性别|成绩|备注|学号|이메일|"
                  "전화번호|주소|성별|성적|비고|학번" },
  { IS (OTHER),
    "set|series|expansion|edition|pack|packs|type|types|class|category|group|team|club|school|"
    "teacher|position|role|color|colour|cost|price|level|power|attack|defense|health|hp|"
    "quantity|qty|count|amount|owned|artist|illustrator|author|date|year|middle|"
    "tipo|clase|classe|cantidad|quantidade|precio|nivel|typ|klasse|anzahl|farbe|preis|quantité|"
    "prix|klas|aantal|klasa|ilość|тип|класс|количество|"
    "種類|タイプ|コスト|クラス|枚数|类型|班级|数量|종류|수량" },
};

static PpLexicon headings = PP_LEXICON_INIT (entries);

static PpHeading
decode (int meaning)
{
  return (PpHeading){ meaning / PP_N_ROLES, meaning % PP_N_ROLES };
}

/* The word “name” says little beside another: “image name” is an image. */
static gboolean
outweighs (PpHeading part, PpHeading best)
{
  return part.kind == PP_HEADING_CERTAIN &&
         (best.kind == PP_HEADING_UNKNOWN || best.role == PP_ROLE_NAME);
}

/* “Name (English)” and “image_url” have the role of their one known word; “Set name” has none. */
static PpHeading
read_parts (const char *text)
{
  g_auto (GStrv) words = pp_lexicon_split (text);
  PpHeading best = { 0 };
  gboolean is_of_other = FALSE;

  for (char **at = words; *at != NULL;)
    {
      PpHeading part = decode (pp_lexicon_take (&headings, &at));

      if (part.kind == PP_HEADING_PRIVATE)
        return part;

      is_of_other |= part.kind == PP_HEADING_OTHER;
      if (outweighs (part, best))
        best = part;
    }

  if (best.kind == PP_HEADING_UNKNOWN)
    return best;

  /* Just any text, or the id of just anything, is not the card's. */
  best.kind = is_of_other || best.role == PP_ROLE_TEXT || best.role == PP_ROLE_ID
                  ? PP_HEADING_OTHER
                  : PP_HEADING_LIKELY;

  return best;
}

static gpointer
list_language_names (gpointer unused)
{
  static const char *const codes[] = { "ar", "cs", "da", "de", "el", "en", "es", "fi", "fr", "he",
                                       "hi", "hu", "it", "ja", "ko", "la", "nl", "no", "pl", "pt",
                                       "ro", "ru", "sv", "th", "tr", "uk", "vi", "zh" };
  static const char *const speakers[] = { NULL, "en", "de", "es", "fr", "ja" };
  GHashTable *names = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < G_N_ELEMENTS (codes); i++)
    for (guint j = 0; j < G_N_ELEMENTS (speakers); j++)
      {
        UChar units[64] = { 0 };
        UErrorCode status = U_ZERO_ERROR;
        g_autofree char *name = NULL;
        g_autofree char *folded = NULL;

        uloc_getDisplayLanguage (codes[i], speakers[j] != NULL ? speakers[j] : codes[i], units,
                                 G_N_ELEMENTS (units) - 1, &status);
        name = g_utf16_to_utf8 (units, -1, NULL, NULL, NULL);
        if (name != NULL && !g_hash_table_contains (names, folded = pp_name_fold (name)))
          g_hash_table_add (names, g_steal_pointer (&folded));
      }

  return names;
}

static gboolean
is_language (const char *text)
{
  static GOnce names = G_ONCE_INIT;
  g_autofree char *folded = pp_name_fold (text);

  return g_hash_table_contains (g_once (&names, list_language_names, NULL), folded);
}

PpHeading
pp_heading_read (const char *text)
{
  int meaning = g_str_equal (text, "#") ? IS (OTHER) : pp_lexicon_find (&headings, text);

  if (meaning == 0 && is_language (text))
    meaning = IS (TOPIC);

  return meaning != 0 ? decode (meaning) : read_parts (text);
}

gboolean
pp_heading_is_name (const char *text, PpHeadingKind least)
{
  PpHeading heading = pp_heading_read (text);

  return heading.kind >= least && heading.role <= PP_ROLE_SURNAME;
}

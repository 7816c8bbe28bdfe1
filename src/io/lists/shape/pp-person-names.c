/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/shape/pp-person-names.h"

#include <string.h>

#include "core/pp-lexicon.h"

/* As in “de la Cruz”. */
#define MAX_WORDS 3

static const PpLexiconEntry entries[] = {
  { PP_NAME_PART_FIRST,
    "aaron|abigail|ada|adam|adrian|ahmed|aiden|aisha|alan|albert|alejandro|alessandro|alex|"
    "alexander|ali|alice|alicia|amanda|amelia|amir|amy|ana|andrea|andreas|andrew|angela|ann|anna|"
    "anne|anthony|antonio|arthur|ava|barbara|beatriz|ben|benjamin|beth|bob|brian|bruno|camila|"
    "camille|carl|carla|carlos|carmen|carol|caroline|catherine|charles|charlie|charlotte|chiara|"
    "chloe|chris|christian|christopher|claire|clara|claudia|cristina|dan|daniel|daniela|dave|david|"
    "diana|diego|dylan|edward|elena|eli|elias|elijah|elizabeth|ella|ellie|emil|emily|emma|eric|"
    "erik|ethan|eva|eve|evelyn|fatima|felix|fernando|finn|fiona|francesca|francesco|francisco|"
    "frank|freya|gabriel|george|giulia|giuseppe|grace|hana|hanna|hannah|hans|harry|helen|henry|"
    "hugo|ian|ines|irene|isaac|isabel|isabella|isla|ivan|ivy|jack|jacob|jakub|james|jan|jane|jason|"
    "javier|jean|jennifer|jessica|joão|joe|john|jonas|jorge|jose|joseph|joshua|juan|jules|julia|"
    "julian|julie|karen|kate|katherine|katie|ken|kevin|lars|laura|lea|leah|lena|leo|leon|liam|lily|"
    "linda|lisa|logan|louis|louise|luca|lucas|lucia|lucy|luis|lukas|luke|manon|manuel|marco|"
    "margaret|maria|marie|mario|mark|marta|martina|mary|mason|mateo|matteo|matthew|max|maya|mei|"
    "mia|michael|michelle|miguel|mike|mila|mohamed|mohammed|muhammad|nadia|natalia|nathan|nicholas|"
    "nicolas|nicole|nina|noah|nora|olga|oliver|olivia|omar|oscar|owen|pablo|patricia|patrick|paul|"
    "paula|pedro|peter|pierre|piotr|priya|rachel|rafael|raj|rebecca|richard|robert|ruby|ruth|ryan|"
    "sam|samuel|sandra|santiago|sara|sarah|sebastian|sergio|simon|sofia|sophia|sophie|stefan|"
    "stephen|steve|steven|susan|theo|thomas|tim|tom|valentina|valeria|victor|victoria|wei|william|"
    "yuki|yusuf|zara|zoe|zofia|"
    "александр|алексей|анастасия|андрей|анна|дарья|дмитрий|екатерина|елена|иван|максим|мария|"
    "михаил|ольга|сергей|софия|太郎|花子|一郎|翔太|大輔|健太|蓮|陽菜|結衣|美咲|葵|さくら" },
  { PP_NAME_PART_SURNAME,
    "adams|allen|anderson|baker|becker|bernard|bianchi|brown|campbell|carter|chen|clark|costa|"
    "davies|davis|de jong|de vries|diaz|dubois|dupont|durand|evans|fernandez|ferrari|ferreira|"
    "fischer|garcia|gomez|gonzalez|hall|hansen|harris|hernandez|hill|hoffmann|jackson|jansen|"
    "johnson|jones|khan|kim|king|kowalska|kowalski|kumar|lee|leroy|lewis|li|liu|lopez|martin|"
    "martinez|meyer|miller|moore|moreau|moreno|müller|murphy|nguyen|nowak|oliveira|park|patel|"
    "pereira|perez|petit|ramirez|roberts|robinson|rodriguez|romero|rossi|ruiz|russo|sanchez|santos|"
    "sato|schmidt|schneider|schulz|silva|singh|smith|souza|suzuki|tanaka|taylor|thompson|torres|"
    "tran|wagner|walker|wang|weber|williams|wilson|wright|young|zhang|"
    "иванов|иванова|кузнецов|кузнецова|петров|петрова|смирнов|смирнова|"
    "佐藤|鈴木|高橋|田中|伊藤|渡辺|山本|中村|小林|加藤|吉田|山田|佐々木|山口|松本|井上|木村|"
    "王|李|张|刘|陈|杨|赵|吴|周|김|이|박|최|정|강|조|윤" },
};

static PpLexicon names = PP_LEXICON_INIT (entries);

PpNamePart
pp_person_name_get_part (const char *text)
{
  return pp_lexicon_find (&names, text);
}

gboolean
pp_person_name_is_plausible (const char *text)
{
  const char *last = text;
  guint n_words = 1;

  for (const char *space; (space = strchr (last, ' ')) != NULL; n_words++)
    last = space + 1;

  return n_words <= MAX_WORDS && strpbrk (text, G_CSET_DIGITS "@/:!?") == NULL &&
         g_unichar_isalpha (g_utf8_get_char (last)) && !g_unichar_islower (g_utf8_get_char (last));
}

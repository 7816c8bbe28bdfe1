/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-list-draft.h"
#include "io/lists/pp-list-notices.h"

/* A known list, written in a random form with random trimmings, reads as the same cards. Any line
 * that is misread must be named in a notice. */

#define N_SEEDS 3000

#define PICK(self, ...) pick ((self), (const char *[]){ __VA_ARGS__, NULL })

typedef struct
{
  GRand *random;
  GPtrArray *names;
  GString *text;
  gboolean has_rarities;
} Dresser;

static const char *
pick (Dresser *self, const char *const *choices)
{
  return choices[g_rand_int_range (self->random, 0, (int) g_strv_length ((GStrv) choices))];
}

static gboolean
one_in (Dresser *self, int n)
{
  return g_rand_int_range (self->random, 0, n) == 0;
}

static const char *
get_name (Dresser *self, guint card)
{
  return self->names->pdata[card];
}

static PpRarity
get_tier (guint card)
{
  return (PpRarity[]){ PP_RARITY_COMMON, PP_RARITY_RARE, PP_RARITY_COMMON, PP_RARITY_MYTHIC,
                       PP_RARITY_UNCOMMON }[card % 5];
}

static const char *
get_rarity (guint card)
{
  return pp_rarity_get_id (get_tier (card));
}

static void
invent_names (Dresser *self)
{
  for (int n = g_rand_int_range (self->random, 4, 12) * 2; (int) self->names->len < n;)
    {
      g_autofree char *name =
          g_strjoin (" ", PICK (self, "Moss", "Reed", "Glass", "Bog", "Marsh", "Moon", "Pale"),
                     PICK (self, "Newt", "Heron", "Eel", "Owl", "Carp", "Toad", "Crab"), NULL);

      if (!g_ptr_array_find_with_equal_func (self->names, name, g_str_equal, NULL))
        g_ptr_array_add (self->names, g_steal_pointer (&name));
    }
}

static void
maybe_comment (Dresser *self)
{
  if (one_in (self, 12))
    g_string_append (self->text, PICK (self, "# checked in spring\n", "// swap these later\n"));
}

static void
dress_as_table (Dresser *self)
{
  const char *gap = PICK (self, ",", ";", "\t");
  const char *quote = PICK (self, "", "", "\"");
  const char *header = PICK (self, "", "Name,Rarity,Legs", "creature,how scarce,legs");
  g_autofree char *heading = g_strdelimit (g_strdup (header), ",", *gap);

  self->has_rarities = TRUE;
  g_string_append (self->text,
                   PICK (self, "", "", "Pond checklist\n\n",
                         "These were counted at the pond by the whole class in May.\n\n"));
  g_string_append_printf (self->text, *header != '\0' ? "%s\n" : "%s", heading);
  for (guint i = 0; i < self->names->len; i++)
    {
      maybe_comment (self);
      g_string_append_printf (self->text, "%s%s%s%s%s%s%d\n", quote, get_name (self, i), quote, gap,
                              get_rarity (i), gap, (int) i % 7 - 2);
    }
  g_string_append (self->text,
                   PICK (self, "", "", "\n* Estimated from tracks\n", "\nSource: the pond club\n"));
}

static void
dress_as_blocks (Dresser *self)
{
  const char *gap = PICK (self, ",", ",,");
  guint half = self->names->len / 2;

  self->has_rarities = TRUE;
  g_string_append_printf (self->text, "Name,Rarity%sName,Rarity\n", gap);
  for (guint i = 0; i < half; i++)
    g_string_append_printf (self->text, "%s,%s%s%s,%s\n", get_name (self, i), get_rarity (i), gap,
                            get_name (self, half + i), get_rarity (half + i));
}

static void
dress_as_flash_cards (Dresser *self)
{
  g_string_append (self->text, PICK (self, "", "front,back\n", "English,French\n", "animal,haunt\n",
                                     "Beast,Haunt\n"));
  for (guint i = 0; i < self->names->len; i++)
    g_string_append_printf (
        self->text, "%s,%s\n", get_name (self, i),
        PICK (self, "Sleeps in mud", "Hunts by night", "Rarely seen", "Loud", "Shy"));
}

static void
dress_as_anki (Dresser *self)
{
  g_string_append (self->text, "#separator:tab\n#html:true\n");
  g_string_append (self->text, PICK (self, "", "#deck:Pond\n", "#columns:Front\tBack\n"));
  for (guint i = 0; i < self->names->len; i++)
    g_string_append_printf (self->text, "%s%s%s\tLives&nbsp;in water\n",
                            PICK (self, "", "<b>", "<div>"), get_name (self, i),
                            PICK (self, "", "</b>", "<br>", " [sound:a.mp3]"));
}

static void
dress_as_deck (Dresser *self)
{
  const char *times = PICK (self, "", "x");
  const char *printing = PICK (self, "", " (PND) 12", " (pnd) 7", " [PND]");
  const char *section =
      PICK (self, "", "\nCreatures (7)\n", "\nPokémon: 4\n", "\nSideboard\n", "\n// Lands\n");

  for (guint i = 0; i < self->names->len; i++)
    {
      g_string_append (self->text, i % 6 == 0 ? section : "");
      maybe_comment (self);
      g_string_append_printf (self->text, "%u%s %s%s%s%s\n", i % 4 + 1, times, get_name (self, i),
                              printing, PICK (self, "", "", " *F*", " *E*"),
                              PICK (self, "", "", " [Ramp]"));
    }
}

static void
dress_as_json (Dresser *self)
{
  gboolean is_keyed = one_in (self, 2);
  gboolean is_nested = one_in (self, 2);
  guint half = self->names->len / 2;

  self->has_rarities = TRUE;
  g_string_append (self->text,
                   is_keyed ? "{\"north\": [" : "[{\"name\": \"North\", \"members\": [");
  for (guint i = 0; i < self->names->len; i++)
    {
      if (i == half)
        g_string_append (self->text,
                         is_keyed ? "], \"south\": [" : "]}, {\"name\": \"South\", \"members\": [");
      g_string_append_printf (self->text, "%s\n{\"name\": \"%s\", %s\"rarity\": \"%s\"%s}",
                              i % half > 0 ? "," : "", get_name (self, i),
                              is_nested ? "\"printings\": [{" : "", get_rarity (i),
                              is_nested ? "}]" : "");
    }
  g_string_append (self->text, is_keyed ? "]}" : "]}]");
}

static void
dress_as_cockatrice (Dresser *self)
{
  self->has_rarities = TRUE;
  g_string_append (self->text, PICK (self, "", "<?xml version=\"1.0\"?>\n"));
  g_string_append (self->text, "<cockatrice_carddatabase version=\"4\">\n<cards>\n");
  for (guint i = 0; i < self->names->len; i++)
    g_string_append_printf (self->text,
                            "<card><name>%s</name><set rarity=\"%s\">PND</set></card>\n",
                            get_name (self, i), get_rarity (i));
  g_string_append (self->text, "</cards>\n</cockatrice_carddatabase>\n");
}

static GBytes *
save (Dresser *self)
{
  const char *encoding = PICK (self, "UTF-8", "UTF-8", "UTF-16", "WINDOWS-1252");
  gsize size;
  char *data;

  g_string_replace (self->text, "\n", PICK (self, "\n", "\r\n", "\r"), 0);
  if (g_str_equal (encoding, "UTF-8") && one_in (self, 3))
    g_string_prepend (self->text, "\ufeff");
  data = g_convert (self->text->str, -1, encoding, "UTF-8", NULL, &size, NULL);

  return g_bytes_new_take (data, size);
}

/* Returns: whether the cards are right. If not, each that is extra is named in a notice. */
static gboolean
judge (Dresser *self, PpList *list)
{
  g_autoptr (PpSetDraft) draft = pp_list_to_draft (list, NULL, NULL);
  g_auto (GStrv) notices = pp_list_dup_notices (list);
  g_autofree char *told = g_strjoinv ("\n", notices);
  guint n_right = 0;

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      if (n_right < self->names->len && g_str_equal (row->name, get_name (self, n_right)))
        n_right += !self->has_rarities || row->rarity == get_tier (n_right);
      else if (strstr (told, row->name) == NULL)
        g_error ("“%s” is silently a card of:\n%s", row->name, self->text->str);
    }
  if (n_right < self->names->len)
    g_error ("“%s” is lost or wrong in:\n%s", get_name (self, n_right), self->text->str);

  return draft->rows->len == n_right;
}

static void
test_form (gconstpointer data)
{
  void (*const *dress) (Dresser *) = data;
  guint n_seeds = g_test_thorough () ? N_SEEDS : N_SEEDS / 10;
  guint n_right = 0;

  for (guint seed = 0; seed < n_seeds; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GString) text = g_string_new (NULL);
      Dresser self = { random, names, text };
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) file = NULL;
      g_autoptr (PpList) list = NULL;

      invent_names (&self);
      (*dress) (&self);
      file = save (&self);
      list = pp_list_read (file, (PpListSource){ NULL }, &error);
      if (list == NULL)
        g_error ("%s:\n%s", error->message, text->str);
      n_right += judge (&self, list);
    }

  g_test_message ("%u of %u are right, and the rest have a notice", n_right, n_seeds);
  /* Only “Beast,Haunt” is beyond telling by its shape. */
  g_assert_cmpuint (n_right, >=, *dress == dress_as_flash_cards ? n_seeds * 3 / 4 : n_seeds);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*dress) (Dresser *self);
  } forms[] = {
    { "/dressed/table", dress_as_table },
    { "/dressed/blocks", dress_as_blocks },
    { "/dressed/flash-cards", dress_as_flash_cards },
    { "/dressed/anki", dress_as_anki },
    { "/dressed/deck", dress_as_deck },
    { "/dressed/json", dress_as_json },
    { "/dressed/cockatrice", dress_as_cockatrice },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    g_test_add_data_func (forms[i].path, &forms[i].dress, test_form);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/lists/shape/pp-columns.h"

#include <string.h>

#include "core/cards/pp-rarity-guess.h"
#include "io/lists/pp-cell.h"
#include "io/lists/shape/pp-person-names.h"

#define SAMPLE_SIZE 120
#define MAX_TIER_SPELLINGS (PP_N_RARITIES + 2)

/* In characters: a longer cell reads as a sentence. */
#define LONG_NAME 50

/* What a sample of a column holds. The numbers count cells. */
typedef struct
{
  PpHeading heading;
  gboolean has_heading;
  gboolean is_taken;
  guint n_sampled;
  guint n_filled;
  guint n_distinct;
  guint n_looks[PP_RARITY_LOOK_WORD + 1];
  guint n_rare_codes;
  guint n_pictures;
  guint n_numbers;
  guint n_addresses;                            /* and colours such as #a335ee */
  guint n_name_parts[PP_NAME_PART_SURNAME + 1]; /* of the cells that could be one */
  double likeness_to_names;                     /* 1 for each cell that could well be a name */
} Profile;

static gboolean
is_picture_file (const char *cell)
{
  static const char *const endings[] = { ".jpg",  ".jpeg", ".png", ".webp", ".gif",
                                         ".heic", ".avif", ".bmp", ".tif",  ".tiff" };
  const char *dot = strrchr (cell, '.');

  for (guint i = 0; dot != NULL && i < G_N_ELEMENTS (endings); i++)
    if (g_ascii_strcasecmp (dot, endings[i]) == 0)
      return TRUE;

  return FALSE;
}

static double
rate_as_name (const char *cell)
{
  guint n_letters = 0;
  guint n_digits = 0;
  guint length = 0;

  if (strchr (cell, '@') != NULL || pp_cell_is_web_address (cell) || is_picture_file (cell))
    return 0;

  for (const char *at = cell; *at != '\0' && length <= LONG_NAME;
       at = g_utf8_next_char (at), length++)
    {
      n_letters += g_unichar_isalpha (g_utf8_get_char (at));
      n_digits += g_ascii_isdigit (*at);
    }

  if (n_letters == 0)
    return 0;
  if (length > LONG_NAME || pp_cell_is_sentence (cell) ||
      (n_digits > 0 && strchr (cell, ' ') == NULL) || cell[1] == '\0')
    return 0.3;

  return n_digits > n_letters ? 0.3 : 1;
}

static void
add_to_profile (Profile *profile, const char *cell)
{
  PpRarityLook look =
      g_str_equal (cell, PP_EVERY_TIER_WORD) ? PP_RARITY_LOOK_WORD : pp_rarity_get_look (cell);

  profile->n_filled++;
  profile->n_looks[look]++;
  profile->n_rare_codes += look == PP_RARITY_LOOK_CODE && strpbrk (cell, "RrUu") != NULL;
  profile->n_pictures += is_picture_file (cell);
  profile->n_numbers += pp_cell_is_number (cell);
  profile->n_addresses +=
      strchr (cell, '@') != NULL || pp_cell_is_web_address (cell) || *cell == '#';
  profile->likeness_to_names += rate_as_name (cell);
  if (pp_person_name_is_plausible (cell))
    profile->n_name_parts[pp_person_name_get_part (cell)]++;
}

static Profile
create_profile (const PpLayout *layout, int column)
{
  g_autoptr (GHashTable) distinct = g_hash_table_new (g_str_hash, g_str_equal);
  Profile profile = { .has_heading = layout->top.is_header,
                      .n_sampled = MIN (layout->body->len, SAMPLE_SIZE) };

  if (layout->top.is_header)
    profile.heading = pp_heading_read (pp_layout_get_heading (layout, column));

  for (guint i = 0; i < profile.n_sampled; i++)
    {
      const char *cell = pp_layout_get_cell (
          layout, (guint) ((guint64) i * layout->body->len / profile.n_sampled), column);

      if (*cell == '\0')
        continue;

      add_to_profile (&profile, cell);
      profile.n_distinct += g_hash_table_add (distinct, (char *) cell);
    }

  return profile;
}

gboolean
pp_columns_has_ids (const PpLayout *layout, int column)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < layout->body->len; i++)
    {
      char *id = pp_cell_shorten (pp_layout_get_cell (layout, i, column), G_MAXUINT);

      if (id != NULL && (!g_hash_table_add (ids, id) || g_utf8_strlen (id, -1) > PP_MAX_CARD_ID))
        return FALSE;
    }

  return g_hash_table_size (ids) > 0;
}

/* Sizes (S, M, L), genders and marks at school are letters too, but have no R or U among them. */
static double
rate_as_rarities (const Profile *profile)
{
  guint n_codes = profile->n_rare_codes > 0 ? profile->n_looks[PP_RARITY_LOOK_CODE] : 0;
  /* Under a heading of its own, a colour is most likely just that. */
  gboolean may_be_colors = profile->n_distinct <= MAX_TIER_SPELLINGS &&
                           (!profile->has_heading || profile->heading.role == PP_ROLE_RARITY);
  guint n_colors = may_be_colors ? profile->n_looks[PP_RARITY_LOOK_COLOR] : 0;

  return (double) (profile->n_looks[PP_RARITY_LOOK_WORD] + n_codes + n_colors) /
         MAX (profile->n_filled, 1);
}

/* The less sure a heading is, the more its cells must bear it out. */
static gboolean
lives_up_to_heading (const PpLayout *layout, const Profile *profile, int column)
{
  PpHeadingKind kind = profile->heading.kind;

  if (*pp_layout_get_sample (layout, column) == '\0')
    return FALSE;

  switch (profile->heading.role)
    {
    case PP_ROLE_NAME:
    case PP_ROLE_FIRST_NAME:
    case PP_ROLE_SURNAME:
      return kind == PP_HEADING_CERTAIN || profile->likeness_to_names > 0.25 * profile->n_filled;
    case PP_ROLE_RARITY:
      return kind > PP_HEADING_POSSIBLE || rate_as_rarities (profile) > 0.5 ||
             (profile->n_distinct <= MAX_TIER_SPELLINGS && profile->n_distinct < profile->n_filled);
    case PP_ROLE_IMAGE:
      return kind == PP_HEADING_CERTAIN || profile->n_pictures > 0;
    case PP_ROLE_ID:
      /* Running numbers shift when a row is added, and would hand one card's picture to the next.
       */
      return (kind == PP_HEADING_CERTAIN ||
              (profile->likeness_to_names > 0 &&
               !pp_cell_is_number (pp_layout_get_sample (layout, column)))) &&
             pp_columns_has_ids (layout, column);
    case PP_ROLE_TEXT:
    default:
      return TRUE;
    }
}

static void
take (PpColumns *self, Profile *profiles, PpRole role, int column)
{
  self->of[role] = column;
  if (column != PP_NO_COLUMN)
    profiles[column].is_taken = TRUE;
}

static void
choose_by_heading (PpColumns *self, const PpLayout *layout, Profile *profiles, PpRole role)
{
  PpHeadingKind best_kind = PP_HEADING_POSSIBLE - 1;
  int best = PP_NO_COLUMN;

  for (int column = 0; column < (int) layout->n_columns; column++)
    {
      const Profile *profile = &profiles[column];

      if (profile->heading.role == role && profile->heading.kind > best_kind &&
          lives_up_to_heading (layout, profile, column))
        {
          best_kind = profile->heading.kind;
          best = column;
        }
    }

  take (self, profiles, role, best);
}

static gboolean
mostly_contains (const PpLayout *layout, int column, int part_column)
{
  guint n_rows = MIN (layout->body->len, SAMPLE_SIZE);
  guint n_found = 0;

  for (guint i = 0; i < n_rows; i++)
    {
      const char *part = pp_layout_get_cell (layout, i, part_column);

      n_found += *part != '\0' && strstr (pp_layout_get_cell (layout, i, column), part) != NULL;
    }

  return 2 * n_found > n_rows;
}

/* “Nom” beside “Prénom” is a surname, and “Nombre” beside “Apellido” is a first name. */
static void
settle_name_parts (PpColumns *self, const PpLayout *layout, const Profile *profiles)
{
  int *name = &self->of[PP_ROLE_NAME];
  int *first = &self->of[PP_ROLE_FIRST_NAME];
  int *surname = &self->of[PP_ROLE_SURNAME];
  int *missing = *first == PP_NO_COLUMN ? first : surname;
  int part = MAX (*first, *surname);

  if (*name == PP_NO_COLUMN || part == PP_NO_COLUMN)
    return;

  if (*missing == PP_NO_COLUMN && mostly_contains (layout, *name, part))
    {
      *first = *surname = PP_NO_COLUMN;
      return;
    }

  if (*missing == PP_NO_COLUMN && profiles[*name].heading.kind > PP_HEADING_POSSIBLE)
    *missing = *name;
  *name = PP_NO_COLUMN;
}

static gboolean
is_free (const Profile *profile)
{
  return !profile->is_taken && profile->n_filled > 0 &&
         profile->heading.kind != PP_HEADING_PRIVATE &&
         profile->heading.kind != PP_HEADING_SOURCE_RARITY;
}

static gboolean
has_name (PpColumns *self)
{
  return self->of[PP_ROLE_NAME] != PP_NO_COLUMN || self->of[PP_ROLE_FIRST_NAME] != PP_NO_COLUMN ||
         self->of[PP_ROLE_SURNAME] != PP_NO_COLUMN;
}

static gboolean
may_be_name_parts (const Profile *profile)
{
  const guint *counts = profile->n_name_parts;
  guint n_plausible =
      counts[PP_NAME_PART_UNKNOWN] + counts[PP_NAME_PART_FIRST] + counts[PP_NAME_PART_SURNAME];

  return n_plausible * 10 >= profile->n_sampled * 9 &&
         profile->n_distinct * 10 >= profile->n_filled * 7 && rate_as_rarities (profile) < 0.5 &&
         profile->likeness_to_names > 0.5 * profile->n_filled;
}

/* Returns: how many more of the known names speak for this order than against it */
static int
weigh_name_order (const Profile *first, const Profile *surname)
{
  return (int) (first->n_name_parts[PP_NAME_PART_FIRST] +
                surname->n_name_parts[PP_NAME_PART_SURNAME]) -
         (int) (first->n_name_parts[PP_NAME_PART_SURNAME] +
                surname->n_name_parts[PP_NAME_PART_FIRST]);
}

/* With no header, only well-known names tell “Ada, Reed” from “Owl, Forest”. */
static void
choose_name_parts (PpColumns *self, const PpLayout *layout, Profile *profiles)
{
  for (int column = 0; column + 1 < (int) layout->n_columns; column++)
    {
      const Profile *left = &profiles[column];
      int weight = weigh_name_order (left, left + 1);

      if (may_be_name_parts (left) && may_be_name_parts (left + 1) && ABS (weight) > 1 &&
          ABS (weight) * 4 >= (int) left->n_sampled)
        {
          take (self, profiles, weight > 0 ? PP_ROLE_FIRST_NAME : PP_ROLE_SURNAME, column);
          take (self, profiles, weight > 0 ? PP_ROLE_SURNAME : PP_ROLE_FIRST_NAME, column + 1);
          return;
        }
    }
}

static int
find_rarities (const PpLayout *layout, const Profile *profiles)
{
  /* The second of two bare columns is most likely meant as one, however it is spelled. */
  gboolean is_pair = !layout->top.is_header && layout->n_columns == 2;
  double best_rate = is_pair ? 0.15 : 0.6;
  int best = PP_NO_COLUMN;

  for (int column = 0; layout->n_columns > 1 && column < (int) layout->n_columns; column++)
    {
      const Profile *profile = &profiles[column];
      double rate = rate_as_rarities (profile);

      if (is_pair && column == 1)
        rate += (double) profile->n_looks[PP_RARITY_LOOK_NUMBER] / MAX (profile->n_filled, 1) > 0.9;
      if (is_free (profile) && rate >= best_rate && (column > 0 || rate > 0.6))
        {
          best_rate = rate;
          best = column;
        }
    }

  return best;
}

static double
rate_names (const Profile *profile)
{
  return profile->likeness_to_names / profile->n_sampled * profile->n_distinct / profile->n_filled;
}

/* A later column must be clearly better, as names come first more often than not. */
static int
find_names (const PpLayout *layout, const Profile *profiles)
{
  double best_rate = -1;
  int best = PP_NO_COLUMN;

  for (int column = 0; column < (int) layout->n_columns; column++)
    {
      const Profile *profile = &profiles[column];
      double rate;

      if (!is_free (profile))
        continue;

      rate = rate_names (profile);
      if (profile->heading.kind > PP_HEADING_TOPIC)
        rate /= 2;
      if (rate > 1.5 * best_rate)
        {
          best_rate = rate;
          best = column;
        }
    }

  return best;
}

static int
find_pictures (const PpLayout *layout, const Profile *profiles)
{
  for (int column = 0; column < (int) layout->n_columns; column++)
    if (is_free (&profiles[column]) && 2 * profiles[column].n_pictures > profiles[column].n_filled)
      return column;

  return PP_NO_COLUMN;
}

/* A column headed Name that is empty is an error to show, and no reason to take another. */
static int
find_empty_names (const PpLayout *layout, const Profile *profiles)
{
  for (int column = 0; column < (int) layout->n_columns; column++)
    if (profiles[column].heading.kind == PP_HEADING_CERTAIN &&
        profiles[column].heading.role == PP_ROLE_NAME)
      return column;

  return PP_NO_COLUMN;
}

/* Beside the name alone, a column is its line of text. Among more, it may be private notes. */
static int
find_text (const PpLayout *layout, const Profile *profiles)
{
  int text = PP_NO_COLUMN;
  guint n_filled = 0;

  for (int column = 0; column < (int) layout->n_columns; column++)
    {
      const Profile *profile = &profiles[column];
      /* Numbers with no heading may be marks, and those under a usual one say nothing. */
      gboolean is_wordy = profile->n_numbers * 2 < profile->n_filled ||
                          (profile->has_heading && profile->heading.kind == PP_HEADING_UNKNOWN);

      n_filled += profile->n_filled > 0;
      if (is_free (profile) && is_wordy && profile->n_addresses == 0)
        text = column;
    }

  return n_filled == 2 && text > 0 &&
                 profiles[text].n_looks[PP_RARITY_LOOK_CODE] * 2 <= profiles[text].n_filled
             ? text
             : PP_NO_COLUMN;
}

PpColumns
pp_columns_choose (const PpLayout *layout)
{
  g_autofree Profile *profiles = g_new0 (Profile, layout->n_columns + 1);
  PpColumns self = { .source = PP_NO_COLUMN };
  int name;

  for (int column = 0; column < (int) layout->n_columns; column++)
    {
      profiles[column] = create_profile (layout, column);
      if (profiles[column].heading.kind == PP_HEADING_SOURCE_RARITY)
        self.source = column;
    }

  for (PpRole role = 0; role < PP_N_ROLES; role++)
    choose_by_heading (&self, layout, profiles, role);
  settle_name_parts (&self, layout, profiles);
  if (!layout->top.is_header)
    choose_name_parts (&self, layout, profiles);

  if (self.of[PP_ROLE_RARITY] == PP_NO_COLUMN)
    take (&self, profiles, PP_ROLE_RARITY, find_rarities (layout, profiles));
  if (!has_name (&self))
    take (&self, profiles, PP_ROLE_NAME, find_empty_names (layout, profiles));
  if (!has_name (&self))
    take (&self, profiles, PP_ROLE_NAME, find_names (layout, profiles));
  if (self.of[PP_ROLE_IMAGE] == PP_NO_COLUMN)
    take (&self, profiles, PP_ROLE_IMAGE, find_pictures (layout, profiles));
  if (self.of[PP_ROLE_TEXT] == PP_NO_COLUMN)
    take (&self, profiles, PP_ROLE_TEXT, find_text (layout, profiles));

  name = MAX (self.of[PP_ROLE_NAME], MAX (self.of[PP_ROLE_FIRST_NAME], self.of[PP_ROLE_SURNAME]));
  if (name != PP_NO_COLUMN && profiles[name].n_filled > 0)
    self.likeness = rate_names (&profiles[name]);

  return self;
}

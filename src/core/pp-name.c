/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/pp-name.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"

/* Embeddings, overrides and isolates come along when a name is copied from a page. Left open, they
 * would reverse the sentence around the name. */
static gboolean
steers_direction (gunichar letter)
{
  return (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

static gboolean
breaks_line (gunichar letter)
{
  return g_unichar_iscntrl (letter) || letter == 0x2028 || letter == 0x2029;
}

/* Unicode's ignorable characters, and the letters and symbols that are drawn as nothing. */
static gboolean
is_invisible (gunichar letter)
{
  static const gunichar ranges[][2] = {
    { 0x034f, 0x034f }, { 0x115f, 0x1160 }, { 0x17b4, 0x17b5 },   { 0x180b, 0x180f },
    { 0x2065, 0x2065 }, { 0x2800, 0x2800 }, { 0x3164, 0x3164 },   { 0xfe00, 0xfe0f },
    { 0xffa0, 0xffa0 }, { 0xfff0, 0xfffc }, { 0x1d159, 0x1d159 }, { 0xe0000, 0xe0fff },
  };

  for (guint i = 0; i < G_N_ELEMENTS (ranges) && letter >= ranges[i][0]; i++)
    if (letter <= ranges[i][1])
      return TRUE;

  return g_unichar_isspace (letter) || g_unichar_type (letter) == G_UNICODE_FORMAT;
}

/* Beside a letter such characters stay, since emoji and several scripts are spelt with them. */
static gboolean
shows_nothing (const char *text)
{
  while (*text != '\0' && is_invisible (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return *text == '\0';
}

char *
pp_name_clean (const char *text, guint max_length, GError **error)
{
  g_autoptr (GString) name = g_string_new (NULL);
  gsize solid_end = 0;

  if (!g_utf8_validate (text, -1, NULL))
    {
      g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("The name is not valid UTF-8 text"));
      return NULL;
    }

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (steers_direction (letter))
        continue;

      if (g_ascii_isgraph (*at))
        solid_end = g_string_append_c (name, *at)->len;
      else if (!breaks_line (letter) && !g_unichar_isspace (letter) && letter != 0xfeff &&
               letter != 0x200b)
        solid_end = g_string_append_unichar (name, letter)->len;
      else if (name->len > 0)
        g_string_append_unichar (name, breaks_line (letter) ? ' ' : letter);
    }
  g_string_truncate (name, solid_end);

  if (shows_nothing (name->str))
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("A name is needed"));
  else if (g_utf8_strlen (name->str, -1) > max_length)
    /* Translators: %u is the limit. */
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("A name can be %u characters long at most"),
                 max_length);
  else
    return g_string_free_and_steal (g_steal_pointer (&name));

  return NULL;
}

char *
pp_name_fold (const char *name)
{
  g_autofree char *valid = NULL;
  g_autofree char *folded = NULL;

  if (g_str_is_ascii (name))
    return g_ascii_strdown (name, -1);

  valid = g_utf8_make_valid (name, -1);
  folded = g_utf8_casefold (valid, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);
}

gboolean
pp_name_equal (const char *a, const char *b)
{
  g_autofree char *key_a = pp_name_fold (a);
  g_autofree char *key_b = pp_name_fold (b);

  return g_str_equal (key_a, key_b);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fuzz.h"

#include "core/cards/pp-set-text.h"
#include "core/party/pp-guest-list.h"
#include "io/share/pp-list-export.h"
#include "io/lists/formats/pp-decode.h"

static void
check_editor_text (const char *text)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Typed");
  g_autoptr (PpSetDraft) again = pp_set_draft_new (NULL, "Typed");
  g_autoptr (GArray) guessed = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *written = NULL;
  g_autofree char *rewritten = NULL;

  if (!pp_set_text_parse (draft, text, guessed, NULL))
    return;

  written = pp_set_text_format (draft);
  g_assert_true (pp_set_text_parse (again, written, g_array_set_size (guessed, 0), NULL));
  g_assert_cmpuint (guessed->len, ==, 0);
  rewritten = pp_set_text_format (again);
  g_assert_cmpstr (written, ==, rewritten);
}

static void
check_guests (const char *text)
{
  g_auto (GStrv) names = pp_guest_list_split (text);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_assert_cmpstr (*name, !=, "");
      g_assert_true (g_utf8_validate (*name, -1, NULL));
    }
}

/* The length makes the choices, so that an input stays a plain file that the game can open. */
static gboolean
run (GBytes *input)
{
  const char *const *encodings = pp_decode_list_encodings ();
  gsize size = g_bytes_get_size (input);
  g_autofree char *text =
      g_utf8_make_valid (size > 0 ? g_bytes_get_data (input, NULL) : "", (gssize) size);

  if (size % 5 == 0)
    check_list (input, encodings[size / 5 % g_strv_length ((GStrv) encodings)], size / 5);
  check_guests (text);
  check_editor_text (text);

  return check_list (input, NULL, size);
}

static void
add_seeds (GPtrArray *seeds)
{
  static const char *const encodings[] = { "UTF-16", "SHIFT_JIS" };
  g_autoptr (PpSetDraft) draft = make_sample_draft ();
  GBytes *text = pp_list_export_text (draft);

  g_ptr_array_add (seeds, text);
  g_ptr_array_add (seeds, pp_list_export_csv (draft));

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      char *converted = g_convert (g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text),
                                   encodings[i], "UTF-8", NULL, &size, NULL);

      g_assert_nonnull (converted);
      g_ptr_array_add (seeds, g_bytes_new_take (converted, size));
    }
}

const FuzzTarget fuzz_list = { "list", run, add_seeds };

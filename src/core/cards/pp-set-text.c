/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-set-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-name.h"

static gboolean
parse_line (PpSetDraft *draft, char *line, guint number, GArray *guessed_lines, GError **error)
{
  /* The last bar, so that a name may hold one too. */
  char *bar = strrchr (line, '|');
  PpRarity rarity = PP_RARITY_COMMON;
  g_autofree char *name = NULL;

  if (bar != NULL)
    *bar = '\0';

  name = pp_name_clean (line, PP_MAX_NAME, error);
  if (name == NULL)
    {
      /* Translators: the cause follows. */
      g_prefix_error (error, _ ("Line %u: "), number);
      return FALSE;
    }

  if (bar == NULL || !pp_rarity_parse (g_strstrip (bar + 1), &rarity))
    g_array_append_val (guessed_lines, number);
  pp_set_draft_add (draft, NULL, name, rarity);

  return TRUE;
}

gboolean
pp_set_text_parse (PpSetDraft *draft, const char *text, GArray *guessed_lines, GError **error)
{
  for (guint number = 1; *text != '\0'; number++)
    {
      gsize length = strcspn (text, "\r\n");
      g_autofree char *line = g_strstrip (g_strndup (text, length));

      if (*line != '\0' && !parse_line (draft, line, number, guessed_lines, error))
        return FALSE;
      if (draft->rows->len > PP_MAX_CARDS)
        return pp_set_draft_check_size (draft, error);

      text += length;
      text += *text == '\r';
      text += *text == '\n';
    }

  return TRUE;
}

char *
pp_set_text_format (const PpSetDraft *draft)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < draft->rows->len; i++)
    {
      PpCardRow *row = draft->rows->pdata[i];

      if (!row->retired)
        g_string_append_printf (text, "%s|%s\n", row->name, pp_rarity_get_id (row->rarity));
    }

  return g_string_free_and_steal (text);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "../play.h"
#include "core/party/pp-party-sets.h"

G_BEGIN_DECLS

/* Saves a set with one card for each letter of @tiers (c, u, r, e, l, m). */
static inline PpCardSet *
add_set (PpParty *party, const char *name, const char *tiers)
{
  static const char letters[] = "curelm";
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, name);
  g_autoptr (GError) error = NULL;
  PpCardSet *set;

  for (guint i = 0; tiers[i] != '\0'; i++)
    {
      g_autofree char *card = g_strdup_printf ("Card %u", i);

      pp_set_draft_add (draft, NULL, card, strchr (letters, tiers[i]) - letters);
    }

  set = play_save_set (party, draft, &error);
  g_assert_no_error (error);

  return set;
}

G_END_DECLS

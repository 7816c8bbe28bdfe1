/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "book-fixture.h"

#include "core/party/pp-party-sets.h"

PpCardSet *
fixture_add_crowd (guint size, guint owned)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Crowd");
  g_autoptr (GError) error = NULL;
  PpCardSet *set;

  for (guint i = 0; i < size; i++)
    {
      g_autofree char *name = g_strdup_printf ("Zoë %u", i);

      pp_set_draft_add (draft, NULL, name, i < size / 2 ? PP_RARITY_RARE : PP_RARITY_COMMON);
    }
  set = pp_party_save_set (pp_current_party (), draft, &error);
  g_assert_no_error (error);

  for (guint i = 0; i < owned; i++)
    pp_album_add (pp_player_ensure_album (pp_current_player (), set), pp_card_set_get_card (set, i),
                  1);
  pp_party_emit_changed (pp_current_party ());

  return set;
}

void
fixture_give_pearls (PpCardSet *set, gint64 pearls)
{
  pp_player_ensure_album (pp_current_player (), set)->pearls = pearls;
  pp_party_emit_changed (pp_current_party ());
}

void
fixture_show_book (PpCardSet *set)
{
  gtk_widget_activate_action (driver_window (), "win.show-book", "s", pp_card_set_get_id (set));
  driver_expect_page ("collection");
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/pp-wish-text.h"

#include <glib/gi18n.h>

#include "core/economy/pp-collector.h"
#include "core/party/pp-book.h"
#include "core/pp-sentence.h"

char *
pp_wish_text_new (const PpPlayer *player, PpCardSet *set)
{
  const PpAlbum *album = pp_player_find_album (player, set);
  g_autofree char *title = NULL;
  guint left;

  if (album == NULL || album->wish == NULL)
    return NULL;

  title = pp_book_dup_title (album->wish);
  left = pp_collector_count_to_wish (album);

  return pp_sentence_new (
      /* Translators: %s is a card and its finish; %u is at most 10. */
      ngettext ("Your wish, %s, comes within %u collector booster.",
                "Your wish, %s, comes within %u collector boosters.", left),
      title, left);
}

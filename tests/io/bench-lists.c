/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Prints the processor time of a preview, from bytes to cards and notices, and of an update plan.
 */

#include <time.h>

#include "core/cards/pp-set-update.h"
#include "io/lists/pp-list.h"
#include "io/lists/pp-list-draft.h"
#include "io/lists/pp-list-notices.h"

#define N_RUNS 3

typedef struct
{
  const char *name;
  const char *head;
  const char *row;
  const char *tail;
} Format;

/* In a row, # stands for its number and ? for its rarity. */
static const Format formats[] = {
  { "CSV", "id,name,rarity,type,text\n", "c#,Créature #,?,Beast,\"It naps, mostly.\"\n", "" },
  { "Name|rarity", "", "Créature #|?\n", "" },
  { "JSON", "[",
    "{\"id\":\"c#\",\"name\":\"Créature #\",\"rarity\":\"?\",\"type\":\"Beast\",\"text\":\"It "
    "naps.\"},",
    "]" },
};

static GBytes *
create_file (const Format *format, guint n_cards)
{
  GString *text = g_string_new (format->head);

  for (guint i = 0; i < n_cards; i++)
    for (const char *at = format->row; *at != '\0'; at++)
      if (*at == '#')
        g_string_append_printf (text, "%u", i);
      else if (*at == '?')
        g_string_append (text, pp_rarity_get_id (i % PP_N_RARITIES));
      else
        g_string_append_c (text, *at);

  /* The tail replaces the last comma or line end. */
  g_string_truncate (text, text->len - 1);

  return g_string_free_to_bytes (g_string_append (text, format->tail));
}

static PpSetDraft *
preview (GBytes *bytes)
{
  g_autoptr (PpList) list = pp_list_read (bytes, (PpListSource){ NULL }, NULL);

  g_strfreev (pp_list_dup_notices (list));

  return pp_list_to_draft (list, NULL, NULL);
}

static void
measure (const Format *format, guint n_cards)
{
  g_autoptr (GBytes) bytes = create_file (format, n_cards);
  g_autoptr (PpSetDraft) first = preview (bytes);
  g_autoptr (PpCardSet) set = NULL;
  double previewing = G_MAXDOUBLE;
  double planning = G_MAXDOUBLE;

  g_assert_cmpuint (first->rows->len, ==, n_cards);
  first->id = g_strdup ("bench");
  pp_set_draft_fill_ids (first, NULL);
  set = pp_card_set_new (first);

  for (guint run = 0; run < N_RUNS; run++)
    {
      g_autoptr (PpSetDraft) draft = NULL;
      PpSetUpdate update;
      clock_t start;
      double seconds;

      start = clock ();
      draft = preview (bytes);
      seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
      previewing = MIN (previewing, seconds);

      start = clock ();
      update = pp_set_update_plan (draft, set);
      seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
      planning = MIN (planning, seconds);
      pp_set_update_clear (&update);
    }

  g_print ("%-12s %6u cards: preview %6.1f ms, update plan %6.1f ms\n", format->name, n_cards,
           previewing * 1000, planning * 1000);
}

int
main (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      measure (&formats[i], PP_MAX_CARDS / 10);
      measure (&formats[i], PP_MAX_CARDS);
    }

  return 0;
}

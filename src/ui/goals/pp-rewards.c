/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/goals/pp-rewards.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-text.h"

char *
pp_rewards_dup_label (void)
{
  guint n_ready = pp_progress_count_ready (&pp_current_player ()->progress);

  if (n_ready == 0)
    return NULL;

  /* Translators: %u counts the goals that are done. */
  return g_strdup_printf (ngettext ("Collect %u reward", "Collect %u rewards", n_ready), n_ready);
}

static char *
describe_pay (const PpProgress *progress)
{
  gint64 n_tickets = 0;
  gint64 n_packs = 0;
  g_autofree char *tickets = NULL;
  g_autofree char *packs = NULL;

  for (guint i = 0; i < PP_N_EFFORTS; i++)
    if (pp_effort_is_ready (&progress->efforts[i]))
      {
        n_tickets += progress->efforts[i].goal->tickets;
        n_packs += progress->efforts[i].goal->packs;
      }

  tickets = pp_text_tickets (n_tickets);
  packs = pp_text_sealed (n_packs);

  return n_tickets > 0 && n_packs > 0 ? g_strdup_printf ("+%s · +%s", tickets, packs)
                                      : g_strconcat ("+", n_packs > 0 ? packs : tickets, NULL);
}

static void
on_collected (gpointer unused, PpOutcome *outcome)
{
  pp_sound_play (PP_CUE_WIN);
}

void
pp_rewards_collect (void)
{
  g_autofree char *pay = describe_pay (&pp_current_player ()->progress);

  pp_play_telling (NULL, PP_STEP (collect_all), G_CALLBACK (on_collected), "%s", pay);
}

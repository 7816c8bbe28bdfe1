/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-preview.h"

#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-shell.h"

#define BEST_KEY "pp-preview-best"
#define FINISH_KEY "pp-preview-finish"
#define CHECK_MS 250
#define SEALED_SECONDS 1.5
#define SUMMARY_SECONDS 3.0

static void
play (PpWindow *window)
{
  PpRarity best = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (window), BEST_KEY));
  g_autoptr (PpOpening) opening =
      pp_opening_new_preview (best, &pp_store_get_chance (pp_current_store ())->random);
  PpAlbum *album = pp_player_ensure_album (pp_current_player (), opening->set);
  PpPull *last = &opening->pulls[opening->cards_per_pack - 1];

  last->card = pp_card_in_finish (
      last->card, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (window), FINISH_KEY)));

  /* Only an owned card shows its face when it is opened large. */
  for (guint i = 0; i < opening->cards_per_pack; i++)
    pp_album_add (album, opening->pulls[i].card, 1);

  pp_shell_reveal (opening);
}

static void
keep_playing (GtkWidget *theatre, double elapsed)
{
  static double waited;
  GtkRoot *window = gtk_widget_get_root (theatre);
  PpStage *stage = pp_theatre_get_stage (PP_THEATRE (theatre));
  PpRevealStep step = pp_stage_get_reveal (stage)->step;
  gboolean idle =
      (step == PP_REVEAL_SEALED || step == PP_REVEAL_DONE) &&
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) == NULL;

  waited = idle ? waited + elapsed : 0;
  if (waited < (step == PP_REVEAL_SEALED ? SEALED_SECONDS : SUMMARY_SECONDS))
    return;

  waited = 0;
  if (step == PP_REVEAL_SEALED)
    pp_stage_skip (stage);
  else
    play (PP_WINDOW (window));
}

void
pp_preview_start (PpWindow *window, PpRarity best, PpFinish finish)
{
  PpTheatre *theatre = pp_window_get_theatre (window);

  g_object_set_data (G_OBJECT (window), BEST_KEY, GUINT_TO_POINTER (best));
  g_object_set_data (G_OBJECT (window), FINISH_KEY, GUINT_TO_POINTER (finish));
  g_signal_connect_object (theatre, "closed", G_CALLBACK (gtk_window_close), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  pp_ticker_new_timer (GTK_WIDGET (theatre), CHECK_MS, keep_playing);
  play (window);
}

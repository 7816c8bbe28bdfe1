/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/checkout/pp-checkout.h"

#include <glib/gi18n.h>

#include "core/islands/pp-island-card.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-toast.h"
#include "ui/shell/pp-window.h"

/* A refusal must not be hidden by the dialog that asked. */
static gpointer
get_topmost (PpWindow *window)
{
  AdwDialog *dialog =
      window != NULL ? adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window))
                     : NULL;

  return dialog != NULL ? (gpointer) dialog : window;
}

static void
on_written (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpOpening) opening = data;
  g_autoptr (GError) error = NULL;
  gboolean written = pp_session_commit_finish (PP_SESSION (session), result, &error);
  PpWindow *window = pp_window_get_default ();

  if (window == NULL)
    return;

  if (written)
    pp_sound_play (PP_CUE_PURCHASE);

  if (!written)
    pp_toast (get_topmost (window), "%s\n%s",
              _ ("Nothing was bought, because the game could not be saved"), error->message);
  else if (opening->pack.type == NULL)
    /* Translators: %s is the name of a card. */
    pp_toast (window, _ ("Bought %s"), opening->pulls[0].card->name);
  else
    pp_window_reveal (window, g_steal_pointer (&opening));
}

static void
settle (PpSession *session, PpOpening *opening, const GError *error)
{
  if (pp_toast_if_error (get_topmost (pp_window_get_default ()), error))
    pp_session_commit_async (session, on_written, opening);
  else
    pp_session_cancel (session);
}

void
pp_checkout_packs (PpPack pack, PpCardSet *set, guint count)
{
  gboolean in_coins = pp_pack_get_price (pack, set, NULL, count).currency == PP_COINS;
  PpSession *session = pp_session_get_default ();
  g_autoptr (GError) error = NULL;
  PpOpening *opening;

  if (!pp_session_begin (session))
    return;

  opening = pp_purchase_packs (pp_current_party (), pack, set, count,
                               in_coins ? pp_session_get_random (session)
                                        : pp_session_get_unseeded_random (session),
                               &error);
  settle (session, opening, error);
}

void
pp_checkout_island (void)
{
  PpSession *session = pp_session_get_default ();
  g_autoptr (GDateTime) now = pp_session_get_now (session);
  g_autoptr (PpIsland) island = NULL;
  g_autoptr (GError) error = NULL;

  if (!pp_session_begin (session))
    return;

  island = pp_purchase_island (pp_current_party (), pp_session_get_unseeded_random (session),
                               g_date_time_to_unix_usec (now), &error);
  settle (session, island != NULL ? pp_opening_new_island (island) : NULL, error);
}

void
pp_checkout_craft (const PpCard *card)
{
  PpSession *session = pp_session_get_default ();
  g_autoptr (GError) error = NULL;
  PpOpening *opening;

  if (!pp_session_begin (session))
    return;

  opening = pp_purchase_craft (pp_current_party (), card, &error);
  settle (session, opening, error);
}

void
pp_checkout_offer (PpCardOffer offer)
{
  PpSession *session = pp_session_get_default ();
  g_autoptr (GError) error = NULL;
  PpOpening *opening;

  if (!pp_session_begin (session))
    return;

  opening = pp_purchase_offer (pp_current_party (), offer, &error);
  settle (session, opening, error);
}

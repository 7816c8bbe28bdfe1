/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

typedef enum
{
  PP_CARD_FRONT,
  PP_CARD_BACK,
  PP_CARD_BARE_BACK, /* while the picture for its back is on its way */
  PP_CARD_SILHOUETTE,
  PP_CARD_REVERSE, /* only of a card that has one */
} PpCardSide;

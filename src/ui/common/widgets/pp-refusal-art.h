/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/widgets/pp-still.h"

G_BEGIN_DECLS

/* The picture over the news that a file cannot be read. Its CSS name is `refusalart`. */
#define PP_TYPE_REFUSAL_ART (pp_refusal_art_get_type ())
G_DECLARE_FINAL_TYPE (PpRefusalArt, pp_refusal_art, PP, REFUSAL_ART, PpStill)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-card-art.h"
#include "render/cards/pp-portrait.h"

#define BREAK_OUT_ZOOM 1.25

/* The square that a subject stands in when the picture fills the card, and its top. */
#define FULL_SIDE 82
#define FULL_TOP 9

static void
draw_background (cairo_t *cr, const PpCardStage *stage)
{
  PpSitter sitter = pp_sitter_of_card (stage->card);

  pp_portrait_draw_background (cr, stage->width, stage->height, &sitter);
}

static void
draw_subject (cairo_t *cr, const PpCardStage *stage)
{
  PpSitter sitter = pp_sitter_of_card (stage->card);
  double zoom = stage->breaks_out ? BREAK_OUT_ZOOM : 0.97;

  if (stage->style->fills_card)
    {
      cairo_translate (cr, (stage->width - FULL_SIDE) / 2, FULL_TOP);
      pp_portrait_draw_nameless (cr, FULL_SIDE, FULL_SIDE, &sitter);
      return;
    }

  cairo_translate (cr, stage->width * (1 - zoom) / 2, stage->height * (1 - zoom) - 1.5);
  pp_portrait_draw_subject (cr, stage->width * zoom, stage->height * zoom, &sitter);
}

static void
draw_badge (cairo_t *cr, const PpCardStage *stage)
{
  cairo_translate (cr, stage->width - 0.2 * stage->height, -0.235 * stage->height);
  pp_portrait_draw_badge (cr, stage->width, stage->height * 0.9, stage->card->rarity);
}

static char *
describe (const PpCard *card)
{
  return card->text != NULL && card->text[0] != '\0' ? g_strdup (card->text) : NULL;
}

const PpCardArt pp_card_art_portrait = {
  .draw_background = draw_background,
  .draw_subject = draw_subject,
  .draw_badge = draw_badge,
  .describe = describe,
};

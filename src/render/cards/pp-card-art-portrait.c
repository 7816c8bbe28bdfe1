/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-card-art.h"
#include "render/cards/pp-portrait.h"

#define BREAK_OUT_ZOOM 1.25

/* The square that a subject stands in when the picture fills the card, and its top. */
#define FULL_SIDE 82
#define FULL_TOP 9
#define FULL_CHIN 65 /* words above this make it step back */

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
  double step = stage->words_top > 0 ? MAX (0, FULL_CHIN - stage->words_top) : 0;
  double side = FULL_SIDE - 0.6 * step;
  double width = stage->style->fills_card ? side : stage->width * zoom;
  double height = stage->style->fills_card ? side : stage->height * zoom;

  cairo_translate (cr, (stage->width - width) / 2,
                   stage->style->fills_card ? FULL_TOP - 0.4 * step : stage->height - height - 1.5);
  if (stage->style->hides_initials)
    pp_portrait_draw_nameless (cr, width, height, &sitter);
  else
    pp_portrait_draw_subject (cr, width, height, &sitter);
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

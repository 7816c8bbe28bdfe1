/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-picture.h"
#include "core/cards/pp-set-rules.h"

G_BEGIN_DECLS

#define PP_MAX_FIELDS 8
#define PP_MAX_COPIES 1000

/* In characters. */
#define PP_MAX_FIELD_NAME 40
#define PP_MAX_FIELD_UNIT 12
#define PP_MAX_FIELD_VALUE 60
#define PP_MAX_TIER_NAME 30
#define PP_MAX_COVER_TITLE 60

typedef enum
{
  PP_FIELD_TEXT,
  PP_FIELD_HIGH_BEST, /* these two hold numbers */
  PP_FIELD_LOW_BEST,
} PpFieldKind;

/* One more column on every card. */
typedef struct
{
  char *name; /* unique in its set, whatever the case */
  char *unit; /* nullable */
  PpFieldKind kind;
} PpCardField;

/* Where these are zero, the ladder's own stand. */
typedef struct
{
  char *name;
  guint32 color; /* 0xRRGGBB, in which black is 0x000001 */
} PpOwnTier;

typedef enum
{
  PP_INITIALS_OF_NAME,
  PP_INITIALS_NONE,
  PP_INITIALS_OF_FIELD,
} PpInitials;

typedef enum
{
  PP_PATTERN_OURS, /* the game's own back or wrapper */
  PP_PATTERN_RAYS,
  PP_PATTERN_WAVES,
  PP_PATTERN_DIAMONDS,
  PP_PATTERN_STARS,
  PP_PATTERN_GRID,
} PpPattern;

#define PP_N_PATTERNS (PP_PATTERN_GRID + 1)

/* A set's card back, or its wrapper. */
typedef struct
{
  PpPicture *picture; /* nullable: it stands in place of the pattern */
  PpPattern pattern;
  guint32 color; /* of the pattern, as a tier's */
  char *title;   /* nullable */
} PpCover;

enum
{
  PP_COVER_BACK,
  PP_COVER_WRAPPER,
  PP_N_COVERS,
};

/* All that a set's maker can choose besides its cards. All zero is a plain set. */
typedef struct
{
  PpCardField fields[PP_MAX_FIELDS];
  guint n_fields;
  PpOwnTier tiers[PP_N_RARITIES];
  gboolean hides_tier; /* its word, on the cards */
  PpInitials initials;
  guint initials_field;
  PpCover covers[PP_N_COVERS];
  /* Up to the first empty group. With none, the booster is that of the set's rules. */
  PpSlotGroup booster[PP_MAX_SLOT_GROUPS + 1];
  gboolean has_pity; /* which a booster of its own lacks otherwise */
} PpSetDesign;

/* @self must be a design already, if only all zero. */
void pp_set_design_assign (PpSetDesign *self, const PpSetDesign *source);
void pp_set_design_clear (PpSetDesign *self);
gboolean pp_set_design_equal (const PpSetDesign *a, const PpSetDesign *b);

/* Returns: the index of the field called @name, or -1 */
int pp_set_design_find_field (const PpSetDesign *self, const char *name);

/* Reads a field's value as a number, such as “12”, “−3.5” or “1e6”. @value is nullable. */
gboolean pp_card_field_parse_number (const char *value, double *number);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpSetDesign, pp_set_design_clear)

G_END_DECLS

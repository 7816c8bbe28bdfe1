/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The pieces that characters are put together from, in the order they are painted. */
typedef enum
{
  PP_SLOT_SHIRT,
  PP_SLOT_HEAD,
  PP_SLOT_MARKINGS,
  PP_SLOT_EYES,
  PP_SLOT_MOUTH,
  PP_SLOT_TOP,
} PpSlot;

#define PP_N_SLOTS (PP_SLOT_TOP + 1)

typedef enum
{
  PP_INK_SKIN,
  PP_INK_SHADE,
  PP_INK_PALE,
  PP_INK_HAIR,
  PP_INK_SHIRT,
  PP_INK_DARK,
  PP_INK_WHITE,
  PP_INK_PINK,
  PP_INK_GOLD,
  PP_INK_NEON,
} PpInk;

#define PP_N_INKS (PP_INK_NEON + 1)

/* With no flag, a shape is filled and outlined. */
typedef enum
{
  PP_SHAPE_FLAT = 1 << 0, /* no outline */
  PP_SHAPE_LINE = 1 << 1, /* a thin line */
  PP_SHAPE_LIMB = 1 << 2, /* a thick, outlined line */
  PP_SHAPE_PAIR = 1 << 3, /* also mirrored */
  PP_SHAPE_BACK = 1 << 4, /* behind the head and shoulders */
} PpShapeFlags;

/**
 * PpShape:
 * @path: around the middle of the head, which is about 52 by 46. See pp_path_trace().
 */
typedef struct
{
  PpInk ink;
  PpShapeFlags flags;
  const char *path;
} PpShape;

#define PP_PART_MAX_SHAPES 4

typedef struct
{
  PpSlot slot;
  const char *name;
  PpShape shapes[PP_PART_MAX_SHAPES];
} PpPart;

const PpPart *pp_character_get_parts (guint *n_parts);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Inputs that are far too large, and cheap to make. Each returns a new reference. */

#define MIB ((gsize) 1 << 20)

GBytes *text_of (const char *text);

/* @start, then @count times @item, in which any # is its number, then @end. */
GBytes *repeat (const char *start, const char *item, guint count, const char *end);

GBytes *zeros (gsize size);

/* An entry of a zip, as often as @count says. Any # in its name is its number. */
typedef struct
{
  const char *name;
  GBytes *contents;  /* taken */
  guint count;       /* 0 means 1 */
  gsize stated_size; /* if it is to lie */
} ZipPart;

/* @parts end with an empty one. Each is compressed only once. */
GBytes *make_zip (const ZipPart *parts);

#define ZIP(...) make_zip ((ZipPart[]){ __VA_ARGS__, { NULL } })

/* A JPEG or a PNG of one pixel, whose header says that it has @side by @side. */
GBytes *make_inflated_picture (const char *type, guint16 side);

/* A PNG of about a megabyte, which is the same for the same @seed. */
GBytes *make_noise_picture (guint seed);

G_END_DECLS

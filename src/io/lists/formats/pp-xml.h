/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/formats/pp-builder.h"

G_BEGIN_DECLS

/* Element and attribute names come without their prefixes. Only @open is needed. */
typedef struct
{
  const char **names;
  const char **values;
} PpXmlAttributes;

typedef struct
{
  void (*open) (gpointer data, const char *element, const PpXmlAttributes *attributes);
  void (*close) (gpointer data, const char *element);
  void (*text) (gpointer data, const char *text, gsize length);
} PpXmlHandler;

/* Returns: "" for a missing one */
const char *pp_xml_get (const PpXmlAttributes *attributes, const char *name);

/* Stops once @builder has failed, and fails it if @bytes are not sound XML. */
void pp_xml_parse (PpBuilder *builder, GBytes *bytes, const PpXmlHandler *handler, gpointer data);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/lists/formats/pp-cockatrice.h"

#include <string.h>

#include "io/lists/formats/pp-xml.h"

#define SNIFF_SIZE 1024

typedef struct
{
  PpBuilder *builder;
  GString *text;
  gboolean is_in_card;
  gboolean has_rarity; /* of the card's first printing */
  guint n_cards;
  guint n_titles;
} Reader;

static void
open_element (gpointer data, const char *element, const PpXmlAttributes *attributes)
{
  Reader *self = data;
  const char *rarity = pp_xml_get (attributes, "rarity");

  g_string_truncate (self->text, 0);
  if (g_str_equal (element, "card"))
    {
      self->is_in_card = TRUE;
      self->has_rarity = FALSE;
      pp_builder_put_field (self->builder, "Name", pp_xml_get (attributes, "name"));
    }
  else if (self->is_in_card && !self->has_rarity && *rarity != '\0')
    {
      self->has_rarity = TRUE;
      pp_builder_put_field (self->builder, "Rarity", rarity);
    }
}

static void
close_element (gpointer data, const char *element)
{
  static const char *const fields[][2] = { { "name", "Name" },
                                           { "text", "Text" },
                                           { "rarity", "Rarity" } };
  Reader *self = data;

  for (guint i = 0; i < G_N_ELEMENTS (fields) && self->is_in_card; i++)
    if (g_str_equal (element, fields[i][0]))
      pp_builder_put_field (self->builder, fields[i][1], self->text->str);

  if (g_str_equal (element, "card"))
    {
      self->is_in_card = FALSE;
      pp_builder_end_row (self->builder, ++self->n_cards);
    }
  /* A file of several sets is named after none of them. */
  else if (g_str_equal (element, "longname") || g_str_equal (element, "deckname"))
    g_set_str (&self->builder->table->title, self->n_titles++ == 0 ? self->text->str : NULL);
}

static void
add_text (gpointer data, const char *text, gsize length)
{
  g_string_append_len (((Reader *) data)->text, text, (gssize) length);
}

gboolean
pp_cockatrice_read (PpBuilder *builder, const char *text)
{
  static const PpXmlHandler handler = { open_element, close_element, add_text };
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GString) scratch = g_string_new (NULL);

  if (text[strspn (text, " \n")] != '<' || g_strstr_len (text, SNIFF_SIZE, "<cockatrice_") == NULL)
    return FALSE;

  pp_xml_parse (builder, bytes, &handler, &(Reader){ builder, scratch });

  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-options.h"

#include <glib/gi18n.h>

#include "ui/shell/pp-window.h"

#define LARGEST_SIDE 16384

static const GOptionEntry entries[] = {
  { "page", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open at a page, or start a mini-game"),
    N_ ("NAME") },
  { "window-size", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Use this window size for this run"),
    N_ ("WxH") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Seed this run; it pays no tickets"), "N" },
  { "reduced-motion", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Reduce motion for this run") },
  { "preview-reveal", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Play a booster with this best rarity, over and over"), N_ ("TIER[:FINISH]") },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version") },
  G_OPTION_ENTRY_NULL,
};

void
pp_options_register (GApplication *application)
{
  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
}

static gboolean
parse_size (PpOptions *self, const char *text)
{
  g_auto (GStrv) sides = g_strsplit (text, "x", -1);
  guint64 width;
  guint64 height;

  if (g_strv_length (sides) != 2 ||
      !g_ascii_string_to_unsigned (sides[0], 10, 1, LARGEST_SIDE, &width, NULL) ||
      !g_ascii_string_to_unsigned (sides[1], 10, 1, LARGEST_SIDE, &height, NULL))
    return FALSE;

  self->width = (int) width;
  self->height = (int) height;

  return TRUE;
}

gboolean
pp_options_parse (PpOptions *self, GVariantDict *given, GError **error)
{
  const char *size = NULL;
  const char *seed = NULL;
  const char *best = "";
  g_auto (GStrv) look = NULL;

  g_variant_dict_lookup (given, "page", "s", &self->page);
  g_variant_dict_lookup (given, "window-size", "&s", &size);
  self->seeded = g_variant_dict_lookup (given, "seed", "&s", &seed);
  self->reduced_motion = g_variant_dict_contains (given, "reduced-motion");
  self->previews = g_variant_dict_lookup (given, "preview-reveal", "&s", &best);
  look = g_strsplit (best, ":", 2);

  if (self->page != NULL && !pp_window_knows_page (self->page))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 /* Translators: %s is what was typed. */
                 _ ("There is no page or mini-game called “%s”"), self->page);
  else if (size != NULL && !parse_size (self, size))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 /* Translators: %s is what was typed. */
                 _ ("“%s” is not a window size such as 1280x720"), size);
  else if (seed != NULL &&
           !g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &self->seed, NULL))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 /* Translators: %s is what was typed. */
                 _ ("A seed is a whole number from 0 up, which “%s” is not"), seed);
  else if (self->previews && !pp_rarity_parse (look[0] != NULL ? look[0] : "", &self->preview_tier))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 /* Translators: %s is what was typed. Leave the six words in English. */
                 _ ("“%s” is not one of common, uncommon, rare, epic, legendary and mythic"), best);
  else if (self->previews && look[1] != NULL && !pp_finish_parse (look[1], &self->preview_finish))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 /* Translators: %s is what was typed. Leave the five words in English. */
                 _ ("“%s” is not one of ink, retro, stained-glass, gilded and full-art"), look[1]);
  else
    return TRUE;

  return FALSE;
}

GStrv
pp_options_dup_lasting (const PpOptions *self)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  if (self->width > 0)
    g_strv_builder_take (words, g_strdup_printf ("--window-size=%dx%d", self->width, self->height));
  if (self->seeded)
    g_strv_builder_take (words, g_strdup_printf ("--seed=%" G_GUINT64_FORMAT, self->seed));
  if (self->reduced_motion)
    g_strv_builder_add (words, "--reduced-motion");
  if (self->previews)
    g_strv_builder_take (words, g_strdup_printf ("--preview-reveal=%s:%s",
                                                 pp_rarity_get_id (self->preview_tier),
                                                 pp_finish_get_id (self->preview_finish)));

  return g_strv_builder_end (words);
}

void
pp_options_clear (PpOptions *self)
{
  g_clear_pointer (&self->page, g_free);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/omakase/pp-night-words.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "render/bar/pp-night-scene.h"

#define GAP "\n<span size='35%'> </span>\n"
#define GOLD 0xffd45c
#define WORTH_COLOR 0x8cf0b0
#define FAULT_COLOR 0xff9aa6

static void
append_text (GString *markup, const char *before, const char *text, guint32 color)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append (markup, markup->len > 0 ? before : "");
  if (color != 0)
    g_string_append_printf (markup, "<span color='#%06x' weight='bold'>%s</span>", color, escaped);
  else
    g_string_append (markup, escaped);
}

static void
append_bonus (GString *markup, const char *before, const PpBonus *bonus, guint32 color)
{
  g_autofree char *text = pp_bonus_describe (bonus);

  if (bonus->emoji != NULL)
    append_text (markup, before, bonus->emoji, 0);
  append_text (markup, bonus->emoji != NULL ? " " : before, _ (bonus->name), color);
  append_text (markup, " · ", text, 0);
}

char *
pp_night_word_family (PpFamily family)
{
  GString *markup = g_string_new (NULL);

  append_text (markup, "", pp_family_get_label (family), pp_family_get_color (family));

  return g_string_free_and_steal (markup);
}

char *
pp_night_word_bonus (const PpBonus *bonus)
{
  GString *markup = g_string_new (NULL);

  append_bonus (markup, "", bonus, GOLD);

  return g_string_free_and_steal (markup);
}

static void
append_families (GString *markup, const char *before, const char *verb, guint families)
{
  const char *between = " ";

  if (families != 0)
    append_text (markup, before, verb, 0);
  for (PpFamily family = 0; family < PP_N_FAMILIES; family++)
    if (families & 1U << family)
      {
        append_text (markup, between, pp_family_get_label (family), pp_family_get_color (family));
        between = ", ";
      }
}

char *
pp_night_word_tastes (const PpNight *night, guint place, const char *separator)
{
  const PpDiner *diner = &night->diners[place];
  guint won_over =
      pp_night_get_sitting (night, place).bends & PP_BEND_DISLIKE_TO_LOVE ? diner->dislikes : 0;
  GString *markup = g_string_new (NULL);

  /* Translators: families of toppings follow. */
  append_families (markup, separator, _ ("♥ Loves"), diner->loves | won_over);
  /* Translators: families of toppings follow. */
  append_families (markup, separator, _ ("✕ Dislikes"), diner->dislikes & ~won_over);
  g_string_replace (markup, "♥ ", "♥\u00a0", 0);
  g_string_replace (markup, "✕ ", "✕\u00a0", 0);
  if (diner->rule != NULL)
    append_bonus (markup, "\n", diner->rule, diner->rule->amount > 0 ? GOLD : FAULT_COLOR);

  return g_string_free_and_steal (markup);
}

static void
append_line (GString *markup, const PpTallyLine *line)
{
  gboolean is_flavour = line->gain == PP_GAIN_FLAVOUR;
  gboolean begins = !line->is_bonus || line->dish == PP_NO_DISH;
  g_autofree char *amount = is_flavour ? g_strdup_printf ("%+d", line->amount)
                                       : pp_gain_describe (line->gain, line->amount);
  g_autoptr (GString) unbroken = g_string_new (amount);

  g_string_replace (unbroken, " ", "\u00a0", 0);
  append_text (markup, begins ? GAP : " · ", line->name, begins ? 0xffffff : 0);
  append_text (markup, is_flavour ? "\u00a0" : " ", unbroken->str,
               line->amount < 0 ? FAULT_COLOR
               : is_flavour     ? PP_FLAVOUR_COLOR
                                : PP_HARMONY_COLOR);
}

char *
pp_night_word_bill (const PpTally *tally)
{
  GString *markup = g_string_new (NULL);

  for (guint i = 0; i < tally->n_lines; i++)
    append_line (markup, &tally->lines[i]);
  for (guint i = 0; i < PP_N_COURSE_RULES && tally->n_lines == 0; i++)
    append_bonus (markup, GAP, pp_course_rule_get (i),
                  pp_course_rule_get (i)->amount > 0 ? GOLD : FAULT_COLOR);

  return g_string_free_and_steal (markup);
}

static void
append_diner (GString *markup, const char *heading, const PpNight *night, guint place)
{
  g_autofree char *target = pp_number_format (night->diners[place].target);
  g_autofree char *tastes = pp_night_word_tastes (night, place, " · ");

  append_text (markup, GAP, heading, 0xffffff);
  g_string_append_printf (markup, " · %s · %s", target, tastes);
}

static gint64
score_course (const PpNight *night, const PpCourse *course)
{
  PpSitting sitting = pp_night_get_sitting (night, MIN (night->n_pleased, PP_CRITIC));

  return pp_score_get_total (pp_sitting_score (&sitting, course, NULL));
}

/* Scoring the course without it also credits a special that only bends a rule, and so has no line
 * in the tally. */
static void
append_worth (GString *markup, const PpNight *night, const PpCourse *course, guint special)
{
  PpNight without = *night;
  g_autofree char *amount = NULL;
  g_autofree char *text = NULL;
  gint64 worth;

  without.n_specials--;
  for (guint i = special; i < without.n_specials; i++)
    without.specials[i] = night->specials[i + 1];
  worth = score_course (night, course) - score_course (&without, course);
  if (worth <= 0)
    return;

  amount = pp_number_format (worth);
  /* Translators: the points that a house special adds to the course on the counter. */
  text = g_strdup_printf (_ ("Worth %s here"), amount);
  append_text (markup, " · ", text, WORTH_COLOR);
}

char *
pp_night_word_house (const PpNight *night, const PpCourse *course)
{
  GString *markup = g_string_new (NULL);
  PpBonus perk = pp_supply_get_perk (night->plan.supply);

  append_text (markup, "", "🌿", 0);
  append_text (markup, " ", _ ("In season"), GOLD);
  append_text (markup, " · ", pp_season_get_label (night->plan.season), 0);
  for (guint i = 0; i < night->n_specials; i++)
    {
      append_bonus (markup, GAP, pp_special_get (night->specials[i]), GOLD);
      append_worth (markup, night, course, i);
    }
  if (night->plan.supply.grade > 0)
    append_bonus (markup, GAP, &perk, GOLD);
  if (night->n_pleased + 1 < PP_CRITIC)
    append_diner (markup, _ ("Next guest"), night, night->n_pleased + 1);
  if (night->n_pleased < PP_CRITIC)
    append_diner (markup, _ ("The critic"), night, PP_CRITIC);

  return g_string_free_and_steal (markup);
}

const char *
pp_night_get_tip (const PpNight *night, const PpCourse *course, gint64 total)
{
  static const char *const tips[PP_N_DINERS] = {
    N_ ("Choose up to five cards. They are served in the order that you choose them."),
    N_ ("A card with ♥ is one that this guest loves. Its flavour counts twice."),
    N_ ("A card with ✕ costs harmony. You may swap a few cards for new ones, and it costs "
        "nothing."),
    N_ ("Mind each card’s ability. Drag a dish along the counter, and watch the score."),
    N_ ("What you do not serve stays in your hand. Is there something to keep for the critic?"),
    N_ ("The critic has a rule that hurts. Read it before you serve."),
  };

  if (night->plan.level > 0 || night->phase != PP_NIGHT_SERVING)
    return NULL;
  if (night->n_pleased == 0 && total >= night->diners[0].target)
    return course->count < PP_MAX_COURSE
               ? _ ("That reaches the target. Serve it, or add more and see how high it goes.")
               : _ ("That reaches the target. Serve it, or try another order: light to rich, few ● "
                    "to many.");
  if (night->n_pleased == 0 && course->count > 0)
    return _ ("The score is flavour × harmony. Go from light to rich, from few ● to many, for more "
              "harmony.");

  return _ (tips[night->n_pleased]);
}

void
pp_label_take_markup (GtkLabel *label, char *markup)
{
  g_autofree char *owned = markup;

  gtk_label_set_markup (label, owned);
  gtk_widget_set_visible (GTK_WIDGET (label), *owned != '\0');
}

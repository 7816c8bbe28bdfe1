/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "cli/pp-cli.h"
#include "io/pp-locale.h"

#define EXIT_REFUSED 1
#define EXIT_USAGE 2
#define MAX_OPTIONS 20

typedef struct
{
  const char *name;
  gsize offset;           /* in PpCall */
  const char *value_name; /* %NULL for a switch */
  const char *summary;
} Option;

typedef struct
{
  const char *name;    /* one word, or two */
  const char *operand; /* %NULL for none; a word for each, and … for any number more */
  const char *options[MAX_OPTIONS];
  PpCommandFunc *run;
  const char *summary;
} Command;

static const Option options[] = {
  { "set", offsetof (PpCall, set), "NAME", N_ ("Use this set instead of the active one") },
  { "count", offsetof (PpCall, count), "N", N_ ("How many") },
  { "seed", offsetof (PpCall, seed), "N", N_ ("Get the same results every time") },
  { "at", offsetof (PpCall, at), "ISO8601", N_ ("Use this date or time instead of now") },
  { "minutes", offsetof (PpCall, minutes), "N", N_ ("How long to simulate") },
  { "days", offsetof (PpCall, days), "N", N_ ("How many days to simulate") },
  { "sealed", offsetof (PpCall, sealed), NULL,
    N_ ("Open packs that the player holds, and pay nothing") },
  { "name", offsetof (PpCall, name), "NAME", N_ ("Call the set this instead of after the file") },
  { "encoding", offsetof (PpCall, encoding), "ENCODING",
    N_ ("Read the list as this, such as Shift_JIS") },
  { "sheet", offsetof (PpCall, sheet), "NAME", N_ ("Read only this sheet or list of the file") },
  { "fields", offsetof (PpCall, fields), "HEADING,...", N_ ("Keep these columns on the cards") },
  { "copies", offsetof (PpCall, copies), "HEADING",
    N_ ("Weight the cards of a tier by this column") },
  { "header", offsetof (PpCall, header), NULL, N_ ("Take the first row for headings") },
  { "no-header", offsetof (PpCall, no_header), NULL, N_ ("Take the first row for a card") },
  { "every-tier", offsetof (PpCall, every_tier), NULL, N_ ("Make each name a card of each tier") },
  { "replace", offsetof (PpCall, replace), NULL,
    N_ ("Replace a set of that name even if they have no card in common") },
  { "earned", offsetof (PpCall, earned), NULL,
    N_ ("Let its packs be handed out or won, and never bought") },
  { "dry-run", offsetof (PpCall, dry_run), NULL,
    N_ ("Play a new player with endless funds, and save nothing") },
  { "no-pictures", offsetof (PpCall, no_pictures), NULL,
    N_ ("Leave the pictures out of a .packset") },
  { "as", offsetof (PpCall, print.as), "pages|shop|tabletop|test-page",
    N_ ("Make this: a PDF, or for shop and tabletop a folder") },
  { "paper", offsetof (PpCall, print.paper), "a4|letter", N_ ("Print on this paper") },
  { "backs", offsetof (PpCall, print.backs), "none|duplex|fold",
    N_ ("Print backs on the next page, or across a fold") },
  { "edge", offsetof (PpCall, print.edge), "long|short",
    N_ ("The edge on which the printer turns the sheet") },
  { "offset-x", offsetof (PpCall, print.offset_x), "MM", N_ ("Move duplex backs right") },
  { "offset-y", offsetof (PpCall, print.offset_y), "MM", N_ ("Move duplex backs down") },
  { "bleed", offsetof (PpCall, print.bleed), "MM", N_ ("Print this far past each cut") },
  { "gap", offsetof (PpCall, print.gap), "MM", N_ ("Leave this much between cards") },
  { "only", offsetof (PpCall, print.only), "NAME,…",
    N_ ("Print only the cards with these in their names") },
  { "tiers", offsetof (PpCall, print.tiers), "TIER,…", N_ ("Print only these tiers") },
  { "finish", offsetof (PpCall, print.finish), "ID|random", N_ ("Print in this finish") },
  { "times", offsetof (PpCall, print.times), "N", N_ ("Print each card this many times") },
  { "boosters", offsetof (PpCall, print.boosters), "N",
    N_ ("Roll this many boosters, and print them with wrappers") },
  { "with-copies", offsetof (PpCall, print.with_copies), NULL,
    N_ ("Print each card’s own copies, or with --owned its duplicates") },
  { "one-each", offsetof (PpCall, print.one_each), NULL,
    N_ ("Print everyone once, in a random tier of those chosen") },
  { "owned", offsetof (PpCall, print.owned), NULL, N_ ("Print what the active player owns") },
  { "rice", offsetof (PpCall, rice), "ID", N_ ("Use this rice") },
  { "prep", offsetof (PpCall, prep), "ID", N_ ("Prepare the topping this way") },
  { "sauce", offsetof (PpCall, sauce), "ID", N_ ("Add this sauce") },
  { "garnish", offsetof (PpCall, garnish), "ID", N_ ("Add this garnish") },
  { "bot", offsetof (PpCall, bot), "random|greedy|planner", N_ ("Who plays") },
  { "level", offsetof (PpCall, level), "N",
    N_ ("How hard the nights are, from 0 for the opening night") },
  { "cards", offsetof (PpCall, cards), "new|mid|late", N_ ("How far the player has come") },
};

static const Command commands[] = {
  { "state", NULL, { NULL }, pp_command_state, N_ ("Show the active player and their cards") },
  { "export-save", "FILE", { NULL }, pp_command_export_save, N_ ("Write the whole game to a zip") },
  { "import-save",
    "FILE",
    { NULL },
    pp_command_import_save,
    N_ ("Replace the game with a zip or a save.json") },
  { "history", NULL, { NULL }, pp_command_history, N_ ("List the restore points, newest first") },
  { "restore", "ID", { NULL }, pp_command_restore, N_ ("Go back to a restore point") },
  { "check-set",
    "FILE",
    { "encoding", "sheet", "header", "no-header", "every-tier", "fields", "copies" },
    pp_command_check_set,
    N_ ("Show what an import would make of a list or a .packset") },
  { "import-set",
    "FILE",
    { "name", "encoding", "sheet", "header", "no-header", "every-tier", "fields", "copies",
      "replace", "earned" },
    pp_command_import_set,
    N_ ("Make or update a set from a list or a .packset") },
  { "open",
    "PACK",
    { "set", "count", "seed", "sealed", "dry-run" },
    pp_command_open,
    N_ ("Buy and open packs") },
  { "give", "PLAYER", { "set", "count" }, pp_command_give, N_ ("Hand a player sealed boosters") },
  { "export-set",
    "NAME FILE",
    { "no-pictures", "seed", "as", "paper", "backs", "edge", "offset-x", "offset-y", "bleed", "gap",
      "only", "tiers", "finish", "times", "boosters", "with-copies", "one-each", "owned" },
    pp_command_export_set,
    N_ ("Write a set as .packset, .csv, .txt or .pdf") },
  { "odds", "PACK", { "set" }, pp_command_odds, N_ ("Show the chance of each rarity") },
  { "shop", NULL, { "set", "at" }, pp_command_shop, N_ ("Show the week’s offers") },
  { "quiz", NULL, { "set", "count", "seed" }, pp_command_quiz, N_ ("Print questions about a set") },
  { "simulate packs",
    NULL,
    { "set", "count", "seed" },
    pp_command_simulate_packs,
    N_ ("Open many boosters, and measure what they bring") },
  { "simulate bar",
    NULL,
    { "minutes", "seed" },
    pp_command_simulate_bar,
    N_ ("Run the sushi bar, buying a booster whenever it can pay for one") },
  { "simulate season",
    NULL,
    { "days", "minutes", "seed" },
    pp_command_simulate_season,
    N_ ("Play a little each day, and count what is new") },
  { "simulate omakase",
    NULL,
    { "bot", "count", "seed", "level", "cards" },
    pp_command_simulate_omakase,
    N_ ("Have a bot play many nights, and count its wins") },
  { "dish",
    "TOPPING",
    { "rice", "prep", "sauce", "garnish" },
    pp_command_dish,
    N_ ("Have the chef taste a piece of sushi") },
  { "island generate",
    "SEED…",
    { NULL },
    pp_command_island_generate,
    N_ ("Print the world file of each seed’s island") },
  { "island score",
    "FILE",
    { NULL },
    pp_command_island_score,
    N_ ("Show the Raw Yield of a world file") },
};

static gboolean
print_overview (GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n  %s %s\n\n%s\n", _ ("Usage:"), g_get_prgname (),
                          _ ("COMMAND [OPTION…]"), _ ("Commands:"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *synopsis = g_strjoin (" ", commands[i].name, commands[i].operand, NULL);
      int padding = MAX (24 - (int) g_utf8_strlen (synopsis, -1), 2);

      g_string_append_printf (text, "  %s%*s%s\n", synopsis, padding, "", _ (commands[i].summary));
    }
  g_string_append_printf (text, "\n%s\n",
                          _ ("Results are JSON. Add --help to a command for its options; --version "
                             "shows the version."));

  return pp_cli_print (text->str, error);
}

static void
add_option (GOptionContext *context, const Option *option, PpCall *call)
{
  /* As a file name, GLib leaves the bytes alone instead of refusing UTF-8 in the C locale. */
  GOptionArg type = option->value_name != NULL ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE;
  const GOptionEntry entries[] = {
    { option->name, 0, 0, type, G_STRUCT_MEMBER_P (call, option->offset), option->summary,
      option->value_name },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static GOptionContext *
create_context (const Command *command, PpCall *call, gboolean *wants_help)
{
  g_autofree char *synopsis = g_strjoin (" ", command->name, command->operand, NULL);
  GOptionContext *context = g_option_context_new (synopsis);
  const GOptionEntry entries[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, wants_help, N_ ("Show this help") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->operands },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_help_enabled (context, FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if (g_strv_contains (command->options, options[i].name))
      add_option (context, &options[i], call);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  return context;
}

static gboolean
check_operands (const Command *command, char **operands, GError **error)
{
  const char *wanted = command->operand != NULL ? command->operand : "";
  g_auto (GStrv) names = g_strsplit (wanted, " ", -1);
  guint n_wanted = g_strv_length (names);
  guint n_given = operands != NULL ? g_strv_length (operands) : 0;

  if (n_given < n_wanted)
    /* Translators: as in “open needs PACK”. */
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("%s needs %s"), command->name,
                 wanted);
  else if (n_given > n_wanted && !g_str_has_suffix (wanted, "…"))
    /* Translators: %s is what was typed. */
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Unexpected argument “%s”"),
                 operands[n_wanted]);
  else
    return TRUE;

  return FALSE;
}

/* @words starts at the last word of the command's name. */
static gboolean
run_command (const Command *command, char **words, GError **error)
{
  g_auto (PpCall) call = { 0 };
  gboolean wants_help = FALSE;
  g_autoptr (GOptionContext) context = create_context (command, &call, &wants_help);
  g_auto (GStrv) unread = g_strdupv (words);
  g_autofree char *help = NULL;

  if (!g_option_context_parse_strv (context, &unread, error))
    return FALSE;
  if (!wants_help)
    return check_operands (command, call.operands, error) && command->run (&call, error);

  help = g_option_context_get_help (context, TRUE, NULL);

  return pp_cli_print (help, error);
}

static gboolean
is_help (const char *word)
{
  return word != NULL && g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, word);
}

/* Returns: the words that may follow @first, as in “packs|bar”; none if it starts no command */
static char *
list_second_words (const char *first)
{
  g_autofree char *prefix = g_strconcat (first, " ", NULL);
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_has_prefix (commands[i].name, prefix))
      g_string_append_printf (words, "%s%s", words->len > 0 ? "|" : "",
                              commands[i].name + strlen (prefix));

  return g_string_free_and_steal (words);
}

static gboolean
answer_unknown (char **words, GError **error)
{
  g_autofree char *second_words = list_second_words (words[0]);

  if (*second_words == '\0')
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 /* Translators: %s is what was typed. */
                 _ ("There is no command called “%s”"), words[0]);
  else if (is_help (words[1]))
    return print_overview (error);
  else
    /* Translators: as in “open needs PACK”. */
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("%s needs %s"), words[0],
                 second_words);

  return FALSE;
}

static gboolean
run (char **words, GError **error)
{
  g_autofree char *two_words = NULL;

  if (words[0] == NULL)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("A command is needed"));
      return FALSE;
    }

  if (is_help (words[0]))
    return print_overview (error);
  if (g_str_equal (words[0], "--version"))
    return pp_cli_print ("pack-party-cli " PP_VERSION "\n", error);

  two_words = g_strjoin (" ", words[0], words[1], NULL);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (g_str_equal (commands[i].name, words[0]))
        return run_command (&commands[i], words, error);
      if (g_str_equal (commands[i].name, two_words))
        return run_command (&commands[i], words + 1, error);
    }

  return answer_unknown (words, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  pp_locale_init (NULL);
  g_set_prgname ("pack-party-cli");

  /* Each then comes back as an error from the write that caused it. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  /* A reader that stops early, as head does, has all that it wanted. */
  if (run (argv + MIN (argc, 1), &error) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return EXIT_SUCCESS;

  pp_cli_say (error->message);
  if (error->domain != G_OPTION_ERROR)
    return EXIT_REFUSED;

  fprintf (stderr, "%s\n", _ ("Try “pack-party-cli --help”."));

  return EXIT_USAGE;
}

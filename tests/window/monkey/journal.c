/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <unistd.h>

#include "monkey.h"

#define N_NOTES 80
#define HANG_SECONDS 180

static char notes[N_NOTES][200];
static guint n_notes;
static guint event_number;
static guint64 journal_seed;
static gboolean forgives;

const char *__ubsan_default_options (void);

/* Every way to die leads through ASan's report, which has a stack. Freed memory is overwritten, so
 * that code built without ASan, as the toolkit is, trips over it too. GTK leaks by itself. */
const char *
__asan_default_options (void)
{
  return "detect_leaks=0:handle_abort=1:handle_sigtrap=1:handle_sigill=1:max_free_fill_size=1024:"
         "quarantine_size_mb=32:malloc_context_size=8:allocator_release_to_os_interval_ms=-1";
}

const char *
__ubsan_default_options (void)
{
  return "halt_on_error=1:abort_on_error=1:print_stacktrace=1";
}

static void
print_notes (void)
{
  fprintf (stderr, "The monkey with seed %" G_GUINT64_FORMAT " was at event %u, after:\n",
           journal_seed, event_number);
  for (guint i = n_notes - MIN (n_notes, N_NOTES); i < n_notes; i++)
    fprintf (stderr, "%s\n", notes[i % N_NOTES]);
}

static void
on_hang (int signal_number)
{
  static const char message[] = "The game hangs.\n";

  G_GNUC_UNUSED gssize written = write (STDERR_FILENO, message, sizeof message - 1);
  abort ();
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer unused)
{
  g_log_writer_default (level, fields, n_fields, NULL);
  if ((level & (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL)) == 0)
    return G_LOG_WRITER_HANDLED;
  if (!forgives)
    abort ();

  __sanitizer_print_stack_trace ();
  print_notes ();
  g_test_fail ();

  return G_LOG_WRITER_HANDLED;
}

static void
note_announcement (const char *domain, GLogLevelFlags level, const char *text, gpointer unused)
{
  journal_note ("hears %s", text);
}

void
journal_start (guint64 seed, gboolean keep_going)
{
  journal_seed = seed;
  forgives = keep_going;
  g_log_set_always_fatal (G_LOG_FATAL_MASK);
  g_log_set_writer_func (write_log, NULL, NULL);
  /* GTest's own handler would keep unstructured warnings from the writer. */
  g_log_set_default_handler (g_log_default_handler, NULL);
  g_log_set_handler ("pack-party-announce", G_LOG_LEVEL_DEBUG, note_announcement, NULL);
  __sanitizer_set_death_callback (print_notes);
  signal (SIGALRM, on_hang);
}

void
journal_set_event (guint number)
{
  event_number = number;
  alarm (HANG_SECONDS);
}

void
journal_note (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_snprintf (notes[n_notes++ % N_NOTES], sizeof notes[0], "%7u  %s", event_number,
              g_strdelimit (text, "\n", ';'));
}

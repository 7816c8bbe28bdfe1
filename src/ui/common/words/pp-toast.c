/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/words/pp-toast.h"

#include <string.h>

#include "core/pp-sentence.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-toast-place.h"

#define SHORT_SECONDS 3
#define LONG_SECONDS 8
#define LONG_TEXT 80
#define HALF_OF_LONGEST 150

/* For the pages, and for a widget that has left the window, such as a closed dialog. It floats
 * over the window's content instead of holding it, so that Escape stays with the pages. */
static GtkWidget *
find_window_overlay (void)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  GtkWindow *window = gtk_application_get_active_window (application);
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
  GtkWidget *layers = ADW_IS_BIN (content) ? adw_bin_get_child (ADW_BIN (content)) : content;
  GtkWidget *layer = gtk_widget_get_last_child (layers);

  while (layer != NULL && !ADW_IS_TOAST_OVERLAY (layer))
    layer = gtk_widget_get_prev_sibling (layer);

  return layer;
}

static GtkWidget *
search_overlay (GtkWidget *widget)
{
  GtkWidget *found = ADW_IS_TOAST_OVERLAY (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search_overlay (child);

  return found;
}

/* A dialog's overlay may be anywhere in it, so that toasts keep clear of its controls. */
static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  gboolean is_shown = widget != NULL && gtk_widget_get_root (widget) != NULL;
  GtkWidget *dialog = is_shown ? gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG) : NULL;
  GtkWidget *overlay = dialog != NULL ? search_overlay (dialog) : NULL;

  if (overlay == NULL && is_shown)
    overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);

  return ADW_TOAST_OVERLAY (overlay != NULL ? overlay : find_window_overlay ());
}

/* A message may quote whatever was pasted. Its middle goes, since the cause comes first or last. */
static char *
shorten (const char *text)
{
  glong length = g_utf8_strlen (text, -1);
  g_autofree char *start = g_utf8_substring (text, 0, MIN (length, HALF_OF_LONGEST));
  char *shorter =
      length <= 2L * HALF_OF_LONGEST
          ? g_strdup (text)
          : g_strconcat (start, "…", g_utf8_offset_to_pointer (text, length - HALF_OF_LONGEST),
                         NULL);
  char *second_line = strchr (shorter, '\n');

  if (second_line != NULL)
    g_strdelimit (second_line + 1, "\n", ' ');

  return shorter;
}

/* A toast's own title is one line that gets cut short; this one wraps. */
static GtkWidget *
create_title (const char *text)
{
  const char *second_line = strchr (text, '\n');
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (second_line != NULL)
    {
      PangoAttribute *smaller = pango_attr_scale_new (PANGO_SCALE_SMALL);

      smaller->start_index = second_line - text;
      pango_attr_list_insert (attributes, smaller);
    }

  return g_object_new (GTK_TYPE_LABEL, "label", text, "attributes", attributes, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "natural-wrap-mode",
                       GTK_NATURAL_WRAP_NONE, "max-width-chars", 60, "xalign", 0.0F, NULL);
}

AdwToast *
pp_toast_with_button (gpointer widget, const char *text, const char *button)
{
  AdwToastOverlay *overlay = find_overlay (widget);
  AdwToast *toast = adw_toast_new ("");
  gboolean is_long = button != NULL || g_utf8_strlen (text, -1) > LONG_TEXT;
  g_autofree char *title = shorten (text);

  adw_toast_set_custom_title (toast, create_title (title));
  pp_toast_keep_clear (adw_toast_get_custom_title (toast));
  adw_toast_set_button_label (toast, button);
  adw_toast_set_timeout (toast, is_long ? LONG_SECONDS : SHORT_SECONDS);

  /* Queued toasts would tell of things long past. */
  adw_toast_overlay_dismiss_all (overlay);
  adw_toast_overlay_add_toast (overlay, toast);
  pp_announce (overlay, title);

  return toast;
}

void
pp_toast (gpointer widget, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = pp_sentence_new_valist (format, arguments);
  va_end (arguments);

  pp_toast_with_button (widget, text, NULL);
}

gboolean
pp_toast_if_error (gpointer widget, const GError *error)
{
  if (error != NULL)
    pp_toast (widget, "%s", error->message);

  return error == NULL;
}

void
pp_toast_dismiss_all (void)
{
  adw_toast_overlay_dismiss_all (find_overlay (NULL));
}

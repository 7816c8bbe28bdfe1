/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-prompt-dialog.h"

#include <glib/gi18n.h>

#include "core/islands/pp-generator.h"
#include "io/worlds/pp-world-file.h"
#include "ui/common/widgets/pp-world-picture.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/islands/build/pp-world-page.h"

/* Typing is followed once it pauses for this long. */
#define PREVIEW_MILLISECONDS 200

struct _PpPromptDialog
{
  AdwDialog parent_instance;

  PpWorldPicture *picture;
  GtkLabel *name;
  GtkLabel *understood;
  GtkEditable *prompt;
  AdwWrapBox *words;

  guint preview_source;
};

G_DEFINE_FINAL_TYPE (PpPromptDialog, pp_prompt_dialog, ADW_TYPE_DIALOG)

static gboolean
has_prompt (PpPromptDialog *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->prompt));

  return *g_strstrip (text) != '\0';
}

static void
show_understood (PpPromptDialog *self)
{
  g_auto (GStrv) words = pp_generator_understand (gtk_editable_get_text (self->prompt));
  g_autofree char *list = g_strjoinv (C_ ("list", ", "), words);

  if (words[0] != NULL)
    /* Translators: %s is a list of the words that were typed and that steer the island. */
    pp_label_take_text (self->understood, g_strdup_printf (_ ("Understood: %s"), list));
  else
    gtk_label_set_text (self->understood,
                        has_prompt (self)
                            ? _ ("None of these words is known, so this island is left to chance")
                            : "");
  pp_announce (self, gtk_label_get_text (self->understood));
}

static void
show_preview (gpointer data)
{
  PpPromptDialog *self = data;
  g_autoptr (PpWorld) world = has_prompt (self)
                                  ? pp_generator_from_prompt (gtk_editable_get_text (self->prompt))
                                  : pp_world_new (PP_GENERATOR_SIZE, NULL);

  self->preview_source = 0;
  pp_world_picture_set_world (self->picture, world);
  show_understood (self);
  gtk_label_set_text (self->name,
                      world->name != NULL ? world->name : _ ("Pick a word, or type your own"));
}

static void
on_prompt_changed (PpPromptDialog *self)
{
  g_auto (GStrv) typed = g_strsplit (gtk_editable_get_text (self->prompt), " ", -1);

  for (GtkWidget *word = gtk_widget_get_first_child (GTK_WIDGET (self->words)); word != NULL;
       word = gtk_widget_get_next_sibling (word))
    gtk_toggle_button_set_active (
        GTK_TOGGLE_BUTTON (word),
        g_strv_contains ((const char *const *) typed, gtk_button_get_label (GTK_BUTTON (word))));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "prompt.generate", has_prompt (self));
  g_clear_handle_id (&self->preview_source, g_source_remove);
  self->preview_source = g_timeout_add_once (PREVIEW_MILLISECONDS, show_preview, self);
}

/* Puts the word in the prompt, or takes it out. */
static void
on_word_clicked (PpPromptDialog *self, GtkButton *button)
{
  const char *word = gtk_button_get_label (button);
  g_auto (GStrv) typed = g_strsplit (gtk_editable_get_text (self->prompt), " ", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; typed[i] != NULL; i++)
    if (*typed[i] != '\0' && !g_str_equal (typed[i], word))
      g_string_append_printf (text, "%s ", typed[i]);
  if (!g_strv_contains ((const char *const *) typed, word))
    g_string_append_printf (text, "%s ", word);

  gtk_editable_set_text (self->prompt, text->str);
  gtk_editable_set_position (self->prompt, -1);
}

static void
generate_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpPromptDialog *self = PP_PROMPT_DIALOG (widget);
  g_autoptr (PpWorld) world = pp_generator_from_prompt (gtk_editable_get_text (self->prompt));

  /* The dialog takes a moment to close, and a second press must not make a second draft. */
  gtk_widget_action_set_enabled (widget, action, FALSE);
  adw_dialog_close (ADW_DIALOG (self));
  pp_world_page_open_copy (world);
}

static void
pp_prompt_dialog_dispose (GObject *object)
{
  g_clear_handle_id (&PP_PROMPT_DIALOG (object)->preview_source, g_source_remove);

  G_OBJECT_CLASS (pp_prompt_dialog_parent_class)->dispose (object);
}

static void
pp_prompt_dialog_class_init (PpPromptDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_prompt_dialog_dispose;

  gtk_widget_class_install_action (widget_class, "prompt.generate", NULL, generate_action);

  g_type_ensure (PP_TYPE_WORLD_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/islands/prompt-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPromptDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, PpPromptDialog, name);
  gtk_widget_class_bind_template_child (widget_class, PpPromptDialog, understood);
  gtk_widget_class_bind_template_child (widget_class, PpPromptDialog, prompt);
  gtk_widget_class_bind_template_child (widget_class, PpPromptDialog, words);
  gtk_widget_class_bind_template_callback (widget_class, on_prompt_changed);
}

static void
pp_prompt_dialog_init (PpPromptDialog *self)
{
  g_auto (GStrv) words = pp_generator_list_prompt_words ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->prompt), PP_WORLD_FILE_MAX_SEED);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "prompt.generate", FALSE);
  show_preview (self);

  for (guint i = 0; words[i] != NULL; i++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (words[i]);

      gtk_widget_add_css_class (button, "soft");
      gtk_widget_set_focus_on_click (button, FALSE);
      g_signal_connect_object (button, "clicked", G_CALLBACK (on_word_clicked), self,
                               G_CONNECT_SWAPPED);
      adw_wrap_box_append (self->words, button);
    }
}

AdwDialog *
pp_prompt_dialog_new (void)
{
  return g_object_new (PP_TYPE_PROMPT_DIALOG, NULL);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/import/pp-import-questions.h"

#include <glib/gi18n.h>

#include "io/lists/pp-cell.h"
#include "ui/common/words/pp-text.h"

#define LONGEST_QUOTE 100

typedef enum
{
  ANSWER_CARD,
  ANSWER_HEADINGS,
} Answer;

struct _PpImportQuestions
{
  GtkBox parent_instance;

  GtkWidget *sheets;
  AdwComboRow *sheet;
  GtkWidget *top;
  GtkLabel *question;
  GtkLabel *quote;
  AdwToggleGroup *answer;

  PpList *list;
  gboolean offers_joined; /* as the first choice of sheet */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PpImportQuestions, pp_import_questions, GTK_TYPE_BOX)

static guint changed_signal;

static void
show_sheets (PpImportQuestions *self)
{
  GPtrArray *sheets = self->list->sheets;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint chosen = 0;

  self->offers_joined |= self->list->table->name == NULL;
  if (self->offers_joined)
    gtk_string_list_append (names, _ ("All with the same columns"));
  for (guint i = 0; i < sheets->len; i++)
    {
      gtk_string_list_append (names, sheets->pdata[i]);
      if (g_strcmp0 (sheets->pdata[i], self->list->table->name) == 0)
        chosen = i + self->offers_joined;
    }

  if (!pp_string_lists_equal (adw_combo_row_get_model (self->sheet), names))
    adw_combo_row_set_model (self->sheet, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->sheet, chosen);
}

static void
show_top (PpImportQuestions *self)
{
  PpTop top = self->list->layout.top;
  const PpRow *row = pp_table_get_row (self->list->table, top.row);
  g_autofree char *cells = g_strjoinv (" · ", row->cells);

  /* Translators: %u is a line's number. The line follows, and the choice of “A card” or “Headings”.
   */
  pp_label_printf (self->question, _ ("What is line %u?"), row->line);
  pp_label_take_text (self->quote, pp_cell_shorten (cells, LONGEST_QUOTE));
  adw_toggle_group_set_active (self->answer, top.is_header ? ANSWER_HEADINGS : ANSWER_CARD);
}

static void
on_sheet_selected (PpImportQuestions *self)
{
  guint position = adw_combo_row_get_selected (self->sheet);

  if (!self->showing && self->list != NULL && position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self), "import.read-sheet", "s",
                                self->offers_joined && position == 0
                                    ? ""
                                    : self->list->sheets->pdata[position - self->offers_joined]);
}

static void
on_answered (PpImportQuestions *self)
{
  if (self->showing || self->list == NULL)
    return;

  pp_list_set_has_header (self->list,
                          adw_toggle_group_get_active (self->answer) == ANSWER_HEADINGS);
  g_signal_emit (self, changed_signal, 0);
}

static void
pp_import_questions_class_init (PpImportQuestionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/import-questions.ui");
  gtk_widget_class_bind_template_child (widget_class, PpImportQuestions, sheets);
  gtk_widget_class_bind_template_child (widget_class, PpImportQuestions, sheet);
  gtk_widget_class_bind_template_child (widget_class, PpImportQuestions, top);
  gtk_widget_class_bind_template_child (widget_class, PpImportQuestions, question);
  gtk_widget_class_bind_template_child (widget_class, PpImportQuestions, quote);
  gtk_widget_class_bind_template_child (widget_class, PpImportQuestions, answer);
  gtk_widget_class_bind_template_callback (widget_class, on_sheet_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_answered);
}

static void
pp_import_questions_init (PpImportQuestions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_import_questions_set_list (PpImportQuestions *self, PpList *list)
{
  gboolean has_sheets = list != NULL && list->sheets->len > 1;
  gboolean has_doubt = list != NULL && !list->layout.top.is_sure;

  self->list = list;
  self->showing = TRUE;
  if (has_sheets)
    show_sheets (self);
  if (has_doubt)
    show_top (self);
  self->showing = FALSE;

  gtk_widget_set_visible (self->sheets, has_sheets);
  gtk_widget_set_visible (self->top, has_doubt);
  gtk_widget_set_visible (GTK_WIDGET (self), has_sheets || has_doubt);
}

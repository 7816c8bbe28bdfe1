/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/sets/pp-export-dialog.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/common/widgets/pp-card-fan.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/widgets/pp-list-sheet.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/sets/pp-export-job.h"
#include "ui/studio/sets/pp-print-form.h"

#define PROGRESS_INTERVAL_MS 100
#define N_LISTED_ROWS 5

/* The print form has its preview beside it where there is room. */
#define WIDTH 460
#define PRINT_WIDTH 820

struct _PpExportDialog
{
  AdwDialog parent_instance;

  AdwWindowTitle *heading;
  AdwViewStack *pages;
  AdwToggleGroup *tabs;
  PpCardFan *fan;
  GtkLabel *contents;
  AdwSwitchRow *pictures;
  PpPrintForm *form;
  PpListSheet *list;
  GtkCheckButton *csv;
  PpCardView *view;
  GtkDropDown *cards;
  GtkStack *footer;
  GtkWidget *print;
  GtkWidget *start;
  GtkWidget *stop;
  GtkProgressBar *progress;

  PpCardSet *set;
  GArray *indices;     /* of guint: the card at each place of the drop-down */
  PpPrintJob *running; /* nullable */
  guint n_pages;       /* of that, if it counts them */
  guint timer;
};

G_DEFINE_FINAL_TYPE (PpExportDialog, pp_export_dialog, ADW_TYPE_DIALOG)

static PpExportFormat
get_format (PpExportDialog *self)
{
  static const PpExportFormat of_product[] = {
    [PP_PRODUCT_PAGES] = PP_EXPORT_PDF,
    [PP_PRODUCT_SHOP] = PP_EXPORT_SHOP,
    [PP_PRODUCT_TABLETOP] = PP_EXPORT_TABLETOP,
  };
  const char *page = adw_view_stack_get_visible_child_name (self->pages);

  if (g_str_equal (page, "list"))
    return gtk_check_button_get_active (self->csv) ? PP_EXPORT_CSV : PP_EXPORT_TEXT;
  if (g_str_equal (page, "print"))
    return of_product[pp_print_form_get_job (self->form)->product];

  return g_str_equal (page, "card") ? PP_EXPORT_PNG : PP_EXPORT_PACKSET;
}

static guint
get_card_index (PpExportDialog *self)
{
  guint place = gtk_drop_down_get_selected (self->cards);

  return place < self->indices->len ? g_array_index (self->indices, guint, place) : 0;
}

static guint
count_pictures (PpCardSet *set)
{
  guint count = 0;

  for (guint i = 0; i < PP_N_COVERS; i++)
    count += pp_card_set_get_design (set)->covers[i].picture != NULL;
  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);

      count += card->picture != NULL && !card->retired && card->rarity == card->row->rarity;
    }

  return count;
}

static void
show_contents (PpExportDialog *self)
{
  guint count = count_pictures (self->set);
  g_autofree char *number = pp_number_format (count);

  gtk_widget_set_sensitive (GTK_WIDGET (self->pictures), count > 0);
  if (count == 0)
    gtk_label_set_text (self->contents,
                        _ ("A .packset has its pictures inside. This set has none."));
  else if (!adw_switch_row_get_active (self->pictures))
    gtk_label_set_text (
        self->contents,
        _ ("The pictures stay here. The file will have all the rest, fields included."));
  else
    pp_label_printf (
        self->contents,
        /* Translators: %s is a number. */
        ngettext ("The .packset has its %s picture inside. Anyone who gets the file can see it.",
                  "The .packset has its %s pictures inside. Anyone who gets the file can see them.",
                  count),
        number);
}

static gboolean
is_on_print (PpExportDialog *self)
{
  return adw_view_stack_get_visible_child (self->pages) == GTK_WIDGET (self->form);
}

static void
show_buttons (PpExportDialog *self)
{
  gboolean has_cards = !is_on_print (self) || pp_print_form_get_job (self->form)->cards != NULL;

  adw_dialog_set_content_width (ADW_DIALOG (self), is_on_print (self) ? PRINT_WIDTH : WIDTH);
  gtk_widget_set_visible (self->print, get_format (self) == PP_EXPORT_PDF);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.start", has_cards);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.print", has_cards);
}

static void
show_card (PpExportDialog *self)
{
  pp_card_view_set_card (self->view, pp_card_set_get_card (self->set, get_card_index (self)));
}

static void
list_cards (PpExportDialog *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < pp_card_set_get_size (self->set); i++)
    {
      const PpCard *card = pp_card_set_get_card (self->set, i);

      if (card->retired)
        continue;
      g_array_append_val (self->indices, i);
      gtk_string_list_take (
          names, g_strconcat (card->name, " · ",
                              pp_card_set_get_tier_label (self->set, card->rarity), NULL));
    }
  gtk_drop_down_set_model (self->cards, G_LIST_MODEL (names));
}

static gboolean
show_progress (gpointer data)
{
  PpExportDialog *self = data;

  if (self->n_pages > 0)
    gtk_progress_bar_set_fraction (
        self->progress, (double) g_atomic_int_get (&self->running->n_done) / self->n_pages);
  else
    gtk_progress_bar_pulse (self->progress);

  return G_SOURCE_CONTINUE;
}

static void
job_changed_cb (GtkWidget *widget, PpPrintJob *running)
{
  PpExportDialog *self = PP_EXPORT_DIALOG (widget);

  self->running = running;
  self->n_pages = running != NULL && running->cards != NULL ? pp_print_count_pages (running) : 0;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (!gtk_widget_get_mapped (widget))
    return;

  gtk_progress_bar_set_fraction (self->progress, 0);
  gtk_stack_set_visible_child_name (self->footer, running != NULL ? "busy" : "idle");
  gtk_widget_grab_focus (running != NULL ? self->stop : self->start);
  gtk_widget_set_sensitive (GTK_WIDGET (self->tabs), running == NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->pages), running == NULL);
  if (running != NULL)
    self->timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
}

static void
start_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpExportDialog *self = PP_EXPORT_DIALOG (widget);
  PpExportJob *job;

  if (self->running != NULL)
    return;

  job = is_on_print (self)
            ? pp_export_job_new_for_print (pp_print_form_get_job (self->form), get_format (self))
            : pp_export_job_new (self->set, get_format (self));
  job->with_pictures = adw_switch_row_get_active (self->pictures);
  job->card_index = get_card_index (self);
  job->notify = job_changed_cb;
  if (g_str_equal (action, "export.test-page"))
    job->print.product = PP_PRODUCT_TEST_PAGE;

  if (g_str_equal (action, "export.start"))
    pp_export_job_start (job, widget);
  else
    pp_export_job_print (job, widget);
}

static void
stop_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpExportDialog *self = PP_EXPORT_DIALOG (widget);

  if (self->running != NULL)
    g_cancellable_cancel (self->running->cancellable);
}

static void
pp_export_dialog_unmap (GtkWidget *widget)
{
  stop_action (widget, NULL, NULL);
  g_clear_handle_id (&PP_EXPORT_DIALOG (widget)->timer, g_source_remove);

  GTK_WIDGET_CLASS (pp_export_dialog_parent_class)->unmap (widget);
}

static void
pp_export_dialog_finalize (GObject *object)
{
  PpExportDialog *self = PP_EXPORT_DIALOG (object);

  g_clear_object (&self->set);
  g_array_unref (self->indices);

  G_OBJECT_CLASS (pp_export_dialog_parent_class)->finalize (object);
}

static void
pp_export_dialog_class_init (PpExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_export_dialog_finalize;
  widget_class->unmap = pp_export_dialog_unmap;

  gtk_widget_class_install_action (widget_class, "export.start", NULL, start_action);
  gtk_widget_class_install_action (widget_class, "export.print", NULL, start_action);
  gtk_widget_class_install_action (widget_class, "export.test-page", NULL, start_action);
  gtk_widget_class_install_action (widget_class, "export.stop", NULL, stop_action);

  g_type_ensure (PP_TYPE_CARD_FAN);
  g_type_ensure (PP_TYPE_CARD_VIEW);
  g_type_ensure (PP_TYPE_LIST_SHEET);
  g_type_ensure (PP_TYPE_PRINT_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, tabs);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, fan);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, contents);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, pictures);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, form);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, print);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, list);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, csv);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, view);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, cards);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, footer);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, start);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, stop);
  gtk_widget_class_bind_template_child (widget_class, PpExportDialog, progress);
}

static void
pp_export_dialog_init (PpExportDialog *self)
{
  self->indices = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_bind_property (self->tabs, "active-name", self->pages, "visible-child-name",
                          G_BINDING_DEFAULT);
}

AdwDialog *
pp_export_dialog_new (PpCardSet *set)
{
  PpExportDialog *self = g_object_new (PP_TYPE_EXPORT_DIALOG, NULL);

  self->set = g_object_ref (set);
  adw_window_title_set_subtitle (self->heading, pp_card_set_get_name (set));
  adw_switch_row_set_active (self->pictures, count_pictures (set) > 0);
  pp_card_fan_set_set (self->fan, set);
  pp_list_sheet_show (self->list, set, N_LISTED_ROWS);
  list_cards (self);
  pp_print_form_set_set (self->form, set);
  show_contents (self);
  show_buttons (self);
  show_card (self);
  g_signal_connect_object (self->pictures, "notify::active", G_CALLBACK (show_contents), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->cards, "notify::selected", G_CALLBACK (show_card), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tabs, "notify::active-name", G_CALLBACK (show_buttons), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->form, "changed", G_CALLBACK (show_buttons), self,
                           G_CONNECT_SWAPPED);

  return ADW_DIALOG (self);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/import/pp-import-fields.h"

#include <glib/gi18n.h>

#include "io/lists/pp-cell.h"
#include "io/lists/pp-list-extras.h"

/* A gradebook has hundreds of columns, so rows are made a batch at a time. */
#define BATCH_SIZE 12
#define N_SAMPLES 3
#define LONGEST_SAMPLE 24
#define ROWS_SAMPLED 200

typedef struct
{
  int column;
  gboolean is_copies;
  AdwSwitchRow *row; /* %NULL until it is shown */
} Offer;

struct _PpImportFields
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *more;
  GArray *offers;
  guint n_shown;

  PpList *list;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PpImportFields, pp_import_fields, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static Offer *
get_offer (PpImportFields *self, guint index)
{
  return &g_array_index (self->offers, Offer, index);
}

/* Its first few different values. */
static char *
dup_sample (const PpLayout *layout, int column)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new_null_terminated (N_SAMPLES, g_free, TRUE);

  for (guint i = 0; i < MIN (layout->body->len, ROWS_SAMPLED) && values->len < N_SAMPLES; i++)
    {
      g_autofree char *value =
          pp_cell_shorten (pp_layout_get_cell (layout, i, column), LONGEST_SAMPLE);

      if (value != NULL && !g_ptr_array_find_with_equal_func (values, value, g_str_equal, NULL))
        g_ptr_array_add (values, g_steal_pointer (&value));
    }

  return g_strjoinv (" · ", (char **) values->pdata);
}

static char *
describe (const PpLayout *layout, const Offer *offer)
{
  g_autofree char *sample = dup_sample (layout, offer->column);

  if (offer->is_copies)
    return g_strjoin ("\n", sample, _ ("A card with more copies comes more often within its tier"),
                      NULL);
  if (pp_heading_read (pp_layout_get_heading (layout, offer->column)).kind == PP_HEADING_PRIVATE)
    return g_strjoin ("\n", sample, _ ("This may be private"), NULL);

  return g_steal_pointer (&sample);
}

static void
show_choices (PpImportFields *self)
{
  gboolean is_full = self->list->extras.n_fields == PP_MAX_FIELDS;

  self->showing = TRUE;
  for (guint i = 0; i < self->n_shown; i++)
    {
      const Offer *offer = get_offer (self, i);
      gboolean is_on = offer->is_copies ? self->list->extras.copies == offer->column
                                        : pp_list_has_field (self->list, offer->column);

      adw_switch_row_set_active (offer->row, is_on);
      gtk_widget_set_sensitive (GTK_WIDGET (offer->row), is_on || offer->is_copies || !is_full);
    }
  self->showing = FALSE;

  gtk_widget_set_visible (self->more, self->n_shown < self->offers->len);
}

static void
on_switched (PpImportFields *self, GParamSpec *unused, AdwSwitchRow *row)
{
  gboolean is_on = adw_switch_row_get_active (row);
  const Offer *offer = get_offer (self, 0);

  if (self->showing)
    return;

  while (offer->row != row)
    offer++;

  if (offer->is_copies)
    pp_list_set_copies (self->list, is_on ? offer->column : PP_NO_COLUMN);
  else if (is_on)
    pp_list_add_field (self->list, offer->column, NULL);
  else
    pp_list_remove_field (self->list, offer->column);

  show_choices (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_row (PpImportFields *self, Offer *offer)
{
  g_autofree char *heading = pp_list_dup_column_title (self->list, offer->column);
  g_autofree char *description = describe (&self->list->layout, offer);
  /* Translators: %s is a column's heading, such as Quantity. */
  g_autofree char *as_copies = g_strdup_printf (_ ("Use “%s” as copies"), heading);

  offer->row = g_object_new (ADW_TYPE_SWITCH_ROW, "use-markup", FALSE, NULL);
  g_object_set (offer->row, "title", offer->is_copies ? as_copies : heading, "subtitle",
                description, NULL);
  g_signal_connect_swapped (offer->row, "notify::active", G_CALLBACK (on_switched), self);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (offer->row));
}

static void
show_batch (PpImportFields *self)
{
  guint end = MIN (self->n_shown + BATCH_SIZE, self->offers->len);

  while (self->n_shown < end)
    add_row (self, get_offer (self, self->n_shown++));
  show_choices (self);
}

static void
list_offers (PpImportFields *self)
{
  const PpList *list = self->list;

  for (int column = 0; column < (int) list->layout.n_columns; column++)
    {
      gboolean is_spare = !pp_list_gives_role (list, column) &&
                          *pp_layout_get_sample (&list->layout, column) != '\0';

      if (column == list->extras.copies ||
          (is_spare && pp_extra_columns_may_be_copies (&list->layout, column)))
        g_array_append_vals (self->offers, &(Offer){ .column = column, .is_copies = TRUE }, 1);
      if (is_spare || pp_list_has_field (list, column))
        g_array_append_vals (self->offers, &(Offer){ .column = column }, 1);
    }
}

static void
pp_import_fields_finalize (GObject *object)
{
  g_array_unref (PP_IMPORT_FIELDS (object)->offers);

  G_OBJECT_CLASS (pp_import_fields_parent_class)->finalize (object);
}

static void
pp_import_fields_class_init (PpImportFieldsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_import_fields_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/import-fields.ui");
  gtk_widget_class_bind_template_child (widget_class, PpImportFields, more);
  gtk_widget_class_bind_template_callback (widget_class, show_batch);
}

static void
pp_import_fields_init (PpImportFields *self)
{
  self->offers = g_array_new (FALSE, FALSE, sizeof (Offer));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_import_fields_set_list (PpImportFields *self, PpList *list)
{
  while (self->n_shown > 0)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self),
                                  GTK_WIDGET (get_offer (self, --self->n_shown)->row));
  g_array_set_size (self->offers, 0);

  self->list = list;
  if (list != NULL)
    {
      list_offers (self);
      show_batch (self);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), self->offers->len > 0);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/editor/pp-card-rows.h"

#include <glib/gi18n.h>

#include "ui/common/words/pp-text.h"
#include "ui/studio/editor/pp-card-line.h"
#include "ui/studio/editor/pp-card-question.h"
#include "ui/studio/editor/pp-card-values.h"

/* Of a card's values, side by side. */
#define N_COLUMNS 5
#define N_COMPACT_COLUMNS 3

enum
{
  PROP_COMPACT = 1
};

struct _PpCardRows
{
  AdwBin parent_instance;

  GtkListView *list;
  GtkStringList *ids;
  GPtrArray *lines; /* the PpCardLines that show a row */

  PpSetEdit *edit;
  PpPhotos *photos;
  PpCardSet *sample; /* for the names and colours of the tiers */
  gboolean has_copies;
  gboolean has_quiz;
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (PpCardRows, pp_card_rows, ADW_TYPE_BIN)

static PpCardRow *
get_row (PpCardRows *self, guint place)
{
  return pp_set_edit_get_draft (self->edit)->rows->pdata[place];
}

static PpCardValues *
get_values (PpCardLine *line)
{
  return PP_CARD_VALUES (gtk_widget_get_next_sibling (GTK_WIDGET (line)));
}

static PpCardQuestion *
get_question (PpCardLine *line)
{
  return PP_CARD_QUESTION (gtk_widget_get_next_sibling (GTK_WIDGET (get_values (line))));
}

static void
refresh_line (gpointer line, gpointer data)
{
  PpCardRows *self = data;
  const PpSetDraft *draft = pp_set_edit_get_draft (self->edit);

  pp_card_line_refresh (line, self->sample, !draft->every_tier, !self->compact);
  pp_card_values_show (get_values (line), &draft->design, pp_card_line_get_row (line),
                       self->has_copies, self->compact ? N_COMPACT_COLUMNS : N_COLUMNS);
  pp_card_question_show (get_question (line), self->has_quiz ? pp_card_line_get_row (line) : NULL);
}

static void
on_setup (PpCardRows *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (pp_card_line_new (self->photos)));
  gtk_box_append (GTK_BOX (box), g_object_new (PP_TYPE_CARD_VALUES, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (PP_TYPE_CARD_QUESTION, NULL));
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_focusable (item, FALSE);
  gtk_list_item_set_child (item, box);
}

static void
on_bind (PpCardRows *self, GtkListItem *item)
{
  PpCardLine *line = PP_CARD_LINE (gtk_widget_get_first_child (gtk_list_item_get_child (item)));
  const char *id = gtk_string_object_get_string (gtk_list_item_get_item (item));

  pp_card_line_set_row (line, pp_set_edit_find (self->edit, id));
  refresh_line (line, self);
  g_ptr_array_add (self->lines, line);
}

static void
on_unbind (PpCardRows *self, GtkListItem *item)
{
  PpCardLine *line = PP_CARD_LINE (gtk_widget_get_first_child (gtk_list_item_get_child (item)));

  pp_card_line_set_row (line, NULL);
  pp_card_values_show (get_values (line), NULL, NULL, FALSE, 0);
  pp_card_question_show (get_question (line), NULL);
  g_ptr_array_remove_fast (self->lines, line);
}

static void
pp_card_rows_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, PP_CARD_ROWS (object)->compact);
}

static void
pp_card_rows_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PP_CARD_ROWS (object)->compact = g_value_get_boolean (value);
  pp_card_rows_refresh (PP_CARD_ROWS (object));
}

static void
pp_card_rows_finalize (GObject *object)
{
  g_ptr_array_unref (PP_CARD_ROWS (object)->lines);
  g_clear_object (&PP_CARD_ROWS (object)->sample);

  G_OBJECT_CLASS (pp_card_rows_parent_class)->finalize (object);
}

static void
pp_card_rows_class_init (PpCardRowsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pp_card_rows_get_property;
  object_class->set_property = pp_card_rows_set_property;
  object_class->finalize = pp_card_rows_finalize;

  g_object_class_install_property (
      object_class, PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
pp_card_rows_init (PpCardRows *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);

  self->lines = g_ptr_array_new ();
  self->ids = gtk_string_list_new (NULL);
  self->list = GTK_LIST_VIEW (gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->ids))), factory));
  gtk_list_view_set_tab_behavior (self->list, GTK_LIST_TAB_ITEM);
  pp_accessible_printf (self->list, "%s", _ ("Cards"));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->list, NULL));
}

static void
read_design (PpCardRows *self)
{
  g_clear_object (&self->sample);
  self->sample = pp_set_edit_make_sample (self->edit, NULL);
  self->has_copies = pp_set_edit_has_copies (self->edit);
  /* It stays on, lest the entries vanish while the last of them is retyped. */
  self->has_quiz |= pp_set_draft_has_quiz (pp_set_edit_get_draft (self->edit));
}

void
pp_card_rows_set_edit (PpCardRows *self, PpSetEdit *edit, PpPhotos *photos)
{
  self->edit = edit;
  self->photos = photos;
  read_design (self);
}

void
pp_card_rows_reload (PpCardRows *self)
{
  guint count = pp_set_edit_get_draft (self->edit)->rows->len;
  g_autofree const char **ids = g_new0 (const char *, count + 1);

  for (guint i = 0; i < count; i++)
    ids[i] = get_row (self, i)->id;

  read_design (self);
  gtk_string_list_splice (self->ids, 0, g_list_model_get_n_items (G_LIST_MODEL (self->ids)), ids);
}

void
pp_card_rows_added (PpCardRows *self, guint place)
{
  gtk_string_list_splice (self->ids, place, 0, (const char *[]){ get_row (self, place)->id, NULL });
}

void
pp_card_rows_removed (PpCardRows *self, guint place)
{
  gtk_string_list_remove (self->ids, place);
}

void
pp_card_rows_refresh (PpCardRows *self)
{
  g_ptr_array_foreach (self->lines, refresh_line, self);
}

void
pp_card_rows_focus (PpCardRows *self, guint place)
{
  gtk_list_view_scroll_to (self->list, place, GTK_LIST_SCROLL_NONE, NULL);

  for (guint i = 0; i < self->lines->len; i++)
    if (pp_card_line_get_row (self->lines->pdata[i]) == get_row (self, place))
      pp_card_line_focus_name (self->lines->pdata[i]);
}

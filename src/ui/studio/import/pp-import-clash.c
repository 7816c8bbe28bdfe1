/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/import/pp-import-clash.h"

#include <glib/gi18n.h>

#include "core/cards/pp-field-order.h"
#include "core/cards/pp-set-update.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"

#define NAMES_SHOWN 3
#define REMOVALS_SHOWN 12

typedef enum
{
  CHOICE_UPDATE,
  CHOICE_KEEP_BOTH,
} Choice;

struct _PpImportClash
{
  GtkBox parent_instance;

  GtkLabel *heading;
  AdwToggleGroup *choice;
  GtkWidget *changes;
  GtkLabel *added;
  GtkLabel *changed;
  GtkLabel *removed;
  GtkLabel *left_out;
  GtkLabel *promise;

  PpCardSet *namesake; /* nullable */
  gboolean is_packset;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PpImportClash, pp_import_clash, GTK_TYPE_BOX)

static guint changed_signal;

static gboolean
can_update (PpImportClash *self)
{
  return self->namesake != NULL && pp_card_set_get_kind (self->namesake) == PP_SET_CUSTOM;
}

static gboolean
updates (PpImportClash *self)
{
  return can_update (self) && adw_toggle_group_get_active (self->choice) == CHOICE_UPDATE;
}

static char *
dup_free_name (PpImportClash *self)
{
  return pp_party_suggest_set_name (pp_current_party (), pp_card_set_get_name (self->namesake));
}

/* Takes @summary, and follows it with the first of @names. */
static void
show_names (GtkLabel *label, char *summary, GPtrArray *names, guint most)
{
  g_autoptr (GString) text = g_string_new_take (summary);

  for (guint i = 0; i < MIN (names->len, most); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? C_ ("between names", ", ") : " ",
                            (const char *) names->pdata[i]);
  if (names->len > most)
    g_string_append (text, "…");

  pp_label_take_text (label, names->len > 0 ? g_strdup (text->str) : NULL);
}

static PpSetUpdate
plan_update (PpImportClash *self, PpSetDraft *draft)
{
  return self->is_packset ? pp_set_update_plan_shared (draft, self->namesake)
                          : pp_set_update_plan (draft, self->namesake);
}

/* Returns: whether @draft has any card in common with the namesake */
static gboolean
show_plan (PpImportClash *self, const PpSetDraft *draft)
{
  g_autoptr (PpSetDraft) copy = pp_set_draft_copy (draft);
  g_auto (PpSetUpdate) plan = plan_update (self, copy);
  g_autofree char *added = pp_number_format (plan.added->len);
  g_autofree char *changed = pp_number_format (plan.changed->len);
  g_autofree char *removed = pp_number_format (plan.removed->len);

  show_names (self->added, /* Translators: a number of cards. Their names follow. */
              pp_sentence_new (ngettext ("%s added:", "%s added:", plan.added->len), added),
              plan.added, NAMES_SHOWN);
  show_names (self->changed, /* Translators: a number of cards. Their names follow. */
              pp_sentence_new (ngettext ("%s changed:", "%s changed:", plan.changed->len), changed),
              plan.changed, NAMES_SHOWN);
  show_names (
      self->removed, /* Translators: a number of cards. Their names follow. */
      pp_sentence_new (ngettext ("%s would go:", "%s would go:", plan.removed->len), removed),
      plan.removed, REMOVALS_SHOWN);
  pp_label_take_text (self->left_out, pp_fields_describe_left_out (plan.left_out));
  if (plan.added->len + plan.changed->len + plan.removed->len == 0)
    pp_label_take_text (self->changed, g_strdup (_ ("No card would change.")));

  return plan.n_in_common > MIN (plan.added->len, plan.removed->len);
}

static void
show_choice (PpImportClash *self)
{
  gtk_widget_set_visible (self->changes, updates (self));
  if (updates (self))
    gtk_label_set_text (
        self->promise,
        _ ("Pictures are kept, and cards that anyone owns stay in their collection."));
  else if (can_update (self))
    gtk_label_set_text (self->promise, _ ("The set that you have stays as it is."));
  else
    gtk_label_set_text (self->promise, _ ("A built-in set cannot be updated, so both are kept."));
}

static void
on_chosen (PpImportClash *self)
{
  if (self->showing || self->namesake == NULL)
    return;

  show_choice (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
pp_import_clash_dispose (GObject *object)
{
  g_clear_object (&PP_IMPORT_CLASH (object)->namesake);

  G_OBJECT_CLASS (pp_import_clash_parent_class)->dispose (object);
}

static void
pp_import_clash_class_init (PpImportClashClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_import_clash_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/import-clash.ui");
  gtk_widget_class_bind_template_child (widget_class, PpImportClash, heading);
  gtk_widget_class_bind_template_child (widget_class, PpImportClash, choice);
  gtk_widget_class_bind_template_child (widget_class, PpImportClash, changes);
  gtk_widget_class_bind_template_child (widget_class, PpImportClash, added);
  gtk_widget_class_bind_template_child (widget_class, PpImportClash, changed);
  gtk_widget_class_bind_template_child (widget_class, PpImportClash, removed);
  gtk_widget_class_bind_template_child (widget_class, PpImportClash, left_out);
  gtk_widget_class_bind_template_child (widget_class, PpImportClash, promise);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
pp_import_clash_init (PpImportClash *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_import_clash_show (PpImportClash *self, const PpSetDraft *draft, gboolean is_packset)
{
  PpCardSet *namesake =
      draft != NULL ? pp_party_find_set_by_name (pp_current_party (), draft->name, NULL) : NULL;
  gboolean is_new = g_set_object (&self->namesake, namesake);
  gboolean related;

  self->is_packset = is_packset;
  gtk_widget_set_visible (GTK_WIDGET (self), namesake != NULL);
  if (namesake == NULL)
    return;

  /* Two families share a Mum and a Dad, and an update would replace the rest. */
  related = can_update (self) && show_plan (self, draft);
  self->showing = TRUE;
  if (is_new)
    adw_toggle_group_set_active (self->choice, related ? CHOICE_UPDATE : CHOICE_KEEP_BOTH);
  self->showing = FALSE;

  /* Translators: %s is the name of a set. */
  pp_label_printf (self->heading, _ ("You already have “%s”"), pp_card_set_get_name (namesake));
  gtk_widget_set_visible (GTK_WIDGET (self->choice), can_update (self));
  show_choice (self);
}

PpCardSet *
pp_import_clash_get_updated (PpImportClash *self)
{
  return updates (self) ? self->namesake : NULL;
}

void
pp_import_clash_resolve (PpImportClash *self, PpSetDraft *draft)
{
  if (updates (self))
    {
      PpSetUpdate plan = plan_update (self, draft);

      pp_set_update_clear (&plan);
    }
  else if (self->namesake != NULL)
    {
      g_free (draft->name);
      draft->name = dup_free_name (self);
    }
}

char *
pp_import_clash_dup_outcome (PpImportClash *self)
{
  g_autofree char *name = NULL;

  if (self->namesake == NULL)
    return NULL;
  if (updates (self))
    /* Translators: %s is the name of a set. */
    return pp_sentence_new (_ ("Saving updates “%s”"), pp_card_set_get_name (self->namesake));

  name = dup_free_name (self);

  /* Translators: %s is the name of a set. */
  return pp_sentence_new (_ ("It will be saved as “%s”"), name);
}

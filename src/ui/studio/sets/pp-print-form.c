/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/sets/pp-print-form.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"
#include "ui/studio/sets/pp-print-preview.h"

/* The choices for a set that has everyone in every tier. One for each tier follows. */
enum
{
  SPREAD_AT_RANDOM,
  SPREAD_EVERY_TIER,
  SPREAD_FIRST_TIER,
};

struct _PpPrintForm
{
  AdwBreakpointBin parent_instance;

  PpPrintPreview *preview;
  GtkLabel *problem;
  GtkLabel *place;
  GtkLabel *summary;
  GtkLabel *advice;
  AdwComboRow *product;
  AdwComboRow *source;
  AdwSpinRow *boosters;
  AdwComboRow *spread;
  GtkWidget *roll;
  AdwComboRow *backs;
  GtkWidget *choice;
  GtkEditable *names;
  GtkWidget *tier_row;
  AdwWrapBox *tier_box;
  AdwComboRow *finish;
  AdwSpinRow *copies;
  AdwSwitchRow *with_copies;
  GtkWidget *layout;
  AdwComboRow *paper;
  AdwSpinRow *bleed;
  AdwSpinRow *gap;
  GtkWidget *printer;
  AdwComboRow *edge;
  AdwSpinRow *offset_x;
  AdwSpinRow *offset_y;

  GtkCheckButton *tiers[PP_N_RARITIES];
  GSettings *settings;
  gboolean has_every_tier;
  gboolean has_copies;
  guint64 seed;
  PpPrintJob job;
  guint page;
};

G_DEFINE_FINAL_TYPE (PpPrintForm, pp_print_form, ADW_TYPE_BREAKPOINT_BIN)

static guint changed_signal;

/* As the settings have them. */
static const char *const paper_ids[] = { "a4", "letter", NULL };
static const char *const edge_ids[] = { "long", "short", NULL };

static gboolean
has_spread (PpPrintForm *self)
{
  return self->has_every_tier && adw_combo_row_get_selected (self->source) == PP_PRINT_SET;
}

static PpPrintRun
read_run (PpPrintForm *self)
{
  guint spread = has_spread (self) ? adw_combo_row_get_selected (self->spread) : SPREAD_EVERY_TIER;
  guint finish = adw_combo_row_get_selected (self->finish);
  PpPrintRun run = {
    .source = adw_combo_row_get_selected (self->source),
    .seed = self->seed,
    .n_boosters = (guint) adw_spin_row_get_value (self->boosters),
    .names = gtk_editable_get_text (self->names),
    .one_each = spread != SPREAD_EVERY_TIER,
    .finish = finish < PP_N_FINISHES ? finish : PP_FINISH_PLAIN,
    .rolls_finishes = finish == PP_N_FINISHES,
    .copies = (guint) adw_spin_row_get_value (self->copies),
    .with_copies = adw_switch_row_get_active (self->with_copies),
  };

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (spread >= SPREAD_FIRST_TIER ? tier != spread - SPREAD_FIRST_TIER
                                    : !gtk_check_button_get_active (self->tiers[tier]))
      run.skipped_tiers |= 1U << tier;

  return run;
}

static PpSheetOptions
read_sheet (PpPrintForm *self)
{
  return (PpSheetOptions){
    .paper = adw_combo_row_get_selected (self->paper),
    .backs = adw_combo_row_get_selected (self->backs),
    .edge = adw_combo_row_get_selected (self->edge),
    .offset_x = adw_spin_row_get_value (self->offset_x),
    .offset_y = adw_spin_row_get_value (self->offset_y),
    .bleed = adw_spin_row_get_value (self->bleed),
    .gap = adw_spin_row_get_value (self->gap),
  };
}

static void
show (gpointer widget, gboolean visible)
{
  gtk_widget_set_visible (widget, visible);
}

/* Only what matters to the choices so far is in sight. */
static void
show_rows (PpPrintForm *self, const PpPrintRun *run)
{
  gboolean on_paper = self->job.product == PP_PRODUCT_PAGES;
  gboolean is_owned = run->source == PP_PRINT_OWNED;
  guint spread = has_spread (self) ? adw_combo_row_get_selected (self->spread) : SPREAD_EVERY_TIER;

  show (self->boosters, run->source == PP_PRINT_BOOSTERS);
  show (self->spread, has_spread (self));
  show (self->roll, run->source == PP_PRINT_BOOSTERS || spread == SPREAD_AT_RANDOM ||
                        (run->rolls_finishes && !is_owned));
  show (self->choice, run->source != PP_PRINT_BOOSTERS);
  show (self->tier_row, spread < SPREAD_FIRST_TIER);
  show (self->finish, !is_owned);
  show (self->with_copies, is_owned || self->has_copies);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->with_copies),
                                 is_owned ? _ ("Duplicates too") : _ ("Times each card’s copies"));
  show (self->backs, on_paper);
  show (self->layout, on_paper);
  show (self->printer, on_paper && self->job.sheet.backs == PP_BACKS_DUPLEX);
}

static const char *
get_advice (const PpPrintJob *job)
{
  if (job->product == PP_PRODUCT_SHOP)
    return _ ("A folder with a PNG of each card and of the back: 825×1125 pixels, with bleed.");
  if (job->product == PP_PRODUCT_TABLETOP)
    return _ ("A folder with sheets of cards, and a .json for Tabletop Simulator’s Saved Objects.");
  if (job->sheet.backs == PP_BACKS_FOLD)
    return _ ("Print at actual size. Fold along the dashes, glue, and then cut.");

  return job->sheet.backs == PP_BACKS_DUPLEX
             ? _ ("Print on both sides at actual size, and cut from the front.")
             : _ ("Print at actual size, and the cards are 63×88 mm.");
}

static void
show_page (PpPrintForm *self)
{
  guint n_pages = self->job.cards != NULL ? pp_print_count_pages (&self->job) : 0;
  g_autofree char *total = pp_number_format (n_pages);
  g_autofree char *number = NULL;

  self->page = MIN (self->page, MAX (n_pages, 1) - 1);
  number = pp_number_format (self->page + 1);
  show (self->place, n_pages > 0);
  pp_label_printf (self->place,
                   /* Translators: two numbers. */
                   self->job.product == PP_PRODUCT_PAGES ? _ ("Page %s of %s")
                                                         /* Translators: two numbers. */
                                                         : _ ("Picture %s of %s"),
                   number, total);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "print.previous", self->page > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "print.next", self->page + 1 < n_pages);
  pp_print_preview_show (self->preview, n_pages > 0 ? &self->job : NULL, self->page);
}

static void
refresh (PpPrintForm *self)
{
  g_autoptr (GError) error = NULL;
  PpPrintJob *job = &self->job;
  PpPrintRun run;

  if (job->set == NULL)
    return;

  run = read_run (self);
  g_clear_pointer (&job->cards, g_ptr_array_unref);
  job->cards = pp_print_run_list (&run, job->set,
                                  pp_player_find_album (pp_current_player (), job->set), &error);
  job->booster_size = pp_print_run_get_booster_size (&run, job->set);
  job->sheet = read_sheet (self);
  job->product = adw_combo_row_get_selected (self->product);

  pp_label_take_text (self->problem, error != NULL ? g_strdup (error->message) : NULL);
  pp_label_take_text (self->summary, job->cards != NULL ? pp_text_cards (job->cards->len) : NULL);
  gtk_label_set_text (self->advice, get_advice (job));
  show_rows (self, &run);
  show_page (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
turn_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpPrintForm *self = PP_PRINT_FORM (widget);

  self->page += g_str_equal (action, "print.next") ? 1 : -1;
  show_page (self);
}

static void
roll_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PP_PRINT_FORM (widget)->seed++;
  refresh (PP_PRINT_FORM (widget));
}

static gboolean
read_choice (GValue *value, GVariant *variant, gpointer ids)
{
  g_value_set_uint (value, g_str_equal (g_variant_get_string (variant, NULL), ((char **) ids)[1]));
  if (*g_variant_get_string (variant, NULL) == '\0')
    g_value_set_uint (value, pp_paper_get_default ());

  return TRUE;
}

static GVariant *
write_choice (const GValue *value, const GVariantType *type, gpointer ids)
{
  return g_variant_new_string (((char **) ids)[g_value_get_uint (value) == 1]);
}

static void
remember_choice (PpPrintForm *self, const char *key, AdwComboRow *row, const char *const *ids)
{
  g_settings_bind_with_mapping (self->settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                read_choice, write_choice, (gpointer) ids, NULL);
}

static void
pp_print_form_dispose (GObject *object)
{
  PpPrintForm *self = PP_PRINT_FORM (object);

  pp_print_job_clear (&self->job);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (pp_print_form_parent_class)->dispose (object);
}

static void
pp_print_form_class_init (PpPrintFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_print_form_dispose;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "print.previous", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "print.next", NULL, turn_action);
  gtk_widget_class_install_action (widget_class, "print.roll", NULL, roll_action);

  g_type_ensure (PP_TYPE_PRINT_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/print-form.ui");
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, preview);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, problem);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, place);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, summary);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, advice);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, product);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, source);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, boosters);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, spread);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, roll);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, backs);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, choice);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, names);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, tier_row);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, tier_box);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, finish);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, copies);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, with_copies);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, layout);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, paper);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, bleed);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, gap);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, printer);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, edge);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, offset_x);
  gtk_widget_class_bind_template_child (widget_class, PpPrintForm, offset_y);
}

static void
pp_print_form_init (PpPrintForm *self)
{
  g_autoptr (GtkStringList) finishes = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->seed = g_random_int ();

  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    gtk_string_list_append (finishes, pp_finish_get_label (finish));
  gtk_string_list_append (finishes, _ ("At random"));
  adw_combo_row_set_model (self->finish, G_LIST_MODEL (finishes));

  self->settings = g_settings_new (PP_APP_ID);
  remember_choice (self, "print-paper", self->paper, paper_ids);
  remember_choice (self, "print-edge", self->edge, edge_ids);
  g_settings_bind (self->settings, "print-offset-x", self->offset_x, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "print-offset-y", self->offset_y, "value",
                   G_SETTINGS_BIND_DEFAULT);
}

static void
list_tiers (PpPrintForm *self, PpCardSet *set)
{
  g_autoptr (GtkStringList) spreads = gtk_string_list_new (NULL);

  gtk_string_list_append (spreads, _ ("At random"));
  gtk_string_list_append (spreads, _ ("All six"));
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      GtkWidget *label = gtk_label_new (pp_card_set_get_tier_label (set, tier));

      gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
      self->tiers[tier] = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "active", TRUE,
                                        "visible", pp_card_set_count_tier (set, tier) > 0, NULL);
      pp_accessible_printf (self->tiers[tier], "%s", pp_card_set_get_tier_label (set, tier));
      g_signal_connect_swapped (self->tiers[tier], "toggled", G_CALLBACK (refresh), self);
      adw_wrap_box_append (self->tier_box, GTK_WIDGET (self->tiers[tier]));
      gtk_string_list_append (spreads, pp_card_set_get_tier_label (set, tier));
    }
  adw_combo_row_set_model (self->spread, G_LIST_MODEL (spreads));
}

void
pp_print_form_set_set (PpPrintForm *self, PpCardSet *set)
{
  g_return_if_fail (self->job.set == NULL);

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);

      self->has_every_tier |= card->rarity != card->row->rarity;
      self->has_copies |= card->row->copies > 1;
    }
  list_tiers (self, set);
  self->job.set = g_object_ref (set);
  refresh (self);
}

const PpPrintJob *
pp_print_form_get_job (PpPrintForm *self)
{
  return &self->job;
}

PpPaper
pp_print_form_recall_paper (void)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  g_autoptr (GVariant) id = g_settings_get_value (settings, "print-paper");
  g_auto (GValue) paper = G_VALUE_INIT;

  read_choice (g_value_init (&paper, G_TYPE_UINT), id, (gpointer) paper_ids);

  return g_value_get_uint (&paper);
}

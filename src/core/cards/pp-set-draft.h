/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-set-design.h"

G_BEGIN_DECLS

#define PP_MIN_CARDS 5
#define PP_MAX_CARDS 100000

/* In characters: of a card's line of text, and of its id. */
#define PP_MAX_CARD_TEXT 200
#define PP_MAX_CARD_ID 200

typedef enum
{
  PP_SET_CUSTOM,
  PP_SET_BUILT_IN,
  /* A custom set that is gone, and is kept only for the cards that players own. */
  PP_SET_DELETED,
} PpSetKind;

#define PP_MAX_WRONG_ANSWERS 3

/* A card's own quiz question. Each part has %PP_MAX_CARD_TEXT characters at most. */
typedef enum
{
  PP_PART_QUESTION, /* without it, the card's name is asked */
  PP_PART_ANSWER,   /* without it, its line of text is right */
  PP_PART_WRONG,    /* the first of them */
  PP_PART_EXPLANATION = PP_PART_WRONG + PP_MAX_WRONG_ANSWERS,
  PP_N_PARTS,
} PpQuestionPart;

typedef struct
{
  char *id; /* unique in its set; %NULL until a new card is given one */
  char *name;
  PpRarity rarity;
  gboolean retired;    /* taken out of the set, but still owned */
  char *text;          /* nullable */
  char *source_rarity; /* nullable: the word that an imported list had, of %PP_MAX_NAME at most */
  PpPicture *picture;  /* nullable */
  gboolean is_whole_card;      /* its picture is all of the card, with no frame of ours */
  char *fields[PP_MAX_FIELDS]; /* each nullable: as typed, for those of its set's design */
  guint copies;           /* its weight within its tier, up to %PP_MAX_COPIES; 0 stands for 1 */
  char *quiz[PP_N_PARTS]; /* each nullable */
} PpCardRow;

/**
 * PpSetDraft:
 *
 * A set while it is typed, edited or read from a file. A #PpCardSet is made from it.
 */
typedef struct
{
  char *id; /* the set that it is, or replaces; %NULL for a new one */
  char *name;
  PpSetKind kind;
  const PpSetRules *rules;
  gboolean every_tier; /* each row is a card of each tier, unless it is retired */
  gboolean unrated;    /* it is from a list that states no rarities, so its tiers mean nothing */
  PpSetDesign design;
  GPtrArray *rows; /* of PpCardRow */
} PpSetDraft;

PpSetDraft *pp_set_draft_new (const char *id, const char *name);

/* All of it but its rows, or all of it. */
PpSetDraft *pp_set_draft_copy_empty (const PpSetDraft *self);
PpSetDraft *pp_set_draft_copy (const PpSetDraft *self);
void pp_set_draft_free (PpSetDraft *self);

/* Leaves the rows that a person sees in the set. */
void pp_set_draft_drop_retired (PpSetDraft *self);

/* The cards that it makes, retired ones aside. */
guint pp_set_draft_count_cards (const PpSetDraft *self);

/* Returns: (transfer full): the id of the card that @row makes in @tier */
char *pp_card_row_dup_card_id (const PpCardRow *row, PpRarity tier);

/* Returns: (transfer full): the id of the row that @row was made of, before it was retired */
char *pp_card_row_dup_origin (const PpCardRow *row);

/* Whether it has any part of a question, and whether any row has. */
gboolean pp_card_row_has_quiz (const PpCardRow *row);
gboolean pp_set_draft_has_quiz (const PpSetDraft *self);

/* Whether they make the same card, whatever their ids. */
gboolean pp_card_row_looks_alike (const PpCardRow *a, const PpCardRow *b);

/* Returns: (transfer none): the new last row */
PpCardRow *pp_set_draft_add (PpSetDraft *self, const char *id, const char *name, PpRarity rarity);
PpCardRow *pp_set_draft_add_copy (PpSetDraft *self, const PpCardRow *row);

/* Whether it has nothing that a plain list with pictures lacks. */
gboolean pp_set_draft_is_plain (const PpSetDraft *self);

/* Numbers, if that is all that the field at @index holds. */
PpFieldKind pp_set_draft_guess_field_kind (const PpSetDraft *self, guint index);

/* Whether it has enough cards to play with, and not too many. */
gboolean pp_set_draft_check_size (const PpSetDraft *self, GError **error);

typedef enum
{
  PP_MATCH_NAMES,
  /* Besides, an unknown name that stands where a vanished one stood is that card, renamed. */
  PP_MATCH_RENAMES,
  /* The same, even where no name is known. */
  PP_MATCH_PLACES,
} PpMatch;

/* Gives the rows that have no id those of the rows of @old that they stand for. */
void pp_set_draft_adopt_ids (PpSetDraft *self, const PpSetDraft *old, PpMatch match);

/* Gives new ids to the rows that have none, avoiding those of @old, which may be %NULL. They follow
 * from all the names, so the same list always gets the same ids, and no other list does. */
void pp_set_draft_fill_ids (PpSetDraft *self, const PpSetDraft *old);

/* Whether @id is one of those. Any other, such as `card-1` or `17`, may be a stranger's too. */
gboolean pp_card_id_is_unique (const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpSetDraft, pp_set_draft_free)

G_END_DECLS

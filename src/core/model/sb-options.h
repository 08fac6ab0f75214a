/* Options are data: one table per topic feeds the popovers, the flags, --help and saved files. */
#pragma once

#include <glib.h>

#define SB_N_DIFFICULTIES 3

typedef enum { SB_OPTION_CHOICE, SB_OPTION_NUMBER, SB_OPTION_FLAG } SbOptionKind;

typedef enum {
  SB_GROUP_METHOD = 1 << 0,     /* which algorithm runs */
  SB_GROUP_CONVENTION = 1 << 1, /* what courses disagree on */
  SB_GROUP_RESULT = 1 << 2,     /* what is shown once the run has ended */
  SB_GROUP_PRACTICE = 1 << 3,   /* what the learner is asked */
  SB_GROUP_GENERATOR = 1 << 4,  /* wishes for a new exercise */
  SB_GROUP_EDIT = 1 << 5,       /* aids in Edit and Play */
  SB_GROUP_SETUP = 1 << 6,      /* the opponent, or what a button there generates */
  SB_GROUP_EXPERIMENT = 1 << 7,
} SbOptionGroup;

/* Those that decide what is asked about a problem, and what is right. */
#define SB_GROUPS_POSING (SB_GROUP_METHOD | SB_GROUP_CONVENTION | SB_GROUP_PRACTICE)

/* An option and a choice are each known in three ways.
 *
 * The `id` stands for it in exercise codes, which are printed on paper. It is never changed or
 * used again, and is unique within a topic, or for a choice within its option.
 *
 * The `key` stands for it in documents and on the command line, and never changes either.
 *
 * Its place in the table orders the controls, and indexes SbOptions.values. It is stored nowhere,
 * so an entry may be put in anywhere. */
typedef struct {
  guint id;
  const char *key;
  const char *label;
} SbChoice;

typedef struct SbOptions SbOptions;

/* Labels are untranslated. Tables end with an entry whose key is NULL. */
typedef struct {
  guint id;
  const char *key;
  const char *label;
  SbOptionKind kind;
  SbOptionGroup group;
  const SbChoice *choices;
  /* Never changes, since documents leave it out. A number outside min…max means "off". */
  gint32 fallback;
  gint32 min;
  gint32 max;
  gboolean (*applies)(const SbOptions *options); /* NULL: always */
  gboolean outlasts_presets;                     /* of its group, which say nothing about it */
  /* What the present choice comes to, where its label leaves that open. Translated; may be NULL. */
  const char *(*describe)(const SbOptions *options, guint index);
} SbOption;

/* No option may have this id. Exercise codes use it as a separator. */
#define SB_RESERVED_OPTION_ID 255

/* The start of an entry; further fields may follow. */
#define SB_CHOICE(id, name, text, place, list) id, name, text, SB_OPTION_CHOICE, place, list
#define SB_FLAG(id, name, text, place, on) id, name, text, SB_OPTION_FLAG, place, NULL, on
#define SB_NUMBER(id, name, text, place, usual, least, most)                                       \
  id, name, text, SB_OPTION_NUMBER, place, NULL, usual, least, most

/* Copied by assignment. The values are interned, and sb_options_put swaps them for others. */
struct SbOptions {
  const SbOption *table;
  const gint32 *values; /* a number, a truth, or the place of a choice */
};

/* Settings such as "cut=strict shapes=triangles"; the rest of the group takes its defaults. */
typedef struct {
  const char *key;
  const char *label;
  const char *settings;
  SbOptionGroup group;
} SbPreset;

SbOptions sb_options_default(const SbOption *table);
guint sb_options_count(const SbOption *table);
void sb_options_put(SbOptions *options, guint index, gint32 value);

/* For an option of two choices: takes the other. */
void sb_options_toggle(SbOptions *options, guint index);

/* Keeps the user's conventions, and resets what belonged to the old problem. */
SbOptions sb_options_for_other_problem(const SbOptions *options);

gboolean sb_options_equal(const SbOptions *a, const SbOptions *b);

gboolean sb_options_applies(const SbOptions *options, guint index);

gboolean sb_options_set(SbOptions *options, const char *key, const char *text, GError **error);
gboolean sb_options_set_all(SbOptions *options, const char *settings, GError **error);
char *sb_options_get_text(const SbOptions *options, guint index);

void sb_options_apply_preset(SbOptions *options, const SbPreset *preset);

/* The preset that these options amount to, or NULL. */
const SbPreset *sb_options_find_preset(const SbOptions *options, const SbPreset *presets);

gboolean sb_option_can_be_off(const SbOption *option);

/* "equal|strict", the default first; or "N". */
char *sb_option_syntax(const SbOption *option);

/* An option's value in the form that outlasts changes to its table, and back. */
gint32 sb_option_value_to_id(const SbOption *option, gint32 value);
gboolean sb_option_value_from_id(const SbOption *option, gint32 id, gint32 *value);

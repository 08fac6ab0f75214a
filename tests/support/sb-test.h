/* What the test programs share. */
#pragma once

#include "sb-document-file.h"
#include "sb-exercise.h"
#include "sb-marking.h"
#include "sb-random.h"
#include "sb-score.h"
#include "sb-tree.h"

#include <string.h>

void sb_test_init(int *argc, char ***argv);

/* Removes a file or a whole folder. */
void sb_test_remove(const char *path);

/* The text of a file in tests/data. */
char *sb_test_read_sample(const char *name);

/* These fail the test if the text or the settings are faulty. */
SbProblem *sb_test_problem(const SbTopic *topic, const char *text);
SbOptions sb_test_options(const SbTopic *topic, const char *settings);
SbDocument *sb_test_document(const SbTopic *topic, const char *text, const char *settings);
SbSolution *sb_test_solve(const SbTopic *topic, const char *text, const char *settings);
char *sb_test_json(const SbSolution *solution);
SbDocument *sb_test_read_document(const char *text);

/* The sentences of all steps, one after the other. */
char *sb_test_tell(const SbSolution *solution);

/* With further exam answers, given as in a document: "node.0.value=3 edge.1.cut=yes". */
SbDocument *sb_test_answer(const SbDocument *document, const char *entries);

/* Both treat the document as an exam that has been handed in. */
SbMarking *sb_test_mark(const SbDocument *document);
SbDocument *sb_test_with_model_answers(const SbDocument *document);

/* An exercise as the generator sets it; `settings` go over its usual ones. */
SbExercise sb_test_exercise(const SbTopic *topic, guint generator, const char *settings,
                            guint64 seed);
SbDocument *sb_test_generate(SbExercise exercise);

typedef enum {
  SB_TEST_PLAIN,     /* small integers with many ties */
  SB_TEST_DECORATED, /* also names, players, fractions and infinities */
} SbTestFlavour;

gboolean sb_test_option_allows(const SbOptions *options, guint index, gint32 value);

/* An irregular tree in the notation. */
char *sb_test_random_tree(SbRandom *random, guint depth, SbTestFlavour flavour);

/* A uniform tree with values of two digits. */
char *sb_test_uniform_tree(guint depth, guint branching);

/* Settings for each combination of root, cut rule, direction and returned value. */
#define SB_TEST_N_CONVENTIONS 24
char *sb_test_convention(guint number);

#define sb_assert_contains(text, part)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr(text, part) == NULL)                                                                \
      g_error("%s: “%s” is not in “%s”", G_STRLOC, part, text);                                    \
  }                                                                                                \
  G_STMT_END

/* The pages of the Learn pane. They are data: all words are untranslated. */
#pragma once

#include "sb-i18n.h"
#include "sb-topic.h"

#define SB_MAX_PARAGRAPHS 4

#define SB_MAX_WRONG_ANSWERS 2

typedef struct {
  const char *label;
  const char *objection;
} SbWrongAnswer;

/* If the right answer is a number, one is typed, and the wrong ones are those to be expected.
 * Otherwise all are offered to choose from. */
typedef struct {
  const char *question;
  const char *reason;
  const char *right;
  SbWrongAnswer wrong[SB_MAX_WRONG_ANSWERS];
} SbSelfTest;

gboolean sb_self_test_is_typed(const SbSelfTest *test);
/* The labels in the order in which they are offered, translated; NULL past the last. */
const char *sb_self_test_choice(const SbSelfTest *test, guint place);
/* For a typed number or a choice's label: NULL if it is right, else why not. */
const char *sb_self_test_object(const SbSelfTest *test, const char *answer);

/* Tables end with an entry whose title is NULL. */
struct SbLesson {
  SbExample example;  /* its title is the page's, and its picture the page's figure */
  gboolean is_solved; /* in the figure */
  const char *paragraphs[SB_MAX_PARAGRAPHS];
  SbSelfTest test;
  const char *table;     /* follows the first paragraph: lines of cells between bars; or NULL */
  const SbTopic *sequel; /* another topic of the tab, to which the page links; or NULL */
  /* Whether it is about this problem; the book opens at the last that is. May be NULL. */
  gboolean (*suits)(const SbProblem *problem, const SbOptions *options);
};

/* The topic's page with this number, from 0; NULL past the last. */
static inline const SbLesson *sb_lesson_find(const SbTopic *topic, guint number)
{
  for (const SbLesson *lesson = topic->lessons; lesson->example.title != NULL; lesson++) {
    if (number-- == 0)
      return lesson;
  }
  return NULL;
}

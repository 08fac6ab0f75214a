/* Exams and their files, for tests. */
#pragma once

#include "sb-hand-out.h"

/* With one exercise for each of the topics, which are named with spaces between them; "?" is a
 * question in words. `names` has one on each line. */
SbExam *sb_test_exam(const char *topics, const char *names, guint64 seed);

/* The text of her file, with the model answers. */
char *sb_test_solved_hand_out(const SbExam *exam, guint32 variant);
/* The text of the exam's file, once everyone has handed in the model answers. */
char *sb_test_marked_exam(SbExam *exam);

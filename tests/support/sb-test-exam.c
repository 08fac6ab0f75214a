#include "sb-test-exam.h"

#include "sb-entering.h"
#include "sb-exam-file.h"
#include "sb-exercise.h"
#include "sb-hand-in.h"
#include "sb-test.h"
#include "sb-topics.h"

SbExam *sb_test_exam(const char *topics, const char *names, guint64 seed)
{
  SbExam *exam = sb_exam_new();
  g_auto(GStrv) words = g_strsplit(topics, " ", -1);
  g_auto(GStrv) list = g_strsplit(names, "\n", -1);
  for (char **word = words; *word != NULL; word++) {
    const SbTopic *topic = sb_topics_find(*word);
    SbOptions options =
        topic != NULL ? sb_exercise_usual_options(topic, SB_NEWEST_GENERATOR) : (SbOptions){0};
    sb_exam_add(exam, topic, &options, NULL);
  }
  if (list[0] != NULL)
    sb_exam_set_names(exam, (const char *const *)list);
  sb_exam_seed(exam, seed, SB_NEWEST_GENERATOR);
  g_assert_true(sb_exam_draw(exam, NULL, NULL));
  return exam;
}

char *sb_test_solved_hand_out(const SbExam *exam, guint32 variant)
{
  g_autoptr(SbHandOut) hand_out = sb_hand_out_new(exam, variant, NULL);
  for (guint i = 0; i < exam->items->len; i++) {
    const SbDocument *document = sb_hand_out_document(hand_out, i);
    g_autoptr(SbDocument) solved =
        document != NULL ? sb_document_as_solved(document, NULL, NULL) : NULL;
    if (solved != NULL)
      sb_hand_out_put(hand_out, i, solved);
  }
  hand_out->is_final = TRUE;
  return sb_hand_out_write(hand_out);
}

char *sb_test_marked_exam(SbExam *exam)
{
  g_autofree char *folder = g_dir_make_tmp("spielbaum-XXXXXX", NULL);
  g_autoptr(GArray) unread = sb_unread_list_new();
  g_assert_true(sb_exam_draw(exam, NULL, NULL));
  g_assert_true(sb_exam_hand_out(exam, folder, TRUE, NULL, NULL));
  g_assert_true(sb_exam_collect(exam, (const char *[]){folder, NULL}, unread, NULL, NULL));
  sb_test_remove(folder);
  exam->is_handed_out = TRUE;
  return sb_exam_write(exam);
}

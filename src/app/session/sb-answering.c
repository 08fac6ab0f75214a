#include "sb-answering.h"

#include "sb-entering.h"

typedef struct {
  SbResponse response;
  gboolean moves_on;
} Entering;

static const SbMarking *marking_of(SbSession *session)
{
  return sb_session_view(session)->marking;
}

const SbField *sb_answering_field(SbSession *session)
{
  const SbMarking *marking = marking_of(session);
  return marking != NULL ? sb_marking_field(marking, sb_session_focus(session)) : NULL;
}

const SbField *sb_answering_open(SbSession *session)
{
  const SbMarking *marking = marking_of(session);
  return marking != NULL && marking->style == SB_STYLE_GUIDED ? marking->open
                                                              : sb_answering_field(session);
}

static SbDocument *enter(const SbDocument *before, gpointer data, SbChanging *changing,
                         GError **error)
{
  const Entering *entering = data;
  changing->cursor = entering->response.entries[entering->response.count - 1].at;
  changing->moves_on = entering->moves_on;
  return sb_document_enter(before, &entering->response, changing->reading.progress, error);
}

void sb_answering_respond(SbSession *session, const SbResponse *response, gboolean moves_on)
{
  g_return_if_fail(response->count > 0);
  Entering entering = {*response, moves_on};
  sb_session_change(session, (SbChange){.apply = enter,
                                        .data = g_memdup2(&entering, sizeof entering),
                                        .free_data = g_free});
}

static void give_up(SbSession *session, gpointer data G_GNUC_UNUSED)
{
  const SbMarking *marking = marking_of(session);
  if (marking != NULL && marking->open != NULL)
    sb_answering_respond(session, &(SbResponse){{{marking->open->at, SB_GIVEN_UP}}, 1}, TRUE);
}

void sb_answering_give_up(SbSession *session)
{
  sb_session_when_ready(session, give_up, NULL, NULL);
}

static SbDocument *check(const SbDocument *before, gpointer data G_GNUC_UNUSED,
                         SbChanging *changing, GError **error G_GNUC_UNUSED)
{
  SbDocument *after = sb_document_copy(before);
  after->checked = TRUE;
  changing->cursor = SB_NO_TARGET;
  return after;
}

void sb_answering_check(SbSession *session)
{
  sb_session_change(session, (SbChange){.apply = check});
}

static SbDocument *start_over(const SbDocument *before, gpointer data G_GNUC_UNUSED,
                              SbChanging *changing, GError **error G_GNUC_UNUSED)
{
  changing->cursor = SB_NO_TARGET;
  SbDocument *after = sb_document_with_answers(before, NULL);
  sb_document_clear_answers(after, after->style);
  return after;
}

void sb_answering_start_over(SbSession *session)
{
  sb_session_change(session, (SbChange){.apply = start_over});
}

static SbDocument *set_style(const SbDocument *before, gpointer style, SbChanging *changing,
                             GError **error G_GNUC_UNUSED)
{
  if (before->style == GPOINTER_TO_UINT(style))
    return sb_document_ref(before);
  SbDocument *after = sb_document_copy(before);
  after->style = GPOINTER_TO_UINT(style);
  changing->cursor = SB_NO_TARGET;
  return after;
}

void sb_answering_set_style(SbSession *session, SbStyle style)
{
  sb_session_change(session, (SbChange){.apply = set_style, .data = GUINT_TO_POINTER(style)});
}

static SbDocument *move(const SbDocument *before, gpointer place, SbChanging *changing,
                        GError **error)
{
  const SbRearrangement *rearrangement =
      sb_practice_rearrangement(before->problem->topic, &before->options);
  if (rearrangement == NULL || changing->cursor.part != SB_PART_NODE || changing->cursor.id == 0)
    return sb_document_ref(before);
  return sb_document_with_problem(before, rearrangement->move(before->problem, &before->options,
                                                              &changing->cursor,
                                                              GPOINTER_TO_UINT(place), error));
}

void sb_answering_move(SbSession *session, guint32 place)
{
  sb_session_change(session, (SbChange){.apply = move, .data = GUINT_TO_POINTER(place)});
}

void sb_answering_replay(SbSession *session, const SbField *field)
{
  gint step = (gint)field->step;
  sb_session_set_mode(session, SB_MODE_WATCH);
  sb_session_step(session, step);
}

/* The boxes of one item are one mistake, and so is a stretch that she has left empty. */
static guint first_after(const SbMarking *marking, const SbField *mistake)
{
  guint index = 0;
  while (index < marking->fields->len && sb_marking_at(marking, index)->item <= mistake->item)
    index++;
  while (mistake->mark == SB_MARK_MISSING && index < marking->fields->len &&
         !sb_marking_at(marking, index)->given &&
         sb_marking_at(marking, index)->part == mistake->part)
    index++;
  return index;
}

gboolean sb_answering_find_mistake(SbSession *session, gboolean from_start)
{
  const SbMarking *marking = sb_session_view(session)->marking;
  const SbField *shown = from_start ? NULL : sb_answering_field(session);
  for (guint i = shown != NULL ? first_after(marking, shown) : 0; i < marking->fields->len; i++) {
    const SbField *field = sb_marking_at(marking, i);
    if (sb_mark_is_mistake(field->mark)) {
      sb_cursor_set_focus(sb_session_cursor(session), field->at);
      return TRUE;
    }
  }
  return FALSE;
}

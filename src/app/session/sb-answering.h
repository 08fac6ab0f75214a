/* What a learner can do to a session in Practise mode. Each acts on the cursor as it is when its
 * turn comes; in guided practice the cursor is the open question. */
#pragma once

#include "sb-session.h"

/* The box under the cursor, or NULL. */
const SbField *sb_answering_field(SbSession *session);

/* The box that an answer would go to, or NULL. */
const SbField *sb_answering_open(SbSession *session);

/* In an exam the cursor ends up on the last box answered, or with `moves_on` on the one after it.
 */
void sb_answering_respond(SbSession *session, const SbResponse *response, gboolean moves_on);
void sb_answering_give_up(SbSession *session);

void sb_answering_check(SbSession *session);
void sb_answering_start_over(SbSession *session);
void sb_answering_set_style(SbSession *session, SbStyle style);

/* For a rearrangement: puts the cursor's node at this place among its siblings. */
void sb_answering_move(SbSession *session, guint32 place);

/* Turns to Watch, at the step that explains the box. */
void sb_answering_replay(SbSession *session, const SbField *field);

/* Puts the cursor on the next mistake of a checked exam, at once. FALSE if there is none. */
gboolean sb_answering_find_mistake(SbSession *session, gboolean from_start);

/* The boxes that a learner fills in, with their marks. */
#pragma once

#include "sb-marking.h"
#include "sb-pen.h"
#include "sb-text-style.h"

#define SB_BOX_HEIGHT 28.0

SbInk sb_mark_ink(SbMark mark);
/* A mark's sign in a small disc. */
void sb_badge_paint(const SbPen *pen, SbMark mark, SbInk ink, SbPoint centre, double scale);

/* At zoom 1, for numbers whose text is at most this wide. */
double sb_box_width(const SbAsk *ask, double number_width);

/* The box if it is in sight in this scene, else NULL. */
const SbField *sb_box_field(const SbScene *scene, SbTarget at);

void sb_box_paint(const SbPen *pen, const SbMarking *marking, const SbField *field, SbRect rect,
                  double scale);
/* The same in two layers, for boxes that touch. */
void sb_box_paint_frame(const SbPen *pen, const SbMarking *marking, const SbField *field,
                        SbRect rect, double scale);
void sb_box_paint_entry(const SbPen *pen, const SbMarking *marking, const SbField *field,
                        SbRect rect, SbTextStyle style);
/* The entry without its mark. */
void sb_box_paint_text(const SbPen *pen, const SbMarking *marking, const SbField *field,
                       SbRect rect, SbTextStyle style);
/* Only the mark, if there is one to show. */
void sb_box_paint_mark(const SbPen *pen, const SbMarking *marking, const SbField *field,
                       SbPoint centre, double scale);
/* What is being typed into a box, over whatever that holds. */
void sb_box_paint_typing(const SbPen *pen, SbRect rect, const char *text);

/* Questions about the whole problem stand in a strip of their own. 0 if there are none. */
double sb_form_height(const SbScene *scene);
double sb_form_width(const SbScene *scene);
SbRect sb_form_locate(const SbScene *scene, SbRect strip, SbTarget at);
void sb_form_paint(const SbPen *pen, const SbScene *scene, SbRect strip);

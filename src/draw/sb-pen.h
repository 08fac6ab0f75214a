/* Cairo with a palette, and the few shapes that every painter needs. */
#pragma once

#include "sb-palette.h"

#include <cairo.h>

typedef struct {
  double x;
  double y;
} SbPoint;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} SbRect;

/* What lies in the middle of an area. Over a tree, y counts levels. */
typedef struct {
  double x;
  double y;
  double zoom;
} SbCamera;

/* In pixels of a screen that is 768 high. */
#define SB_LEAST_PROJECTED_TEXT 18.0

typedef struct {
  cairo_t *cr;
  SbTheme theme;
  gboolean is_bold;      /* thick lines, for a projector */
  double least_text;     /* smaller text is enlarged towards this size, as far as it has room */
  double fade;           /* 0 for full ink, 1 for none */
  double *smallest_text; /* if set, it is lowered to the size of each text that is written */
  GArray *badges; /* if set, it collects each mark's SbRect in device space, for rings to spare */
} SbPen;

static inline SbRect sb_rect_around(SbPoint centre, double width, double height)
{
  return (SbRect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline SbPoint sb_rect_centre(SbRect rect)
{
  return (SbPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline SbRect sb_rect_grow(SbRect rect, double by)
{
  return (SbRect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline gboolean sb_rect_contains(SbRect rect, SbPoint point)
{
  return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
         point.y <= rect.y + rect.height;
}

static inline double sb_mix(double from, double to, double share)
{
  return from + (to - from) * share;
}

static inline SbPoint sb_point_mix(SbPoint from, SbPoint to, double share)
{
  return (SbPoint){sb_mix(from.x, to.x, share), sb_mix(from.y, to.y, share)};
}

static inline SbRect sb_rect_mix(SbRect from, SbRect to, double share)
{
  return (SbRect){sb_mix(from.x, to.x, share), sb_mix(from.y, to.y, share),
                  sb_mix(from.width, to.width, share), sb_mix(from.height, to.height, share)};
}

static inline gboolean sb_rect_is_near(SbRect a, SbRect b)
{
  return ABS(a.x - b.x) + ABS(a.y - b.y) + ABS(a.width - b.width) + ABS(a.height - b.height) < 0.5;
}

static inline SbRect sb_rect_scale(SbRect rect, double factor)
{
  return sb_rect_around(sb_rect_centre(rect), rect.width * factor, rect.height * factor);
}

static inline SbPen sb_pen_with_opacity(const SbPen *pen, double opacity)
{
  SbPen faded = *pen;
  faded.fade = 1 - (1 - pen->fade) * opacity;
  return faded;
}

void sb_pen_ink(const SbPen *pen, SbInk ink);

void sb_pen_clip(const SbPen *pen, SbRect rect);
/* These three only add to the path. */
void sb_pen_rect(const SbPen *pen, SbRect rect);
void sb_pen_rounded(const SbPen *pen, SbRect rect, double radius);
void sb_pen_line(const SbPen *pen, SbPoint from, SbPoint to);

void sb_pen_fill(const SbPen *pen, SbInk ink);
void sb_pen_stroke(const SbPen *pen, SbInk ink, double width);
void sb_pen_stroke_dashed(const SbPen *pen, SbInk ink, double width, double dash);
void sb_pen_fill_and_stroke(const SbPen *pen, SbInk fill, SbInk line, double width);

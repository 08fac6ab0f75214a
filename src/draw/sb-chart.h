#pragma once

#include "sb-experiment.h"
#include "sb-pen.h"

void sb_chart_paint(const SbChart *chart, const SbPen *pen, SbRect area);

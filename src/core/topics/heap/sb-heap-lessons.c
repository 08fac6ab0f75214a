#include "sb-lessons.h"

const SbLesson sb_heap_lessons[] = {
    {{N_("A Tree in an Array"), "2 5 3 9 6 4\ndo: extract", "heap=min base=1"},
     FALSE,
     {N_("A min-heap is a binary tree, filled level by level, in which no child is smaller than its parent. So the minimum is at the root. Stored from place 1, the children of place i are 2i and 2i + 1."),
      N_("To insert, append the element and swap it up while it is smaller than its parent. To extract, move the last element to the root and swap it down with its smaller child, as long as it is greater than that. Both follow one path, so they take at most log₂ n swaps.")},
     {N_("What is the array after one extraction?"),
      N_("3 5 4 9 6. The 4 moves to the root and is swapped with the 3."),
      N_("3, 5, 4, 9, 6"),
      {{N_("4, 5, 3, 9, 6"),
        N_("The new root is larger than one of its children, so it must still sink.")},
       {N_("3, 4, 5, 6, 9"),
        N_("A heap is not sorted. Only the path on which the root sinks changes.")}}}},
    {{0}},
};

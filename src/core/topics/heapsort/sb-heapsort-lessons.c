#include "sb-lessons.h"

const SbLesson sb_heapsort_lessons[] = {
    {{N_("Sorting with a Heap"), "7 4 3 2 5", "heap=min build=insert"},
     FALSE,
     {N_("Heapsort first turns the array into a heap. Then it extracts the root again and again, and puts it into the place that has just become free behind the heap. It needs no second array and on the order of n log₂ n comparisons, but it is not stable."),
      N_("The heap can be built by inserting one element after the other. Floyd’s method instead lets every inner node sink, from the last to the root, and needs fewer than 2n comparisons.")},
     {N_("In which order does the array end up if you sort with a min-heap?"),
      N_("Descending, since the smallest element is the first to go to the back. For ascending order, use a max-heap."),
      N_("Descending"),
      {{N_("Ascending"),
        N_("The smallest element comes out first, but it is swapped to the back.")}}}},
    {{0}},
};

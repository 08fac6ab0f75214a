#include "sb-lessons.h"

const SbLesson sb_compare_lessons[] = {
    {{N_("Which Sort When?"), "9 4 12 1 7 15 3 10 6 14 2 11 8 16 5 13", NULL},
     TRUE,
     {N_("Sorts are measured by their comparisons, as a function of the number n of keys. In the table, log stands for log₂, and constant factors are left out."),
      N_("A sort is stable if equal keys keep their order. That matters when a list that is sorted by first name is sorted again by surname."),
      N_("No sort that only compares can do better than n log n in the worst case: it must tell n! orders apart, and each comparison at best halves those that remain.")},
     {N_("Which sort is stable, and never takes quadratic time?"),
      N_("Mergesort pays for that with a second array."),
      N_("Mergesort"),
      {{N_("Heapsort"), N_("It is never quadratic, but its swaps carry keys past equal ones.")},
       {N_("Quicksort"), N_("It is quadratic in the worst case, and not stable.")}}},
     N_("Sort|Best|Worst|Stable\nInsertion|n|n²|yes\nSelection|n²|n²|no\nBubble|n|n²|yes\nMerge|n log n|n log n|yes\nHeap|n log n|n log n|no\nQuick|n log n|n²|no")},
    {{0}},
};

#include "sb-lessons.h"

const SbLesson sb_mergesort_lessons[] = {
    {{N_("Merging Two Lists"), "1 4 7 | 2 3 9", "method=merge"},
     TRUE,
     {N_("The smallest element of two sorted lists is at the front of one of them. So compare the two front elements, take the smaller, and repeat. When one list is empty, the rest of the other follows without any comparison."),
      N_("In a tie the left element goes first. Equal keys thus keep their order: the sort is stable.")},
     {N_("How many comparisons does it take to merge two lists of three?"),
      N_("At least 3, if everything in one list is smaller than everything in the other. At most 5, since the last element needs none."),
      N_("From 3 to 5"),
      {{N_("Always 6"), N_("The last element is placed without a comparison.")},
       {N_("Always 9"),
        N_("Not every pair is compared: each comparison places one element for good.")}}}},
    {{N_("What Mergesort Costs"), "5 2 7 4 1 8 6 3", "method=bottom-up"},
     TRUE,
     {N_("A single element is a sorted list. Bottom-up, each pass merges neighbouring lists and so doubles their length. Top-down, the array is halved, both halves are sorted in the same way, and then they are merged."),
      N_("Either way there are ⌈log₂ n⌉ rows with fewer than n comparisons each: about n log₂ n, even in the worst case. The price is a second array to merge into.")},
     {N_("What is the worst case for 8 elements?"),
      N_("4 · 1 + 2 · 3 + 1 · 7 = 17 comparisons."),
      "17",
      {{"24", N_("That is n · log₂ n. But in each merge the last element needs no comparison.")},
       {"12", N_("That is the best case.")}}}},
    {{0}},
};

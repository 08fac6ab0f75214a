#include "sb-lessons.h"

const SbLesson sb_knapsack_lessons[] = {
    {{N_("Take It or Leave It"), "3 9\n2 5\n2 5\ncapacity: 4", "bound"},
     FALSE,
     {N_("Each item is either packed or left out, so n items make 2ⁿ loads. The constraint is the weight: once a load is too heavy, adding more cannot help."),
      N_("A bound prunes further. If even all the remaining items could not beat the best load so far, the branch is given up. It is the same idea as a cut in alpha-beta.")},
     {N_("The capacity is 4. Why not simply start with the item that is worth most for its weight?"),
      N_("Here that is item 1, and nothing fits beside it: value 9. The other two together are worth 10."),
      N_("It may leave room that nothing fits into"),
      {{N_("That item may be too heavy"),
        N_("It does fit here. Look at what can be packed beside it.")},
       {N_("One can: that is always best"),
        N_("That holds only if items can be cut into pieces.")}}}},
    {{0}},
};

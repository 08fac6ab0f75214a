#include "sb-knapsack.h"

const SbAnswerChoice sb_knapsack_moves[] = {{"take", N_("Take it"), "+", "te1+"},
                                            {"leave", N_("Leave it"), "–", "lw0-"},
                                            {"back", N_("Take back"), "↩", "<bz"},
                                            {0}};

SbKnapsack *sb_knapsack_new(const SbTopic *topic)
{
  SbKnapsack *knapsack = sb_problem_new(topic, sizeof *knapsack);
  knapsack->capacity = -1;
  return knapsack;
}

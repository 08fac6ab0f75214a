#include "sb-lessons.h"

#include "sb-topics.h"
#include "sb-tree-options.h"

static gboolean is_plain(const SbProblem *problem, const SbOptions *options)
{
  return !sb_tree_rules_for(sb_tree_of(problem), options).prunes;
}

static gboolean is_pruned(const SbProblem *problem, const SbOptions *options)
{
  return sb_tree_rules_for(sb_tree_of(problem), options).prunes;
}

static gboolean is_negamax(const SbProblem *problem, const SbOptions *options)
{
  return sb_tree_rules_for(sb_tree_of(problem), options).is_negamax;
}

static gboolean has_chance(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED)
{
  return sb_tree_of(problem)->has_chance;
}

static gboolean has_payoffs(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED)
{
  return sb_tree_of(problem)->n_players > 0;
}

static gboolean has_x(const SbProblem *problem, const SbOptions *options G_GNUC_UNUSED)
{
  return sb_tree_of(problem)->has_x;
}

const SbLesson sb_tree_lessons[] = {
    {{N_("What Game Theory Studies"), "[[1, -1], [0, 0]]", "algorithm=minimax"},
     FALSE,
     {N_("Game theory asks what to do when the outcome also depends on what others do. It is used for prices and auctions, negotiations, traffic, evolution and, of course, board games. In the prisoner’s dilemma two suspects each keep quiet or confess. The table gives your years in prison, then the other’s."),
      N_("Whatever the other does, confessing saves you a year. So both confess, and both are worse off than if they had kept quiet. If the game is repeated, tit-for-tat does well: start by cooperating, then copy the other’s last move."),
      N_("In a zero-sum game, such as the one in the figure, cooperation gains nothing: what one player wins, the other loses. One number for each ending is then enough.")},
     {N_("Why is the prisoner’s dilemma not a zero-sum game?"),
      N_("The total is not fixed: it is 2, 3 or 4 years. Both can gain at the same time."),
      N_("The total is not fixed"),
      {{N_("No payoff is negative"),
        N_("That does not matter. Any fixed total would do as well as 0.")},
       {N_("Both choose at once"),
        N_("They do in rock, paper, scissors too, and that is zero-sum.")}}},
     N_("You|Other is quiet|Other confesses\nkeep quiet|1, 1|3, 0\nconfess|0, 3|2, 2"),
     &sb_matrix_topic},
    {{N_("Games as Trees"), "A:[B:[3, 8], C:[9, 1]]", "algorithm=minimax strategy"},
     FALSE,
     {N_("Our games have two players and are zero-sum. They are finite: every game ends, and there are only so many moves to choose from. They have perfect information: there are no dice and no hidden cards."),
      N_("Such a game is a tree. Nodes are positions, edges are moves, and each leaf holds the payoff for Max. Max wants it high, and Min wants it low."),
      N_("A strategy for Max fixes one move wherever Max is to move, and is ready for every reply. It is optimal if its worst leaf is as good as it can be. Optimal play never counts on a mistake.")},
     {N_("The highest payoff, 9, lies below C. Should Max move there?"),
      N_("No. At C it is Min who chooses, and takes the 1. Moving to B makes sure of 3."),
      N_("No"),
      {{N_("Yes"), N_("Who chooses at C, and would that player take the 9?")}}}},
    {{N_("Minimax"), "A:[B:[D:[4, -1], 8], C:[E:[1, 6], 2]]", "algorithm=minimax"},
     FALSE,
     {N_("The value of a node is the payoff that results if both play optimally from there. A leaf’s value is its payoff. A Max node takes the largest of its children’s values, and a Min node the smallest."),
      N_("So the values rise from the leaves to the root. A best move leads to a child with the same value as its parent. Minimax reads every leaf: with b moves in each position and depth d, that is b to the power of d.")},
     {N_("What is the root worth?"),
      N_("Max moves at D and E: D = max(4, −1) = 4 and E = max(1, 6) = 6. Min moves at B and C: B = min(4, 8) = 4 and C = min(6, 2) = 2. At the root, A = max(4, 2) = 4, so Max moves to B."),
      "4",
      {{"8", N_("That is the highest leaf, but Min does not let Max get there.")},
       {"2", N_("That is the value of C. At the root, Max takes the higher of B and C.")}}},
     .suits = is_plain},
    {{N_("Depth Limits and Estimates"), "[[3, 9]~4, [1, 8]~6]", "algorithm=minimax depth=1"},
     FALSE,
     {N_("Most trees are far too large to search to the end. A program stops at a fixed depth and estimates the positions there, in chess for instance by counting the pieces. Minimax then treats the estimates as payoffs."),
      N_("The result is only as good as the estimates. Whatever happens just past the limit goes unseen.")},
     {N_("Which move does Max choose at depth 1, and which is really best?"),
      N_("The right-hand one, because 6 is more than 4. But Min answers it with 1, whereas the left move is worth 3."),
      N_("It chooses right, but left is best"),
      {{N_("It chooses right, and that is best"),
        N_("Look below the estimate: which leaf does Min take there?")},
       {N_("It chooses left, and that is best"),
        N_("At depth 1 Max sees only the estimates, 4 and 6.")}}}},
    {{N_("α, β and the Two Cuts"), "[[4, [7, 9]], [3, 9]]", "algorithm=alphabeta"},
     TRUE,
     {N_("Alpha-beta passes two bounds down the tree. α is what Max is already sure of on the way to this node, and β what Min is sure of. At the root they are −∞ and ∞. A Max node raises α, and a Min node lowers β."), N_("If a Min node finds a value of at most α, Max will never come here, so its other children are skipped. That is an α-cut. If a Max node finds a value of at least β, Min will avoid it. That is a β-cut."),
      N_("Some courses cut only if the bound is passed, not if it is just met. Set yours under Conventions.")},
     {N_("Why is neither 9 read?"),
      N_("On the left Min is sure of 4, and Max finds 7 ≥ 4: a β-cut. On the right Max is sure of 4, and Min finds 3 ≤ 4: an α-cut."),
      N_("A β-cut, and then an α-cut"),
      {{N_("An α-cut, and then a β-cut"),
        N_("The first falls at a Max node, whose value has reached β.")},
       {N_("9 is too high to matter"), N_("The search cannot know what a skipped leaf holds.")}}},
     .suits = is_pruned},
    {{N_("Why the Value Never Changes"), "[[5, 6], [2, ?, ?]]", "algorithm=alphabeta"},
     TRUE,
     {N_("Max is sure of 5 on the left. On the right, Min has found a 2. The unread leaves can only lower that minimum, so the node is worth at most 2, and the root is worth 5 whatever they hold."),
      N_("Every cut is like this: it skips only what a player higher up would avoid anyway. So the root gets exactly its minimax value. A node that was cut short knows only a bound.")},
     {N_("Is the right-hand node worth 2?"),
      N_("Not necessarily. It is worth 2 or less, and Max needs to know no more than that."),
      N_("It is worth 2 or less"),
      {{N_("It is worth exactly 2"),
        N_("An unread leaf could hold less, and Min would take that.")},
       {N_("It is worth 2 or more"), N_("Min can always take the 2.")}}}},
    {{N_("Move Order and the Best Case"), "[[7, 8], [4, 5], [1, 2]]", "algorithm=alphabeta"},
     TRUE,
     {N_("The sooner a good move is tried, the tighter the bounds for all the others. In the worst order, alpha-beta may have to read every leaf, as minimax does; but some trees allow a cut in any order."),
      N_("With b moves everywhere, depth d and the best move always first, it reads only b^⌈d/2⌉ + b^⌊d/2⌋ − 1 leaves. For even d that is about twice the square root of the number of all leaves, so the same time suffices for nearly twice the depth.")},
     {N_("A deeper tree has b = 3 and d = 3. How many of its 27 leaves are read at best?"),
      N_("9 + 3 − 1 = 11 leaves."),
      "11",
      {{"12", N_("Do not forget the − 1 of the formula.")},
       {"9", N_("That is only the first term. Add b^⌊d/2⌋ − 1.")}}}},
    {{N_("Negamax"), "[[3, 5], [2, 9]]", "view=mover"},
     TRUE,
     {N_("What Max wins, Min loses. So if every number is written as the player to move sees it, both want the highest, and one function serves for both."),
      N_("A node changes the sign of what its children return, and passes down (−β, −α). It reads just the leaves that alpha-beta reads.")},
     {N_("A node’s children return 4 and −1. What does it return?"),
      N_("The higher of −4 and 1 is 1."),
      "1",
      {{"4", N_("Change the signs first.")}, {"-1", N_("That is how the opponent sees it.")}}},
     .suits = is_negamax},
    {{N_("Dice in the Tree"), "[chance[1/4 > 8, 3/4 > 0], chance[2, 4]]", NULL},
     FALSE,
     {N_("At a chance node nobody chooses. It is worth the mean of its children, each weighted by its probability. With Max and chance alone this is called expectimax, and with Min as well expectiminimax."),
      N_("Any leaf can change a mean, so nothing is cut across chance. That changes if all leaves are known to lie in a range: each one read then narrows what the node can be worth.")},
     {N_("What is the root worth?"),
      N_("The left move is worth 1/4 · 8 = 2, and the right one 3."),
      "3",
      {{"4", N_("The 8 comes about only one time in four.")},
       {"2", N_("Chance is no opponent: the 4 counts as much as the 2.")}}},
     .suits = has_chance},
    {{N_("A Payoff for Each Player"), "[[(3, 1), (0, 2)], (1, 1)]\nplayers: 2", NULL},
     FALSE,
     {N_("If one player’s gain need not be the other’s loss, each leaf has a payoff for everybody. From the leaves upwards, whoever moves takes the child with the most for herself. This is backward induction."),
      N_("Nothing can be cut: an unread leaf might be better for everybody at once.")},
     {N_("What does player 1 get?"),
      N_("On the left, player 2 would take (0, 2). So player 1 goes right and gets 1."),
      "1",
      {{"3", N_("On the left it is player 2 who chooses, by the second number.")},
       {"0", N_("Player 1 foresees that, and has a better move.")}}},
     .suits = has_payoffs},
    {{N_("An Unknown Leaf"), "[[2, 5], [x, 7]]", "algorithm=alphabeta"}, FALSE, {N_("Exams like to put an x into a leaf and ask for which values something is skipped. Search as usual, with x as a letter. Each comparison with x then splits the numbers into cases."), N_("Check the limits on their own: whether a tie cuts depends on your course. In Watch, a slider for x shows the cuts come and go.")}, {N_("For which x is the 7 skipped, if a tie cuts?"), N_("Max is sure of 2, so Min stops as soon as it finds 2 or less."), N_("For x ≤ 2"), {{N_("For x ≥ 2"), N_("A high x gives Max hope, so the search must go on.")}, {N_("For x ≤ 7"), N_("The search cannot compare x with a leaf that it has not read.")}}}, .suits = has_x},
    {{0}},
};

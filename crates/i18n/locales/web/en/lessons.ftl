## Each part of a lesson stands above the search that web/src/lab/lessons.tsx gives it.

lesson = Lesson
lesson-back = Back
lesson-next = Next
lesson-place = Part { $part } of { $parts }
lesson-explore = Open it to change it
lesson-tree = The game tree
lesson-tree-1 =
    A position is a node, and each legal move is a branch to another. A finished game is a leaf, worth 1 if x has won, −1 if o has, and 0 for a draw.
    Three cells are empty here. Step forward with the arrow button, and count the ways in which the game can end.
lesson-tree-2 =
    From the empty board the tree has 549,946 nodes. Only its top is drawn, and the number with a plus counts the nodes below. Click such a node to open it.
    Go to the last step. With best play every first move is worth 0: tic-tac-toe is a draw.
lesson-minimax = Minimax
lesson-minimax-1 =
    MAX wants a high number and MIN a low one. So a MAX node is worth its largest child, and a MIN node its smallest.
    The best leaf is 14, under D. Before you step through, guess why MAX does not go there.
lesson-minimax-2 =
    The same rule plays a real game. The search goes down to a leaf, brings its value up, and tries the next move.
    Look for a move after which every reply of o's is worth 1. That is what a forced win is.
lesson-evaluation = Evaluation
lesson-evaluation-1 =
    Most trees are too large to finish. The search stops at a depth, and an evaluation function guesses what each position there is worth.
    Here it counts the lines still open to x, minus those open to o. Moves that are mirror images are searched once.
lesson-evaluation-2 =
    A search is only as wise as its evaluation. These two searches visit the same Othello positions. The first counts discs. The second counts the moves that each side has.
    Compare their values for the same leaf, and the reply that each expects.
lesson-pruning = Pruning
lesson-pruning-1 =
    α is the value that MAX is already sure to get. β is the value that MIN is already sure to get. Once α ≥ β at a node, its other children cannot change the choice.
    The left branch gives MAX 4. On the right MIN finds a 2. Jump to the cut: does it matter what the last leaf is?
lesson-pruning-2 =
    Pruning loses nothing. Alpha-beta finds the same move and the same value as minimax, with fewer nodes.
    Notice that C ends as ≤ 2. That is an upper bound: C is worth 2 at most. The root needs to know no more.
lesson-pruning-3 =
    How much is cut depends on the order. From the left, this tree's best moves come first, and four leaves are skipped. From the right, no leaf is skipped.
    That is why engines work hard to try the likeliest move first.
lesson-negamax = Negamax
lesson-negamax-1 =
    What is good for one player is just as bad for the other. So if each value is taken from the side of the player who is to move, every node can take the largest.
    A value changes its sign on the way up. B is worth 3 to MAX, so it shows −3. Watch it become 3 again at the root.
lesson-negamax-2 =
    Pruning works in the same way. The window (α, β) is turned round to (−β, −α) on the way down.
    Alpha-beta and negamax visit the same nodes and make the same cuts. Only the signs differ.
lesson-negamax-3 =
    In congklak a player whose last shell falls in the store moves again. The sign must change only when the turn does.
    Look for the step that says "with no change of sign". A program that always negates gets this game wrong.
lesson-null-windows = NegaScout and MTD(f)
lesson-null-windows-1 =
    A window is the pair (α, β). A null window, such as (3, 4), has no whole number inside it. It asks only "is this move better than 3?", and that is quicker to answer.
    NegaScout asks it of every move after the first. C fails the test at once. D passes, so it is searched again to find its value.
lesson-null-windows-2 =
    MTD(f) uses nothing but null windows. Each pass over the tree gives a lower or an upper bound, and it stops when the two meet.
    A table remembers the earlier passes. Go to the last step, and read the bounds under the tree.
lesson-greedy = Greedy, and where it fails
lesson-greedy-1 =
    A greedy algorithm looks no further than its own move. It lists the candidates, drops those that are not feasible, rates the rest, and takes the best.
    Here the rating is the number of discs turned over. Watch the ratings appear on the board.
lesson-greedy-2 =
    The best step now need not lead to the best end. Here greedy plays o in a corner, since a corner lies on more lines than a side. But x then blocks in the last corner, makes two threats at once, and wins.
    Alpha-beta sees that, and takes a side, which draws.
lesson-backtracking = Backtracking
lesson-backtracking-1 =
    Backtracking follows one path for as long as it can. The node that it is expanding is the E-node. A node that may still get children is live. A node that can get no more is dead.
    Jump to the retreat, and watch it leave the dead end for the nearest live node.
lesson-backtracking-2 = Breadth-first search takes the oldest live node, where backtracking takes the newest. Its tree grows a level at a time, so the first route that it finds has the fewest steps.
lesson-bounds = Branch and bound
lesson-bounds-1 =
    Place four queens by backtracking, so that none attacks another. Each level of the tree places the queen of one row.
    A node whose queen is attacked is killed at once, so nothing below it is ever generated.
lesson-bounds-2 =
    Which items give the most profit, and fit the knapsack? Backtracking kills only the nodes that are too heavy.
    Branch and bound also works out ub, the most that a node could still earn. It expands the highest first, and kills those that cannot beat the best solution.
lesson-halves = Divide and conquer
lesson-halves-1 =
    To find the heaviest tile that fits, divide the hand in two until each part has one or two tiles. Those are easy. Then merge the answers on the way up.
    Each merge compares only the two lightest and the two heaviest.
lesson-dice = Dice
lesson-dice-1 =
    Nobody chooses a roll. So a chance node, drawn round, is worth the mean of its children, each weighted by its probability. This is expectimax.
    Which is better: an even chance of 8 or nothing, or a one in four chance of 9 and otherwise 3?
lesson-dice-2 =
    In Ludo every move is followed by a roll, with six children that are equally likely. Red has rolled a 4, and has two pawns that can take it.
    The die multiplies the tree by six at each turn, so the search cannot look far.
lesson-hidden = Hidden tiles
lesson-hidden-1 =
    A player who cannot see the other hands does not know which tree it is in. So it imagines many deals that agree with all it has seen. It plays each move out in every deal, and chooses the move with the best mean result.
    The agent is never shown the true deal.
lesson-monte-carlo = Monte Carlo
lesson-monte-carlo-1 =
    Monte Carlo search needs no evaluation function. It plays to the end at random, and sees who wins. Each simulation has four steps: select a path, add one node, play the game out, and carry the result back up.
    n counts a node's visits. Moves that do well are tried more, and the others now and then.
lesson-monte-carlo-2 =
    This is how computers learned Go, where a good evaluation is very hard to write. The search knows only the rules.
    Go to the last step, and see on the board where its visits went.
lesson-learning = Q-learning
lesson-learning-1 =
    This agent does not search. It keeps a table with a value, Q, for each move in each position. At first every value is 0.
    It has played one game against itself. The last move got a reward r: 1 for a win, or 0 for a draw. The update moves Q towards that reward, by the learning rate α.
lesson-learning-2 =
    An earlier move gets no reward. It learns from Q′, the value of the best move of the next turn. That move is the opponent's, so its sign is changed.
    So values spread backwards from the end of the game. X can win at once here. Raise the number of games, and see when the table finds that move.
lesson-learning-3 =
    Press “Watch it learn”. After each round of games, the agent plays a fixed opponent. The curve shows its score.
    Stop it early and play against it. Then let it finish, and try again.
lesson-learning-4 =
    Press “Watch it learn”. Here the learning rate is 0.01. Each update changes little, so the values on the board are still near 0. Choose α = 1, and see them grow.
    Yet the two curves are nearly the same. In Nim a move always has the same result, so even a tiny value shows which move is best. With dice, a high rate would keep only the last roll.
lesson-learning-5 =
    With the chance ε, the agent makes a random move. This is exploration. Otherwise it plays its best move, which is exploitation. Press “Watch it learn”. The second curve only explores, and rises more slowly.
    Now choose ε = 0. It still learns, since a move that has lost falls below the untried ones. But its table is smaller, so there are positions that it knows nothing of.

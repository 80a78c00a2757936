### Explanations, comparisons, exercises and reviews.

## Pages

film-first = First
film-back = Back
film-next = Next
film-cut = Next cut
film-last = Last
film-play = Play
film-fit = Fit
film-step = Step

## Traces

trace-title = { $agent } ({ $game }). { $result }
trace-result = { $seat } plays { $choice }.
trace-result-valued = { $seat } plays { $choice }, with the value { $value }.
trace-conclusion = { $result } { $facts }
trace-best-line = Best line: { $line }.
trace-by-seat = Values by seat: { $values }.
trace-counts = Nodes visited: { $nodes }.
trace-counts-cuts = Nodes visited: { $nodes }; cuts: { $cuts }.
trace-pruned = The leaves skipped, by number: { $leaves }.
trace-opened = Only node #{ $number } and what is below it are shown.
trace-leaf-name = leaf { $number }
trace-branch-name = branch { $number }
trace-branch-leaves = branch { $number } (leaves: { $leaves })
trace-enter = Visit { $node }, where { $role } chooses.
trace-enter-window = Visit { $node }, where { $role } chooses, with α = { $alpha } and β = { $beta }.
trace-enter-chance = Visit { $node }, a chance node: its value is the weighted mean of its children's.
trace-leaf = Visit { $node }: its value is { $value }.
trace-end = Visit { $node }: the game is over, and is worth { $value }.
trace-horizon = Visit { $node }, at the depth limit: the evaluation gives { $value }.
trace-horizon-term = Visit { $node }, at the depth limit: the evaluation, { $name }, gives { $value }.
trace-horizon-terms = Visit { $node }, at the depth limit: the evaluation is { $sum } = { $value }.
trace-table = Visit { $node }: the transposition table already has its value, { $value }.
trace-folded = Search { $node } and what is below it (nodes: { $count }): its value is { $value }.
trace-folded-cuts = Search { $node } and what is below it (nodes: { $count }; cuts: { $cuts }): its value is { $value }.
trace-improve = At { $node }, the best so far for { $role } is { $value }, from { $child }.
trace-window-moves = { $sentence } So { $end } becomes { $value }.
trace-reject = At { $node }, { $role } keeps { $best }: { $child } gives { $value }, which is no better.
trace-leave = Go back from { $node }, whose value is { $value }.
trace-leave-bound = Go back from { $node }, whose value is { $value }. That is only a bound, but enough to show that it cannot change the choice.
trace-leave-mean = Go back from { $node }, whose value is { $sum } = { $value }.
trace-cut = At { $node }, { $why }. Cut: { $skipped }.
trace-why-alpha = { $value } { $sign } α = { $alpha }, so MAX will never choose this branch
trace-why-beta = { $value } { $sign } β = { $beta }, so MIN will never choose this branch
trace-why-win = { $role } has found a win, and no other move can be better
trace-why-goal = one move reaches the goal, and one is enough
trace-why-refuted = one reply spoils the goal, so the branch is abandoned
trace-merge = By symmetry, { $moves } would give the same position as { $same }, so only { $same } is searched.
trace-negamax = In negamax each value is from the side of the player who is to move. So every node takes the largest, and a value changes its sign when it passes to the other player.
trace-enter-turned = Visit { $node }, where { $role } chooses. The window is turned round to (−β, −α), so here α = { $alpha } and β = { $beta }.
trace-negate = That is MAX's value. At { $node } it would be MIN's turn, and from MIN's side { $own } is { $value }.
trace-gives-negated = { $child } gives −{ $own } = { $value }
trace-gives-same = { $child } gives { $value }, with no change of sign since the same player moves again
trace-negamax-improve = At { $node }, { $gives }. That is the best so far.
trace-negamax-reject = At { $node }, { $gives }. That is no better than { $best }.
trace-why-opponent = { $value } { $sign } β = { $beta }, so the opponent will never allow this branch
trace-leave-outside = Go back from { $node }, whose value is { $value }. It lies outside the window, so only this bound is known.
trace-null-window = At { $node }, ask only whether the next move beats α = { $alpha }. The null window for that is ({ $alpha }, { $above }).
trace-re-search = At { $node }, { $gives }. That beats α but is only a lower bound, so search it again with the window ({ $alpha }, { $beta }).
trace-pass = Pass { $number }: search the root with the null window ({ $alpha }, { $beta }).
trace-fails-high = The search fails high with { $value }, which is a lower bound
trace-fails-low = The search fails low with { $value }, which is an upper bound
trace-pass-exact = The search gives { $value }, which is exact
trace-bounds = { $found }. Now { $lower } ≤ value ≤ { $upper }.
trace-bounds-met = { $found }. The bounds have met, so the value is { $value }.
figure-pass = pass { $number }
legend-negamax = Each node's value and window are from the side of its own player.
trace-horizon-working = Visit { $node }, at the depth limit. The evaluation is { $name }: f(n) = { $sum } = { $value }. { $counts }
working-term = In { $name }, { $own }, and { $theirs }.
working-count = { $seat } has { $count }
working-items = { $seat } has { $count } ({ $list })
trace-rate-in-words = Selection: with { $candidate }, { $words }.
trace-take-first = { $words }, so it comes first
trace-take-first-by = { $words }. That is a tie, which { $breaker } breaks
trace-take-first-of = { $words }. { $count } moves are as good, and this one was tried first
trace-take-unvalued = Take { $candidate }: { $why }. Solution set: { $solution }.
tactic-edge = Priority: the square nearest an edge, and of those the one nearest a corner.
tactic-blocking = Priority: first a pawn that joins another of its own, then one that is in no blockade, and last one that breaks a blockade.
tactic-hitter = Priority: first a capture, of the pawn that has come furthest; then the pawn that ends closest behind an opposing one.
tactic-quick-move = Priority: the pawn that has come furthest.
tactic-no-one-left-behind = Priority: the pawn that is furthest behind. One in the yard is behind all the others.
rated-edge = the distance to the edge is { $edge }, and along the edge to a corner { $corner }
rated-pass = no pawn moves
rated-pawn = the pawn { $progress ->
    [0] in the yard
    *[other] on { $progress }
    }
rated-joins = { $pawn } joins another of its own
rated-free = { $pawn } neither joins nor leaves a blockade
rated-breaks = { $pawn } breaks a blockade
rated-captures = { $pawn } can capture a pawn that has come { $progress } squares
rated-chases = { $pawn } captures nothing, and ends { $count } behind an opposing pawn
rated-chases-none = { $pawn } captures nothing, and has no opposing pawn ahead
rated-progress = the pawn { $count ->
    [0] is still in the yard
    [one] has come 1 square
    *[other] has come { $count } squares
    }
trace-fits-first = Match: { $piece } has { $pips } pips. The table is empty, and it may open.
trace-may-not-open = Match: { $piece } has { $pips } pips. The table is empty, but another tile must open.
trace-generate = Generate { $node }, at depth { $depth }, and put it at the back of the queue.
trace-dequeue = Take { $node } from the front of the queue, and generate its children.
trace-deeper-levels = The deeper levels are generated in the same way (nodes: { $count }).
trace-back-up = Back up: at { $node }, the best of the children for { $role } is { $value }.
trace-seek-win = Goal: a win, whatever the opponent does.
trace-seek-draw = No win can be forced. New goal: at least a draw.
trace-force-ours = The E-node is { $node }. It is our turn, so one move that reaches the goal is enough.
trace-force-theirs = The E-node is { $node }. It is the opponent's turn, so the goal must hold after every reply.
trace-force-reached = At { $node } { $why }: the goal is reached.
trace-force-dead = At { $node } { $why }: it is a dead node, so step back.
trace-force-won = the game is won
trace-force-lost = the game is lost
trace-force-drawn = the game is drawn
trace-force-horizon = the depth limit is met, which counts as a draw
trace-force-folded = the search goes on below (nodes: { $count })
trace-force-one-works = one of our moves works
trace-force-none-works = none of our moves works
trace-force-none-refutes = no reply stops us
trace-force-one-refutes = a reply stops us
trace-deals = The other hands are hidden, so they are dealt at random (deals: { $deals }), and in each deal these moves are searched: { $moves }.
trace-deals-played = The other hands are hidden, so they are dealt at random many times, in ways that agree with the passes so far. In each deal these moves are played out to the end: { $moves }.
trace-deal-name = deal { $number }
trace-in-deal = Suppose that the tiles lie as in deal { $number }, and play { $choice }.
trace-mean = Over all the deals, the mean value of { $choice } is { $value }.
trace-by-deal = in the first deals
trace-in-simulation = Simulation { $number }, { $sentence }
trace-phase-deal = the deal: the unseen tiles are dealt at random.
trace-phase-roll = selection: chance gives { $choice }.
trace-phase-select = selection: { $choice } has the highest UCB, mean + exploration = { $bound }.
trace-phase-select-by-prior = selection: { $choice } has the highest sum of its estimate and its prior's bonus, { $bound }.
trace-phase-runner-up = { $sentence } Next is { $choice }, with { $bound }.
trace-phase-expand = expansion: { $choice } has not been tried here, and becomes a node.
trace-phase-simulate = playout: random moves to the end of the game (moves: { $plies }) give the rewards { $rewards }.
trace-phase-play-out = playout: the engine's quick rules play to the end of the game (moves: { $plies }). The rewards are { $rewards }.
trace-phase-update = backpropagation: each node on the way adds a visit, and the reward of the player who moved into it. Rewards/visits: { $counts }.
trace-more-simulations = Simulations { $first } to { $last } go the same way.
trace-most-visited = The simulations are done ({ $count } in all), and the most visited move is played.
trace-candidates = Candidate set ({ $count }): { $list }.
trace-all-feasible = Feasibility: every candidate is feasible.
trace-not-feasible = Feasibility: these are not feasible ({ $count }): { $list }.
trace-rate = Selection: { $candidate } has { $values }.
trace-take = Take { $candidate }: { $why }. Solution set: { $solution }. Objective: { $objective }.
trace-take-highest = it is the highest by { $by }
trace-take-tie-broken = it ties as the highest by { $by }, and { $breaker } breaks the tie
trace-take-tied = { $count } tie as the highest by { $by }, and it was tried first
trace-stuck = No candidate is feasible, and greedy never goes back on a choice.
trace-more-rounds = The remaining rounds ({ $count }) go the same way.
trace-rule-idle = Rule { $number } ({ $purpose }) does not apply.
trace-rule-fires = Rule { $number } ({ $purpose }) fires, and allows: { $moves }.
trace-no-rule = No rule applies, so every move is allowed.
trace-open-lines = After { $choice }, our open lines minus the opponent's open lines = { $value }.
trace-rule-pick = Play { $choice }, { $reason }.
rule-reason = by rule { $number } ({ $purpose }), on { $lines }
rule-reason-none = since no rule applies and it is the best by open lines
rule-complete = complete a line
rule-block = block a line
rule-fork = make a fork
rule-stop-fork = stop a fork
rule-threaten = make a threat
rule-stop-threat = stop a threat
defeat-none = As { $seat }, these rules cannot be beaten from here: every game against them was tried.
defeat-found = As { $seat }, these rules lose from here. The quickest way is: { $line }.
defeat-own-move = { $seat } plays { $choice }, { $reason }.
defeat-forked = { $seat } faces a fork, and would have to block at all of { $cells }. It blocks only { $choice }.
defeat-winning-move = { $seat } plays { $choice }, and wins.
trace-split = Divide { $part }, tiles { $first } to { $last }, after tile { $sum }. The halves are { $left } and { $right }.
trace-fits = Match: { $piece } has { $pips } pips. It shares a number with the open ends ({ $ends }), so it fits, as { $choice }.
trace-does-not-fit = Match: { $piece } has { $pips } pips. Neither of its numbers is an open end ({ $ends }), so it does not fit.
trace-conquer = Conquer { $part }: { $found }.
trace-combine = Merge the halves of { $part }: { $found }.
trace-extremes = the minimum is { $least } and the maximum is { $most }
trace-no-extremes = no tile fits
trace-groups = Groups: { $groups }.
trace-iteration = Depth { $depth } gives the value { $value }, by { $line }. Nodes so far: { $nodes }.
trace-iteration-proven = Depth { $depth } proves the value { $value }, by { $line }. Nodes so far: { $nodes }.
trace-iteration-root = { $sentence } Its tree begins at #{ $number }.
trace-played-differs = { $choice } was played. This search starts afresh, without the tables and the clock of the game, and it prefers { $other }. So { $choice } is scored separately.
trace-second-search = That search shows only that the other moves are no better. So a second search, to depth { $depth }, scores the best candidates.
trace-candidate = Candidate { $choice } has the value { $value }, by { $line }.
trace-legal = Legal moves ({ $count }): { $list }.
trace-pick-only = Play { $choice }, the only legal move.
trace-pick-first = Play { $choice }, the first of them, without judging it.
trace-pick-random = Play { $choice }, drawn at random with a chance of 1 in { $count }.
trace-pick-pass = The opponent has passed, and random playouts show that the game is decided, so pass too.
trace-pick-unweighed = Play { $choice } without weighing it, as a low level sometimes does.
deeper-agrees = A deeper search ({ $judge }) also plays { $choice }, so nothing is lost.
deeper-cost = A deeper search ({ $judge }) plays { $better }, worth { $best } by { $line }. It finds { $choice } worth { $value } by { $own }, so that move costs { $cost }.
deeper-no-cost = A deeper search ({ $judge }) plays { $better }, but finds { $choice } no worse, at { $value }.
deeper-differs = A deeper search ({ $judge }) plays { $better }.
judge-needs-search = "{ $name }" gives no score that can be compared between moves and players, so it cannot judge a move. Use engine, alphabeta or mcts
open-no-numbers = this agent makes no numbered nodes to open. Minimax, alpha-beta, backtracking, expectimax, maxn and mcts do
open-no-such-node = there is no finished node #{ $number }: the search numbered its nodes from 1 to { $count }
note-open-timed = A search with a time limit ends somewhere else on each run, so its counts will differ from the last run's. Give nodes= instead.
note-one-thread-traced = Each thread grows its own tree, and the trace shows the first.
web-png-too-large = the figure is too large for a PNG that can be read. Keep fewer nodes, or use SVG
png-too-large = the figure is too large for a PNG that can be read. Give a smaller --nodes, or use SVG
out-is-in = { $path } is an input, and would be replaced. Give --out another file
word-yes = yes
word-no = no
word-none = none

## Coin change and the knapsack

puzzle-coins = Make { $room } from coins of { $coins }. The objective is to use as few coins as possible.
puzzle-knapsack = Fill a knapsack of capacity { $room }. Each item has a weight w and a profit p, and the objective is the total profit, which should be large.
puzzle-amount = amount { $room }
puzzle-capacity = capacity { $room }
puzzle-result = The solution set is { $solution }, and its objective is { $value }.
puzzle-failed = Greedy finds no solution.
puzzle-optimal = Dynamic programming finds nothing better, so here greed costs nothing.
puzzle-cost = Dynamic programming finds the global optimum, { $solution }, whose objective is { $value }. So greed costs { $cost }.
puzzle-missed = Dynamic programming finds one: { $solution }.
puzzle-impossible = Dynamic programming shows that there is none.
puzzle-bad-list = { $name } cannot be "{ $text }". Join up to { $count } whole numbers from 1 to { $largest } with +, as in { $example }
puzzle-uneven = there are { $weights } weights and { $profits } profits, but each item needs one of each
puzzle-has-no-position = a puzzle has no position or moves. Give it by its options, as in knapsack:capacity=10,weights=6+5+5,profits=42+30+25 or queens:n=8

## Routes

route-maze = maze
route-root = The start is the root, { $node }
route-born = From { $parent }, generate { $node }
route-born-by = From { $parent }, go { $way } and generate { $node }
route-up = up
route-right = right
route-down = down
route-left = left
route-enter = { $origin }. It becomes the E-node.
route-queued = { $origin }. It is live, and joins the queue.
route-priced = { $origin }. It is live, with { $price }.
route-reroute = A cheaper way to { $node } is found, so now { $price }.
route-examine = The E-node is { $node }, the live node { $why }.
route-why-oldest = that has waited longest
route-why-cheapest = with the least g
route-why-nearest = with the least h
route-why-least-sum = with the least f
route-arrive = { $node } is the exit: the goal node.
route-arrive-best = { $node } is a goal, by the best route so far. The search goes on for a better one.
route-dead = { $node } has no new step left, and is dead.
route-bounded = The bounding function kills { $node }: no route through it can beat the best so far.
route-why-least-bound = with the least bound f
route-killed = { $node } is killed: its f is no less than { $best }, the cost of the best route so far.
route-target = { $origin }, which collects a target
space-born = Generate #{ $number }. { $what }
space-why-highest-bound = with the highest upper bound
space-solution = { $node } is a solution: { $what }.
space-killed = { $node } is killed: { $why }.
space-expanded = { $node } has no more children, so it is dead.
knapsack-in-order = Each level decides one item, xi = 1 or 0. A node that is too heavy is killed. The items: { $things }.
knapsack-every-subset = Each level decides one item, xi = 1 or 0. A subset is tested only when every item has been decided. The items: { $things }.
knapsack-by-density = Each level decides one item, the highest p/w first: { $things }. A node's upper bound ub is its profit, plus its free room times the next item's p/w.
knapsack-empty = It is the empty knapsack.
knapsack-takes = Item { $thing } is taken: the weight is { $weight } and the profit { $profit }.
knapsack-leaves = Item { $thing } is left out: the weight is { $weight } and the profit { $profit }.
knapsack-bound = { $what } ub = { $sum }.
knapsack-bound-no-room = { $what } ub = { $sum }. Item { $thing } will not fit, so it can only be left out.
knapsack-too-heavy = its weight, { $weight }, is over the capacity of { $room }
knapsack-no-better = its profit, { $profit }, does not beat the best so far, { $best }
knapsack-bound-no-better = its upper bound, { $bound }, does not beat the best so far, { $best }
knapsack-best-so-far = { $solution } has the profit { $profit }, the best so far
knapsack-result = The best solution is { $solution }, with the weight { $weight } and the profit { $profit }. Nodes generated: { $nodes }.
puzzle-queens = Place { $size } queens on a { $size }×{ $size } board so that none attacks another. xi is the column of the queen in row i.
queens-empty = It is the empty board.
queens-placed = The queen of row { $row } goes in column { $column }.
queens-same-column = the queen of row { $row } is in the same column
queens-same-diagonal = the queen of row { $row } is on the same diagonal
queens-solution = x = { $solution }
queens-result = The first solution is x = { $solution }. Nodes generated: { $nodes }.
queens-all = Solutions: { $count }. The first is x = { $solution }. Nodes generated: { $nodes }.
queens-none = There is no solution. Nodes generated: { $nodes }.
halt-puzzle = the search was stopped after { $most } nodes. Give a smaller problem, or use an agent that prunes more
puzzle-has-own-commands = { $name } is a puzzle, and has no moves to play. Use best, explain or compare, as in: langkah explain { $name }
puzzles-heading = Puzzles, for best, explain and compare:
title-coins = Coin change
game-coins = Make an amount from as few coins as possible.
title-knapsack = 0/1 knapsack
game-knapsack = Choose the items that give the most profit, and fit a capacity.
title-queens = N queens
game-queens = Place n queens on an n×n board so that none attacks another.
option-amount = The amount to make.
option-coins = The coins' values, joined by +.
option-capacity = The most weight that the knapsack holds.
option-knapsack-weights = The items' weights, joined by +.
option-profits = The items' profits, in the same order.
option-queens-n = The number of queens, rows and columns.
option-all = Go on after the first solution, and count them all.
agent-puzzle-greedy = Takes the best-looking candidate that fits, again and again.
agent-puzzle-brute-force = Tries every subset.
agent-puzzle-backtracking = Goes depth first, and kills a node that breaks a constraint.
agent-puzzle-branch-and-bound = Expands the node with the best bound, and kills those that cannot beat the best solution.
label-pass = pass
label-window = window
label-lower = lower bound
label-upper = upper bound
label-weights = weights
label-subset = subset
label-weight = weight
label-profit = profit
help-general = Draw the general machine that every game runs on, and not the game's own
route-expanded = All the children of { $node } are generated, and it is dead.
route-step-back = Step back to { $node }, the nearest live node, which is the E-node again.
route-more = The nodes from #{ $number } on are only counted.
route-found = A route is found (steps: { $steps }; length: { $length }).
route-none = No live node is left, so there is no route.
route-counts = Nodes generated: { $born }; checked: { $expanded }.

## Figures and tables

figure-chance = CHANCE
figure-live = live
figure-expanding = E-node
figure-dead = dead
figure-goal = goal
figure-none-fits = none fits
figure-more-moves = { $count } more
outline-cut = {"["}cut]
outline-best = {"["}best]
legend-best = The thick line is the way chosen.
legend-cut = A branch that is struck through is not searched.
legend-bound = ≤ and ≥ mark a value that is only a bound.
legend-status = White nodes are live and grey ones dead; a double frame is the goal.
legend-cost = g is the cost so far.
legend-estimate = h is the estimate of the rest.
legend-visits = Each node has the mean reward of the player who moved into it, its visits n, and its exploration term u when last selected.
legend-leaf = (n) is a leaf's number.
legend-number = #n is the nth node that the search made.
legend-hidden = +n counts the nodes below that are not drawn.
label-step = step
label-kind = kind
label-node = node
label-role = level
label-alpha = α
label-beta = β
label-sentence = what happens
label-mean = mean
label-visits = visits
label-exploration = exploration
label-round = round
label-candidate = candidate
label-feasible = feasible
label-taken = taken
label-cuts = cuts
label-seconds = seconds
label-branching = branching
label-error = error
label-state = state
label-when = when
label-next-state = next state
label-ply = ply
label-seat = seat
label-best = best
label-best-value = its value
label-loss = loss
label-chance = chance
label-grade = grade
label-better-line = better line
label-player = player
label-moves = moves
label-best-moves = best moves
label-inaccuracies = ?!
label-mistakes = ?
label-blunders = ??
label-mean-loss = mean loss
label-student = student
label-question = question
label-out-of = out of
label-wrong = wrong
label-missing-cuts = missing cuts
label-extra-cuts = extra cuts
label-first-mistake = first mistake

## Comparisons

compare-title = { $count ->
        [one] Searches of one position of { $game }
       *[other] Searches of { $count } positions of { $game }
    }
compare-time = mean time (microseconds)
compare-time-axis = mean time in microseconds (logarithmic scale)
compare-table = The result of each search
compare-means = Means over { $count } positions
compare-nodes-chart = Nodes visited
compare-time-chart = Time of a search
compare-timing = Each time is the mean of repeated runs. The spread is their standard deviation.
compare-timing-means = Each time is the mean of repeated runs. For one position, the spread is the standard deviation of the runs. For a mean, it is that of the positions.
compare-positions = The positions searched
compare-too-few-positions = random moves from here lead to only { $found } different positions with a choice. Ask for fewer
compare-puzzle-once = a puzzle is one problem, solved once by each agent. Leave out the positions and the repeats
compare-other-rules = it is a position of { $game }. Compare positions of one game
caption-figure = Figure
caption-table = Table
trace-figure = The search tree
trace-steps = The steps of the search
trace-table-of = The work, by { $first }
review-before = The position before { $choice }
review-summary = How each player did
diagram-of-tree = a tree has no board to draw. Draw it with: langkah explain tree
diagram-after = { $game } after { $choice }
diagram-start = A position of { $game }
puzzle-needs-both = give both weights and profits, with one number for each item
label-saved = saved
label-milliseconds = time (ms)
label-spread = spread
label-number = number
compare-axis = nodes (logarithmic scale)
compare-method = Nodes are the positions visited, the root included. A cut skips the rest of a node's moves. "Saved" compares the nodes with the first agent's at the same depth. The branching factor is that of a uniform tree with as many nodes and levels.
bad-depths = "{ $text }" is not a list of depths from 1 to { $deepest }, as in 1..8 or 2,4,6

## The state machine

flow-title = The states of a game of { $game }
flow-present = The game is now in: { $state }
flow-deal = Set up or deal
flow-check = Check whose turn it is
flow-roll = Roll or deal
flow-person = A person chooses
flow-agent = An agent chooses
flow-pass = Forced pass
flow-count = Propose dead stones
flow-over = Game over
flow-dealt = the start is ready
flow-chance-to-move = chance is to move
flow-person-to-move = a person is to move
flow-agent-to-move = an agent is to move
flow-no-move = there is no move
flow-finished = the game has ended
flow-played = it is played
flow-count-due = play has ended, with a person
flow-counted = they are proposed
flow-played-on = a record plays on

## Reviews

review-title = Review of a game of { $game }
review-method = Reviewed by Langkah with { $agent }. A move that lowers its player's estimated chance of winning by 6, 12 or 20 points is marked ?!, ? or ??. A move that allows or misses a forced win is marked if the search sees that win.
review-method-points = { $method } A move that wastes a turn or gives away many points is marked too.
review-few-playouts = The judge ran only about { $count } playouts a move, so its chances are rough and its marks may be wrong. Give it more time or nodes.
review-axis = chance of winning (%)
review-axis-of = { $seat }: chance of winning (%)
review-inaccuracy = inaccuracy
review-mistake = mistake
review-blunder = blunder
review-comment = Langkah: { $grade }. { $reasons }
review-worst = { $choice } is the costliest move by { $player }. After it, { $seat }'s chance of winning is { $after }. After { $better } it would be { $before }.
review-legend = Each chance of winning is { $seat }'s, after the move.
review-legend-each = Each chance of winning is that of the player who moved, after the move.
review-refuted = How it goes on: { $line }
review-better-line = The better line: { $line }
review-all-moves = All the moves
label-reason = reason
label-accuracy = accuracy
label-evaluation = score
label-best-evaluation = its score
label-best-chance = its chance
review-flawless = No move is marked.
review-no-moves = the game has no moves to review
review-needs-shares = a review of { $game } needs an agent that gives a chance of winning: engine, or a Monte Carlo search

## Exercises

exercise-unknown-kind = "{ $name }" is neither a kind of exercise nor the folder of one. The kinds are: { $names }
exercise-misfit = { $name } does not apply to these questions. Drawn trees take depth and branching, and drawn mazes size. Alphabeta and negamax take prune
exercise-too-many-leaves = such a tree has { $leaves } leaves, and a sheet has room for { $most }. Give a smaller depth or branching
exercise-too-large = the question has more than { $nodes } nodes
exercise-too-few = only { $count } different questions of this size were found. Give a larger size
exercise-needs-one-value = a question's leaves need one value each, and not a payoff for each seat
exercise-name-twice = each student needs a number or a name of their own, but "{ $name }" is blank or given twice
exercise-no-names = { $path } holds no names. Write one to a line
exercise-is-made = the set is already made, so it takes no options for making one
exercise-unknown-version = this is not a "langkah-exercise" file of a version that this release reads, which is up to { $version }
exercise-damaged = the set of questions is damaged: { $reason }
exercise-empty = a student or a question is missing
exercise-folder-taken = { $path } holds another set of questions, which is needed to mark its answers. Give --out another folder
exercise-written = The sheets are in { $sheets }, and the key is in { $key }. Fill in { $form }, and mark it with: langkah exercise { $folder } --answers { $form }
exercise-no-such-student = "{ $name }" is not one of the students, who are: { $names }
exercise-no-such-question = "{ $text }" is not the number of a question, from 1 to { $count }
mark-needs-answers = marking needs either one answer or a table of them
sheet-title = Exercise
sheet-key = Answer key
sheet-heading = { $title }, student: { $student }
sheet-question = Question { $number }
sheet-minimax = Work out the minimax value of each lettered node. MAX takes the largest of its children's values, and MIN the smallest.
sheet-alphabeta = Run alpha-beta from left to right, beginning with α = -∞ and β = ∞. Skip the rest of a node's children as soon as α { $sign } β. The leaves' numbers are in brackets.
sheet-expectimax = Work out the value of each lettered node, to two decimals. MAX takes the largest of its children's values, MIN the smallest, and a chance node their mean, weighted by p.
sheet-backtracking = Go from S to E by backtracking. Try up, right, down and left, in that order, and enter no cell twice. Each cell entered is a node, S and E included. Write a cell as (column,row), from (0,0) at the top left.
sheet-negamax = Run negamax with alpha-beta from left to right, beginning with α = -∞ and β = ∞. The leaves show MAX's values, and their numbers are in brackets. Give each node its value for the player who moves there: the largest of its children's values, each negated. Skip the rest of a node's children as soon as α { $sign } β.
sheet-bfs = Go from S to E by breadth-first search. Take the oldest cell from the queue, and add its new neighbours: up, right, down and left, in that order. Each cell that is taken counts as expanded, S and E included. Stop when E is taken. Write a cell as (column,row), from (0,0) at the top left.
sheet-astar = Go from S to E by A*. Each step costs 1, and h is the Manhattan distance to E. Expand the live cell with the least f = g + h; of equals, the one that was added or improved last. Add its neighbours up, right, down and left, in that order. Stop when E is taken, and count S and E as expanded. Write a cell as (column,row), from (0,0) at the top left.
sheet-greedy = Fill the 0/1 knapsack greedily. Look at the items from the highest profit per weight to the lowest, and take each one that still fits. Then find the best profit that any choice of items can give.
sheet-branch-and-bound = Solve the 0/1 knapsack by branch and bound. Each level decides one item, the highest profit per weight first. A node's bound is its profit, plus its free room times the next item's profit per weight. Expand the live node with the highest bound; of equals, the newest. Generate the child that takes the item, if it fits, and then the child that leaves it. Only a node at which every item is decided is a solution. Kill each node whose bound does not beat the best solution so far. Count the root, and the nodes that are killed.
sheet-capacity = The capacity is { $room }.
sheet-length = The steps of the route
sheet-profit = Their total profit
sheet-expanded = How many nodes are expanded
sheet-expanded-order = Your working: the cells in the order in which they are expanded
sheet-taken = The numbers of the items that are taken
sheet-best = The best profit that is possible
sheet-route-letters = Write a letter for each step: u for up, r for right, d for down and l for left, as in rrdd.
label-item = item
label-set-aside = to be checked
label-class = class
answer-is-date = For { $name }, "{ $text }" is a date. The spreadsheet has probably changed what was typed, such as 5-6.
answer-not-items = "{ $text }" is not a list of items' numbers, from 1 to { $count }.
answer-no-column = No column was found for { $name }. Give its column that heading.
answer-too-long = the answer has more than { $count } parts
answers-two-columns = the columns "{ $one }" and "{ $other }" seem to hold the same part of an answer. Rename one, or begin each with its question, as in "Question 2: value"
note-answers-read = The columns are read as: { $names }
note-answer-set-aside = Line { $line }, by { $student }, is set aside for you to mark. { $reason }
note-answers-absent = No answer was found for: { $names }
note-answers-no-variant = Each answer is marked against its student's own question. If Moodle drew the questions at random, download the responses with the question text.
exercise-two-students = "{ $name }" fits more than one student. Check the number and the name
exercise-needs-folder = --per-student writes many files. Give --out a folder
exercise-written-moodle = Import { $path } into Moodle's question bank, as Moodle XML.
exercise-written-each = Each student's own sheet is in { $path }.
exercise-marks-written = The marks are in { $path }.
exercise-marks-kept = The earlier marks differ, so they are kept as { $path }.
table-too-large = the table is too large. The limits are { $megabytes } MB, { $rows } rows and { $columns } columns
table-old-excel = this is an old Excel file, or one with a password. Save it as .xlsx with no password, or as CSV
table-damaged = this file cannot be read as an Excel workbook ({ $reason }). Save it as .xlsx or as CSV
roster-open-quote = a name runs over several lines. Look for a quote that is not closed
roster-rounded-number = the spreadsheet has rounded the number to { $number }. Format that column as text, or save the list as .xlsx
roster-no-name = the row has no name and no number. Fill it in, or delete it
exercise-other-name = the name is "{ $name }", but the number is that of { $student }. Correct one of them
note-roster-footer = { $told }. The rows from line { $line } on have no numbers, and are left out.
note-roster-columns = Students read: { $count }, from below the headings on line { $line }. The columns used are: { $names }
note-roster-guessed = Students read: { $count }. The list has no headings, so column { $number } is taken for the numbers and column { $name } for the names.
note-roster-lines = Students read: { $count }, one to a line. The first is "{ $first }".
mistake-why-negamax = Negamax takes the largest of its children's values, each negated. The children have: { $values }.
mistake-length = The route has { $right } steps, not { $given }.
mistake-expanded = The number of nodes expanded is { $right }, not { $given }. S and E count.
mistake-generated = The number of nodes generated is { $right }, not { $given }. The root counts, and so does each node that is killed. A child that is too heavy is never generated.
mistake-too-heavy = Those items weigh { $weight }, and the capacity is { $room }.
mistake-greedy-items = Greedy looks at the items in the order { $order }, and takes those that fit: { $right }.
mistake-not-best = Those items give { $profit }, but the items { $right } give { $best }.
mistake-profit = The items { $items } give the profit { $right }, not { $given }.
mistake-best-profit = The best profit is { $right }, not { $given }. The items { $items } give it.
help-per_student = Also write each student's sheet as a file of its own
sheet-value = The value of the root
sheet-move = The child that the root chooses
sheet-cuts = The numbers of the leaves that are never visited
sheet-values = Your working, as in B = 4
sheet-nodes = How many nodes are generated
sheet-route = The route that is found
sheet-dead = The cells of the dead nodes
sheet-order = Your working: the cells in the order in which they are generated
answer-unreadable = "{ $text }" has no name before it. Write an answer as value=4, move=B, cuts=4 5, or for a maze as nodes=12, route=rrdd, dead=(1,2) (1,3)
answer-twice = "{ $name }" is given twice
answer-blank = There is no answer.
answer-missing = The answer does not give "{ $name }".
answer-not-a-number = For { $name }, "{ $text }" is not a number.
answer-no-such-node = "{ $name }" is neither a node of the tree nor a part of an answer.
answer-no-such-move = "{ $text }" is not a child of the root. Those are: { $moves }.
answer-no-such-leaf = "{ $text }" is neither a node's letter nor a leaf's number from 1 to { $count }.
answer-not-cells = For { $name }, "{ $text }" is not a list of cells such as (1,1) (2,1).
answers-no-headings = the table needs a row of headings, such as: { $names }
answers-too-many-cells = the row has more cells than there are headings. Put quotes round a cell that holds commas
note-answers-columns = These columns are not used: { $names }
note-answers-twice = Line { $line } answers the same question as line { $earlier }, and is the one marked.
mistake-value = The value of { $node } is { $right }, not { $given }. { $why }
mistake-why-max = MAX takes the largest of the values that it sees: { $values }.
mistake-why-min = MIN takes the smallest of the values that it sees: { $values }.
mistake-value-of-cut = { $node } is never visited, so it has no value. { $why }
mistake-move = The root does not choose { $given }, which is worth { $value }, but { $right }, which is worth { $best }.
mistake-missing-cut = Leaf { $leaf } is never visited. { $why }
mistake-extra-cut = Leaf { $leaf } is visited: when { $node } comes to it, α = { $alpha } and β = { $beta }, and a cut needs α { $sign } β.
mistake-cell = In the { $name }, cell { $place } is { $right }, but { $given }. { $why }
mistake-in-order = order
mistake-in-route = route
mistake-other-cell = the answer has { $cell }
mistake-nothing = the answer stops before it
mistake-too-long = The { $name } has too many cells: the right number is { $count }.
mistake-missing-dead = The dead nodes include { $cell }. { $why }
mistake-live = { $cell } is not dead: it is on the route, and is still live when the search stops.
mistake-never-born = { $cell } is not dead: the search never enters it.
mistake-count = The number of nodes generated is { $right }, not { $given }: those of the route, and { $dead } dead.
marks-title = Marks
marks-right = Right: { $score } of { $parts }.
marks-wrong = Not yet right: { $score } of { $parts }.

## Help

help-explain = Show step by step how an agent chooses its move
help-compare = Put agents and depths side by side on one position
help-exercise = Make questions with their keys, or mark answers
help-flow = Draw the state machine of a game in play
help-review = Find where a game was won and lost
help-maze-explain = Show step by step how a solver finds its route
help-lab_format = text, svg, png, tikz, html, docx, csv or markdown; dot for a tree or a state machine; pgn, pdn, sgf or json for a reviewed game
help-lab_out = Write to this file. Its ending sets the format. You can give --out several times
help-kept_nodes = Keep about this many nodes, and count the rest (default: 70; 500 in a typed-in tree)
help-open = Show what is below the node with this number
help-no_boards = Leave the boards out of the figure
help-explained = An agent, as name or name:key=value (default: engine; for a tree, the textbook search that suits it)
help-explained_solver = backtracking (the default), bfs, dijkstra, best-first, astar, branch-and-bound or best-score
help-deeper = Also say what the engine, or this agent, would play, and what the move costs
help-compared = The agents to compare
help-depths = Run each agent that takes a depth at each of these
help-no_caption = Leave the caption out of a figure
help-positions = Search each position of this file: one to a line, or the end of each game
help-random_positions = Search this many positions, each reached by a few random moves
help-repeats = Time each search this many times (default: up to 30, within a tenth of a second)
help-chart = What a figure shows: nodes or time
help-judge = The agent that judges the moves, or an outside engine as uci:cmd=PROGRAM or gtp:cmd=PROGRAM (default: engine:nodes=1000000)
help-exercise_kind = minimax, alphabeta, negamax, expectimax, backtracking, bfs, astar, greedy or branch-and-bound; or the folder of a set that was made
help-difficulty = How hard the questions are (default: medium)
help-tree_depth = The number of levels below a tree's root
help-branching = The number of children of each node
help-maze_size = A maze's columns and rows, walls included
help-prune = Cut when α ≥ β (equal, the default) or only when α > β
help-students = Make a different sheet for each of this many students
help-names = Make a sheet for each student in this class list: CSV, xlsx, or text with one name to a line
help-questions = Questions on each sheet (default: 1)
help-own_question = Ask about this tree or maze; - reads it from standard input
help-key = Give the answers too
help-answer = Mark this answer, as in "value=4, move=B, cuts=4 5"
help-student = Whose answer it is
help-question = Which question it answers
help-answers = Mark a class's answers from this CSV file
help-exercise_format = text, html, docx, markdown, csv or moodle
help-exercise_out = A folder for the sheets, the key and a form for the answers; or one file
answer-leaf-window = { $node } is a leaf, so it needs no α or β
mistake-window = When { $node } is done, its { $end } is { $right }, not { $given }. { $why }
mistake-why-own-end = It begins at { $start }, and changes only when a child is better for this side. The children give { $values }.
mistake-why-inherited = MAX changes only α, and MIN only β. The other end stays as it was handed down.
trace-pick-guest = Play { $choice }, which { $name } returns.

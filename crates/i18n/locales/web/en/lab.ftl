## The lab's rooms

lab-tagline = Step through any search, practise it, and run experiments.
room-lessons = Lessons
room-lessons-about = Short lessons, from the game tree to Q-learning. Begin here.
room-explore = Explorer
room-explore-about = Any algorithm on any position, a step at a time. Two can run side by side.
room-tree = Your own tree
room-tree-about = Type a tree or build one, reorder it, and watch the cuts change.
room-maze = Mazes
room-maze-about = Draw a maze, watch its state-space tree grow, and race the solvers.
room-problems = Classic problems
room-problems-about = The knapsack, N queens and coin change, by greedy, backtracking, and branch and bound.
room-practice = Practice
room-practice-about = Solve a tree or a maze by hand, and be told your first mistake.
room-match = Experiments
room-match-about = Many games between agents, with intervals and a report to hand in.
room-depths = Nodes and depth
room-depths-about = How the work of each search grows as it looks further.
room-learning = Learning
room-learning-about = Watch Q-learning teach itself a game, one update at a time. Then play against it.
room-flow = State machine
room-flow-about = The states that a game in play goes through, with the present one lit.

## The explorer

algorithm = Algorithm
algorithm-suited = The one that suits
versus = Beside it
versus-none = Nothing
nodes-kept = Nodes to show
position = Position
position-usual = The usual start
on-a-board = Move on a board
search-needs-roll = Chance moves next, so there is nothing to search yet. Choose what it does.
search-needs-play = The game is over here, so there is nothing to search.
chance-root = Your root is a chance node. It is drawn under a node with one move, which has the same value.
search-tree = The search tree
zoom-in = Zoom in (Ctrl and the wheel)
zoom-out = Zoom out
zoom-fit = Show the whole tree
open-node = Open a node that has more below it
open-up = Back up from node #{ $number }
figure-for-report = The finished search, for a report
step = Step
step-first = First step
step-back = Step back
step-play = Play
step-forward = Step forward
step-last = Last step
step-cut = Next cut
step-retreat = Next retreat
step-speed = Steps a second
count-value = Value
count-nodes = Nodes
count-cuts = Cuts
count-simulations = Simulations
count-born = Generated
count-expanded = Expanded
pseudocode = Pseudocode
rule-list = The rules
rule-fires = fires

## Pseudocode. Each dot before a line indents it. The page knows the lines by their numbers.

code-minimax =
    minimax(node):
    ·if it is a leaf: return its value
    ·for each child:
    ··v ← minimax(child)
    ··MAX: best ← max(best, v)
    ··MIN: best ← min(best, v)
    ·return best
code-alphabeta =
    alphabeta(node, α, β):
    ·if it is a leaf: return its value
    ·for each child:
    ··v ← alphabeta(child, α, β)
    ··MAX: raise best and α to v
    ··MIN: lower best and β to v
    ··if α { $sign } β: cut the rest
    ·return best
code-negamax =
    negamax(node, α, β):
    ·if it is a leaf: return its value to the mover
    ·for each child:
    ··v ← −negamax(child, −β, −α)
    ··best ← max(best, v)
    ··α ← max(α, v)
    ··if α { $sign } β: cut the rest
    ·return best
code-negamax-plain =
    negamax(node):
    ·if it is a leaf: return its value to the mover
    ·for each child:
    ··v ← −negamax(child)
    ··best ← max(best, v)
    ·return best
code-negascout =
    scout(node, α, β):
    ·if it is a leaf: return its value to the mover
    ·for each child:
    ··the first: v ← −scout(child, −β, −α)
    ··the others: v ← −scout(child, −α−1, −α)
    ···if α < v < β: v ← −scout(child, −β, −α)
    ··raise best and α to v
    ··if α ≥ β: cut the rest
    ·return best
code-mtdf =
    g ← the first guess, lower ← −∞, upper ← +∞
    while lower < upper:
    ·β ← g + 1 if g = lower, else g
    ·g ← negamax(root, β − 1, β), with a table
    ·if g < β: upper ← g, else lower ← g
    return g
code-expectimax =
    expectimax(node):
    ·if it is a leaf: return its value
    ·for each child:
    ··v ← expectimax(child)
    ··MAX: best ← max(best, v)
    ··MIN: best ← min(best, v)
    ·chance: return Σ p × v
    ·return best
code-maxn =
    maxn(node):
    ·if it is a leaf: return each seat's value
    ·for each child:
    ··v ← maxn(child)
    ··if v is better for the mover: best ← v
    ·chance: return Σ p × v
    ·return best
code-breadth =
    queue ← the root
    while the queue is not empty:
    ·take its oldest node
    ·generate and queue its children
    ·a leaf gets its value
    from the last node to the first:
    ·take the max or min of its children
code-forcing =
    seek a win, and then a draw:
    force(node):
    ·if it is a leaf: is the goal met?
    ·for each child: force(child)
    ··our move: one success is enough
    ··their move: one failure spoils it
    ·step back with the answer
code-greedy =
    C ← the candidate set
    for each candidate in C:
    ·drop it if it is not feasible
    ·rate it by the selection function
    add the best to the solution set
    return the solution
code-rules =
    1. Complete a line
    2. Block a line
    3. Make a fork
    4. Stop a fork
    5. Make a threat
    6. Stop a threat
code-halves =
    minmax(tiles):
    ·if one or two: keep those that fit
    ··return the lightest and heaviest
    ·divide them into two halves
    ·minmax(each half)
    ·merge the two answers
    play the heaviest
code-mcts =
    repeat:
    ·select: follow the highest mean + c √(ln N / n)
    ·expand: add a move not yet tried
    ·simulate: play at random to the end
    ·backpropagate the reward
    play the most visited move
code-deals =
    repeat:
    ·deal the unseen tiles at random
    ·value each move in that deal
    take each move's mean
    play the best
code-engine =
    for depth = 1, 2, 3 …:
    ·search by alpha-beta, the last best line first
    ·stop when the budget is spent
    score the best few moves
    play the best
code-plain =
    list the legal moves
    take one
code-backtracking =
    backtrack(cell):
    ·if it is the exit: stop
    ·for up, right, down, left:
    ··if open and new: backtrack(it)
    ·the node is dead
    ·step back to the nearest live node
code-frontier =
    live ← the start
    while any node is live:
    ·choose the E-node
    ·if it is the exit: stop
    ·for each open neighbour:
    ··if new: it is live
    ··if now cheaper: reroute it
    ·the E-node is dead
code-least-cost =
    live ← the start
    while any node is live:
    ·E-node ← the one with the least f = g + h
    ·for each open neighbour:
    ··if new or now cheaper: it is live
    ··if it is a goal: keep the best route
    ·the E-node is dead
    ·kill the nodes whose f cannot beat the best
code-state-space =
    search(node):
    ·for each value of the next xi:
    ··generate that child
    ··if it breaks a constraint: kill it
    ··if it is complete: it is a solution
    ··otherwise: search(child)
    ·the node is dead: step back
code-best-bound =
    live ← the root
    while any node is live:
    ·E-node ← the one with the highest ub
    ·for each child that fits:
    ··generate it, and work out its ub
    ··if it is complete: keep the best solution
    ·the E-node is dead
    ·kill the nodes whose ub cannot beat the best

## Your own tree

tree-text = The tree, such as [[4,7],[2,8]]
examples = Examples
example-classic = Two levels
example-ragged = Ragged
example-chance = With chance
example-seats = Three players
builder = Change a node
root = Root
node = Node (or click one)
node-name = Name
node-value = Value
node-odds = Probability
node-add = Add a child
node-left = Move it left
node-right = Move it right
node-remove = Remove it
node-chance = Chance node

## Mazes

keys-maze = The arrow keys move the cursor, and Enter chooses its cell.
status-live = Live
status-expanding = E-node
status-dead = Dead
status-goal = Goal
brush = Draw with
race = Race the solvers
race-so-far = Expanded so far: { $expanded }
race-found = Found a route of cost { $length }, after expanding { $expanded }.
race-none = No route, after expanding { $expanded }.
generate = Generate
generator = Generator
generator-backtracker = Backtracker
generator-prim = Prim
generator-kruskal = Kruskal
generator-wilson = Wilson
with-loops = Loops
with-things = Bonuses and slow ground
maze-empty = Empty
maze-to-game = Play it
maze-text = The maze as text

## Practice

difficulty = Difficulty
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
another-question = Another question
task-minimax = Fill in each node's minimax value, and choose the root's best move.
task-expectimax = Fill in each node's value, and choose the root's best move. A round node is chance: take the weighted mean, to two decimals.
task-alphabeta = Search from the left, and cut when α { $sign } β. Strike out the branches that are never searched. Give each node its value, and its α and β when it is done (type inf for ∞). The root's value is required. Other boxes that you leave empty are not marked.
task-backtracking = From S, try up, right, down and left, and never enter a cell twice. Choose the cells in the order in which they are generated, up to the flag. Choose a cell again to mark it dead.
leaf-number = leaf { $number }
strike = Strike out { $node }
value-of = Value of { $node }
end-of = { $end } of { $node }
best-move = Best move
check-answer = Check
watch-solution = Watch the solution
verdict-right = ✓ All correct.
verdict-wrong = ✗ Not yet.
printable = To print
printable-sheet = The question
printable-key = Its answer

## Experiments

agent-number = Agent { $number }
agent-add = Add an agent
agent-remove = Remove the last
game-count = Games
seed = Seed
run = Run
stop = Stop
learning-rate = Learning rate α
learning-rate-about = How far each update moves a value towards its target
learning-rate-sign = α
learning-exploration = Exploration ε
learning-exploration-about = The share of moves that are made at random
learning-exploration-sign = ε
learning-discount = Discount γ
learning-discount-about = What a reward is worth if it comes one move later
learning-discount-sign = γ
learning-games = Games learned from
learning-one-more = One more game
learning-watch = Watch it learn
learning-play = Play against it
learning-values = What it has learned
learning-values-for = Each number is the value Q of a move for { $seat }: 1 is a win, −1 a loss, and 0 a draw or a move that it has not tried. Make a move to see the next position.
learning-over = The game is over.
learning-entries = Values in the table: { $count }
learning-update = One update
learning-no-update = It has played no game yet, so every value is 0.
learning-update-place = Move { $place } of { $count } in its last game
learning-explored = { $seat } explores, and plays { $move } at random.
learning-exploited = { $seat } plays { $move }, since no move has a higher value.
learning-ended = The game ends, with the reward r = { $reward }.
learning-goes-on = There is no reward yet. The best move of the next turn is worth Q′ = { $next } to this player.
learning-curve = Learning curve
learning-against = Opponent
learning-versus = Compare with
learning-score = It now scores { $score } (95% interval: { $low } to { $high }).
learning-about-random = A win counts 100%, and a draw 50%.
learning-about-engine = These games begin with two random moves. Against perfect play, 50% is the most that it can score.
match-chart = Score, with its 95% interval
standings = Standings
download-report = Download the report
report-files = The report and the games
the-games = The games
from-game = From game
game-number = Game { $number }
deepest = To depth
depths-chart = Nodes against depth
depths-axis = Nodes (logarithmic)
the-table = The table
column-agent = Agent
column-score = Score
column-interval = 95% interval
column-record = Won / drawn / lost
column-nodes = Nodes a move
column-depth = Depth
column-move = Move
column-value = Value
column-visited = Nodes
column-cuts = Cuts
column-saved = Saved
column-time = Time (ms)
column-branching = Branching
column-solution = Solution
problem = Problem
problem-methods = Every method on this problem

## The state machine

flow-step = Next step
flow-general = The general machine
flow-now = The state machine. The game is at: { $state }
flow-person = It is your turn: move on the board.
flow-automatic = This state needs nobody. Take the next step.

## A student's own work, and a match that is running

own-trees = My trees
own-mazes = My mazes
draft-not-kept = This browser is storing nothing. Copy the link to keep your work.
in-seconds = { $count } s
in-minutes = { $count } min
match-left = { $played } of { $games } games are played. About { $time } are left. Stop keeps the games so far.
match-none = It was stopped before the first game had ended, so there are no results.
match-left-at-least = The first game is still being played, so all of them will take over { $time }. A depth or a time makes an agent quicker.

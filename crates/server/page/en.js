/* Generated from web/ by `npm run build`. Do not edit. The libraries' licences are in licences.txt. */
var e=`## The frame

section-play = Play
section-analysis = Analysis
section-lab = Lab
other-language = Bahasa Indonesia
theme-light = Light theme
theme-dark = Dark theme
tagline = Play a game, and see step by step how the computer chooses its moves.
to-menu = Back to the menu
cannot-open = This cannot be opened
link-newer = This link was made by a later Langkah.
link-unknown = The link names a page that does not exist.
page-fault = The page met a fault of its own. Your games are still stored.
unreachable = The engine cannot be reached. Is Langkah still running?
site-not-fetched = A part of the engine could not be downloaded. Each game needs a connection the first time.
site-fault = The engine stopped, perhaps for lack of memory ({ $reason }). Try a smaller search.
too-large = The page takes at most { $megabytes } MB at a time. The command line reads larger files.
not-kept = This browser is storing nothing, so a reload would lose the game. Download it to keep it.
study-missing = This link's analysis is not stored in this browser. Only the link's own moves are shown, without comments or side lines. To share all of it, download the file.
close = Close
cancel = Cancel
done = Done
try-again = Try again
thinking = Searching
link = Link
link-title = A link to this
link-copy = Copy
link-copied = Copied.
download = Download
download-nothing = There is nothing to download yet.
picture-of = { $what }, as on the screen
picture-too-large = The figure is too large for a PNG that can be read. Use SVG.
about = About
about-text =
    Langkah plays games by the algorithms that AI courses teach, and shows each step by which it chose a move. The word is Indonesian for a move in a game, and for a step of an algorithm.
    This page loads nothing from any other host. Your games are stored in this browser alone.
    The Indonesian text is model-written, and no native speaker has checked it.
    Langkah is free software, under the MIT licence or Apache 2.0.
about-licences = The libraries' licences
about-schema = The API's schema
offline-keep = Keep every game for use offline
offline-fetching = Downloading…
offline-kept = Every game now works offline in this browser.
keyboard = Keyboard
key = Keys
key-does = What they do
key-tab = Goes from control to control. A board is one stop.
key-board = On a board: move the cursor, and choose. Esc puts a piece back.
key-steps = Elsewhere: step through the game, or through a search. In the lab P plays and C jumps to the next cut.
key-type = Type a move
key-actions = Undo, hint, flip the board, roll the die
exit = Exit
exit-title = Leave Langkah?
exit-detail = Your games stay in this browser for next time.
exit-done = Goodbye
exit-stopped = Langkah has stopped. You can close this tab.
exit-left = You can close this tab.

## The maze and the agents, by their names in the API

title-maze = Maze
title-human = Person
title-engine = Computer
title-learned = Learned
title-random = Random
title-first = First legal move
title-greedy = Greedy
title-rules = Rules
title-minimax = Minimax
title-alphabeta = Alpha-beta
title-negamax = Negamax
title-negascout = NegaScout
title-mtdf = MTD(f)
title-brute-force = Brute force
title-branch-and-bound = Branch and bound
title-backtracking = Backtracking
title-expectimax = Expectimax
title-maxn = Maxⁿ
title-mcts = Monte Carlo (MCTS)
title-ismcts = Monte Carlo (ISMCTS)
title-divide-and-conquer = Divide and conquer
title-maze-bfs = Breadth first (BFS)
title-maze-dijkstra = Dijkstra
title-maze-best-first = Greedy best first
title-maze-astar = A*
title-maze-best-score = Best score
level-number = Level { $level }
level-rated = { $level } (about { $elo } Elo)
rating-number = { $elo } Elo
game = Game
more-options = More
option-m = Columns
option-n = Rows
option-k = In a row
option-size = Size
option-komi = Komi
option-handicap = Handicap
option-scoring = Scoring
option-compensation = Points for the handicap
option-variant = Variant
option-start = Chess960 start
value-area = area
value-block = block
value-draw = draw
value-full = full
value-set-short = short
value-first = first
value-random = random
value-cutoff-none = none
value-win = win
value-dfs = dfs
value-bfs = bfs
value-others-min = min
value-advance = advance
value-again = again
value-average = average
value-back-row = back-row
value-blockades = blockades
value-blocking = blocking
value-captures = captures
value-centre = centre
value-corners = corners
value-discs = discs
value-doubles = doubles
value-edge = edge
value-engine = engine
value-fits = fits
value-frontier = frontier
value-fullest = fullest
value-gain = gain
value-hitter = hitter
value-home = home
value-kings = kings
value-largest-pile = largest-pile
value-liberties = liberties
value-material = material
value-men = men
value-mobility = mobility
value-most = most
value-nim-sum = nim-sum
value-no-one-left-behind = no-one-left-behind
value-open-lines = open-lines
value-out = out
value-piles = piles
value-pips = pips
value-placement = placement
value-progress = progress
value-prospects = prospects
value-quick-move = quick-move
value-risk = risk
value-safety = safety
value-side = side
value-squares = squares
value-stable = stable
value-stones = stones
value-store = store
value-suit = suit
value-threats = threats
value-tiles = tiles
value-density = density
value-profit = profit
value-weight = weight
value-value = value
value-territory = territory
value-standard = standard
value-compensation-none = none
option-capture = Captures
option-players = Players
option-rules = Rule set
option-split = Split a roll
option-teams = Teams
option-target = Play up to
option-level = Level
option-elo = Or rating (Elo)
option-depth = Depth
option-eval = Evaluation
option-by = Selects by
option-prune = Cuts when
option-set = Rule list
option-simulations = Simulations
option-time = Time
option-nodes = Nodes
option-ties = Ties
option-cutoff = Stops at
option-symmetry = Symmetry
option-order = Order
option-direction = Starts from
option-ordering = Move ordering
option-table = Table
option-deepening = Deepening
option-exploration = Exploration
option-lines = Lines
option-resign = May resign
option-deals = Deals
option-others = The others
option-guess = First guess
option-weights = Your own weights
option-holes = Holes
option-shells = Shells
option-kings = Kings
option-piles = Piles
option-misere = Misère
option-amount = Amount
option-coins = Coins
option-capacity = Capacity
option-knapsack-weights = Weights
option-profits = Profits
option-queens-n = Queens
option-all = Every solution
table-help = Give a number for each square, row by row from a1. Paste them from a spreadsheet or a program, or open a file. Leave it empty for the usual table.
table-open = Open a file
value-dam = optional, with the dam penalty
value-flying = flying
value-kings-short = one step
value-prune-off = never
value-on = on
value-off = off
value-left = the left
value-right = the right
value-compulsory = compulsory
value-optional = optional
value-classic = classic
value-mobile = mobile
value-branching = branching
value-prune-equal = α ≥ β
value-prune-strict = α > β
value-level-1 = 1: easiest
value-level-10 = 10: strongest

## A new game

start = Start
start-game = Start the game
resume = Continue
rules = Rules
new-game = New game
swap-seats = Change sides
replaces-game = This will take the place of the game that you have not finished.
clock = Clock
clock-none = None
clock-of = { $minutes } min + { $seconds } s

## The board

board = Board
keys-grid = The arrow keys move the cursor, and Enter chooses.
keys-race = Enter rolls the die. The arrow keys choose a pawn, and Enter moves it.
keys-tiles = The arrow keys choose a tile and an end, and Enter lays it.
keys-pits = The arrow keys choose a hole, and Enter sows it.
keys-piles = Up and down choose a pile, left and right choose how many, and Enter takes them.
keys-picture = The arrow keys go through the moves, and Enter plays one
which-move = Which move?
hole-holds = Hole { $hole }. Shells: { $count }.
side-holds = { $seat } has { $holes }, and { $store } in the store.
piles-hold = The piles have { $piles }.
pile-take = Take { $count } from pile { $pile }, and leave { $left }.
cell-empty = empty
cell-legal = a legal move
cell-movable = can move
cell-doubtful = doubtful
cell-dead = dead
cell-chosen = Picked up. It can go to { $cells }.
check = in check
piece = { $side } { $kind }
chessman-k = king
chessman-q = queen
chessman-r = rook
chessman-b = bishop
chessman-n = knight
chessman-p = pawn
promote = Promote to
pawn-move = Pawn { $move }
tile-move = Lay { $joins }-{ $leaves } on a { $joins }
boneyard = Boneyard: { $count }
open-ends = Ends: { $ends }
tally = Count
flip = Flip the board

## A game in play

due-person = { $seat } to move
due-check = Check! { $seat } to move
due-capture = { $seat } must capture
due-agent = { $seat } is thinking…
due-roll = { $seat } to roll
due-rolling = { $seat } is rolling…
due-chance = Chance to move
due-deal = The hand is over
due-deal-scored = The hand is over. Points for { $seats }: { $points }
show-hand = Show my tiles
show-hidden = Show my position
elsewhere = This game has gone on in another tab.
elsewhere-resume = Continue it here
due-stopped = The game has stopped
agent-replace = Let { $agent } take this seat
team = Team { $number }
link-own-view = While the game is running, links and downloads hold only what you can see.
due-pass = { $seat } has no move, and must pass
due-count = Counting…
told-move = { $seat } played { $move }.
told-roll = { $seat } rolled a { $face }.
told-die = The die shows { $face }.
told-chance = The result of chance is { $move }.
told-deal = The tiles were dealt.
told-draw = { $seat } drew a tile.
told-pass = { $seat } passed.
told-no-move = { $seat } had no move, and passed.
result-win =
    { $seats } { $count ->
    [one] wins
    *[other] win
    }.
result-draw = A draw.
result-over = The game is over.
result-cannot-win = A draw, since { $seat } cannot win with what is left.
result-agreed = A draw, by agreement.
result-resigned = { $seat } resigned.
result-time = { $seat } ran out of time.
count-help = The crossed stones count as dead. Choose a group to change that.
move-pass = Pass
move-draw = Draw a tile
move-deal = Deal
roll = Roll
roll-of = Roll a { $face }
roll-by-itself = Roll for me
undo = Undo
hint = Hint
hint-is = The computer would play { $move }.
resign = Resign
resign-title = Resign?
resign-detail = The game will end as a loss for { $seat }.
draw-offer = Offer a draw
draw-title = A draw is offered
draw-detail = Does { $seat } accept?
draw-accept = Accept
draw-declined = The offer of a draw is declined.
rematch = Rematch
pace = Pace
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-instant = Instant
pause = Pause
one-move = One move
moves = Moves
moves-none = No moves yet.
to-start = To the start
back = Back a move
forward = Forward a move
to-end = To the last move
to-present = Back to the game
type-move = Type a move
why = Why this move?
why-title = Why { $move }?
why-secret = The reasons would show this player's tiles. Ask again when the game is over.
why-hidden = The reasons would show what only this player may see. Ask again when the game is over.
why-explore = Step through it in the explorer
steps = Steps
save-game = The game
format-json = Langkah (JSON)
format-position = The position
format-transcript = The moves

## The maze game

maze-level = Level
maze-time = Time
maze-score = Score
maze-goal = Reach the flag before the time runs out.
maze-picture = A maze of { $columns } by { $rows } cells. You are at { $x }, { $y }. The arrow keys walk, and H gives a hint.
maze-next = Next level
maze-leave-title = Leave this game?
maze-leave = You are at level { $level }, with a score of { $score }. Both will be lost.
maze-restart-title = Restart this level?
maze-restart = Changing the clock starts level { $level } again. Earlier levels' score is kept.
maze-solve = Solve
maze-retry = Restart
maze-real-time = Play against a real clock
maze-to-lab = In the lab
way-up = Up
way-left = Left
way-down = Down
way-right = Right
thing-wall = Wall
legend-title = What do the characters mean?
legend-space = space
legend-use = Open the maze
legend-ask = Say what the characters mean
thing-floor = Floor
thing-start = Start
thing-exit = Exit
thing-target = Target
thing-points = Points
thing-time = More time
thing-obstacle = Obstacle
thing-portal = Stairs up a level
thing-slow = Slow ground

## Analysis

analyse = Analyse
explore = Explore the search
play-from-here = Play from here
engine-scores = Score the moves
chance = Chance for { $seat }: { $share }
effort = { $nodes } nodes
effort-depth = Depth { $depth }, { $nodes } nodes
to-trunk = Back to the game as played
set-up = Set up
set-up-help = Choose a piece, and then its cells. Choosing a cell again empties it.
to-move = To move
erase = Eraser
clear = Empty the board
open = Open
open-title = Open or paste
open-paste = A position, a list of moves, or a whole record
open-file = Open a file
open-which = Which of its { $count } games
open-as = Read it as
analyses = Stored in this browser
analysis-new = New analysis
analysis-remove = Remove this analysis
remove = Remove
comment = A comment on this move
glyph = Sign
line-promote = Promote this variation
line-delete = Delete from this move on
tags = Tags
tags-help = A tag with no value is left out.
tag-name = The tag's name
tag-value = The tag's value
tag-add = Add a tag
link-main-line = The link holds the main line and this position. To share comments and other variations, download the game.
rules-unfit-title = Begin again with these options?
rules-unfit = This game does not fit them: { $why }.
review-merge = Add its comments to the game
review = Review the game
review-chance = Chance for { $seat }
review-chances = Chance of winning
review-players = The players
review-best = Best moves
review-clean = The engine found no mistake.
review-move = { $number } { $move } ({ $seat }). Chance for { $side }: { $from } → { $to }
save-review = The game, with the review's comments
player = Player
plies = Plies
grade-inaccuracy = Inaccuracies
grade-mistake = Mistakes
grade-blunder = Blunders
verdict-best = The best move
verdict-good = A good move
verdict-lost = The game is lost whatever is played
verdict-inaccuracy = An inaccuracy
verdict-mistake = A mistake
verdict-blunder = A blunder
more-reasons = More reasons
line-back = Back a move in the line
line-forward = Forward a move in the line
hint-show = Show me
why-log = How { $player } chose it
why-ask = Why, or why not?
why-not = Why not this move?
why-not-title = What about { $move }?
why-best = The best move
why-best-title = Why is the best move best?
review-accuracy = Accuracy
puzzles = My puzzles
puzzles-none = There are no puzzles yet. Review a game, and its mistakes are kept here for you to try again.
puzzles-solved = { $solved } of { $count } solved
puzzles-added = Each mistake is kept as a puzzle in this browser: { $count } from this game.
puzzles-not-kept = This browser has no room to keep the mistakes as puzzles ({ $count }).
puzzle-next = Next puzzle
puzzle-remove = Remove
retry = Retry
retry-question = { $seat } played { $move } here. Find a better move.
retry-good = Yes, that is a good move.
retry-same = That is the move that was played. There is a better one.
retry-bad = There is a better move.
retry-answer = The best line is { $line }.
retry-reveal = Show the answer
retry-close = Back to the review

## The maze in a line, and its rules. The other games' come from the engine. A line of the rules is a paragraph.

blurb-maze = Find the way out against the clock.
rules-maze =
    Walk with the arrow keys, the buttons, or by swiping. Reach the flag or the stairs before the time runs out.
    A step costs 1 of your time. Slow ground costs its number, and an obstacle 5. A gem gives 10 points, and a stopwatch 10 more time.
    Each level is larger, with less time to spare. On a real clock the seconds count, and plain steps are free.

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
`;export{e as default};
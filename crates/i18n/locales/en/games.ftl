### Games, agents, files and the command line.

## Places. Each wraps another message.

at-move = move { $number }: { $problem }
at-column = character { $column }: { $problem }
at-row-and-column = row { $row }, character { $column }: { $problem }
in-position = in the position, { $problem }
on-line = on line { $line }, { $problem }
in-variation = in a variation, { $problem }
in-game = game { $number }: { $problem }
in-game-at-line = game { $number }, line { $line }: { $problem }

## Names and options

web-unknown-game = there is no game "{ $name }". The games are: { $names }
unknown-game = there is no game "{ $name }". The games are: { $names }. A game in a Python file needs --load FILE.
unknown-agent = there is no agent "{ $name }". The agents for { $game } are: { $names }
agent-misfit = "{ $name }" cannot play { $game }: { $need } ({ $games }). The agents for { $game } are: { $names }
need-rules = it needs a game that is won by completing a line
need-expectimax = it needs a game with chance and nothing hidden
need-maxn = it needs a game that may have more than two seats
need-minimax = it needs a game with no dice and no hidden hands, or a game in which every hand can be given
need-alphabeta = it needs a game with no dice and no hidden hands, or a game in which every hand can be given
need-backtracking = it needs a game for two with no dice and nothing hidden
need-mcts = it needs a game with nothing hidden
need-ismcts = it needs a game with hidden hands
need-divide-and-conquer = it needs a hand of tiles to divide
tree-not-for-minimax = "{ $name }" cannot search a tree with chance nodes or a payoff for each seat. Use expectimax, maxn or mcts
human-is-no-agent = "human" takes no options, and can be a player only in the command "play". The agents are: { $names }
unknown-format = { $game } cannot be written as "{ $name }". The formats are: { $names }
unknown-command = there is no command "{ $name }". The commands are: { $names }
unknown-option = { $owner } has no option "{ $name }". Its options are: { $names }
no-options = { $owner } takes no options, but was given "{ $name }"
option-without-value = "{ $text }" is not of the form key=value. Commas separate the options, so write a decimal with a point, as in 0.5, and join criteria with +
option-twice = the option "{ $name }" is given twice
bad-option-value = { $name } cannot be "{ $value }". It accepts: { $accepts }
unknown-criterion = greedy cannot select by "{ $name }". Join any of these with +: { $names }
bad-evaluation = "{ $text }" is not an evaluation. Write a sum such as a+5*b of these terms: { $terms }
line-does-not-fit = a line of { $k } does not fit a board of { $m } columns and { $n } rows
go-too-much-handicap = a board of size { $size } has places for at most { $most } handicap stones
dominoes-teams-need-four = teams=on needs four players

## Moves

illegal-move = { $word } is not legal for { $seat } here. The legal moves are: { $legal }
illegal-hidden-move = move { $number } is not one that { $seat } can play
not-a-move = "{ $word }" is not a move. The legal moves are: { $legal }
ambiguous-move = { $word } could be any of: { $moves }
must-capture = { $word } is not legal, because a capture must be made: { $legal }
must-jump-on = { $word } is not legal, because a jump goes on while it can: { $moves }
go-off-board = { $word } is not on the board, which runs from a1 to { $last } and has no column i
go-occupied = { $word } already has a stone. Choose an empty point, or pass
go-suicide = { $word } is suicide: it captures nothing, and leaves its own group no liberty
go-repetition = { $word } brings back an earlier position, which the ko rule forbids
ludo-blockade-in-way = A blockade is in the way of a pawn.
ludo-captured = A pawn of { $seat } is captured, and goes back to its yard.
connect4-column-full = column { $column } is full
ludo-roll-first = the die must be rolled before { $word }. A roll is written d1 to d6
move-after-end = "{ $word }" comes after the game is over
no-move-listed = the game lists no legal move for a side that is to move. If that side's hand is hidden, give it in the position
nobody-to-move = the game is over, so there is no move to choose. "show" gives the result
chance-to-move = chance moves next, so there is nothing to choose yet. Give its result with --moves, one of: { $results }
no-solver = { $game } has no exact solver, since a game of it can go on for ever. "best" gives a strong move and its chance of winning
no-solver-given = { $game } has no exact solver. "best" gives a strong move
dominoes-own-hand-unseen = the tiles of { $seat }, who is to move, are not all given. Write them in place of the ?
dominoes-solve-needs-hands = only a deal with every hand given can be solved. Write the tiles in place of each ?, or use "best"
not-your-turn = it is not a person's turn
nothing-to-undo = there is no move of yours to take back
nothing-to-count = dead stones are marked only in a game of Go that has ended
no-stone-there = there is no stone at "{ $word }". Name one stone of the group, as in e5
too-many-players = { $given } players were named, but { $game } has { $seats } seats

## Positions

bad-cell = "{ $letter }" in row { $row }, column { $column } is not x, o or . (empty)
wrong-row-count = the board needs { $rows } rows, not { $found }. Write them from the top, as in { $example }
wrong-row-length = row { $row } needs { $columns } cells, not { $found }
wrong-piece-counts = x has { $crosses } and o has { $noughts }, but x moves first, so x must have as many as o or one more
played-after-win = a move was made after { $winner } had already completed a line
floating-stone = a stone in column { $column } has an empty cell under it
unreachable-stacking = no game in which x and o take turns, and stop at the first line of four, stacks the stones this way
bad-square = "{ $letter }" at square { $place } is not X (black), O (white) or - (empty)
wrong-square-count = the board needs { $cells } squares, not { $found }. Write X, O or - for each, row by row from a1, then a space and the side to move
missing-side = the side to move is missing. After the { $cells } squares write a space, then X (black) or O (white)
no-discs = there is no disc on the board
gtp-full-board-only = over GTP, Othello is played only on 8×8
weights-not-a-number = "{ $text }" in the table of weights is not a number. A table has only numbers, with no headings, and a decimal takes a point
weights-wrong-count = the table of weights has { $found } numbers, but a { $side }×{ $side } board needs { $cells }. Leave out any row numbers, and write a decimal with a point
weights-unused = weights is the table of the term { $term }, which this evaluation does not use. Add it, as in eval={ $term }
nim-bad-piles = "{ $text }" is not a list of piles. Join up to { $piles } numbers from 0 to { $objects } with -, as in 1-3-5-7
nim-no-objects = every pile is empty
nim-taken = That takes { $count } from pile { $pile }.
congklak-bad-position = write each side's holes and then its store, and last the player to move, as in { $example }
congklak-other-holes = a side has { $found } holes, but the game has { $holes }. Check the position, or play congklak:holes={ $found }
congklak-too-many = the board may hold at most { $most } shells
congklak-again = The last shell fell in the store, so { $seat } moves again.
congklak-passed-over = { $seat } has no shells, and is passed over.
congklak-captured = The last shell captured { $count } from the hole opposite.
damdaman-bad-position = write the 37 points from row 9 down, with b and w for men, B and W for kings and . for none; then the side to move. The start is { $example }
damdaman-piece-count = the board needs a piece, and a side may have at most { $most }
damdaman-uncrowned = the man on { $point } is on its far row, so it would be a king. Write it as a capital letter
damdaman-dam = Dam! A capture was passed up, so { $seat } chooses pieces to remove. Still to remove: { $count }.
note-at-least = The side to move wins by at least { $value }: the { $count } moves of the line make that certain, whatever the opponent does. The exact margin is out of reach.
ending-no-capture = forty moves with no capture
ending-took-last = the last object is taken
ending-other-took-last = the other side has taken the last object
bad-checkers-position = "{ $text }" is not part of a position. Write the side to move and then each side's squares, with K before a king, as in B:W21,22,K30:B1,2
square-twice = square { $square } is named twice
too-many-pieces = { $seat } has { $found } pieces, and may have at most { $most }
no-pieces = there is no piece on the board
checkers-large-board = { $text } needs a board of more than 32 squares, as in 10×10 International draughts. Only 8×8 English draughts is played here
checkers-other-kind = the game is GameType { $number }, { $name }. Only GameType 21, 8×8 English draughts, is played here
fen-rank-count = a FEN needs 8 ranks separated by /, not { $found }. It begins as in rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -
fen-rank-length = rank { $rank } needs 8 squares, not { $found }
fen-bad-piece = "{ $letter }" on rank { $rank } is not a piece (KQRBNP for White, kqrbnp for Black) or a count of empty squares
fen-missing-side = the side to move is missing. After the board write a space, then w (White) or b (Black)
fen-king-count = { $seat } has { $found } kings, and must have one
fen-pawn-count = { $seat } has { $found } pawns, and may have at most 8
fen-pawn-on-end-rank = there is a pawn on { $square }, but no pawn can stand on the first or the last rank
fen-kings-touch = the kings stand next to each other
fen-waiting-side-in-check = { $seat } is in check, and yet it is the other side that is to move
fen-bad-castling = "{ $text }" is not a list of castling rights. Write any of KQkq, or -
fen-castling-impossible = the castling right { $right } needs the king and a rook for it on the first rank
checkers-lettered-squares = { $text } names squares by letters, as Russian and Brazilian draughts do. Only English draughts is played here, and its squares are numbered 1 to 32
fen-perhaps-chess960 = { $problem }. For Chess960, use chess:variant=960, or in a GUI the option UCI_Chess960
fen-castling-without-rook = the castling right { $right } needs a rook on { $square }
fen-castling-without-king = the castling right { $right } needs the king on { $square }
fen-bad-en-passant = "{ $text }" is not the en passant square of a pawn that has just gone two squares. Write - for none
fen-bad-counter = "{ $text }" is not a count of moves from 0 to 65535
fen-left-over = "{ $text }" comes after the FEN, and is not an EPD operation such as bm Qg6;. Write "moves" before any moves
chess-variant = the game is of the variant "{ $name }", but only standard chess and Chess960 are played here
go-bad-size = the board's size is { $size }, but only square boards from { $least } to { $most } lines are played here
go-missing-side = the side to move is missing. After the rows write a space, then b (Black) or w (White)
go-no-liberty = the group at { $point } has no liberty, so it cannot be on the board
wrong-player-count = the position has { $found } players, separated by /, but may have only: { $allowed }
ludo-fields = a position is the pawns by seat, the seat to move and the die, as in 0,0,5,12/0,0,0,0/0,0,0,0/0,0,0,0 1 6
ludo-pawn-count = seat { $seat } has { $found } pawns, and must have 4
ludo-bad-progress = "{ $text }" in seat { $seat } is not a pawn's progress, which is from 0 (the yard) to 57 (home)
ludo-bad-die = "{ $text }" is not a roll: a die shows 1 to 6
ludo-bad-sixes = "{ $text }" is not a count of the sixes rolled earlier this turn, which is 0, 1 or 2
ludo-third-six = A third six in a row is void, and the turn ends.
ludo-shared-square = the pawn of seat { $seat } at { $progress } is on the same square as another seat's, which only rules=mobile allows
ludo-two-winners = more than one seat has all four pawns home, but the game ends with the first
dominoes-fields = a position is the hands by seat, the tiles laid and the seat to move, as in 6-1,5-4,3-1/?3/?3/?2 3-2,2-2 1. With target=N the points by seat may follow
dominoes-bad-tile = "{ $text }" is not a tile, which is two numbers from 0 to 6, as in 3-4
dominoes-tile-twice = the tile { $tile } appears twice, and the set has only one
dominoes-already-laid = the tile { $tile } is already on the table, and cannot be laid twice
dominoes-moves-need-a-deal = a game of dominoes needs the hands as well as the moves. Give them with --position, as in 6-1,5-4,3-1/?3/?3/?2 3-2,2-2 1
dominoes-does-not-join = { $tile } does not join the chain, whose open ends are: { $ends }
dominoes-too-many-unseen = the hands hold { $unseen } unseen tiles, but only { $left } of the 28 are left
dominoes-two-out = more than one hand is empty, but play ends when the first is
dominoes-bad-scores = "{ $text }" is not a list of each seat's points. Each must be below the target, and partners must have the same
tree-not-a-leaf = expected a number or a bracket, found "{ $text }". A tree is written [[4,7],[2,8]] or A[B[D:4,E:7],C[F:2,G:8]], a chance node [1/4:3,3/4:7], and a payoff for each seat <3,5,2>
never-closed = this { $bracket } is never closed
tree-left-over = "{ $text }" comes after the end of the tree. One pair of brackets must go round the whole of it
tree-no-children = these brackets are empty, but a node needs a child or a value
tree-leaf-or-name = { $text } could be a leaf, or the name of the node after it. Put a comma after a leaf, or a colon after a name
tree-decimal-comma = the commas here could separate leaves or mark decimals. Write decimals with a point, as in [3.5, 2.5]
tree-flat-row = a row of { $leaves } leaves does not show the tree's shape. Add brackets, or give the branching factor, as in tree:branching=2
tree-uneven-row = { $leaves } leaves do not fill a tree in which every node has { $branching } children
tree-too-large = the tree is too large. The limits are { $levels } levels, { $children } children to a node and { $nodes } nodes
tree-bad-odds = every child of a chance node needs a probability, and they must add up to 1, not { $total }. Write them as in [1/4:3, 0.75:7]
tree-uneven-payoffs = every leaf needs the same number of payoffs, one for each seat and at most { $most }, as in [<1,2,3>,<4,0,2>]
tree-infinite-mean = a tree with chance nodes cannot have infinite leaves, which have no mean. Use a large number
no-such-seat = there is no seat "{ $seat }": the seats are 1 to { $seats }

## Files

not-text = this is not a text file. If it is UTF-16, it needs a byte-order mark; saving it as UTF-8 also works
line-too-long = the line is longer than { $megabytes } MB
read-failed = reading failed: { $reason }
cannot-open = cannot open { $path }: { $reason }
cannot-write = cannot write { $path }: { $reason }
no-games = the file holds no game or position of { $game }
no-such-game = there is no game { $number }: the file holds { $count }, counted from 1
no-such-ply = there is no ply { $ply }: the game has { $plies }
bad-answer = "{ $text }" is neither a score nor MOVE:SCORE
two-scores = the line gives the position two scores, { $lower } and { $higher }. Keep only the right one
two-move-scores = the line gives the move { $word } two scores, { $first } and { $second }. Keep only the right one
move-above-position = the line scores a move { $higher }, but the position only { $lower }. A position has the score of its best move
no-semicolon = put a semicolon before "{ $text }"
bad-saved-game = the saved game is damaged: { $reason }
unknown-saved-version = the file is "{ $format }" version { $version }, but this release reads "langkah-game" up to version { $known }
saved-other-game = this is a game of { $found }, not { $asked }
transcript-needs-usual-start = a transcript can hold only a game that begins at the usual start. Use the format json
othello-other-size = the board's size is "{ $size }", but the game is { $side }×{ $side }. Othello is played as othello:size=8, 6 or 4
wthor-not-games = this WTHOR file holds names or puzzles. The games are in a file that ends in .wtb
wthor-cut-short = the file is cut short: its header promises { $promised } games, and it holds { $found }
ggf-bad-tag = expected a tag such as B[f5], found "{ $text }"
ggf-unopened = the game does not begin with (;
ggf-unclosed = the game does not end with ;)
ggf-wrong-colour = { $word } is given to { $seat }, but it is the other side's turn
bad-tag = expected a tag such as [Event "Name"], found: { $text }
ballot-mismatch = the moves of "{ $name }" do not lead to the position given for it
sgf-bad-property = expected a property such as B[pd], found "{ $text }"
sgf-bad-point = [{ $text }] is not a point of a board of size { $size }. A point is two letters, from [aa] at the top left
sgf-too-many-properties = a node has more than { $most } properties, which is the limit
go-foreign-format = the file is in the { $format } format, which is not read here. Open it in a Go program such as Sabaki, and save it as SGF
othello-sgf = the file is Othello in the SGF format, which is not read here. Save the game as GGF, or give its moves as text, such as f5d6c3
foreign-json = the file is JSON from another program, not a game saved by Langkah. Give the moves as text, with one game to a line
sgf-unopened = there are moves outside any game. A game begins with (; and its brackets must pair up
never-opened = this { $bracket } closes nothing
begins-late = the moves begin at number { $number }, with no FEN tag to say what the position is
variations-too-deep = the variations are nested more than { $levels } deep
game-too-long = the game is too long. The limits are 16 MB of text, 200,000 moves and remarks, and in json 50,000 variations
saved-no-such-place = the saved game is damaged: it speaks of ply { $ply } of line { $line }, which it does not have
bad-request = the request is not understood: { $reason }
reply-too-long = the reply would be longer than { $megabytes } MB. Ask for less at a time, or use the command line, which has no such limit
request-needs-file = the request needs the file's contents, as either "text" or "base64"

## Searches that cannot end

halt-time = the search did not finish in its time. Give a smaller depth=, or a longer time= (the default is { $seconds }s)
halt-nodes = the search did not finish within its limit of nodes. Give a smaller depth= or more nodes=
halt-memory = the search ran out of memory. Give a smaller depth=, or set memory= to what the machine can spare, in MB
halt-cancelled = the search was cancelled
web-chance-to-move = chance moves next, so there is nothing to choose yet. Add its result to the moves, one of: { $results }
web-dominoes-moves-need-a-deal = a game of dominoes needs the hands as well as the moves. Give them in a position, as in 6-1,5-4,3-1/?3/?3/?2 3-2,2-2 1
web-halt-out-of-reach = this position is too far from the end of the game to solve
web-halt-unsolved = the position was not solved in { $time }
web-note-first-game = The file holds more than one game, and the first was taken.
halt-out-of-reach = this position is too far from the end of the game to solve. "best" gives a strong move, and --time allows a longer try
halt-unsolved = the position was not solved in { $time }. Allow more with --time, as in --time 2h
halt-perft = depth { $depth } means about 10^{ $zeros } positions, too many to count. Give a smaller depth

## Notes

note-stated-depth = The end of the game is too far for this search, so it looked { $depth } plies ahead. Set another depth with depth=N.
note-failed-attempt = The search first tried to reach the end of the game. The time includes that attempt, but the count of nodes does not. Give depth=N to skip it.
note-depth-not-reached = The search was stopped after { $seconds } s, short of its depth. Allow more with time=.
note-signs-only = Backtracking asks only who wins: a positive leaf is a win for MAX and a negative one for MIN. "minimax" gives the value of the tree.
note-empty-centre = A centre square is empty, so this position cannot arise in a game.
note-crowned = A man stood uncrowned on its last row, and has been crowned.
note-title = Line { $line } was taken for a title: { $text }
note-seed-kept = The game's own seed is kept, since its tiles follow from it.
note-over-deals = The value is a mean over { $deals } random deals of the unseen tiles or cards.
note-tree-name = "{ $name }" is taken as a name. Odds are written as in [1/4:3, 0.75:7] or [25%:3, 75%:7], and a seat to move, such as @3, comes after the tree.
note-tree-read = The tree is read from { $form }, as { $tree }
note-tree-flat = These { $leaves } leaves are read as the children of one root. If they are the bottom row of a full tree, use tree:branching={ $branching }, which gives { $value }.
tree-form-edges = its nodes and their children
tree-form-indented = its indented lines
tree-form-nested = its nested brackets
tree-several = this holds { $count } trees. Give one, or put them in a file and choose with --game
tree-no-value = the node { $name } has no children and no value. Give each leaf a value, as in D = 6, or in a second dictionary such as {"{"}'D': 6{"}"}
tree-two-roots = { $other } is not below the root { $one }. Make it the child of some node, or remove it
tree-cycle = { $name } is below itself, so this is not a tree. List only each node's children, and not its parent
tree-bad-edge = "{ $text }" is neither an edge nor a leaf. Write an edge as A -> B, C and a leaf as D = 6
tree-bad-indent = this line's indent matches no node above it. Indent all the children of a node alike, under one root
tree-uneven-pair = the nodes here are written as [value, children], but one has several lists. Put all its children in one list
tree-unknown-arguments = { $name }(…) has several numbers, and which is its value is not clear. Name it, as in value=3
note-hand-unscored = The match ends here, since a hand cannot be scored with tiles that are not given.
note-against-all = A proven value is what the seat can force if all the others play against it.
note-boneyard-seen = The order of the boneyard follows from the seed, and the search sees it.
note-one-hand = The value is for this hand only, and not for the whole match.
note-own-hand-only = This agent sees only its own hand. "solve", minimax, alphabeta and maxn use every hand that is given.
note-on-line = Line { $line }: { $note }
note-other-rules = Line { $line } is followed as it was played, although { $problem }.
note-komi = Line { $line } gives the komi as { $written }, which was read as { $komi } points.
note-result-differs = The record's result is { $result }, but the count here is { $count }. The record's result stands.
go-doubtful = Doubtful groups: { $groups }. They may live or die. Play on to settle them.
note-rights-dropped = Impossible castling or en passant rights were dropped: { $problem }.
note-first-game = The file holds more than one game, and the first was taken. Choose another with --game N.

## Games, agents and their options

seat-mark = { $mark }
seat-black = Black
seat-white = White
seat-red = Red
seat-green = Green
seat-yellow = Yellow
seat-blue = Blue
other-rules-type = the rules of { $game } are not of the type { $type_name }
verbatim = { $text }
seat-numbered = Player { $number }
# Each game has a sentence for lists, a title, a blurb for the menu, and its rules. A line of the rules is a paragraph.
game-tictactoe = Three in a row on a 3×3 board. A move is a cell, a1 to c3, or 1 to 9.
title-tictactoe = Tic-tac-toe
blurb-tictactoe = Three in a row. Can the computer be beaten?
rules-tictactoe =
    x goes first. Take turns to mark an empty cell.
    Three of your marks in a row, a column or a diagonal win. A full board with no such line is a draw.

game-mnk = k in a row on a board of m columns and n rows. A move is a cell, such as b2.
title-mnk = m,n,k game
blurb-mnk = k in a row on any board, up to gomoku.
rules-mnk =
    Tic-tac-toe on m columns and n rows. x goes first.
    k or more of your marks in a row, a column or a diagonal win. With 15, 15 and 5 it is gomoku.

game-connect4 = Drop stones to make four in a row. A move is a column, 1 to 7.
title-connect4 = Connect Four
blurb-connect4 = Drop counters to make a line of four.
rules-connect4 =
    Take turns to drop a counter into a column. It falls to the lowest empty place. The red counters, marked x, go first.
    Four of yours in a row, a column or a diagonal win. A full board with no such line is a draw.

game-othello = Outflank discs to flip them; the most discs wins. A move is a square, such as f5.
title-othello = Othello
blurb-othello = Outflank discs and turn them over.
rules-othello =
    Black goes first. Place a disc so that it and another of yours enclose a straight run of the opponent's. Every run that it encloses is turned over.
    If you have no such move, you pass. When neither side can move, the side with more discs wins.

game-checkers = English draughts: jump the other side's pieces until it cannot move. A move is its squares, such as 11-15 or 2x9x18.
title-checkers = Checkers
blurb-checkers = Jump the other side's men, and crown your own.
rules-checkers =
    Black goes first. A man moves one square diagonally forward. On the far row it becomes a king, which also moves backward.
    Capture by jumping over a piece to the empty square beyond. If you can capture you must, unless that option is changed, and a jump goes on while it can. Being crowned ends it.
    A side with no move loses. The same position three times is a draw, and so are forty moves each with no capture and no man moved.

game-chess = Checkmate the other king. A move is in SAN or UCI, such as Nf3 or g1f3.
title-chess = Chess
blurb-chess = Checkmate the other king.
rules-chess =
    White goes first. Win by checkmate: attack the other king so that it has no escape.
    A rook moves along ranks and files, a bishop along diagonals, and the queen along both. The king moves one square. A knight jumps in an L. A pawn moves one square forward, or two from its start, captures diagonally, and is promoted on the last rank.
    To castle, move the king two squares towards a rook. En passant is offered when it is legal.
    Stalemate, too few pieces to mate, the same position three times, and fifty moves each with no capture or pawn move are draws.

game-go = Surround more of the board, by area scoring. A move is a point, such as e5, or pass.
title-go = Go
blurb-go = Surround more of the board.
rules-go =
    Black goes first. Place a stone on a crossing, or pass. A group with no empty point beside it is captured.
    You may not leave your own group with no such point, or repeat an earlier position.
    Two passes end the game. Each side scores its stones and the points that it surrounds, and White adds the komi. The computer proposes which stones are dead, and you can correct it.

game-ludo = Race four pawns home. A roll is d1 to d6, and a move is a pawn's progress from and to, such as 5-11.
title-ludo = Ludo
blurb-ludo = Race four pawns home, with a die.
rules-ludo =
    Roll, and move a pawn that many squares clockwise. A six brings a pawn out and earns another roll; a third six in a row is void.
    Landing on a lone pawn sends it back to its yard. Home takes an exact roll. The first with four pawns home wins.
    In the classic rules two pawns of a colour are a blockade, which no other may land on or pass. The mobile rules have no blockades, the starts and stars are safe, and a capture or reaching home earns another roll.

game-dominoes = Match tiles, and be left with the fewest pips. A move is a tile, its joining number first, such as 3-4.
title-dominoes = Dominoes
blurb-dominoes = Shed your tiles, against hidden hands. Gaple too.
rules-dominoes =
    Each player is dealt seven tiles. In turn, lay one that matches an open end. If you can play you must, and otherwise you pass.
    The first with no tiles wins. If nobody can play, the fewest pips win.
    In the branching rules the lowest tile opens, and each double forks the chain. Gaple has only two ends. Block opens with the highest double, and in draw a player who cannot play takes from the boneyard.
    With teams, those who sit opposite are partners. With a target, hands are played until someone has that many points.
title-gomoku = Gomoku
blurb-gomoku = Five in a row on a 15×15 board.
title-gaple = Gaple
blurb-gaple = Indonesian dominoes, with two open ends.
game-congklak = Sow shells round the board, and collect the most in your store. A move is one of your holes, from 1.
title-congklak = Congklak
blurb-congklak = Sow the shells, and fill your store.
rules-congklak = Choose one of your holes. Its shells are sown one to a hole, towards your store and on round the board. The other player's store is skipped.
    If the last shell falls in your store, you move again. If it falls in a hole that has shells, they are all picked up and sown onward.
    If it falls in an empty hole, your turn ends. If that hole is yours and the one opposite has shells, those and your last shell go to your store.
    A player with no shells is passed over. When every hole is empty, the fuller store wins.
game-damdaman = Sixteen men a side step and jump along the lines of 37 points. A move is its points, such as c4-c5 or c6xc4xa4.
title-damdaman = Dam-daman
blurb-damdaman = Jump along the lines, sixteen men a side.
rules-damdaman = Black goes first. A man steps along a line to the next point: forward, diagonally forward or sideways. On the far row it becomes a king, which may also step backward.
    Capture by jumping a neighbour along a line, in any direction. If you can capture you must, and a jump goes on while it can.
    A side with no move loses. The same position three times is a draw, and so are forty moves each with no capture.
    The options give other regions' rules. With the penalty, a player who passes up a capture loses three pieces of the opponent's choice. A flying king moves and captures along a whole line.
game-nim = Take any number of objects from one pile; whoever takes the last wins. 3x2 takes two from the third pile.
title-nim = Nim
blurb-nim = Take from one pile, and take the last.
rules-nim = In your turn, take as many objects as you like from one pile. You must take at least one.
    Whoever takes the last object wins. In misère, whoever takes it loses.

game-tree = A game tree that you type in, such as [[4,7],[2,8]]. A move is a child's number.
title-tree = Game tree
blurb-tree = Type in a tree, and search it.
rules-tree =
    MAX and MIN take turns to choose a child, from the root down.
    The leaf that they reach is the result. MAX wants it high, and MIN wants it low.

agent-human = A person at the keyboard, in "play".
agent-random = Any legal move.
agent-first = Brute force: plays the first legal move, without judging it.
agent-greedy = The move that looks best now, with no look ahead.
agent-rules = A list of rules: win, block, fork, stop a fork, threaten, stop a threat.
agent-minimax = Searches the whole tree: MAX takes the largest value and MIN the smallest.
agent-alphabeta = Minimax that prunes the branches which cannot change the result.
agent-negamax = Alpha-beta with one rule for both players: take the largest, and change the sign between levels.
agent-negascout = Negamax that tests each later move with a null window, and searches it again only if it is better.
agent-mtdf = Repeats null-window searches, with a table, until a lower and an upper bound meet.
need-negamax = { need-backtracking }
need-negascout = { need-backtracking }
need-mtdf = { need-backtracking }
agent-backtracking = Looks for a forced win, else a forced draw, leaving a branch at its first refutation.
agent-expectimax = Minimax with chance nodes, which take the weighted mean of their children.
agent-maxn = Every node has a value for each seat, and each seat takes what is best for itself.
agent-divide-and-conquer = Halves the hand again and again, keeps the tiles that fit, and plays the heaviest.
agent-ismcts = Monte Carlo search that deals the unseen tiles or cards afresh for every playout.
agent-mcts = Monte Carlo tree search (UCT): random playouts, more of them for the better moves.
agent-engine = The strongest player for the game.
option-m = Columns.
option-n = Rows.
option-k = The length of a winning line.
option-root = Who chooses at the root.
option-branching = Builds the tree from a flat row of leaves, with this many children to a node.
option-capture = Whether a capture must be made when one can; optional is a house rule.
option-size = The number of lines on each side of the board. A position or a record sets its own size.
option-komi = Points added to White's score.
option-scoring = Each side scores the points that it surrounds. With area (Chinese rules) it adds its stones. With territory (Japanese rules) it adds its prisoners.
option-compensation = White's points for n handicap stones, under area scoring. Chinese rules give n, and AGA rules n-1.
option-cleanup = Captures every dead stone of the other side before it passes.
option-variant = 960 is Chess960, in which the first rank is shuffled.
option-start = The number of the Chess960 start. Without it, the seed chooses one.
option-handicap = Black stones placed before White begins.
option-players = The number of players. A position sets its own number.
option-rules = Which rules are played.
option-split = A house rule: a pawn that a blockade stops goes as far as it can, and another takes the steps left.
option-teams = Seats 1 and 3 play against 2 and 4.
option-target = Play hand after hand, until someone has this many points.
option-by = The criterion by which a move is chosen. With A+B, B decides between moves that tie on A.
option-ties = Which move to play when several are equally good. With random, the seed decides.
option-set = All six rules, or only win and block.
option-depth = How many plies to look ahead. A ply is one player's move. If left out, the search goes as far as it can, or to the game's usual depth.
option-time = Stop after this long.
option-nodes = Stop after this many positions.
option-eval = The evaluation: a term, or a weighted sum such as a+5*b.
option-cutoff = With win, a node's other moves are skipped as soon as one move wins.
option-symmetry = Search only one of the moves that lead to mirrored or rotated positions.
option-order = Depth first or breadth first.
option-memory = The most memory for the tree or the table, in MB.
option-resign = Whether it resigns a lost game. This applies in a match and over GTP.
option-prune = Cut when α ≥ β (equal) or only when α > β (strict).
option-negamax-prune = Cut when α ≥ β (equal), only when α > β (strict), or never (off).
option-guess = The first guess at the value. A closer guess needs fewer searches.
option-weights = Your own table for the term squares: a file, or a number for each square, joined by /.
option-othello-size = The number of squares on each side of the board.
option-holes = Holes on each side.
option-shells = Shells in each hole at the start.
option-damdaman-capture = Whether a capture must be made. With dam, passing one up costs three pieces.
option-kings = Whether a king moves one point, or flies along a whole line.
option-piles = The piles' sizes, joined by -.
option-misere = Whoever takes the last object loses.
option-direction = The side from which children are searched.
option-ordering = Search first the moves that the evaluation likes.
option-table = Remember positions in a transposition table.
option-deepening = Search to depth 1, 2, 3 and so on, the last best line first.
option-simulations = The number of playouts. If only time or nodes is given, the search runs until that limit.
option-exploration = The weight of UCB1's exploration term.
option-level = The strength. The low levels search less, and make mistakes.
option-elo = The strength as a rating. Give this or level, but not both.
level-and-elo = level and elo both set the strength of the engine. Give only one of them
option-threads = Threads to search with.
option-lines = How many best lines to give.
option-others = Whether the other seats are expected to play against it, or at random.
option-deals = How many times the unseen tiles or cards are dealt at random.

## Results

error-prefix = error:
label-move = move
label-value = value
label-line = line
label-depth = depth
label-nodes = nodes
label-simulations = simulations
label-time = time
label-leaves = leaves
label-position = position
label-legal = legal
label-game = game
label-agent = agent
label-agents = agents
label-speed = nodes/s
label-signature = signature
label-aliases = also called
label-games = games
label-formats = formats
label-values = by seat
label-default = default { $value }
value-proven = { $value } (proven; this line ends the game in { $plies ->
        [one] 1 ply
       *[other] { $plies } plies
    })
value-for-min = { $value } (MIN is to move; from its side, { $own })
status-to-move = { $seat } to move
status-chance = The die is to be rolled
status-won = { $seat } wins
status-shared = { $seats } share the win
status-rolled = { $seat } to move; steps: { $steps }
status-to-deal = The hand is over
status-chance-node = Chance is to move
status-ends = open ends: { $ends }
status-boneyard = boneyard: { $count }
status-points = points: { $counts }
status-pips = pips left: { $counts }
status-drawn = The game is drawn
ending-checkmate = checkmate
ending-stalemate = stalemate
ending-dead-material = neither side has the pieces to mate
ending-repetition = the same position for the third time
ending-fifty-moves = fifty moves with no capture and no pawn moved
ending-forty-moves = forty moves with no capture and no man moved
ending-blocked = the other side cannot move
ending-out = the last tile is laid
ending-fewest-pips = nobody can play, and the fewest pips win
ending-unknown-pips = nobody can play, and the tiles that would decide it are not given
ending-count = { $result }, with a komi of { $komi }
ending-by-territory = { $count }, by territory
ending-compensated = { $count }, and { $points } more to White for the handicap
ending-recorded = { $result }, as recorded. The count here is { $count }
ending-count-all-alive = { $result }, with a komi of { $komi } and no stone counted dead
suite-right = right
suite-wrong = WRONG: the file gives { $expected }, or scores this move lower
suite-wrong-move = WRONG: the file wants another move
suite-summary = Positions: { $count }; right: { $right }; wrong: { $wrong }; errors: { $errors }; nodes: { $nodes }; time: { $time }
records-line = { $plies ->
        [one] 1 ply
       *[other] { $plies } plies
    }
records-summary = Games: { $count }; with an error: { $errors }
busy = Working

## Playing

play-moved = { $seat } plays { $choice }.
play-moved-with-value = { $seat } plays { $choice } (value { $value }, nodes { $nodes }).
play-passed = { $seat } has no move, and passes.
play-rolled = The die shows { $choice }.
play-chance = Chance gives { $choice }.
play-dealt = The next hand is dealt.
play-enter-deals = Enter deals the next hand.
play-drew = { $seat } has no move, and draws a tile.
play-thinking = { $seat } is thinking…
play-hint-thinking = Looking for a hint…
play-hint = Hint: { $choice }
play-undone = Your last move is taken back.
play-dead = Counted as dead: { $stones }
play-none-dead = No stone is counted as dead.
play-count-commands = To turn a group from dead to alive or back, type mark and one of its stones, as in: mark e5. Or: undo, save FILE, quit
play-saved = Saved as { $path }
play-commands = Type a move, or: undo, hint, save FILE, quit
play-keys-moving = {"["}←↑↓→] or [Tab] choose   [Enter] play   [:] type a move
play-keys = {"["}u] undo   [h] hint   [s] save   [n] new game   [q] quit
play-key-pass = [p] pass
play-key-flip = [f] flip
play-key-mark = [Enter] dead or alive
play-prompt-keys = [Enter] confirm   [Esc] cancel
play-moves = Moves
play-type-move = Move:
play-save-as = Save as:
play-confirm-overwrite = { $path } exists. Replace it? (y/n)
play-confirm-leave = This game is not saved. Leave it? (y/n)
play-file-exists = { $path } exists. Give another name, or write: save! { $path }
play-no-move-here = No legal move goes there. Tab goes to one that is legal.
play-too-small = The window is too small for the board. Make it larger, or use --plain.
play-needs-keyboard = standard input cannot be both the file and the keyboard. Give the file by name

## The command line

usage-unknown-argument = "{ $argument }" is not expected here. See: { $command } --help
usage-missing = { $arguments } must be given. See: { $command } --help
usage-bad-value = { $argument } cannot be "{ $value }". See: { $command } --help
usage-not-a-number = { $argument } must be a whole number from 0 up, not "{ $value }"
usage-conflict = { $argument } cannot be given with { $other }
usage-twice = { $argument } is given twice
no-position-set = there is no position to search, since the last one could not be read. Send another
too-many-options = there are more than { $most } options, which is the limit
maze-too-large-here = the maze has { $height } lines of up to { $width } characters, which is more than the { $most } cells allowed here. The command maze solve takes more
nboard-game-over = the game is over, so there is no move to choose
uci-usage = the command is written: { $usage }
gtp-other-game = GTP is spoken for go and othello, not "{ $name }". For chess there is: langkah uci
help-usage = Usage
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-about = Chooses the best move in a game, fast, by the algorithms that AI courses teach.
help-examples =
    Examples:
    {"  "}langkah best othello --moves "f5 d6"
    {"  "}langkah best tree --position "[[4,7],[2,8]]" --agent alphabeta
    {"  "}langkah solve connect4 --moves 4444441235
    {"  "}langkah play tictactoe human rules
help-games = List the games and their options
help-agents = List the agents and their options
help-show = Show the board and its legal moves
help-best = Choose a move
help-solve = Find the exact result
help-perft = Count the leaves of the game tree
help-records = Check or convert a file of games
help-play = Play in the terminal
help-api = Answer JSON requests, a line each, on standard input and output
help-uci = Be a chess engine for a GUI, by the Universal Chess Interface
help-nboard = Be an Othello engine for a GUI, by the NBoard protocol
help-gtp = Be a Go or Othello engine for a GUI, by the Go Text Protocol
help-bench = Run a fixed set of searches, and show their nodes and speed
help-help = Show help
help-version = Show the version
help-json = Write JSON
help-seed = The seed for random numbers (default: 0; "play" picks a new one each time)
help-lang = The language: en or id
help-game = A game, as name or name:key=value,key=value
help-agent = An agent, as name or name:key=value,key=value (default: engine)
help-players = An agent or "human" for each seat (default: human engine)
help-seat = Show only what this seat can see
help-position = Begin at this position; - reads it from standard input
help-file = Begin at the end of a game in this file; - is standard input
help-number = Which game of the file, from 1
help-ply = Use only this many plies of the file's game. A ply is one player's move
help-moves = Play these moves first, as in "f5 d6"
help-suite = Run on every position in this file, and check the results against the file's answers
help-threads = Threads to solve with (default: 1)
help-time = The most time for a position (the solver's default: 10min)
help-depth = The depth in plies
help-divide = Also give the count for each first move
help-path = The file; - is standard input
help-to = Write the games in this format; "games" lists the formats
help-plain = Use plain lines, as when piped, instead of the whole screen
custom-bad-position = "{ $text }" is not read as a position of this game, whose start is "{ $start }". Give the moves, or have Rules::read accept it
help-completions = Print a script that completes commands and flags in a shell
help-shell = bash, zsh, fish, powershell or elvish
help-manual = Print the man page
file-too-long = the file is longer than { $megabytes } MB

## The terms of evaluations, and greedy's criteria. In English each is the name that is typed.

term-advance = advance
term-again = again
term-area = area
term-average = average
term-back-row = back-row
term-blockades = blockades
term-blocking = blocking
term-captures = captures
term-centre = centre
term-corners = corners
term-discs = discs
term-doubles = doubles
term-edge = edge
term-engine = engine
term-fits = fits
term-frontier = frontier
term-fullest = fullest
term-gain = gain
term-hitter = hitter
term-home = home
term-kings = kings
term-largest-pile = largest-pile
term-liberties = liberties
term-material = material
term-men = men
term-mobility = mobility
term-most = most
term-nim-sum = nim-sum
term-no-one-left-behind = no-one-left-behind
term-open-lines = open-lines
term-out = out
term-piles = piles
term-pips = pips
term-placement = placement
term-progress = progress
term-prospects = prospects
term-quick-move = quick-move
term-risk = risk
term-safety = safety
term-side = side
term-squares = squares
term-stable = stable
term-stones = stones
term-store = store
term-suit = suit
term-threats = threats
term-tiles = tiles
term-density = density
term-profit = profit
term-weight = weight
term-value = value
term--weight = -weight

# A claim says what a move does, as in "forks the king and the rook". These make a sentence of it.
reason-does = { $choice } { $does }.
reason-allows = { $choice } allows { $reply }, which { $does }.
reason-later = After { $line }, { $choice } { $does }.
reason-in-reply = In reply, { $choice } { $does }.
reason-draws = ends the game in a draw: { $how }
reason-a-pass = passing
reason-and = { $one } and { $other }
reason-or = { $one } or { $other }

# Scores
standing-level = the game is about level
standing-pieces = { $seat } is about { $lead } { $unit ->
    [pawns] pawns
    [shells] shells
   *[pieces] pieces
 } ahead
standing-discs = { $seat } is about { $count } { $count ->
    [one] disc
   *[other] discs
 } ahead
standing-margin = { $seat } wins by { $count } { $count ->
    [one] disc
   *[other] discs
 } with perfect play
standing-wins-in = { $seat } can force { $how ->
    [mate] mate
   *[win] a win
 } in { $count } { $count ->
    [one] move
   *[other] moves
 }
standing-wins = { $seat } has a won game
standing-draw = the game is a draw with perfect play
standing-number = the value for MAX is { $value }
standing-chance = { $seat }'s chance of winning is { $share }

# Every game
reason-only-legal = is the only legal move
reason-only-defence = is the only move that does not lose by force
reason-wins = { $how ->
    [mate] { $count ->
        [1] is checkmate
       *[other] forces mate in { $count } moves
    }
   *[win] { $count ->
        [1] wins the game
       *[other] forces a win in { $count } moves
    }
 }
reason-loses-at-once = loses the game at once
reason-cannot-stop = cannot save the game: { $seat } { $how ->
    [mate] mates
   *[win] wins
 } in { $count } { $count ->
    [one] move
   *[other] moves
 }
reason-allows-win = { $how ->
    [mate] { $count ->
        [1] allows mate in one: { $last }
       *[other] allows mate in { $count } moves
    }
   *[win] { $count ->
        [1] lets { $seat } win at once with { $last }
       *[other] lets { $seat } force a win in { $count } moves
    }
 }
reason-missed-win = { $choice } misses { $better }, which { $does }.
reason-threat = threatens { $how ->
    [mate] mate
   *[win] to win
 } with { $threat }
reason-defence = { $choice } stops { $seat }'s threat to { $how ->
    [mate] mate
   *[win] win
 } with { $threat }.
reason-score = After { $choice }, { $standing }.
reason-score-reply = After { $choice }, { $standing }. The best reply is { $reply }.
reason-refutation = The best answer to { $choice } is { $reply }, and then { $standing }.
reason-better = Better is { $choice }, after which { $standing }.
reason-runner-up = The next best is { $choice }, after which { $standing }.
reason-runner-up-loses = The next best, { $choice }, { $does }.
reason-as-good = { $choice } is about as good.
reason-level = At level { $level } the engine plays weakly on purpose. These reasons come from the engine at full strength.
reason-rating = At a rating of { $rating } the engine plays weakly on purpose. These reasons come from the engine at full strength.

# So many in a row
reason-column = Column { $number }
reason-block = { $choice } blocks the cell where { $seat } would have completed a line.
reason-line-threat = threatens to complete a line, so { $seat } must block it
reason-double-threat = makes two threats at once, and only one can be blocked
reason-missed-block = does not block the cell where { $seat } completes a line
reason-under-threat = plays right under the cell where { $seat } completes a line
reason-open-lines = spoils { $count } of the lines that { $seat } could still have made

# Chess
chessman = { $piece ->
    [k] king
    [q] queen
    [r] rook
    [b] bishop
    [n] knight
   *[p] pawn
 }
chessmen = { $count ->
    [one] a { $piece }
   *[other] { $count } { $piece }s
 }
reason-back-rank-mate = mates on the back rank, where the king is shut in by its own men
reason-fork = forks the { $one } and the { $other }
reason-fork-alike = forks two { $piece }s
reason-pin = attacks the { $piece }, which is pinned to the { $behind }
reason-pinned-guard = uses a pin: the { $piece } must shield its king, so it cannot take the { $spared }
reason-skewer = is a skewer: when the { $piece } moves away, the { $behind } behind it is taken
reason-discovered-check = uncovers a check from the { $piece }
reason-discovered-attack = opens a line for the { $piece }, which then takes the { $target }
reason-hanging = wins a { $piece }: nothing defends it
reason-trapped = traps the { $piece }, which has no safe square
reason-promotion = makes a new { $piece }
reason-material = wins { $won }
reason-material-for = wins { $won } for { $given }
reason-takes-back = takes back { $won }
reason-out-of-check = gets the king out of check
reason-trades = gives a { $piece } for a { $other }
reason-trades-alike = trades { $piece }s
reason-attacks = threatens to take the { $piece } on { $square }
reason-saves = { $choice } saves the { $piece } that was under attack on { $square }.
reason-improves = { $aspect ->
    [mobility] gains room for the pieces to move
    [attack] gains in the attack or defence of a king
    [shelter] gains in king safety
    [passed] gains in the fight over passed pawns
    [pawns] gains in pawn structure
    [files] gains in the fight for open files
    [outposts] gains in the fight for outposts, where no pawn can drive a piece off
   *[squares] brings the { $piece } to a better square
 }
reason-worsens = { $aspect ->
    [mobility] takes room from its own pieces
    [attack] worsens the balance of attacks on the kings
    [shelter] weakens the shelter of its king
    [passed] loses ground in the fight over passed pawns
    [pawns] weakens its pawns
    [files] gives up an open file
    [outposts] loses ground in the fight for outposts
   *[squares] puts a piece on a worse square
 }

# Othello
reason-corner = takes a corner, which can never be flipped
reason-beside-corner = is { $letter ->
    [X] an X-square
   *[C] a C-square
 }: it touches the empty corner { $corner }, and may open the way to it
reason-only-beside-corners = leaves { $seat } only moves that touch an empty corner
reason-stable = gives { $seat } at least { $count } stable discs, which can never be flipped
reason-parity = { $count ->
    [1] fills a lone empty square, so { $seat } has the last move in that region
   *[other] plays into a region of { $count } empty squares. That is { $parity ->
        [odd] an odd
       *[even] an even
    } number, and { $seat } gets the last move there
 }
reason-forces-pass = leaves { $seat } with no move
reason-fewest-moves = leaves { $seat } { $count } { $count ->
    [one] move
   *[other] moves
 }, fewer than any other move would
reason-few-moves = leaves { $seat } only { $count } { $count ->
    [one] move
   *[other] moves
 }
reason-many-moves = gives { $seat } { $count } moves to choose from, where { $rival } gives { $fewer }
reason-quiet = is a quiet move: no other leaves fewer empty squares beside { $seat }'s discs

# Checkers
reason-must-capture = takes { $count ->
    [one] a piece
   *[other] { $count } pieces
 }, and a capture is compulsory
reason-forces-capture = forces { $seat } to capture, and then takes back: { $count } for { $count }
reason-shot = is a shot: it gives up { $given } { $given ->
    [one] piece
   *[other] pieces
 } to take { $taken }
reason-wins-pieces = wins { $count ->
    [one] a piece
   *[other] { $count } pieces
 }
reason-wins-pieces-for = wins { $taken } pieces for { $given }
reason-traps-piece = traps the piece on { $square }, which has no safe move
reason-saves-piece = { $choice } saves the piece on { $square }, which could have been jumped.
reason-crowns = crowns a king
reason-keeps-back-row = keeps the back row guarded, where { $seat } would get kings
reason-leaves-back-row = takes a man off the back row, where { $seat } gets kings

# Go
reason-captures-stones = captures { $count ->
    [one] a stone
   *[other] { $count } stones
 }
reason-atari = puts { $count ->
    [one] the stone
   *[other] the { $count } stones
 } at { $stone } in atari, with one liberty left
reason-double-atari = puts two groups in atari at once
reason-ladder = catches { $count ->
    [one] the stone
   *[other] the { $count } stones
 } at { $stone } in a ladder: each way out meets another atari
reason-runs-in-ladder = runs in a ladder that { $seat } wins
reason-out-of-atari = gets { $count ->
    [one] the stone
   *[other] the { $count } stones
 } at { $stone } out of atari
reason-cut = cuts between the stones at { $one } and { $other }
reason-connection = connects the stones at { $one } and { $other }
reason-life = { $fate ->
    [saved] saves
    [killed] endangers
    [spared] spares
   *[lost] endangers
 } { $seat }'s group at { $stone }. It lives in { $with }% of simulated games, against { $without }% { $instead }
reason-without-it = without the move
reason-after = after { $choice }
reason-early-pass = gives up a turn while much of the board is still open
reason-first-line = is on the edge and far from every stone, so it surrounds almost nothing
reason-better-move = Better is { $choice }.
reason-pass-wins = Better is to pass. That would end the game, and { $seat } would win by the count.
reason-pass-wins-if-agreed = A pass would end the game, and { $seat } would win by the count. To play on is no fault, since players may dispute a count.
reason-pass-loses = After a pass, { $seat } can pass too. That ends the game, and { $seat } wins by the count.
reason-final-lead = { $choice } ends the game. { $seat } wins by { $lead } points, with dead stones as the engine judges them.
reason-counted-lead = If both pass, { $seat } wins by { $lead } points, with dead stones as the engine judges them.
reason-final-tie = { $choice } ends the game. It is a draw, with dead stones as the engine judges them.
note-few-playouts = The judge ran only { $count } playouts, so its chances are rough and its verdict may be wrong. Give it more time or nodes.
reason-points-lost = { $choice } gives away about { $count } points, compared with { $better }.
reason-expected-lead = { $count ->
    [0] Neither side is expected to end as much as one point ahead.
   *[other] { $seat } is expected to end about { $count } { $count ->
        [one] point
       *[other] points
    } ahead.
 }

# Ludo
reason-hits = captures { $seat }'s pawn, which had come { $count } { $count ->
    [one] step
   *[other] steps
 }
reason-home = brings a pawn home
reason-escape = takes the pawn out of danger: the chance that it can be hit falls from { $before }% to { $after }%
reason-blockade = makes a blockade, which no opposing pawn can pass or hit
reason-enters = brings a new pawn into play
reason-home-column = reaches the home column, where the pawn cannot be hit
reason-foremost = advances the leading pawn, which is then { $count } { $count ->
    [one] step
   *[other] steps
 } from home
reason-out-of-reach = lands where no opposing pawn can hit it next turn
reason-accepts-risk = leaves a { $after }% chance that the pawn can be hit next turn, against { $before }% where it stood
reason-exposes = leaves the pawn on step { $pawn } in danger: the chance that it can be hit is { $odds }%, against { $otherwise }% after { $rival }

# Dominoes
reason-goes-out = plays the last tile, and wins the hand
reason-blocks-seat = leaves no end that { $seat } can match
reason-lacks = { $seat } could not play earlier, and so has no { $numbers }.
reason-keeps-suit = leaves a { $number } open, and the hand has { $count } more tiles with a { $number }
reason-keeps-fitting = keeps { $count ->
    [one] a tile that fits
   *[other] { $count } tiles that fit
 } the open ends
reason-sheds-pips = sheds { $count } pips, the most of any tile that fits
reason-plays-double = gets rid of a double, which fits only one number
reason-nothing-fits = leaves no tile in the hand that fits the open ends
reason-keeps-pips = sheds only { $count } { $count ->
    [one] pip
   *[other] pips
 }, where { $rival } sheds { $more }

# The command
help-why = Say why a move is good or bad
help-asked_move = The move to explain (default: the agent's own choice)
help-asked_agent = An agent, or an outside engine as uci:cmd=PROGRAM or gtp:cmd=PROGRAM (default: engine)
why-verdict = { $choice }: { $verdict ->
    [best] the best move
    [inaccuracy] an inaccuracy
    [mistake] a mistake
    [blunder] a blunder
   [lost] the game is lost whatever is played
   *[good] a good move
 }
why-map-key = X and O are stones. x and o are the points that each side is likely to get. # is a stone that is likely to die.
mover-is-hidden = it is { $seat }'s turn, and that hand is hidden from this seat
judge-only-on-command-line = an outside engine can judge only on the command line
judge-misfit = an outside judge must be uci: for chess, or gtp: for Go
judge-failed = the judge { $name } failed: { $reason }
judge-gives-no-score = it gives no score. A GTP engine needs lz-genmove_analyze or estimate_score
review-legend-unit = Each score and chance of winning is { $seat }'s, after the move. Scores are in { $unit ->
    [pawns] pawns
    [shells] shells
    [discs] discs
   *[pieces] pieces
 }, and #3 is a forced win in 3 moves.

# Congklak, dam-daman and Nim
reason-hole = Hole { $number }
reason-moves-again = ends in the store, and so earns another move
reason-captures-shells = ends in the empty hole { $hole }, and captures { $count } from the hole opposite
reason-turn-gains = { $moves ->
    [one] brings
    *[other] begins { $moves } moves in a row, which bring
    } { $count } shells to the store
reason-majority = leads in the same turn to { $count } shells in the store, which is over half and makes the win certain
reason-dam = passes up a capture, so { $seat } may remove three pieces
reason-nim-sum = leaves the nim-sum { $sum }. { $result ->
    [wins] It is not 0, so { $seat } can leave a losing position in return
    *[loses] Whatever { $seat } takes then has a winning answer
    }
reason-one-pile = leaves a single pile, so { $seat } can choose who takes the last object
reason-singles = leaves only single objects, { $count } in all. They go one at a time, so { $seat } { $result ->
    [wins] wins
    *[loses] loses
    }

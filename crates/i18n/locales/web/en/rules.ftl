## Each game in a line, and its rules. A line of the rules is a paragraph.

blurb-tictactoe = Three in a row. Can the computer be beaten?
blurb-mnk = k in a row on any board, up to gomoku.
blurb-connect4 = Drop counters to make a line of four.
blurb-othello = Outflank discs and turn them over.
blurb-checkers = Jump the other side's men, and crown your own.
blurb-chess = Checkmate the other king.
blurb-go = Surround more of the board.
blurb-ludo = Race four pawns home, with a die.
blurb-dominoes = Shed your tiles, against hidden hands. Gaple too.
blurb-maze = Find the way out against the clock.
rules-tictactoe =
    x goes first. Take turns to mark an empty cell.
    Three of your marks in a row, a column or a diagonal win. A full board with no such line is a draw.
rules-mnk =
    Tic-tac-toe on m columns and n rows. x goes first.
    k or more of your marks in a row, a column or a diagonal win. With 15, 15 and 5 it is gomoku.
rules-connect4 =
    Take turns to drop a counter into a column. It falls to the lowest empty place. The red counters, marked x, go first.
    Four of yours in a row, a column or a diagonal win. A full board with no such line is a draw.
rules-othello =
    Black goes first. Place a disc so that it and another of yours enclose a straight run of the opponent's. Every run that it encloses is turned over.
    If you have no such move, you pass. When neither side can move, the side with more discs wins.
rules-checkers =
    Black goes first. A man moves one square diagonally forward. On the far row it becomes a king, which also moves backward.
    Capture by jumping over a piece to the empty square beyond. If you can capture you must, unless that option is changed, and a jump goes on while it can. Being crowned ends it.
    A side with no move loses. The same position three times is a draw, and so are forty moves each with no capture and no man moved.
rules-chess =
    White goes first. Win by checkmate: attack the other king so that it has no escape.
    A rook moves along ranks and files, a bishop along diagonals, and the queen along both. The king moves one square. A knight jumps in an L. A pawn moves one square forward, or two from its start, captures diagonally, and is promoted on the last rank.
    To castle, move the king two squares towards a rook. En passant is offered when it is legal.
    Stalemate, too few pieces to mate, the same position three times, and fifty moves each with no capture or pawn move are draws.
rules-go =
    Black goes first. Place a stone on a crossing, or pass. A group with no empty point beside it is captured.
    You may not leave your own group with no such point, or repeat an earlier position.
    Two passes end the game. Each side scores its stones and the points that it surrounds, and White adds the komi. The computer proposes which stones are dead, and you can correct it.
rules-ludo =
    Roll, and move a pawn that many squares clockwise. A six brings a pawn out and earns another roll; a third six in a row is void.
    Landing on a lone pawn sends it back to its yard. Home takes an exact roll. The first with four pawns home wins.
    In the classic rules two pawns of a colour are a blockade, which no other may land on or pass. The mobile rules have no blockades, the starts and stars are safe, and a capture or reaching home earns another roll.
rules-dominoes =
    Each player is dealt seven tiles. In turn, lay one that matches an open end. If you can play you must, and otherwise you pass.
    The first with no tiles wins. If nobody can play, the fewest pips win.
    In the branching rules the lowest tile opens, and each double forks the chain. Gaple has only two ends. Block opens with the highest double, and in draw a player who cannot play takes from the boneyard.
    With teams, those who sit opposite are partners. With a target, hands are played until someone has that many points.
rules-maze =
    Walk with the arrow keys, the buttons, or by swiping. Reach the flag or the stairs before the time runs out.
    A step costs 1 of your time. Slow ground costs its number, and an obstacle 5. A gem gives 10 points, and a stopwatch 10 more time.
    Each level is larger, with less time to spare. On a real clock the seconds count, and plain steps are free.

### Matches, tournaments and their reports.

## Help

help-match = Play many games between agents, with the seats rotated
help-tournament = Play a tournament from a TOML file: all against all, or one against the rest
help-report = Merge the logs of a match or tournament, and write a report
help-bot = Work with a bot of your own
help-bot-check = Play a few games with a bot, and say what it does wrong
help-rivals = An agent for each seat; the last also fills any that are left. Other programs are "bot:cmd=…", "uci:cmd=…" and "gtp:cmd=…", and are not sandboxed
help-game_count = How many games (default: 100; with --sprt, at most 100000)
help-at_once = Games to play at once (default: one for each core)
help-arena_file = The tournament's file; - is standard input
help-arena_table_games = How many games each pairing plays, in place of the number in the file
help-arena_openings = Take the openings from this file of positions or games, such as EPD, XOT or ballots
help-arena_plies = Begin each round with this many random moves (default: a few, or none if the games already vary)
help-arena_clock = A time for each move, as 100ms, or for the game with an increment, as 10s+100ms
help-arena_margin = How far an agent may overrun the clock before it loses (default: 200ms)
help-arena_sprt = Stop as soon as it is clear which of two Elo differences, such as 0,10, fits the first agent better
help-arena_out = Log the games in this folder. Run the same command again to resume
help-arena_shard = Play only part I of N
help-report_folders = The folders that --out wrote
help-report_out = Write to this folder (default: the first), or to one .docx file
help-report_format = The format of the games (default: the game's own)
help-bot_game = The game to try it in (default: every game)
help-bot_command = Its command in quotes, as "python3 mine.py", or an outside agent

## Tables

label-score = score
label-interval = 95% interval
label-time-a-move = time a move
label-arena-nodes-a-move = nodes a move
label-arena-wins = won
label-arena-draws = drawn
label-arena-losses = lost
label-arena-forfeits = forfeited
label-arena-elo = Elo
label-arena-opponent = opponent
label-arena-difference = difference
label-arena-p = p
label-arena-significant = significant
label-arena-reason = reason
label-arena-stderr = last line of standard error
label-arena-spec = given as
label-arena-method = what it does

## Results

match-summary = Games: { $games }; distinct: { $distinct }; time: { $time }
arena-evidence = { $more } against { $less } in { $games } games; { $p }
arena-stronger = { $ahead } is stronger than { $behind }: the difference is significant at the 5% level ({ $evidence }).
arena-no-difference = The difference between { $ahead } and { $behind } is not significant at the 5% level, so these games do not show which is stronger ({ $evidence }).
arena-sprt-verdict = After { $games } games the sequential test's log-likelihood ratio is { $ratio }: { $finding }
arena-sprt-passed = it accepts that { $name } is { $high } Elo above its opponents rather than { $low }.
arena-sprt-failed = it accepts that { $name } is { $low } Elo above its opponents rather than { $high }.
arena-sprt-open = it has not decided whether { $name } is { $low } or { $high } Elo above its opponents.
note-repeated-games = Only { $distinct } of the games differed, and the intervals allow for that. More random plies in the opening, or ties=random for an agent, would vary them.
arena-note-random-openings = { $plies ->
        [one] Each game began with one random move, which no agent chose. For games from the start, give --random-plies 0, or write random-plies = 0 in a tournament's file.
       *[other] Each game began with { $plies } random moves, which no agent chose. For games from the start, give --random-plies 0, or write random-plies = 0 in a tournament's file.
    }
web-arena-note-random-openings = { $plies ->
        [one] Each game began with one random move, which no agent chose.
       *[other] Each game began with { $plies } random moves, which no agent chose.
    }
arena-note-lost-openings = { $told } In { $lost } of { $games } games, that opening was already lost for one side, even with best play.
note-uneven-games = The games are not a multiple of the { $seats } seats, so the last round is not fair to all.
note-partners = The first and third agents are partners, and so are the second and fourth.
arena-note-missing = These results are incomplete: { $missing } of the { $total } games are missing.
arena-note-shard = This is only part { $part } of { $of }. "langkah report" merges the parts.
arena-note-stopped = The match was stopped as soon as the test was decided, so the scores tend to overstate what it found.
arena-note-forfeits = Games forfeited by { $name }: { $count }. In the first, game { $number }, { $reason }.
arena-resuming = Games already in the log, which are not played again: { $count }.
arena-see-report = For a report, run "langkah report" on the folder { $folder }
arena-see-log = With --out, the log keeps each forfeit's reason and standard error. "langkah bot check" explains a bot's fault.

## Refusals

arena-in-file = { $path }: { $problem }
arena-bad-shard = "{ $text }" is not a part of a match. Write I/N, as in 2/4, with I from 1 to N, and N at most { $most }
arena-bad-sprt = "{ $text }" is not a sequential test. Give two ratings from -1000 to 1000, the lower first, as in 0,10. You can add two error rates below 0.5, as in 0,10,0.05,0.05
arena-sprt-in-parts = a sequential test takes the games in order, so it cannot be played in parts. Leave out --sprt or --shard
arena-margin-needs-clock = a margin needs a clock, as in --clock 100ms
arena-start-and-book = the games can begin at a given position or at the openings of a file, but not at both
arena-opening-over = the game is already over there, so it cannot be an opening
arena-opening-misfit = this opening does not fit the match's rules or its number of seats
arena-opening-too-long = games do not last { $plies } random plies. Give fewer with --random-plies
arena-agent-count = this tournament needs from { $least } to { $most } agents, and has { $count }. A round robin needs enough to fill a table, and a gauntlet two
arena-too-many-tables = a round robin of these agents has more than { $most } tables. Enter fewer, or play a gauntlet
arena-no-outsiders = "{ $agent }" is another program, and only the command line starts those
arena-not-toml = this is not TOML: { $reason }. A line looks like: game = "othello"
arena-key-missing = the key "{ $key }" must be given
arena-not-a-log = this is not the log of a match, or its first line is damaged
arena-newer-log = this log is of version { $version }, and this release reads up to version { $known }
arena-damaged-lines = damaged lines that were passed over: { $count }; the first is line { $line }
arena-other-plan = it belongs to another contest. { $what }: { $there } in this log, but { $here } is wanted
arena-folder-taken = { $problem }. Give another folder to --out
arena-fewer-games = it was begun with --games { $games }. Give at least that many, or another folder
arena-log-in-use = another run is writing to it
arena-log-in-utf16 = it has been saved as UTF-16. Save it as UTF-8 to go on
arena-log-failed = cannot write { $path }: { $reason }. The games in it are safe, and the same command goes on from them
arena-what-game = The game
arena-what-agents = The agents
arena-what-seed = The seed
arena-what-pairing = The pairing
arena-what-start = The start
arena-what-book = The file of openings
arena-what-plies = The random plies
arena-what-clock = The clock
arena-what-sprt = The sequential test

## Other programs

bot-needs-command = "{ $agent }" needs a command, with its quotes closed, as in "bot:cmd=python3 mine.py"
bot-misfit = { $protocol }: is for { $games }, and not for { $game }. A "bot:" can play any game
bot-cannot-start = cannot start { $program }: { $reason }. A script needs its interpreter, as in "python3 mine.py", and a program in this folder needs ./ before it
bot-crash = its program ended ({ $detail })
bot-hang = it gave no answer in { $detail }
bot-time = it ran out of time, with { $detail } allowed
bot-flood = it wrote too much, or without being asked: { $detail }
bot-protocol = it wrote a line that is not the answer asked for: { $detail }
bot-illegal = it played "{ $detail }", which is not legal
bot-refusal = it refused a command: { $detail }
bot-resignation = it resigned
bot-passed = { $game }: no fault in { $moves } moves, at { $time } a move
bot-failed = { $game }: FAULT after { $moves } good moves: { $reason }
bot-last-sent = The last line that it was sent:
bot-stderr = Its standard error:
bot-advice-crash = If it failed, its standard error says why. A bot must otherwise go on reading lines until its input ends.
bot-advice-hang = A bot must answer "start" and "turn" with one line each, end the line, and flush its output. One that needs longer can be given timeout=, as in "bot:cmd=python3 mine.py,timeout=1min". A search that never reaches its depth, or the end of the game, also looks like this.
bot-advice-time = A bot should answer within the turn's "time_ms", and flush its output.
bot-advice-protocol = Standard output is only for the answers, in JSON with double quotes: {"{"}"ready": true{"}"} to "start", {"{"}"move": "…"{"}"} to "turn", and nothing to "end". Print anything else to standard error.
bot-advice-illegal = A bot's move must be one of the strings in the turn's "legal". A Go engine must be set to positional superko.
bot-advice-refusal = The engine may not play this game, this size or these rules.
bot-does-not-repeat = The same seed gave other games the second time. For a match that can be repeated, seed the bot's random numbers from "seed" in each "start".

## The report

report-no-log = { $path } holds no log. Give a folder that "match" or "tournament" wrote with --out
report-no-games = the logs hold no finished game
report-doubled = games that were there twice, and are counted once: { $count }
report-parts-missing = The parts that are missing or unfinished: { $parts }.
report-would-replace = { $path } is there already, and no earlier report wrote it. Give another folder with --out
report-written = The report is { $path }. Beside it are { $others }
report-title-duel = { $one } against { $other } at { $game }
report-title-match = A match of { $count } agents at { $game }
report-title-tournament = A tournament of { $count } agents at { $game }
report-findings = Findings
report-method = Method
report-results = Results
report-repeating = Repeating the experiment
report-games = The games
report-played = The agents played { $games } games of { $game }, refereed by Langkah { $version } with the seed { $seed }.
report-round-robin = The tournament was a round robin: each of the { $tables } possible tables was to play { $games } games.
report-gauntlet = The tournament was a gauntlet: { $name } was to play { $games } games against each of the others, which took all the opposing seats.
report-rounds = The games were played in rounds of { $seats }. The games of a round had the same opening, and the same deal or dice if the game has any. After each game the agents moved on one seat, so every agent had every seat.
report-orders = From round to round, the agents sat in each possible order in turn.
report-filled = { $name } had { $count } seats in every game: its score is the mean over them, and its wins and losses are the totals.
report-start = Every game began from: { $start }.
report-book = The openings were taken in a shuffled order from the { $count } in { $file }.
report-random-plies = Each round opened with random moves ({ $plies } in all) before the agents took over.
report-clock-move = An agent had { $each } for each move, and lost if it took more than { $margin } longer.
report-clock-base = An agent had { $base } for the game and { $each } more after each move, and lost if it overran that by more than { $margin }.
report-outside = An outside program that crashed, hung or moved illegally lost that game, and the other sides shared the win.
report-distinct = Of the { $games } games, { $distinct } were distinct.
report-scoring = A game is worth 1, which goes to the winner or is split among those who draw. An agent's score is its mean share, so equal agents would each score { $even }.
report-intervals = The games of a round are not independent, so the round is the unit of sampling. Each score has a 95% Wilson interval. The interval uses an effective sample size, estimated from the variance between rounds. That size is reduced if some games were identical.
report-testing = Two agents are compared by the difference of their scores in the same rounds. The test is the two-sided score test that corresponds to that interval, with a continuity correction.
report-holm = The p-values are corrected for the { $count } comparisons by Holm's method; the intervals are not.
report-elo-two = An agent's Elo is its rating above the opponents that it met: 400 × log₁₀(s / (1 − s)) for a score s.
report-elo-many = An agent's Elo is its rating above the opponents that it met: 400 × log₁₀({ $others }s / (1 − s)) for a score s.
report-sprt = After each round, a sequential probability ratio test weighed an Elo of { $low } for the first agent against one of { $high }, with α = { $alpha } and β = { $beta }.
report-criterion =
    { $key ->
        [othello-discs] the move that flips the most discs
        [othello-edge] the square nearest an edge, and of those the nearest a corner
        [checkers-captures] the move that takes the most pieces, or else crowns one
        [checkers-safety] the move that leaves the opponent the least to take
        [checkers-advance] the move that brings a man to the furthest row
        [chess-captures] the move that wins the most material at once
        [go-captures] the move that takes the most stones
        [ludo-no-one-left-behind] the hindmost pawn that can move
        [ludo-quick-move] the foremost pawn that can move
        [ludo-hitter] a capture, or else the pawn that ends closest behind an opponent
        [ludo-blocking] a move that makes a blockade, or else one that breaks none
        [dominoes-pips] the heaviest tile that fits
        [dominoes-doubles] a double
        [dominoes-suit] the tile that leaves the number that the hand has most of
       *[other] the move after which the term "{ $name }" is highest
    }
report-selects = It selects { $choice }.
report-breaks-ties = Among equals, it selects { $choice }.
report-agent-outside = An outside program.
report-table-agents = The agents.
report-table-standings = Scores and ratings after { $games } games.
report-table-cross = Cross table. Each cell is the row's share of the points in its games with the agent whose number heads the column.
report-table-comparisons = Differences in score, in percentage points.
report-table-seats = Scores by seat.
report-table-costs = The mean cost of a move, over the moves that an agent had to think about. Times depend on the computer.
report-table-forfeits = Each agent's first forfeits. The log has them all.
report-all-agents = all agents
report-yes = yes
report-no = no
report-chart-scores = Scores with their 95% intervals. The broken line is an even share.
report-chart-seats = What each seat scored, whoever had it, with 95% intervals.
report-chart-test = The course of the sequential test.
report-axis-score = score (%)
report-axis-games = games
report-axis-ratio = log-likelihood ratio
report-accepts = accepts { $elo } Elo
report-command = This command repeats the experiment. With the same release it gives the same games on any computer, unless an agent is limited by time or is an outside program with random numbers of its own.
report-records = All the games are in the file { $file }, and their results in games.csv. These are the first:
report-drawn-on-time = Seat { $seat } ran out of time, but the other side could not win
report-termination = Seat { $seat } lost: { $reason }

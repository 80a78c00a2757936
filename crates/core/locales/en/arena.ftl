### Matches, tournaments and their reports.

help-match = Play many games between agents, with the seats rotated
help-rivals = An agent for each seat; the last also fills any that are left
help-game_count = How many games (default: 100)
help-at_once = Games to play at once (default: one for each core)
match-summary = Games: { $games }; distinct: { $distinct }; time: { $time }
note-repeated-games = Only { $distinct } of the games differed, and the intervals allow for that. Give an agent ties=random to vary them.
note-uneven-games = The games are not a multiple of the { $seats } seats, so the last round is not fair to all.
note-partners = The first and third agents are partners, and so are the second and fourth.
label-score = score
label-interval = 95% interval
label-time-a-move = time a move

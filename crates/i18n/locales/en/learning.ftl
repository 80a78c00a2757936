# Training, and learned agents.

help-train = Learn a game from its rules alone, by self-play
help-train_method = The way to learn, with any options, as in q-learning:rate=0.1
help-train_out = The folder for the run. If it holds an earlier run, training resumes it.
help-train_time = Stop when the whole run has taken this long (default: 1min)
help-train_games = Stop when the whole run has had this many games
help-train_against = An opponent to measure it against. It may be given several times (default: random, and a weak engine).
help-train_threads = The threads for alphazero (default: all cores)
train-round = Round { $round }, { $games } games, { $time }: { $scores }
train-score = { $score }% ({ $low }–{ $high }) against { $name }
train-resumed = The run goes on from round { $round }.
train-finished = This run has reached its limit already. To train it further, give a larger --time or --games.
train-no-model = { $path } has files of an earlier run, but no model.safetensors. To go on with that run, copy the latest file of its folder "checkpoints" to model.safetensors. Otherwise name another folder.
train-comma = the folder { $path } has a comma in its name, so no agent could name it. Choose another name.
train-done = It has learned from { $games } games in { $time }.
    The agent is { $agent }
    Its curve is in { $curve }
train-hidden = alphazero needs a game in which nothing is hidden. Use td or q-learning.
train-needs-python = alphazero fits its network with PyTorch, through Langkah's Python package. Run pip install ".[alphazero]" in Langkah's folder, and then "python -m langkah train …".
train-needs-torch = alphazero needs PyTorch ({ $error }). Install it with: pip install torch safetensors numpy
train-needs-folder = alphazero can be trained only by the command "langkah train", or by langkah.train in Python
train-fit-failed = the round failed in Python: { $error }
train-diverged = the weights have grown without bound. Begin a new run with a lower rate.
train-in-use = another run is using { $path }
train-other-run = { $path } has another run, by { $method } with the seed { $seed }. Give that method and seed to go on with it, or name another folder.
learned-at = { $path }: { $problem }
learned-damaged = this file is damaged, or is not a checkpoint of "langkah train". To recover a run, copy the latest file of its folder "checkpoints" to model.safetensors.
learned-later = this checkpoint has version { $version }, and needs a later release of Langkah
learned-other-game = it was trained on { $own }, and cannot play { $game }
learned-other-rules = { $game } has changed since this was trained: its rules, observations or moves differ. Train it again, in another folder.
learned-no-files = a request may not name a file. Name the agent when the server starts: serve --agent NAME=learned:from=DIR
learned-needs-source = learned needs the folder of a run, as in learned:from=DIR
environment-illegal = the action { $action } is not legal in game { $place } of the batch
curve-title = { $method } learns { $game }
curve-games = games of self-play
curve-score = score (%)
curve-against = against { $name }
curve-remark = A score is the mean share of the win, with the seats rotated. Each upright line is a 95% interval.
trace-learned = The agent plays the move with the highest learned value. In a table, a move that was never tried is worth 0.
trace-learned-search = The network gives each move a prior, P. The search tries moves by their priors and by their values so far. It plays the most visited one, unless it proves a result.
trace-learned-value = { $choice } is worth { $value }.
trace-learned-visited = { $choice } has the prior { $prior }. Visits: { $visits }. Its mean share of the win is { $value }.
trace-learned-untried = { $choice } has the prior { $prior }, and was not tried.
label-prior = prior

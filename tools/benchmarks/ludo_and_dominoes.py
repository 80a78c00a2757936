"""Plays the matches behind the figures for Ludo and dominoes in docs/performance.md."""

import statistics

from tools.common.langkah_process import Json, ask

# The networks were trained from other streams of random numbers than a match draws on.
SEED = 2026

# The game, an agent, the three that it plays, the number of games, and the score to compare with.
MATCHES = [
    ("ludo", "engine", "random", 4000, "at least 68%"),
    ("ludo", "engine:depth=6,time=5ms", "random", 2000, "at least 71%"),
    ("ludo", "engine", "greedy:by=blocking", 4000, "at least 48%"),
    ("dominoes", "engine", "divide-and-conquer", 4000, "at least 41%"),
    ("dominoes:rules=gaple", "engine", "divide-and-conquer", 4000, "at least 46%"),
    ("ludo", "greedy:by=no-one-left-behind", "random", 20_000, "4.9% ± 2"),
    ("ludo", "greedy:by=hitter", "random", 20_000, "24.4% ± 2"),
    ("ludo", "greedy:by=quick-move", "random", 20_000, "34.8% ± 2"),
    ("ludo", "greedy:by=blocking", "random", 20_000, "39.5% ± 2"),
]


def play(game: str, agents: list[str], games: int, *flags: str) -> Json:
    (reply,) = ask("match", game, *agents, "--games", str(games), "--seed", str(SEED), *flags)
    return reply


def main() -> None:
    print("| Game | Agent | Against three | Games | Wins (95%) | Time a move | Goal |")
    print("|---" * 7 + "|")
    for game, agent, rival, games, goal in MATCHES:
        ours = play(game, [agent, rival], games)["players"][0]
        wins = f"{ours['score']:.1%} ({100 * ours['low']:.1f}-{100 * ours['high']:.1f})"
        time = f"{1000 * ours['seconds_a_move']:.2f} ms"
        print(f"| `{game}` | `{agent}` | `{rival}` | {games:,} | {wins} | {time} | {goal} |")
    runs = [play("ludo", ["random"], 100_000, "--threads", "1") for _ in range(7)]
    rates = [run["games"] / run["seconds"] for run in runs]
    print(
        f"\nRandom games of Ludo a second, on one thread: {statistics.median(rates):,.0f} "
        f"({min(rates):,.0f}-{max(rates):,.0f}; goal: 50,000)"
    )


if __name__ == "__main__":
    main()

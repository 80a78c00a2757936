## The maze in a line, and its rules. The other games' come from the engine. A line of the rules is a paragraph.

blurb-maze = Find the way out against the clock.
rules-maze =
    Walk with the arrow keys, the buttons, or by swiping. Reach the flag or the stairs before the time runs out.
    A step costs 1 of your time. Slow ground costs its number, and an obstacle 5. A gem gives 10 points, and a stopwatch 10 more time.
    Each level is larger, with less time to spare. On a real clock the seconds count, and plain steps are free.

### Explanations, comparisons, exercises and reviews.

## Pages

film-first = First
film-back = Back
film-next = Next
film-cut = Next cut
film-last = Last
film-play = Play
film-fit = Fit
film-step = Step

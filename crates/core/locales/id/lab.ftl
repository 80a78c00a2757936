### Explanations, comparisons, exercises and reviews.

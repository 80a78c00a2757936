//! Langkah's traces, exercises and reviews.

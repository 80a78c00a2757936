### Explanations, comparisons, exercises and reviews.

## Pages

film-first = Awal
film-back = Mundur
film-next = Maju
film-cut = Pemangkasan berikutnya
film-last = Akhir
film-play = Putar
film-fit = Paskan
film-step = Langkah

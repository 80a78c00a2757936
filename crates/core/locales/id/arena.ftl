### Matches, tournaments and their reports.

help-match = Mainkan banyak permainan antaragen, dengan tempat duduk digilir
help-rivals = Agen untuk tiap pemain; yang terakhir juga mengisi tempat yang tersisa
help-game_count = Jumlah permainan (bawaan: 100)
help-at_once = Jumlah permainan serentak (bawaan: satu per inti prosesor)
match-summary = Permainan: { $games }; berbeda: { $distinct }; waktu: { $time }
note-repeated-games = Hanya { $distinct } permainan yang berbeda, dan selangnya sudah memperhitungkan itu. Beri agen ties=random agar bervariasi.
note-uneven-games = Jumlah permainan bukan kelipatan { $seats } pemain, jadi putaran terakhir tidak adil bagi semua.
note-partners = Agen pertama dan ketiga berpasangan, demikian pula agen kedua dan keempat.
label-score = skor
label-interval = selang 95%
label-time-a-move = waktu per langkah

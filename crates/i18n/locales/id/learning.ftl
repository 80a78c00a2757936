# A claim says what a move does, as in "forks the king and the rook". These make a sentence of it.

help-train = Pelajari suatu permainan hanya dari aturannya, dengan bermain melawan diri sendiri
help-train_method = Metode belajar beserta opsinya, misalnya q-learning:rate=0.1
help-train_out = Folder untuk menyimpan pelatihan. Jika sudah berisi pelatihan, pelatihan itu dilanjutkan.
help-train_time = Berhenti jika seluruh pelatihan sudah berlangsung selama ini (bawaan: 1min)
help-train_games = Berhenti jika seluruh pelatihan sudah mencapai sekian permainan
help-train_against = Lawan untuk mengukur kekuatannya. Boleh diberikan beberapa kali (bawaan: random dan mesin yang lemah).
help-train_threads = Jumlah utas untuk alphazero (bawaan: semua inti)
train-round = Putaran { $round }, { $games } permainan, { $time }: { $scores }
train-score = { $score }% ({ $low }–{ $high }) melawan { $name }
train-resumed = Pelatihan dilanjutkan dari putaran { $round }.
train-finished = Pelatihan ini sudah mencapai batasnya. Untuk melanjutkannya, berikan --time atau --games yang lebih besar.
train-no-model = { $path } berisi berkas pelatihan sebelumnya, tetapi tanpa model.safetensors. Untuk melanjutkannya, salin berkas terbaru di folder "checkpoints" menjadi model.safetensors. Jika tidak, pilih folder lain.
train-comma = nama folder { $path } mengandung koma, sehingga tidak dapat dipakai sebagai nama agen. Pilih nama lain.
train-done = Pelatihan mencakup { $games } permainan dalam { $time }.
    Agennya adalah { $agent }
    Kurvanya ada di { $curve }
train-hidden = alphazero hanya untuk permainan tanpa informasi tersembunyi. Gunakan td atau q-learning.
train-needs-python = alphazero melatih jaringannya dengan PyTorch, melalui paket Python Langkah. Jalankan pip install ".[alphazero]" di folder Langkah, lalu "python -m langkah train …".
train-needs-torch = alphazero memerlukan PyTorch ({ $error }). Pasang dengan: pip install torch safetensors numpy
train-needs-folder = alphazero hanya dapat dilatih dengan perintah "langkah train", atau langkah.train di Python
train-fit-failed = putaran ini gagal di Python: { $error }
train-diverged = bobot jaringan membesar tanpa batas. Mulai pelatihan baru dengan rate yang lebih kecil.
train-in-use = { $path } sedang dipakai oleh pelatihan lain
train-other-run = { $path } berisi pelatihan lain, yaitu { $method } dengan seed { $seed }. Berikan metode dan seed itu untuk melanjutkannya, atau pilih folder lain.
learned-at = { $path }: { $problem }
learned-damaged = berkas ini rusak, atau bukan hasil "langkah train". Untuk memulihkan pelatihan, salin berkas terbaru di folder "checkpoints" menjadi model.safetensors.
learned-later = hasil pelatihan ini berversi { $version }, dan memerlukan Langkah yang lebih baru
learned-other-game = agen ini dilatih untuk { $own }, dan tidak dapat memainkan { $game }
learned-other-rules = { $game } telah berubah sejak pelatihan ini: aturan, observasi, atau langkahnya berbeda. Latih ulang di folder lain.
learned-no-files = permintaan tidak boleh menyebut berkas. Daftarkan agennya saat peladen dijalankan: serve --agent NAMA=learned:from=FOLDER
learned-needs-source = learned memerlukan folder pelatihan, misalnya learned:from=FOLDER
environment-illegal = aksi { $action } tidak sah pada permainan ke-{ $place } dalam kelompok ini
curve-title = { $method } mempelajari { $game }
curve-games = permainan latihan
curve-score = skor (%)
curve-against = melawan { $name }
curve-remark = Skor adalah rata-rata bagian kemenangan, dengan urutan pemain digilir. Tiap garis tegak adalah selang kepercayaan 95%.
trace-learned = Agen memainkan langkah yang nilainya tertinggi menurut hasil belajarnya. Dalam tabel, langkah yang belum pernah dicoba bernilai 0.
trace-learned-search = Jaringan memberi tiap langkah peluang awal, P. Pencarian mencoba langkah menurut peluang awal dan nilainya sejauh ini. Langkah yang paling sering dikunjungi dimainkan, kecuali ada hasil yang terbukti.
trace-learned-value = { $choice } bernilai { $value }.
trace-learned-visited = Peluang awal { $choice } adalah { $prior }. Langkah ini dikunjungi { $visits } kali, dengan rata-rata bagian kemenangan { $value }.
trace-learned-untried = Peluang awal { $choice } adalah { $prior }, dan langkah ini tidak dicoba.
label-prior = peluang awal

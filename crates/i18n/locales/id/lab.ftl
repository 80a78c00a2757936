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

## Traces

trace-title = { $agent } ({ $game }). { $result }
trace-result = { $seat } memainkan { $choice }.
trace-result-valued = { $seat } memainkan { $choice }, dengan nilai { $value }.
trace-conclusion = { $result } { $facts }
trace-best-line = Urutan langkah terbaik: { $line }.
trace-by-seat = Nilai tiap pemain: { $values }.
trace-counts = Simpul yang dikunjungi: { $nodes }.
trace-counts-cuts = Simpul yang dikunjungi: { $nodes }; pemangkasan: { $cuts }.
trace-pruned = Daun yang dipangkas: { $leaves }.
trace-opened = Hanya simpul #{ $number } dan keturunannya yang ditampilkan.
trace-leaf-name = daun { $number }
trace-branch-name = cabang { $number }
trace-branch-leaves = cabang { $number } (daun: { $leaves })
trace-enter = Kunjungi { $node }, tempat { $role } memilih.
trace-enter-window = Kunjungi { $node }, tempat { $role } memilih, dengan α = { $alpha } dan β = { $beta }.
trace-enter-chance = Kunjungi { $node }, simpul peluang: nilainya adalah rata-rata berbobot nilai anak-anaknya.
trace-leaf = Kunjungi { $node }: nilainya { $value }.
trace-end = Kunjungi { $node }: permainan selesai, dan nilainya { $value }.
trace-horizon = Kunjungi { $node }, pada batas kedalaman: fungsi evaluasi memberi { $value }.
trace-horizon-term = Kunjungi { $node }, pada batas kedalaman: fungsi evaluasi, { $name }, memberi { $value }.
trace-horizon-terms = Kunjungi { $node }, pada batas kedalaman: evaluasinya { $sum } = { $value }.
trace-table = Kunjungi { $node }: transposition table sudah menyimpan nilainya, { $value }.
trace-folded = Telusuri { $node } beserta keturunannya ({ $count } simpul): nilainya { $value }.
trace-folded-cuts = Telusuri { $node } beserta keturunannya ({ $count } simpul; { $cuts } pemangkasan): nilainya { $value }.
trace-improve = Di { $node }, yang terbaik sejauh ini bagi { $role } adalah { $value }, dari { $child }.
trace-window-moves = { $sentence } Maka { $end } menjadi { $value }.
trace-reject = Di { $node }, { $role } mempertahankan { $best }: { $child } memberi { $value }, yang tidak lebih baik.
trace-leave = Kembali dari { $node }, yang nilainya { $value }.
trace-leave-bound = Kembali dari { $node }, yang nilainya { $value }. Itu hanya batas, tetapi cukup untuk menunjukkan bahwa pilihan tidak akan berubah.
trace-leave-mean = Kembali dari { $node }, yang nilainya { $sum } = { $value }.
trace-cut = Di { $node }, { $why }. Dipangkas: { $skipped }.
trace-why-alpha = { $value } { $sign } α = { $alpha }, sehingga MAX tidak akan pernah memilih cabang ini
trace-why-beta = { $value } { $sign } β = { $beta }, sehingga MIN tidak akan pernah memilih cabang ini
trace-why-win = { $role } sudah menemukan kemenangan, dan tidak ada langkah lain yang lebih baik
trace-why-goal = satu langkah sudah mencapai tujuan, dan satu saja cukup
trace-why-refuted = satu balasan menggagalkan tujuan, sehingga cabang ini ditinggalkan
trace-merge = Karena simetri, { $moves } memberi posisi yang sama dengan { $same }, sehingga hanya { $same } yang ditelusuri.
trace-negamax = Dalam negamax, setiap nilai dilihat dari sisi pemain yang mendapat giliran. Jadi setiap simpul mengambil yang terbesar, dan tanda nilai dibalik saat berpindah ke pemain lain.
trace-enter-turned = Kunjungi { $node }, tempat { $role } memilih. Jendelanya dibalik menjadi (−β, −α), sehingga di sini α = { $alpha } dan β = { $beta }.
trace-negate = Itu nilai bagi MAX. Di { $node } giliran ada pada MIN, dan dari sisi MIN, { $own } bernilai { $value }.
trace-gives-negated = { $child } memberi −{ $own } = { $value }
trace-gives-same = { $child } memberi { $value }, tanpa balik tanda karena pemain yang sama melangkah lagi
trace-negamax-improve = Di { $node }, { $gives }. Itu yang terbaik sejauh ini.
trace-negamax-reject = Di { $node }, { $gives }. Itu tidak lebih baik daripada { $best }.
trace-why-opponent = { $value } { $sign } β = { $beta }, sehingga lawan tidak akan pernah membiarkan cabang ini
trace-leave-outside = Kembali dari { $node }, yang bernilai { $value }. Nilainya di luar jendela, sehingga hanya batas ini yang diketahui.
trace-null-window = Di { $node }, cukup tanyakan apakah langkah berikutnya melebihi α = { $alpha }. Jendela nolnya ({ $alpha }, { $above }).
trace-re-search = Di { $node }, { $gives }. Itu melebihi α tetapi baru batas bawah, jadi cari ulang dengan jendela ({ $alpha }, { $beta }).
trace-pass = Putaran { $number }: cari dari akar dengan jendela nol ({ $alpha }, { $beta }).
trace-fails-high = Pencarian gagal-tinggi dengan { $value }, yang menjadi batas bawah
trace-fails-low = Pencarian gagal-rendah dengan { $value }, yang menjadi batas atas
trace-pass-exact = Pencarian memberi { $value }, yang sudah pasti
trace-bounds = { $found }. Sekarang { $lower } ≤ nilai ≤ { $upper }.
trace-bounds-met = { $found }. Kedua batas bertemu, jadi nilainya { $value }.
figure-pass = putaran { $number }
legend-negamax = Nilai dan jendela setiap simpul dilihat dari sisi pemainnya sendiri.
trace-horizon-working = Kunjungi { $node }, di batas kedalaman. Evaluasinya { $name }: f(n) = { $sum } = { $value }. { $counts }
working-term = Pada { $name }, { $own }, dan { $theirs }.
working-count = { $seat } punya { $count }
working-items = { $seat } punya { $count } ({ $list })
trace-rate-in-words = Seleksi: dengan { $candidate }, { $words }.
trace-take-first = { $words }, sehingga didahulukan
trace-take-first-by = { $words }. Hasilnya seri, dan { $breaker } yang menentukan
trace-take-first-of = { $words }. Ada { $count } langkah yang sama baik, dan yang ini dicoba lebih dulu
trace-take-unvalued = Ambil { $candidate }: { $why }. Himpunan solusi: { $solution }.
tactic-edge = Prioritas: petak yang terdekat ke tepi, dan di antaranya yang terdekat ke sudut.
tactic-blocking = Prioritas: pertama pion yang bergabung dengan pion sendiri, lalu pion yang tidak dalam blokade, dan terakhir pion yang membuka blokade.
tactic-hitter = Prioritas: pertama memakan, yaitu pion lawan yang paling jauh majunya; lalu pion yang berhenti paling dekat di belakang pion lawan.
tactic-quick-move = Prioritas: pion yang paling depan.
tactic-no-one-left-behind = Prioritas: pion yang paling belakang. Pion di kandang dianggap paling belakang.
rated-edge = jarak ke tepi { $edge } petak, dan sepanjang tepi ke sudut { $corner } petak
rated-pass = tidak ada pion yang maju
rated-pawn = pion { $progress ->
    [0] di kandang
    *[other] di { $progress }
    }
rated-joins = { $pawn } bergabung dengan pion sendiri
rated-free = { $pawn } tidak membentuk dan tidak membuka blokade
rated-breaks = { $pawn } membuka blokade
rated-captures = { $pawn } dapat memakan pion yang sudah maju { $progress } petak
rated-chases = { $pawn } tidak memakan, dan berhenti { $count } petak di belakang pion lawan
rated-chases-none = { $pawn } tidak memakan, dan tidak ada pion lawan di depannya
rated-progress = pionnya { $count ->
    [0] masih di kandang
    *[other] sudah maju { $count } petak
    }
trace-fits-first = Cocokkan: { $piece } punya { $pips } titik. Meja masih kosong, dan kartu ini boleh membuka.
trace-may-not-open = Cocokkan: { $piece } punya { $pips } titik. Meja masih kosong, tetapi kartu lain yang harus membuka.
trace-generate = Bangkitkan { $node }, pada kedalaman { $depth }, dan masukkan ke belakang antrian.
trace-dequeue = Ambil { $node } dari depan antrian, lalu bangkitkan anak-anaknya.
trace-deeper-levels = Aras yang lebih dalam dibangkitkan dengan cara yang sama ({ $count } simpul).
trace-back-up = Naikkan nilai: di { $node }, anak yang terbaik bagi { $role } bernilai { $value }.
trace-seek-win = Tujuan: menang, apa pun langkah lawan.
trace-seek-draw = Kemenangan tidak dapat dipaksakan. Tujuan baru: setidaknya seri.
trace-force-ours = Simpul-E adalah { $node }. Ini giliran kita, jadi satu langkah yang mencapai tujuan sudah cukup.
trace-force-theirs = Simpul-E adalah { $node }. Ini giliran lawan, jadi tujuan harus tercapai pada setiap balasan.
trace-force-reached = Di { $node } { $why }: tujuan tercapai.
trace-force-dead = Di { $node } { $why }: ini simpul mati, jadi runut balik.
trace-force-won = permainan dimenangkan
trace-force-lost = permainan berakhir kalah
trace-force-drawn = permainan berakhir seri
trace-force-horizon = batas kedalaman tercapai, yang dihitung seri
trace-force-folded = pencarian berlanjut ke bawah ({ $count } simpul)
trace-force-one-works = salah satu langkah kita berhasil
trace-force-none-works = tidak ada langkah kita yang berhasil
trace-force-none-refutes = tidak ada balasan yang menghentikan kita
trace-force-one-refutes = ada balasan yang menghentikan kita
trace-deals = Kartu pemain lain tersembunyi, jadi kartu itu dibagikan secara acak ({ $deals } kali), dan pada tiap pembagian langkah berikut ditelusuri: { $moves }.
trace-deals-played = Kartu pemain lain tersembunyi, jadi kartu itu dibagikan secara acak berkali-kali, sesuai dengan siapa yang pernah lewat. Pada tiap pembagian langkah berikut dimainkan sampai selesai: { $moves }.
trace-deal-name = pembagian { $number }
trace-in-deal = Andaikan kartunya seperti pada pembagian { $number }, lalu mainkan { $choice }.
trace-mean = Dari semua pembagian, nilai rata-rata { $choice } adalah { $value }.
trace-by-deal = pada pembagian awal
trace-in-simulation = Simulasi { $number }, { $sentence }
trace-phase-deal = pembagian: kartu yang tidak terlihat dibagikan secara acak.
trace-phase-roll = seleksi: undian memberi { $choice }.
trace-phase-select = seleksi: { $choice } memiliki UCB tertinggi, rata-rata + eksplorasi = { $bound }.
trace-phase-runner-up = { $sentence } Berikutnya { $choice }, dengan { $bound }.
trace-phase-expand = ekspansi: { $choice } belum pernah dicoba di sini, dan menjadi simpul baru.
trace-phase-simulate = simulasi acak: { $plies } langkah acak sampai permainan selesai memberi imbalan { $rewards }.
trace-phase-update = propagasi balik: tiap simpul di lintasan menambah satu kunjungan, dan imbalan pemain yang melangkah ke sana. Imbalan/kunjungan: { $counts }.
trace-more-simulations = Simulasi { $first } sampai { $last } berjalan dengan cara yang sama.
trace-most-visited = Simulasi selesai ({ $count } seluruhnya), dan langkah yang paling sering dikunjungi dimainkan.
trace-candidates = Himpunan kandidat ({ $count }): { $list }.
trace-all-feasible = Kelayakan: semua kandidat layak.
trace-not-feasible = Kelayakan: kandidat berikut tidak layak ({ $count }): { $list }.
trace-rate = Seleksi: { $candidate } memiliki { $values }.
trace-take = Ambil { $candidate }: { $why }. Himpunan solusi: { $solution }. Fungsi objektif: { $objective }.
trace-take-highest = nilainya tertinggi menurut { $by }
trace-take-tie-broken = nilainya sama tinggi menurut { $by }, dan { $breaker } menjadi penentunya
trace-take-tied = ada { $count } yang sama tinggi menurut { $by }, dan kandidat ini dicoba lebih dulu
trace-stuck = Tidak ada kandidat yang layak, dan greedy tidak pernah membatalkan pilihannya.
trace-more-rounds = Putaran selebihnya ({ $count }) berjalan dengan cara yang sama.
trace-rule-idle = Aturan { $number } ({ $purpose }) tidak berlaku.
trace-rule-fires = Aturan { $number } ({ $purpose }) berlaku, dan mengizinkan: { $moves }.
trace-no-rule = Tidak ada aturan yang berlaku, jadi semua langkah diizinkan.
trace-open-lines = Setelah { $choice }, garis yang terbuka bagi kita dikurangi yang terbuka bagi lawan adalah { $value }.
trace-rule-pick = Mainkan { $choice }, { $reason }.
rule-reason = menurut aturan { $number } ({ $purpose }), pada { $lines }
rule-reason-none = karena tidak ada aturan yang berlaku dan langkah ini terbaik menurut garis terbuka
rule-complete = lengkapi garis
rule-block = halangi garis lawan
rule-fork = buat ancaman ganda
rule-stop-fork = cegah ancaman ganda
rule-threaten = buat ancaman
rule-stop-threat = cegah ancaman
defeat-none = Sebagai { $seat }, aturan ini tidak dapat dikalahkan dari sini: semua permainan melawannya sudah dicoba.
defeat-found = Sebagai { $seat }, aturan ini kalah dari sini. Cara tercepatnya: { $line }.
defeat-own-move = { $seat } memainkan { $choice }, { $reason }.
defeat-forked = { $seat } menghadapi ancaman ganda, dan harus menghalangi di { $cells } sekaligus. Hanya { $choice } yang terhalangi.
defeat-winning-move = { $seat } memainkan { $choice }, dan menang.
trace-split = Bagi { $part }, kartu ke-{ $first } sampai ke-{ $last }, setelah kartu { $sum }. Kedua bagiannya { $left } dan { $right }.
trace-fits = Cocokkan: { $piece } punya { $pips } titik. Angkanya ada di ujung terbuka ({ $ends }), jadi cocok, sebagai { $choice }.
trace-does-not-fit = Cocokkan: { $piece } punya { $pips } titik. Kedua angkanya tidak ada di ujung terbuka ({ $ends }), jadi tidak cocok.
trace-conquer = Selesaikan { $part }: { $found }.
trace-combine = Gabungkan kedua bagian { $part }: { $found }.
trace-extremes = minimumnya { $least } dan maksimumnya { $most }
trace-no-extremes = tidak ada kartu yang cocok
trace-groups = Kelompok: { $groups }.
trace-iteration = Kedalaman { $depth } memberi nilai { $value }, melalui { $line }. Simpul sejauh ini: { $nodes }.
trace-iteration-proven = Kedalaman { $depth } membuktikan nilai { $value }, melalui { $line }. Simpul sejauh ini: { $nodes }.
trace-iteration-root = { $sentence } Pohonnya berawal di #{ $number }.
trace-played-differs = Langkah yang dimainkan adalah { $choice }. Pencarian ini dimulai dari awal, tanpa tabel dan jam dari permainan itu, dan lebih memilih { $other }. Karena itu { $choice } dinilai tersendiri.
trace-second-search = Mesin hanya tahu bahwa langkah lain tidak lebih baik, jadi pencarian kedua, sampai kedalaman { $depth }, menilai kandidat-kandidat terbaik.
trace-candidate = Kandidat { $choice } bernilai { $value }, melalui { $line }.
trace-legal = Langkah yang sah ({ $count }): { $list }.
trace-pick-only = Mainkan { $choice }, satu-satunya langkah yang sah.
trace-pick-first = Mainkan { $choice }, yang pertama, tanpa melihat nilainya.
trace-pick-random = Mainkan { $choice }, yang diundi dengan peluang 1 dari { $count }.
trace-pick-pass = Lawan sudah lewat, dan simulasi acak menunjukkan hasilnya sudah pasti, jadi ikut lewat.
trace-pick-unweighed = Mainkan { $choice } tanpa menimbangnya, seperti yang kadang dilakukan tingkat rendah.
deeper-agrees = Pencarian yang lebih dalam ({ $judge }) juga memainkan { $choice }, jadi tidak ada kerugian.
deeper-cost = Pencarian yang lebih dalam ({ $judge }) memainkan { $better }, bernilai { $best } melalui { $line }. Menurutnya { $choice } bernilai { $value } melalui { $own }, jadi langkah itu merugikan { $cost }.
deeper-no-cost = Pencarian yang lebih dalam ({ $judge }) memainkan { $better }, tetapi menilai { $choice } tidak lebih buruk, yaitu { $value }.
deeper-differs = Pencarian yang lebih dalam ({ $judge }) memainkan { $better }.
judge-needs-search = "{ $name }" tidak menilai siapa yang unggul, jadi tidak dapat menilai langkah. Gunakan engine, alphabeta, atau mcts
open-no-numbers = agen ini tidak membuat simpul bernomor untuk dibuka. Yang membuatnya: minimax, alpha-beta, backtracking, expectimax, maxn, dan mcts
open-no-such-node = tidak ada simpul #{ $number } yang selesai ditelusuri: pencarian menomori simpulnya dari 1 sampai { $count }
note-open-timed = Pencarian dengan batas waktu berhenti di tempat yang berbeda setiap kali, jadi hitungannya akan berbeda dari sebelumnya. Gunakan nodes= sebagai gantinya.
note-one-thread-traced = Tiap utas menumbuhkan pohonnya sendiri, dan yang ditampilkan adalah yang pertama.
web-png-too-large = gambarnya terlalu besar untuk PNG yang terbaca. Kurangi simpul yang disimpan, atau gunakan SVG
png-too-large = gambarnya terlalu besar untuk PNG yang terbaca. Berikan --nodes yang lebih kecil, atau gunakan SVG
out-is-in = { $path } adalah masukan, dan akan tertimpa. Berikan berkas lain pada --out
word-yes = ya
word-no = tidak
word-none = tidak ada

## Coin change and the knapsack

puzzle-coins = Tukar { $room } dengan koin { $coins }. Fungsi objektifnya adalah banyaknya koin, yang harus sekecil mungkin.
puzzle-knapsack = Isi ransel berkapasitas { $room }. Tiap benda memiliki bobot w dan keuntungan p, dan fungsi objektifnya adalah total keuntungan, yang harus sebesar mungkin.
puzzle-amount = jumlah { $room }
puzzle-capacity = kapasitas { $room }
puzzle-result = Himpunan solusinya { $solution }, dan fungsi objektifnya { $value }.
puzzle-failed = Greedy tidak menemukan solusi.
puzzle-optimal = Program dinamis tidak menemukan yang lebih baik, jadi di sini greedy sudah optimal.
puzzle-cost = Program dinamis menemukan optimum global, { $solution }, dengan fungsi objektif { $value }. Jadi greedy merugi { $cost }.
puzzle-missed = Program dinamis menemukannya: { $solution }.
puzzle-impossible = Program dinamis menunjukkan bahwa solusinya memang tidak ada.
puzzle-bad-list = { $name } tidak boleh "{ $text }". Gabungkan paling banyak { $count } bilangan bulat dari 1 sampai { $largest } dengan +, seperti { $example }
puzzle-uneven = ada { $weights } bobot dan { $profits } keuntungan, padahal tiap benda memerlukan keduanya
puzzle-has-no-position = teka-teki tidak punya posisi atau langkah. Berikan lewat opsinya, misalnya knapsack:capacity=10,weights=6+5+5,profits=42+30+25 atau queens:n=8

## Routes

route-maze = labirin
route-root = Titik awal adalah akar, { $node }
route-born = Dari { $parent }, bangkitkan { $node }
route-born-by = Dari { $parent }, bergerak ke { $way } dan bangkitkan { $node }
route-up = atas
route-right = kanan
route-down = bawah
route-left = kiri
route-enter = { $origin }. Simpul ini menjadi simpul-E.
route-queued = { $origin }. Simpul ini hidup, dan masuk antrian.
route-priced = { $origin }. Simpul ini hidup, dengan { $price }.
route-reroute = Ditemukan lintasan yang lebih murah ke { $node }, sehingga kini { $price }.
route-examine = Simpul-E adalah { $node }, simpul hidup { $why }.
route-why-oldest = yang paling lama menunggu
route-why-cheapest = dengan g terkecil
route-why-nearest = dengan h terkecil
route-why-least-sum = dengan f terkecil
route-arrive = { $node } adalah pintu keluar: simpul tujuan.
route-arrive-best = { $node } adalah tujuan, melalui rute terbaik sejauh ini. Pencarian berlanjut untuk mencari yang lebih baik.
route-dead = { $node } tidak punya langkah baru lagi, dan menjadi simpul mati.
route-bounded = Fungsi pembatas mematikan { $node }: tidak ada rute melaluinya yang dapat mengalahkan yang terbaik sejauh ini.
route-why-least-bound = dengan batas f terkecil
route-killed = { $node } dimatikan: f-nya tidak kurang dari { $best }, biaya rute terbaik sejauh ini.
route-target = { $origin }, yang mengambil sebuah sasaran
space-born = Bangkitkan #{ $number }. { $what }
space-why-highest-bound = dengan batas atas tertinggi
space-solution = { $node } adalah solusi: { $what }.
space-killed = { $node } dimatikan: { $why }.
space-expanded = { $node } tidak punya anak lagi, jadi simpul ini mati.
knapsack-in-order = Setiap aras memutuskan satu barang, xi = 1 atau 0. Simpul yang terlalu berat dimatikan. Barangnya: { $things }.
knapsack-every-subset = Setiap aras memutuskan satu barang, xi = 1 atau 0. Setiap himpunan bagian dibentuk utuh sebelum diuji. Barangnya: { $things }.
knapsack-by-density = Setiap aras memutuskan satu barang, mulai dari p/w tertinggi: { $things }. Batas atas ub sebuah simpul adalah keuntungannya, ditambah sisa kapasitas kali p/w barang berikutnya.
knapsack-empty = Ranselnya masih kosong.
knapsack-takes = Barang { $thing } diambil: beratnya { $weight } dan keuntungannya { $profit }.
knapsack-leaves = Barang { $thing } tidak diambil: beratnya { $weight } dan keuntungannya { $profit }.
knapsack-bound = { $what } ub = { $sum }.
knapsack-bound-no-room = { $what } ub = { $sum }. Barang { $thing } tidak akan muat, jadi hanya dapat ditinggalkan.
knapsack-too-heavy = beratnya, { $weight }, melebihi kapasitas { $room }
knapsack-no-better = keuntungannya, { $profit }, tidak melebihi yang terbaik sejauh ini, { $best }
knapsack-bound-no-better = batas atasnya, { $bound }, tidak melebihi yang terbaik sejauh ini, { $best }
knapsack-best-so-far = { $solution } memberi keuntungan { $profit }, terbaik sejauh ini
knapsack-result = Solusi terbaiknya { $solution }, dengan berat { $weight } dan keuntungan { $profit }. Simpul yang dibangkitkan: { $nodes }.
puzzle-queens = Tempatkan { $size } ratu di papan { $size }×{ $size } tanpa saling menyerang. xi adalah kolom ratu di baris i.
queens-empty = Papannya masih kosong.
queens-placed = Ratu baris { $row } ditaruh di kolom { $column }.
queens-same-column = ratu baris { $row } ada di kolom yang sama
queens-same-diagonal = ratu baris { $row } ada di diagonal yang sama
queens-solution = x = { $solution }
queens-result = Solusi pertamanya x = { $solution }. Simpul yang dibangkitkan: { $nodes }.
queens-all = Jumlah solusi: { $count }. Yang pertama x = { $solution }. Simpul yang dibangkitkan: { $nodes }.
queens-none = Tidak ada solusi. Simpul yang dibangkitkan: { $nodes }.
halt-puzzle = pencarian dihentikan setelah { $most } simpul. Perkecil soalnya, atau pakai agen yang memangkas lebih banyak
puzzle-has-own-commands = { $name } adalah teka-teki, tanpa langkah untuk dimainkan. Gunakan best, explain, atau compare, misalnya: langkah explain { $name }
puzzles-heading = Teka-teki, untuk best, explain, dan compare:
title-coins = Penukaran uang
game-coins = Bentuk suatu jumlah dengan koin sesedikit mungkin.
title-knapsack = Knapsack 0/1
game-knapsack = Pilih barang yang memberi keuntungan terbesar dan muat dalam kapasitas.
title-queens = N ratu
game-queens = Tempatkan n ratu di papan n×n tanpa saling menyerang.
option-amount = Jumlah yang harus dibentuk.
option-coins = Nilai tiap koin, disambung dengan +.
option-capacity = Berat terbesar yang muat dalam ransel.
option-knapsack-weights = Berat tiap barang, disambung dengan +.
option-profits = Keuntungan tiap barang, dalam urutan yang sama.
option-queens-n = Jumlah ratu, baris, dan kolom.
option-all = Lanjutkan setelah solusi pertama, dan hitung semuanya.
agent-puzzle-greedy = Berulang kali mengambil kandidat yang tampak terbaik dan masih muat.
agent-puzzle-brute-force = Mencoba setiap himpunan bagian.
agent-puzzle-backtracking = Menelusuri secara mendalam, dan mematikan simpul yang melanggar kendala.
agent-puzzle-branch-and-bound = Mengembangkan simpul dengan batas terbaik, dan mematikan yang tak dapat mengalahkan solusi terbaik.
label-pass = putaran
label-window = jendela
label-lower = batas bawah
label-upper = batas atas
label-weights = bobot
label-subset = himpunan bagian
label-weight = berat
label-profit = keuntungan
help-general = Gambarkan mesin umum yang menjalankan semua permainan, bukan mesin permainan ini
route-expanded = Semua anak { $node } sudah dibangkitkan, dan simpul ini mati.
route-step-back = Runut balik ke { $node }, simpul hidup terdekat, yang kembali menjadi simpul-E.
route-more = Simpul mulai #{ $number } hanya dihitung.
route-found = Rute ditemukan ({ $steps } langkah; panjang { $length }).
route-none = Tidak ada lagi simpul hidup, jadi rutenya tidak ada.
route-counts = Simpul yang dibangkitkan: { $born }; diperiksa: { $expanded }.

## Figures and tables

figure-chance = PELUANG
figure-live = hidup
figure-expanding = simpul-E
figure-dead = mati
figure-goal = tujuan
figure-none-fits = tak ada yang cocok
figure-more-moves = { $count } lagi
outline-cut = {"["}dipangkas]
outline-best = {"["}terbaik]
legend-best = Garis tebal adalah jalur yang dipilih.
legend-cut = Cabang yang dicoret tidak ditelusuri.
legend-bound = ≤ dan ≥ menandai nilai yang hanya berupa batas.
legend-status = Simpul putih hidup dan simpul abu-abu mati; bingkai ganda adalah tujuan.
legend-cost = g adalah biaya sejauh ini.
legend-estimate = h adalah taksiran sisanya.
legend-visits = Tiap simpul memuat rata-rata imbalan pemain yang melangkah ke sana, kunjungannya n, dan suku eksplorasinya u saat terakhir dipilih.
legend-leaf = (n) adalah nomor daun.
legend-number = #n adalah simpul ke-n yang dibuat pencarian.
legend-hidden = +n menghitung simpul di bawahnya yang tidak digambar.
label-step = tahap
label-kind = jenis
label-node = simpul
label-role = aras
label-alpha = α
label-beta = β
label-sentence = keterangan
label-mean = rata-rata
label-visits = kunjungan
label-exploration = eksplorasi
label-round = putaran
label-candidate = kandidat
label-feasible = layak
label-taken = diambil
label-cuts = pemangkasan
label-seconds = detik
label-branching = percabangan
label-error = galat
label-state = status
label-when = ketika
label-next-state = status berikutnya
label-ply = ply
label-seat = kursi
label-best = terbaik
label-best-value = nilainya
label-loss = kerugian
label-chance = peluang
label-grade = penilaian
label-better-line = urutan yang lebih baik
label-player = pemain
label-moves = langkah
label-best-moves = langkah terbaik
label-inaccuracies = ?!
label-mistakes = ?
label-blunders = ??
label-mean-loss = rata-rata kerugian
label-student = mahasiswa
label-question = soal
label-out-of = dari
label-wrong = salah
label-missing-cuts = pemangkasan yang terlewat
label-extra-cuts = pemangkasan berlebih
label-first-mistake = kesalahan pertama

## Comparisons

compare-title = Pencarian pada satu posisi { $game }
compare-axis = simpul (skala logaritmik)
compare-method = Simpul adalah posisi yang dikunjungi, termasuk akar. Satu pemangkasan melewati sisa langkah sebuah simpul. Faktor percabangan adalah milik pohon seragam dengan simpul dan aras yang sama banyak. Tiap waktu berasal dari satu kali jalan.
bad-depths = "{ $text }" bukan daftar kedalaman dari 1 sampai { $deepest }, seperti 1..8 atau 2,4,6

## The state machine

flow-title = Status dalam permainan { $game }
flow-present = Permainan kini berada di: { $state }
flow-deal = Siapkan atau bagikan
flow-check = Periksa giliran
flow-roll = Lempar dadu atau bagikan
flow-person = Orang memilih
flow-agent = Agen memilih
flow-pass = Terpaksa lewat
flow-count = Usulkan batu mati
flow-over = Permainan selesai
flow-dealt = posisi awal siap
flow-chance-to-move = giliran undian
flow-person-to-move = giliran orang
flow-agent-to-move = giliran agen
flow-no-move = tidak ada langkah
flow-finished = permainan berakhir
flow-played = sudah dimainkan
flow-count-due = usai, dan ada pemain orang
flow-counted = sudah diusulkan
flow-played-on = rekaman berlanjut

## Reviews

review-title = Ulasan permainan { $game }
review-method = Diulas oleh Langkah dengan { $agent }. Langkah yang menurunkan taksiran peluang menang pemainnya sebesar 6, 12, atau 20 poin ditandai ?!, ?, atau ??. Langkah yang membiarkan atau melewatkan kemenangan paksa selalu ditandai.
review-axis = peluang menang (%)
review-axis-of = { $seat }: peluang menang (%)
review-inaccuracy = kurang tepat
review-mistake = kesalahan
review-blunder = blunder
review-comment = Langkah: { $grade }. { $reasons }
review-worst = Langkah { $player } yang paling merugikan adalah { $choice } Setelah itu peluang menang { $seat } { $after }. Setelah { $better } peluangnya { $before }.
review-legend = Setiap peluang menang adalah milik { $seat }, setelah langkah itu.
review-legend-each = Setiap peluang menang adalah milik pemain yang melangkah, setelah langkah itu.
review-refuted = Kelanjutannya: { $line }
review-better-line = Jalur yang lebih baik: { $line }
review-all-moves = Semua langkah
label-reason = alasan
label-accuracy = akurasi
label-evaluation = skor
label-best-evaluation = skornya
label-best-chance = peluangnya
review-flawless = Tidak ada langkah yang ditandai.
review-no-moves = permainan ini tidak memiliki langkah untuk diulas
review-needs-shares = ulasan { $game } memerlukan agen yang memberi peluang menang: engine, atau pencarian Monte Carlo

## Exercises

exercise-unknown-kind = "{ $name }" bukan jenis latihan, dan bukan folder latihan. Jenisnya: { $names }
exercise-misfit = { $name } tidak berlaku untuk soal ini. Pohon acak memakai depth dan branching, labirin acak memakai size, dan alphabeta memakai prune
exercise-too-many-leaves = pohon seperti itu memiliki { $leaves } daun, sedangkan selembar kertas hanya memuat { $most }. Berikan depth atau branching yang lebih kecil
exercise-too-large = soal ini memiliki lebih dari { $nodes } simpul
exercise-too-few = hanya ditemukan { $count } soal berbeda dengan ukuran ini. Berikan ukuran yang lebih besar
exercise-needs-one-value = tiap daun soal harus memiliki satu nilai, bukan imbalan untuk tiap pemain
exercise-name-twice = tiap mahasiswa memerlukan nama sendiri, tetapi "{ $name }" kosong atau muncul dua kali
exercise-no-names = { $path } tidak berisi nama. Tulis satu nama per baris
exercise-is-made = set soal ini sudah jadi, sehingga tidak menerima opsi pembuatan
exercise-unknown-version = ini bukan berkas "langkah-exercise" dengan versi yang dibaca rilis ini, yaitu sampai { $version }
exercise-damaged = set soal rusak: { $reason }
exercise-empty = ada mahasiswa atau soal yang hilang
exercise-folder-taken = { $path } berisi set soal lain, yang diperlukan untuk menilai jawabannya. Berikan folder lain pada --out
exercise-written = Lembar soal ada di { $sheets }, dan kuncinya di { $key }. Isi { $form }, lalu nilai dengan: langkah exercise { $folder } --answers { $form }
exercise-no-such-student = "{ $name }" bukan salah satu mahasiswa, yaitu: { $names }
exercise-no-such-question = "{ $text }" bukan nomor soal, dari 1 sampai { $count }
mark-needs-answers = penilaian memerlukan satu jawaban atau satu tabel jawaban
sheet-title = Latihan
sheet-key = Kunci jawaban
sheet-heading = { $title }, mahasiswa: { $student }
sheet-question = Soal { $number }
sheet-minimax = Hitung nilai minimax tiap simpul berhuruf. MAX mengambil nilai terbesar anak-anaknya, dan MIN yang terkecil.
sheet-alphabeta = Jalankan alpha-beta dari kiri ke kanan, mulai dengan α = -∞ dan β = ∞. Pangkas sisa anak sebuah simpul begitu α { $sign } β. Nomor daun ada di dalam kurung.
sheet-expectimax = Hitung nilai tiap simpul berhuruf, sampai dua desimal. MAX mengambil nilai terbesar anak-anaknya, MIN yang terkecil, dan simpul peluang rata-ratanya, dengan bobot p.
sheet-backtracking = Pergilah dari S ke E dengan runut-balik. Coba atas, kanan, bawah, lalu kiri, dan jangan masuki sel yang sama dua kali. Tiap sel yang dimasuki adalah simpul, termasuk S dan E. Tulis sel sebagai (kolom,baris), mulai dari (0,0) di kiri atas.
sheet-value = Nilai akar
sheet-move = Anak yang dipilih akar
sheet-cuts = Nomor daun yang tidak pernah dikunjungi
sheet-values = Cara pengerjaan, seperti B = 4
sheet-nodes = Banyaknya simpul yang dibangkitkan
sheet-route = Rute yang ditemukan
sheet-dead = Sel simpul-simpul mati
sheet-order = Cara pengerjaan: sel menurut urutan pembangkitannya
answer-unreadable = "{ $text }" tidak didahului nama. Tulis jawaban sebagai value=4, move=B, cuts=4 5, atau untuk labirin nodes=12, route=rrdd, dead=(1,2) (1,3)
answer-twice = "{ $name }" diberikan dua kali
answer-blank = Tidak ada jawaban.
answer-missing = Jawaban tidak memuat "{ $name }".
answer-not-a-number = Untuk { $name }, "{ $text }" bukan bilangan.
answer-no-such-node = "{ $name }" bukan simpul pohon ini, dan bukan bagian jawaban.
answer-no-such-move = "{ $text }" bukan anak akar. Anak-anaknya: { $moves }.
answer-no-such-leaf = "{ $text }" bukan huruf simpul, dan bukan nomor daun dari 1 sampai { $count }.
answer-not-cells = Untuk { $name }, "{ $text }" bukan daftar sel seperti (1,1) (2,1).
answers-no-headings = tabel memerlukan baris judul, seperti: student,question,value,move,cuts
answers-too-many-cells = baris ini memiliki lebih banyak sel daripada judulnya. Apit sel yang berisi koma dengan tanda kutip
note-answers-columns = Kolom berikut tidak dipakai: { $names }
note-answers-twice = Baris { $line } menjawab soal yang sama dengan baris { $earlier }, dan baris itulah yang dinilai.
mistake-value = Nilai { $node } adalah { $right }, bukan { $given }. { $why }
mistake-why-max = MAX mengambil yang terbesar dari nilai yang dilihatnya: { $values }.
mistake-why-min = MIN mengambil yang terkecil dari nilai yang dilihatnya: { $values }.
mistake-value-of-cut = { $node } tidak pernah dikunjungi, jadi tidak memiliki nilai. { $why }
mistake-move = Akar tidak memilih { $given }, yang bernilai { $value }, melainkan { $right }, yang bernilai { $best }.
mistake-missing-cut = Daun { $leaf } tidak pernah dikunjungi. { $why }
mistake-extra-cut = Daun { $leaf } dikunjungi: saat { $node } sampai padanya, α = { $alpha } dan β = { $beta }, sedangkan pemangkasan memerlukan α { $sign } β.
mistake-cell = Pada { $name }, sel ke-{ $place } adalah { $right }, tetapi { $given }. { $why }
mistake-other-cell = jawaban memuat { $cell }
mistake-nothing = jawaban berhenti sebelumnya
mistake-too-long = Sel pada { $name } terlalu banyak: seharusnya { $count }.
mistake-missing-dead = Simpul mati mencakup { $cell }. { $why }
mistake-live = { $cell } bukan simpul mati: sel ini ada di rute, dan masih hidup saat pencarian berhenti.
mistake-never-born = { $cell } bukan simpul mati: pencarian tidak pernah memasukinya.
mistake-count = Simpul yang dibangkitkan ada { $right }, bukan { $given }: simpul pada rute, ditambah { $dead } simpul mati.
marks-title = Nilai
marks-right = Benar: { $score } dari { $parts }.
marks-wrong = Belum benar: { $score } dari { $parts }.

## Help

help-explain = Tunjukkan tahap demi tahap cara agen memilih langkahnya
help-compare = Bandingkan agen dan kedalaman pada satu posisi
help-exercise = Buat soal beserta kuncinya, atau nilai jawaban
help-flow = Gambarkan mesin status sebuah permainan
help-review = Temukan di mana sebuah permainan dimenangkan dan dikalahkan
help-maze-explain = Tunjukkan tahap demi tahap cara rute ditemukan
help-lab_format = text, svg, png, tikz, html, csv, atau markdown; dot untuk pohon atau mesin status; pgn, pdn, sgf, atau json untuk permainan yang diulas
help-lab_out = Tulis ke berkas ini, dalam format sesuai akhirannya. Boleh diberikan berulang
help-kept_nodes = Simpan kira-kira sebanyak ini simpul, dan hitung sisanya (bawaan: 70; 500 pada pohon yang diketik)
help-open = Tampilkan keturunan simpul bernomor ini
help-no_boards = Hilangkan papan dari gambar
help-explained = Agen, sebagai nama atau nama:kunci=nilai (bawaan: engine; untuk pohon, pencarian buku teks yang sesuai)
help-explained_solver = backtracking (bawaan), bfs, dijkstra, best-first, astar, branch-and-bound, atau best-score
help-deeper = Sebutkan juga langkah engine, atau agen ini, dan kerugian langkah yang dipilih
help-compared = Agen yang dibandingkan
help-depths = Jalankan tiap agen yang memakai kedalaman pada setiap kedalaman ini
help-judge = Agen yang menilai langkah, atau mesin luar sebagai uci:cmd=PROGRAM atau gtp:cmd=PROGRAM (bawaan: engine:nodes=1000000)
help-exercise_kind = minimax, alphabeta, expectimax, atau backtracking; atau folder set soal yang sudah dibuat
help-difficulty = Tingkat kesulitan soal (bawaan: medium)
help-tree_depth = Banyaknya aras pohon di bawah akar
help-branching = Banyaknya anak tiap simpul
help-maze_size = Kolom dan baris labirin, termasuk dinding
help-prune = Pangkas saat α ≥ β (equal, bawaan) atau hanya saat α > β
help-students = Buat lembar berbeda untuk sebanyak ini mahasiswa
help-names = Buat satu lembar untuk tiap nama di berkas ini, satu nama per baris
help-questions = Banyaknya soal per lembar (bawaan: 1)
help-own_question = Jadikan pohon atau labirin ini soalnya; - membacanya dari masukan standar
help-key = Sertakan jawabannya
help-answer = Nilai jawaban ini, seperti "value=4, move=B, cuts=4 5"
help-student = Pemilik jawaban
help-question = Nomor soal yang dijawab
help-answers = Nilai jawaban satu kelas dari berkas CSV ini
help-exercise_format = text, html, markdown, atau csv
help-exercise_out = Folder untuk lembar soal, kunci, dan formulir jawaban; atau satu berkas
answer-leaf-window = { $node } adalah daun, jadi tidak memerlukan α atau β
mistake-window = Saat { $node } selesai, { $end }-nya { $right }, bukan { $given }. { $why }
mistake-why-own-end = Nilainya mula-mula { $start }, dan hanya berubah oleh anak yang lebih baik bagi pihak ini. Anak-anaknya memberi { $values }.
mistake-why-inherited = MAX hanya mengubah α, dan MIN hanya β. Ujung yang lain tetap seperti saat diturunkan.
trace-pick-guest = Mainkan { $choice }, yang dikembalikan oleh { $name }.

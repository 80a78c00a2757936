### Explanations, comparisons, exercises and reviews.

## Pages

film-first = Awal
film-back = Mundur
film-next = Maju
film-cut = Pemangkasan berikutnya
film-last = Akhir
film-play = Putar
film-fit = Sesuaikan
film-step = Tahap

## Traces

trace-title = { $agent } ({ $game }). { $result }
trace-result = { $seat } memainkan { $choice }.
trace-result-valued = { $seat } memainkan { $choice } dengan nilai { $value }.
trace-conclusion = { $result } { $facts }
trace-best-line = Jalur terbaik: { $line }.
trace-by-seat = Nilai tiap pemain: { $values }.
trace-counts = Jumlah simpul yang dikunjungi: { $nodes }.
trace-counts-cuts = Jumlah simpul yang dikunjungi: { $nodes }; pemangkasan: { $cuts }.
trace-pruned = Nomor daun yang dipangkas: { $leaves }.
trace-opened = Hanya simpul #{ $number } dan keturunannya yang ditampilkan.
trace-leaf-name = daun { $number }
trace-branch-name = cabang { $number }
trace-branch-leaves = cabang { $number } (daun nomor { $leaves })
trace-enter = Kunjungi { $node }, giliran { $role }.
trace-enter-window = Kunjungi { $node }, giliran { $role }, dengan α = { $alpha } dan β = { $beta }.
trace-enter-chance = Kunjungi { $node }. Ini simpul peluang, jadi nilainya adalah rata-rata berbobot dari nilai anak-anaknya.
trace-leaf = Kunjungi { $node }: nilainya { $value }.
trace-end = Kunjungi { $node }: permainan selesai dengan nilai { $value }.
trace-horizon = Kunjungi { $node }. Batas kedalaman tercapai, dan fungsi evaluasi menghasilkan { $value }.
trace-horizon-term = Kunjungi { $node }. Batas kedalaman tercapai, dan fungsi evaluasi ({ $name }) menghasilkan { $value }.
trace-horizon-terms = Kunjungi { $node }. Batas kedalaman tercapai, dan nilai evaluasinya { $sum } = { $value }.
trace-table = Kunjungi { $node }: nilainya sudah tersimpan dalam transposition table, yaitu { $value }.
trace-folded = Telusuri { $node } beserta keturunannya ({ $count } simpul): nilainya { $value }.
trace-folded-cuts = Telusuri { $node } beserta keturunannya ({ $count } simpul; { $cuts } pemangkasan): nilainya { $value }.
trace-improve = Di { $node }, nilai terbaik sejauh ini bagi { $role } adalah { $value }, dari { $child }.
trace-window-moves = { $sentence } Dengan demikian, { $end } menjadi { $value }.
trace-reject = Di { $node }, { $role } tetap memilih nilai { $best } karena nilai { $child }, yaitu { $value }, tidak lebih baik.
trace-leave = Kembali dari { $node } dengan nilai { $value }.
trace-leave-bound = Kembali dari { $node } dengan nilai { $value }. Nilai ini hanya berupa batas, tetapi cukup untuk memastikan bahwa simpul ini tidak mengubah pilihan.
trace-leave-mean = Kembali dari { $node } dengan nilai { $sum } = { $value }.
trace-cut = Di { $node }, { $why }. Yang dipangkas: { $skipped }.
trace-why-alpha = { $value } { $sign } α = { $alpha }, sehingga MAX tidak akan pernah memilih cabang ini
trace-why-beta = { $value } { $sign } β = { $beta }, sehingga MIN tidak akan pernah memilih cabang ini
trace-why-win = { $role } sudah menemukan kemenangan, dan tidak ada langkah lain yang lebih baik
trace-why-goal = sudah ada satu langkah yang mencapai tujuan, dan itu cukup
trace-why-refuted = ada balasan yang menggagalkan tujuan, sehingga cabang ini ditinggalkan
trace-merge = Karena simetri, { $moves } menghasilkan posisi yang sama dengan { $same }, sehingga hanya { $same } yang ditelusuri.
trace-negamax = Dalam negamax, setiap nilai dilihat dari sudut pandang pemain yang mendapat giliran. Jadi, setiap simpul mengambil nilai terbesar, dan tanda nilai dibalik saat berpindah ke pemain lain.
trace-enter-turned = Kunjungi { $node }, giliran { $role }. Jendelanya dibalik menjadi (−β, −α), sehingga di sini α = { $alpha } dan β = { $beta }.
trace-negate = Itu nilai bagi MAX. Di { $node }, MIN yang mendapat giliran, dan dari sudut pandang MIN, { $own } menjadi { $value }.
trace-gives-negated = { $child } menghasilkan −{ $own } = { $value }
trace-gives-same = { $child } menghasilkan { $value }, tanpa berganti tanda karena pemain yang sama melangkah lagi
trace-negamax-improve = Di { $node }, { $gives }. Inilah nilai terbaik sejauh ini.
trace-negamax-reject = Di { $node }, { $gives }. Nilai ini tidak lebih baik daripada { $best }.
trace-why-opponent = { $value } { $sign } β = { $beta }, sehingga lawan tidak akan pernah membiarkan cabang ini ditempuh
trace-leave-outside = Kembali dari { $node } dengan nilai { $value }. Nilai ini berada di luar jendela, jadi hanya batasnya yang diketahui.
trace-null-window = Di { $node }, cukup uji apakah nilai langkah berikutnya melebihi α = { $alpha }. Jendela nolnya adalah ({ $alpha }, { $above }).
trace-re-search = Di { $node }, { $gives }. Nilai ini melebihi α, tetapi baru berupa batas bawah, jadi ulangi pencarian dengan jendela ({ $alpha }, { $beta }).
trace-pass = Putaran { $number }: cari dari akar dengan jendela nol ({ $alpha }, { $beta }).
trace-fails-high = Pencarian gagal di atas jendela (fail high), jadi { $value } adalah batas bawah
trace-fails-low = Pencarian gagal di bawah jendela (fail low), jadi { $value } adalah batas atas
trace-pass-exact = Pencarian menghasilkan nilai eksak { $value }
trace-bounds = { $found }. Sekarang { $lower } ≤ nilai ≤ { $upper }.
trace-bounds-met = { $found }. Kedua batas bertemu, jadi nilainya { $value }.
figure-pass = putaran { $number }
legend-negamax = Nilai dan jendela setiap simpul dilihat dari sudut pandang pemain di simpul itu.
trace-horizon-working = Kunjungi { $node }. Batas kedalaman tercapai. Fungsi evaluasinya { $name }: f(n) = { $sum } = { $value }. { $counts }
working-term = Untuk { $name }, { $own }, sedangkan { $theirs }.
working-count = { $seat } mempunyai { $count }
working-items = { $seat } mempunyai { $count } ({ $list })
trace-rate-in-words = Seleksi: dengan { $candidate }, { $words }.
trace-take-first = { $words }, sehingga didahulukan
trace-take-first-by = { $words }. Ada langkah lain yang sama baik, jadi { $breaker } menjadi penentu
trace-take-first-of = { $words }. Ada { $count } langkah yang sama baik, dan yang ini dicoba lebih dulu
trace-take-unvalued = Ambil { $candidate }: { $why }. Himpunan solusi: { $solution }.
tactic-edge = Prioritas: petak yang paling dekat dengan tepi; jika sama, yang paling dekat dengan sudut.
tactic-blocking = Urutan prioritas: pion yang bergabung dengan pion sewarna, lalu pion di luar blokade, dan terakhir pion yang membongkar blokade.
tactic-hitter = Urutan prioritas: memakan pion lawan yang sudah maju paling jauh, lalu berhenti sedekat mungkin di belakang pion lawan.
tactic-quick-move = Prioritas: pion yang paling depan.
tactic-no-one-left-behind = Prioritas: pion yang paling belakang. Pion di kandang dianggap paling belakang.
rated-edge = jarak ke tepi { $edge } petak, dan sepanjang tepi ke sudut { $corner } petak
rated-pass = tidak ada pion yang maju
rated-pawn = pion { $progress ->
    [0] di kandang
    *[other] di { $progress }
    }
rated-joins = { $pawn } bergabung dengan pion sewarna
rated-free = { $pawn } tidak membentuk maupun membongkar blokade
rated-breaks = { $pawn } membongkar blokade
rated-captures = { $pawn } dapat memakan pion yang sudah maju { $progress } petak
rated-chases = { $pawn } tidak memakan, dan berhenti { $count } petak di belakang pion lawan
rated-chases-none = { $pawn } tidak memakan, dan tidak ada pion lawan di depannya
rated-progress = pionnya { $count ->
    [0] masih di kandang
    *[other] sudah maju { $count } petak
    }
trace-fits-first = Cocokkan: { $piece } bermata { $pips }. Meja masih kosong, dan kartu ini boleh menjadi pembuka.
trace-may-not-open = Cocokkan: { $piece } bermata { $pips }. Meja masih kosong, tetapi pembukanya harus kartu lain.
trace-generate = Bangkitkan { $node } pada kedalaman { $depth }, lalu masukkan ke ujung belakang antrean.
trace-dequeue = Ambil { $node } dari depan antrean, lalu bangkitkan anak-anaknya.
trace-deeper-levels = Aras yang lebih dalam dibangkitkan dengan cara yang sama ({ $count } simpul).
trace-back-up = Naikkan nilai: di { $node }, anak yang terbaik bagi { $role } bernilai { $value }.
trace-seek-win = Tujuan: menang, apa pun langkah lawan.
trace-seek-draw = Tidak ada cara untuk pasti menang. Tujuan baru: setidaknya seri.
trace-force-ours = Simpul-E adalah { $node }. Ini giliran kita, jadi satu langkah yang mencapai tujuan sudah cukup.
trace-force-theirs = Simpul-E adalah { $node }. Ini giliran lawan, jadi tujuan harus tercapai apa pun balasannya.
trace-force-reached = Di { $node }, { $why }: tujuan tercapai.
trace-force-dead = Di { $node }, { $why }: simpul ini mati, jadi lakukan runut-balik.
trace-force-won = permainan berakhir menang
trace-force-lost = permainan berakhir kalah
trace-force-drawn = permainan berakhir seri
trace-force-horizon = batas kedalaman tercapai dan hasilnya dianggap seri
trace-force-folded = pencarian berlanjut ke bawah ({ $count } simpul)
trace-force-one-works = salah satu langkah kita berhasil
trace-force-none-works = tidak ada langkah kita yang berhasil
trace-force-none-refutes = tidak ada balasan yang menggagalkan tujuan kita
trace-force-one-refutes = ada balasan yang menggagalkan tujuan kita
trace-deals = Kartu pemain lain tersembunyi, jadi kartu itu dibagikan secara acak ({ $deals } kali). Langkah yang ditelusuri pada setiap pembagian: { $moves }.
trace-deals-played = Kartu pemain lain tersembunyi, jadi kartu itu dibagikan secara acak berkali-kali, dengan memperhitungkan giliran lewat sejauh ini. Pada setiap pembagian, langkah berikut dimainkan sampai selesai: { $moves }.
trace-deal-name = pembagian ke-{ $number }
trace-in-deal = Andaikan kartunya seperti pada pembagian ke-{ $number }, lalu mainkan { $choice }.
trace-mean = Dari semua pembagian, nilai rata-rata { $choice } adalah { $value }.
trace-by-deal = pada pembagian awal
trace-in-simulation = Simulasi ke-{ $number }, { $sentence }
trace-phase-deal = pembagian: kartu yang tidak terlihat dibagikan secara acak.
trace-phase-roll = seleksi: hasil acaknya { $choice }.
trace-phase-select = seleksi: UCB tertinggi ada pada { $choice }, yaitu rata-rata + eksplorasi = { $bound }.
trace-phase-select-by-prior = seleksi: jumlah taksiran dan bonus prior yang tertinggi ada pada { $choice }, yaitu { $bound }.
trace-phase-runner-up = { $sentence } Urutan kedua adalah { $choice }, dengan { $bound }.
trace-phase-expand = ekspansi: { $choice } belum pernah dicoba di sini, dan menjadi simpul baru.
trace-phase-simulate = simulasi acak: permainan dilanjutkan secara acak sampai selesai ({ $plies } langkah), dan imbalannya { $rewards }.
trace-phase-play-out = simulasi: permainan dilanjutkan dengan aturan cepat mesin sampai selesai ({ $plies } langkah), dan imbalannya { $rewards }.
trace-phase-update = propagasi balik: pada setiap simpul di lintasan, kunjungan bertambah satu dan imbalan pemain yang melangkah ke simpul itu ditambahkan. Imbalan/kunjungan: { $counts }.
trace-more-simulations = Simulasi ke-{ $first } sampai ke-{ $last } berjalan dengan cara yang sama.
trace-most-visited = Setelah { $count } simulasi selesai, langkah yang paling sering dikunjungi dimainkan.
trace-candidates = Himpunan kandidat ({ $count }): { $list }.
trace-all-feasible = Kelayakan: semua kandidat layak.
trace-not-feasible = Kelayakan: kandidat berikut tidak layak ({ $count }): { $list }.
trace-rate = Seleksi: untuk { $candidate }, { $values }.
trace-take = Ambil { $candidate }: { $why }. Himpunan solusi: { $solution }. Nilai fungsi objektif: { $objective }.
trace-take-highest = nilainya tertinggi menurut { $by }
trace-take-tie-broken = nilainya sama tinggi menurut { $by }, dan { $breaker } menjadi penentunya
trace-take-tied = ada { $count } kandidat dengan nilai tertinggi yang sama menurut { $by }, dan kandidat ini dicoba lebih dulu
trace-stuck = Tidak ada kandidat yang layak, dan greedy tidak pernah membatalkan pilihannya.
trace-more-rounds = Sebanyak { $count } putaran sisanya berjalan dengan cara yang sama.
trace-rule-idle = Aturan { $number } ({ $purpose }) tidak berlaku.
trace-rule-fires = Aturan { $number } ({ $purpose }) berlaku. Langkah yang diizinkan: { $moves }.
trace-no-rule = Tidak ada aturan yang berlaku, jadi semua langkah diizinkan.
trace-open-lines = Setelah { $choice }, banyaknya garis terbuka kita dikurangi garis terbuka lawan adalah { $value }.
trace-rule-pick = Mainkan { $choice }, { $reason }.
rule-reason = menurut aturan { $number } ({ $purpose }), pada { $lines }
rule-reason-none = karena tidak ada aturan yang berlaku dan langkah ini terbaik menurut garis terbuka
rule-complete = lengkapi garis
rule-block = halangi garis lawan
rule-fork = buat ancaman ganda
rule-stop-fork = cegah ancaman ganda
rule-threaten = buat ancaman
rule-stop-threat = cegah ancaman
defeat-none = Jika dipakai oleh { $seat }, aturan ini tidak terkalahkan dari posisi ini: semua kemungkinan permainan lawan sudah dicoba.
defeat-found = Jika dipakai oleh { $seat }, aturan ini dapat dikalahkan dari posisi ini. Cara tercepatnya: { $line }.
defeat-own-move = { $seat } memainkan { $choice }, { $reason }.
defeat-forked = { $seat } menghadapi ancaman ganda, dan harus menghalangi di { $cells } sekaligus. Hanya { $choice } yang terhalangi.
defeat-winning-move = { $seat } memainkan { $choice } dan menang.
trace-split = Bagi dua { $part } (kartu ke-{ $first } sampai ke-{ $last }) setelah kartu { $sum }. Hasilnya { $left } dan { $right }.
trace-fits = Cocokkan: { $piece } bermata { $pips }. Salah satu angkanya sama dengan ujung terbuka ({ $ends }), jadi kartu ini cocok dan dipasang sebagai { $choice }.
trace-does-not-fit = Cocokkan: { $piece } bermata { $pips }. Kedua angkanya berbeda dari ujung terbuka ({ $ends }), jadi kartu ini tidak cocok.
trace-conquer = Selesaikan { $part }: { $found }.
trace-combine = Gabungkan kedua bagian { $part }: { $found }.
trace-extremes = minimumnya { $least } dan maksimumnya { $most }
trace-no-extremes = tidak ada kartu yang cocok
trace-groups = Kelompok: { $groups }.
trace-iteration = Pada kedalaman { $depth } diperoleh nilai { $value } melalui { $line }. Jumlah simpul sejauh ini: { $nodes }.
trace-iteration-proven = Pada kedalaman { $depth } terbukti nilainya { $value } melalui { $line }. Jumlah simpul sejauh ini: { $nodes }.
trace-iteration-root = { $sentence } Pohonnya berawal di #{ $number }.
trace-played-differs = Langkah yang dimainkan adalah { $choice }. Pencarian ini dimulai dari awal, tanpa tabel dan jam dari permainan itu, dan lebih memilih { $other }. Oleh karena itu, { $choice } dinilai tersendiri.
trace-second-search = Mesin hanya mengetahui bahwa langkah lain tidak lebih baik. Oleh karena itu, kandidat-kandidat terbaik dinilai dengan pencarian kedua sampai kedalaman { $depth }.
trace-candidate = Kandidat { $choice } bernilai { $value }, melalui { $line }.
trace-legal = Langkah yang sah ({ $count }): { $list }.
trace-pick-only = Mainkan { $choice }, satu-satunya langkah yang sah.
trace-pick-first = Mainkan { $choice }, langkah pertama dalam daftar, tanpa melihat nilainya.
trace-pick-random = Mainkan { $choice }, yang dipilih secara acak dengan peluang 1 dari { $count }.
trace-pick-pass = Lawan sudah lewat, dan simulasi acak menunjukkan hasilnya sudah pasti, jadi ikut lewat.
trace-pick-unweighed = Mainkan { $choice } tanpa menimbangnya, seperti yang kadang terjadi pada level rendah.
deeper-agrees = Pencarian yang lebih dalam ({ $judge }) juga memilih { $choice }, jadi tidak ada kerugian.
deeper-cost = Pencarian yang lebih dalam ({ $judge }) memilih { $better }, yang bernilai { $best } melalui { $line }. Adapun { $choice } bernilai { $value } melalui { $own }, jadi kerugian akibat langkah itu adalah { $cost }.
deeper-no-cost = Pencarian yang lebih dalam ({ $judge }) memilih { $better }, tetapi menilai { $choice } tidak lebih buruk, dengan nilai { $value }.
deeper-differs = Pencarian yang lebih dalam ({ $judge }) memilih { $better }.
judge-needs-search = "{ $name }" tidak menilai siapa yang unggul, jadi tidak dapat menilai langkah. Gunakan engine, alphabeta, atau mcts
open-no-numbers = agen ini tidak menghasilkan simpul bernomor yang dapat dibuka. Simpul bernomor hanya ada pada minimax, alpha-beta, backtracking, expectimax, maxn, dan mcts
open-no-such-node = tidak ada simpul #{ $number } yang selesai ditelusuri: nomor simpul pada pencarian ini adalah 1 sampai { $count }
note-open-timed = Pencarian dengan batas waktu berhenti di tempat yang berbeda setiap kali, jadi hitungannya akan berbeda dari sebelumnya. Gunakan nodes= sebagai gantinya.
note-one-thread-traced = Setiap utas membangun pohonnya sendiri. Yang ditampilkan adalah pohon utas pertama.
web-png-too-large = gambar terlalu besar sehingga tidak akan terbaca sebagai PNG. Kurangi simpul yang ditampilkan, atau gunakan SVG
png-too-large = gambar terlalu besar sehingga tidak akan terbaca sebagai PNG. Perkecil --nodes, atau gunakan SVG
out-is-in = { $path } adalah berkas masukan dan akan tertimpa. Gunakan berkas lain untuk --out
word-yes = ya
word-no = tidak
word-none = tidak ada

## Coin change and the knapsack

puzzle-coins = Tukar uang senilai { $room } dengan koin { $coins }. Fungsi objektifnya adalah meminimumkan banyaknya koin.
puzzle-knapsack = Isi knapsack berkapasitas { $room }. Setiap objek mempunyai bobot w dan keuntungan p. Fungsi objektifnya adalah memaksimumkan total keuntungan.
puzzle-amount = nilai uang { $room }
puzzle-capacity = kapasitas { $room }
puzzle-result = Himpunan solusinya { $solution }, dengan nilai fungsi objektif { $value }.
puzzle-failed = Greedy tidak menemukan solusi.
puzzle-optimal = Program dinamis tidak menemukan solusi yang lebih baik, jadi di sini greedy sudah optimal.
puzzle-cost = Program dinamis menemukan optimum global, yaitu { $solution }, dengan nilai fungsi objektif { $value }. Jadi, solusi greedy berselisih { $cost } dari optimum.
puzzle-missed = Program dinamis menemukan solusi: { $solution }.
puzzle-impossible = Program dinamis menunjukkan bahwa solusinya memang tidak ada.
puzzle-bad-list = { $name } tidak boleh bernilai "{ $text }". Tulis paling banyak { $count } bilangan bulat dari 1 sampai { $largest }, dipisahkan tanda +, misalnya { $example }
puzzle-uneven = ada { $weights } bobot dan { $profits } keuntungan, padahal setiap objek memerlukan satu bobot dan satu keuntungan
puzzle-has-no-position = persoalan ini tidak memakai posisi atau langkah. Tulis datanya sebagai opsi, misalnya knapsack:capacity=10,weights=6+5+5,profits=42+30+25 atau queens:n=8

## Routes

route-maze = labirin
route-root = Titik awal menjadi akar, yaitu { $node }
route-born = Dari { $parent }, bangkitkan { $node }
route-born-by = Dari { $parent }, bergerak ke { $way } dan bangkitkan { $node }
route-up = atas
route-right = kanan
route-down = bawah
route-left = kiri
route-enter = { $origin }. Simpul ini menjadi simpul-E.
route-queued = { $origin }. Simpul ini menjadi simpul hidup dan masuk antrean.
route-priced = { $origin }. Simpul ini menjadi simpul hidup, dengan { $price }.
route-reroute = Ditemukan lintasan yang lebih murah ke { $node }, sehingga kini { $price }.
route-examine = Simpul-E adalah { $node }, yaitu simpul hidup { $why }.
route-why-oldest = yang paling lama menunggu
route-why-cheapest = dengan g terkecil
route-why-nearest = dengan h terkecil
route-why-least-sum = dengan f terkecil
route-arrive = { $node } adalah pintu keluar, yaitu simpul tujuan.
route-arrive-best = { $node } adalah simpul tujuan, dan rutenya terbaik sejauh ini. Pencarian dilanjutkan untuk menemukan rute yang lebih baik.
route-dead = Tidak ada lagi langkah baru dari { $node }, jadi simpul ini mati.
route-bounded = { $node } dimatikan oleh fungsi pembatas: rute yang melaluinya tidak mungkin lebih baik daripada rute terbaik sejauh ini.
route-why-least-bound = dengan batas f terkecil
route-killed = { $node } dimatikan: nilai f-nya tidak kurang dari { $best }, yaitu biaya rute terbaik sejauh ini.
route-target = { $origin }, sambil mengambil satu sasaran
space-born = Bangkitkan #{ $number }. { $what }
space-why-highest-bound = dengan batas atas tertinggi
space-solution = { $node } adalah solusi: { $what }.
space-killed = { $node } dimatikan: { $why }.
space-expanded = Tidak ada lagi anak { $node } yang dapat dibangkitkan, jadi simpul ini mati.
knapsack-in-order = Setiap aras menentukan pilihan untuk satu objek: xi = 1 atau 0. Simpul yang bobotnya melebihi kapasitas dimatikan. Daftar objek: { $things }.
knapsack-every-subset = Setiap aras menentukan pilihan untuk satu objek: xi = 1 atau 0. Setiap himpunan bagian baru diuji setelah lengkap. Daftar objek: { $things }.
knapsack-by-density = Setiap aras menentukan pilihan untuk satu objek, mulai dari p/w terbesar: { $things }. Batas atas (ub) sebuah simpul adalah keuntungannya, ditambah sisa kapasitas dikali p/w objek berikutnya.
knapsack-empty = Knapsack masih kosong.
knapsack-takes = Objek { $thing } diambil: total bobot { $weight } dan total keuntungan { $profit }.
knapsack-leaves = Objek { $thing } tidak diambil: total bobot { $weight } dan total keuntungan { $profit }.
knapsack-bound = { $what } ub = { $sum }.
knapsack-bound-no-room = { $what } ub = { $sum }. Objek { $thing } tidak muat, jadi tidak mungkin diambil.
knapsack-too-heavy = bobotnya ({ $weight }) melebihi kapasitas { $room }
knapsack-no-better = keuntungannya ({ $profit }) tidak melebihi keuntungan terbaik sejauh ini ({ $best })
knapsack-bound-no-better = batas atasnya ({ $bound }) tidak melebihi keuntungan terbaik sejauh ini ({ $best })
knapsack-best-so-far = { $solution } menghasilkan keuntungan { $profit }, terbaik sejauh ini
knapsack-result = Solusi terbaiknya { $solution }, dengan bobot { $weight } dan keuntungan { $profit }. Jumlah simpul yang dibangkitkan: { $nodes }.
puzzle-queens = Tempatkan { $size } ratu di papan { $size }×{ $size } sehingga tidak ada yang saling menyerang. xi menyatakan kolom ratu pada baris ke-i.
queens-empty = Papannya masih kosong.
queens-placed = Ratu pada baris { $row } ditempatkan di kolom { $column }.
queens-same-column = ratu pada baris { $row } berada di kolom yang sama
queens-same-diagonal = ratu pada baris { $row } berada di diagonal yang sama
queens-solution = x = { $solution }
queens-result = Solusi pertamanya x = { $solution }. Jumlah simpul yang dibangkitkan: { $nodes }.
queens-all = Jumlah solusi: { $count }. Solusi pertamanya x = { $solution }. Jumlah simpul yang dibangkitkan: { $nodes }.
queens-none = Tidak ada solusi. Jumlah simpul yang dibangkitkan: { $nodes }.
halt-puzzle = pencarian dihentikan setelah { $most } simpul. Perkecil persoalannya, atau gunakan agen yang memangkas lebih banyak
puzzle-has-own-commands = { $name } adalah persoalan klasik, jadi tidak ada langkah yang dapat dimainkan. Gunakan best, explain, atau compare, misalnya: langkah explain { $name }
puzzles-heading = Persoalan klasik, untuk best, explain, dan compare:
title-coins = Penukaran uang
game-coins = Tukar sejumlah uang dengan koin sesedikit mungkin.
title-knapsack = Knapsack 0/1
game-knapsack = Pilih objek agar total keuntungannya maksimum tanpa melebihi kapasitas.
title-queens = N-ratu
game-queens = Tempatkan n ratu di papan n×n sehingga tidak ada yang saling menyerang.
option-amount = Nilai uang yang ditukar.
option-coins = Nilai tiap koin, dipisahkan tanda +.
option-capacity = Bobot maksimum yang dapat ditampung knapsack.
option-knapsack-weights = Bobot setiap objek, dipisahkan tanda +.
option-profits = Keuntungan setiap objek, dalam urutan yang sama.
option-queens-n = Jumlah ratu, baris, dan kolom.
option-all = Lanjutkan setelah solusi pertama, dan hitung semuanya.
agent-puzzle-greedy = Berulang kali mengambil kandidat yang tampak terbaik dan masih muat.
agent-puzzle-brute-force = Mencoba setiap himpunan bagian.
agent-puzzle-backtracking = Menelusuri secara mendalam, dan mematikan simpul yang melanggar kendala.
agent-puzzle-branch-and-bound = Mengekspansi simpul dengan batas terbaik, dan mematikan simpul yang tidak mungkin mengungguli solusi terbaik.
label-pass = putaran
label-window = jendela
label-lower = batas bawah
label-upper = batas atas
label-weights = bobot
label-subset = himpunan bagian
label-weight = bobot
label-profit = keuntungan
help-general = Gambarkan mesin status umum yang berlaku untuk semua permainan, bukan yang khusus untuk permainan ini
route-expanded = Semua anak { $node } sudah dibangkitkan, jadi simpul ini mati.
route-step-back = Runut-balik ke simpul hidup terdekat, yaitu { $node }. Simpul ini kembali menjadi simpul-E.
route-more = Simpul #{ $number } dan seterusnya hanya dihitung jumlahnya.
route-found = Rute ditemukan ({ $steps } langkah; panjang { $length }).
route-none = Tidak ada lagi simpul hidup, jadi rutenya tidak ada.
route-counts = Jumlah simpul yang dibangkitkan: { $born }; yang diperiksa: { $expanded }.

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
legend-status = Simpul hidup berwarna putih, simpul mati abu-abu, dan simpul tujuan berbingkai ganda.
legend-cost = g adalah biaya sejauh ini.
legend-estimate = h adalah taksiran biaya sisanya.
legend-visits = Setiap simpul memuat rata-rata imbalan pemain yang melangkah ke sana, jumlah kunjungan n, dan suku eksplorasi u saat terakhir dipilih.
legend-leaf = (n) adalah nomor daun.
legend-number = #n adalah simpul ke-n yang dibangkitkan.
legend-hidden = +n adalah banyaknya simpul keturunan yang tidak digambar.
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
label-when = syarat
label-next-state = status berikutnya
label-ply = nomor langkah
label-seat = pemain
label-best = terbaik
label-best-value = nilainya
label-loss = kerugian
label-chance = peluang
label-grade = penilaian
label-better-line = jalur yang lebih baik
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

compare-title = Perbandingan pencarian pada { $count } posisi { $game }
compare-time = waktu rata-rata (mikrodetik)
compare-time-axis = waktu rata-rata dalam mikrodetik (skala logaritmik)
compare-table = Hasil setiap pencarian
compare-means = Rata-rata dari { $count } posisi
compare-nodes-chart = Jumlah simpul yang dikunjungi
compare-time-chart = Waktu pencarian
compare-timing = Waktu adalah rata-rata dari beberapa kali percobaan. Simpangan adalah simpangan baku percobaan-percobaan itu.
compare-timing-means = Waktu adalah rata-rata dari beberapa kali percobaan. Untuk satu posisi, simpangan adalah simpangan baku antarpercobaan. Pada tabel rata-rata, simpangan adalah simpangan baku antarposisi.
compare-positions = Posisi yang diuji
compare-too-few-positions = dari posisi ini, langkah acak hanya menghasilkan { $found } posisi berbeda yang masih mempunyai pilihan langkah. Kurangi jumlah posisinya
compare-puzzle-once = persoalan klasik hanya diselesaikan satu kali oleh setiap agen. Hilangkan daftar posisi dan pengulangan
compare-other-rules = ini posisi permainan { $game }. Bandingkan posisi dari satu permainan saja
caption-figure = Gambar
caption-table = Tabel
trace-figure = Pohon pencarian
trace-steps = Tahap-tahap pencarian
trace-table-of = Rincian perhitungan menurut { $first }
review-before = Posisi sebelum { $choice }
review-summary = Ringkasan untuk setiap pemain
diagram-of-tree = pohon tidak mempunyai papan. Untuk menggambarnya, gunakan: langkah explain tree
diagram-after = { $game } setelah { $choice }
diagram-start = Posisi { $game }
puzzle-needs-both = isi weights dan profits sekaligus, masing-masing satu bilangan untuk setiap objek
label-saved = penghematan
label-milliseconds = waktu (ms)
label-spread = simpangan
label-number = nomor
compare-axis = simpul (skala logaritmik)
compare-method = Jumlah simpul adalah banyaknya posisi yang dikunjungi, termasuk akar. Satu pemangkasan melewatkan semua langkah yang tersisa pada sebuah simpul. Penghematan dihitung terhadap agen pertama pada kedalaman yang sama. Faktor percabangan dihitung dari pohon seragam yang jumlah simpul dan kedalamannya sama.
bad-depths = "{ $text }" bukan daftar kedalaman dari 1 sampai { $deepest }, seperti 1..8 atau 2,4,6

## The state machine

flow-title = Status dalam permainan { $game }
flow-present = Status permainan saat ini: { $state }
flow-deal = Siapkan papan atau kartu
flow-check = Periksa giliran
flow-roll = Lempar dadu atau bagikan
flow-person = Manusia memilih
flow-agent = Agen memilih
flow-pass = Terpaksa lewat
flow-count = Usulkan batu mati
flow-over = Permainan selesai
flow-dealt = posisi awal siap
flow-chance-to-move = ada kejadian acak
flow-person-to-move = giliran manusia
flow-agent-to-move = giliran agen
flow-no-move = tidak ada langkah
flow-finished = permainan berakhir
flow-played = sudah dimainkan
flow-count-due = usai, ada pemain manusia
flow-counted = sudah diusulkan
flow-played-on = rekaman berlanjut

## Reviews

review-title = Ulasan permainan { $game }
review-method = Diulas oleh Langkah dengan { $agent }. Langkah yang menurunkan taksiran peluang menang sebesar 6, 12, atau 20 poin diberi tanda ?!, ?, atau ??. Langkah yang melewatkan kemenangan pasti, atau memberikannya kepada lawan, ditandai jika kemenangan itu terlihat oleh pencarian.
review-method-points = { $method } Langkah yang membuang giliran atau kehilangan banyak poin juga ditandai.
review-few-playouts = Penilai hanya menjalankan sekitar { $count } simulasi per langkah, jadi peluangnya kasar dan tandanya bisa keliru. Beri waktu atau simpul yang lebih banyak.
review-axis = peluang menang (%)
review-axis-of = { $seat }: peluang menang (%)
review-inaccuracy = kurang tepat
review-mistake = kesalahan
review-blunder = blunder
review-comment = Langkah: { $grade }. { $reasons }
review-worst = { $choice } adalah langkah { $player } yang paling merugikan. Setelah langkah itu, peluang menang { $seat } menjadi { $after }. Dengan { $better }, peluangnya { $before }.
review-legend = Peluang menang dihitung untuk { $seat }, setelah langkah dimainkan.
review-legend-each = Peluang menang dihitung untuk pemain yang melangkah, setelah langkahnya dimainkan.
review-refuted = Kelanjutannya: { $line }
review-better-line = Jalur yang lebih baik: { $line }
review-all-moves = Semua langkah
label-reason = alasan
label-accuracy = akurasi
label-evaluation = skor
label-best-evaluation = skornya
label-best-chance = peluangnya
review-flawless = Tidak ada langkah yang ditandai.
review-no-moves = tidak ada langkah yang dapat diulas dalam permainan ini
review-needs-shares = ulasan { $game } memerlukan agen yang dapat menaksir peluang menang: engine, atau pencarian Monte Carlo

## Exercises

exercise-unknown-kind = "{ $name }" bukan jenis latihan maupun folder latihan. Jenis yang tersedia: { $names }
exercise-misfit = { $name } tidak berlaku untuk soal ini. Opsi depth dan branching hanya untuk pohon acak, size untuk labirin acak, dan prune untuk alphabeta dan negamax
exercise-too-many-leaves = pohon seperti itu mempunyai { $leaves } daun, sedangkan lembar soal hanya memuat { $most }. Perkecil depth atau branching
exercise-too-large = soal ini berisi lebih dari { $nodes } simpul
exercise-too-few = hanya ditemukan { $count } soal berbeda dengan ukuran ini. Perbesar ukurannya
exercise-needs-one-value = setiap daun pada soal harus berisi satu nilai saja, bukan nilai untuk setiap pemain
exercise-name-twice = setiap mahasiswa harus mempunyai NIM atau nama yang unik, tetapi "{ $name }" kosong atau muncul dua kali
exercise-no-names = { $path } tidak berisi nama. Tulis satu nama per baris
exercise-is-made = paket soal ini sudah dibuat, jadi opsi pembuatan soal tidak berlaku lagi
exercise-unknown-version = berkas ini bukan "langkah-exercise", atau versinya tidak didukung. Rilis ini membaca sampai versi { $version }
exercise-damaged = paket soal rusak: { $reason }
exercise-empty = ada mahasiswa atau soal yang hilang
exercise-folder-taken = { $path } berisi paket soal lain, yang diperlukan untuk menilai jawabannya. Gunakan folder lain untuk --out
exercise-written = Lembar soal ada di { $sheets }, dan kuncinya di { $key }. Isi { $form }, lalu nilai dengan: langkah exercise { $folder } --answers { $form }
exercise-no-such-student = "{ $name }" tidak ada dalam daftar mahasiswa. Daftarnya: { $names }
exercise-no-such-question = "{ $text }" bukan nomor soal. Soal dinomori dari 1 sampai { $count }
mark-needs-answers = penilaian memerlukan satu jawaban atau satu tabel jawaban
sheet-title = Latihan
sheet-key = Kunci jawaban
sheet-heading = { $title }, mahasiswa: { $student }
sheet-question = Soal { $number }
sheet-minimax = Hitung nilai minimax setiap simpul yang berlabel huruf. MAX mengambil nilai terbesar di antara anak-anaknya, sedangkan MIN mengambil nilai terkecil.
sheet-alphabeta = Jalankan pemangkasan alpha-beta dari kiri ke kanan, dengan nilai awal α = -∞ dan β = ∞. Begitu α { $sign } β pada sebuah simpul, pangkas anak-anaknya yang tersisa. Nomor daun tertulis di dalam kurung.
sheet-expectimax = Hitung nilai setiap simpul yang berlabel huruf, sampai dua angka di belakang koma. MAX mengambil nilai terbesar di antara anak-anaknya, MIN mengambil nilai terkecil, dan simpul peluang mengambil rata-ratanya dengan bobot p.
sheet-backtracking = Cari rute dari S ke E dengan algoritma runut-balik. Coba arah dengan urutan atas, kanan, bawah, kiri, dan jangan masuki sel yang sama dua kali. Setiap sel yang dimasuki dihitung sebagai simpul, termasuk S dan E. Tulis sel sebagai (kolom,baris); sudut kiri atas adalah (0,0).
sheet-negamax = Jalankan negamax dengan pemangkasan alpha-beta dari kiri ke kanan, dengan nilai awal α = -∞ dan β = ∞. Angka pada daun adalah nilai bagi MAX, dan nomor daun tertulis di dalam kurung. Nilai setiap simpul dihitung dari sudut pandang pemain yang mendapat giliran: negasikan nilai setiap anaknya, lalu ambil yang terbesar. Begitu α { $sign } β, pangkas anak-anak yang tersisa.
sheet-bfs = Cari rute dari S ke E dengan BFS. Ambil sel terdepan dari antrean, lalu masukkan tetangganya yang belum pernah masuk antrean, dengan urutan atas, kanan, bawah, kiri. Setiap sel yang diambil dihitung sebagai simpul ekspan, termasuk S dan E. Berhentilah saat E diambil. Tulis sel sebagai (kolom,baris); sudut kiri atas adalah (0,0).
sheet-astar = Cari rute dari S ke E dengan A*. Biaya setiap langkah adalah 1, dan h adalah jarak Manhattan ke E. Ekspansikan simpul hidup dengan f = g + h terkecil; jika ada yang sama, pilih yang paling akhir dibangkitkan atau diperbarui. Bangkitkan tetangganya dengan urutan atas, kanan, bawah, kiri. Berhentilah saat E terpilih; S dan E dihitung sebagai simpul ekspan. Tulis sel sebagai (kolom,baris); sudut kiri atas adalah (0,0).
sheet-greedy = Selesaikan persoalan knapsack 0/1 ini dengan greedy by density. Periksa objek mulai dari keuntungan per bobot yang terbesar, dan ambil setiap objek yang masih muat. Setelah itu, tentukan keuntungan pada solusi optimalnya.
sheet-branch-and-bound = Selesaikan persoalan knapsack 0/1 ini dengan branch and bound. Setiap aras menentukan satu objek, mulai dari keuntungan per bobot yang terbesar. Batas atas sebuah simpul adalah keuntungannya, ditambah sisa kapasitas dikali keuntungan per bobot objek berikutnya. Ekspansikan simpul hidup dengan batas atas terbesar; jika ada yang sama, pilih yang terbaru. Bangkitkan dahulu anak yang mengambil objek itu (jika muat), lalu anak yang tidak mengambilnya. Sebuah simpul baru disebut solusi jika semua objek sudah ditentukan. Matikan setiap simpul yang batas atasnya tidak melebihi solusi terbaik sejauh ini. Akar dan simpul yang dimatikan ikut dihitung.
sheet-capacity = Kapasitas knapsack adalah { $room }.
sheet-length = Panjang rute, dalam langkah
sheet-profit = Total keuntungannya
sheet-expanded = Banyaknya simpul ekspan
sheet-expanded-order = Cara pengerjaan: urutan sel yang diekspansi
sheet-taken = Nomor objek yang diambil
sheet-best = Keuntungan pada solusi optimal
sheet-route-letters = Tulis satu huruf untuk setiap langkah: u (atas), r (kanan), d (bawah), atau l (kiri). Contoh: rrdd.
label-item = objek
label-set-aside = perlu diperiksa
label-class = kelas
answer-is-date = Isian { $name } berupa tanggal, yaitu "{ $text }". Kemungkinan besar aplikasi lembar kerja mengubah jawaban aslinya, misalnya 5-6.
answer-not-items = "{ $text }" bukan daftar nomor objek dari 1 sampai { $count }.
answer-no-column = Kolom untuk { $name } tidak ditemukan. Ganti judul kolomnya menjadi { $name }.
answer-too-long = jawaban memuat lebih dari { $count } bagian
answers-two-columns = kolom "{ $one }" dan "{ $other }" tampaknya berisi bagian jawaban yang sama. Ganti judul salah satunya, atau awali setiap judul dengan nomor soal, misalnya "Soal 2: value"
note-answers-read = Kolom dibaca sebagai berikut: { $names }
note-answer-set-aside = Jawaban { $student } pada baris { $line } belum dinilai dan perlu Anda periksa. { $reason }
note-answers-absent = Jawaban mahasiswa berikut tidak ditemukan: { $names }
note-answers-no-variant = Setiap jawaban dinilai menurut soal mahasiswa yang bersangkutan. Jika Moodle memilih soal secara acak, unduh jawaban beserta teks soalnya.
exercise-two-students = "{ $name }" cocok dengan lebih dari satu mahasiswa. Periksa NIM dan namanya
exercise-needs-folder = --per-student menulis banyak berkas. Isi --out dengan nama folder
exercise-written-moodle = Impor { $path } ke bank soal Moodle dengan format Moodle XML.
exercise-written-each = Lembar soal untuk setiap mahasiswa ada di { $path }.
exercise-marks-written = Nilai tersimpan di { $path }.
exercise-marks-kept = Nilai sebelumnya berbeda, jadi disimpan sebagai { $path }.
table-too-large = tabel terlalu besar. Batasnya { $megabytes } MB, { $rows } baris, dan { $columns } kolom
table-old-excel = berkas ini berformat Excel lama atau dilindungi kata sandi. Simpan sebagai .xlsx tanpa kata sandi, atau sebagai CSV
table-damaged = berkas ini tidak dapat dibaca sebagai buku kerja Excel ({ $reason }). Simpan sebagai .xlsx atau CSV
roster-open-quote = ada nama yang memanjang ke beberapa baris. Periksa tanda kutip yang belum ditutup
roster-rounded-number = aplikasi lembar kerja membulatkan NIM menjadi { $number }. Ubah format kolom itu menjadi teks, atau simpan daftar sebagai .xlsx
roster-no-name = baris ini tidak berisi nama maupun NIM. Lengkapi atau hapus baris itu
exercise-other-name = namanya "{ $name }", tetapi NIM-nya milik { $student }. Perbaiki salah satunya
note-roster-footer = { $told }. Baris { $line } dan seterusnya tidak berisi NIM sehingga dilewati.
note-roster-columns = Terbaca { $count } mahasiswa di bawah judul kolom pada baris { $line }. Kolom yang dipakai: { $names }
note-roster-guessed = Terbaca { $count } mahasiswa. Daftar ini tidak mempunyai judul kolom, jadi kolom { $number } dianggap NIM dan kolom { $name } dianggap nama.
note-roster-lines = Terbaca { $count } mahasiswa, satu nama per baris. Nama pertama adalah "{ $first }".
mistake-why-negamax = Negamax menegasikan nilai setiap anak, lalu mengambil yang terbesar. Nilai anak-anaknya: { $values }.
mistake-length = Panjang rutenya { $right } langkah, bukan { $given }.
mistake-expanded = Simpul ekspan ada { $right }, bukan { $given }. S dan E ikut dihitung.
mistake-generated = Simpul yang dibangkitkan ada { $right }, bukan { $given }. Akar dan simpul yang dimatikan ikut dihitung. Anak yang melebihi kapasitas tidak dibangkitkan.
mistake-too-heavy = Total bobot objek-objek itu { $weight }, padahal kapasitasnya { $room }.
mistake-greedy-items = Greedy memeriksa objek dengan urutan { $order }, dan mengambil yang masih muat, yaitu objek nomor { $right }.
mistake-not-best = Keuntungan objek-objek itu { $profit }, padahal objek nomor { $right } menghasilkan { $best }.
mistake-profit = Keuntungan objek nomor { $items } adalah { $right }, bukan { $given }.
mistake-best-profit = Keuntungan optimalnya { $right }, bukan { $given }, yaitu dengan mengambil objek nomor { $items }.
help-per_student = Tulis juga lembar soal setiap mahasiswa sebagai berkas tersendiri
sheet-value = Nilai akar
sheet-move = Anak yang dipilih akar
sheet-cuts = Nomor daun yang tidak pernah dikunjungi
sheet-values = Cara pengerjaan, misalnya B = 4
sheet-nodes = Banyaknya simpul yang dibangkitkan
sheet-route = Rute yang ditemukan
sheet-dead = Sel yang menjadi simpul mati
sheet-order = Cara pengerjaan: sel menurut urutan pembangkitannya
answer-unreadable = "{ $text }" tidak didahului nama. Tulis jawaban sebagai value=4, move=B, cuts=4 5, atau untuk labirin nodes=12, route=rrdd, dead=(1,2) (1,3)
answer-twice = "{ $name }" ditulis dua kali
answer-blank = Tidak ada jawaban.
answer-missing = Jawaban tidak memuat "{ $name }".
answer-not-a-number = Isian { $name }, yaitu "{ $text }", bukan bilangan.
answer-no-such-node = "{ $name }" bukan simpul pohon ini, dan bukan bagian jawaban.
answer-no-such-move = "{ $text }" bukan anak dari akar. Anak-anak akar adalah { $moves }.
answer-no-such-leaf = "{ $text }" bukan huruf simpul, dan bukan nomor daun dari 1 sampai { $count }.
answer-not-cells = Isian { $name }, yaitu "{ $text }", bukan daftar sel seperti (1,1) (2,1).
answers-no-headings = tabel harus mempunyai baris judul kolom, misalnya: { $names }
answers-too-many-cells = sel pada baris ini lebih banyak daripada judul kolom. Apit sel yang berisi koma dengan tanda kutip
note-answers-columns = Kolom berikut tidak dipakai: { $names }
note-answers-twice = Baris { $earlier } dan baris { $line } menjawab soal yang sama. Yang dinilai adalah baris { $line }.
mistake-value = Nilai { $node } adalah { $right }, bukan { $given }. { $why }
mistake-why-max = MAX mengambil nilai terbesar di antara nilai yang diperiksanya: { $values }.
mistake-why-min = MIN mengambil nilai terkecil di antara nilai yang diperiksanya: { $values }.
mistake-value-of-cut = { $node } tidak pernah dikunjungi, jadi tidak ada nilainya. { $why }
mistake-move = Akar memilih { $right } (bernilai { $best }), bukan { $given } (bernilai { $value }).
mistake-missing-cut = Daun nomor { $leaf } tidak pernah dikunjungi. { $why }
mistake-extra-cut = Daun nomor { $leaf } tetap dikunjungi: saat daun itu akan diperiksa dari { $node }, α = { $alpha } dan β = { $beta }, sedangkan syarat pemangkasan adalah α { $sign } β.
mistake-cell = Pada { $name }, sel ke-{ $place } seharusnya { $right }, tetapi { $given }. { $why }
mistake-in-order = urutan sel
mistake-in-route = rute
mistake-other-cell = dalam jawaban tertulis { $cell }
mistake-nothing = jawaban berhenti sebelum sel itu
mistake-too-long = Sel pada { $name } terlalu banyak: seharusnya { $count } sel.
mistake-missing-dead = { $cell } juga termasuk simpul mati. { $why }
mistake-live = { $cell } bukan simpul mati: sel ini ada di rute, dan masih hidup saat pencarian berhenti.
mistake-never-born = { $cell } bukan simpul mati: sel ini tidak pernah dimasuki.
mistake-count = Simpul yang dibangkitkan ada { $right }, bukan { $given }: simpul pada rute, ditambah { $dead } simpul mati.
marks-title = Nilai
marks-right = Benar: { $score } dari { $parts }.
marks-wrong = Belum benar: { $score } dari { $parts }.

## Help

help-explain = Tunjukkan tahap demi tahap cara agen memilih langkahnya
help-compare = Bandingkan beberapa agen dan kedalaman pada satu posisi
help-exercise = Buat soal beserta kuncinya, atau nilai jawaban
help-flow = Gambarkan mesin status jalannya permainan
help-review = Temukan langkah yang menentukan menang dan kalah dalam sebuah permainan
help-maze-explain = Tunjukkan tahap demi tahap cara rute ditemukan
help-lab_format = text, svg, png, tikz, html, docx, csv, atau markdown; dot untuk pohon atau mesin status; pgn, pdn, sgf, atau json untuk permainan yang diulas
help-lab_out = Tulis ke berkas ini, dalam format sesuai akhirannya. Opsi ini boleh diulang
help-kept_nodes = Simpan kira-kira sekian simpul; sisanya hanya dihitung (bawaan: 70; 500 pada pohon yang diketik)
help-open = Tampilkan keturunan simpul bernomor ini
help-no_boards = Hilangkan papan dari gambar
help-explained = Agen, ditulis sebagai nama atau nama:kunci=nilai (bawaan: engine; untuk pohon, algoritma klasik yang sesuai)
help-explained_solver = backtracking (bawaan), bfs, dijkstra, best-first, astar, branch-and-bound, atau best-score
help-deeper = Tampilkan juga langkah pilihan mesin (atau agen ini), serta kerugian akibat langkah yang dipilih
help-compared = Agen yang dibandingkan
help-depths = Daftar kedalaman yang dicoba untuk setiap agen yang menerima opsi kedalaman
help-no_caption = Buat gambar tanpa keterangan
help-positions = Uji setiap posisi dalam berkas ini: satu posisi per baris, atau posisi akhir setiap permainan
help-random_positions = Uji sekian posisi yang dibuat dengan langkah acak
help-repeats = Ukur waktu setiap pencarian sekian kali. Bawaannya paling banyak 30 kali dalam sepersepuluh detik
help-chart = Isi grafik: nodes (simpul) atau time (waktu)
help-judge = Agen yang menilai langkah, atau mesin luar sebagai uci:cmd=PROGRAM atau gtp:cmd=PROGRAM (bawaan: engine:nodes=1000000)
help-exercise_kind = minimax, alphabeta, negamax, expectimax, backtracking, bfs, astar, greedy, atau branch-and-bound; atau folder paket soal yang sudah dibuat
help-difficulty = Tingkat kesulitan soal (bawaan: medium)
help-tree_depth = Banyaknya aras pohon di bawah akar
help-branching = Banyaknya anak tiap simpul
help-maze_size = Jumlah kolom dan baris labirin, termasuk dinding
help-prune = Pangkas saat α ≥ β (equal, bawaan) atau hanya saat α > β
help-students = Buat lembar soal yang berbeda-beda untuk sekian mahasiswa
help-names = Buat satu lembar untuk setiap mahasiswa dalam daftar ini: satu nama per baris, CSV, atau xlsx
help-questions = Banyaknya soal per lembar (bawaan: 1)
help-own_question = Jadikan pohon atau labirin ini sebagai soal; - berarti dibaca dari masukan standar
help-key = Sertakan kunci jawaban
help-answer = Periksa dan nilai jawaban ini, misalnya "value=4, move=B, cuts=4 5"
help-student = Mahasiswa yang menjawab
help-question = Nomor soal yang dijawab
help-answers = Periksa dan nilai jawaban satu kelas dari berkas CSV ini
help-exercise_format = text, html, docx, markdown, csv, atau moodle
help-exercise_out = Folder untuk lembar soal, kunci, dan formulir jawaban; atau satu berkas
answer-leaf-window = { $node } adalah daun, jadi tidak memerlukan α atau β
mistake-window = Setelah { $node } selesai ditelusuri, nilai { $end } di simpul itu adalah { $right }, bukan { $given }. { $why }
mistake-why-own-end = Nilai awalnya { $start }, dan hanya berubah jika ada anak yang lebih baik bagi pemain ini. Nilai anak-anaknya: { $values }.
mistake-why-inherited = MAX hanya mengubah α, dan MIN hanya mengubah β. Batas yang lain tetap sama dengan yang diwarisi dari induknya.
trace-pick-guest = Mainkan { $choice }, yang dikembalikan oleh { $name }.

/* Generated from web/ by `npm run build`. Do not edit. The libraries' licences are in licences.txt. */
var e=`## The frame

section-play = Main
section-analysis = Analisis
section-lab = Lab
other-language = English
theme-light = Tema terang
theme-dark = Tema gelap
tagline = Mainkan sebuah permainan, dan lihat tahap demi tahap cara komputer memilih langkahnya.
to-menu = Kembali ke menu
cannot-open = Tidak dapat dibuka
link-newer = Tautan ini dibuat oleh Langkah versi yang lebih baru.
link-unknown = Tautan ini mengarah ke halaman yang tidak ada.
page-fault = Terjadi kesalahan pada halaman. Permainan Anda tetap tersimpan.
unreachable = Mesin tidak dapat dihubungi. Apakah Langkah masih berjalan?
site-not-fetched = Ada komponen mesin yang tidak dapat diunduh. Setiap permainan memerlukan koneksi saat pertama kali dibuka.
site-fault = Mesin berhenti, mungkin karena kehabisan memori ({ $reason }). Coba pencarian yang lebih kecil.
too-large = Halaman ini menerima paling banyak { $megabytes } MB sekaligus. Berkas yang lebih besar dapat dibaca lewat baris perintah.
not-kept = Peramban ini tidak menyimpan data, jadi permainan akan hilang jika halaman dimuat ulang. Unduhlah untuk menyimpannya.
study-missing = Analisis dari tautan ini tidak tersimpan di peramban ini. Yang tampil hanya langkah dalam tautan, tanpa komentar dan variasi. Untuk membagikan semuanya, unduh berkasnya.
close = Tutup
cancel = Batal
done = Selesai
try-again = Coba lagi
thinking = Mencari
link = Tautan
link-title = Tautan ke tampilan ini
link-copy = Salin
link-copied = Tersalin.
download = Unduh
download-nothing = Belum ada yang dapat diunduh.
picture-of = { $what }, seperti di layar
picture-too-large = Gambar terlalu besar sehingga tidak akan terbaca sebagai PNG. Gunakan SVG.
about = Tentang
about-text =
    Langkah bermain dengan algoritma yang diajarkan dalam kuliah kecerdasan buatan, dan memperlihatkan setiap tahap pemilihan langkahnya.
    Halaman ini tidak memuat apa pun dari server lain. Permainan Anda hanya disimpan di peramban ini.
    Teks bahasa Indonesianya ditulis oleh model, dan belum diperiksa penutur asli.
    Langkah adalah perangkat lunak bebas, dengan lisensi MIT atau Apache 2.0.
about-licences = Lisensi pustaka
about-schema = Skema API
offline-keep = Simpan semua permainan untuk dipakai luring
offline-fetching = Mengunduh…
offline-kept = Semua permainan kini dapat dipakai luring di peramban ini.
keyboard = Papan ketik
key = Tombol
key-does = Fungsinya
key-tab = Berpindah dari satu kontrol ke kontrol berikutnya. Papan dihitung sebagai satu kontrol.
key-board = Di papan: menggeser kursor, lalu memilih. Esc meletakkan bidak kembali.
key-steps = Di tempat lain: menelusuri permainan atau pencarian. Di lab, tekan P untuk memutar dan C untuk melompat ke pemangkasan berikutnya.
key-type = Mengetik langkah
key-actions = Urungkan, petunjuk, putar papan, lempar dadu
exit = Keluar
exit-title = Keluar dari Langkah?
exit-detail = Permainan Anda tetap tersimpan di peramban ini.
exit-done = Sampai jumpa
exit-stopped = Langkah sudah berhenti. Tab ini boleh ditutup.
exit-left = Tab ini boleh ditutup.

## The maze and the agents, by their names in the API

title-maze = Labirin
title-human = Manusia
title-engine = Komputer
title-learned = Hasil belajar
title-random = Acak
title-first = Langkah sah pertama
title-greedy = Greedy
title-rules = Aturan
title-minimax = Minimax
title-alphabeta = Alpha-beta
title-negamax = Negamax
title-negascout = NegaScout
title-mtdf = MTD(f)
title-brute-force = Brute force
title-branch-and-bound = Branch and bound
title-backtracking = Runut-balik
title-expectimax = Expectimax
title-maxn = Maxⁿ
title-mcts = Monte Carlo (MCTS)
title-ismcts = Monte Carlo (ISMCTS)
title-divide-and-conquer = Divide and conquer
title-maze-bfs = BFS (melebar)
title-maze-dijkstra = Dijkstra
title-maze-best-first = Greedy best first
title-maze-astar = A*
title-maze-best-score = Skor terbaik
level-number = Level { $level }
level-rated = { $level } (sekitar { $elo } Elo)
rating-number = { $elo } Elo
game = Permainan
more-options = Lainnya
option-m = Kolom
option-n = Baris
option-k = Berderet
option-size = Ukuran
option-komi = Komi
option-handicap = Handikap
option-scoring = Penghitungan
option-compensation = Poin untuk handikap
option-variant = Varian
option-start = Posisi awal Chess960
value-area = area
value-block = blok
value-draw = ambil
value-full = lengkap
value-set-short = ringkas
value-first = yang pertama
value-random = acak
value-cutoff-none = tidak ada
value-win = kemenangan
value-dfs = mendalam (DFS)
value-bfs = melebar (BFS)
value-others-min = melawan
value-advance = kemajuan
value-again = jalan lagi
value-average = rata-rata
value-back-row = baris belakang
value-blockades = blokade
value-blocking = pembentukan blokade
value-captures = tangkapan
value-centre = tengah
value-corners = sudut
value-discs = keping
value-doubles = balak
value-edge = tepi
value-engine = evaluasi mesin
value-fits = kartu yang cocok
value-frontier = perbatasan
value-fullest = lubang terpenuh
value-gain = perolehan
value-hitter = pemakan pion
value-home = pion di rumah
value-kings = raja
value-largest-pile = tumpukan terbesar
value-liberties = napas
value-material = materi
value-men = bidak
value-mobility = mobilitas
value-most = ambilan terbanyak
value-nim-sum = jumlah nim
value-no-one-left-behind = pion paling belakang
value-open-lines = garis terbuka
value-out = pion yang keluar
value-piles = tumpukan
value-pips = jumlah mata
value-placement = penempatan
value-progress = jarak tempuh
value-prospects = prospek
value-quick-move = pion terdepan
value-risk = risiko
value-safety = keamanan
value-side = biji di sisi sendiri
value-squares = bobot petak
value-stable = keping stabil
value-stones = batu
value-store = lumbung
value-suit = angka terbanyak
value-threats = ancaman
value-tiles = jumlah kartu
value-density = densitas
value-profit = keuntungan
value-weight = bobot
value-value = nilai
value-territory = wilayah
value-standard = standar
value-compensation-none = tidak ada
option-capture = Memakan
option-players = Pemain
option-rules = Ragam aturan
option-split = Bagi lemparan
option-teams = Berpasangan
option-target = Target poin
option-level = Level
option-elo = Atau rating (Elo)
option-depth = Kedalaman
option-eval = Evaluasi
option-by = Seleksi menurut
option-prune = Pangkas jika
option-set = Daftar aturan
option-simulations = Simulasi
option-time = Waktu
option-nodes = Simpul
option-ties = Jika sama
option-cutoff = Berhenti pada
option-symmetry = Simetri
option-order = Urutan
option-direction = Mulai dari
option-ordering = Pengurutan langkah
option-table = Tabel
option-deepening = Iterative deepening
option-exploration = Eksplorasi
option-lines = Jumlah jalur
option-resign = Boleh menyerah
option-deals = Jumlah pembagian
option-others = Pemain lain
option-guess = Tebakan awal
option-weights = Bobot buatan sendiri
option-holes = Lubang
option-shells = Biji
option-kings = Raja
option-piles = Tumpukan
option-misere = Misère
option-amount = Nilai uang
option-coins = Koin
option-capacity = Kapasitas
option-knapsack-weights = Bobot
option-profits = Keuntungan
option-queens-n = Ratu
option-all = Semua solusi
table-help = Isi satu angka untuk tiap petak, baris demi baris mulai dari a1. Tempel dari lembar kerja atau program, atau buka berkas. Kosongkan untuk memakai tabel bawaan.
table-open = Buka berkas
value-dam = tidak wajib, dengan hukuman dam
value-flying = terbang
value-kings-short = satu langkah
value-prune-off = tidak pernah
value-on = ya
value-off = tidak
value-left = kiri
value-right = kanan
value-compulsory = wajib
value-optional = tidak wajib
value-classic = klasik
value-mobile = ponsel
value-branching = bercabang
value-prune-equal = α ≥ β
value-prune-strict = α > β
value-level-1 = 1: termudah
value-level-10 = 10: terkuat

## A new game

start = Mulai
start-game = Mulai Permainan
resume = Lanjutkan
rules = Aturan
new-game = Permainan baru
swap-seats = Tukar pihak
replaces-game = Permainan yang belum Anda selesaikan akan diganti.
clock = Jam
clock-none = Tanpa jam
clock-of = { $minutes } menit + { $seconds } detik

## The board

board = Papan
keys-grid = Tombol panah menggeser kursor, dan Enter memilih.
keys-race = Enter melempar dadu. Tombol panah memilih pion, dan Enter menjalankannya.
keys-tiles = Tombol panah memilih kartu dan ujung, dan Enter memasangnya.
keys-pits = Tombol panah memilih lubang, dan Enter menaburkan bijinya.
keys-piles = Panah atas dan bawah memilih tumpukan, kiri dan kanan memilih jumlahnya, dan Enter mengambilnya.
keys-picture = Tombol panah memilih langkah, dan Enter memainkannya
which-move = Langkah yang mana?
hole-holds = Lubang { $hole } berisi { $count } biji.
side-holds = Isi lubang { $seat }: { $holes }. Isi lumbung: { $store }.
piles-hold = Isi tumpukan: { $piles }.
pile-take = Ambil { $count } benda dari tumpukan ke-{ $pile } sehingga tersisa { $left }.
cell-empty = kosong
cell-legal = langkah sah
cell-movable = dapat bergerak
cell-doubtful = belum pasti
cell-dead = mati
cell-chosen = Dipilih. Dapat dipindahkan ke { $cells }.
check = disekak
piece = { $kind } { $side }
chessman-k = raja
chessman-q = menteri
chessman-r = benteng
chessman-b = gajah
chessman-n = kuda
chessman-p = pion
promote = Promosi menjadi
pawn-move = Pion { $move }
tile-move = Pasang { $joins }-{ $leaves } pada ujung { $joins }
boneyard = Kartu sisa: { $count }
open-ends = Ujung: { $ends }
tally = Hitungan
flip = Putar papan

## A game in play

due-person = Giliran { $seat }
due-check = Sekak! Giliran { $seat }
due-capture = { $seat } harus memakan
due-agent = { $seat } sedang berpikir…
due-roll = Giliran { $seat } melempar dadu
due-rolling = { $seat } melempar dadu…
due-chance = Menunggu hasil acak
due-deal = Babak selesai
due-deal-scored = Babak selesai. Poin untuk { $seats }: { $points }
show-hand = Lihat kartu saya
show-hidden = Lihat posisi saya
elsewhere = Permainan ini sudah dilanjutkan di tab lain.
elsewhere-resume = Lanjutkan di sini
due-stopped = Permainan terhenti
agent-replace = Serahkan kepada { $agent }
team = Tim { $number }
link-own-view = Selama permainan berjalan, tautan dan unduhan hanya memuat informasi yang dapat Anda lihat.
due-pass = { $seat } tidak dapat melangkah, jadi harus lewat
due-count = Menghitung…
told-move = { $seat } memainkan { $move }.
told-roll = { $seat } mendapat angka { $face }.
told-die = Dadu menunjukkan { $face }.
told-chance = Hasil acaknya adalah { $move }.
told-deal = Kartu dibagikan.
told-draw = { $seat } mengambil kartu.
told-pass = { $seat } lewat.
told-no-move = { $seat } tidak dapat melangkah, jadi lewat.
result-win =
    { $seats } { $count ->
    *[other] menang
    }.
result-draw = Seri.
result-over = Permainan selesai.
result-cannot-win = Seri karena { $seat } tidak mungkin menang dengan sisa bidaknya.
result-agreed = Seri, atas kesepakatan.
result-resigned = { $seat } menyerah.
result-time = Waktu { $seat } habis.
count-help = Batu yang disilang dihitung mati. Pilih satu kelompok untuk mengubahnya.
move-pass = Lewat
move-draw = Ambil kartu
move-deal = Bagikan
roll = Lempar
roll-of = Dadu { $face }
roll-by-itself = Lempar otomatis
undo = Urungkan
hint = Petunjuk
hint-is = Komputer akan memilih { $move }.
resign = Menyerah
resign-title = Menyerah?
resign-detail = Permainan berakhir dengan kekalahan { $seat }.
draw-offer = Tawarkan seri
draw-title = Tawaran seri
draw-detail = Apakah { $seat } menerimanya?
draw-accept = Terima
draw-declined = Tawaran seri ditolak.
rematch = Main lagi
pace = Tempo
pace-slow = Lambat
pace-normal = Sedang
pace-fast = Cepat
pace-instant = Seketika
pause = Jeda
one-move = Satu langkah
moves = Langkah
moves-none = Belum ada langkah.
to-start = Ke awal
back = Mundur satu langkah
forward = Maju satu langkah
to-end = Ke langkah terakhir
to-present = Kembali bermain
type-move = Ketik langkah
why = Mengapa langkah ini?
why-title = Mengapa { $move }?
why-secret = Alasannya akan membuka kartu pemain ini. Tanyakan lagi setelah permainan selesai.
why-hidden = Alasannya akan membuka informasi yang hanya boleh dilihat pemain ini. Tanyakan lagi setelah permainan selesai.
why-explore = Telusuri di penjelajah
steps = Tahap
save-game = Permainan
format-json = Langkah (JSON)
format-position = Posisi
format-transcript = Daftar langkah

## The maze game

maze-level = Level
maze-time = Waktu
maze-score = Skor
maze-goal = Capai bendera sebelum waktu habis.
maze-picture = Labirin { $columns } kali { $rows } sel. Anda berada di { $x }, { $y }. Tombol panah untuk berjalan, dan H untuk petunjuk.
maze-next = Level berikutnya
maze-leave-title = Tinggalkan permainan ini?
maze-leave = Anda berada di level { $level } dengan skor { $score }. Keduanya akan hilang.
maze-restart-title = Ulangi level ini?
maze-restart = Mengganti jam akan mengulang level { $level }. Skor dari level sebelumnya tetap tersimpan.
maze-solve = Selesaikan
maze-retry = Ulang
maze-real-time = Main dengan waktu nyata
maze-to-lab = Di lab
way-up = Atas
way-left = Kiri
way-down = Bawah
way-right = Kanan
thing-wall = Dinding
legend-title = Apa arti setiap karakter?
legend-space = spasi
legend-use = Buka labirin
legend-ask = Tentukan arti karakter
thing-floor = Lantai
thing-start = Titik awal
thing-exit = Pintu keluar
thing-target = Sasaran
thing-points = Poin
thing-time = Tambahan waktu
thing-obstacle = Rintangan
thing-portal = Tangga naik level
thing-slow = Medan lambat

## Analysis

analyse = Analisis
explore = Jelajahi pencarian
play-from-here = Main dari sini
engine-scores = Nilai setiap langkah
chance = Peluang { $seat }: { $share }
effort = { $nodes } simpul
effort-depth = Kedalaman { $depth }, { $nodes } simpul
to-trunk = Kembali ke permainan semula
set-up = Atur posisi
set-up-help = Pilih bidak, lalu petaknya. Pilih petak itu sekali lagi untuk mengosongkannya.
to-move = Giliran
erase = Penghapus
clear = Kosongkan papan
open = Buka
open-title = Buka atau tempel
open-paste = Posisi, daftar langkah, atau rekaman lengkap
open-file = Buka berkas
open-which = Pilih dari { $count } permainan
open-as = Baca sebagai
analyses = Tersimpan di peramban ini
analysis-new = Analisis baru
analysis-remove = Hapus analisis ini
remove = Hapus
comment = Komentar untuk langkah ini
glyph = Tanda
line-promote = Naikkan variasi ini
line-delete = Hapus mulai langkah ini
tags = Tag
tags-help = Tag tanpa nilai tidak disimpan.
tag-name = Nama tag
tag-value = Nilai tag
tag-add = Tambah tag
link-main-line = Tautan ini memuat jalur utama dan posisi ini. Untuk membagikan komentar dan variasi lain, unduh permainannya.
rules-unfit-title = Mulai lagi dengan opsi ini?
rules-unfit = Permainan ini tidak cocok dengan opsi itu: { $why }.
review-merge = Tambahkan komentarnya ke permainan
review = Ulas permainan
review-chance = Peluang { $seat }
review-chances = Peluang menang
review-players = Pemain
review-best = Langkah terbaik
review-clean = Mesin tidak menemukan kesalahan.
review-move = { $number } { $move } ({ $seat }). Peluang { $side }: { $from } → { $to }
save-review = Permainan beserta ulasannya
player = Pemain
plies = Nomor langkah
grade-inaccuracy = Kurang tepat
grade-mistake = Kesalahan
grade-blunder = Blunder
verdict-best = Langkah terbaik
verdict-good = Langkah yang baik
verdict-lost = Langkah apa pun tetap kalah
verdict-inaccuracy = Kurang tepat
verdict-mistake = Kesalahan
verdict-blunder = Blunder
more-reasons = Alasan lainnya
line-back = Mundur satu langkah di jalur ini
line-forward = Maju satu langkah di jalur ini
hint-show = Tunjukkan
why-log = Cara { $player } memilihnya
why-ask = Mengapa, atau mengapa tidak?
why-not = Mengapa bukan langkah ini?
why-not-title = Bagaimana dengan { $move }?
why-best = Langkah terbaik
why-best-title = Mengapa langkah ini yang terbaik?
review-accuracy = Akurasi
puzzles = Teka-teki saya
puzzles-none = Belum ada teka-teki. Ulas sebuah permainan; kesalahan di dalamnya akan disimpan di sini untuk Anda coba lagi.
puzzles-solved = { $solved } dari { $count } terpecahkan
puzzles-added = Setiap kesalahan disimpan sebagai teka-teki di peramban ini: { $count } dari permainan ini.
puzzles-not-kept = Ruang penyimpanan peramban ini tidak cukup untuk menyimpan { $count } kesalahan sebagai teka-teki.
puzzle-next = Teka-teki berikutnya
puzzle-remove = Hapus
retry = Ulangi
retry-question = Di sini { $seat } memainkan { $move }. Carilah langkah yang lebih baik.
retry-good = Ya, itu langkah yang baik.
retry-same = Itu langkah yang tadi dimainkan. Ada yang lebih baik.
retry-bad = Masih ada langkah yang lebih baik.
retry-answer = Jalur terbaiknya adalah { $line }.
retry-reveal = Lihat jawaban
retry-close = Kembali ke ulasan

## The maze in a line, and its rules. The other games' come from the engine. A line of the rules is a paragraph.

blurb-maze = Temukan jalan keluar sebelum waktu habis.
rules-maze =
    Berjalanlah dengan tombol panah, tombol di layar, atau usapan jari. Capai bendera atau tangga sebelum waktu habis.
    Setiap langkah menghabiskan 1 satuan waktu, medan lambat sebanyak angkanya, dan rintangan 5. Permata menambah 10 poin, dan jam menambah 10 satuan waktu.
    Makin tinggi level, makin besar labirinnya dan makin sempit waktunya. Dengan waktu nyata, yang dihitung adalah detik, dan langkah biasa tidak mengurangi waktu.

## The lab's rooms

lab-tagline = Telusuri pencarian apa pun, berlatihlah, dan jalankan percobaan.
room-lessons = Pelajaran
room-lessons-about = Pelajaran singkat, dari pohon permainan sampai Q-learning. Mulailah di sini.
room-explore = Penjelajah
room-explore-about = Algoritma apa pun pada posisi apa pun, tahap demi tahap. Dua algoritma dapat dijalankan berdampingan.
room-tree = Pohon buatan sendiri
room-tree-about = Ketik atau susun pohon, ubah urutannya, dan amati perubahan pemangkasannya.
room-maze = Labirin
room-maze-about = Gambar labirin, amati pembentukan pohon ruang statusnya, dan adu kecepatan algoritmanya.
room-problems = Persoalan klasik
room-problems-about = Knapsack, N-ratu, dan penukaran uang, diselesaikan dengan greedy, runut-balik, dan branch and bound.
room-practice = Latihan
room-practice-about = Kerjakan soal pohon atau labirin secara manual, lalu lihat letak kesalahan pertama Anda.
room-match = Percobaan
room-match-about = Adu agen dalam banyak permainan, lengkap dengan selang kepercayaan dan laporan yang siap dikumpulkan.
room-depths = Simpul dan kedalaman
room-depths-about = Amati pertambahan beban kerja setiap pencarian seiring kedalamannya.
room-learning = Pembelajaran
room-learning-about = Amati Q-learning belajar sendiri, satu pembaruan demi satu. Lalu lawanlah hasilnya.
room-flow = Mesin status
room-flow-about = Status yang dilalui selama permainan berlangsung. Status saat ini disorot.

## The explorer

algorithm = Algoritma
algorithm-suited = Yang sesuai
versus = Pembanding
versus-none = Tidak ada
nodes-kept = Simpul ditampilkan
position = Posisi
position-usual = Posisi awal standar
on-a-board = Melangkah di papan
search-needs-roll = Berikutnya adalah kejadian acak, jadi belum ada yang dapat ditelusuri. Pilih hasilnya.
search-needs-play = Permainan sudah selesai di sini, jadi tidak ada yang dapat ditelusuri.
chance-root = Akar pohon Anda adalah simpul peluang. Simpul itu digambar di bawah simpul tambahan yang bercabang satu dan bernilai sama.
search-tree = Pohon pencarian
zoom-in = Perbesar (Ctrl dan roda tetikus)
zoom-out = Perkecil
zoom-fit = Tampilkan seluruh pohon
open-node = Buka simpul untuk melihat keturunannya
open-up = Naik dari simpul #{ $number }
figure-for-report = Pencarian lengkap, untuk laporan
step = Tahap
step-first = Tahap pertama
step-back = Mundur
step-play = Putar
step-forward = Maju
step-last = Tahap terakhir
step-cut = Ke pemangkasan
step-retreat = Ke runut-balik
step-speed = Tahap per detik
count-value = Nilai
count-nodes = Simpul
count-cuts = Pemangkasan
count-simulations = Simulasi
count-born = Dibangkitkan
count-expanded = Diekspansi
pseudocode = Pseudokode
rule-list = Daftar aturan
rule-fires = berlaku

## Pseudocode. Each dot before a line indents it. The page knows the lines by their numbers.

code-minimax =
    minimax(simpul):
    ·jika daun: kembalikan nilainya
    ·untuk setiap anak:
    ··v ← minimax(anak)
    ··MAX: terbaik ← max(terbaik, v)
    ··MIN: terbaik ← min(terbaik, v)
    ·kembalikan terbaik
code-alphabeta =
    alphabeta(simpul, α, β):
    ·jika daun: kembalikan nilainya
    ·untuk setiap anak:
    ··v ← alphabeta(anak, α, β)
    ··MAX: naikkan terbaik dan α ke v
    ··MIN: turunkan terbaik dan β ke v
    ··jika α { $sign } β: pangkas sisanya
    ·kembalikan terbaik
code-negamax =
    negamax(simpul, α, β):
    ·jika daun: kembalikan nilainya bagi pemain giliran ini
    ·untuk setiap anak:
    ··v ← −negamax(anak, −β, −α)
    ··terbaik ← max(terbaik, v)
    ··α ← max(α, v)
    ··jika α { $sign } β: pangkas sisanya
    ·kembalikan terbaik
code-negamax-plain =
    negamax(simpul):
    ·jika daun: kembalikan nilainya bagi pemain giliran ini
    ·untuk setiap anak:
    ··v ← −negamax(anak)
    ··terbaik ← max(terbaik, v)
    ·kembalikan terbaik
code-negascout =
    scout(simpul, α, β):
    ·jika daun: kembalikan nilainya bagi pemain giliran ini
    ·untuk setiap anak:
    ··anak pertama: v ← −scout(anak, −β, −α)
    ··anak lain: v ← −scout(anak, −α−1, −α)
    ···jika α < v < β: v ← −scout(anak, −β, −α)
    ··naikkan terbaik dan α ke v
    ··jika α ≥ β: pangkas sisanya
    ·kembalikan terbaik
code-mtdf =
    g ← tebakan awal, bawah ← −∞, atas ← +∞
    selama bawah < atas:
    ·β ← g + 1 jika g = bawah, selain itu g
    ·g ← negamax(akar, β − 1, β), dengan tabel
    ·jika g < β: atas ← g, selain itu bawah ← g
    kembalikan g
code-expectimax =
    expectimax(simpul):
    ·jika daun: kembalikan nilainya
    ·untuk setiap anak:
    ··v ← expectimax(anak)
    ··MAX: terbaik ← max(terbaik, v)
    ··MIN: terbaik ← min(terbaik, v)
    ·peluang: kembalikan Σ p × v
    ·kembalikan terbaik
code-maxn =
    maxn(simpul):
    ·jika daun: kembalikan nilai tiap pemain
    ·untuk setiap anak:
    ··v ← maxn(anak)
    ··jika v lebih baik bagi pemain giliran ini: terbaik ← v
    ·peluang: kembalikan Σ p × v
    ·kembalikan terbaik
code-breadth =
    antrean ← akar
    selama antrean tidak kosong:
    ·ambil simpul terdepan
    ·bangkitkan anaknya, masukkan ke antrean
    ·jika daun: hitung nilainya
    dari simpul terakhir ke pertama:
    ·ambil max atau min dari anaknya
code-forcing =
    cari kemenangan, lalu seri:
    paksa(simpul):
    ·jika daun: apakah tujuan tercapai?
    ·untuk setiap anak: paksa(anak)
    ··giliran kita: cukup satu yang berhasil
    ··giliran lawan: satu gagal, semua gagal
    ·runut-balik dengan membawa hasilnya
code-greedy =
    C ← himpunan kandidat
    untuk setiap kandidat di C:
    ·buang jika tidak layak
    ·nilai dengan fungsi seleksi
    masukkan yang terbaik ke himpunan solusi
    kembalikan solusi
code-rules =
    1. Lengkapi garis
    2. Halangi garis lawan
    3. Buat ancaman ganda
    4. Cegah ancaman ganda
    5. Buat ancaman
    6. Cegah ancaman
code-halves =
    minmaks(kartu):
    ·jika satu atau dua: ambil yang cocok
    ··kembalikan yang terkecil dan terbesar
    ·bagi menjadi dua bagian
    ·minmaks(tiap bagian)
    ·gabungkan kedua jawaban
    mainkan yang terbesar
code-mcts =
    ulangi:
    ·seleksi: ikuti rata-rata + c √(ln N / n) tertinggi
    ·ekspansi: tambah langkah yang belum dicoba
    ·simulasi: main acak sampai selesai
    ·propagasi balik: naikkan imbalannya
    mainkan langkah yang paling sering dikunjungi
code-deals =
    ulangi:
    ·acak pembagian kartu yang tak terlihat
    ·nilai tiap langkah pada pembagian itu
    hitung rata-rata tiap langkah
    mainkan yang terbaik
code-engine =
    untuk kedalaman = 1, 2, 3 …:
    ·cari dengan alpha-beta, jalur terbaik dahulu
    ·berhenti saat jatah habis
    nilai beberapa langkah terbaik
    mainkan yang terbaik
code-plain =
    kumpulkan semua langkah sah
    ambil satu
code-backtracking =
    runutBalik(sel):
    ·jika pintu keluar: berhenti
    ·untuk atas, kanan, bawah, kiri:
    ··jika terbuka dan baru: runutBalik(sel itu)
    ·simpul ini mati
    ·kembali ke simpul hidup terdekat
code-frontier =
    hidup ← titik awal
    selama ada simpul hidup:
    ·pilih simpul-E
    ·jika pintu keluar: berhenti
    ·untuk setiap tetangga terbuka:
    ··jika baru: jadikan hidup
    ··jika kini lebih murah: perbarui rutenya
    ·simpul-E mati
code-least-cost =
    hidup ← titik awal
    selama ada simpul hidup:
    ·simpul-E ← simpul dengan f = g + h terkecil
    ·untuk setiap tetangga yang terbuka:
    ··jika baru atau kini lebih murah: jadikan hidup
    ··jika tujuan: simpan rute terbaik
    ·simpul-E mati
    ·matikan simpul yang f-nya tidak lebih baik
code-state-space =
    cari(simpul):
    ·untuk setiap nilai xi berikutnya:
    ··bangkitkan anak itu
    ··jika melanggar kendala: matikan
    ··jika sudah lengkap: itu solusi
    ··selain itu: cari(anak)
    ·simpul mati: runut-balik
code-best-bound =
    hidup ← akar
    selama ada simpul hidup:
    ·simpul-E ← simpul dengan ub tertinggi
    ·untuk setiap anak yang muat:
    ··bangkitkan, lalu hitung ub-nya
    ··jika sudah lengkap: simpan solusi terbaik
    ·simpul-E mati
    ·matikan simpul yang ub-nya tidak lebih baik

## Your own tree

tree-text = Pohon, misalnya [[4,7],[2,8]]
examples = Contoh
example-classic = Dua aras
example-ragged = Tidak rata
example-chance = Dengan peluang
example-seats = Tiga pemain
builder = Ubah simpul
root = Akar
node = Simpul (atau klik)
node-name = Nama
node-value = Nilai
node-odds = Peluang
node-add = Tambah anak
node-left = Geser ke kiri
node-right = Geser ke kanan
node-remove = Hapus
node-chance = Simpul peluang

## Mazes

keys-maze = Tombol panah menggeser kursor, dan Enter memilih selnya.
status-live = Hidup
status-expanding = Simpul-E
status-dead = Mati
status-goal = Tujuan
brush = Gambar dengan
race = Adu cepat
race-so-far = { $expanded } simpul sudah diekspansi
race-found = Rute berbiaya { $length } ditemukan setelah { $expanded } simpul diekspansi.
race-none = Rute tidak ditemukan setelah { $expanded } simpul diekspansi.
generate = Bangkitkan
generator = Pembangkit
generator-backtracker = Runut-balik
generator-prim = Prim
generator-kruskal = Kruskal
generator-wilson = Wilson
with-loops = Jalan melingkar
with-things = Bonus dan medan lambat
maze-empty = Kosongkan
maze-to-game = Mainkan
maze-text = Labirin sebagai teks

## Practice

difficulty = Kesulitan
difficulty-easy = Mudah
difficulty-medium = Sedang
difficulty-hard = Sulit
another-question = Soal lain
task-minimax = Isi nilai minimax setiap simpul, lalu pilih langkah terbaik di akar.
task-expectimax = Isi nilai setiap simpul, lalu pilih langkah terbaik di akar. Simpul bulat adalah simpul peluang: hitung rata-rata berbobotnya sampai dua angka di belakang koma.
task-alphabeta = Telusuri dari kiri, dan pangkas jika α { $sign } β. Coret cabang yang tidak pernah ditelusuri. Isi nilai tiap simpul, serta α dan β saat simpul itu selesai (ketik inf untuk ∞). Kotak kosong tidak dinilai, kecuali nilai akar.
task-backtracking = Mulai dari S, coba arah dengan urutan atas, kanan, bawah, kiri, dan jangan masuki sel yang sama dua kali. Pilih sel menurut urutan pembangkitannya, sampai bendera. Pilih lagi sebuah sel untuk menandainya sebagai simpul mati.
leaf-number = daun { $number }
strike = Coret { $node }
value-of = Nilai { $node }
end-of = { $end } pada { $node }
best-move = Langkah terbaik
check-answer = Periksa
watch-solution = Lihat penyelesaiannya
verdict-right = ✓ Semua benar.
verdict-wrong = ✗ Belum tepat.
printable = Untuk dicetak
printable-sheet = Soal
printable-key = Kunci jawaban

## Experiments

agent-number = Agen { $number }
agent-add = Tambah agen
agent-remove = Hapus yang terakhir
game-count = Jumlah permainan
seed = Seed
run = Jalankan
stop = Hentikan
learning-rate = Laju pembelajaran α
learning-rate-about = Seberapa jauh tiap pembaruan menggeser nilai ke arah targetnya
learning-rate-sign = α
learning-exploration = Eksplorasi ε
learning-exploration-about = Bagian langkah yang dipilih secara acak
learning-exploration-sign = ε
learning-discount = Faktor diskon γ
learning-discount-about = Nilai sebuah imbalan jika datang satu langkah kemudian
learning-discount-sign = γ
learning-games = Permainan yang dipelajari
learning-one-more = Satu permainan lagi
learning-watch = Amati ia belajar
learning-play = Lawan hasilnya
learning-values = Yang sudah dipelajari
learning-values-for = Tiap angka adalah nilai Q sebuah langkah bagi { $seat }: 1 berarti menang, −1 kalah, dan 0 seri atau belum pernah dicoba. Jalankan satu langkah untuk melihat posisi berikutnya.
learning-over = Permainan sudah selesai.
learning-entries = Nilai dalam tabel: { $count }
learning-update = Satu pembaruan
learning-no-update = Ia belum bermain, jadi semua nilai masih 0.
learning-update-place = Langkah { $place } dari { $count } dalam permainan terakhirnya
learning-explored = { $seat } bereksplorasi, dan memainkan { $move } secara acak.
learning-exploited = { $seat } memainkan { $move }, karena tidak ada langkah yang nilainya lebih tinggi.
learning-ended = Permainan berakhir, dengan imbalan r = { $reward }.
learning-goes-on = Belum ada imbalan. Langkah terbaik pada giliran berikutnya bernilai Q′ = { $next } bagi pemain ini.
learning-curve = Kurva pembelajaran
learning-against = Lawan
learning-versus = Bandingkan dengan
learning-score = Skornya kini { $score } (selang 95%: { $low } sampai { $high }).
learning-about-random = Menang dihitung 100%, dan seri 50%.
learning-about-engine = Permainan ini diawali dua langkah acak. Melawan permainan sempurna, skor tertingginya 50%.
match-chart = Skor, dengan selang 95%
standings = Klasemen
download-report = Unduh laporan
report-files = Laporan dan permainannya
the-games = Daftar permainan
from-game = Mulai nomor
game-number = Permainan ke-{ $number }
deepest = Sampai kedalaman
depths-chart = Jumlah simpul terhadap kedalaman
depths-axis = Simpul (logaritmik)
the-table = Tabel
column-agent = Agen
column-score = Skor
column-interval = Selang 95%
column-record = Menang / seri / kalah
column-nodes = Simpul per langkah
column-depth = Kedalaman
column-move = Langkah
column-value = Nilai
column-visited = Simpul
column-cuts = Pemangkasan
column-saved = Penghematan
column-time = Waktu (ms)
column-branching = Percabangan
column-solution = Solusi
problem = Persoalan
problem-methods = Semua metode pada persoalan ini

## The state machine

flow-step = Tahap berikutnya
flow-general = Mesin umum
flow-now = Mesin status. Status permainan saat ini: { $state }
flow-person = Giliran Anda: pilih langkah di papan.
flow-automatic = Status ini tidak menunggu masukan pemain. Lanjutkan ke tahap berikutnya.

## A student's own work, and a match that is running

own-trees = Pohon saya
own-mazes = Labirin saya
draft-not-kept = Peramban ini tidak menyimpan data. Salin tautannya agar pekerjaan Anda tidak hilang.
in-seconds = { $count } detik
in-minutes = { $count } menit
match-left = { $played } dari { $games } permainan telah dimainkan. Tersisa sekitar { $time }. Jika dihentikan, permainan sejauh ini tetap disimpan.
match-none = Percobaan dihentikan sebelum permainan pertama selesai, jadi belum ada hasil.
match-left-at-least = Permainan pertama masih berlangsung, jadi semuanya akan memakan waktu lebih dari { $time }. Batasi kedalaman atau waktu agar agen lebih cepat.

## Each part of a lesson stands above the search that web/src/lab/lessons.tsx gives it.

lesson = Pelajaran
lesson-back = Kembali
lesson-next = Lanjut
lesson-place = Bagian { $part } dari { $parts }
lesson-explore = Buka dan ubah sendiri
lesson-tree = Pohon permainan
lesson-tree-1 =
    Setiap posisi dinyatakan sebagai simpul, dan setiap langkah sah sebagai cabang ke posisi lain. Posisi akhir permainan menjadi daun: nilainya 1 jika x menang, −1 jika o menang, dan 0 jika seri.
    Di sini ada tiga petak kosong. Tekan tombol panah untuk maju, lalu hitung banyaknya cara permainan dapat berakhir.
lesson-tree-2 =
    Dari papan kosong, pohonnya terdiri atas 549.946 simpul. Hanya bagian atasnya yang digambar; angka bertanda tambah menyatakan banyaknya simpul di bawahnya. Klik simpul seperti itu untuk membukanya.
    Lompatlah ke tahap terakhir. Jika kedua pemain bermain optimal, setiap langkah pertama bernilai 0. Artinya, tic-tac-toe berakhir seri.
lesson-minimax = Minimax
lesson-minimax-1 =
    MAX berusaha memaksimumkan nilai, sedangkan MIN meminimumkannya. Jadi, nilai simpul MAX adalah nilai terbesar di antara anak-anaknya, dan nilai simpul MIN adalah yang terkecil.
    Daun terbaik bernilai 14 dan berada di bawah D. Sebelum menelusuri pohonnya, coba tebak mengapa MAX tidak memilih cabang itu.
lesson-minimax-2 =
    Aturan yang sama berlaku dalam permainan sungguhan. Pencarian turun sampai ke daun, meneruskan nilainya ke atas, lalu mencoba langkah berikutnya.
    Carilah langkah yang membuat semua balasan o bernilai 1. Dengan langkah seperti itu, kemenangan sudah pasti, apa pun yang dilakukan lawan.
lesson-evaluation = Evaluasi
lesson-evaluation-1 =
    Kebanyakan pohon terlalu besar untuk ditelusuri seluruhnya. Oleh karena itu, pencarian berhenti pada kedalaman tertentu, dan fungsi evaluasi menaksir nilai setiap posisi di sana.
    Di sini yang dihitung adalah banyaknya garis yang masih terbuka bagi x, dikurangi yang terbuka bagi o. Langkah yang simetris hanya ditelusuri sekali.
lesson-evaluation-2 =
    Mutu pencarian bergantung pada fungsi evaluasinya. Kedua pencarian ini mengunjungi posisi Othello yang sama, tetapi yang pertama menghitung keping, sedangkan yang kedua menghitung banyaknya pilihan langkah setiap pihak.
    Bandingkan nilai keduanya pada daun yang sama, serta balasan yang diperkirakan masing-masing.
lesson-pruning = Pemangkasan
lesson-pruning-1 =
    α adalah nilai yang sudah pasti dapat diraih MAX, dan β adalah nilai yang sudah pasti dapat diraih MIN. Begitu α ≥ β di suatu simpul, anak-anaknya yang lain tidak dapat lagi mengubah pilihan.
    Dari cabang kiri, MAX memperoleh 4. Di cabang kanan, MIN menemukan 2. Lompatlah ke pemangkasan: apakah nilai daun terakhir masih berpengaruh?
lesson-pruning-2 =
    Pemangkasan tidak mengubah hasil. Alpha-beta menemukan langkah dan nilai yang sama dengan minimax, tetapi mengunjungi lebih sedikit simpul.
    Perhatikan bahwa hasil akhir C adalah ≤ 2. Itu hanya batas, tetapi sudah cukup bagi akar.
lesson-pruning-3 =
    Banyaknya pemangkasan bergantung pada urutan penelusuran. Jika dimulai dari kiri, langkah terbaik pohon ini muncul lebih dulu sehingga empat daun dipangkas. Jika dimulai dari kanan, tidak ada yang dipangkas.
    Itulah sebabnya mesin permainan berusaha mendahulukan langkah yang paling menjanjikan.
lesson-negamax = Negamax
lesson-negamax-1 =
    Keuntungan seorang pemain sama besar dengan kerugian lawannya. Jadi, jika setiap nilai dilihat dari sudut pandang pemain yang mendapat giliran, setiap simpul cukup mengambil nilai terbesar.
    Nilai berganti tanda saat diteruskan ke atas. B bernilai 3 bagi MAX, jadi tertulis −3. Perhatikan nilainya kembali menjadi 3 di akar.
lesson-negamax-2 =
    Pemangkasan bekerja dengan cara yang sama. Jendela (α, β) dibalik menjadi (−β, −α) saat diteruskan ke anak.
    Kedua pencarian ini mengunjungi simpul yang sama dan memangkas di tempat yang sama. Hanya tandanya yang berbeda.
lesson-negamax-3 =
    Dalam congklak, pemain yang biji terakhirnya jatuh di lumbung boleh jalan lagi. Tanda hanya berganti jika gilirannya berganti.
    Carilah tahap dengan keterangan "tanpa berganti tanda". Program yang selalu membalik tanda akan salah dalam permainan ini.
lesson-null-windows = NegaScout dan MTD(f)
lesson-null-windows-1 =
    Jendela nol, misalnya (3, 4), tidak memuat nilai apa pun. Jendela ini hanya menguji "apakah langkah ini lebih baik daripada 3?", dan pertanyaan itu lebih cepat dijawab.
    NegaScout menerapkan uji ini pada setiap langkah selain yang pertama. C langsung gagal. D lolos, jadi ditelusuri ulang untuk mengetahui nilainya.
lesson-null-windows-2 =
    MTD(f) hanya memakai jendela nol. Setiap putaran penelusuran menghasilkan batas bawah atau batas atas, dan pencarian berhenti saat keduanya bertemu.
    Hasil putaran sebelumnya disimpan dalam tabel. Lompatlah ke tahap terakhir, lalu baca batas-batasnya di bawah pohon.
lesson-greedy = Greedy dan kelemahannya
lesson-greedy-1 =
    Algoritma greedy hanya mempertimbangkan langkah saat ini. Algoritma ini mengumpulkan kandidat, membuang yang tidak layak, menilai sisanya, lalu mengambil yang terbaik.
    Di sini nilainya adalah banyaknya keping yang dibalik. Perhatikan nilai yang muncul di papan.
lesson-greedy-2 =
    Langkah terbaik saat ini belum tentu memberikan hasil akhir terbaik. Di sini greedy memilih sudut karena sudut dilalui lebih banyak garis. Namun, x kemudian menghalangi di sudut terakhir, membuat dua ancaman sekaligus, dan menang.
    Alpha-beta mengantisipasi hal itu dan memilih petak tepi sehingga hasilnya seri.
lesson-backtracking = Runut-balik
lesson-backtracking-1 =
    Algoritma runut-balik terus maju selama masih mungkin. Simpul yang sedang diekspansi disebut simpul-E. Simpul yang masih mungkin membangkitkan anak disebut simpul hidup, sedangkan yang tidak dapat lagi disebut simpul mati.
    Lompatlah ke tahap runut-balik, lalu amati pencarian mundur dari jalan buntu ke simpul hidup terdekat.
lesson-backtracking-2 = Pencarian melebar (BFS) memilih simpul hidup yang paling awal dibangkitkan, sedangkan runut-balik memilih yang paling akhir. Pohon BFS tumbuh aras demi aras, sehingga rute pertama yang ditemukan pasti paling sedikit langkahnya.
lesson-bounds = Branch and bound
lesson-bounds-1 =
    Tempatkan empat ratu agar tidak ada yang saling menyerang. Setiap aras pohon menyatakan penempatan ratu pada satu baris.
    Jika ratu itu dapat diserang, simpulnya langsung dimatikan sehingga simpul di bawahnya tidak pernah dibangkitkan.
lesson-bounds-2 =
    Objek mana saja yang muat dalam knapsack dan menghasilkan keuntungan terbesar? Runut-balik hanya mematikan simpul yang bobotnya melebihi kapasitas.
    Branch and bound juga menghitung batas atas ub, yaitu keuntungan terbesar yang masih mungkin dicapai dari suatu simpul. Simpul dengan ub tertinggi diekspansi lebih dulu, dan simpul yang tidak mungkin mengungguli solusi terbaik dimatikan.
lesson-halves = Divide and conquer
lesson-halves-1 =
    Untuk menemukan kartu bermata terbanyak yang dapat dipasang, bagi kartu di tangan menjadi dua bagian berulang kali sampai tiap bagian berisi satu atau dua kartu. Bagian sekecil itu mudah diselesaikan. Setelah itu, gabungkan solusinya dari bawah ke atas.
    Setiap penggabungan hanya membandingkan kedua kartu terkecil dan kedua kartu terbesar.
lesson-dice = Dadu
lesson-dice-1 =
    Hasil lemparan dadu tidak dipilih oleh siapa pun. Jadi, nilai simpul peluang (digambar bulat) adalah rata-rata nilai anak-anaknya, dengan peluang masing-masing sebagai bobot. Inilah expectimax.
    Mana yang lebih baik: mendapat 8 atau 0 dengan peluang yang sama, atau mendapat 9 dengan peluang seperempat dan 3 jika tidak?
lesson-dice-2 =
    Dalam Ludo setiap langkah diikuti lemparan dadu, dengan enam anak yang sama peluangnya. Merah mendapat 4, dan dua pionnya dapat berjalan.
    Dadu membuat pohon enam kali lebih besar pada setiap giliran, sehingga pencarian tidak dapat melihat jauh ke depan.
lesson-hidden = Kartu tersembunyi
lesson-hidden-1 =
    Pemain yang tidak melihat kartu lawan tidak tahu di pohon mana ia berada. Oleh karena itu, ia mengandaikan banyak pembagian kartu yang sesuai dengan pengamatannya sejauh ini, memainkan tiap langkah sampai selesai pada setiap pembagian, lalu memilih langkah dengan rata-rata terbaik.
    Agen tidak pernah diberi tahu pembagian yang sebenarnya.
lesson-monte-carlo = Monte Carlo
lesson-monte-carlo-1 =
    Jika tidak ada fungsi evaluasi, mainkan secara acak sampai selesai dan lihat siapa yang menang. Setiap simulasi memilih lintasan, menambah satu simpul, bermain sampai akhir, lalu meneruskan hasilnya ke atas.
    n adalah banyaknya kunjungan ke sebuah simpul. Langkah yang hasilnya baik lebih sering dicoba, sedangkan yang lain hanya sesekali.
lesson-monte-carlo-2 =
    Dengan cara inilah komputer belajar Igo, yang fungsi evaluasinya sangat sulit dirancang dengan baik. Pencarian ini hanya mengetahui aturan permainan.
    Lompatlah ke tahap terakhir, lalu amati sebaran kunjungannya di papan.
lesson-learning = Q-learning
lesson-learning-1 =
    Agen ini tidak melakukan pencarian. Ia menyimpan tabel berisi nilai Q untuk tiap langkah pada tiap posisi. Mula-mula semua nilainya 0.
    Ia sudah bermain satu kali melawan dirinya sendiri. Langkah terakhir mendapat imbalan r: 1 jika menang, atau 0 jika seri. Pembaruan menggeser Q ke arah imbalan itu, sebesar laju pembelajaran α.
lesson-learning-2 =
    Langkah yang lebih awal tidak mendapat imbalan. Ia belajar dari Q′, yaitu nilai langkah terbaik pada giliran berikutnya. Langkah itu milik lawan, jadi tandanya dibalik.
    Dengan begitu nilai merambat mundur dari akhir permainan. Di sini X dapat langsung menang. Tambah jumlah permainan, dan lihat kapan tabel menemukan langkah itu.
lesson-learning-3 =
    Tekan “Amati ia belajar”. Setelah tiap putaran, agen bermain melawan lawan yang tetap. Kurva menunjukkan skornya.
    Hentikan lebih awal, lalu lawanlah. Kemudian biarkan ia selesai belajar, dan coba lagi.
lesson-learning-4 =
    Tekan “Amati ia belajar”. Di sini laju pembelajarannya 0,01. Tiap pembaruan hanya mengubah sedikit, sehingga nilai di papan masih dekat 0. Pilih α = 1, dan lihat nilainya membesar.
    Namun kedua kurva hampir sama. Dalam Nim akibat sebuah langkah selalu sama, jadi nilai sekecil apa pun sudah menunjukkan langkah terbaik. Dengan dadu, laju yang tinggi hanya akan mengingat lemparan terakhir.
lesson-learning-5 =
    Dengan peluang ε, agen melangkah secara acak. Inilah eksplorasi. Selebihnya ia memainkan langkah terbaiknya, yang disebut eksploitasi. Tekan “Amati ia belajar”. Kurva kedua hanya bereksplorasi, dan naik lebih lambat.
    Sekarang pilih ε = 0. Ia tetap belajar, karena nilai langkah yang kalah turun di bawah langkah yang belum dicoba. Tetapi tabelnya lebih kecil, jadi ada posisi yang sama sekali tidak dikenalnya.
`;export{e as default};
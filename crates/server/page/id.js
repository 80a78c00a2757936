/* Generated from web/ by `npm run build`. Do not edit. The libraries' licences are in licences.txt. */
var e=`## The frame

section-play = Main
section-analysis = Analisis
section-lab = Lab
other-language = English
theme-light = Tema terang
theme-dark = Tema gelap
tagline = Bermainlah, dan lihat tahap demi tahap cara komputer memilih langkahnya.
to-menu = Kembali ke menu
cannot-open = Ini tidak dapat dibuka
link-newer = Tautan ini dibuat oleh Langkah versi yang lebih baru.
link-unknown = Tautan ini menunjuk halaman yang tidak ada.
page-fault = Terjadi kesalahan pada halaman. Permainan Anda tetap tersimpan.
unreachable = Mesin tidak dapat dihubungi. Apakah Langkah masih berjalan?
site-not-fetched = Sebagian mesin tidak dapat diunduh. Setiap permainan memerlukan koneksi saat pertama kali dibuka.
site-fault = Mesin berhenti, mungkin karena kehabisan memori ({ $reason }). Coba pencarian yang lebih kecil.
too-large = Halaman ini menerima paling banyak { $megabytes } MB sekaligus. Berkas yang lebih besar dapat dibaca lewat baris perintah.
not-kept = Peramban ini tidak menyimpan apa pun, jadi permainan hilang jika halaman dimuat ulang. Unduhlah untuk menyimpannya.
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
picture-too-large = Gambarnya terlalu besar untuk PNG yang terbaca. Gunakan SVG.
about = Tentang
about-text =
    Langkah bermain dengan algoritma yang diajarkan dalam kuliah kecerdasan buatan, dan memperlihatkan setiap tahap pemilihan langkahnya.
    Halaman ini tidak memuat apa pun dari host lain. Permainan Anda hanya disimpan di peramban ini.
    Teks bahasa Indonesianya ditulis oleh model, dan belum diperiksa penutur asli.
    Langkah adalah perangkat lunak bebas, dengan lisensi MIT atau Apache 2.0.
about-licences = Lisensi pustaka
about-schema = Skema API
offline-keep = Simpan semua permainan untuk dipakai luring
offline-fetching = Mengunduh…
offline-kept = Semua permainan kini dapat dipakai luring di peramban ini.
keyboard = Papan tombol
key = Tombol
key-does = Fungsinya
key-tab = Berpindah antarkendali. Papan terhitung satu.
key-board = Di papan: menggeser kursor, lalu memilih. Esc meletakkan bidak kembali.
key-steps = Di tempat lain: menelusuri permainan atau pencarian. Di lab, P memutar dan C melompat ke pemangkasan berikutnya.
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
title-human = Orang
title-engine = Komputer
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
title-maze-bfs = Melebar (BFS)
title-maze-dijkstra = Dijkstra
title-maze-best-first = Greedy best first
title-maze-astar = A*
title-maze-best-score = Skor terbaik
level-number = Level { $level }
game = Permainan
more-options = Lainnya
option-m = Kolom
option-n = Baris
option-k = Berderet
option-size = Ukuran
option-komi = Komi
option-handicap = Batu voor
option-scoring = Hitungan
option-compensation = Poin untuk handicap
option-variant = Varian
option-start = Awal pada 960
value-area = area
value-territory = wilayah
value-standard = standar
value-compensation-none = tidak ada
option-capture = Memakan
option-players = Pemain
option-rules = Ragam aturan
option-split = Pecah lemparan
option-teams = Berpasangan
option-target = Main sampai
option-level = Level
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
option-ordering = Pengurutan
option-table = Tabel
option-deepening = Deepening
option-exploration = Eksplorasi
option-lines = Variasi
option-resign = Boleh menyerah
option-deals = Pembagian
option-others = Pemain lain
option-guess = Tebakan awal
option-weights = Bobot Anda sendiri
option-holes = Lubang
option-shells = Biji
option-kings = Raja
option-piles = Tumpukan
option-misere = Misère
option-amount = Jumlah
option-coins = Koin
option-capacity = Kapasitas
option-knapsack-weights = Berat
option-profits = Keuntungan
option-queens-n = Ratu
option-all = Semua solusi
table-help = Beri satu angka untuk tiap petak, baris demi baris mulai dari a1. Tempel dari lembar kerja atau program, atau buka berkas. Kosongkan untuk memakai tabel biasa.
table-open = Buka berkas
value-dam = boleh tidak, dengan hukuman dam
value-flying = terbang
value-kings-short = satu langkah
value-prune-off = tidak pernah
value-on = ya
value-off = tidak
value-left = kiri
value-right = kanan
value-compulsory = wajib
value-optional = boleh tidak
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
swap-seats = Tukar sisi
replaces-game = Ini akan menggantikan permainan yang belum Anda selesaikan.
clock = Jam
clock-none = Tanpa jam
clock-of = { $minutes } menit + { $seconds } detik

## The board

board = Papan
keys-grid = Tombol panah menggeser kursor, dan Enter memilih.
keys-race = Enter melempar dadu. Tombol panah memilih pion, dan Enter menjalankannya.
keys-tiles = Tombol panah memilih kartu dan ujung, dan Enter memasangnya.
keys-pits = Tombol panah memilih lubang, dan Enter menyebarkan bijinya.
keys-piles = Panah atas dan bawah memilih tumpukan, kiri dan kanan memilih jumlahnya, dan Enter mengambilnya.
hole-holds = Lubang { $hole }. Biji: { $count }.
side-holds = { $seat } punya { $holes }, dan { $store } di lumbung.
piles-hold = Isi tumpukan: { $piles }.
pile-take = Ambil { $count } dari tumpukan { $pile }, dan sisakan { $left }.
cell-empty = kosong
cell-legal = langkah sah
cell-movable = dapat bergerak
cell-doubtful = meragukan
cell-dead = mati
cell-chosen = Terangkat. Dapat menuju { $cells }.
check = diskak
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
boneyard = Sisa: { $count }
open-ends = Ujung: { $ends }
tally = Hitungan
flip = Putar papan

## A game in play

due-person = Giliran { $seat }
due-check = Skak! Giliran { $seat }
due-capture = { $seat } harus memakan
due-agent = { $seat } sedang berpikir…
due-roll = Giliran { $seat } melempar dadu
due-rolling = { $seat } melempar dadu…
due-chance = Giliran peluang
due-deal = Putaran ini selesai
due-deal-scored = Putaran ini selesai. Poin untuk { $seats }: { $points }
show-hand = Lihat kartu saya
show-hidden = Lihat posisi saya
elsewhere = Permainan ini sudah dilanjutkan di tab lain.
elsewhere-resume = Lanjutkan di sini
due-stopped = Permainan terhenti
agent-replace = Biarkan { $agent } mengambil alih
team = Tim { $number }
link-own-view = Selama permainan berjalan, tautan dan unduhan hanya memuat apa yang dapat Anda lihat.
due-pass = { $seat } tidak punya langkah, dan harus lewat
due-count = Menghitung…
told-move = { $seat } memainkan { $move }.
told-roll = { $seat } mendapat dadu { $face }.
told-die = Dadu menunjukkan { $face }.
told-chance = Hasil acak: { $move }.
told-deal = Kartu dibagikan.
told-draw = { $seat } mengambil kartu.
told-pass = { $seat } lewat.
told-no-move = { $seat } tidak punya langkah, jadi lewat.
result-win =
    { $seats } { $count ->
    *[other] menang
    }.
result-draw = Seri.
result-over = Permainan selesai.
result-cannot-win = Seri, karena { $seat } tidak mungkin menang dengan sisa bidaknya.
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
hint-is = Komputer akan memainkan { $move }.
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
why-hidden = Alasannya akan membuka apa yang hanya boleh dilihat pemain ini. Tanyakan lagi setelah permainan selesai.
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
maze-picture = Labirin { $columns } kali { $rows } petak. Anda berada di { $x }, { $y }. Tombol panah untuk berjalan, dan H untuk petunjuk.
maze-next = Level berikutnya
maze-leave-title = Tinggalkan permainan ini?
maze-leave = Anda berada di level { $level } dengan skor { $score }. Keduanya akan hilang.
maze-restart-title = Ulangi level ini?
maze-restart = Mengganti jam akan mengulang level { $level }. Skor dari level sebelumnya tetap tersimpan.
maze-solve = Selesaikan
maze-retry = Ulang
maze-real-time = Main dengan jam sungguhan
maze-to-lab = Di lab
way-up = Atas
way-left = Kiri
way-down = Bawah
way-right = Kanan
thing-wall = Dinding
thing-floor = Lantai
thing-start = Awal
thing-exit = Pintu keluar
thing-target = Sasaran
thing-points = Poin
thing-time = Tambahan waktu
thing-obstacle = Rintangan
thing-portal = Tangga naik level
thing-slow = Tanah lambat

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
set-up-help = Pilih bidak, lalu petaknya. Memilih petak itu lagi akan mengosongkannya.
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
rules-unfit-title = Mulai lagi dengan pilihan ini?
rules-unfit = Permainan ini tidak cocok dengan pilihan itu: { $why }.
review-merge = Tambahkan komentarnya ke permainan
review = Ulas permainan
review-chance = Peluang { $seat }
review-chances = Peluang menang
review-players = Para pemain
review-best = Langkah terbaik
review-clean = Mesin tidak menemukan kesalahan.
review-move = { $number } { $move } ({ $seat }). Peluang { $side }: { $from } → { $to }
save-review = Permainan beserta ulasannya
player = Pemain
plies = Ply
grade-inaccuracy = Kurang tepat
grade-mistake = Kesalahan
grade-blunder = Blunder
verdict-best = Langkah terbaik
verdict-good = Langkah yang baik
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
puzzles-none = Belum ada teka-teki. Ulas sebuah permainan, dan kesalahannya disimpan di sini untuk Anda coba lagi.
puzzles-solved = { $solved } dari { $count } terpecahkan
puzzles-added = Setiap kesalahan disimpan sebagai teka-teki di peramban ini: { $count } dari permainan ini.
puzzles-not-kept = Peramban ini tidak punya ruang untuk menyimpan kesalahan sebagai teka-teki ({ $count }).
puzzle-next = Teka-teki berikutnya
puzzle-remove = Hapus
retry = Ulangi
retry-question = Di sini { $seat } memainkan { $move }. Carilah langkah yang lebih baik.
retry-good = Ya, itu langkah yang baik.
retry-same = Itu langkah yang tadi dimainkan. Ada yang lebih baik.
retry-bad = Masih ada langkah yang lebih baik.
retry-answer = Variasi terbaiknya { $line }.
retry-reveal = Lihat jawaban
retry-close = Kembali ke ulasan

## The maze in a line, and its rules. The other games' come from the engine. A line of the rules is a paragraph.

blurb-maze = Temukan jalan keluar sebelum waktu habis.
rules-maze =
    Berjalanlah dengan tombol panah, tombol di layar, atau dengan mengusap. Capai bendera atau tangga sebelum waktu habis.
    Satu langkah memakan 1 waktu. Tanah lambat memakan waktu sebesar angkanya, dan rintangan 5. Permata memberi 10 poin, dan jam sukat 10 waktu tambahan.
    Tiap level lebih besar, dengan waktu yang lebih sempit. Dengan jam sungguhan, detiklah yang dihitung dan langkah biasa gratis.

## The lab's rooms

lab-tagline = Telusuri pencarian apa pun, berlatihlah, dan jalankan percobaan.
room-lessons = Pelajaran
room-lessons-about = Pelajaran singkat, dari pohon permainan sampai pencarian Monte Carlo. Mulailah di sini.
room-explore = Penjelajah
room-explore-about = Algoritma apa pun pada posisi apa pun, tahap demi tahap. Dua dapat berjalan berdampingan.
room-tree = Pohon sendiri
room-tree-about = Ketik atau susun pohon, ubah urutannya, dan lihat pemangkasannya berubah.
room-maze = Labirin
room-maze-about = Gambar labirin, lihat pohon ruang statusnya tumbuh, dan adu cepat para pencari.
room-problems = Persoalan klasik
room-problems-about = Knapsack, N ratu, dan penukaran koin, dengan greedy, runut-balik, dan branch and bound.
room-practice = Latihan
room-practice-about = Kerjakan pohon atau labirin sendiri, dan temukan kesalahan pertama Anda.
room-match = Percobaan
room-match-about = Banyak permainan antaragen, dengan selang kepercayaan dan laporan siap kumpul.
room-depths = Simpul dan kedalaman
room-depths-about = Bagaimana kerja tiap pencarian bertambah saat melihat lebih jauh.
room-flow = Mesin status
room-flow-about = Status yang dilalui sebuah permainan, dengan status kini menyala.

## The explorer

algorithm = Algoritma
algorithm-suited = Yang sesuai
versus = Pembanding
versus-none = Tidak ada
nodes-kept = Simpul tampil
position = Posisi
position-usual = Posisi awal biasa
on-a-board = Langkahkan di papan
search-needs-roll = Berikutnya giliran undian, jadi belum ada yang dapat dicari. Pilih hasilnya.
search-needs-play = Permainan sudah selesai di sini, jadi tidak ada yang dapat dicari.
chance-root = Akar Anda adalah simpul peluang. Ia digambar di bawah simpul berlangkah tunggal, yang nilainya sama.
search-tree = Pohon pencarian
zoom-in = Perbesar (Ctrl dan roda tetikus)
zoom-out = Perkecil
zoom-fit = Tampilkan seluruh pohon
open-node = Buka simpul yang masih punya cabang
open-up = Naik dari simpul #{ $number }
figure-for-report = Pencarian lengkap, untuk laporan
step = Tahap
step-first = Tahap pertama
step-back = Mundur
step-play = Putar
step-forward = Maju
step-last = Tahap terakhir
step-cut = Pangkasan berikut
step-retreat = Runut-balik berikut
step-speed = Tahap per detik
count-value = Nilai
count-nodes = Simpul
count-cuts = Pangkasan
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
    ·jika daun: kembalikan nilainya bagi yang bergiliran
    ·untuk tiap anak:
    ··v ← −negamax(anak, −β, −α)
    ··terbaik ← max(terbaik, v)
    ··α ← max(α, v)
    ··jika α { $sign } β: pangkas sisanya
    ·kembalikan terbaik
code-negamax-plain =
    negamax(simpul):
    ·jika daun: kembalikan nilainya bagi yang bergiliran
    ·untuk tiap anak:
    ··v ← −negamax(anak)
    ··terbaik ← max(terbaik, v)
    ·kembalikan terbaik
code-negascout =
    scout(simpul, α, β):
    ·jika daun: kembalikan nilainya bagi yang bergiliran
    ·untuk tiap anak:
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
    ··jika v lebih baik bagi yang jalan: terbaik ← v
    ·peluang: kembalikan Σ p × v
    ·kembalikan terbaik
code-breadth =
    antrian ← akar
    selama antrian tidak kosong:
    ·ambil simpul tertua
    ·bangkitkan dan antrikan anaknya
    ·daun mendapat nilainya
    dari simpul terakhir ke pertama:
    ·ambil max atau min dari anaknya
code-forcing =
    cari kemenangan, lalu seri:
    paksa(simpul):
    ·jika daun: apakah tujuan tercapai?
    ·untuk setiap anak: paksa(anak)
    ··giliran kita: satu berhasil sudah cukup
    ··giliran lawan: satu gagal membatalkan
    ·runut balik dengan jawabannya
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
    ··kembalikan teringan dan terberat
    ·bagi menjadi dua bagian
    ·minmaks(tiap bagian)
    ·gabungkan kedua jawaban
    mainkan yang terberat
code-mcts =
    ulangi:
    ·seleksi: ikuti rerata + c √(ln N / n) tertinggi
    ·ekspansi: tambah langkah yang belum dicoba
    ·simulasi: main acak sampai selesai
    ·propagasi balik hasilnya
    mainkan langkah yang paling sering dikunjungi
code-deals =
    ulangi:
    ·bagikan acak kartu yang tak terlihat
    ·nilai tiap langkah pada pembagian itu
    hitung rerata tiap langkah
    mainkan yang terbaik
code-engine =
    untuk kedalaman = 1, 2, 3 …:
    ·cari dengan alpha-beta, variasi terbaik dahulu
    ·berhenti saat jatah habis
    nilai beberapa langkah terbaik
    mainkan yang terbaik
code-plain =
    daftar semua langkah sah
    ambil satu
code-backtracking =
    runutBalik(petak):
    ·jika pintu keluar: berhenti
    ·untuk atas, kanan, bawah, kiri:
    ··jika terbuka dan baru: runutBalik(petak itu)
    ·simpul ini mati
    ·kembali ke simpul hidup terdekat
code-frontier =
    hidup ← petak awal
    selama ada simpul hidup:
    ·pilih simpul-E
    ·jika pintu keluar: berhenti
    ·untuk tiap tetangga terbuka:
    ··jika baru: jadikan hidup
    ··jika kini lebih murah: alihkan
    ·simpul-E mati
code-least-cost =
    hidup ← titik awal
    selama ada simpul hidup:
    ·simpul-E ← yang f = g + h-nya terkecil
    ·untuk tiap tetangga yang terbuka:
    ··jika baru atau kini lebih murah: ia hidup
    ··jika tujuan: simpan rute terbaik
    ·simpul-E mati
    ·bunuh simpul yang f-nya tidak lebih baik
code-state-space =
    cari(simpul):
    ·untuk tiap nilai xi berikutnya:
    ··bangkitkan anak itu
    ··jika melanggar kendala: bunuh
    ··jika sudah lengkap: itu solusi
    ··selain itu: cari(anak)
    ·simpul mati: runut balik
code-best-bound =
    hidup ← akar
    selama ada simpul hidup:
    ·simpul-E ← yang ub-nya tertinggi
    ·untuk tiap anak yang muat:
    ··bangkitkan, lalu hitung ub-nya
    ··jika sudah lengkap: simpan solusi terbaik
    ·simpul-E mati
    ·bunuh simpul yang ub-nya tidak lebih baik

## Your own tree

tree-text = Pohon, misalnya [[4,7],[2,8]]
examples = Contoh
example-classic = Dua tingkat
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

keys-maze = Tombol panah menggeser kursor, dan Enter memilih petaknya.
status-live = Hidup
status-expanding = Simpul-E
status-dead = Mati
status-goal = Tujuan
brush = Gambar dengan
race = Adu cepat
race-so-far = Sudah diekspansi: { $expanded }
race-found = Rute berbiaya { $length } ditemukan setelah { $expanded } ekspansi.
race-none = Tidak ada rute, setelah { $expanded } ekspansi.
generate = Bangkitkan
generator = Pembangkit
generator-backtracker = Runut-balik
generator-prim = Prim
generator-kruskal = Kruskal
generator-wilson = Wilson
with-loops = Jalan melingkar
with-things = Bonus dan tanah lambat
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
task-expectimax = Isi nilai setiap simpul, lalu pilih langkah terbaik di akar. Simpul bulat adalah peluang: hitung rerata berbobotnya, sampai dua desimal.
task-alphabeta = Telusuri dari kiri, dan pangkas jika α { $sign } β. Coret cabang yang tidak pernah ditelusuri. Isi nilai tiap simpul, serta α dan β saat simpul itu selesai (ketik inf untuk ∞). Kotak kosong tidak dinilai, kecuali nilai akar.
task-backtracking = Dari S, coba atas, kanan, bawah, lalu kiri, dan jangan masuki petak yang sama dua kali. Pilih petak menurut urutan pembangkitannya, sampai bendera. Pilih lagi sebuah petak untuk menandainya mati.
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
match-chart = Skor, dengan selang 95%
standings = Klasemen
download-report = Unduh laporan
report-files = Laporan dan permainannya
the-games = Daftar permainan
from-game = Mulai nomor
game-number = Permainan { $number }
deepest = Sampai kedalaman
depths-chart = Simpul terhadap kedalaman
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
column-cuts = Pangkasan
column-branching = Percabangan
column-solution = Solusi
problem = Persoalan
problem-methods = Semua metode pada persoalan ini

## The state machine

flow-step = Tahap berikutnya
flow-general = Mesin umum
flow-now = Mesin status. Permainan berada di: { $state }
flow-person = Giliran Anda: melangkahlah di papan.
flow-automatic = Status ini tidak memerlukan orang. Lanjutkan ke tahap berikutnya.

## A student's own work, and a match that is running

own-trees = Pohon saya
own-mazes = Labirin saya
draft-not-kept = Peramban ini tidak menyimpan apa pun. Salin tautannya agar pekerjaan Anda tidak hilang.
in-seconds = { $count } detik
in-minutes = { $count } menit
match-left = { $played } dari { $games } permainan telah dimainkan. Tersisa sekitar { $time }. Jika dihentikan, permainan sejauh ini tetap disimpan.
match-none = Percobaan dihentikan sebelum permainan pertama selesai, jadi belum ada hasil.
match-left-at-least = Permainan pertama masih berlangsung, jadi semuanya akan memakan lebih dari { $time }. Batas kedalaman atau waktu membuat agen lebih cepat.

## Each part of a lesson stands above the search that web/src/lab/lessons.tsx gives it.

lesson = Pelajaran
lesson-back = Kembali
lesson-next = Lanjut
lesson-place = Bagian { $part } dari { $parts }
lesson-explore = Buka untuk mengubahnya
lesson-tree = Pohon permainan
lesson-tree-1 =
    Sebuah posisi adalah simpul, dan setiap langkah sah adalah cabang ke posisi lain. Permainan yang selesai adalah daun: nilainya 1 jika x menang, −1 jika o menang, dan 0 jika seri.
    Di sini ada tiga petak kosong. Majulah dengan tombol panah, dan hitung ada berapa cara permainan dapat berakhir.
lesson-tree-2 =
    Dari papan kosong, pohonnya memiliki 549.946 simpul. Hanya puncaknya yang digambar, dan angka bertanda tambah menghitung simpul di bawahnya. Klik simpul seperti itu untuk membukanya.
    Pergilah ke tahap terakhir. Dengan permainan terbaik, setiap langkah pertama bernilai 0: tic-tac-toe berakhir seri.
lesson-minimax = Minimax
lesson-minimax-1 =
    MAX menginginkan angka besar dan MIN angka kecil. Jadi simpul MAX bernilai sebesar anak terbesarnya, dan simpul MIN sebesar anak terkecilnya.
    Daun terbaik adalah 14, di bawah D. Sebelum menelusuri, tebaklah mengapa MAX tidak ke sana.
lesson-minimax-2 =
    Aturan yang sama dipakai dalam permainan sungguhan. Pencarian turun sampai daun, membawa nilainya naik, lalu mencoba langkah berikutnya.
    Carilah langkah yang sesudahnya setiap balasan o bernilai 1. Itulah kemenangan yang dipaksakan.
lesson-evaluation = Evaluasi
lesson-evaluation-1 =
    Kebanyakan pohon terlalu besar untuk dituntaskan. Pencarian berhenti pada kedalaman tertentu, dan fungsi evaluasi menaksir nilai setiap posisi di sana.
    Di sini yang dihitung adalah garis yang masih terbuka bagi x, dikurangi yang terbuka bagi o. Langkah yang simetris hanya ditelusuri sekali.
lesson-evaluation-2 =
    Pencarian hanya sebijak evaluasinya. Keduanya mengunjungi posisi Othello yang sama, tetapi yang pertama menghitung keping, dan yang kedua menghitung banyaknya langkah tiap pihak.
    Bandingkan nilai keduanya untuk daun yang sama, dan balasan yang mereka perkirakan.
lesson-pruning = Pemangkasan
lesson-pruning-1 =
    α adalah nilai yang sudah pasti didapat MAX, dan β nilai yang sama bagi MIN. Begitu α ≥ β di suatu simpul, anak-anak lainnya tidak dapat mengubah pilihan.
    Cabang kiri memberi MAX 4. Di kanan MIN menemukan 2. Lompatlah ke pemangkasan: masih pentingkah nilai daun terakhir?
lesson-pruning-2 =
    Pemangkasan tidak menghilangkan apa pun. Alpha-beta menemukan langkah dan nilai yang sama dengan minimax, dengan simpul lebih sedikit.
    Perhatikan bahwa C berakhir sebagai ≤ 2. Itu hanya batas, dan akar memang hanya memerlukan batas.
lesson-pruning-3 =
    Banyaknya pemangkasan bergantung pada urutan. Dari kiri, langkah terbaik pohon ini muncul lebih dulu, dan empat daun dilewati. Dari kanan tidak satu pun.
    Itulah sebabnya mesin berusaha keras mencoba langkah yang paling menjanjikan lebih dulu.
lesson-negamax = Negamax
lesson-negamax-1 =
    Yang baik bagi satu pemain sama buruknya bagi lawannya. Jadi, jika tiap nilai dilihat dari sisi pemain yang bergiliran, setiap simpul cukup mengambil yang terbesar.
    Nilai berganti tanda saat naik. B bernilai 3 bagi MAX, jadi tertulis −3. Perhatikan nilainya kembali menjadi 3 di akar.
lesson-negamax-2 =
    Pemangkasan bekerja dengan cara yang sama. Jendela (α, β) dibalik menjadi (−β, −α) saat turun.
    Keduanya mengunjungi simpul yang sama dan memangkas di tempat yang sama. Hanya tandanya yang berbeda.
lesson-negamax-3 =
    Dalam congklak, pemain yang biji terakhirnya jatuh di lumbung boleh jalan lagi. Tanda hanya berganti jika gilirannya berganti.
    Carilah langkah yang nilainya tidak berganti tanda. Program yang selalu membalik tanda akan salah dalam permainan ini.
lesson-null-windows = NegaScout dan MTD(f)
lesson-null-windows-1 =
    Jendela nol, misalnya (3, 4), tidak menyisakan tempat bagi nilai. Ia hanya bertanya "apakah langkah ini lebih baik dari 3?", dan itu lebih cepat dijawab.
    NegaScout menanyakannya pada tiap langkah setelah yang pertama. C langsung gagal. D lolos, jadi dicari ulang untuk mengetahui nilainya.
lesson-null-windows-2 =
    MTD(f) hanya memakai jendela nol. Tiap putaran pada pohon memberi batas bawah atau batas atas, dan pencarian berhenti saat keduanya bertemu.
    Sebuah tabel mengingat putaran sebelumnya. Pergilah ke langkah terakhir, lalu baca batas-batasnya di bawah pohon.
lesson-greedy = Greedy, dan kegagalannya
lesson-greedy-1 =
    Algoritma greedy tidak melihat lebih jauh dari langkahnya sendiri. Ia mendaftar kandidat, membuang yang tidak layak, menilai sisanya, lalu mengambil yang terbaik.
    Di sini nilainya adalah banyaknya keping yang dibalik. Perhatikan nilai-nilai itu muncul di papan.
lesson-greedy-2 =
    Langkah terbaik saat ini belum tentu membawa ke akhir terbaik. Di sini greedy menyukai sudut, karena dilalui lebih banyak garis. Namun x lalu menghalangi di sudut terakhir, membuat dua ancaman sekaligus, dan menang.
    Alpha-beta melihat hal itu, dan mengambil petak sisi, yang berujung seri.
lesson-backtracking = Runut-balik
lesson-backtracking-1 =
    Runut-balik terus maju selama bisa. Simpul yang sedang dikerjakan adalah simpul-E. Simpul yang mungkin masih punya anak disebut hidup, dan yang anaknya sudah habis disebut mati.
    Lompatlah ke runut-balik berikut, dan lihat ia meninggalkan jalan buntu menuju simpul hidup terdekat.
lesson-backtracking-2 = Pencarian melebar mengambil simpul hidup tertua, sedangkan runut-balik mengambil yang terbaru. Pohonnya tumbuh tingkat demi tingkat, sehingga rute pertama yang ditemukannya adalah yang langkahnya paling sedikit.
lesson-bounds = Branch and bound
lesson-bounds-1 =
    Tempatkan empat ratu agar tidak ada yang saling menyerang. Tiap aras pohon menempatkan ratu pada satu baris.
    Simpul yang ratunya terserang langsung dibunuh, jadi simpul di bawahnya tidak pernah dibangkitkan.
lesson-bounds-2 =
    Barang mana yang memberi keuntungan terbesar dan muat dalam knapsack? Runut-balik hanya membunuh simpul yang terlalu berat.
    Branch and bound juga menghitung ub, keuntungan terbesar yang masih mungkin dari suatu simpul. Yang tertinggi diekspansi dahulu, dan yang tidak bisa mengalahkan solusi terbaik dibunuh.
lesson-halves = Divide and conquer
lesson-halves-1 =
    Untuk menemukan kartu terberat yang cocok, bagi dua kartu di tangan sampai tiap bagian berisi satu atau dua kartu. Bagian sekecil itu mudah. Lalu gabungkan jawabannya ke atas.
    Setiap penggabungan hanya membandingkan dua yang teringan dan dua yang terberat.
lesson-dice = Dadu
lesson-dice-1 =
    Tidak ada yang memilih hasil dadu. Jadi simpul peluang, yang digambar bulat, bernilai rerata anak-anaknya, masing-masing dibobot dengan peluangnya. Inilah expectimax.
    Mana yang lebih baik: peluang seimbang untuk 8 atau nol, atau peluang seperempat untuk 9 dan selebihnya 3?
lesson-dice-2 =
    Dalam Ludo setiap langkah diikuti lemparan dadu, dengan enam anak yang sama peluangnya. Merah mendapat 4, dan dua pionnya dapat berjalan.
    Dadu melipatenamkan pohon pada setiap giliran, sehingga pencarian tidak dapat melihat jauh.
lesson-hidden = Kartu tersembunyi
lesson-hidden-1 =
    Pemain yang tidak melihat kartu lawan tidak tahu di pohon mana ia berada. Maka ia membayangkan banyak pembagian yang sesuai dengan semua yang telah dilihatnya, memainkan tiap langkah sampai selesai pada setiap pembagian, lalu mengambil rerata terbaik.
    Agen tidak pernah diberi tahu pembagian yang sebenarnya.
lesson-monte-carlo = Monte Carlo
lesson-monte-carlo-1 =
    Tanpa fungsi evaluasi, mainkan secara acak sampai selesai dan lihat siapa yang menang. Setiap simulasi memilih lintasan, menambah satu simpul, bermain sampai akhir, lalu membawa hasilnya naik.
    n menghitung kunjungan sebuah simpul. Langkah yang berhasil lebih sering dicoba, yang lain sesekali.
lesson-monte-carlo-2 =
    Dengan cara inilah komputer belajar Igo, yang fungsi evaluasinya sangat sulit ditulis. Pencarian ini hanya mengetahui aturan permainan.
    Pergilah ke tahap terakhir, dan lihat di papan ke mana kunjungannya tertuju.
`;export{e as default};
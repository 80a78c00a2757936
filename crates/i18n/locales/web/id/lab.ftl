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

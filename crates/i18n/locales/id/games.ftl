### Games, agents, files and the command line. The Indonesian is model-written.

## Places. Each wraps another message.

at-move = langkah ke-{ $number }: { $problem }
at-column = karakter ke-{ $column }: { $problem }
at-row-and-column = baris { $row }, karakter ke-{ $column }: { $problem }
in-position = pada posisi, { $problem }
on-line = di baris { $line }, { $problem }
in-variation = dalam variasi, { $problem }
in-game = permainan ke-{ $number }: { $problem }
in-game-at-line = permainan ke-{ $number }, baris { $line }: { $problem }

## Names and options

web-unknown-game = tidak ada permainan "{ $name }". Permainan yang tersedia: { $names }
unknown-game = tidak ada permainan "{ $name }". Permainan yang tersedia: { $names }. Permainan dalam berkas Python memerlukan --load BERKAS.
unknown-agent = tidak ada agen "{ $name }". Agen untuk { $game }: { $names }
agent-misfit = "{ $name }" tidak dapat memainkan { $game }: { $need } ({ $games }). Agen untuk { $game }: { $names }
need-rules = agen ini hanya untuk permainan yang dimenangkan dengan membentuk garis
need-expectimax = agen ini memerlukan permainan dengan unsur peluang dan tanpa informasi tersembunyi
need-maxn = agen ini memerlukan permainan yang dapat dimainkan oleh lebih dari dua pemain
need-minimax = agen ini memerlukan permainan tanpa dadu dan tanpa kartu tersembunyi, atau permainan yang semua kartunya dapat ditulis dalam posisi
need-alphabeta = agen ini memerlukan permainan tanpa dadu dan tanpa kartu tersembunyi, atau permainan yang semua kartunya dapat ditulis dalam posisi
need-backtracking = agen ini memerlukan permainan dua pemain tanpa dadu dan tanpa informasi tersembunyi
need-mcts = agen ini memerlukan permainan tanpa informasi tersembunyi
need-ismcts = agen ini memerlukan permainan dengan kartu tersembunyi
need-divide-and-conquer = agen ini memerlukan kartu di tangan yang dapat dibagi dua
tree-not-for-minimax = "{ $name }" tidak dapat menelusuri pohon dengan simpul peluang atau nilai untuk tiap pemain. Gunakan expectimax, maxn, atau mcts
human-is-no-agent = "human" tidak menerima opsi, dan hanya dipakai dalam "play". Agen yang tersedia: { $names }
unknown-format = { $game } tidak dapat ditulis sebagai "{ $name }". Format yang tersedia: { $names }
unknown-command = tidak ada perintah "{ $name }". Perintah yang tersedia: { $names }
unknown-option = tidak ada opsi "{ $name }" pada { $owner }. Opsi yang tersedia: { $names }
no-options = { $owner } tidak menerima opsi, tetapi diberi "{ $name }"
option-without-value = "{ $text }" tidak berbentuk kunci=nilai. Koma dipakai sebagai pemisah opsi, jadi tulis desimal dengan titik, misalnya 0.5, dan gabungkan kriteria dengan +
option-twice = opsi "{ $name }" ditulis dua kali
bad-option-value = { $name } tidak boleh bernilai "{ $value }". Nilai yang diterima: { $accepts }
unknown-criterion = "{ $name }" bukan kriteria seleksi greedy. Pilih dari kriteria berikut, dan gabungkan dengan +: { $names }
bad-evaluation = "{ $text }" bukan fungsi evaluasi. Tulis dalam bentuk penjumlahan, misalnya a+5*b, dengan suku-suku berikut: { $terms }
line-does-not-fit = garis sepanjang { $k } tidak muat di papan berukuran { $m } kolom dan { $n } baris
go-too-much-handicap = papan berukuran { $size } hanya dapat memuat { $most } batu handikap
dominoes-teams-need-four = teams=on memerlukan empat pemain

## Moves

illegal-move = { $word } tidak sah untuk { $seat } di sini. Langkah yang sah: { $legal }
illegal-hidden-move = langkah ke-{ $number } tidak dapat dimainkan oleh { $seat }
not-a-move = "{ $word }" bukan langkah. Langkah yang sah: { $legal }
ambiguous-move = { $word } dapat berarti salah satu langkah berikut: { $moves }
must-capture = { $word } tidak sah karena pemain wajib memakan: { $legal }
must-jump-on = { $word } tidak sah karena lompatan harus diteruskan selama masih mungkin: { $moves }
go-off-board = { $word } berada di luar papan. Titik pada papan adalah a1 sampai { $last }, tanpa kolom i
go-occupied = { $word } sudah berisi batu. Pilih titik yang kosong, atau lewat (pass)
go-suicide = { $word } adalah langkah bunuh diri: tidak ada batu yang ditangkap, dan kelompok sendiri kehabisan napas
go-repetition = { $word } mengulang posisi sebelumnya sehingga melanggar aturan ko
ludo-blockade-in-way = Ada pion yang terhalang blokade.
ludo-captured = Pion { $seat } dimakan dan kembali ke kandangnya.
connect4-column-full = kolom { $column } sudah penuh
ludo-roll-first = dadu harus dilempar sebelum { $word }. Lemparan ditulis d1 sampai d6
move-after-end = "{ $word }" muncul setelah permainan selesai
no-move-listed = tidak ada langkah sah yang tercantum bagi pemain yang mendapat giliran. Jika kartunya tersembunyi, tuliskan kartu itu dalam posisi
nobody-to-move = permainan sudah selesai, jadi tidak ada langkah untuk dipilih. Lihat hasilnya dengan "show"
chance-to-move = berikutnya adalah kejadian acak, jadi belum ada langkah yang dapat dipilih. Tentukan hasilnya dengan --moves. Pilihannya: { $results }
no-solver = tidak ada pemecah eksak untuk { $game } karena permainannya dapat berlangsung tanpa akhir. Gunakan "best" untuk memperoleh langkah yang kuat beserta peluang menangnya
no-solver-given = tidak ada pemecah eksak untuk { $game }. Gunakan "best" untuk memperoleh langkah yang kuat
dominoes-own-hand-unseen = { $seat } mendapat giliran, tetapi kartunya belum ditulis lengkap. Ganti tanda ? dengan kartunya
dominoes-solve-needs-hands = posisi hanya dapat dipecahkan jika kartu semua pemain diketahui. Ganti setiap tanda ? dengan kartunya, atau gunakan "best"
not-your-turn = sekarang bukan giliran pemain manusia
nothing-to-undo = tidak ada langkah Anda yang dapat dibatalkan
nothing-to-count = batu mati hanya dapat ditandai dalam permainan Igo yang sudah selesai
no-stone-there = tidak ada batu di "{ $word }". Sebutkan satu batu dari kelompoknya, misalnya e5
too-many-players = ada { $given } pemain yang disebut, padahal { $game } hanya untuk { $seats } pemain

## Positions

bad-cell = "{ $letter }" di baris { $row }, kolom { $column } bukan x, o, atau . (kosong)
wrong-row-count = papan harus terdiri atas { $rows } baris, bukan { $found }. Tulis dari atas, misalnya { $example }
wrong-row-length = baris { $row } harus terdiri atas { $columns } petak, bukan { $found }
wrong-piece-counts = x berjumlah { $crosses } dan o berjumlah { $noughts }, padahal x melangkah lebih dulu, jadi x harus sama banyak dengan o atau satu lebih banyak
played-after-win = masih ada langkah setelah { $winner } berhasil membentuk garis
floating-stone = ada keping di kolom { $column } yang petak di bawahnya kosong
unreachable-stacking = susunan keping ini tidak mungkin terjadi jika x dan o bergiliran dan permainan berhenti begitu ada empat keping berderet
bad-square = "{ $letter }" di petak ke-{ $place } bukan X (hitam), O (putih), atau - (kosong)
wrong-square-count = papan harus terdiri atas { $cells } petak, bukan { $found }. Tulis X, O, atau - untuk tiap petak, baris demi baris mulai a1, lalu spasi dan pihak yang mendapat giliran
missing-side = pihak yang mendapat giliran belum ditulis. Setelah { $cells } petak, tulis spasi lalu X (hitam) atau O (putih)
no-discs = tidak ada keping di papan
gtp-full-board-only = lewat GTP, Othello hanya dimainkan di papan 8×8
weights-not-a-number = "{ $text }" dalam tabel bobot bukan angka. Tabel hanya berisi angka, tanpa judul, dan desimal memakai titik
weights-wrong-count = tabel bobot berisi { $found } angka, padahal papan { $side }×{ $side } memerlukan { $cells }. Buang nomor baris, dan tulis desimal dengan titik
weights-unused = weights adalah tabel untuk suku { $term }, tetapi suku itu tidak ada dalam fungsi evaluasi ini. Tambahkan sukunya, misalnya eval={ $term }
nim-bad-piles = "{ $text }" bukan daftar tumpukan. Tulis paling banyak { $piles } bilangan dari 0 sampai { $objects }, dipisahkan tanda -, misalnya 1-3-5-7
nim-no-objects = semua tumpukan kosong
nim-taken = Sebanyak { $count } benda diambil dari tumpukan ke-{ $pile }.
congklak-bad-position = tulis isi lubang dan lumbung setiap pemain, lalu pemain yang mendapat giliran, misalnya { $example }
congklak-other-holes = satu sisi berisi { $found } lubang, padahal permainan ini memakai { $holes } lubang. Periksa posisinya, atau gunakan congklak:holes={ $found }
congklak-too-many = papan paling banyak berisi { $most } biji
congklak-again = Biji terakhir jatuh di lumbung, jadi { $seat } jalan lagi.
congklak-passed-over = { $seat } kehabisan biji, jadi gilirannya dilewati.
congklak-captured = Biji terakhir menembak { $count } biji di lubang seberang.
damdaman-bad-position = tulis ke-37 titik dari baris 9 ke bawah, dengan b dan w untuk bidak, B dan W untuk raja, dan . untuk kosong; lalu pihak yang mendapat giliran. Posisi awalnya { $example }
damdaman-piece-count = papan tidak boleh kosong, dan bidak setiap pihak paling banyak { $most }
damdaman-uncrowned = bidak di { $point } ada di baris terjauhnya, jadi seharusnya raja. Tulis dengan huruf kapital
damdaman-dam = Dam! Kesempatan memakan dilewatkan, jadi { $seat } memilih bidak yang akan diambil. Masih harus diambil: { $count }.
note-at-least = Pihak yang mendapat giliran menang dengan selisih paling sedikit { $value }. Hal itu dijamin oleh { $count } langkah pada jalur ini, apa pun balasan lawan. Selisih persisnya tidak terjangkau oleh pencarian.
ending-no-capture = empat puluh langkah tanpa memakan
ending-took-last = benda terakhir diambil
ending-other-took-last = pihak lawan mengambil benda terakhir
bad-checkers-position = "{ $text }" bukan bagian dari posisi. Tulis pihak yang mendapat giliran, lalu petak tiap pihak, dengan K di depan raja, misalnya B:W21,22,K30:B1,2
square-twice = petak { $square } disebut dua kali
too-many-pieces = bidak { $seat } ada { $found }, padahal batasnya { $most }
no-pieces = tidak ada bidak di papan
checkers-large-board = { $text } memerlukan papan dengan lebih dari 32 petak, seperti dam Internasional 10×10. Di sini hanya ada dam Inggris 8×8
checkers-other-kind = permainan ini GameType { $number }, yaitu { $name }. Di sini hanya ada GameType 21, dam Inggris 8×8
fen-rank-count = FEN harus terdiri atas 8 baris yang dipisahkan tanda /, bukan { $found }. Contohnya rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -
fen-rank-length = baris { $rank } harus terdiri atas 8 petak, bukan { $found }
fen-bad-piece = "{ $letter }" di baris { $rank } bukan buah catur (KQRBNP untuk Putih, kqrbnp untuk Hitam) atau jumlah petak kosong
fen-missing-side = pihak yang mendapat giliran belum ditulis. Setelah papan, tulis spasi lalu w (Putih) atau b (Hitam)
fen-king-count = raja { $seat } ada { $found }, padahal harus tepat satu
fen-pawn-count = pion { $seat } ada { $found }, padahal batasnya 8
fen-pawn-on-end-rank = ada pion di { $square }, padahal pion tidak mungkin berada di baris pertama atau terakhir
fen-kings-touch = kedua raja berdampingan
fen-waiting-side-in-check = { $seat } sedang disekak, padahal sekarang giliran lawannya
fen-bad-castling = "{ $text }" bukan daftar hak rokade. Tulis satu atau beberapa huruf dari KQkq, atau -
fen-castling-impossible = hak rokade { $right } memerlukan raja dan bentengnya di baris pertama
checkers-lettered-squares = { $text } menamai petak dengan huruf, seperti dam Rusia dan dam Brasil. Di sini hanya ada dam Inggris, yang petaknya bernomor 1 sampai 32
fen-perhaps-chess960 = { $problem }. Untuk Chess960, gunakan chess:variant=960, atau opsi UCI_Chess960 di GUI
fen-castling-without-rook = hak rokade { $right } memerlukan benteng di { $square }
fen-castling-without-king = hak rokade { $right } memerlukan raja di { $square }
fen-bad-en-passant = "{ $text }" bukan petak en passant dari pion yang baru maju dua petak. Tulis - jika tidak ada
fen-bad-counter = "{ $text }" bukan hitungan langkah dari 0 sampai 65535
fen-left-over = "{ $text }" muncul setelah FEN, dan bukan operasi EPD seperti bm Qg6;. Tulis "moves" sebelum daftar langkah
chess-variant = permainan ini varian "{ $name }", padahal di sini hanya ada catur standar dan Chess960
go-bad-size = ukuran papannya { $size }, padahal di sini hanya ada papan persegi dengan { $least } sampai { $most } garis
go-missing-side = pihak yang mendapat giliran belum ditulis. Setelah baris terakhir, tulis spasi lalu b (Hitam) atau w (Putih)
go-no-liberty = kelompok di { $point } sudah kehabisan napas, jadi tidak mungkin ada di papan
wrong-player-count = posisi ini memuat { $found } pemain (dipisahkan tanda /), padahal jumlah yang diperbolehkan hanya: { $allowed }
ludo-fields = posisi terdiri atas pion tiap pemain, pemain yang mendapat giliran, dan dadu, misalnya 0,0,5,12/0,0,0,0/0,0,0,0/0,0,0,0 1 6
ludo-pawn-count = pion pemain { $seat } ada { $found }, padahal harus 4
ludo-bad-progress = "{ $text }" pada pemain { $seat } bukan jarak tempuh pion. Nilainya harus dari 0 (kandang) sampai 57 (rumah)
ludo-bad-die = "{ $text }" bukan hasil lemparan: mata dadu hanya 1 sampai 6
ludo-bad-sixes = "{ $text }" bukan banyaknya angka enam yang sudah muncul pada giliran ini. Nilainya harus 0, 1, atau 2
ludo-third-six = Angka enam muncul tiga kali berturut-turut, jadi lemparan ketiga hangus dan giliran berakhir.
ludo-shared-square = pion pemain { $seat } di { $progress } berada sepetak dengan pion pemain lain, dan itu hanya boleh dengan rules=mobile
ludo-two-winners = lebih dari satu pemain sudah membawa keempat pionnya ke rumah, padahal permainan selesai begitu ada satu yang berhasil
dominoes-fields = posisi terdiri atas kartu tiap pemain, kartu yang sudah turun, dan pemain yang mendapat giliran, misalnya 6-1,5-4,3-1/?3/?3/?2 3-2,2-2 1. Dengan target=N, poin tiap pemain boleh ditulis sesudahnya
dominoes-bad-tile = "{ $text }" bukan kartu. Kartu ditulis dengan dua angka dari 0 sampai 6, misalnya 3-4
dominoes-tile-twice = kartu { $tile } muncul dua kali, padahal hanya ada satu
dominoes-already-laid = kartu { $tile } sudah ada di meja, dan tidak dapat dipasang dua kali
dominoes-moves-need-a-deal = permainan domino tidak cukup ditulis dengan langkahnya saja. Tulis kartu setiap pemain dalam posisi, misalnya 6-1,5-4,3-1/?3/?3/?2 3-2,2-2 1, lalu lanjutkan dengan --moves
dominoes-does-not-join = { $tile } tidak dapat disambungkan ke rangkaian. Ujung yang terbuka: { $ends }
dominoes-too-many-unseen = ada { $unseen } kartu tak terlihat di tangan, padahal dari 28 kartu hanya tersisa { $left }
dominoes-two-out = lebih dari satu pemain sudah habis kartunya, padahal permainan selesai begitu ada satu yang habis
dominoes-bad-scores = "{ $text }" bukan daftar poin pemain. Poin harus di bawah target, dan poin pemain yang berpasangan harus sama
tree-not-a-leaf = seharusnya ada angka atau kurung, bukan "{ $text }". Pohon ditulis [[4,7],[2,8]] atau A[B[D:4,E:7],C[F:2,G:8]], simpul peluang [1/4:3,3/4:7], dan nilai tiap pemain <3,5,2>
never-closed = tanda { $bracket } ini tidak ditutup
tree-left-over = "{ $text }" muncul setelah akhir pohon. Seluruh pohon harus diapit sepasang kurung
tree-no-children = kurung ini kosong, padahal simpul harus berisi anak atau nilai
tree-leaf-or-name = { $text } bisa berarti daun, atau nama simpul sesudahnya. Beri koma setelah daun, atau titik dua setelah nama
tree-decimal-comma = koma di sini bisa berarti pemisah daun atau tanda desimal. Tulis desimal dengan titik, misalnya [3.5, 2.5]
tree-flat-row = deretan { $leaves } daun belum berbentuk pohon. Tambahkan kurung, atau tentukan faktor percabangan, misalnya tree:branching=2
tree-uneven-row = { $leaves } daun tidak dapat membentuk pohon penuh dengan { $branching } anak per simpul
tree-too-large = pohon terlalu besar. Batasnya { $levels } aras, { $children } anak per simpul, dan { $nodes } simpul
tree-bad-odds = setiap anak dari simpul peluang harus diberi peluang, dan totalnya harus 1, bukan { $total }. Contoh penulisan: [1/4:3, 0.75:7]
tree-uneven-payoffs = banyaknya nilai pada setiap daun harus sama, yaitu satu untuk setiap pemain dan paling banyak { $most }, misalnya [<1,2,3>,<4,0,2>]
tree-infinite-mean = pada pohon dengan simpul peluang, daun tidak boleh bernilai tak hingga karena rata-ratanya tidak dapat dihitung. Gunakan bilangan yang besar
no-such-seat = tidak ada pemain "{ $seat }": nomor pemain adalah 1 sampai { $seats }

## Files

not-text = ini bukan berkas teks. Jika berkas ini UTF-16, tambahkan penanda urutan bita (BOM), atau simpan sebagai UTF-8
line-too-long = baris ini lebih panjang dari { $megabytes } MB
read-failed = gagal membaca: { $reason }
cannot-open = tidak dapat membuka { $path }: { $reason }
cannot-write = tidak dapat menulis { $path }: { $reason }
no-games = berkas ini tidak berisi permainan atau posisi { $game }
no-such-game = tidak ada permainan ke-{ $number }: berkas ini berisi { $count } permainan, dinomori mulai dari 1
no-such-ply = tidak ada langkah ke-{ $ply }: permainan ini berisi { $plies } langkah
bad-answer = "{ $text }" bukan skor dan bukan LANGKAH:SKOR
two-scores = baris ini memberi posisi dua skor, { $lower } dan { $higher }. Sisakan yang benar saja
two-move-scores = baris ini memberi langkah { $word } dua skor, { $first } dan { $second }. Sisakan yang benar saja
move-above-position = baris ini memberi sebuah langkah skor { $higher }, tetapi posisinya hanya { $lower }. Skor posisi adalah skor langkah terbaiknya
no-semicolon = beri titik koma sebelum "{ $text }"
bad-saved-game = permainan tersimpan ini rusak: { $reason }
unknown-saved-version = berkas ini berformat "{ $format }" versi { $version }, sedangkan rilis ini membaca "langkah-game" sampai versi { $known }
saved-other-game = ini permainan { $found }, bukan { $asked }
transcript-needs-usual-start = transkrip hanya dapat memuat permainan yang dimulai dari posisi awal standar. Gunakan format json
othello-other-size = ukuran papannya "{ $size }", padahal permainannya { $side }×{ $side }. Othello dimainkan sebagai othello:size=8, 6, atau 4
wthor-not-games = berkas WTHOR ini berisi nama atau teka-teki. Permainannya ada di berkas berakhiran .wtb
wthor-cut-short = berkas terpotong: menurut bagian kepalanya ada { $promised } permainan, tetapi isinya hanya { $found }
ggf-bad-tag = seharusnya ada tag seperti B[f5], bukan "{ $text }"
ggf-unopened = permainan tidak diawali dengan (;
ggf-unclosed = permainan tidak diakhiri dengan ;)
ggf-wrong-colour = { $word } dicatat untuk { $seat }, padahal bukan gilirannya
bad-tag = seharusnya ada tag seperti [Event "Nama"], bukan: { $text }
ballot-mismatch = langkah-langkah "{ $name }" tidak menghasilkan posisi yang tercantum
sgf-bad-property = seharusnya ada properti seperti B[pd], bukan "{ $text }"
sgf-bad-point = [{ $text }] bukan titik di papan berukuran { $size }. Titik ditulis dengan dua huruf, mulai dari [aa] di kiri atas
sgf-too-many-properties = ada simpul yang melebihi batas { $most } properti
go-foreign-format = berkas ini berformat { $format }, yang tidak didukung. Bukalah di program Igo seperti Sabaki, lalu simpan sebagai SGF
othello-sgf = berkas ini berisi Othello dalam format SGF, yang tidak didukung. Simpan permainannya sebagai GGF, atau tulis langkahnya sebagai teks, misalnya f5d6c3
foreign-json = berkas JSON ini berasal dari program lain, bukan permainan yang disimpan Langkah. Tulis langkahnya sebagai teks, satu permainan per baris
sgf-unopened = ada langkah di luar permainan. Permainan diawali dengan (; dan tanda kurungnya harus berpasangan
never-opened = tanda { $bracket } ini tidak ada pembukanya
begins-late = langkahnya dimulai dari nomor { $number }, tanpa tag FEN yang menyebutkan posisinya
variations-too-deep = variasinya bersarang lebih dari { $levels } tingkat
game-too-long = permainan ini terlalu panjang. Batasnya 16 MB teks, 200.000 langkah dan komentar, serta 50.000 variasi dalam json
saved-no-such-place = permainan tersimpan ini rusak: isinya merujuk ke langkah ke-{ $ply } pada jalur { $line }, padahal langkah itu tidak ada
bad-request = permintaan tidak dipahami: { $reason }
reply-too-long = jawabannya akan lebih panjang dari { $megabytes } MB. Mintalah sebagian demi sebagian, atau gunakan baris perintah, yang tidak terkena batas ini
request-needs-file = permintaan ini memerlukan isi berkas, sebagai "text" atau "base64"

## Searches that cannot end

halt-time = pencarian tidak selesai dalam batas waktunya. Perkecil depth=, atau perbesar time= (bawaannya { $seconds }s)
halt-nodes = pencarian tidak selesai dalam batas simpulnya. Perkecil depth= atau perbesar nodes=
halt-memory = pencarian kehabisan memori. Perkecil depth=, atau atur memory= (dalam MB) sesuai kemampuan komputer
halt-cancelled = pencarian dibatalkan
web-chance-to-move = berikutnya adalah kejadian acak, jadi belum ada langkah yang dapat dipilih. Tambahkan hasilnya ke daftar langkah. Pilihannya: { $results }
web-dominoes-moves-need-a-deal = permainan domino tidak cukup ditulis dengan langkahnya saja. Tulis kartu setiap pemain dalam posisi, misalnya 6-1,5-4,3-1/?3/?3/?2 3-2,2-2 1
web-halt-out-of-reach = posisi ini terlalu jauh dari akhir permainan untuk dipecahkan
web-halt-unsolved = posisi belum terpecahkan dalam { $time }
web-note-first-game = Berkas ini berisi lebih dari satu permainan, dan yang dipakai adalah yang pertama.
halt-out-of-reach = posisi ini terlalu jauh dari akhir permainan untuk dipecahkan. Gunakan "best" untuk memperoleh langkah yang kuat, atau --time untuk menambah waktu
halt-unsolved = posisi belum terpecahkan dalam { $time }. Tambah waktunya dengan --time, misalnya --time 2h
halt-perft = kedalaman { $depth } berarti sekitar 10^{ $zeros } posisi, terlalu banyak untuk dihitung. Perkecil kedalamannya

## Notes

note-stated-depth = Akhir permainan terlalu jauh untuk pencarian ini, jadi kedalamannya dibatasi { $depth } langkah. Atur kedalaman lain dengan depth=N.
note-failed-attempt = Pencarian mula-mula mencoba mencapai akhir permainan. Percobaan itu ikut terhitung dalam waktu, tetapi tidak dalam jumlah simpul. Beri depth=N untuk melewatinya.
note-depth-not-reached = Pencarian dihentikan setelah { $seconds } detik, sebelum mencapai kedalaman yang diminta. Tambah waktunya dengan time=.
note-signs-only = Runut-balik hanya mencari siapa yang menang: daun positif berarti MAX menang dan daun negatif berarti MIN menang. Gunakan "minimax" untuk menghitung nilai pohon.
note-empty-centre = Ada petak tengah yang kosong, jadi posisi ini tidak mungkin terjadi dalam permainan.
note-crowned = Ada bidak yang sudah berada di baris terjauh tetapi belum menjadi raja. Bidak itu kini dijadikan raja.
note-title = Baris { $line } dianggap judul: { $text }
note-seed-kept = Seed asli permainan ini tetap dipakai karena menentukan pembagian kartunya.
note-over-deals = Nilainya adalah rata-rata dari { $deals } pembagian acak atas kartu yang tidak terlihat.
note-tree-name = "{ $name }" dianggap sebagai nama. Peluang ditulis seperti [1/4:3, 0.75:7] atau [25%:3, 75%:7], dan pemain yang mendapat giliran, misalnya @3, ditulis sesudah pohon.
note-tree-read = Pohon dibaca dari { $form }, sebagai { $tree }
note-tree-flat = Sebanyak { $leaves } daun ini dibaca sebagai anak dari satu akar. Jika itu baris terbawah sebuah pohon penuh, gunakan tree:branching={ $branching }, yang menghasilkan nilai { $value }.
tree-form-edges = daftar simpul beserta anaknya
tree-form-indented = baris-baris yang menjorok
tree-form-nested = kurung bersarang
tree-several = teks ini memuat { $count } pohon. Tulis satu saja, atau simpan dalam berkas lalu pilih dengan --game
tree-no-value = simpul { $name } tidak mempunyai anak maupun nilai. Isi nilai setiap daun, misalnya D = 6, atau dalam kamus (dictionary) kedua seperti {"{"}'D': 6{"}"}
tree-two-roots = { $other } tidak berada di bawah akar { $one }. Jadikan simpul itu anak dari simpul lain, atau hapus
tree-cycle = { $name } menjadi keturunan dirinya sendiri, jadi ini bukan pohon. Tulis anak tiap simpul saja, tanpa induknya
tree-bad-edge = "{ $text }" bukan sisi dan bukan daun. Tulis sisi sebagai A -> B, C dan daun sebagai D = 6
tree-bad-indent = baris ini tidak sejajar dengan simpul mana pun di atasnya. Semua anak suatu simpul harus menjorok sama jauh, di bawah satu akar
tree-uneven-pair = simpul di sini ditulis sebagai [nilai, anak-anak], tetapi ada yang memuat beberapa larik. Masukkan semua anaknya ke dalam satu larik
tree-unknown-arguments = { $name }(…) memuat beberapa angka, dan tidak jelas mana nilainya. Sebutkan namanya, misalnya value=3
note-hand-unscored = Pertandingan berakhir di sini karena poin babak tidak dapat dihitung jika ada kartu yang tidak diketahui.
note-against-all = Nilai yang terbukti adalah hasil yang pasti dapat diraih pemain itu sekalipun semua pemain lain bersekutu melawannya.
note-boneyard-seen = Urutan kartu sisa ditentukan oleh seed, dan urutan itu diketahui oleh pencarian.
note-one-hand = Nilai ini berlaku untuk babak ini, bukan untuk seluruh pertandingan.
note-own-hand-only = Agen ini hanya melihat kartunya sendiri. "solve", minimax, alphabeta, dan maxn memakai semua kartu yang tertulis dalam posisi.
note-on-line = Baris { $line }: { $note }
note-other-rules = Baris { $line } tetap diikuti apa adanya, walaupun { $problem }.
note-komi = Komi pada baris { $line } tertulis { $written }, dan dibaca sebagai { $komi } poin.
note-result-differs = Hasil dalam rekaman { $result }, sedangkan hitungan di sini { $count }. Yang berlaku adalah hasil dalam rekaman.
go-doubtful = Kelompok yang belum pasti: { $groups }. Kelompok itu masih mungkin hidup atau mati. Lanjutkan permainan untuk memastikannya.
note-rights-dropped = Ada hak rokade atau en passant yang mustahil sehingga diabaikan: { $problem }.
note-first-game = Berkas ini berisi lebih dari satu permainan, dan yang dipakai adalah yang pertama. Pilih yang lain dengan --game N.

## Games, agents and their options

seat-mark = { $mark }
seat-black = Hitam
seat-white = Putih
seat-red = Merah
seat-green = Hijau
seat-yellow = Kuning
seat-blue = Biru
other-rules-type = aturan { $game } tidak bertipe { $type_name }
verbatim = { $text }
seat-numbered = Pemain { $number }
# Each game has a sentence for lists, a title, a blurb for the menu, and its rules. A line of the rules is a paragraph.
game-tictactoe = Tiga berderet di papan 3×3. Langkah berupa petak, a1 sampai c3, atau 1 sampai 9.
title-tictactoe = Tic-tac-toe
blurb-tictactoe = Tiga berderet. Bisakah komputer dikalahkan?
rules-tictactoe =
    x jalan lebih dulu. Kedua pemain bergantian menandai petak kosong.
    Pemain menang jika tiga tandanya berderet mendatar, tegak, atau diagonal. Jika papan penuh tanpa deretan seperti itu, permainan berakhir seri.

game-mnk = k berderet di papan m kolom dan n baris. Langkah berupa petak, misalnya b2.
title-mnk = Permainan m,n,k
blurb-mnk = k berderet di papan berbagai ukuran, termasuk gomoku.
rules-mnk =
    Tic-tac-toe pada papan m kolom dan n baris. x jalan lebih dulu.
    Pemain menang jika sedikitnya k tandanya berderet mendatar, tegak, atau diagonal. Dengan ukuran 15, 15, dan 5, permainan ini menjadi gomoku.

game-connect4 = Jatuhkan keping hingga empat berderet. Langkah berupa kolom, 1 sampai 7.
title-connect4 = Connect Four
blurb-connect4 = Jatuhkan keping hingga empat berderet.
rules-connect4 =
    Kedua pemain bergantian menjatuhkan keping ke salah satu kolom. Keping jatuh ke petak kosong terbawah. Keping merah, yang bertanda x, jalan lebih dulu.
    Pemain menang jika empat kepingnya berderet mendatar, tegak, atau diagonal. Jika papan penuh tanpa deretan seperti itu, permainan berakhir seri.

game-othello = Apit keping lawan untuk membaliknya; pemain dengan keping terbanyak menang. Langkah berupa petak, misalnya f5.
title-othello = Othello
blurb-othello = Apit keping lawan, lalu balikkan.
rules-othello =
    Hitam jalan lebih dulu. Letakkan keping sehingga sederet keping lawan terapit di antara keping itu dan keping Anda yang lain. Semua deretan yang terapit dibalik.
    Jika tidak ada langkah seperti itu, Anda lewat. Jika kedua pihak tidak dapat melangkah, pemain dengan keping terbanyak menang.

game-checkers = Dam Inggris: lompati bidak lawan sampai lawan tidak dapat melangkah. Langkah berupa nomor petaknya, misalnya 11-15 atau 2x9x18.
title-checkers = Dam
blurb-checkers = Lompati bidak lawan, dan jadikan bidak Anda raja.
rules-checkers =
    Hitam jalan lebih dulu. Bidak maju satu petak secara diagonal. Di baris terjauh, bidak menjadi raja, yang juga boleh mundur.
    Untuk memakan, lompati bidak lawan ke petak kosong di belakangnya. Jika dapat memakan, Anda wajib memakan, kecuali opsinya diubah. Lompatan diteruskan selama masih mungkin, tetapi berhenti begitu bidak menjadi raja.
    Pihak yang tidak dapat melangkah kalah. Permainan seri jika posisi yang sama muncul tiga kali, atau jika setiap pihak sudah melangkah empat puluh kali tanpa memakan dan tanpa menggerakkan bidak biasa.

game-chess = Sekakmat raja lawan. Langkah ditulis dalam SAN atau UCI, misalnya Nf3 atau g1f3.
title-chess = Catur
blurb-chess = Sekakmat raja lawan.
rules-chess =
    Putih jalan lebih dulu. Pemain menang dengan sekakmat, yaitu menyerang raja lawan hingga tidak dapat lolos.
    Benteng bergerak lurus, gajah diagonal, dan menteri keduanya. Raja bergerak satu petak. Kuda melompat membentuk L. Pion maju satu petak, atau dua dari tempat awalnya, memakan secara diagonal, dan dipromosikan di baris terakhir.
    Untuk rokade, geser raja dua petak ke arah benteng. En passant tersedia jika sah.
    Permainan remis jika terjadi pat, buah tidak cukup untuk sekakmat, posisi yang sama muncul tiga kali, atau setiap pihak sudah melangkah lima puluh kali tanpa memakan dan tanpa menggerakkan pion.

game-go = Kuasai lebih banyak wilayah papan, dengan penghitungan area. Langkah berupa titik, misalnya e5, atau pass.
title-go = Igo
blurb-go = Kepung wilayah yang lebih luas.
rules-go =
    Hitam jalan lebih dulu. Letakkan batu di persilangan, atau lewat. Kelompok batu ditangkap jika tidak ada lagi titik kosong di sebelahnya.
    Anda tidak boleh membuat kelompok sendiri kehabisan titik seperti itu, atau mengulang posisi sebelumnya.
    Permainan berakhir setelah dua kali lewat. Poin setiap pihak adalah jumlah batunya ditambah titik yang dikepungnya, dan Putih mendapat tambahan komi. Komputer mengusulkan batu yang mati, dan Anda dapat mengoreksinya.

game-ludo = Bawa empat pion ke rumah. Lemparan ditulis d1 sampai d6, dan langkah berupa jarak tempuh pion sebelum dan sesudahnya, misalnya 5-11.
title-ludo = Ludo
blurb-ludo = Lempar dadu, dan bawa empat pion pulang.
rules-ludo =
    Lempar dadu, lalu jalankan satu pion searah jarum jam sebanyak mata dadu. Dengan angka enam, pion boleh keluar dari kandang dan dadu dilempar lagi; angka enam yang ketiga berturut-turut hangus.
    Pion lawan yang sendirian kembali ke kandang jika pion Anda berhenti di petaknya. Untuk masuk rumah, angka dadu harus pas. Pemain yang pertama membawa keempat pionnya ke rumah menang.
    Dalam aturan klasik, dua pion sewarna membentuk blokade yang tidak dapat ditempati atau dilewati pion lain. Dalam aturan ponsel tidak ada blokade, petak awal dan petak bintang aman, dan pemain yang memakan atau masuk rumah boleh melempar lagi.

game-dominoes = Sambungkan kartu, dan sisakan mata sesedikit mungkin. Langkah berupa kartu, dengan angka penyambungnya di depan, misalnya 3-4.
title-dominoes = Domino
blurb-dominoes = Habiskan kartu tanpa melihat kartu lawan. Ada juga gaple.
rules-dominoes =
    Setiap pemain mendapat tujuh kartu. Secara bergiliran, pasang kartu yang cocok dengan ujung terbuka. Jika ada kartu yang cocok, Anda wajib memasangnya; jika tidak ada, Anda lewat.
    Pemain yang pertama kehabisan kartu menang. Jika tidak ada yang dapat bermain, pemain dengan jumlah mata terkecil menang.
    Dalam aturan bercabang, kartu terkecil membuka permainan dan setiap balak mencabangkan rangkaian. Gaple hanya berujung dua. Ragam blok (block) dibuka dengan balak tertinggi, dan dalam ragam ambil (draw), pemain yang tidak dapat bermain mengambil kartu sisa.
    Jika berpasangan, pemain yang duduk berseberangan menjadi satu tim. Dengan target, permainan berlanjut babak demi babak sampai ada yang mencapai poin itu.
title-gomoku = Gomoku
blurb-gomoku = Lima berderet di papan 15×15.
title-gaple = Gaple
blurb-gaple = Domino Indonesia, dengan dua ujung terbuka.
game-congklak = Taburkan biji mengelilingi papan, dan kumpulkan yang terbanyak di lumbung. Langkah berupa nomor lubang sendiri, mulai dari 1.
title-congklak = Congklak
blurb-congklak = Taburkan biji, dan penuhi lumbung Anda.
rules-congklak = Pilih salah satu lubang Anda. Bijinya ditaburkan satu per lubang, menuju lumbung Anda lalu terus mengelilingi papan. Lumbung lawan dilewati.
    Jika biji terakhir jatuh di lumbung Anda, Anda jalan lagi. Jika jatuh di lubang yang berisi, semua bijinya diambil dan ditaburkan lagi.
    Jika jatuh di lubang kosong, giliran Anda selesai. Jika lubang itu ada di sisi Anda dan lubang di seberangnya berisi, biji di seberang dan biji terakhir masuk ke lumbung Anda (menembak).
    Pemain yang kehabisan biji dilewati. Setelah semua lubang kosong, pemain dengan isi lumbung terbanyak menang.
game-damdaman = Enam belas bidak tiap pihak melangkah dan melompat mengikuti garis pada papan 37 titik. Langkah berupa titik yang dilalui, misalnya c4-c5 atau c6xc4xa4.
title-damdaman = Dam-daman
blurb-damdaman = Melompat mengikuti garis, enam belas bidak tiap pihak.
rules-damdaman = Hitam jalan lebih dulu. Bidak melangkah mengikuti garis ke titik berikutnya: maju, serong maju, atau ke samping. Di baris terjauh bidak menjadi raja, yang boleh juga mundur.
    Memakan dilakukan dengan melompati bidak lawan mengikuti garis, ke arah mana pun. Jika dapat memakan, Anda wajib memakan, dan lompatan diteruskan selama masih bisa.
    Pihak yang tidak dapat melangkah kalah. Permainan seri jika posisi yang sama muncul tiga kali, atau jika setiap pihak sudah melangkah empat puluh kali tanpa memakan.
    Aturan daerah lain dapat dipilih lewat opsi. Dengan aturan dam, pemain yang melewatkan kesempatan memakan kehilangan tiga bidak pilihan lawan. Raja terbang melangkah dan memakan sepanjang garis.
game-nim = Ambil benda sebanyak apa pun dari satu tumpukan; pemain yang mengambil benda terakhir menang. 3x2 berarti mengambil dua benda dari tumpukan ketiga.
title-nim = Nim
blurb-nim = Ambil dari satu tumpukan, dan rebut benda terakhir.
rules-nim = Pada giliran Anda, ambil benda sebanyak yang Anda mau dari satu tumpukan. Anda harus mengambil paling sedikit satu.
    Pemain yang mengambil benda terakhir menang. Dalam misère, pemain itu justru kalah.

game-tree = Pohon permainan yang Anda ketik, misalnya [[4,7],[2,8]]. Langkah berupa nomor anak.
title-tree = Pohon permainan
blurb-tree = Ketik sebuah pohon, lalu telusuri.
rules-tree =
    MAX dan MIN bergiliran memilih anak, dari akar ke bawah.
    Daun yang dicapai adalah hasilnya. MAX berusaha memaksimumkan nilainya, sedangkan MIN meminimumkannya.

agent-human = Pemain manusia, dalam "play".
agent-random = Sembarang langkah yang sah.
agent-first = Brute force: langkah sah yang pertama, tanpa menimbang nilainya.
agent-greedy = Langkah yang tampak terbaik saat ini, tanpa melihat ke depan.
agent-rules = Daftar aturan: menang, halangi, buat ancaman ganda, cegah ancaman ganda, ancam, cegah ancaman.
agent-minimax = Menelusuri seluruh pohon: MAX mengambil nilai terbesar dan MIN nilai terkecil.
agent-alphabeta = Minimax yang memangkas cabang yang tidak dapat mengubah hasil.
agent-negamax = Alpha-beta dengan satu aturan bagi kedua pemain: ambil yang terbesar, dan balik tandanya setiap berganti aras.
agent-negascout = Negamax yang menguji tiap langkah berikutnya dengan jendela nol, dan mencari ulang hanya jika lebih baik.
agent-mtdf = Mengulang pencarian dengan jendela nol, dibantu tabel, sampai batas bawah dan batas atas bertemu.
need-negamax = { need-backtracking }
need-negascout = { need-backtracking }
need-mtdf = { need-backtracking }
agent-backtracking = Runut-balik: mencari kemenangan pasti, lalu seri pasti, dan meninggalkan cabang begitu terbantah.
agent-expectimax = Minimax dengan simpul peluang, yang mengambil rata-rata berbobot anak-anaknya.
agent-maxn = Setiap simpul menyimpan nilai untuk semua pemain, dan setiap pemain memilih yang terbaik bagi dirinya.
agent-divide-and-conquer = Berulang kali membagi kartu di tangan menjadi dua bagian, menyaring kartu yang cocok, lalu memainkan yang matanya terbanyak.
agent-ismcts = Pencarian Monte Carlo yang membagikan ulang kartu tak terlihat pada setiap simulasi.
agent-mcts = Pencarian pohon Monte Carlo (UCT): simulasi acak, dengan porsi lebih besar untuk langkah yang lebih baik.
agent-engine = Pemain terkuat untuk permainan ini.
option-m = Jumlah kolom.
option-n = Jumlah baris.
option-k = Panjang garis untuk menang.
option-root = Pihak yang memilih di akar.
option-branching = Membangun pohon dari deretan daun, dengan faktor percabangan ini.
option-capture = Apakah memakan itu wajib; optional adalah aturan tidak resmi.
option-size = Jumlah garis tiap sisi. Jika ada posisi atau rekaman, ukurannya mengikuti itu.
option-komi = Poin tambahan untuk Putih.
option-scoring = Yang dihitung selain titik yang dikepung: batu sendiri (area, aturan Tiongkok) atau tawanan (territory, aturan Jepang).
option-compensation = Poin bagi Putih untuk n batu handikap, pada hitungan area. Aturan Tiongkok memberi n, dan aturan AGA n-1.
option-cleanup = Menangkap semua batu mati lawan sebelum lewat.
option-variant = 960 adalah Chess960, yang baris pertamanya diacak.
option-start = Nomor posisi awal Chess960. Jika tidak diisi, nomornya ditentukan oleh seed.
option-handicap = Batu hitam yang diletakkan sebelum Putih mulai.
option-players = Jumlah pemain. Jika ada posisi, jumlahnya mengikuti posisi itu.
option-rules = Aturan yang dipakai.
option-split = Aturan tidak resmi: pion yang terhalang blokade maju sejauh mungkin, dan sisa langkahnya dijalankan pion lain.
option-teams = Pemain 1 dan 3 melawan pemain 2 dan 4.
option-target = Bermain babak demi babak, sampai ada yang mencapai poin ini.
option-by = Fungsi seleksi. Pada A+B, B menjadi penentu jika nilai A sama.
option-ties = Pilihan di antara langkah yang sama baik; random mengikuti seed.
option-set = Keenam aturan, atau hanya menang dan halangi.
option-depth = Kedalaman pencarian. Jika tidak diisi, sejauh yang terjangkau, atau kedalaman bawaan permainan.
option-time = Berhenti setelah waktu ini.
option-nodes = Berhenti setelah mengunjungi simpul sebanyak ini.
option-eval = Fungsi evaluasi: satu suku, atau penjumlahan berbobot seperti a+5*b.
option-cutoff = Dengan win, langkah lain dilewati begitu ada yang menang.
option-symmetry = Jika beberapa langkah menghasilkan posisi yang sama setelah dicerminkan atau diputar, hanya satu yang ditelusuri.
option-order = Pencarian mendalam (DFS) atau melebar (BFS).
option-memory = Batas memori untuk pohon atau tabel, dalam MB.
option-resign = Apakah agen menyerah jika sudah kalah posisi, dalam pertandingan atau lewat GTP.
option-prune = Pangkas jika α ≥ β (equal) atau hanya jika α > β (strict).
option-negamax-prune = Pangkas jika α ≥ β (equal), hanya jika α > β (strict), atau tidak pernah (off).
option-guess = Tebakan pertama untuk nilainya. Makin dekat, makin sedikit putarannya.
option-weights = Tabel buatan sendiri untuk suku squares: nama berkas, atau satu angka per petak, dipisahkan tanda /.
option-othello-size = Jumlah petak tiap sisi.
option-holes = Jumlah lubang tiap pihak.
option-shells = Jumlah biji tiap lubang di awal.
option-damdaman-capture = Apakah memakan itu wajib. Dengan dam, yang tidak memakan kehilangan tiga bidak.
option-kings = Apakah raja melangkah satu titik, atau terbang sepanjang garis.
option-piles = Isi tiap tumpukan, dipisahkan tanda -.
option-misere = Pemain yang mengambil benda terakhir kalah.
option-direction = Dari sisi mana anak-anak simpul mulai ditelusuri.
option-ordering = Mendahulukan langkah yang baik menurut fungsi evaluasi.
option-table = Menyimpan posisi dalam transposition table.
option-deepening = Iterative deepening: kedalaman 1, 2, 3, dan seterusnya, mulai dari jalur terbaik sebelumnya.
option-simulations = Jumlah simulasi acak. Jika hanya time atau nodes yang diisi, simulasi berjalan sampai batas itu.
option-exploration = Bobot suku eksplorasi UCB1.
option-level = Kekuatan agen; pada level rendah, pencariannya lebih dangkal dan agen membuat kesalahan.
option-elo = Kekuatan agen dalam rating, sebagai pengganti level.
level-and-elo = level dan elo sama-sama mengatur kekuatan mesin. Berikan salah satu saja
option-threads = Jumlah utas (thread) untuk pencarian.
option-lines = Jumlah jalur terbaik yang ditampilkan.
option-others = Apakah pemain lain dianggap bersekutu melawan agen ini, atau bermain acak.
option-deals = Berapa kali kartu tak terlihat dibagikan secara acak.

## Results

error-prefix = galat:
label-move = langkah
label-value = nilai
label-line = jalur
label-depth = kedalaman
label-nodes = simpul
label-simulations = simulasi
label-time = waktu
label-leaves = daun
label-position = posisi
label-legal = langkah sah
label-game = permainan
label-agent = agen
label-agents = agen
label-speed = simpul/detik
label-signature = sidik
label-aliases = nama lain
label-games = permainan
label-formats = format
label-values = per pemain
label-default = bawaan { $value }
value-proven = { $value } (terbukti; jalur ini mengakhiri permainan dalam { $plies } langkah)
value-for-min = { $value } (giliran MIN; dari sudut pandang MIN, { $own })
status-to-move = Giliran { $seat }
status-chance = Dadu harus dilempar
status-won = { $seat } menang
status-shared = { $seats } menang bersama
status-rolled = Giliran { $seat }; maju { $steps } petak
status-to-deal = Babak selesai
status-chance-node = Giliran simpul peluang
status-ends = ujung terbuka: { $ends }
status-boneyard = kartu sisa: { $count }
status-points = poin: { $counts }
status-pips = sisa mata: { $counts }
status-drawn = Permainan berakhir seri
ending-checkmate = sekakmat
ending-stalemate = pat
ending-dead-material = kedua pihak kekurangan buah untuk sekakmat
ending-repetition = posisi yang sama muncul tiga kali
ending-fifty-moves = lima puluh langkah tanpa memakan dan tanpa langkah pion
ending-forty-moves = empat puluh langkah tanpa memakan dan hanya raja yang melangkah
ending-blocked = lawannya tidak dapat melangkah
ending-out = kartu terakhir sudah turun
ending-fewest-pips = tidak ada yang dapat bermain, jadi pemain dengan mata paling sedikit menang
ending-unknown-pips = tidak ada yang dapat bermain, dan kartu penentunya tidak diketahui
ending-count = { $result }, dengan komi { $komi }
ending-by-territory = { $count }, menurut wilayah dan tawanan
ending-compensated = { $count }, serta tambahan { $points } bagi Putih untuk handikap
ending-recorded = { $result }, sesuai rekaman. Hitungan di sini { $count }
ending-count-all-alive = { $result }, dengan komi { $komi } dan tanpa batu mati
suite-right = benar
suite-wrong = SALAH: menurut berkas, jawabannya { $expected }, atau nilai langkah ini lebih rendah
suite-wrong-move = SALAH: jawaban dalam berkas adalah langkah lain
suite-summary = Posisi: { $count }; benar: { $right }; salah: { $wrong }; galat: { $errors }; simpul: { $nodes }; waktu: { $time }
records-line = { $plies } langkah
records-summary = Permainan: { $count }; mengandung galat: { $errors }
busy = Sedang memproses

## Playing

play-moved = { $seat } memainkan { $choice }.
play-moved-with-value = { $seat } memainkan { $choice } (nilai { $value }, { $nodes } simpul).
play-passed = { $seat } tidak dapat melangkah, jadi lewat.
play-rolled = Dadu menunjukkan { $choice }.
play-chance = Hasil acak: { $choice }.
play-dealt = Kartu babak berikutnya dibagikan.
play-enter-deals = Tekan Enter untuk membagikan kartu babak berikutnya.
play-drew = { $seat } tidak dapat melangkah, jadi mengambil kartu.
play-thinking = { $seat } sedang berpikir…
play-hint-thinking = Mencari petunjuk…
play-hint = Petunjuk: { $choice }
play-undone = Langkah terakhir Anda dibatalkan.
play-dead = Dihitung mati: { $stones }
play-none-dead = Tidak ada batu yang dihitung mati.
play-count-commands = Untuk mengubah kelompok dari mati menjadi hidup atau sebaliknya, ketik tandai dan salah satu batunya, misalnya: tandai e5. Atau: batal, simpan BERKAS, keluar
play-saved = Tersimpan sebagai { $path }
play-commands = Ketik langkah, atau: batal, petunjuk, simpan BERKAS, keluar
play-keys-moving = {"["}←↑↓→] atau [Tab] pilih   [Enter] main   [:] ketik langkah
play-keys = {"["}u] batal   [h] petunjuk   [s] simpan   [n] main baru   [q] keluar
play-key-pass = [p] lewat
play-key-flip = [f] putar
play-key-mark = [Enter] mati atau hidup
play-prompt-keys = [Enter] setuju   [Esc] batal
play-moves = Langkah
play-type-move = Langkah:
play-save-as = Simpan sebagai:
play-confirm-overwrite = { $path } sudah ada. Ganti? (y/t)
play-confirm-leave = Permainan ini belum disimpan. Tinggalkan? (y/t)
play-file-exists = { $path } sudah ada. Gunakan nama lain, atau ketik: simpan! { $path }
play-no-move-here = Tidak ada langkah sah ke sana. Tekan Tab untuk berpindah ke langkah yang sah.
play-too-small = Jendela terlalu kecil untuk papan. Perbesar jendelanya, atau gunakan --plain.
play-needs-keyboard = masukan standar tidak dapat dipakai untuk berkas dan papan ketik sekaligus. Tulis nama berkasnya

## The command line

usage-unknown-argument = "{ $argument }" tidak dikenal di sini. Lihat: { $command } --help
usage-missing = { $arguments } harus diisi. Lihat: { $command } --help
usage-bad-value = { $argument } tidak boleh bernilai "{ $value }". Lihat: { $command } --help
usage-not-a-number = { $argument } harus berupa bilangan bulat mulai dari 0, bukan "{ $value }"
usage-conflict = { $argument } tidak dapat dipakai bersama { $other }
usage-twice = { $argument } ditulis dua kali
no-position-set = tidak ada posisi yang dapat ditelusuri karena posisi terakhir tidak terbaca. Kirim posisi lain
too-many-options = jumlah opsi melebihi batas, yaitu { $most }
maze-too-large-here = labirin ini terdiri atas { $height } baris dengan panjang hingga { $width } karakter, melebihi batas { $most } sel di sini. Untuk labirin yang lebih besar, gunakan perintah maze solve
nboard-game-over = permainan sudah selesai, jadi tidak ada langkah untuk dipilih
uci-usage = cara menulis perintah ini: { $usage }
gtp-other-game = GTP tersedia untuk go dan othello, bukan "{ $name }". Untuk catur, gunakan: langkah uci
help-usage = Pemakaian
help-commands = Perintah
help-arguments = Argumen
help-options = Opsi
help-about = Memilih langkah terbaik dalam permainan secara cepat, dengan algoritma yang diajarkan dalam kuliah kecerdasan buatan.
help-examples =
    Contoh:
    {"  "}langkah best othello --moves "f5 d6"
    {"  "}langkah best tree --position "[[4,7],[2,8]]" --agent alphabeta
    {"  "}langkah solve connect4 --moves 4444441235
    {"  "}langkah play tictactoe human rules
help-games = Daftar permainan dan opsinya
help-agents = Daftar agen dan opsinya
help-show = Tampilkan papan dan langkah yang sah
help-best = Pilih langkah
help-solve = Cari hasil pastinya
help-perft = Hitung daun pohon permainan
help-records = Periksa atau konversi berkas permainan
help-play = Bermain di terminal
help-api = Jawab permintaan JSON, satu per baris, lewat masukan dan keluaran standar
help-uci = Jalankan sebagai mesin catur untuk GUI, melalui Universal Chess Interface
help-nboard = Jalankan sebagai mesin Othello untuk GUI, melalui protokol NBoard
help-gtp = Jalankan sebagai mesin Igo atau Othello untuk GUI, melalui Go Text Protocol
help-bench = Jalankan serangkaian pencarian baku, lalu tampilkan sidik jumlah simpul dan kecepatannya
help-help = Tampilkan bantuan
help-version = Tampilkan versi
help-json = Tulis keluaran dalam JSON
help-seed = Seed untuk semua bilangan acak (bawaan: 0; selalu baru dalam "play")
help-lang = Bahasa: en atau id
help-game = Permainan, ditulis sebagai nama atau nama:kunci=nilai,kunci=nilai
help-agent = Agen, ditulis sebagai nama atau nama:kunci=nilai,kunci=nilai (bawaan: engine)
help-players = Agen atau "human" untuk setiap pemain (bawaan: human engine)
help-seat = Tampilkan hanya yang terlihat oleh pemain ini
help-position = Mulai dari posisi ini; - berarti dibaca dari masukan standar
help-file = Mulai dari akhir permainan dalam berkas ini; - berarti masukan standar
help-number = Nomor permainan dalam berkas, mulai dari 1
help-ply = Pakai hanya sekian langkah dari permainan dalam berkas. Langkah tiap pemain dihitung satu
help-moves = Mainkan dulu langkah-langkah ini, misalnya "f5 d6"
help-suite = Kerjakan setiap posisi dalam berkas ini, dan cocokkan dengan jawabannya
help-threads = Jumlah utas (thread) untuk pemecah (bawaan: 1)
help-time = Batas waktu untuk satu posisi (bawaan pemecah: 10min)
help-depth = Kedalaman, dalam langkah
help-divide = Rinci juga hitungannya untuk setiap langkah pertama
help-path = Nama berkas; - berarti masukan standar
help-to = Tulis permainan dalam format ini; "games" menampilkan daftar format
help-plain = Tampilkan sebagai baris teks biasa (seperti saat keluaran disalurkan), bukan layar penuh
custom-bad-position = "{ $text }" tidak terbaca sebagai posisi permainan ini. Posisi awalnya "{ $start }". Tulis langkah-langkahnya, atau ubah Rules::read agar menerima teks itu
help-completions = Cetak skrip pelengkap otomatis perintah dan opsi untuk shell
help-shell = bash, zsh, fish, powershell, atau elvish
help-manual = Cetak halaman man
file-too-long = berkas ini lebih besar dari { $megabytes } MB

## The terms of evaluations, and greedy's criteria. In English each is the name that is typed.

term-advance = kemajuan
term-again = jalan lagi
term-area = area
term-average = rata-rata
term-back-row = baris belakang
term-blockades = blokade
term-blocking = pembentukan blokade
term-captures = tangkapan
term-centre = tengah
term-corners = sudut
term-discs = keping
term-doubles = balak
term-edge = tepi
term-engine = evaluasi mesin
term-fits = kartu yang cocok
term-frontier = perbatasan
term-fullest = lubang terpenuh
term-gain = perolehan
term-hitter = pemakan pion
term-home = pion di rumah
term-kings = raja
term-largest-pile = tumpukan terbesar
term-liberties = napas
term-material = materi
term-men = bidak
term-mobility = mobilitas
term-most = ambilan terbanyak
term-nim-sum = jumlah nim
term-no-one-left-behind = pion paling belakang
term-open-lines = garis terbuka
term-out = pion yang keluar
term-piles = tumpukan
term-pips = jumlah mata
term-placement = penempatan
term-progress = jarak tempuh
term-prospects = prospek
term-quick-move = pion terdepan
term-risk = risiko
term-safety = keamanan
term-side = biji di sisi sendiri
term-squares = bobot petak
term-stable = keping stabil
term-stones = batu
term-store = lumbung
term-suit = angka terbanyak
term-threats = ancaman
term-tiles = jumlah kartu
term-density = densitas
term-profit = keuntungan
term-weight = bobot
term-value = nilai
term--weight = -bobot

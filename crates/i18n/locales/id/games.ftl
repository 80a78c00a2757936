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

unknown-game = tidak ada permainan "{ $name }". Permainan yang tersedia: { $names }
unknown-agent = tidak ada agen "{ $name }". Agen untuk { $game }: { $names }
agent-misfit = "{ $name }" tidak dapat memainkan { $game }: { $need } ({ $games }). Agen untuk { $game }: { $names }
need-rules = agen ini memerlukan permainan yang dimenangkan dengan melengkapi garis
need-expectimax = agen ini memerlukan permainan dengan unsur peluang dan tanpa informasi tersembunyi
need-maxn = agen ini memerlukan permainan yang bisa dimainkan lebih dari dua pemain
need-minimax = agen ini memerlukan permainan tanpa dadu dan tanpa kartu tersembunyi, atau yang menyediakannya untuk kartu terbuka
need-alphabeta = agen ini memerlukan permainan tanpa dadu dan tanpa kartu tersembunyi, atau yang menyediakannya untuk kartu terbuka
need-backtracking = agen ini memerlukan permainan dua pemain tanpa dadu dan tanpa informasi tersembunyi
need-mcts = agen ini memerlukan permainan tanpa informasi tersembunyi
need-ismcts = agen ini memerlukan permainan dengan kartu tersembunyi
need-divide-and-conquer = agen ini memerlukan kartu di tangan untuk dibagi
tree-not-for-minimax = "{ $name }" tidak dapat menelusuri pohon dengan simpul peluang atau nilai untuk tiap pemain. Pakailah expectimax, maxn, atau mcts
human-is-no-agent = "human" tidak menerima opsi, dan hanya dipakai dalam "play". Agen yang tersedia: { $names }
unknown-format = { $game } tidak dapat ditulis sebagai "{ $name }". Format yang tersedia: { $names }
unknown-command = tidak ada perintah "{ $name }". Perintah yang tersedia: { $names }
unknown-option = { $owner } tidak memiliki opsi "{ $name }". Opsinya: { $names }
no-options = { $owner } tidak menerima opsi, tetapi diberi "{ $name }"
option-without-value = "{ $text }" tidak berbentuk kunci=nilai. Koma memisahkan opsi, jadi tulislah desimal dengan titik, misalnya 0.5, dan gabungkan kriteria dengan +
option-twice = opsi "{ $name }" diberikan dua kali
bad-option-value = { $name } tidak boleh "{ $value }". Nilai yang diterima: { $accepts }
unknown-criterion = greedy tidak dapat menyeleksi menurut "{ $name }". Gabungkan pilihan berikut dengan +: { $names }
bad-evaluation = "{ $text }" bukan fungsi evaluasi. Tulislah penjumlahan seperti a+5*b dari suku berikut: { $terms }
line-does-not-fit = garis sepanjang { $k } tidak muat di papan { $m } kolom dan { $n } baris
go-too-much-handicap = papan berukuran { $size } hanya memiliki tempat untuk { $most } batu handicap
dominoes-teams-need-four = teams=on memerlukan empat pemain

## Moves

illegal-move = { $word } tidak sah untuk { $seat } di sini. Langkah yang sah: { $legal }
illegal-hidden-move = langkah ke-{ $number } tidak dapat dimainkan oleh { $seat }
not-a-move = "{ $word }" bukan langkah. Langkah yang sah: { $legal }
ambiguous-move = { $word } bisa berarti salah satu dari: { $moves }
must-capture = { $word } tidak sah, karena wajib memakan: { $legal }
must-jump-on = { $word } tidak sah, karena lompatan harus diteruskan selama bisa: { $moves }
go-off-board = { $word } tidak ada di papan, yang terbentang dari a1 sampai { $last } tanpa kolom i
go-occupied = { $word } sudah berisi batu. Pilih titik yang kosong, atau pass
go-suicide = { $word } adalah bunuh diri: tidak menangkap apa pun, dan kelompoknya sendiri kehabisan napas
go-repetition = { $word } mengulang posisi sebelumnya, dan itu dilarang aturan ko
ludo-blockade-in-way = Sebuah blokade menghalangi jalan pion.
ludo-captured = Pion { $seat } ditangkap dan kembali ke kandangnya.
connect4-column-full = kolom { $column } sudah penuh
ludo-roll-first = dadu harus dilempar sebelum { $word }. Lemparan ditulis d1 sampai d6
move-after-end = "{ $word }" muncul setelah permainan selesai
no-move-listed = permainan ini tidak mencantumkan langkah sah bagi pihak yang mendapat giliran. Jika kartunya tersembunyi, tuliskan kartu itu di posisinya
nobody-to-move = permainan sudah selesai, jadi tidak ada langkah untuk dipilih. "show" menampilkan hasilnya
chance-to-move = giliran berikutnya ditentukan oleh peluang, jadi belum ada yang dapat dipilih. Berikan hasilnya dengan --moves, salah satu dari: { $results }
no-solver = { $game } tidak memiliki pemecah eksak, karena permainannya bisa berlangsung tanpa akhir. "best" memberi langkah yang kuat dan peluang menangnya
no-solver-given = { $game } tidak memiliki pemecah eksak. "best" memberi langkah yang kuat
dominoes-own-hand-unseen = kartu { $seat }, yang mendapat giliran, belum lengkap. Tulislah kartunya sebagai ganti tanda ?
dominoes-solve-needs-hands = hanya pembagian yang semua kartunya diketahui yang dapat dipecahkan. Tulislah kartunya sebagai ganti setiap ?, atau pakailah "best"
not-your-turn = sekarang bukan giliran pemain manusia
nothing-to-undo = tidak ada langkah Anda yang dapat dibatalkan
nothing-to-count = batu mati hanya ditandai dalam permainan Igo yang sudah selesai
no-stone-there = tidak ada batu di "{ $word }". Sebutkan satu batu dari kelompoknya, misalnya e5
too-many-players = ada { $given } pemain yang disebut, padahal { $game } hanya untuk { $seats } pemain

## Positions

bad-cell = "{ $letter }" di baris { $row }, kolom { $column } bukan x, o, atau . (kosong)
wrong-row-count = papan harus terdiri atas { $rows } baris, bukan { $found }. Tulislah dari atas, misalnya { $example }
wrong-row-length = baris { $row } harus terdiri atas { $columns } petak, bukan { $found }
wrong-piece-counts = x berjumlah { $crosses } dan o berjumlah { $noughts }, padahal x melangkah lebih dulu, jadi x harus sama banyak dengan o atau lebih satu
played-after-win = ada langkah yang dimainkan setelah { $winner } melengkapi garis
floating-stone = ada keping di kolom { $column } yang petak di bawahnya kosong
unreachable-stacking = susunan keping ini tidak mungkin terjadi jika x dan o bergiliran dan berhenti pada empat sejajar pertama
bad-square = "{ $letter }" di petak ke-{ $place } bukan X (hitam), O (putih), atau - (kosong)
wrong-square-count = papan harus terdiri atas { $cells } petak, bukan { $found }. Tulislah X, O, atau - untuk tiap petak, baris demi baris mulai a1, lalu spasi dan pihak yang mendapat giliran
missing-side = pihak yang mendapat giliran belum ditulis. Setelah { $cells } petak, tulislah spasi lalu X (hitam) atau O (putih)
no-discs = tidak ada keping di papan
gtp-full-board-only = lewat GTP, Othello hanya dimainkan di papan 8×8
weights-not-a-number = "{ $text }" dalam tabel bobot bukan angka. Tabel hanya berisi angka, tanpa judul, dan desimal memakai titik
weights-wrong-count = tabel bobot berisi { $found } angka, padahal papan { $side }×{ $side } memerlukan { $cells }. Buang nomor baris, dan tulis desimal dengan titik
weights-unused = weights adalah tabel untuk suku { $term }, yang tidak dipakai evaluasi ini. Tambahkan, misalnya eval={ $term }
nim-bad-piles = "{ $text }" bukan daftar tumpukan. Sambungkan paling banyak { $piles } angka dari 0 sampai { $objects } dengan -, misalnya 1-3-5-7
nim-no-objects = semua tumpukan kosong
nim-taken = Dari tumpukan { $pile } diambil { $count }.
congklak-bad-position = tulislah lubang tiap pihak lalu lumbungnya, dan terakhir pemain yang mendapat giliran, misalnya { $example }
congklak-other-holes = satu pihak punya { $found } lubang, padahal permainannya { $holes }. Berikan jumlahnya, misalnya congklak:holes=5
congklak-too-many = papan paling banyak berisi { $most } biji
congklak-again = Biji terakhir jatuh di lumbung, jadi { $seat } jalan lagi.
congklak-passed-over = { $seat } tidak punya biji, jadi dilewati.
congklak-captured = Biji terakhir menembak { $count } biji di lubang seberang.
damdaman-bad-position = tulislah ke-37 titik dari baris 9 ke bawah, dengan b dan w untuk bidak, B dan W untuk raja, dan . untuk kosong; lalu pihak yang mendapat giliran. Posisi awalnya { $example }
damdaman-piece-count = papan harus berisi bidak, dan tiap pihak paling banyak { $most }
damdaman-uncrowned = bidak di { $point } ada di baris terjauhnya, jadi seharusnya raja. Tulislah dengan huruf kapital
damdaman-dam = Dam! Kesempatan memakan dilewatkan, jadi { $seat } memilih bidak untuk diambil. Sisa: { $count }.
note-at-least = Pihak yang mendapat giliran menang dengan selisih paling sedikit { $value }: { $count } langkah ini memastikannya, apa pun yang dilakukan lawan. Selisih persisnya di luar jangkauan.
ending-no-capture = empat puluh langkah tanpa memakan
ending-took-last = benda terakhir diambil
ending-other-took-last = pihak lawan mengambil benda terakhir
bad-checkers-position = "{ $text }" bukan bagian dari posisi. Tulislah pihak yang mendapat giliran, lalu petak tiap pihak, dengan K di depan raja, misalnya B:W21,22,K30:B1,2
square-twice = petak { $square } disebut dua kali
too-many-pieces = { $seat } memiliki { $found } bidak, padahal paling banyak { $most }
no-pieces = tidak ada bidak di papan
checkers-large-board = { $text } memerlukan papan dengan lebih dari 32 petak, seperti dam Internasional 10×10. Di sini hanya ada dam Inggris 8×8
checkers-other-kind = permainan ini GameType { $number }, yaitu { $name }. Di sini hanya ada GameType 21, dam Inggris 8×8
fen-rank-count = FEN harus terdiri atas 8 baris yang dipisah /, bukan { $found }. Contohnya rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -
fen-rank-length = baris { $rank } harus terdiri atas 8 petak, bukan { $found }
fen-bad-piece = "{ $letter }" di baris { $rank } bukan buah catur (KQRBNP untuk Putih, kqrbnp untuk Hitam) atau jumlah petak kosong
fen-missing-side = pihak yang mendapat giliran belum ditulis. Setelah papan, tulislah spasi lalu w (Putih) atau b (Hitam)
fen-king-count = { $seat } memiliki { $found } raja, padahal harus satu
fen-pawn-count = { $seat } memiliki { $found } pion, padahal paling banyak 8
fen-pawn-on-end-rank = ada pion di { $square }, padahal pion tidak mungkin berada di baris pertama atau terakhir
fen-kings-touch = kedua raja berdampingan
fen-waiting-side-in-check = { $seat } sedang diskak, padahal giliran ada pada lawannya
fen-bad-castling = "{ $text }" bukan daftar hak rokade. Tulislah sebagian dari KQkq, atau -
fen-castling-impossible = hak rokade { $right } memerlukan raja dan bentengnya di baris pertama
checkers-lettered-squares = { $text } menamai petak dengan huruf, seperti dam Rusia dan dam Brasil. Di sini hanya ada dam Inggris, yang petaknya bernomor 1 sampai 32
fen-perhaps-chess960 = { $problem }. Untuk Chess960, pakai chess:variant=960, atau opsi UCI_Chess960 di GUI
fen-castling-without-rook = hak rokade { $right } memerlukan benteng di { $square }
fen-castling-without-king = hak rokade { $right } memerlukan raja di { $square }
fen-bad-en-passant = "{ $text }" bukan petak en passant dari pion yang baru maju dua petak. Tulislah - jika tidak ada
fen-bad-counter = "{ $text }" bukan hitungan langkah dari 0 sampai 65535
fen-left-over = "{ $text }" muncul setelah FEN, dan bukan operasi EPD seperti bm Qg6;. Tulislah "moves" sebelum daftar langkah
chess-variant = permainan ini varian "{ $name }", padahal di sini hanya ada catur standar dan Chess960
go-bad-size = ukuran papannya { $size }, padahal di sini hanya ada papan persegi dengan { $least } sampai { $most } garis
go-missing-side = pihak yang mendapat giliran belum ditulis. Setelah baris terakhir, tulislah spasi lalu b (Hitam) atau w (Putih)
go-no-liberty = kelompok di { $point } tidak memiliki napas, jadi tidak mungkin ada di papan
wrong-player-count = posisi ini memiliki { $found } pemain, yang dipisah /, padahal yang diperbolehkan hanya: { $allowed }
ludo-fields = posisi terdiri atas pion tiap pemain, pemain yang mendapat giliran, dan dadu, misalnya 0,0,5,12/0,0,0,0/0,0,0,0/0,0,0,0 1 6
ludo-pawn-count = pemain { $seat } memiliki { $found } pion, padahal harus 4
ludo-bad-progress = "{ $text }" pada pemain { $seat } bukan kemajuan pion, yaitu dari 0 (kandang) sampai 57 (rumah)
ludo-bad-die = "{ $text }" bukan hasil lemparan: dadu menunjukkan 1 sampai 6
ludo-bad-sixes = "{ $text }" bukan jumlah angka enam sebelumnya pada giliran ini, yaitu 0, 1, atau 2
ludo-third-six = Angka enam ketiga berturut-turut tidak berlaku, dan giliran berakhir.
ludo-shared-square = pion pemain { $seat } di { $progress } berada sepetak dengan pion pemain lain, dan itu hanya boleh dengan rules=mobile
ludo-two-winners = lebih dari satu pemain sudah membawa keempat pionnya ke rumah, padahal permainan selesai pada yang pertama
dominoes-fields = posisi terdiri atas kartu tiap pemain, kartu yang sudah turun, dan pemain yang mendapat giliran, misalnya 6-1,5-4,3-1/?3/?3/?2 3-2,2-2 1. Dengan target=N, poin tiap pemain boleh menyusul
dominoes-bad-tile = "{ $text }" bukan kartu, yaitu dua angka dari 0 sampai 6, misalnya 3-4
dominoes-tile-twice = kartu { $tile } muncul dua kali, padahal hanya ada satu
dominoes-already-laid = kartu { $tile } sudah ada di meja, dan tidak dapat dipasang dua kali
dominoes-moves-need-a-deal = langkah saja belum menjadi permainan domino: posisi memuat kartu tiap pemain, misalnya 6-1,5-4,3-1/?3/?3/?2 3-2,2-2 1, dan --moves melanjutkannya
dominoes-does-not-join = { $tile } tidak menyambung ke rangkaian, yang ujung terbukanya: { $ends }
dominoes-too-many-unseen = ada { $unseen } kartu tak terlihat di tangan, padahal dari 28 kartu hanya tersisa { $left }
dominoes-two-out = lebih dari satu pemain sudah habis kartunya, padahal permainan selesai pada yang pertama
dominoes-bad-scores = "{ $text }" bukan poin tiap pemain, yang harus di bawah target dan sama untuk pasangan
tree-not-a-leaf = seharusnya ada angka atau kurung, bukan "{ $text }". Pohon ditulis [[4,7],[2,8]] atau A[B[D:4,E:7],C[F:2,G:8]], simpul peluang [1/4:3,3/4:7], dan hasil tiap pemain <3,5,2>
never-closed = tanda { $bracket } ini tidak ditutup
tree-left-over = "{ $text }" muncul setelah akhir pohon. Seluruh pohon harus diapit sepasang kurung
tree-no-children = kurung ini kosong, padahal simpul harus memiliki anak atau nilai
tree-leaf-or-name = { $text } bisa berarti daun, atau nama simpul sesudahnya. Beri koma setelah daun, atau titik dua setelah nama
tree-decimal-comma = koma di sini bisa berarti pemisah daun atau tanda desimal. Tulislah desimal dengan titik, misalnya [3.5, 2.5]
tree-flat-row = deretan { $leaves } daun belum berbentuk pohon. Tambahkan kurung, atau berikan faktor percabangan, misalnya tree:branching=2
tree-uneven-row = { $leaves } daun tidak pas untuk pohon yang setiap simpulnya memiliki { $branching } anak
tree-too-large = pohon terlalu besar. Batasnya { $levels } tingkat, { $children } anak per simpul, dan { $nodes } simpul
tree-bad-odds = setiap anak simpul peluang memerlukan peluang, dan jumlahnya harus 1, bukan { $total }. Tulislah seperti [1/4:3, 0.75:7]
tree-uneven-payoffs = setiap daun harus memiliki jumlah nilai yang sama, satu untuk tiap pemain dan paling banyak { $most }, misalnya [<1,2,3>,<4,0,2>]
tree-infinite-mean = pohon dengan simpul peluang tidak boleh berdaun tak hingga, karena rata-ratanya tidak ada. Pakailah bilangan yang besar
no-such-seat = tidak ada pemain "{ $seat }": nomor pemain adalah 1 sampai { $seats }

## Files

not-text = ini bukan berkas teks. Berkas UTF-16 memerlukan byte-order mark; menyimpannya sebagai UTF-8 juga bisa
line-too-long = baris ini lebih panjang dari { $megabytes } MB
read-failed = gagal membaca: { $reason }
cannot-open = tidak dapat membuka { $path }: { $reason }
cannot-write = tidak dapat menulis { $path }: { $reason }
no-games = berkas ini tidak berisi permainan atau posisi { $game }
no-such-game = tidak ada permainan ke-{ $number }: berkas ini berisi { $count }, dihitung mulai dari 1
no-such-ply = tidak ada langkah ke-{ $ply }: permainan ini berisi { $plies } langkah
bad-answer = "{ $text }" bukan skor dan bukan LANGKAH:SKOR
bad-saved-game = permainan tersimpan ini rusak: { $reason }
unknown-saved-version = berkas ini "{ $format }" versi { $version }, sedangkan rilis ini membaca "langkah-game" sampai versi { $known }
saved-other-game = ini permainan { $found }, bukan { $asked }
transcript-needs-usual-start = transkrip tidak dapat memuat permainan yang tidak dimulai dari posisi awal biasa. Format json bisa
othello-other-size = ukuran papannya "{ $size }", padahal permainannya { $side }×{ $side }. Othello dimainkan sebagai othello:size=8, 6, atau 4
wthor-not-games = berkas WTHOR ini berisi nama atau teka-teki. Permainannya ada di berkas berakhiran .wtb
wthor-cut-short = berkas terpotong: kepalanya menyebut { $promised } permainan, tetapi isinya { $found }
ggf-bad-tag = seharusnya ada tag seperti B[f5], bukan "{ $text }"
ggf-unopened = permainan tidak diawali dengan (;
ggf-unclosed = permainan tidak diakhiri dengan ;)
ggf-wrong-colour = { $word } dicatat untuk { $seat }, padahal bukan gilirannya
bad-tag = seharusnya ada tag seperti [Event "Nama"], bukan: { $text }
ballot-mismatch = langkah-langkah "{ $name }" tidak menghasilkan posisi yang tercantum
sgf-bad-property = seharusnya ada properti seperti B[pd], bukan "{ $text }"
sgf-bad-point = [{ $text }] bukan titik di papan berukuran { $size }. Titik ditulis dengan dua huruf, mulai dari [aa] di kiri atas
sgf-too-many-properties = sebuah simpul memiliki lebih dari { $most } properti, padahal itu batasnya
go-foreign-format = berkas ini berformat { $format }, yang tidak dibaca di sini. Bukalah di program Go seperti Sabaki, lalu simpan sebagai SGF
othello-sgf = berkas ini Othello dalam format SGF, yang tidak dibaca di sini. Simpan permainannya sebagai GGF, atau tulis langkahnya sebagai teks, misalnya f5d6c3
foreign-json = berkas ini JSON dari program lain, bukan permainan yang disimpan Langkah. Tulis langkahnya sebagai teks, satu permainan per baris
sgf-unopened = ada langkah di luar permainan. Permainan diawali dengan (; dan tanda kurungnya harus berpasangan
never-opened = tanda { $bracket } ini tidak memiliki pembuka
begins-late = langkahnya dimulai dari nomor { $number }, tanpa tag FEN yang menyebutkan posisinya
variations-too-deep = variasinya bersarang lebih dari { $levels } tingkat
game-too-long = permainan ini terlalu panjang. Batasnya 16 MB teks, 200.000 langkah dan catatan, serta 50.000 variasi dalam json
saved-no-such-place = permainan tersimpan ini rusak: langkah ke-{ $ply } pada jalur { $line } disebut, padahal tidak ada
bad-request = permintaan tidak dipahami: { $reason }
reply-too-long = jawabannya akan lebih panjang dari { $megabytes } MB. Mintalah sebagian demi sebagian, atau pakai baris perintah, yang tidak memiliki batas ini
request-needs-file = permintaan ini memerlukan isi berkas, sebagai "text" atau "base64"

## Searches that cannot end

halt-time = pencarian tidak selesai dalam batas waktunya. Perkecil depth=, atau perbesar time= (bawaannya { $seconds }s)
halt-nodes = pencarian tidak selesai dalam batas simpulnya. Perkecil depth= atau perbesar nodes=
halt-memory = pencarian kehabisan memori. Perkecil depth=, atau atur memory= (dalam MB) sesuai kemampuan komputer
halt-cancelled = pencarian dibatalkan
web-chance-to-move = giliran berikutnya ditentukan oleh peluang, jadi belum ada yang dapat dipilih. Tambahkan hasilnya pada langkah, salah satu dari: { $results }
web-dominoes-moves-need-a-deal = langkah saja belum menjadi permainan domino: posisi memuat kartu tiap pemain, misalnya 6-1,5-4,3-1/?3/?3/?2 3-2,2-2 1
web-halt-out-of-reach = posisi ini terlalu jauh dari akhir permainan untuk dipecahkan
web-halt-unsolved = posisi belum terpecahkan dalam { $time }
web-note-first-game = Berkas ini berisi lebih dari satu permainan, dan yang dipakai adalah yang pertama.
halt-out-of-reach = posisi ini terlalu jauh dari akhir permainan untuk dipecahkan. "best" memberi langkah yang kuat, dan --time memberi waktu lebih lama
halt-unsolved = posisi belum terpecahkan dalam { $time }. Tambah waktunya dengan --time, misalnya --time 2h
halt-perft = kedalaman { $depth } berarti sekitar 10^{ $zeros } posisi, terlalu banyak untuk dihitung. Perkecil kedalamannya

## Notes

note-stated-depth = Akhir permainan terlalu jauh untuk pencarian ini, jadi kedalamannya dibatasi { $depth } langkah. Atur kedalaman lain dengan depth=N.
note-failed-attempt = Waktunya mencakup percobaan awal untuk mencari sampai akhir permainan, sedangkan jumlah simpulnya tidak. Dengan depth=N percobaan itu tidak dilakukan.
note-depth-not-reached = Pencarian dihentikan setelah { $seconds } detik, sebelum mencapai kedalamannya. Tambah waktunya dengan time=.
note-signs-only = Runut-balik hanya mencari siapa yang menang: daun positif berarti MAX menang dan daun negatif berarti MIN menang. "minimax" memberi nilai pohonnya.
note-empty-centre = Ada petak tengah yang kosong, jadi posisi ini tidak mungkin terjadi dalam permainan.
note-crowned = Ada bidak di baris terakhirnya yang belum menjadi raja, dan kini dijadikan raja.
note-title = Baris { $line } dianggap judul: { $text }
note-seed-kept = Seed permainan ini tetap dipakai, karena kartunya bergantung padanya.
note-over-deals = Nilainya adalah rata-rata dari { $deals } pembagian acak kartu yang tak terlihat.
note-tree-name = "{ $name }" dianggap sebagai nama. Peluang ditulis seperti [1/4:3, 0.75:7] atau [25%:3, 75%:7], dan pemain yang mendapat giliran, misalnya @3, ditulis sesudah pohon.
note-hand-unscored = Pertandingan berakhir di sini, karena babak tidak dapat dinilai jika ada kartu yang tidak diberikan.
note-against-all = Nilai yang terbukti adalah hasil yang dapat dipaksakan pemain itu jika semua pemain lain melawannya.
note-boneyard-seen = Urutan kartu sisa ditentukan oleh seed, dan pencarian melihatnya.
note-one-hand = Nilai ini berlaku untuk babak ini, bukan untuk seluruh pertandingan.
note-own-hand-only = Agen ini hanya melihat kartunya sendiri. "solve", minimax, alphabeta, dan maxn memakai semua kartu yang diberikan.
note-on-line = Baris { $line }: { $note }
note-other-rules = Baris { $line } diikuti sebagaimana dimainkan, walaupun { $problem }.
note-komi = Baris { $line } menulis komi { $written }, yang dibaca sebagai { $komi } poin.
note-result-differs = Hasil di catatan { $result }, sedangkan hitungan di sini { $count }. Yang berlaku adalah hasil di catatan.
go-doubtful = Kelompok yang meragukan: { $groups }. Kelompok itu bisa hidup atau mati. Lanjutkan permainan untuk memastikannya.
note-rights-dropped = Hak rokade atau en passant yang mustahil telah dibuang: { $problem }.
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
game-tictactoe = Tiga sejajar di papan 3×3. Langkah berupa petak, a1 sampai c3, atau 1 sampai 9.
title-tictactoe = Tic-tac-toe
blurb-tictactoe = Tiga berderet. Bisakah komputer dikalahkan?
rules-tictactoe =
    x jalan lebih dulu. Bergantian menandai petak kosong.
    Tiga tanda sebaris, sekolom, atau sediagonal berarti menang. Papan penuh tanpa deretan seperti itu berarti seri.

game-mnk = k sejajar di papan m kolom dan n baris. Langkah berupa petak, misalnya b2.
title-mnk = Permainan m,n,k
blurb-mnk = k berderet di papan apa saja, sampai gomoku.
rules-mnk =
    Tic-tac-toe pada m kolom dan n baris. x jalan lebih dulu.
    k tanda atau lebih yang sebaris, sekolom, atau sediagonal berarti menang. Dengan 15, 15, dan 5 jadilah gomoku.

game-connect4 = Jatuhkan keping hingga empat sejajar. Langkah berupa kolom, 1 sampai 7.
title-connect4 = Connect Four
blurb-connect4 = Jatuhkan keping hingga empat berderet.
rules-connect4 =
    Bergantian menjatuhkan keping ke satu kolom. Keping jatuh ke tempat kosong terbawah. Keping merah, bertanda x, jalan lebih dulu.
    Empat keping sebaris, sekolom, atau sediagonal berarti menang. Papan penuh tanpa deretan seperti itu berarti seri.

game-othello = Apit keping lawan untuk membaliknya; keping terbanyak menang. Langkah berupa petak, misalnya f5.
title-othello = Othello
blurb-othello = Apit keping lawan, lalu balikkan.
rules-othello =
    Hitam jalan lebih dulu. Letakkan keping sehingga bersama keping Anda yang lain ia mengapit deretan lurus keping lawan. Semua deretan yang terapit dibalik.
    Jika tidak ada langkah seperti itu, Anda lewat. Saat kedua pihak tidak dapat melangkah, pemilik keping terbanyak menang.

game-checkers = Dam Inggris: lompati bidak lawan sampai lawan tidak dapat melangkah. Langkah berupa nomor petaknya, misalnya 11-15 atau 2x9x18.
title-checkers = Dam
blurb-checkers = Lompati bidak lawan, dan jadikan bidakmu raja.
rules-checkers =
    Hitam jalan lebih dulu. Bidak maju satu petak secara diagonal. Di baris terjauh ia menjadi raja, yang juga boleh mundur.
    Makan dengan melompati bidak lawan ke petak kosong di belakangnya. Jika dapat memakan, Anda wajib memakan, kecuali pilihan itu diubah, dan lompatan berlanjut selama mungkin. Menjadi raja mengakhirinya.
    Pihak yang tidak dapat melangkah kalah. Posisi yang sama tiga kali berarti seri, begitu pula empat puluh langkah tiap pihak tanpa memakan dan tanpa bidak biasa bergerak.

game-chess = Skakmat raja lawan. Langkah ditulis dalam SAN atau UCI, misalnya Nf3 atau g1f3.
title-chess = Catur
blurb-chess = Skakmat raja lawan.
rules-chess =
    Putih jalan lebih dulu. Menang dengan skakmat: serang raja lawan hingga ia tidak dapat lolos.
    Benteng bergerak lurus, gajah diagonal, dan menteri keduanya. Raja bergerak satu petak. Kuda melompat membentuk L. Pion maju satu petak, atau dua dari tempat awalnya, memakan secara diagonal, dan dipromosikan di baris terakhir.
    Untuk rokade, geser raja dua petak ke arah benteng. En passant ditawarkan bila sah.
    Pat, buah yang tidak cukup untuk mat, posisi yang sama tiga kali, dan lima puluh langkah tiap pihak tanpa memakan atau menggerakkan pion berarti remis.

game-go = Kuasai lebih banyak wilayah papan, dengan penghitungan area. Langkah berupa titik, misalnya e5, atau pass.
title-go = Igo
blurb-go = Kepung wilayah yang lebih luas.
rules-go =
    Hitam jalan lebih dulu. Letakkan batu di persilangan, atau lewat. Kelompok yang tidak bersebelahan dengan titik kosong tertangkap.
    Anda tidak boleh membuat kelompok sendiri kehabisan titik seperti itu, atau mengulang posisi sebelumnya.
    Dua kali lewat mengakhiri permainan. Tiap pihak menghitung batunya dan titik yang dikepungnya, dan Putih menambah komi. Komputer mengusulkan batu yang mati, dan Anda dapat mengoreksinya.

game-ludo = Bawa empat pion ke rumah. Lemparan ditulis d1 sampai d6, dan langkah berupa kemajuan pion dari dan ke, misalnya 5-11.
title-ludo = Ludo
blurb-ludo = Bawa empat pion pulang, dengan dadu.
rules-ludo =
    Lempar dadu, lalu jalankan satu pion sebanyak itu searah jarum jam. Angka enam mengeluarkan pion dan memberi lemparan lagi; enam ketiga berturut-turut hangus.
    Mendarat pada pion yang sendirian memulangkannya ke kandang. Masuk rumah harus dengan angka yang pas. Yang pertama membawa empat pion ke rumah menang.
    Dalam aturan klasik, dua pion sewarna menjadi blokade yang tidak dapat ditempati atau dilewati warna lain. Aturan ponsel tidak mengenal blokade, petak awal dan bintang aman, dan memakan atau masuk rumah memberi lemparan lagi.

game-dominoes = Sambungkan kartu, dan sisakan titik paling sedikit. Langkah berupa kartu, dengan angka penyambungnya di depan, misalnya 3-4.
title-dominoes = Domino
blurb-dominoes = Habiskan kartu melawan tangan tertutup. Ada gaple juga.
rules-dominoes =
    Setiap pemain mendapat tujuh kartu. Bergiliran, pasang kartu yang cocok dengan ujung terbuka. Jika dapat main Anda wajib main, jika tidak Anda lewat.
    Yang pertama kehabisan kartu menang. Jika tidak ada yang dapat main, jumlah mata terkecil menang.
    Dalam aturan bercabang, kartu terkecil membuka permainan dan setiap balak mencabangkan rantai. Gaple hanya berujung dua. Block dibuka dengan balak tertinggi, dan dalam draw pemain yang tidak dapat main mengambil kartu sisa.
    Jika berpasangan, yang duduk berseberangan satu tim. Dengan target, putaran diulang sampai ada yang mencapai poin itu.
title-gomoku = Gomoku
blurb-gomoku = Lima sejajar di papan 15×15.
title-gaple = Gaple
blurb-gaple = Domino Indonesia, dengan dua ujung terbuka.
game-congklak = Taburkan biji mengelilingi papan, dan kumpulkan yang terbanyak di lumbung. Langkahnya salah satu lubang sendiri, mulai dari 1.
title-congklak = Congklak
blurb-congklak = Taburkan biji, dan penuhi lumbung Anda.
rules-congklak = Pilih salah satu lubang Anda. Bijinya ditaburkan satu per lubang, menuju lumbung Anda lalu terus mengelilingi papan. Lumbung lawan dilewati.
    Jika biji terakhir jatuh di lumbung Anda, Anda jalan lagi. Jika jatuh di lubang yang berisi, semua bijinya diambil dan ditaburkan lagi.
    Jika jatuh di lubang kosong, giliran Anda selesai. Jika lubang itu milik Anda dan lubang di seberangnya berisi, biji di seberang dan biji terakhir masuk ke lumbung Anda (menembak).
    Pemain yang tidak punya biji dilewati. Setelah semua lubang kosong, lumbung yang lebih penuh menang.
game-damdaman = Enam belas bidak tiap pihak melangkah dan melompat di garis-garis 37 titik. Langkahnya titik-titiknya, misalnya c4-c5 atau c6xc4xa4.
title-damdaman = Dam-daman
blurb-damdaman = Melompat mengikuti garis, enam belas bidak tiap pihak.
rules-damdaman = Hitam jalan lebih dulu. Bidak melangkah mengikuti garis ke titik berikutnya: maju, serong maju, atau ke samping. Di baris terjauh bidak menjadi raja, yang boleh juga mundur.
    Memakan dilakukan dengan melompati bidak lawan mengikuti garis, ke arah mana pun. Jika dapat memakan, Anda wajib memakan, dan lompatan diteruskan selama masih bisa.
    Pihak yang tidak punya langkah kalah. Posisi yang sama tiga kali berarti seri, begitu pula empat puluh langkah tiap pihak tanpa memakan.
    Opsinya memberi aturan daerah lain. Dengan aturan dam, pemain yang tidak memakan kehilangan tiga bidak pilihan lawan. Raja terbang melangkah dan memakan sepanjang garis.
game-nim = Ambil berapa pun benda dari satu tumpukan; yang mengambil benda terakhir menang. 3x2 mengambil dua dari tumpukan ketiga.
title-nim = Nim
blurb-nim = Ambil dari satu tumpukan, dan ambil yang terakhir.
rules-nim = Pada giliran Anda, ambil benda sebanyak yang Anda mau dari satu tumpukan. Anda harus mengambil paling sedikit satu.
    Yang mengambil benda terakhir menang. Dalam misère, yang mengambilnya kalah.

game-tree = Pohon permainan yang Anda ketik, misalnya [[4,7],[2,8]]. Langkah berupa nomor anak.
title-tree = Pohon permainan
blurb-tree = Ketik sebuah pohon, lalu telusuri.
rules-tree =
    MAX dan MIN bergiliran memilih anak, dari akar ke bawah.
    Daun yang dicapai adalah hasilnya. MAX ingin nilainya tinggi, dan MIN ingin nilainya rendah.

agent-human = Pemain manusia, dalam "play".
agent-random = Sembarang langkah yang sah.
agent-first = Brute force: langkah sah yang pertama, tanpa menimbang nilainya.
agent-greedy = Langkah yang tampak terbaik saat ini, tanpa melihat ke depan.
agent-rules = Daftar aturan: menang, halangi, buat ancaman ganda, cegah ancaman ganda, ancam, cegah ancaman.
agent-minimax = Menelusuri seluruh pohon: MAX mengambil nilai terbesar dan MIN nilai terkecil.
agent-alphabeta = Minimax yang memangkas cabang yang tidak dapat mengubah hasil.
agent-negamax = Alfa-beta dengan satu aturan bagi kedua pemain: ambil yang terbesar, dan balik tandanya antar-aras.
agent-negascout = Negamax yang menguji tiap langkah berikutnya dengan jendela nol, dan mencari ulang hanya jika lebih baik.
agent-mtdf = Mengulang pencarian berjendela nol, dengan tabel, sampai batas bawah dan batas atas bertemu.
need-negamax = { need-backtracking }
need-negascout = { need-backtracking }
need-mtdf = { need-backtracking }
agent-backtracking = Runut-balik: mencari kemenangan pasti, lalu seri pasti, dan meninggalkan cabang begitu terbantah.
agent-expectimax = Minimax dengan simpul peluang, yang mengambil rata-rata berbobot anak-anaknya.
agent-maxn = Setiap simpul memiliki nilai untuk tiap pemain, dan tiap pemain mengambil yang terbaik bagi dirinya.
agent-divide-and-conquer = Membagi dua kartu di tangan berulang-ulang, menyimpan yang cocok, dan memainkan yang terbesar.
agent-ismcts = Pencarian Monte Carlo yang membagikan ulang kartu tak terlihat pada setiap simulasi.
agent-mcts = Monte Carlo tree search (UCT): simulasi acak, lebih banyak untuk langkah yang lebih baik.
agent-engine = Pemain terkuat untuk permainan ini.
option-m = Jumlah kolom.
option-n = Jumlah baris.
option-k = Panjang garis untuk menang.
option-root = Pihak yang memilih di akar.
option-branching = Membangun pohon dari deretan daun, dengan faktor percabangan ini.
option-capture = Apakah memakan itu wajib; optional adalah aturan rumahan.
option-size = Jumlah garis tiap sisi. Posisi atau rekaman membawa ukurannya sendiri.
option-komi = Poin tambahan untuk Putih.
option-scoring = Yang dihitung selain titik yang dikepung: batu sendiri (area, aturan Tiongkok) atau tawanan (territory, aturan Jepang).
option-compensation = Poin bagi Putih untuk n batu handicap, pada hitungan area. Aturan Tiongkok memberi n, dan aturan AGA n-1.
option-cleanup = Menangkap semua batu mati lawan sebelum lewat.
option-variant = 960 adalah Chess960, yang baris pertamanya diacak.
option-start = Nomor posisi awal Chess960. Tanpa ini, seed yang memilih.
option-handicap = Batu hitam yang diletakkan sebelum Putih mulai.
option-players = Jumlah pemain. Posisi membawa jumlahnya sendiri.
option-rules = Aturan yang dipakai.
option-split = Aturan rumahan: pion yang terhalang blokade maju sejauh mungkin, dan sisa langkahnya untuk pion lain.
option-teams = Pemain 1 dan 3 melawan pemain 2 dan 4.
option-target = Main babak demi babak, sampai ada yang mencapai poin ini.
option-by = Fungsi seleksi. Pada A+B, B menentukan jika A sama.
option-ties = Pilihan di antara langkah yang sama baik; random mengikuti seed.
option-set = Keenam aturan, atau hanya menang dan halangi.
option-depth = Kedalaman pencarian. Jika tidak diberikan, sejauh yang terjangkau, atau kedalaman bawaan permainan.
option-time = Berhenti setelah waktu ini.
option-nodes = Berhenti setelah mengunjungi simpul sebanyak ini.
option-eval = Fungsi evaluasi: satu suku, atau penjumlahan berbobot seperti a+5*b.
option-cutoff = Dengan win, langkah lain dilewati begitu ada yang menang.
option-symmetry = Menelusuri satu saja dari langkah-langkah yang hasilnya saling mencerminkan atau berotasi.
option-order = Pencarian mendalam (DFS) atau melebar (BFS).
option-memory = Batas memori untuk pohon atau tabel, dalam MB.
option-resign = Apakah ia menyerah jika sudah pasti kalah, dalam pertandingan atau lewat GTP.
option-prune = Pangkas jika α ≥ β (equal) atau hanya jika α > β (strict).
option-negamax-prune = Pangkas jika α ≥ β (equal), hanya jika α > β (strict), atau tidak pernah (off).
option-guess = Tebakan pertama untuk nilainya. Makin dekat, makin sedikit putarannya.
option-weights = Tabel Anda sendiri untuk suku squares: sebuah berkas, atau satu angka tiap petak, disambung dengan /.
option-othello-size = Jumlah petak tiap sisi.
option-holes = Jumlah lubang tiap pihak.
option-shells = Jumlah biji tiap lubang di awal.
option-damdaman-capture = Apakah memakan itu wajib. Dengan dam, yang tidak memakan kehilangan tiga bidak.
option-kings = Apakah raja melangkah satu titik, atau terbang sepanjang garis.
option-piles = Isi tiap tumpukan, disambung dengan -.
option-misere = Yang mengambil benda terakhir kalah.
option-direction = Sisi tempat penelusuran anak dimulai.
option-ordering = Mendahulukan langkah yang baik menurut fungsi evaluasi.
option-table = Mengingat posisi dalam transposition table.
option-deepening = Iterative deepening: kedalaman 1, 2, 3, dan seterusnya, mulai dari jalur terbaik sebelumnya.
option-simulations = Jumlah simulasi acak. Jika hanya time atau nodes yang diberikan, sebanyak yang sempat.
option-exploration = Bobot suku eksplorasi UCB1.
option-level = Kekuatan; tingkat rendah melihat lebih dekat dan membuat kesalahan.
option-threads = Jumlah thread untuk pencarian.
option-lines = Jumlah jalur terbaik yang diberikan.
option-others = Apakah pemain lain dianggap melawannya, atau bermain acak.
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
value-for-min = { $value } (giliran MIN; dari sisinya, { $own })
status-to-move = Giliran { $seat }
status-chance = Dadu akan dilempar
status-won = { $seat } menang
status-shared = { $seats } menang bersama
status-rolled = Giliran { $seat }; jumlah petak: { $steps }
status-to-deal = Babak selesai
status-chance-node = Giliran simpul peluang
status-ends = ujung terbuka: { $ends }
status-boneyard = kartu sisa: { $count }
status-points = poin: { $counts }
status-pips = sisa titik: { $counts }
status-drawn = Permainan berakhir seri
ending-checkmate = skakmat
ending-stalemate = pat
ending-dead-material = kedua pihak kekurangan buah untuk skakmat
ending-repetition = posisi yang sama untuk ketiga kalinya
ending-fifty-moves = lima puluh langkah tanpa memakan dan tanpa langkah pion
ending-forty-moves = empat puluh langkah tanpa memakan dan hanya raja yang melangkah
ending-blocked = lawannya tidak dapat melangkah
ending-out = kartu terakhir sudah turun
ending-fewest-pips = tidak ada yang dapat bermain, dan titik paling sedikit menang
ending-unknown-pips = tidak ada yang dapat bermain, dan kartu penentunya tidak diberikan
ending-count = { $result }, dengan komi { $komi }
ending-by-territory = { $count }, menurut wilayah dan tawanan
ending-compensated = { $count }, serta tambahan { $points } bagi Putih untuk handicap
ending-recorded = { $result }, sesuai catatan. Hitungan di sini { $count }
ending-count-all-alive = { $result }, dengan komi { $komi } dan tanpa batu mati
suite-right = benar
suite-wrong = SALAH: berkas menyebut { $expected }, atau menilai langkah ini lebih rendah
suite-wrong-move = SALAH: berkas menghendaki langkah lain
suite-summary = Posisi: { $count }; benar: { $right }; salah: { $wrong }; galat: { $errors }; simpul: { $nodes }; waktu: { $time }
records-line = { $plies } langkah
records-summary = Permainan: { $count }; mengandung galat: { $errors }
busy = Sedang bekerja

## Playing

play-moved = { $seat } melangkah { $choice }.
play-moved-with-value = { $seat } melangkah { $choice } (nilai { $value }, simpul { $nodes }).
play-passed = { $seat } tidak punya langkah, jadi lewat.
play-rolled = Dadu menunjukkan { $choice }.
play-chance = Hasil peluang: { $choice }.
play-dealt = Kartu babak berikutnya dibagikan.
play-enter-deals = Tekan Enter untuk membagi babak berikutnya.
play-drew = { $seat } tidak punya langkah, jadi mengambil kartu.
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
play-file-exists = { $path } sudah ada. Berikan nama lain, atau ketik: simpan! { $path }
play-no-move-here = Tidak ada langkah sah ke sana. Tab berpindah ke langkah yang sah.
play-too-small = Jendela terlalu kecil untuk papan. Perbesar jendelanya, atau pakai --plain.
play-needs-keyboard = masukan standar tidak dapat menjadi berkas sekaligus papan ketik. Berikan nama berkasnya

## The command line

usage-unknown-argument = "{ $argument }" tidak dikenal di sini. Lihat: { $command } --help
usage-missing = { $arguments } harus diberikan. Lihat: { $command } --help
usage-bad-value = { $argument } tidak boleh "{ $value }". Lihat: { $command } --help
usage-not-a-number = { $argument } harus bilangan bulat mulai dari 0, bukan "{ $value }"
usage-conflict = { $argument } tidak dapat dipakai bersama { $other }
usage-twice = { $argument } diberikan dua kali
no-position-set = tidak ada posisi untuk dicari, karena posisi terakhir tidak terbaca. Kirim posisi lain
too-many-options = opsinya lebih dari { $most }, padahal itu batasnya
maze-too-large-here = labirin ini memiliki { $height } baris sepanjang hingga { $width } karakter, melebihi { $most } sel yang diizinkan di sini. Perintah maze solve menerima lebih banyak
nboard-game-over = permainan sudah selesai, jadi tidak ada langkah untuk dipilih
uci-usage = perintah ini ditulis: { $usage }
gtp-other-game = GTP tersedia untuk go dan othello, bukan "{ $name }". Untuk catur ada: langkah uci
help-usage = Pemakaian
help-commands = Perintah
help-arguments = Argumen
help-options = Opsi
help-about = Memilih langkah terbaik dalam permainan, dengan cepat, memakai algoritma dari kuliah kecerdasan buatan.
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
help-uci = Menjadi mesin catur untuk GUI, melalui Universal Chess Interface
help-nboard = Menjadi mesin Othello bagi GUI, dengan protokol NBoard
help-gtp = Menjadi mesin Igo atau Othello untuk GUI, melalui Go Text Protocol
help-bench = Jalankan pencarian tetap, lalu tampilkan sidik simpul dan kecepatannya
help-help = Tampilkan bantuan
help-version = Tampilkan versi
help-json = Tulis JSON
help-seed = Seed untuk semua keacakan (bawaan: 0; selalu baru dalam "play")
help-lang = Bahasa: en atau id
help-game = Permainan, sebagai nama atau nama:kunci=nilai,kunci=nilai
help-agent = Agen, sebagai nama atau nama:kunci=nilai,kunci=nilai (bawaan: engine)
help-players = Agen atau "human" untuk setiap pemain (bawaan: human engine)
help-seat = Tampilkan hanya yang terlihat oleh pemain ini
help-position = Mulai dari posisi ini; - membacanya dari masukan standar
help-file = Mulai dari akhir permainan dalam berkas ini; - berarti masukan standar
help-number = Permainan ke berapa dalam berkas, mulai dari 1
help-ply = Berhenti setelah langkah sebanyak ini dalam permainan dari berkas
help-moves = Mainkan dulu langkah-langkah ini, misalnya "f5 d6"
help-suite = Kerjakan setiap posisi dalam berkas ini, dan cocokkan dengan jawabannya
help-threads = Jumlah thread untuk memecahkan (bawaan: 1)
help-time = Waktu terlama untuk satu posisi (bawaan pemecah: 10min)
help-depth = Kedalaman, dalam langkah
help-divide = Hitung juga di bawah setiap langkah pertama
help-path = Berkasnya; - berarti masukan standar
help-to = Tulis permainan dalam format ini; "games" menampilkan daftar format
help-plain = Pakai baris biasa, seperti saat disalurkan lewat pipa, bukan layar penuh
custom-bad-position = "{ $text }" tidak terbaca sebagai posisi permainan ini, yang awalnya "{ $start }". Berikan langkah-langkahnya, atau buat Rules::read menerimanya
help-completions = Cetak skrip yang melengkapi perintah dan opsi di shell
help-shell = bash, zsh, fish, powershell, atau elvish
help-manual = Cetak halaman man
file-too-long = berkas ini lebih besar dari { $megabytes } MB

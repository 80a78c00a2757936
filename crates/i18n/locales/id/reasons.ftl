# A claim says what a move does, as in "forks the king and the rook". These make a sentence of it.
reason-does = { $choice } { $does }.
reason-allows = { $choice } membuka jalan bagi { $reply }, yang { $does }.
reason-later = Setelah { $line }, { $choice } { $does }.
reason-in-reply = Sebagai balasan, { $choice } { $does }.
reason-draws = mengakhiri permainan dengan seri: { $how }
reason-a-pass = Lewat
reason-and = { $one } dan { $other }
reason-or = { $one } atau { $other }

# Scores
standing-level = permainan kira-kira seimbang
standing-pieces = { $seat } unggul sekitar { $lead } { $unit ->
    [pawns] pion
    [shells] biji
   *[pieces] bidak
 }
standing-discs = { $seat } unggul sekitar { $count } keping
standing-margin = { $seat } menang dengan selisih { $count } keping bila kedua pihak bermain sempurna
standing-wins-in = { $seat } dapat memaksakan { $how ->
    [mate] sekakmat
   *[win] kemenangan
 } dalam { $count } langkah
standing-wins = { $seat } berada dalam posisi menang
standing-draw = permainan berakhir seri bila kedua pihak bermain sempurna
standing-number = nilai bagi MAX adalah { $value }
standing-chance = peluang menang { $seat } adalah { $share }

# Every game
reason-only-legal = merupakan satu-satunya langkah yang sah
reason-only-defence = merupakan satu-satunya langkah yang tidak pasti kalah
reason-wins = { $how ->
    [mate] { $count ->
        [1] memberi sekakmat
       *[other] memaksakan sekakmat dalam { $count } langkah
    }
   *[win] { $count ->
        [1] memenangkan permainan
       *[other] memaksakan kemenangan dalam { $count } langkah
    }
 }
reason-loses-at-once = langsung membuat kalah
reason-cannot-stop = tidak dapat menyelamatkan permainan: { $seat } { $how ->
    [mate] memberi sekakmat
   *[win] menang
 } dalam { $count } langkah
reason-allows-win = { $how ->
    [mate] { $count ->
        [1] membiarkan sekakmat dalam satu langkah: { $last }
       *[other] membiarkan sekakmat dalam { $count } langkah
    }
   *[win] { $count ->
        [1] membiarkan { $seat } langsung menang dengan { $last }
       *[other] membiarkan { $seat } memaksakan kemenangan dalam { $count } langkah
    }
 }
reason-missed-win = { $choice } melewatkan { $better }, yang { $does }.
reason-threat = mengancam { $how ->
    [mate] sekakmat
   *[win] menang
 } dengan { $threat }
reason-defence = { $choice } menggagalkan ancaman { $seat } untuk { $how ->
    [mate] memberi sekakmat
   *[win] menang
 } dengan { $threat }.
reason-score = Setelah { $choice }, { $standing }.
reason-score-reply = Setelah { $choice }, { $standing }. Balasan terbaiknya { $reply }.
reason-refutation = Jawaban terbaik untuk { $choice } adalah { $reply }, lalu { $standing }.
reason-better = Yang lebih baik adalah { $choice }: setelah itu { $standing }.
reason-runner-up = Pilihan terbaik berikutnya adalah { $choice }: setelah itu { $standing }.
reason-runner-up-loses = Pilihan terbaik berikutnya, { $choice }, { $does }.
reason-as-good = { $choice } kira-kira sama baiknya.
reason-level = Pada tingkat { $level }, mesin sengaja bermain lemah. Alasan-alasan ini berasal dari mesin berkekuatan penuh.

# So many in a row
reason-column = Kolom { $number }
reason-block = { $choice } menutup petak tempat { $seat } akan melengkapi barisnya.
reason-line-threat = mengancam melengkapi satu baris, sehingga { $seat } harus menutupnya
reason-double-threat = membuat dua ancaman sekaligus, dan hanya satu yang dapat ditutup
reason-missed-block = tidak menutup petak tempat { $seat } melengkapi barisnya
reason-under-threat = jatuh tepat di bawah petak tempat { $seat } melengkapi barisnya
reason-open-lines = merusak { $count } baris yang masih mungkin dibuat { $seat }

# Chess
chessman = { $piece ->
    [k] raja
    [q] menteri
    [r] benteng
    [b] gajah
    [n] kuda
   *[p] pion
 }
chessmen = { $count ->
    [1] satu { $piece }
   *[other] { $count } { $piece }
 }
reason-back-rank-mate = memberi sekakmat di baris belakang, tempat raja terkurung oleh buahnya sendiri
reason-fork = menggarpu { $one } dan { $other }
reason-fork-alike = menggarpu dua { $piece }
reason-pin = menyerang { $piece } yang terpaku pada { $behind }
reason-pinned-guard = memanfaatkan paku: { $piece } harus melindungi rajanya, jadi tidak dapat memakan { $spared }
reason-skewer = merupakan tusukan: setelah { $piece } menyingkir, { $behind } di belakangnya dimakan
reason-discovered-check = membuka sekak dari { $piece }
reason-discovered-attack = membuka jalur bagi { $piece }, yang lalu memakan { $target }
reason-hanging = memenangkan { $piece } yang tidak dijaga
reason-trapped = menjebak { $piece }, yang tidak punya petak aman
reason-promotion = mempromosikan pion menjadi { $piece }
reason-material = memenangkan { $won }
reason-material-for = memenangkan { $won } dengan menyerahkan { $given }
reason-takes-back = memakan balik { $won }
reason-out-of-check = melepaskan raja dari sekak
reason-trades = menukar { $piece } dengan { $other }
reason-trades-alike = menukar { $piece } dengan { $piece } lawan
reason-attacks = mengancam memakan { $piece } di { $square }
reason-saves = { $choice } menyelamatkan { $piece } yang terancam di { $square }.
reason-improves = { $aspect ->
    [mobility] menambah ruang gerak buah
    [attack] menguntungkan dalam pertarungan di sekitar kedua raja
    [shelter] menguntungkan dalam keamanan raja
    [passed] menguntungkan dalam perebutan pion bebas
    [pawns] menguntungkan dalam susunan pion
    [files] menguntungkan dalam perebutan lajur terbuka
    [outposts] menguntungkan dalam perebutan pos depan, yang tidak dapat diusik pion
   *[squares] membawa { $piece } ke petak yang lebih baik
 }
reason-worsens = { $aspect ->
    [mobility] mengurangi ruang gerak buah sendiri
    [attack] memperburuk perimbangan serangan terhadap raja
    [shelter] melemahkan perlindungan raja
    [passed] merugikan dalam perebutan pion bebas
    [pawns] melemahkan susunan pion
    [files] melepaskan lajur terbuka
    [outposts] merugikan dalam perebutan pos depan
   *[squares] menempatkan buah di petak yang lebih buruk
 }

# Othello
reason-corner = merebut sudut, yang tidak akan pernah dapat dibalik
reason-beside-corner = merupakan petak { $letter }: letaknya bersebelahan dengan sudut kosong { $corner } dan dapat membuka jalan ke sana
reason-only-beside-corners = hanya menyisakan langkah di sebelah sudut kosong bagi { $seat }
reason-stable = memberi { $seat } sedikitnya { $count } keping stabil, yang tidak akan pernah dapat dibalik
reason-parity = { $count ->
    [1] mengisi satu petak kosong yang terpencil, jadi { $seat } mendapat langkah terakhir di daerah itu
   *[other] masuk ke daerah berisi { $count } petak kosong. Jumlahnya { $parity ->
        [odd] ganjil
       *[even] genap
    }, dan { $seat } mendapat langkah terakhir di sana
 }
reason-forces-pass = membuat { $seat } tidak punya langkah
reason-fewest-moves = menyisakan { $count } langkah bagi { $seat }, lebih sedikit daripada langkah lain mana pun
reason-few-moves = hanya menyisakan { $count } langkah bagi { $seat }
reason-many-moves = memberi { $seat } { $count } pilihan langkah, sedangkan { $rival } memberi { $fewer }
reason-quiet = merupakan langkah tenang: tidak ada langkah lain yang menyisakan lebih sedikit petak kosong di sebelah keping { $seat }

# Checkers
reason-must-capture = memakan { $count } bidak, dan memakan itu wajib
reason-forces-capture = memaksa { $seat } memakan, lalu memakan balik: { $count } ditukar { $count }
reason-shot = merupakan umpan: { $given } bidak diserahkan untuk memakan { $taken }
reason-wins-pieces = memenangkan { $count } bidak
reason-wins-pieces-for = memenangkan { $taken } bidak dengan menyerahkan { $given }
reason-traps-piece = menjebak bidak di { $square }, yang tidak punya langkah aman
reason-saves-piece = { $choice } menyelamatkan bidak di { $square }, yang terancam dilompati.
reason-crowns = menjadikan bidak sebagai raja
reason-keeps-back-row = tetap menjaga baris belakang, tempat { $seat } akan mendapat raja
reason-leaves-back-row = memindahkan bidak dari baris belakang, tempat { $seat } mendapat raja

# Go
reason-captures-stones = menangkap { $count } batu
reason-atari = membuat { $count } batu di { $stone } terkena atari, dengan sisa satu napas
reason-double-atari = membuat dua kelompok terkena atari sekaligus
reason-ladder = menangkap { $count } batu di { $stone } dengan tangga: setiap jalan keluar dibalas atari lagi
reason-runs-in-ladder = lari dalam tangga yang dimenangkan { $seat }
reason-out-of-atari = melepaskan { $count } batu di { $stone } dari atari
reason-cut = memotong di antara batu di { $one } dan { $other }
reason-connection = menyambung batu di { $one } dan { $other }
reason-life = { $fate ->
    [saved] menyelamatkan
    [killed] mengancam hidup
    [spared] membiarkan hidup
   *[lost] membahayakan
 } kelompok { $seat } di { $stone }. Kelompok itu hidup dalam { $with }% simulasi, dibanding { $without }% { $instead }
reason-without-it = tanpa langkah ini
reason-after = setelah { $choice }
reason-expected-lead = { $count ->
    [0] Permainan diperkirakan berakhir dengan selisih kurang dari satu poin.
   *[other] { $seat } diperkirakan unggul sekitar { $count } poin pada akhir permainan.
 }

# Ludo
reason-hits = memakan pion { $seat }, yang sudah maju { $count } petak
reason-home = membawa pion sampai ke rumah
reason-escape = menjauhkan pion dari bahaya: peluangnya dapat dimakan turun dari { $before }% ke { $after }%
reason-blockade = membentuk blokade, yang tidak dapat dilewati atau dimakan pion lawan
reason-enters = mengeluarkan pion baru
reason-home-column = masuk ke jalur rumah, tempat pion tidak dapat dimakan
reason-foremost = memajukan pion terdepan, yang tinggal { $count } petak dari rumah
reason-out-of-reach = mendarat di tempat yang tidak terjangkau pion lawan pada giliran berikutnya
reason-accepts-risk = menyisakan peluang { $after }% pion dapat dimakan pada giliran berikutnya, dibanding { $before }% di tempat semula
reason-exposes = membiarkan pion di petak { $pawn } dalam bahaya: peluangnya dapat dimakan { $odds }%, dibanding { $otherwise }% setelah { $rival }

# Dominoes
reason-goes-out = memainkan kartu terakhir dan memenangkan ronde
reason-blocks-seat = tidak menyisakan ujung yang dapat disambung { $seat }
reason-lacks = { $seat } sebelumnya tidak dapat bermain, jadi tidak memegang angka { $numbers }.
reason-keeps-suit = membuka ujung { $number }, dan di tangan masih ada { $count } kartu berangka { $number }
reason-keeps-fitting = menyisakan { $count } kartu yang cocok dengan ujung yang terbuka
reason-sheds-pips = membuang { $count } mata, yang terbanyak di antara kartu yang cocok
reason-plays-double = membuang balak, yang hanya cocok dengan satu angka
reason-nothing-fits = tidak menyisakan kartu di tangan yang cocok dengan ujung yang terbuka
reason-keeps-pips = hanya membuang { $count } mata, sedangkan { $rival } membuang { $more }

# The command
help-why = Jelaskan mengapa sebuah langkah baik atau buruk
help-asked_move = Langkah yang dijelaskan (bawaan: pilihan agen itu sendiri)
help-asked_agent = Agen, atau mesin luar sebagai uci:cmd=PROGRAM atau gtp:cmd=PROGRAM (bawaan: engine)
why-verdict = { $choice }: { $verdict ->
    [best] langkah terbaik
    [inaccuracy] kurang tepat
    [mistake] kesalahan
    [blunder] blunder
   *[good] langkah yang baik
 }
why-map-key = X dan O adalah batu. x dan o adalah titik yang kemungkinan diperoleh tiap pihak. # adalah batu yang kemungkinan mati.
mover-is-hidden = sekarang giliran { $seat }, dan kartunya tersembunyi dari kursi ini
judge-only-on-command-line = mesin luar hanya dapat menjadi penilai di baris perintah
judge-misfit = penilai luar harus uci: untuk catur, atau gtp: untuk Igo
judge-failed = penilai { $name } gagal: { $reason }
judge-gives-no-score = mesin itu tidak memberi skor. Mesin GTP memerlukan lz-genmove_analyze atau estimate_score
review-legend-unit = Setiap skor dan peluang menang adalah milik { $seat }, setelah langkah itu. Skor dihitung dalam { $unit ->
    [pawns] pion
    [shells] biji
    [discs] keping
   *[pieces] bidak
 }, dan #3 berarti kemenangan paksa dalam 3 langkah.

# Congklak, dam-daman and Nim
reason-hole = Lubang { $number }
reason-moves-again = berakhir di lumbung, sehingga boleh jalan lagi
reason-captures-shells = berakhir di lubang kosong { $hole }, dan menembak { $count } biji di seberangnya
reason-turn-gains = { $moves ->
    [1] memasukkan
    *[other] memulai { $moves } langkah berturut-turut, yang memasukkan
    } { $count } biji ke lumbung
reason-majority = membawa isi lumbung menjadi { $count } biji pada giliran yang sama, yaitu lebih dari separuh, sehingga pasti menang
reason-dam = melewatkan kesempatan memakan, sehingga { $seat } boleh mengambil tiga bidak
reason-nim-sum = menyisakan jumlah-nim { $sum }. { $result ->
    [wins] Hasilnya bukan 0, sehingga { $seat } dapat balik menyisakan posisi kalah
    *[loses] Apa pun yang diambil { $seat } ada jawaban yang menang
    }
reason-one-pile = menyisakan satu tumpukan saja, sehingga { $seat } dapat menentukan siapa yang mengambil benda terakhir
reason-singles = hanya menyisakan benda tunggal, seluruhnya { $count }. Semuanya diambil satu per satu, sehingga { $seat } { $result ->
    [wins] menang
    *[loses] kalah
    }

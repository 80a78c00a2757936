# A claim says what a move does, as in "forks the king and the rook". These make a sentence of it.
reason-does = { $choice } { $does }.
reason-allows = { $choice } membuka jalan bagi { $reply }, yang { $does }.
reason-later = Setelah { $line }, { $choice } { $does }.
reason-in-reply = Sebagai balasan, { $choice } { $does }.
reason-draws = mengakhiri permainan dengan hasil seri: { $how }
reason-a-pass = lewat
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
standing-margin = { $seat } menang dengan selisih { $count } keping jika kedua pihak bermain sempurna
standing-wins-in = { $seat } dapat memaksakan { $how ->
    [mate] sekakmat
   *[win] kemenangan
 } dalam { $count } langkah
standing-wins = { $seat } berada dalam posisi menang
standing-draw = permainan berakhir seri jika kedua pihak bermain sempurna
standing-number = nilai bagi MAX adalah { $value }
standing-chance = peluang menang { $seat } adalah { $share }

# Every game
reason-only-legal = merupakan satu-satunya langkah yang sah
reason-only-defence = merupakan satu-satunya langkah yang terhindar dari kekalahan pasti
reason-wins = { $how ->
    [mate] { $count ->
        [1] menghasilkan sekakmat
       *[other] memaksakan sekakmat dalam { $count } langkah
    }
   *[win] { $count ->
        [1] langsung menang
       *[other] memaksakan kemenangan dalam { $count } langkah
    }
 }
reason-loses-at-once = langsung berakibat kalah
reason-cannot-stop = tidak dapat mencegah kekalahan: { $seat } { $how ->
    [mate] melakukan sekakmat
   *[win] menang
 } dalam { $count } langkah
reason-allows-win = { $how ->
    [mate] { $count ->
        [1] memungkinkan lawan melakukan sekakmat dalam satu langkah: { $last }
       *[other] memungkinkan lawan melakukan sekakmat dalam { $count } langkah
    }
   *[win] { $count ->
        [1] memungkinkan { $seat } langsung menang dengan { $last }
       *[other] memungkinkan { $seat } memaksakan kemenangan dalam { $count } langkah
    }
 }
reason-missed-win = { $choice } melewatkan { $better }, yang { $does }.
reason-threat = mengancam { $how ->
    [mate] sekakmat
   *[win] menang
 } dengan { $threat }
reason-defence = { $choice } menggagalkan ancaman { $seat } untuk { $how ->
    [mate] melakukan sekakmat
   *[win] menang
 } dengan { $threat }.
reason-score = Setelah { $choice }, { $standing }.
reason-score-reply = Setelah { $choice }, { $standing }. Balasan terbaiknya { $reply }.
reason-refutation = Balasan terbaik untuk { $choice } adalah { $reply }; setelah itu { $standing }.
reason-better = Yang lebih baik adalah { $choice }: setelah itu { $standing }.
reason-runner-up = Pilihan terbaik berikutnya adalah { $choice }: setelah itu { $standing }.
reason-runner-up-loses = Pilihan terbaik berikutnya, { $choice }, { $does }.
reason-as-good = { $choice } kira-kira sama baiknya.
reason-level = Pada level { $level }, mesin sengaja bermain lemah. Alasan-alasan ini disusun oleh mesin dengan kekuatan penuh.
reason-rating = Pada rating { $rating }, mesin sengaja bermain lemah. Alasan-alasan ini disusun oleh mesin dengan kekuatan penuh.

# So many in a row
reason-column = Kolom { $number }
reason-block = { $choice } menutup petak yang diperlukan { $seat } untuk melengkapi garis.
reason-line-threat = mengancam melengkapi satu garis, sehingga { $seat } harus menutupnya
reason-double-threat = membuat dua ancaman sekaligus, dan hanya satu yang dapat ditutup
reason-missed-block = tidak menutup petak yang diperlukan { $seat } untuk melengkapi garis
reason-under-threat = jatuh tepat di bawah petak yang diperlukan { $seat } untuk melengkapi garis
reason-open-lines = menutup { $count } garis yang tadinya masih terbuka bagi { $seat }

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
reason-back-rank-mate = menghasilkan sekakmat di baris belakang karena raja terkurung oleh buahnya sendiri
reason-fork = menyerang { $one } dan { $other } sekaligus (garpu)
reason-fork-alike = menyerang dua { $piece } sekaligus (garpu)
reason-pin = menyerang { $piece } yang terpaku karena melindungi { $behind }
reason-pinned-guard = memanfaatkan pakuan: { $piece } harus melindungi rajanya, jadi tidak dapat memakan { $spared }
reason-skewer = merupakan tusukan: setelah { $piece } menyingkir, { $behind } di belakangnya dimakan
reason-discovered-check = membuka sekak dari { $piece }
reason-discovered-attack = membuka jalur bagi { $piece }, yang lalu memakan { $target }
reason-hanging = merebut { $piece } yang tidak dijaga
reason-trapped = menjebak { $piece } sehingga tidak ada petak aman baginya
reason-promotion = mempromosikan pion menjadi { $piece }
reason-material = merebut { $won }
reason-material-for = merebut { $won } dengan menyerahkan { $given }
reason-takes-back = memakan balik { $won }
reason-out-of-check = melepaskan raja dari sekak
reason-trades = menukar { $piece } dengan { $other }
reason-trades-alike = menukar { $piece } dengan { $piece } lawan
reason-attacks = mengancam memakan { $piece } di { $square }
reason-saves = { $choice } menyelamatkan { $piece } yang terancam di { $square }.
reason-improves = { $aspect ->
    [mobility] menambah ruang gerak buah
    [attack] memperkuat serangan ke raja lawan atau pertahanan raja sendiri
    [shelter] meningkatkan keamanan raja
    [passed] memperkuat posisi dalam perebutan pion bebas
    [pawns] memperbaiki susunan pion
    [files] memperkuat posisi dalam perebutan lajur terbuka
    [outposts] memperkuat posisi dalam perebutan pos depan, yaitu petak yang tidak dapat diserang pion
   *[squares] membawa { $piece } ke petak yang lebih baik
 }
reason-worsens = { $aspect ->
    [mobility] mengurangi ruang gerak buah sendiri
    [attack] memperburuk perimbangan serangan terhadap raja
    [shelter] melemahkan perlindungan raja
    [passed] memperlemah posisi dalam perebutan pion bebas
    [pawns] melemahkan susunan pion
    [files] melepaskan lajur terbuka
    [outposts] memperlemah posisi dalam perebutan pos depan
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
reason-forces-pass = membuat { $seat } tidak dapat melangkah
reason-fewest-moves = menyisakan { $count } langkah bagi { $seat }, lebih sedikit daripada langkah lain mana pun
reason-few-moves = hanya menyisakan { $count } langkah bagi { $seat }
reason-many-moves = memberi { $seat } { $count } pilihan langkah, sedangkan { $rival } memberi { $fewer }
reason-quiet = merupakan langkah tenang: tidak ada langkah lain yang menyisakan lebih sedikit petak kosong di sebelah keping { $seat }

# Checkers
reason-must-capture = memakan { $count } bidak, dan memakan itu wajib
reason-forces-capture = memaksa { $seat } memakan, lalu memakan balik: { $count } ditukar { $count }
reason-shot = merupakan umpan: { $given } bidak diserahkan untuk memakan { $taken }
reason-wins-pieces = merebut { $count } bidak
reason-wins-pieces-for = merebut { $taken } bidak dengan menyerahkan { $given } bidak
reason-traps-piece = menjebak bidak di { $square } sehingga tidak dapat melangkah dengan aman
reason-saves-piece = { $choice } menyelamatkan bidak di { $square }, yang terancam dilompati.
reason-crowns = menjadikan bidak sebagai raja
reason-keeps-back-row = tetap menjaga baris belakang agar bidak { $seat } tidak menjadi raja
reason-leaves-back-row = memindahkan bidak dari baris belakang, tempat bidak { $seat } dapat menjadi raja

# Go
reason-captures-stones = menangkap { $count } batu
reason-atari = membuat { $count } batu di { $stone } terkena atari, dengan sisa satu napas
reason-double-atari = membuat dua kelompok terkena atari sekaligus
reason-ladder = menangkap { $count } batu di { $stone } dengan pola tangga: setiap jalan keluar dibalas atari lagi
reason-runs-in-ladder = mencoba lari dalam pola tangga yang akan dimenangkan { $seat }
reason-out-of-atari = melepaskan { $count } batu di { $stone } dari atari
reason-cut = memutus hubungan batu di { $one } dan { $other }
reason-connection = menyambung batu di { $one } dan { $other }
reason-life = { $fate ->
    [saved] menyelamatkan
    [killed] membahayakan
    [spared] membiarkan hidup
   *[lost] membahayakan
 } kelompok { $seat } di { $stone }. Kelompok itu hidup dalam { $with }% simulasi, dibandingkan dengan { $without }% { $instead }
reason-without-it = tanpa langkah ini
reason-after = setelah { $choice }
reason-early-pass = membuang satu giliran, padahal papan masih banyak yang kosong
reason-first-line = berada di tepi dan jauh dari semua batu, sehingga hampir tidak mengurung wilayah
reason-better-move = Yang lebih baik adalah { $choice }.
reason-pass-wins = Lebih baik lewat. Permainan akan berakhir, dan { $seat } akan menang dalam penghitungan.
reason-pass-wins-if-agreed = Dengan lewat, permainan akan berakhir dan { $seat } akan menang dalam penghitungan. Terus bermain bukan kesalahan, karena pemain boleh membantah hasil penghitungan.
reason-pass-loses = Setelah lawannya lewat, { $seat } dapat ikut lewat. Permainan pun berakhir, dan { $seat } menang dalam penghitungan.
reason-final-lead = { $choice } mengakhiri permainan. { $seat } menang { $lead } poin, dengan batu mati menurut penilaian mesin.
reason-counted-lead = Jika kedua pihak lewat, { $seat } menang { $lead } poin, dengan batu mati menurut penilaian mesin.
reason-final-tie = { $choice } mengakhiri permainan. Hasilnya seri, dengan batu mati menurut penilaian mesin.
note-few-playouts = Penilai hanya menjalankan { $count } simulasi, jadi peluangnya kasar dan penilaiannya bisa keliru. Beri waktu atau simpul yang lebih banyak.
reason-points-lost = { $choice } kehilangan sekitar { $count } poin dibandingkan dengan { $better }.
reason-expected-lead = { $count ->
    [0] Permainan diperkirakan berakhir dengan selisih kurang dari satu poin.
   *[other] { $seat } diperkirakan unggul sekitar { $count } poin pada akhir permainan.
 }

# Ludo
reason-hits = memakan pion { $seat }, yang sudah maju { $count } petak
reason-home = membawa pion sampai ke rumah
reason-escape = menjauhkan pion dari bahaya: peluang pion itu dapat dimakan turun dari { $before }% menjadi { $after }%
reason-blockade = membentuk blokade, yang tidak dapat dilewati atau dimakan pion lawan
reason-enters = mengeluarkan pion baru
reason-home-column = masuk ke jalur rumah sehingga pion tidak dapat dimakan
reason-foremost = memajukan pion terdepan, yang tinggal { $count } petak dari rumah
reason-out-of-reach = berhenti di petak yang tidak terjangkau pion lawan pada giliran berikutnya
reason-accepts-risk = membuat pion berpeluang { $after }% dapat dimakan pada giliran berikutnya, dibandingkan dengan { $before }% di petak semula
reason-exposes = membiarkan pion di petak { $pawn } dalam bahaya: peluang pion itu dapat dimakan adalah { $odds }%, dibandingkan dengan { $otherwise }% setelah { $rival }

# Dominoes
reason-goes-out = memainkan kartu terakhir dan memenangkan babak ini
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
   [lost] langkah apa pun tetap kalah
   *[good] langkah yang baik
 }
why-map-key = X dan O adalah batu. x dan o adalah titik yang kemungkinan diperoleh tiap pihak. # adalah batu yang kemungkinan mati.
mover-is-hidden = sekarang giliran { $seat }, dan kartunya tidak terlihat oleh pemain ini
judge-only-on-command-line = mesin luar hanya dapat menjadi penilai di baris perintah
judge-misfit = penilai luar harus berupa uci: untuk catur, atau gtp: untuk Igo
judge-failed = penilai { $name } gagal: { $reason }
judge-gives-no-score = mesin itu tidak memberi skor. Mesin GTP memerlukan lz-genmove_analyze atau estimate_score
review-legend-unit = Skor dan peluang menang dihitung untuk { $seat }, setelah langkah dimainkan. Satuan skornya adalah { $unit ->
    [pawns] pion
    [shells] biji
    [discs] keping
   *[pieces] bidak
 }, dan #3 berarti pasti menang dalam 3 langkah.

# Congklak, dam-daman and Nim
reason-hole = Lubang { $number }
reason-moves-again = berakhir di lumbung, sehingga boleh jalan lagi
reason-captures-shells = berakhir di lubang kosong { $hole }, dan menembak { $count } biji di seberangnya
reason-turn-gains = { $moves ->
    [1] memasukkan
    *[other] memulai { $moves } langkah berturut-turut, yang memasukkan
    } { $count } biji ke lumbung
reason-majority = membuat isi lumbung menjadi { $count } biji pada giliran yang sama, yaitu lebih dari separuh, sehingga pasti menang
reason-dam = melewatkan kesempatan memakan, sehingga { $seat } boleh mengambil tiga bidak
reason-nim-sum = menyisakan jumlah nim { $sum }. { $result ->
    [wins] Hasilnya bukan 0, sehingga { $seat } dapat balik menyisakan posisi kalah
    *[loses] Apa pun yang diambil { $seat }, selalu ada balasan yang membawa kemenangan
    }
reason-one-pile = menyisakan satu tumpukan saja, sehingga { $seat } dapat menentukan siapa yang mengambil benda terakhir
reason-singles = hanya menyisakan { $count } tumpukan yang masing-masing berisi satu benda. Semuanya diambil satu per satu, sehingga { $seat } { $result ->
    [wins] menang
    *[loses] kalah
    }

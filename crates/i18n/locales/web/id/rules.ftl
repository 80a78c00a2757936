## Each game in a line, and its rules. A line of the rules is a paragraph.

blurb-tictactoe = Tiga berderet. Bisakah komputer dikalahkan?
blurb-mnk = k berderet di papan apa saja, sampai gomoku.
blurb-connect4 = Jatuhkan keping hingga empat berderet.
blurb-othello = Apit keping lawan, lalu balikkan.
blurb-checkers = Lompati bidak lawan, dan jadikan bidakmu raja.
blurb-chess = Skakmat raja lawan.
blurb-go = Kepung wilayah yang lebih luas.
blurb-ludo = Bawa empat pion pulang, dengan dadu.
blurb-dominoes = Habiskan kartu melawan tangan tertutup. Ada gaple juga.
blurb-maze = Temukan jalan keluar sebelum waktu habis.
rules-tictactoe =
    x jalan lebih dulu. Bergantian menandai petak kosong.
    Tiga tanda sebaris, sekolom, atau sediagonal berarti menang. Papan penuh tanpa deretan seperti itu berarti seri.
rules-mnk =
    Tic-tac-toe pada m kolom dan n baris. x jalan lebih dulu.
    k tanda atau lebih yang sebaris, sekolom, atau sediagonal berarti menang. Dengan 15, 15, dan 5 jadilah gomoku.
rules-connect4 =
    Bergantian menjatuhkan keping ke satu kolom. Keping jatuh ke tempat kosong terbawah. Keping merah, bertanda x, jalan lebih dulu.
    Empat keping sebaris, sekolom, atau sediagonal berarti menang. Papan penuh tanpa deretan seperti itu berarti seri.
rules-othello =
    Hitam jalan lebih dulu. Letakkan keping sehingga bersama keping Anda yang lain ia mengapit deretan lurus keping lawan. Semua deretan yang terapit dibalik.
    Jika tidak ada langkah seperti itu, Anda lewat. Saat kedua pihak tidak dapat melangkah, pemilik keping terbanyak menang.
rules-checkers =
    Hitam jalan lebih dulu. Bidak maju satu petak secara diagonal. Di baris terjauh ia menjadi raja, yang juga boleh mundur.
    Makan dengan melompati bidak lawan ke petak kosong di belakangnya. Jika dapat memakan, Anda wajib memakan, kecuali pilihan itu diubah, dan lompatan berlanjut selama mungkin. Menjadi raja mengakhirinya.
    Pihak yang tidak dapat melangkah kalah. Posisi yang sama tiga kali berarti seri, begitu pula empat puluh langkah tiap pihak tanpa memakan dan tanpa bidak biasa bergerak.
rules-chess =
    Putih jalan lebih dulu. Menang dengan skakmat: serang raja lawan hingga ia tidak dapat lolos.
    Benteng bergerak lurus, gajah diagonal, dan menteri keduanya. Raja bergerak satu petak. Kuda melompat membentuk L. Pion maju satu petak, atau dua dari tempat awalnya, memakan secara diagonal, dan dipromosikan di baris terakhir.
    Untuk rokade, geser raja dua petak ke arah benteng. En passant ditawarkan bila sah.
    Pat, buah yang tidak cukup untuk mat, posisi yang sama tiga kali, dan lima puluh langkah tiap pihak tanpa memakan atau menggerakkan pion berarti remis.
rules-go =
    Hitam jalan lebih dulu. Letakkan batu di persilangan, atau lewat. Kelompok yang tidak bersebelahan dengan titik kosong tertangkap.
    Anda tidak boleh membuat kelompok sendiri kehabisan titik seperti itu, atau mengulang posisi sebelumnya.
    Dua kali lewat mengakhiri permainan. Tiap pihak menghitung batunya dan titik yang dikepungnya, dan Putih menambah komi. Komputer mengusulkan batu yang mati, dan Anda dapat mengoreksinya.
rules-ludo =
    Lempar dadu, lalu jalankan satu pion sebanyak itu searah jarum jam. Angka enam mengeluarkan pion dan memberi lemparan lagi; enam ketiga berturut-turut hangus.
    Mendarat pada pion yang sendirian memulangkannya ke kandang. Masuk rumah harus dengan angka yang pas. Yang pertama membawa empat pion ke rumah menang.
    Dalam aturan klasik, dua pion sewarna menjadi blokade yang tidak dapat ditempati atau dilewati warna lain. Aturan ponsel tidak mengenal blokade, petak awal dan bintang aman, dan memakan atau masuk rumah memberi lemparan lagi.
rules-dominoes =
    Setiap pemain mendapat tujuh kartu. Bergiliran, pasang kartu yang cocok dengan ujung terbuka. Jika dapat main Anda wajib main, jika tidak Anda lewat.
    Yang pertama kehabisan kartu menang. Jika tidak ada yang dapat main, jumlah mata terkecil menang.
    Dalam aturan bercabang, kartu terkecil membuka permainan dan setiap balak mencabangkan rantai. Gaple hanya berujung dua. Block dibuka dengan balak tertinggi, dan dalam draw pemain yang tidak dapat main mengambil kartu sisa.
    Jika berpasangan, yang duduk berseberangan satu tim. Dengan target, putaran diulang sampai ada yang mencapai poin itu.
rules-maze =
    Berjalanlah dengan tombol panah, tombol di layar, atau dengan mengusap. Capai bendera atau tangga sebelum waktu habis.
    Satu langkah memakan 1 waktu. Tanah lambat memakan waktu sebesar angkanya, dan rintangan 5. Permata memberi 10 poin, dan jam sukat 10 waktu tambahan.
    Tiap level lebih besar, dengan waktu yang lebih sempit. Dengan jam sungguhan, detiklah yang dihitung dan langkah biasa gratis.

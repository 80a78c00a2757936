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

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

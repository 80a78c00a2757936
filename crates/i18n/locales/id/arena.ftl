### Matches, tournaments and their reports.

## Help

help-match = Mainkan banyak permainan antaragen, dengan urutan giliran yang dirotasi
help-tournament = Mainkan turnamen setengah kompetisi (round robin) atau satu lawan semua (gauntlet) menurut berkas TOML
help-report = Gabungkan log pertandingan atau turnamen, lalu tulis laporannya
help-bot = Perintah untuk bot buatan Anda
help-bot-check = Mainkan beberapa permainan dengan sebuah bot, dan tunjukkan kesalahannya
help-rivals = Agen untuk tiap pemain; agen terakhir juga dipakai untuk pemain selebihnya. Program lain ditulis "bot:cmd=…", "uci:cmd=…" atau "gtp:cmd=…", dan berjalan tanpa sandbox
help-game_count = Jumlah permainan (bawaan: 100; dengan --sprt, paling banyak 100000)
help-at_once = Jumlah permainan serentak (bawaan: satu per inti prosesor)
help-arena_file = Berkas turnamen; - berarti masukan standar
help-arena_table_games = Jumlah permainan di tiap meja, sebagai pengganti jumlah dalam berkas
help-arena_openings = Ambil pembukaan dari berkas posisi atau permainan ini, misalnya EPD, XOT atau ballot
help-arena_plies = Buka tiap putaran dengan sekian langkah acak (bawaan: beberapa, kecuali permainan sudah bervariasi)
help-arena_clock = Waktu tiap langkah, misalnya 100ms, atau waktu permainan dengan tambahan, misalnya 10s+100ms
help-arena_margin = Kelebihan waktu yang masih ditoleransi sebelum agen dinyatakan kalah (bawaan: 200ms)
help-arena_sprt = Berhenti begitu jelas mana dari dua selisih Elo, misalnya 0,10, yang lebih cocok untuk agen pertama
help-arena_out = Catat permainan di folder ini. Jalankan lagi perintah yang sama untuk melanjutkannya
help-arena_shard = Mainkan hanya bagian ke-I dari N
help-report_folders = Folder yang ditulis oleh --out
help-report_out = Tulis ke folder ini (bawaan: folder pertama), atau ke satu berkas .docx
help-report_format = Format berkas permainan (bawaan: format bawaan permainan itu)
help-bot_game = Permainan untuk menguji bot (bawaan: semua permainan)
help-bot_command = Perintah untuk menjalankan bot, dalam tanda kutip, misalnya "python3 mine.py", atau agen luar

## Tables

label-score = skor
label-interval = selang 95%
label-time-a-move = waktu per langkah
label-arena-nodes-a-move = simpul per langkah
label-arena-wins = menang
label-arena-draws = seri
label-arena-losses = kalah
label-arena-forfeits = gugur
label-arena-elo = Elo
label-arena-opponent = lawan
label-arena-difference = selisih
label-arena-p = p
label-arena-significant = signifikan
label-arena-reason = alasan
label-arena-stderr = baris terakhir keluaran galat
label-arena-spec = ditulis sebagai
label-arena-method = cara kerjanya

## Results

match-summary = Jumlah permainan: { $games }; yang berbeda: { $distinct }; waktu: { $time }
arena-evidence = { $more } berbanding { $less } dalam { $games } permainan; { $p }
arena-stronger = { $ahead } lebih kuat daripada { $behind }: selisihnya signifikan pada taraf 5% ({ $evidence }).
arena-no-difference = Selisih antara { $ahead } dan { $behind } tidak signifikan pada taraf 5%, jadi hasil ini belum menunjukkan mana yang lebih kuat ({ $evidence }).
arena-sprt-verdict = Setelah { $games } permainan, rasio log-likelihood uji sekuensial adalah { $ratio }: { $finding }
arena-sprt-passed = yang diterima adalah hipotesis bahwa { $name } unggul { $high } Elo atas lawannya, bukan { $low } Elo.
arena-sprt-failed = yang diterima adalah hipotesis bahwa { $name } unggul { $low } Elo atas lawannya, bukan { $high } Elo.
arena-sprt-open = belum dapat diputuskan apakah { $name } unggul { $low } atau { $high } Elo atas lawannya.
note-repeated-games = Hanya { $distinct } permainan yang berbeda, dan hal itu sudah diperhitungkan dalam selang kepercayaan. Agar lebih bervariasi, tambah langkah acak pada pembukaan, atau gunakan ties=random pada agen.
arena-note-random-openings = Setiap permainan diawali { $plies } langkah acak yang bukan pilihan agen. Agar permainan dimulai dari posisi awal, gunakan --random-plies 0, atau tulis random-plies = 0 di berkas turnamen.
web-arena-note-random-openings = Setiap permainan diawali { $plies } langkah acak yang bukan pilihan agen.
arena-note-lost-openings = { $told } Pada { $lost } dari { $games } permainan, pembukaan itu sudah membuat salah satu pihak pasti kalah, sekalipun ia bermain sempurna.
note-uneven-games = Jumlah permainan bukan kelipatan jumlah pemain ({ $seats }), jadi putaran terakhir tidak adil bagi sebagian agen.
note-partners = Agen pertama dan ketiga berpasangan, demikian pula agen kedua dan keempat.
arena-note-missing = Hasil ini belum lengkap: { $missing } dari { $total } permainan tidak ada.
arena-note-shard = Ini hanya bagian ke-{ $part } dari { $of }. Gabungkan semua bagian dengan "langkah report".
arena-note-stopped = Pertandingan dihentikan begitu uji mencapai keputusan, jadi skornya cenderung melebih-lebihkan temuan itu.
arena-note-forfeits = { $name } dinyatakan gugur dalam { $count } permainan. Yang pertama adalah permainan ke-{ $number }: { $reason }.
arena-resuming = Sebanyak { $count } permainan sudah ada dalam log dan tidak dimainkan lagi.
arena-see-report = Untuk membuat laporan, jalankan "langkah report" pada folder { $folder }
arena-see-log = Dengan --out, log menyimpan alasan dan keluaran galat tiap permainan yang gugur. Gunakan "langkah bot check" untuk mengetahui kesalahan bot.

## Refusals

arena-in-file = { $path }: { $problem }
arena-bad-shard = "{ $text }" bukan nomor bagian yang sah. Tulis I/N, misalnya 2/4, dengan I dari 1 sampai N, dan N paling besar { $most }
arena-bad-sprt = "{ $text }" bukan uji sekuensial. Tulis dua rating antara -1000 dan 1000, yang lebih rendah dahulu, misalnya 0,10; boleh diikuti dua risiko di bawah 0,5, misalnya 0,10,0.05,0.05
arena-sprt-in-parts = uji sekuensial memakai permainan secara berurutan, jadi tidak dapat dibagi-bagi. Hapus --sprt atau --shard
arena-margin-needs-clock = margin memerlukan batas waktu, misalnya --clock 100ms
arena-start-and-book = permainan dapat dimulai dari posisi tertentu atau dari pembukaan dalam berkas, tetapi tidak dari keduanya sekaligus
arena-opening-over = permainan sudah selesai di posisi itu, jadi tidak dapat menjadi pembukaan
arena-opening-misfit = pembukaan ini tidak sesuai dengan aturan atau jumlah pemain pertandingan
arena-opening-too-long = permainan sudah selesai sebelum { $plies } langkah acak. Kurangi dengan --random-plies
arena-agent-count = turnamen ini memerlukan { $least } sampai { $most } agen, tetapi yang terdaftar { $count }. Round robin memerlukan cukup agen untuk mengisi satu meja, sedangkan gauntlet memerlukan dua agen
arena-too-many-tables = round robin agen-agen ini memerlukan lebih dari { $most } meja. Kurangi pesertanya, atau mainkan gauntlet
arena-no-outsiders = "{ $agent }" adalah program lain, yang hanya dapat dijalankan dari baris perintah
arena-not-toml = ini bukan TOML: { $reason }. Contoh baris yang benar: game = "othello"
arena-key-missing = kunci "{ $key }" harus diisi
arena-not-a-log = ini bukan log pertandingan, atau baris pertamanya rusak
arena-newer-log = log ini berversi { $version }, sedangkan rilis ini membaca sampai versi { $known }
arena-damaged-lines = ada { $count } baris rusak yang dilewati, yang pertama pada baris ke-{ $line }
arena-other-plan = log ini berasal dari pertandingan lain. { $what }: { $there } di log ini, padahal yang diminta { $here }
arena-folder-taken = { $problem }. Gunakan folder lain untuk --out
arena-fewer-games = log ini dimulai dengan --games { $games }. Isi --games dengan sedikitnya jumlah itu, atau gunakan folder lain
arena-log-in-use = proses lain sedang menulis ke berkas ini
arena-log-in-utf16 = berkas ini tersimpan sebagai UTF-16. Simpan sebagai UTF-8 untuk melanjutkan
arena-log-failed = tidak dapat menulis { $path }: { $reason }. Permainan di dalamnya aman, dan perintah yang sama akan melanjutkannya
arena-what-game = Permainan
arena-what-agents = Agen
arena-what-seed = Seed
arena-what-pairing = Sistem pertandingan
arena-what-start = Posisi awal
arena-what-book = Berkas pembukaan
arena-what-plies = Langkah acak
arena-what-clock = Batas waktu
arena-what-sprt = Uji sekuensial

## Other programs

bot-needs-command = "{ $agent }" memerlukan perintah dengan tanda kutip yang tertutup, misalnya "bot:cmd=python3 mine.py"
bot-misfit = { $protocol }: hanya untuk { $games }, bukan untuk { $game }. "bot:" dapat memainkan semua permainan
bot-cannot-start = tidak dapat menjalankan { $program }: { $reason }. Skrip memerlukan interpreternya, misalnya "python3 mine.py", dan program di folder ini perlu diawali ./
bot-crash = programnya berhenti ({ $detail })
bot-hang = programnya tidak menjawab dalam { $detail }
bot-time = waktunya habis, dengan batas { $detail }
bot-flood = programnya menulis terlalu banyak, atau menulis tanpa diminta: { $detail }
bot-protocol = baris yang ditulisnya tidak sesuai dengan jawaban yang diminta: { $detail }
bot-illegal = langkahnya, "{ $detail }", tidak sah
bot-refusal = programnya menolak perintah: { $detail }
bot-resignation = agen itu menyerah
bot-passed = { $game }: tidak ada kesalahan dalam { $moves } langkah, { $time } per langkah
bot-failed = { $game }: SALAH setelah { $moves } langkah yang benar: { $reason }
bot-last-sent = Baris terakhir yang dikirim ke bot:
bot-stderr = Keluaran galatnya:
bot-advice-crash = Jika program itu gagal, sebabnya ada di keluaran galat. Selain itu, bot harus terus membaca baris sampai masukannya habis.
bot-advice-hang = Bot harus menjawab "start" dan "turn" masing-masing dengan satu baris, mengakhiri baris itu, lalu mengosongkan penyangga keluarannya (flush). Bot yang perlu waktu lebih lama dapat diberi timeout=, misalnya "bot:cmd=python3 mine.py,timeout=1min". Pencarian yang tidak pernah mencapai batas kedalaman atau akhir permainan juga tampak seperti ini.
bot-advice-time = Bot sebaiknya menjawab dalam batas "time_ms" pada giliran itu, lalu mengosongkan penyangga keluarannya (flush).
bot-advice-protocol = Keluaran standar hanya untuk jawaban, dalam JSON bertanda kutip ganda: {"{"}"ready": true{"}"} untuk "start", {"{"}"move": "…"{"}"} untuk "turn", dan tanpa jawaban untuk "end". Cetak hal lain ke keluaran galat (stderr).
bot-advice-illegal = Langkah bot harus berupa salah satu string dalam "legal" pada giliran itu. Mesin Igo harus diatur ke superko posisional.
bot-advice-refusal = Mesin itu mungkin tidak mendukung permainan, ukuran, atau aturan ini.
bot-does-not-repeat = Seed yang sama menghasilkan permainan yang berbeda pada percobaan kedua. Agar pertandingan dapat diulang, ambil seed bilangan acak bot dari "seed" pada tiap "start".

## The report

report-no-log = { $path } tidak berisi log. Gunakan folder yang dibuat oleh "match" atau "tournament" dengan --out
report-no-games = log tidak berisi permainan yang selesai
report-doubled = ada { $count } permainan yang tercatat dua kali dan hanya dihitung sekali
report-parts-missing = Nomor bagian yang tidak ada atau belum selesai: { $parts }.
report-would-replace = { $path } sudah ada, dan bukan hasil laporan sebelumnya. Gunakan folder lain untuk --out
report-written = Laporannya ada di { $path }. Di folder yang sama ada { $others }
report-title-duel = { $one } melawan { $other } dalam { $game }
report-title-match = Pertandingan { $count } agen dalam { $game }
report-title-tournament = Turnamen { $count } agen dalam { $game }
report-findings = Temuan
report-method = Metode
report-results = Hasil
report-repeating = Cara mengulang percobaan
report-games = Rekaman permainan
report-played = Pengujian terdiri atas { $games } permainan { $game }, dengan Langkah { $version } sebagai wasit dan seed { $seed }.
report-round-robin = Turnamen memakai sistem round robin. Ada { $tables } kemungkinan susunan meja, dan di setiap meja dijadwalkan { $games } permainan.
report-gauntlet = Turnamen memakai sistem gauntlet: { $name } dijadwalkan bermain { $games } kali melawan setiap agen lain. Agen lain itu memegang semua pemain lawan.
report-rounds = Setiap putaran terdiri atas { $seats } permainan dengan pembukaan yang sama, serta pembagian kartu atau urutan dadu yang sama jika ada. Setelah setiap permainan, urutan giliran digeser satu sehingga setiap agen pernah mendapat setiap urutan.
report-orders = Dari putaran ke putaran, semua kemungkinan susunan agen dipakai secara bergantian.
report-filled = { $name } memegang { $count } pemain dalam setiap permainan. Skornya adalah rata-rata skor pemain-pemain itu, sedangkan menang dan kalahnya dijumlahkan.
report-start = Setiap permainan dimulai dari: { $start }.
report-book = Pembukaan diambil dalam urutan acak dari { $count } pembukaan di { $file }.
report-random-plies = Setiap putaran dibuka dengan { $plies } langkah acak sebelum agen mulai bermain.
report-clock-move = Agen mendapat { $each } untuk tiap langkah, dan kalah jika melampauinya lebih dari { $margin }.
report-clock-base = Agen mendapat { $base } untuk satu permainan ditambah { $each } setelah tiap langkah, dan kalah jika melampauinya lebih dari { $margin }.
report-outside = Program luar dinyatakan kalah jika berhenti mendadak, macet, atau melangkah tidak sah. Kemenangannya dibagi di antara pemain lain.
report-distinct = Dari { $games } permainan, terdapat { $distinct } permainan yang berbeda.
report-scoring = Setiap permainan bernilai 1 poin, yang diberikan kepada pemenang atau dibagi rata di antara pemain yang seri. Skor agen adalah rata-rata poin yang diperolehnya. Jadi, jika semua agen sama kuat, skor masing-masing adalah { $even }.
report-intervals = Permainan dalam satu putaran tidak saling bebas, jadi satuan sampelnya adalah putaran. Tiap selang kepercayaan 95% dihitung dengan metode Wilson. Ukuran sampelnya adalah jumlah permainan saling bebas yang akan menghasilkan ragam sebesar ragam antarputaran, lalu dikurangi sebanding dengan banyaknya permainan yang berulang.
report-testing = Dua agen dibandingkan menurut selisih skornya pada putaran yang sama, dengan uji skor dua sisi yang bersesuaian dengan selang tersebut, disertai koreksi kontinuitas.
report-holm = Nilai p dikoreksi untuk { $count } perbandingan dengan metode Holm, sedangkan selangnya tidak dikoreksi.
report-elo-two = Elo agen adalah selisih ratingnya terhadap lawan yang dihadapinya: 400 × log₁₀(s / (1 − s)) untuk skor s.
report-elo-many = Elo agen adalah selisih ratingnya terhadap lawan yang dihadapinya: 400 × log₁₀({ $others }s / (1 − s)) untuk skor s.
report-sprt = Setelah setiap putaran, uji rasio peluang sekuensial (SPRT) membandingkan hipotesis bahwa Elo agen pertama adalah { $low } dengan hipotesis bahwa Elonya { $high }, dengan α = { $alpha } dan β = { $beta }.
report-criterion =
    { $key ->
        [othello-discs] langkah yang membalik keping terbanyak
        [othello-edge] petak yang paling dekat dengan tepi, lalu dengan sudut
        [checkers-captures] langkah yang memakan bidak terbanyak atau, jika tidak ada, yang menghasilkan raja
        [checkers-safety] langkah yang menyisakan paling sedikit bidak untuk dimakan lawan
        [checkers-advance] langkah yang membawa bidak ke baris terjauh
        [chess-captures] langkah yang langsung merebut materi terbanyak
        [go-captures] langkah yang menangkap batu terbanyak
        [ludo-no-one-left-behind] pion paling belakang yang dapat bergerak
        [ludo-quick-move] pion paling depan yang dapat bergerak
        [ludo-hitter] langkah yang memakan atau, jika tidak ada, pion yang berhenti paling dekat di belakang lawan
        [ludo-blocking] langkah yang membentuk blokade atau, jika tidak ada, yang tidak membongkarnya
        [dominoes-pips] kartu bermata terbanyak yang dapat dipasang
        [dominoes-doubles] kartu balak
        [dominoes-suit] kartu yang membuka ujung dengan angka yang paling banyak ada di tangan
       *[other] langkah yang membuat nilai "{ $name }" paling tinggi
    }
report-selects = Fungsi seleksinya memilih { $choice }.
report-breaks-ties = Jika sama baik, dipilih { $choice }.
report-agent-outside = Program luar.
report-table-agents = Agen yang diuji.
report-table-standings = Skor dan rating setelah { $games } permainan.
report-table-cross = Tabel silang. Tiap sel adalah porsi poin agen pada baris itu, dalam permainannya dengan agen yang nomornya menjadi judul kolom.
report-table-comparisons = Selisih skor, dalam poin persentase.
report-table-seats = Skor menurut urutan giliran.
report-table-costs = Rata-rata biaya komputasi per langkah yang dipikirkan agen. Waktunya bergantung pada komputer yang dipakai.
report-table-forfeits = Beberapa permainan pertama yang membuat setiap agen gugur. Daftar lengkapnya ada dalam log.
report-all-agents = semua agen
report-yes = ya
report-no = tidak
report-chart-scores = Skor beserta selang 95%. Garis putus-putus menandai skor jika semua agen sama kuat.
report-chart-seats = Skor setiap urutan giliran, apa pun agennya, beserta selang 95%.
report-chart-test = Jalannya uji sekuensial.
report-axis-score = skor (%)
report-axis-games = permainan
report-axis-ratio = rasio log-likelihood
report-accepts = menerima { $elo } Elo
report-command = Percobaan dapat diulang dengan perintah berikut. Dengan rilis yang sama, permainannya sama di komputer mana pun, kecuali jika ada agen yang dibatasi waktu atau program luar yang memakai bilangan acaknya sendiri.
report-records = Semua permainan ada di berkas { $file }, dan hasilnya di games.csv. Berikut beberapa permainan pertama:
report-drawn-on-time = Pemain { $seat } kehabisan waktu, tetapi lawannya tidak mungkin menang
report-termination = Pemain { $seat } kalah: { $reason }

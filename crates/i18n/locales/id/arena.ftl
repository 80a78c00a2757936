### Matches, tournaments and their reports.

## Help

help-match = Mainkan banyak permainan antaragen, dengan tempat duduk digilir
help-tournament = Mainkan turnamen round robin atau gauntlet menurut berkas TOML
help-report = Gabungkan log pertandingan atau turnamen, lalu tulis laporannya
help-bot = Bekerja dengan bot buatan Anda
help-bot-check = Mainkan beberapa permainan dengan sebuah bot, dan tunjukkan kesalahannya
help-rivals = Agen untuk tiap pemain; yang terakhir juga mengisi tempat yang tersisa. Program lain ditulis "bot:cmd=…", "uci:cmd=…" atau "gtp:cmd=…", dan berjalan tanpa sandbox
help-game_count = Jumlah permainan (bawaan: 100; dengan --sprt, paling banyak 100000)
help-at_once = Jumlah permainan serentak (bawaan: satu per inti prosesor)
help-arena_file = Berkas turnamen; - berarti masukan standar
help-arena_table_games = Jumlah permainan di tiap meja, menggantikan yang ada di berkas
help-arena_openings = Ambil pembukaan dari berkas posisi atau permainan ini, misalnya EPD, XOT atau ballot
help-arena_plies = Buka tiap putaran dengan sekian langkah acak (bawaan: beberapa, kecuali permainan sudah bervariasi)
help-arena_clock = Waktu tiap langkah, misalnya 100ms, atau waktu permainan dengan tambahan, misalnya 10s+100ms
help-arena_margin = Kelebihan waktu yang masih dimaafkan sebelum agen kalah (bawaan: 200ms)
help-arena_sprt = Berhenti begitu diketahui rating mana dari keduanya yang lebih dekat dengan agen pertama
help-arena_out = Catat permainan di folder ini; perintah yang sama akan melanjutkannya
help-arena_shard = Mainkan hanya bagian ke-I dari N
help-report_folders = Folder yang ditulis oleh --out
help-report_out = Tulis ke folder ini (bawaan: folder pertama)
help-report_format = Format berkas permainan (bawaan: format khas permainan itu)
help-bot_game = Permainan untuk mengujinya (bawaan: semua permainan)
help-bot_command = Perintahnya dalam tanda kutip, misalnya "python3 mine.py", atau sebuah agen luar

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

match-summary = Permainan: { $games }; berbeda: { $distinct }; waktu: { $time }
arena-evidence = { $more } berbanding { $less } dalam { $games } permainan; { $p }
arena-stronger = { $ahead } lebih kuat daripada { $behind }: selisihnya signifikan pada taraf 5% ({ $evidence }).
arena-no-difference = Selisih antara { $ahead } dan { $behind } tidak signifikan pada taraf 5%, jadi permainan ini tidak menunjukkan mana yang lebih kuat ({ $evidence }).
arena-sprt-verdict = Setelah { $games } permainan, rasio log-likelihood uji sekuensial adalah { $ratio }: { $finding }
arena-sprt-passed = uji menerima bahwa { $name } berada { $high } Elo di atas lawannya, bukan { $low }.
arena-sprt-failed = uji menerima bahwa { $name } berada { $low } Elo di atas lawannya, bukan { $high }.
arena-sprt-open = uji belum memutuskan apakah { $name } berada { $low } atau { $high } Elo di atas lawannya.
note-repeated-games = Hanya { $distinct } permainan yang berbeda, dan selangnya sudah memperhitungkan itu. Tambah langkah acak di pembukaan, atau beri agen ties=random, agar bervariasi.
note-uneven-games = Jumlah permainan bukan kelipatan { $seats } pemain, jadi putaran terakhir tidak adil bagi semua.
note-partners = Agen pertama dan ketiga berpasangan, demikian pula agen kedua dan keempat.
arena-note-missing = Hasil ini belum lengkap: { $missing } dari { $total } permainan tidak ada.
arena-note-shard = Ini hanya bagian ke-{ $part } dari { $of }. "langkah report" menggabungkan bagian-bagiannya.
arena-note-stopped = Pertandingan dihentikan begitu uji memberi keputusan, jadi skornya cenderung melebih-lebihkan temuan itu.
arena-note-forfeits = Permainan yang gugur oleh { $name }: { $count }. Pada yang pertama, permainan ke-{ $number }, { $reason }.
arena-resuming = Permainan yang sudah ada di log dan tidak dimainkan lagi: { $count }.
arena-see-report = Untuk laporan, jalankan "langkah report" pada folder { $folder }
arena-see-log = Dengan --out, log menyimpan alasan dan keluaran galat tiap permainan yang gugur. "langkah bot check" menjelaskan kesalahan bot.

## Refusals

arena-in-file = { $path }: { $problem }
arena-bad-shard = "{ $text }" bukan sebuah bagian. Tulis I/N, misalnya 2/4, dengan I dari 1 sampai N, dan N paling besar { $most }
arena-bad-sprt = "{ $text }" bukan uji sekuensial. Berikan dua rating antara -1000 dan 1000, yang lebih rendah dahulu, misalnya 0,10; boleh diikuti dua risiko di bawah 0.5, misalnya 0,10,0.05,0.05
arena-sprt-in-parts = uji sekuensial memakai permainan secara berurutan, jadi tidak dapat dibagi-bagi. Hapus --sprt atau --shard
arena-margin-needs-clock = margin memerlukan jam, misalnya --clock 100ms
arena-start-and-book = permainan dapat dimulai dari posisi yang diberikan atau dari pembukaan di berkas, tetapi tidak keduanya
arena-opening-over = permainan sudah selesai di posisi itu, jadi tidak dapat menjadi pembukaan
arena-opening-misfit = pembukaan ini tidak sesuai dengan aturan atau jumlah pemain pertandingan
arena-opening-too-long = permainan tidak bertahan sampai { $plies } langkah acak. Kurangi dengan --random-plies
arena-agent-count = turnamen ini memerlukan { $least } sampai { $most } agen, tetapi ada { $count }. Round robin memerlukan cukup agen untuk mengisi satu meja, dan gauntlet dua
arena-too-many-tables = round robin agen-agen ini memerlukan lebih dari { $most } meja. Kurangi pesertanya, atau mainkan gauntlet
arena-no-outsiders = "{ $agent }" adalah program lain, yang hanya dapat dijalankan dari baris perintah
arena-not-toml = ini bukan TOML: { $reason }. Contoh baris yang benar: game = "othello"
arena-key-missing = kunci "{ $key }" harus diberikan
arena-not-a-log = ini bukan log pertandingan, atau baris pertamanya rusak
arena-newer-log = log ini berversi { $version }, sedangkan rilis ini membaca sampai versi { $known }
arena-damaged-lines = baris rusak yang dilewati: { $count }; yang pertama baris { $line }
arena-other-plan = log ini milik pertandingan lain. { $what }: { $there } di log ini, padahal yang diminta { $here }
arena-folder-taken = { $problem }. Berikan folder lain pada --out
arena-fewer-games = log ini dimulai dengan --games { $games }. Berikan setidaknya sebanyak itu, atau folder lain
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
arena-what-clock = Jam
arena-what-sprt = Uji sekuensial

## Other programs

bot-needs-command = "{ $agent }" memerlukan perintah dengan tanda kutip yang tertutup, misalnya "bot:cmd=python3 mine.py"
bot-misfit = { $protocol }: hanya untuk { $games }, bukan untuk { $game }. "bot:" dapat memainkan semua permainan
bot-cannot-start = tidak dapat menjalankan { $program }: { $reason }. Skrip memerlukan interpreternya, misalnya "python3 mine.py", dan program di folder ini perlu diawali ./
bot-crash = programnya berhenti ({ $detail })
bot-hang = ia tidak menjawab dalam { $detail }
bot-time = ia kehabisan waktu, dengan batas { $detail }
bot-flood = ia menulis terlalu banyak, atau tanpa diminta: { $detail }
bot-protocol = ia menulis baris yang bukan jawaban yang diminta: { $detail }
bot-illegal = ia memainkan "{ $detail }", yang tidak sah
bot-refusal = ia menolak perintah: { $detail }
bot-resignation = ia menyerah
bot-passed = { $game }: tidak ada kesalahan dalam { $moves } langkah, { $time } per langkah
bot-failed = { $game }: SALAH setelah { $moves } langkah yang benar: { $reason }
bot-last-sent = Baris terakhir yang dikirim kepadanya:
bot-stderr = Keluaran galatnya:
bot-advice-crash = Bot harus terus membaca baris sampai masukannya habis.
bot-advice-hang = Bot harus menjawab "start" dan "turn" masing-masing dengan satu baris, mengakhiri baris itu, lalu mem-flush keluarannya. Bot yang perlu waktu lebih lama dapat diberi timeout=, misalnya "bot:cmd=python3 mine.py,timeout=1min".
bot-advice-time = Bot sebaiknya menjawab dalam "time_ms" giliran itu, dan mem-flush keluarannya.
bot-advice-protocol = Keluaran standar hanya untuk jawaban, dalam JSON bertanda kutip ganda: {"{"}"ready": true{"}"} untuk "start", {"{"}"move": "…"{"}"} untuk "turn", dan tanpa jawaban untuk "end". Cetak hal lain ke keluaran galat (stderr).
bot-advice-illegal = Langkah bot harus salah satu string dalam "legal" giliran itu. Mesin Igo harus diatur ke superko posisional.
bot-advice-refusal = Mesin itu mungkin tidak mendukung permainan, ukuran, atau aturan ini.
bot-does-not-repeat = Seed yang sama menghasilkan permainan lain pada percobaan kedua. Agar pertandingan dapat diulang, ambil seed bilangan acak bot dari "seed" pada tiap "start".

## The report

report-no-log = { $path } tidak berisi log. Berikan folder yang ditulis "match" atau "tournament" dengan --out
report-no-games = log tidak berisi permainan yang selesai
report-doubled = permainan yang muncul dua kali dan hanya dihitung sekali: { $count }
report-parts-missing = Bagian yang tidak ada atau belum selesai: { $parts }.
report-would-replace = { $path } sudah ada, dan bukan hasil laporan sebelumnya. Berikan folder lain dengan --out
report-written = Laporannya ada di { $path }. Di folder yang sama ada { $others }
report-title-duel = { $one } melawan { $other } dalam { $game }
report-title-match = Pertandingan { $count } agen dalam { $game }
report-title-tournament = Turnamen { $count } agen dalam { $game }
report-findings = Temuan
report-method = Metode
report-results = Hasil
report-repeating = Mengulang percobaan
report-games = Rekaman permainan
report-played = Para agen memainkan { $games } permainan { $game }, diwasiti Langkah { $version } dengan seed { $seed }.
report-round-robin = Turnamen memakai sistem round robin: masing-masing dari { $tables } meja yang mungkin dijadwalkan { $games } permainan.
report-gauntlet = Turnamen memakai sistem gauntlet: { $name } dijadwalkan { $games } permainan melawan tiap agen lain, yang mengisi semua tempat lawan.
report-rounds = Permainan dibagi dalam putaran berisi { $seats } permainan. Dalam satu putaran, pembukaannya sama, begitu pula pembagian kartu atau urutan dadunya jika ada, dan agen bergeser satu tempat duduk setelah tiap permainan sehingga setiap agen menempati setiap tempat.
report-orders = Dari putaran ke putaran, agen duduk dalam setiap urutan yang mungkin secara bergiliran.
report-filled = { $name } menempati { $count } tempat di setiap permainan: skornya adalah rata-rata tempat-tempat itu, sedangkan menang dan kalahnya dijumlahkan.
report-start = Setiap permainan dimulai dari: { $start }.
report-book = Pembukaan diambil dalam urutan acak dari { $count } pembukaan di { $file }.
report-random-plies = Tiap putaran dibuka dengan langkah acak (seluruhnya { $plies }) sebelum agen mengambil alih.
report-clock-move = Agen mendapat { $each } untuk tiap langkah, dan kalah jika melampauinya lebih dari { $margin }.
report-clock-base = Agen mendapat { $base } untuk satu permainan ditambah { $each } setelah tiap langkah, dan kalah jika melampauinya lebih dari { $margin }.
report-outside = Program luar yang berhenti, macet, atau melangkah tidak sah kalah dalam permainan itu, dan kemenangan dibagi di antara pihak lain.
report-distinct = Dari { $games } permainan, { $distinct } berbeda satu sama lain.
report-scoring = Satu permainan bernilai 1, yang diberikan kepada pemenang atau dibagi rata jika seri. Skor agen adalah rata-rata bagiannya, sehingga agen yang sama kuat masing-masing memperoleh { $even }.
report-intervals = Permainan dalam satu putaran tidak saling bebas, jadi satuan sampelnya adalah putaran. Tiap selang kepercayaan 95% dihitung dengan metode Wilson, untuk jumlah permainan saling bebas yang ragamnya sama dengan ragam antarputaran, dikurangi sebanding dengan permainan yang berulang.
report-testing = Dua agen dibandingkan menurut selisih skornya pada putaran yang sama, dengan uji skor dua sisi yang bersesuaian dengan selang tersebut, disertai koreksi kontinuitas.
report-holm = Nilai p dikoreksi untuk { $count } perbandingan dengan metode Holm; selangnya tidak.
report-elo-two = Elo agen adalah selisih ratingnya terhadap lawan yang dihadapinya: 400 × log₁₀(s / (1 − s)) untuk skor s.
report-elo-many = Elo agen adalah selisih ratingnya terhadap lawan yang dihadapinya: 400 × log₁₀({ $others }s / (1 − s)) untuk skor s.
report-sprt = Setelah tiap putaran, uji rasio peluang sekuensial (SPRT) menimbang Elo { $low } terhadap Elo { $high } untuk agen pertama, dengan α = { $alpha } dan β = { $beta }.
report-criterion =
    { $key ->
        [othello-discs] langkah yang membalik keping terbanyak
        [othello-edge] petak yang terdekat ke tepi, dan di antaranya yang terdekat ke sudut
        [checkers-captures] langkah yang memakan bidak terbanyak, atau yang menjadikan raja
        [checkers-safety] langkah yang menyisakan paling sedikit bidak untuk dimakan lawan
        [checkers-advance] langkah yang membawa bidak ke baris terjauh
        [chess-captures] langkah yang langsung memenangkan materi terbanyak
        [go-captures] langkah yang menangkap batu terbanyak
        [ludo-no-one-left-behind] pion paling belakang yang dapat bergerak
        [ludo-quick-move] pion paling depan yang dapat bergerak
        [ludo-hitter] langkah yang memakan, atau pion yang berhenti paling dekat di belakang lawan
        [ludo-blocking] langkah yang membentuk blokade, atau yang tidak membongkarnya
        [dominoes-pips] kartu bernilai terbesar yang cocok
        [dominoes-doubles] kartu balak
        [dominoes-suit] kartu yang menyisakan angka terbanyak di tangan
       *[other] langkah yang membuat nilai "{ $name }" paling tinggi
    }
report-selects = Fungsi seleksinya memilih { $choice }.
report-breaks-ties = Jika sama baik, dipilih { $choice }.
report-agent-outside = Program luar.
report-table = Tabel { $number }. { $caption }
report-figure = Gambar { $number }. { $caption }
report-table-agents = Agen yang diuji.
report-table-standings = Skor dan rating setelah { $games } permainan.
report-table-cross = Tabel silang: bagian tiap baris dari seluruh poin yang diraih olehnya dan oleh agen bernomor di atas dalam permainan mereka bersama.
report-table-comparisons = Selisih skor, dalam poin persentase.
report-table-seats = Skor menurut tempat duduk.
report-table-costs = Rata-rata biaya satu langkah yang dipikirkan agen. Waktu bergantung pada komputer.
report-table-forfeits = Permainan gugur pertama tiap agen. Selengkapnya ada di log.
report-all-agents = semua agen
report-yes = ya
report-no = tidak
report-chart-scores = Skor beserta selang 95%. Garis putus-putus menandai bagian yang sama rata.
report-chart-seats = Skor tiap tempat duduk, siapa pun yang menempatinya, beserta selang 95%.
report-chart-test = Jalannya uji sekuensial.
report-axis-score = skor (%)
report-axis-games = permainan
report-axis-ratio = rasio log-likelihood
report-accepts = menerima { $elo } Elo
report-command = Perintah ini mengulang percobaan. Dengan rilis yang sama, permainannya sama di komputer mana pun, kecuali jika ada agen yang dibatasi waktu atau program luar yang memakai bilangan acaknya sendiri.
report-records = Semua permainan ada di berkas { $file }, dan hasilnya di games.csv. Berikut yang pertama:
report-drawn-on-time = Kursi { $seat } kehabisan waktu, tetapi lawannya tidak mungkin menang
report-termination = Pemain { $seat } kalah: { $reason }

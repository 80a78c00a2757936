## The server, and the commands that are for the page

help-serve = Sajikan aplikasi web dan API lewat HTTP. Tanpa perintah, Langkah melakukannya dan membuka peramban
help-host = Alamat yang didengarkan; bawaannya hanya untuk mesin ini
help-port = Nomor port; 0 berarti port mana saja yang kosong
help-allow_host = Nama host yang dipakai untuk menghubungi server
help-time_limit = Waktu terlama untuk satu pencarian; bawaannya 2min
server-ready = Langkah ada di { $address } (Ctrl-C menghentikannya)
server-open = Siapa pun yang dapat menghubungi mesin ini dapat memakai port { $port }. Tidak ada akun maupun enkripsi.
server-no-browser = Peramban tidak dapat dijalankan. Bukalah alamat itu di peramban.
server-cannot-listen = tidak dapat mendengarkan di { $host }, port { $port }: { $reason }. Pilih yang lain dengan --host atau --port
server-foreign-host = server ini tidak melayani nama "{ $host }". Pengelolanya dapat menambah nama dengan --allow-host
server-foreign-origin = halaman dari "{ $origin }" tidak boleh memakai server ini
server-busy = server sedang sibuk. Coba lagi sebentar lagi
server-body-too-large = permintaan paling besar { $megabytes } MB. Berkas yang lebih besar dapat dibaca lewat baris perintah
server-body-too-slow = permintaan terlalu lama tiba
server-time-limit = pencarian dihentikan pada batas server ini, { $time }. Mintalah pencarian yang lebih kecil
server-fault = terjadi kesalahan pada server
server-no-such-page = tidak ada apa pun di { $path }
over-quota = di aplikasi web, { $name } paling banyak { $most }, bukan { $value }. Baris perintah menerima lebih
experiment-too-long = satu percobaan paling banyak { $games } permainan. "langkah match" dapat memainkan lebih banyak
experiment-stopped = Pertandingan dihentikan setelah { $played } dari { $games } permainan.
arrange-no-grid = { $game } tidak dimainkan di atas petak, jadi berikan posisinya sebagai teks
arrange-bad-rows = papan memerlukan { $rows } baris berisi { $columns } petak, masing-masing salah satu dari { $symbols }
arrange-off-the-board = ada bidak di petak yang tidak dipakai dalam permainan
session-name-too-long = nama sesi paling banyak terdiri atas { $characters } karakter

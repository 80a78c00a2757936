## The maze in a line, and its rules. The other games' come from the engine. A line of the rules is a paragraph.

blurb-maze = Temukan jalan keluar sebelum waktu habis.
rules-maze =
    Berjalanlah dengan tombol panah, tombol di layar, atau usapan jari. Capai bendera atau tangga sebelum waktu habis.
    Setiap langkah menghabiskan 1 satuan waktu, medan lambat sebanyak angkanya, dan rintangan 5. Permata menambah 10 poin, dan jam menambah 10 satuan waktu.
    Makin tinggi level, makin besar labirinnya dan makin sempit waktunya. Dengan waktu nyata, yang dihitung adalah detik, dan langkah biasa tidak mengurangi waktu.

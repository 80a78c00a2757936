## The maze in a line, and its rules. The other games' come from the engine. A line of the rules is a paragraph.

blurb-maze = Temukan jalan keluar sebelum waktu habis.
rules-maze =
    Berjalanlah dengan tombol panah, tombol di layar, atau dengan mengusap. Capai bendera atau tangga sebelum waktu habis.
    Satu langkah memakan 1 waktu. Tanah lambat memakan waktu sebesar angkanya, dan rintangan 5. Permata memberi 10 poin, dan jam sukat 10 waktu tambahan.
    Tiap level lebih besar, dengan waktu yang lebih sempit. Dengan jam sungguhan, detiklah yang dihitung dan langkah biasa gratis.

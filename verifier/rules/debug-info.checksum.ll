!10 = !DIFile(filename: "a.c", directory: "/", checksumkind: CSK_SHA1, checksum: "d41d8cd98f00b204e9800998ecf8427e") ; error: debug-info.checksum, fix: SHA1 => MD5
!11 = !DIFile(filename: "b.c", directory: "/", checksumkind: CSK_MD5, checksum: "z41d8cd98f00b204e9800998ecf8427e") ; error: debug-info.checksum, fix: "z => "d
!nodes = !{!10, !11}

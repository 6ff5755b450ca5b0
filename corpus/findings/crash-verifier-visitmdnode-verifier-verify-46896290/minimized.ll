!llvm.module.flags = !{!0}
!0 = !{!1}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "")

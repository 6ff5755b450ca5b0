; minimized, reaches 33092973
!1 = !DIFile( checksumkind: CSK_MD5

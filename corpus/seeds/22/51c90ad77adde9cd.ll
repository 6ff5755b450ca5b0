; minimized, reaches 33097cf5 33097dad
!15 = !DIImportedEntity( file: !1, file:

; minimized, reaches 33097b8c
!19 = !DIImportedEntity( name:

; minimized, reaches 33097d8d
!22 = !DIImportedEntity( line: 4, line:

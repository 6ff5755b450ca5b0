; minimized, reaches 33097c6b
!33 = !DIImportedEntity( line: 15

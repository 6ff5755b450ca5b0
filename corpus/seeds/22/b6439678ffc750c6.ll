; minimized, reaches 33097932
!4 = !DIImportedEntity !DIImportedEntity(

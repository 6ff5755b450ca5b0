; minimized, reaches 33097cb0
!12 = !DIImportedEntity( entity: !11, entity:

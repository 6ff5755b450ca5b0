; minimized, reaches 33092e5a
!0 = distinct !DICompileUnit !DICompileUnit( emissionKind: DebugDirectivesOnly, emissionKind:

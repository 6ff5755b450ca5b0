; minimized, reaches 330934c1 33093521
!0 = distinct !DICompileUnit( emissionKind: DebugDirectivesOnly fast , emissionKind:

; minimized, reaches 330936e0 33093714
!0 = distinct !DICompileUnit( sourceLanguageVersion: 2017, sourceLanguageVersion:

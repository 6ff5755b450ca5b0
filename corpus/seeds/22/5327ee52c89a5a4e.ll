; reaches b9b3a088 b9b3a246 b9b3a28a
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Fortran, file: !1, file: !1, language: DW_LANG_Rust)

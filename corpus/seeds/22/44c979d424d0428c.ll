; reaches b9b39321
!nodes = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !1)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4}
!1 = !DIFile !DIFile(filename: "a.c", directory: "/src")

!5 = !DICommonBlock(scope: !1, name: "common", file: !1, line: 3, declaration: null)
!6 = !{i32 1, !"twin5", !2}
!7 = !{i32 3, !"same", !{!"twin5", !5}}
!llvm.module.flags = !{!6, !7}
!2 = !DICommonBlock(scope: !1, declaration: null, name: "common", file: !1, line: 3)
!3 = !{!2}
!4 = !{i32 2, !"Debug Info Version", i32 3}

; reaches b9b3e346 b9b3e3d4
!nodes = !{!0}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!2, !3, !4}
!0 = !{i32 4}
!1 = distinct !DICompileUnit(language: DW_LANG_Go, file: !5)
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"twin6", !6}
!4 = !{i32 3, !"same", !{!"twin6", !7}}
!5 = !DIFile(filename: "a.c", directory: "/src")
!6 = !DIObjCProperty(name: "p", file: !5, line: 19, setter: "set:", getter: "get", attributes: 1, attributes: !8)
!7 = !DIObjCProperty(name: "p", file: !5, line: 19, setter: "set:", getter: "get", attributes: 1, type: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

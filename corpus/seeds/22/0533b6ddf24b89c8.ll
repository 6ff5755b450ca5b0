; minimized, reaches 33094196 3309419d 330941a8 33094324 33094366 3309437a
declare !dbg !8 void @declared2()
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran90, file: !1)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!9}
!1 = !DIFile(filename: "a.c", directory: "/src")
!3 = !DIModule(scope: null, name: "module", includePath: "/include")
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{null, !4, !5}
!7 = !DISubroutineType(types: !6, flags: DIFlagLValueReference)
!8 = !DISubprogram(name: "d", scope: !3, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, line: 72, file: !1, line: 72, type: !7, spFlags: DISPFlagVirtual)

!10 = !DISubprogram(name: "d", scope: !3, file: !1, line: 72, type: !7, spFlags: DISPFlagVirtual, retainedNodes: null, thisAdjustment: 4294967295)
!11 = !{i32 1, !"twin10", !8}
!12 = !{i32 3, !"same", !{!"twin10", !10}}
!llvm.module.flags = !{!11, !12}
!9 = !{i32 2, !"Debug Info Version", i32 3}

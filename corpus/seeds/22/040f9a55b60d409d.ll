; reaches 60301261 603012aa 603012c1 f0a3396e
declare !dbg !9 void @declared2()
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_ObjC_plus_plus, file: !1)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!10}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef", source: "int x;")
!3 = !DINamespace(name: "space", scope: null, exportSymbols: true)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{null, !4, !5}

!11 = !DISubroutineType(types: !6, cc: DW_CC_BORLAND_fastcall, flags: 4294967295)
!12 = !{i32 1, !"twin11", !7}
!13 = !{i32 3, !"same", !{!"twin11", !11}}
!llvm.module.flags = !{!12, !13}
!7 = !DISubroutineType(types: !6, cc: DW_CC_BORLAND_fastcall)
!8 = !{!{!"tag", !"value"}}
!9 = !DISubprogram(name: "d", scope: !3, file: !1, line: 31, type: !7, spFlags: DISPFlagVirtual, linkageName: "_Z1fv", scopeLine: 3, targetFuncName: "g", annotations: !8)
!10 = !{i32 2, !"Debug Info Version", i32 3}

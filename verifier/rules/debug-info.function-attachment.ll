declare !dbg !2 void @declared() ; error: debug-info.function-attachment, fix: !2 => !DISubprogram(spFlags: 0)
define void @twice() !dbg !2 !dbg !2 { ; error: debug-info.function-attachment, fix: !dbg !2 =>
  ret void
}
define void @other() !dbg !1 { ; error: debug-info.function-attachment, fix: !dbg !1 =>
  ret void
}
define void @uniqued() !dbg !DISubprogram(spFlags: 0) { ; error: debug-info.function-attachment, fix: !dbg !DISubprogram(spFlags: 0) =>
  ret void
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)

define void @f() !dbg !2 {
  ret void
}
define void @g() !dbg !2 { ; error: debug-info.shared-subprogram, fix: !dbg !2 =>
  ret void
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)

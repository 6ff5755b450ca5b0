define void @f() {
  fence acquire, !note !{!DILocation(scope: !2)} ; error: debug-info.stray-location, fix: !note => !llvm.loop
  ret void
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)

define void @f(float %x) {
  #dbg_declare(float %x, !DILocalVariable(scope: !2), !DIExpression(), !DILocation(scope: !2)) ; error: debug-info.declare-address, fix: declare => value
  ret void
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)

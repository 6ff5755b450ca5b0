define void @f(i32 %i) {
  #dbg_value(i32 %i, !3, !DIExpression(DW_OP_LLVM_fragment, 16, 32), !DILocation(scope: !2)) ; error: debug-info.fragment, fix: 32) => 16)
  #dbg_value(i32 %i, !3, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !DILocation(scope: !2)) ; error: debug-info.fragment, fix: 32) => 16)
  ret void
}
!3 = !DILocalVariable(name: "n", scope: !2, type: !DIBasicType(size: 32))
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)

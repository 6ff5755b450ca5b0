define void @f(i32 %i, i64 %l) !dbg !2 {
  #dbg_value(i32 %i, !DILocalVariable(name: "i", arg: 1, scope: !2), !DIExpression(), !DILocation(scope: !2))
  #dbg_value(i64 %l, !DILocalVariable(name: "l", arg: 1, scope: !2), !DIExpression(), !DILocation(scope: !2)) ; error: debug-info.argument-number, fix: arg: 1 => arg: 2
  ret void
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)

define void @f() !dbg !2 {
  ret void, !dbg !DILocation(scope: !1) ; error: debug-info.local-scope, fix: !1 => !2
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
!10 = !DILocation(line: 2, scope: !1) ; error: debug-info.local-scope, fix: scope: !1 => scope: !2
!11 = !DILexicalBlock(scope: !1) ; error: debug-info.local-scope, fix: scope: !1 => scope: !2
!12 = !DILocalVariable(scope: !1) ; error: debug-info.local-scope, fix: scope: !1 => scope: !2
!13 = !DILabel(scope: !1, name: "done", file: !1, line: 1) ; error: debug-info.local-scope, fix: scope: !1 => scope: !2
!nodes = !{!10, !11, !12, !13}

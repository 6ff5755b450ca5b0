define void @f() !dbg !3 {
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
!1 = !DIFile(filename: "f.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition, unit: !0, type: !DISubroutineType(types: !{null}), retainedNodes: !{!4, !5})
!4 = !DILocalVariable(name: "a", arg: 1, scope: !3)
!5 = !DILocalVariable(name: "b", arg: 1, scope: !3) ; error: debug-info.retained-argument, fix: arg: 1 => arg: 2

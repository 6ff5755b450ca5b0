!10 = distinct !DISubprogram(unit: !0, retainedNodes: !{!DILocalVariable(scope: !2)}) ; error: debug-info.retained-node, fix: !2 => !10
!11 = distinct !DISubprogram(unit: !0, retainedNodes: !{!DIImportedEntity(tag: DW_TAG_imported_module, scope: !0)}) ; error: debug-info.retained-node, fix: scope: !0 => scope: !11
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
!nodes = !{!10, !11}

!10 = !DILocation(scope: !2, inlinedAt: !2) ; error: debug-info.reference, fix: inlinedAt: !2 => inlinedAt: null
!11 = distinct !DISubprogram(unit: !1) ; error: debug-info.reference, fix: unit: !1 => unit: !0
!12 = distinct !DISubprogram(unit: !0, declaration: !1) ; error: debug-info.reference, fix: declaration: !1 => declaration: null
!13 = !DICommonBlock(scope: null, declaration: !1) ; error: debug-info.reference, fix: declaration: !1 => declaration: null
!14 = !DIGlobalVariable(isDefinition: false, declaration: !1) ; error: debug-info.reference, fix: declaration: !1 => declaration: null
!15 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: null, entity: !{}) ; error: debug-info.reference, fix: !{} => !1
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
!nodes = !{!10, !11, !12, !13, !14, !15}

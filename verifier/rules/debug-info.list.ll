!10 = !DICompositeType(tag: DW_TAG_class_type, elements: !1) ; error: debug-info.list, fix: elements: !1 => elements: !{}
!11 = !DICompositeType(tag: DW_TAG_class_type, elements: !{null}) ; error: debug-info.list, fix: null =>
!12 = !DICompositeType(tag: DW_TAG_class_type, templateParams: !1) ; error: debug-info.list, fix: Params: !1 => Params: !{}
!13 = !DICompositeType(tag: DW_TAG_class_type, templateParams: !{!1}) ; error: debug-info.list, fix: {!1} => {}
!14 = !DISubroutineType(types: !{!1}) ; error: debug-info.list, fix: {!1} => {null}
!15 = !DISubprogram(spFlags: 0, thrownTypes: !1) ; error: debug-info.list, fix: Types: !1 => Types: !{}
!16 = !DISubprogram(spFlags: 0, thrownTypes: !{!1}) ; error: debug-info.list, fix: {!1} => {}
!17 = !DISubprogram(spFlags: 0, retainedNodes: !1) ; error: debug-info.list, fix: Nodes: !1 => Nodes: !{}
!18 = !DISubprogram(spFlags: 0, retainedNodes: !{!1}) ; error: debug-info.list, fix: {!1} => {}
!19 = !DISubprogram(spFlags: 0, retainedNodes: !{null}) ; error: debug-info.list, fix: null =>
!20 = !DIMacroFile(file: !1, nodes: !1) ; error: debug-info.list, fix: nodes: !1 => nodes: !{}
!21 = !DIMacroFile(file: !1, nodes: !{!1}) ; error: debug-info.list, fix: {!1} => {}
!1 = !DIFile(filename: "a.c", directory: "/")
!llvm.dbg.cu = !{!2, !3, !4, !5, !6, !7, !8, !9}
!2 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, enums: !1) ; error: debug-info.list, fix: enums: !1 => enums: !{}
!3 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, enums: !{!1}) ; error: debug-info.list, fix: {!1} => {}
!4 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, retainedTypes: !1) ; error: debug-info.list, fix: Types: !1 => Types: !{}
!5 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, retainedTypes: !{!1}) ; error: debug-info.list, fix: {!1} => {}
!6 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, globals: !1) ; error: debug-info.list, fix: globals: !1 => globals: !{}
!7 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, globals: !{!1}) ; error: debug-info.list, fix: {!1} => {}
!8 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, imports: !1) ; error: debug-info.list, fix: imports: !1 => imports: !{}
!9 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, imports: !{!1}) ; error: debug-info.list, fix: {!1} => {}
!nodes = !{!10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21}

!10 = distinct !DISubprogram(spFlags: DISPFlagDefinition) ; error: debug-info.definition, fix: Definition => Definition, unit: !0
!11 = distinct !DISubprogram(spFlags: 0, unit: !0) ; error: debug-info.definition, fix: spFlags: 0 => spFlags: DISPFlagDefinition
!12 = !DISubprogram(spFlags: 0, declaration: !DISubprogram(spFlags: 0)) ; error: debug-info.definition, fix: !DISubprogram(spFlags: 0)) => null)
!13 = !DISubprogram(spFlags: 0, flags: DIFlagAllCallsDescribed) ; error: debug-info.definition, fix: AllCallsDescribed => Prototyped
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
!nodes = !{!10, !11, !12, !13}

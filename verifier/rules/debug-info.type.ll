!10 = !DIDerivedType(tag: DW_TAG_typedef, baseType: !"int") ; error: debug-info.type, fix: !"int" => null
!11 = !DISubrangeType(baseType: !"int") ; error: debug-info.type, fix: !"int" => null
!12 = !DICompositeType(tag: DW_TAG_class_type, vtableHolder: !{}) ; error: debug-info.type, fix: !{} => null
!13 = !DISubprogram(spFlags: 0, type: !DIBasicType()) ; error: debug-info.type, fix: BasicType() => SubroutineType(types: null)
!14 = !DISubprogram(spFlags: 0, containingType: !{}) ; error: debug-info.type, fix: !{} => null
!15 = !DITemplateTypeParameter(type: !{}) ; error: debug-info.type, fix: !{} => null
!16 = !DILocalVariable(scope: !2, type: !DISubroutineType(types: null)) ; error: debug-info.type, fix: SubroutineType(types: null) => BasicType()
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
!nodes = !{!10, !11, !12, !13, !14, !15, !16}

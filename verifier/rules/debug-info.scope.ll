!10 = !DIDerivedType(tag: DW_TAG_typedef, baseType: null, scope: !{}) ; error: debug-info.scope, fix: !{} => null
!11 = !DINamespace(scope: !{}) ; error: debug-info.scope, fix: !{} => null
!12 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !{}) ; error: debug-info.scope, fix: !{} => null
!nodes = !{!10, !11, !12}

; minimized, reaches 33097b71
!20 = !{!"long", !22, i64 0, !22, i64 31, !22, i64 32, !22, i64 33, !22, i64 34, !22, i64 35, !22, i64 36, !22, i64 37, !22, i64 38}
!31 = !{!20, !22, i64 0}
!43 = !{i64 136, i64 137, i64 140, i64 142, i64 144, i64 146, i64 148, i64 150, i64 152, i64 153, i64 156, i64 157, i64 160, i64 162, i64 164, i64 166, i64 168, i64 169}
declare void @llvm.matrix.column.major.store.v6f32.i64(<6 x float>, ptr, i64, i1, i32, i32)
!48 = !{!"branch_weights", !"expected", i32 5, i32 7, i32 1}
!49 = !{!"branch_weights", !"expected", i32 2, i32 3, i32 6}
!74 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !68, entity: !1, file: !1, line: 40., name: "alias", elements: !73)
!87 = !{i16 316, i16 317, i16 320, i16 322, i16 324, i16 325, i16 328, i16 330, i16 332, i16 333, i16 336, i16 338, i16 340, i16 341, i16 344, i16 346}

; reaches b9b3e88c b9b3e9d6
define void @parent2(i32 %count) {
  %first = alloca i32
  %second = alloca i8, i32 4
  call void (...) @llvm.localescape(ptr %first, ptr %second)
  call void (...) @llvm.localescape()
  ret void
}
define void @child3(ptr %frame) {
  %v4 = call ptr @llvm.localrecover(ptr @parent2, ptr %frame, i32 1)
  ret void
}
@g5 = global i32 0, !associated !6
define i32 @f7(ptr %arg17) nosync !dbg !8 {
entry:
  %v18 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> zeroinitializer, i32 2, <16 x i32> splat (i32 3), i16 0, <8 x float> zeroinitializer)
  %v19 = insertvalue { i32, half } { i32 0, half 0xH7E00 }, i32 1, 0, !dbg !20
  call void @external21({ i32, half } %v19)
  ret i32 0, !dbg !22
}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, macros: !24, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!25}
!1 = !DIFile(filename: "a.c", directory: "/src")
declare void @llvm.localescape(...)
declare ptr @llvm.localrecover(ptr, ptr, i32)
!6 = !{ptr null}
!9 = !DIModule(scope: null, name: "module", includePath: "/include")
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{null, !10, !11}
!13 = !DISubroutineType(types: !12)
!14 = !DINamespace(name: "space", scope: !1, exportSymbols: true)
!15 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !8, entity: !14, scope: !1, line: 17)
!16 = !{!15}
!8 = distinct !DISubprogram(name: "f", scope: !9, file: !1, line: 64, type: !13, spFlags: DISPFlagDefinition, unit: !0, flags: DIFlagNoReturn, retainedNodes: !16)
declare <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32, <16 x i32>, i32, <16 x i32>, i16, <8 x float>)
!20 = !DILocation(line: 26, column: 1, scope: !8, isImplicitCode: true)
declare void @external21(ptr)
!22 = !DILocation(line: 19, column: 1, scope: !8)
!23 = !DIMacro(type: DW_MACINFO_undef, line: 1, name: "NAME", value: "1")
!24 = !{!23}
!25 = !{i32 2, !"Debug Info Version", i32 3}

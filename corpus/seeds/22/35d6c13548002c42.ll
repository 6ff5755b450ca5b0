; minimized, reaches 33091cfd
define "key"="value" target("spirv.Image", float, 1) @f8([4 x i32] %arg26, { <vscale x 2 x i32>, <vscale x 2 x i32> } noundef %arg27) !dbg !0 {
entry:
  call void null(ptr null, i32 0, i32 1, i32 0, i32 0)
  br label %b28
b28:
  %v35 = call i32 null(i32 1, i32 2), !dbg !1
  switch i64 -1, label %b29 [
    i64 1, label %b34
    i64 -1, label %b30
  ], !prof !2
b29:
  %p38 = phi i64 [ 0, %b28 ]
  %p39 = phi i1 [ false, %b28 ]
  call void null(i1 true) [ "ignore"(), "nonnull"(ptr null) ]
  br label %b30, !llvm.loop !3
b30:
  %v45 = call i64 asm inteldialect "mov $0, $1", "={ax},0"(i64 -1)
  switch i32 %v35, label %b31 [
    i32 1, label %b32
    i32 -1, label %b34
  ], !prof !4
b31:
  %p47 = phi i32 [ %v35, %b30 ]
  %p48 = phi i32 [ %v35, %b30 ]
  %v49 = call ptr @llvm.preserve.struct.access.index.p0.p0(ptr elementtype(i8) null, i32 -128, i32 3)
  unreachable
b32:
  %p50 = phi <8 x ptr> [ zeroinitializer, %b30 ]
  %v51 = call ptr null(ptr addrspace(5) null)
  br label %b33, !llvm.loop !5
b33:
  %p56 = phi double [ 150.0, %b32 ]
  %v57 = call i32 null(<8 x ptr> %p50, i1 false, <8 x i1> zeroinitializer, i32 %v35), !dbg !6
  switch i64 %v45, label %b34 [
    i64 1, label %b34
    i64 2, label %b30
  ]
b34:
  %p62 = phi i32 [ %v35, %b28 ], [ %v35, %b30 ], [ %v35, %b33 ], [ %v35, %b33 ]
  call void @llvm.amdgcn.cooperative.atomic.store.32x4B.p0(ptr undef, i32 %v35, i32 0, metadata !{!""})
  br label %b63
b63:
  %v66 = call <3 x i1> null(<3 x half> poison, i32 3, <3 x i1> zeroinitializer, i32 1)
  switch i16 -1, label %b64 [
    i16 1, label %b65
    i16 2, label %b64
  ]
b64:
  %v67 = call double null(double 0x7E37E43C8800759C), !dbg !7
  indirectbr ptr null, [label %b65, label %b65], !prof !8
b65:
  %p70 = phi i32 [ %p62, %b63 ], [ 1, %b64 ], [ 1, %b64 ]
  %v72 = call ptr null(ptr null)
  %v73 = call <1 x i1> @llvm.vp.icmp.v1i1(<1 x i1> zeroinitializer, <1 x i1> undef, metadata !"sle", <1 x i1> undef, i32 %p62)
  call void @llvm.arm.cdp(i32 3, i32 1, i32 2147483647, i32 0, i32 1, i32 2)
  ret target("spirv.Image", float, 1) undef, !dbg !9
}
declare ptr @llvm.preserve.struct.access.index.p0.p0(ptr, i32, i32)
declare void @llvm.amdgcn.cooperative.atomic.store.32x4B.p0(ptr, i32, i32, metadata)
declare <1 x i1> @llvm.vp.icmp.v1i1(<1 x i1>, <1 x i1>, metadata, <1 x i1>, i32)
declare void @llvm.arm.cdp(i32, i32, i32, i32, i32, i32)
!llvm.dbg.cu = !{!10}
!0 = distinct !DISubprogram(name: "f", scope: !11, file: !12, line: 65, type: !13, spFlags: DISPFlagDefinition, unit: !10, templateParams: !14, retainedNodes: !15)
!1 = !DILocation(line: 56, column: 1, scope: !0)
!2 = !{!"branch_weights", i32 9, i32 8, i32 2}
!3 = distinct !{!3, !16, !{!17}}
!4 = !{!"branch_weights", i32 9, i32 7, i32 8}
!5 = distinct !{!5, !18, !19}
!6 = !DILocation(line: 1, scope: !20, inlinedAt: !21)
!7 = !DILocation(line: 30, column: 1, scope: !0)
!8 = !{!"branch_weights", !"expected", i32 2, i32 4}
!9 = !DILocation(line: 64, column: 1, scope: !0, isImplicitCode: true)
!10 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !12, producer: "llvet", emissionKind: LineTablesOnly, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!11 = !DINamespace(name: "space", scope: !12)
!12 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
!13 = !DISubroutineType(types: !22)
!14 = !{!23}
!15 = !{!24}
!16 = !DILocation(line: 95, column: 1, scope: !25)
!17 = !DILocation(line: 92, column: 1, scope: !0)
!18 = !DILocation(line: 50, column: 1, scope: !26)
!19 = !DILocation(line: 86, column: 1, scope: !0)
!20 = distinct !DISubprogram(name: "other", unit: !10, spFlags: DISPFlagDefinition)
!21 = !DILocation(line: 99, column: 1, scope: !27)
!22 = !{null, !28, !29}
!23 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "N", type: !30, defaulted: true, value: i32 1)
!24 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !31, file: !12, line: 88)
!25 = !DILexicalBlockFile(scope: !32, file: !12, discriminator: 1)
!26 = distinct !DILexicalBlock(scope: !0, file: !12, line: 2, column: 3)
!27 = !DILexicalBlockFile(scope: !0, file: !12, discriminator: 1)
!28 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!29 = !DICompositeType(tag: DW_TAG_variant_part, discriminator: !33, elements: !34)
!30 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!31 = !DINamespace(name: "space", scope: null)
!32 = !DILexicalBlockFile(scope: !0, file: !12, discriminator: 1)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !35, baseType: null, size: 32)
!34 = !{!36}
!35 = !DICompositeType(tag: DW_TAG_structure_type, identifier: "S", offset: !37)
!36 = !DIDerivedType(tag: DW_TAG_member, name: "m", baseType: !38, size: i64 8, offset: 0)
!37 = !{null}
!38 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

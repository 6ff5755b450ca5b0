; reaches b9b3f128 b9b3f13a b9b3f232 b9b3f26e b9b3f27c b9b3f290
define i32 @f2(target("riscv.vector.tuple", <vscale x 1 x i8>, 8) noundef %arg13) #14 !dbg !3 {
entry:
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(ptr null, i32 128)
  %v15 = fptoui float 0x36A0000000000000 to i1
  %v16 = call i1 @llvm.experimental.constrained.fcmp.f32(float zeroinitializer, float 1.0e+3, metadata !"uno", metadata !"fpexcept.ignore") strictfp
  br label %b17
b17:
  %v19 = select i1 %v15, i32 1, i32 2, !prof !20
  indirectbr ptr null, [label %b18, label %b18], !prof !21
b18:
  %p22 = phi i1 [ true, %b17 ], [ true, %b17 ]
  %p23 = phi i1 [ %v16, %b17 ], [ %v16, %b17 ]
  store i32 127, ptr zeroinitializer, !noalias !26
  ret i32 %v19, !dbg !27
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Pascal, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, macros: !37, flags: "-O2", runtimeVersion: 2, sysroot: "/", sdk: "sdk")
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!38}
!1 = !DIFile(filename: "a.c", directory: "/src")
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !{null, !4}
!6 = !DISubroutineType(types: !5)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!7}
!9 = !DIModule(scope: null, name: "module", includePath: "/include")
!10 = !{}
!11 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !3, entity: !9, file: !1, line: 84, name: "alias", elements: !10)
!12 = !{!11}
!3 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 52, type: !6, spFlags: DISPFlagDefinition, unit: !0, thrownTypes: !8, retainedNodes: !12, keyInstructions: true)
attributes #14 = { nounwind noprofile }
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(ptr, i32)
declare i1 @llvm.experimental.constrained.fcmp.f32(float, float, metadata, metadata)
!20 = !{!"branch_weights", i32 1, i32 8}
!21 = !{!"branch_weights", i32 2, i32 8}
!24 = !{!"domain"}
!25 = distinct !{!25, !24}
!26 = !{!25}
!27 = !DILocation(line: 32, column: 1, scope: !3, isImplicitCode: true)
!28 = !DIMacro(type: DW_MACINFO_undef, line: 1, name: "NAME", value: "1")
!29 = !{!28}
!30 = !DIMacroFile(type: DW_MACINFO_start_file, line: 2, file: !1, nodes: !29)
!31 = !{!30}
!32 = !DIMacroFile(type: DW_MACINFO_start_file, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, line: 2, file: !1, nodes: !31)
!33 = !{!32}
!34 = !DIMacroFile(type: br, line: 2, file: !1, nodes: !33)
!35 = !{!34}
!36 = !DIMacroFile(line: 2, file: !1, nodes: !35)
!37 = !{!36}
!38 = !{i32 2, !"Debug Info Version", i32 3}

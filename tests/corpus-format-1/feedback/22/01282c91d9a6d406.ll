!llvm.module.flags = !{!3}
declare amdgpu_gs void @shader4(ptr inalloca(i64))
@target5 = available_externally global i32 1
@alias6 = available_externally alias i32, ptr @target5
define void @f7({ i8, <4 x i1> } %arg18, { <vscale x 2 x i32>, <vscale x 2 x i32> } %arg19, <8 x float> %arg20) #21 personality ptr @__gxx_personality_v0 !dbg !8 {
entry:
  %v22 = shl nsw i32 undef, 3
  %v23 = call <4 x double> @llvm.experimental.constrained.fmul.v4f64(<4 x double> zeroinitializer, <4 x double> <double 0.1, double 1.0, double 0.1, double 1.0>, metadata !"round.dynamic", metadata !"fpexcept.maytrap") strictfp
  %v24 = trunc i32 %v22 to i8, !custom !25
  invoke void @external29() to label %ok26 unwind label %pad27, !dbg !31
pad27:
  %caught28 = landingpad { ptr, i32 } catch ptr null catch ptr null
  %v32 = call <vscale x 1 x i1> @llvm.get.active.lane.mask.nxv1i1.i32(i32 %v22, i32 %v22)
  unreachable
ok26:
  ret void, !dbg !35
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Go, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, imports: !39, flags: "-O2", runtimeVersion: 2, sysroot: "/", sdk: "sdk")
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!40}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef", source: "int x;")
!3 = !{i32 7, !"most%n2", i32 2}
declare i32 @__gxx_personality_v0(...)
!9 = !DIModule(scope: null, name: "module", includePath: "/include")
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !10, extraData: !11)
!13 = !{null, !12}
!14 = !DISubroutineType(types: !13, flags: DIFlagLValueReference)
!15 = !{}
!16 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !8, entity: !1, file: !1, line: 35, name: "alias", elements: !15)
!17 = !{!16}
!8 = distinct !DISubprogram(name: "f", scope: !9, file: !1, line: 72, type: !14, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
attributes #21 = { nounwind nosanitize_coverage }
declare <4 x double> @llvm.experimental.constrained.fmul.v4f64(<4 x double>, <4 x double>, metadata, metadata)
!25 = !{}
declare void @external29()
!30 = !DILexicalBlockFile(scope: !8, file: !1, discriminator: 1)
!31 = !DILocation(line: 48, column: 1, scope: !30)
declare <vscale x 1 x i1> @llvm.get.active.lane.mask.nxv1i1.i32(i32, i32)
!33 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!34 = !DILocation(line: 46, column: 1, scope: !8)
!35 = !DILocation(line: 1, scope: !33, inlinedAt: !34)
!36 = !DIModule(scope: null, name: "module", includePath: "/include")
!37 = !DINamespace(name: "space", scope: !36, exportSymbols: true)
!38 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !37, entity: !0, file: !1, line: 34)
!39 = !{!38}
!40 = !{i32 2, !"Debug Info Version", i32 3}

; minimized, reaches 33094b9b 33094be6
target triple = "amdgcn-amd-amdpal"
define void @f0(ptr byval(i8) %p) {
  ret void
}
define void @f1(i32 %x) {
  store double 1.0e+300, ptr zeroinitializer, !tbaa !5
  ret void
}
define void @f6() {
  %v7 = tail call <4 x i32> @llvm.x86.avx2.vpdpbssd.128(<4 x i32> zeroinitializer, <4 x i32> zeroinitializer, <4 x i32> zeroinitializer)
  ret void
}
define i32 @f8(ptr %arg9, double %arg10, i1 %arg11, ...) unnamed_addr memory(none) {
entry:
  %v12 = call <2 x double> @llvm.vp.fpext.v2f64.v2f32(<2 x float> undef, <2 x i1> splat (i1 true), i32 1)
  call void @llvm.va_start.p0(ptr null)
  %v13 = va_arg ptr %arg9, float
  call void @llvm.va_copy.p0(ptr null, ptr zeroinitializer)
  ret i32 0
}
define void @f14(target("custom", i8, 2) %arg15) local_unnamed_addr skipprofile !prof !{!"unknown", !"pass"} {
entry:
  %v16 = load ptr, ptr null, !dereferenceable_or_null !17
  %v18 = icmp samesign sle <8 x ptr> undef, insertelement (<8 x ptr> undef, ptr null, i32 0)
  %v19 = load ptr, ptr %v16, !dereferenceable !20
  %v21 = atomicrmw add ptr %v19, i32 1 seq_cst, !noalias.addrspace !30
  ret void
}
!2 = !{!"root"}
!3 = !{!"char", !2, i64 0}
!4 = !{!"int", !3, i64 0}
!5 = !DIEnumerator(name: "a", value: 1)
declare <4 x i32> @llvm.x86.avx2.vpdpbssd.128(<4 x i32>, <4 x i32>, <4 x i32>)
declare <2 x double> @llvm.vp.fpext.v2f64.v2f32(<2 x float>, <2 x i1>, i32)
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_copy.p0(ptr, ptr)
!17 = !{i64 8}
!20 = !{i64 8}
!30 = !{i32 88, i32 89, i32 92, i32 94, i32 96, i32 98, i32 100, i32 101, i32 104, i32 106, i32 108, i32 109, i32 112, i32 113, i32 116, i32 117}

define { <vscale x 2 x i32>, <vscale x 2 x i32> } @_f2.d1613(<8 x double> nofpclass(all) %0, double nofpclass(zero) %1) noduplicate personality ptr @___gxx_personality_v0.d1613 !dbg !37 {
  %3 = call <8 x i32> @llvm.stepvector.v8i32()
  tail call void @llvm.dbg.label(metadata !39), !dbg !40
  %4 = invoke i32 (ptr, ...) @_sspstrong.d1613(ptr undef, double 2.0) to label %5 unwind label %10
5:
  invoke void asm sideeffect unwind "", ""() to label %9 unwind label %6, !prof !41, !dbg !42
6:
  %7 = landingpad { ptr, i32 } catch double poison catch double poison
  %8 = shufflevector <vscale x 4 x i8> poison, <vscale x 4 x i8> zeroinitializer, <vscale x 4 x i32> poison, !dbg !45
  unreachable
9:
  ret { <vscale x 2 x i32>, <vscale x 2 x i32> } undef
10:
  %11 = landingpad i8 cleanup
  unreachable
}
!31 = distinct !DICompileUnit(language: DW_LANG_C99, file: !32, producer: "llvet", emissionKind: LineTablesOnly, imports: !49)
!32 = !DIFile(filename: "a.c", directory: "/src")
declare i32 @___gxx_personality_v0.d1613(...)
!33 = !DIModule(scope: null, name: "module", includePath: "/include", file: !32, line: 62, configMacros: "-DX", apinotes: "notes", isDecl: true)
!34 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!35 = !{null, !34}
!36 = !DISubroutineType(types: !35, flags: DIFlagLValueReference)
!37 = distinct !DISubprogram(name: "f", scope: !33, file: !32, line: 51, type: !36, spFlags: DISPFlagDefinition, unit: !31, flags: DIFlagNoReturn, keyInstructions: true)
declare <8 x i32> @llvm.stepvector.v8i32()
!38 = !DILexicalBlockFile(scope: !37, file: !32, scope: !46, discriminator: 1)
!39 = !DILabel(scope: !38, name: "l", line: 86, column: 2, isArtificial: true, coroSuspendIdx: 1)
declare void @llvm.dbg.label(metadata)
!40 = !DILocation(line: 44, column: 1, scope: !37, atomGroup: 1, atomRank: 1)
declare i32 @_sspstrong.d1613(ptr, ...)
!llvm.dbg.cu = !{!31}
!llvm.module.flags = !{}
!41 = !{!"branch_weights", i32 8}
!42 = !DILocation(line: 50, column: 1, scope: !37, atomGroup: 1, atomRank: 1)
!43 = distinct !DISubprogram(name: "other", unit: !31, spFlags: DISPFlagDefinition, keyInstructions: true)
!44 = !DILocation(line: 86, column: 1, scope: !37)
!45 = !DILocation(line: 1, scope: !43, inlinedAt: !44)
!46 = !DINamespace(name: "space", scope: !32)
!47 = !DINamespace(name: "space", scope: null, exportSymbols: true)
!48 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !46, entity: !47, file: !32, line: 98)
!49 = !{!48}
!50 = !{i32 64, !"Debug Info Version", i32 3}

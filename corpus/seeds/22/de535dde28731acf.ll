; minimized, reaches 33090a73
target triple = "amdgcn-amd-amdhsa"
define void @f2(ptr %0) {
  %2 = call <8 x float> @llvm.x86.avx.vbroadcastf128.ps.256(ptr %0)
  ret void
}
define void @f5(<8 x i64> %0, <8 x i64> %1, <8 x i64> %2, i8 %3) {
  %5 = call <8 x i64> @llvm.x86.avx512.maskz.vpermt2var.q.512(<8 x i64> zeroinitializer, <8 x i64> %1, <8 x i64> %0, i8 3)
  %6 = tail call <8 x i64> @llvm.x86.avx512.maskz.vpermt2var.q.512(<8 x i64> %5, <8 x i64> undef, <8 x i64> %5, i8 %3)
  ret void
}
define void @f12(float %0, double %1) strictfp {
  %3 = call double @llvm.experimental.constrained.fpext.f64.f32(float %0, metadata !"fpexcept.ignore") strictfp
  ret void
}
define ptr @f16(<1 x i32> %0, <2 x i32> %1) optdebug personality ptr @rust_eh_personality !dbg !16 {
  %3 = sub nuw i32 3, poison
  br label %4
4:
  %5 = invoke double @external41() to label %9 unwind label %6
6:
  %7 = phi double [ undef, %4 ]
  %8 = landingpad { ptr, i32 } cleanup
  br label %9
9:
  %10 = phi double [ %5, %4 ], [ %7, %6 ]
  br label %13
11:
  %12 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %12
13:
  ret ptr null
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Swift, file: !1, producer: "llvet", emissionKind: FullDebug, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
declare <8 x float> @llvm.x86.avx.vbroadcastf128.ps.256(ptr)
declare <8 x i64> @llvm.x86.avx512.maskz.vpermt2var.q.512(<8 x i64>, <8 x i64>, <8 x i64>, i8)
declare double @llvm.experimental.constrained.fpext.f64.f32(float, metadata)
declare i32 @rust_eh_personality(...)
!2 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 37, configMacros: "-DX", apinotes: "notes", isDecl: true)
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DIModule(scope: null, name: "module", includePath: "/include")
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DIDerivedType(tag: DW_TAG_member, name: "m", baseType: !5, size: -1, offset: 0, flags: DIFlagBitField, extraData: !{})
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DIDerivedType(tag: DW_TAG_member, name: "m", baseType: !7, size: i64 8, offset: 0, flags: DIFlagBitField, extraData: i64 0)
!9 = !{!6, !8}
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DICompositeType(tag: DW_TAG_class_type, name: "s", scope: !4, file: !1, line: 63, size: 64, flags: DIFlagFwdDecl, elements: !9, specification: !10, num_extra_inhabitants: 1)
!12 = !{null, !3, !11}
!13 = !DISubroutineType(types: !12, cc: DW_CC_BORLAND_stdcall)
!14 = !DILabel(scope: !16, name: "l", file: !1, line: 57)
!15 = !{i16 poison}
!16 = distinct !DISubprogram(name: "f", scope: !2, file: !1, line: 98, type: !13, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
declare double @external41()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!17}
!17 = !{i32 2, !"Debug Info Version", i32 3}

; minimized, reaches 330870a8
define void @f7(ptr %arg8) {
  %v9 = tail call ptr @llvm.nvvm.ptr.constant.to.gen.p0.p0(ptr null)
  %v10 = call ptr @llvm.nvvm.ptr.constant.to.gen.p0.p0(ptr %arg8)
  ret void
}
define weak_odr initializes  dllexport target("custom", i8, 2) @f11(float %arg20, ptr %arg21, i1 %arg22) unnamed_addr vscale_range(1, 3) !dbg !14 {
entry:
  %v23 = call <4 x i8> @llvm.scmp.v4i8.v4i32(<4 x i32> zeroinitializer, <4 x i32> poison)
  %slot24 = alloca i64
  call void @llvm.lifetime.start.p0(ptr %slot24) [ "clang.arc.attachedcall"() ], !dbg !14
  %v25 = zext <4 x i16> <i16 3, i16 0, i16 undef, i16 2> to <4 x i128>, !dbg !15
  call void @llvm.lifetime.end.p0(ptr %slot24)
  %v27 = sext i1 %arg22 to i128
  unreachable
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_GLSL_ES, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, retainedTypes: !19, isOptimized: true, nameTableKind: Default, debugInfoForProfiling: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !{!"root"}
!3 = !{!"char", !2, i64 0}
!4 = !{!"int", !3, i64 0}
!5 = !{!4, !4, i64 0}
!6 = !{!"compiler"}
declare ptr @llvm.nvvm.ptr.constant.to.gen.p0.p0(ptr)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!DIEnumerator(name: "a", value: 18446744073709551616)}
!10 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", baseType: !8, size: 32, enumKind: DW_APPLE_ENUM_KIND_Closed, elements: !9)
!11 = !DIDerivedType(tag: DW_TAG_set_type, baseType: !10)
!12 = !{null, !7, !11}
!13 = !DISubroutineType(types: !12)
!14 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 96, type: !13, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
declare <4 x i8> @llvm.scmp.v4i8.v4i32(<4 x i32>, <4 x i32>)
declare !callback !7 void @llvm.lifetime.start.p0(ptr)
!15 = !DILocation(line: 7, column: 1, scope: null, isImplicitCode: true)
declare void @llvm.lifetime.end.p0(ptr)
!llvm.errno.tbaa = !{!5}
!llvm.ident = !{!6}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!20}
!16 = !DIModule(scope: null, name: "module", includePath: "/include")
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, name: "t", scope: !16, file: !1, line: 21, baseType: !17)
!19 = !{!18}
!20 = !{i32 2, !"Debug Info Version", i32 3}

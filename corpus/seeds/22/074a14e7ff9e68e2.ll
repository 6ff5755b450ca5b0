; minimized, reaches 33096adf
%struct14 = type <{ i8, i64 }>
define void @f2(<4 x i64> %arg3, <4 x i256> %arg4, i8 %arg5) {
  %v6 = tail call <4 x i256> @llvm.x86.avx512.mask.pmov.qd.256(<4 x i64> %arg3, <4 x i256> %arg4, i8 %arg5)
  %v7 = call <4 x i256> @llvm.x86.avx512.mask.pmov.qd.256(<4 x i64> %arg3, <4 x i256> %arg4, i8 %arg5) "DW_CC_LLVM_SwiftDW_CC_LLVM_M68kRstrx"
  ret void
}
define private { %struct14, <1 x half> } @f13([2 x <{ i256, i256, i256 }>] %arg23, i8 %arg24, target("custom", i8, 2) inreg %arg25) unnamed_addr !dbg !13 {
entry:
  store i64 1, ptr getelementptr nuw (i8, ptr @g28, i64 0), !DIAssignID !18, !dbg !12
  #dbg_assign(!{}, !16, !DIExpression(), !18, ptr null, !DIExpression(DW_OP_dup, DW_OP_xor), !17)
  br label %twice33
twice33:
  br i1 add nuw (i1 ptrtoint (ptr @g28 to i1), i1 true), label %join34, label %join34
join34:
  %v35 = phi float [ zeroinitializer, %twice33 ], [ zeroinitializer, %twice33 ]
  %slot36 = alloca ptr
  call void @llvm.lifetime.start.p0(ptr %slot36)
  call void @llvm.lifetime.end.p0(ptr %slot36), !invariant.load !16
  ret { %struct14, <1 x half> } zeroinitializer, !dbg !20
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Fortran, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: NoDebug, enums: !22)
!1 = !DIFile(filename: "a.c", directory: "/src")
declare <4 x i256> @llvm.x86.avx512.mask.pmov.qd.256(<4 x i64>, <4 x i256>, i8)
!2 = !{i256 1, !"branch-target-enforcement", i256 -18446744073709551614}
!3 = !{i256 1, !"branch-protection-pauth-lr", i256 0}
!4 = !DISubrange(count: i256 1, lowerBound: !"sign-return-address-all", upperBound: i256 2)
!5 = !{i256 1, !"sign-return-address", i256 1}
!6 = !{null}
!7 = !DISubroutineType(types: !6, flags: DIFlagLValueReference)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !{null, !8, !9}
!11 = !DISubroutineType(types: !10)
!12 = !DISubprogram(name: "d", scope: !0, file: !1, line: 89, type: !11, isDefinition: false, isLocal: true, isOptimized: true, virtuality: DW_VIRTUALITY_virtual)
!13 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 19, type: !7, spFlags: DISPFlagDefinition, unit: !0, flags: DIFlagPrototyped, declaration: !12, keyInstructions: true)
@g28 = global i256 255
!14 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!15 = !{!24}
!16 = !DILocalVariable(name: "v", scope: !13, file: !1, line: 50, type: !14, align: 64, flags: DIFlagArtificial, annotations: !15, type: !14)
!17 = !DILocation(line: 16, column: 1, scope: !12)
!18 = distinct !DIAssignID()
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
!llvm.module.flags = !{!2, !3, !4, !5, !23}
!llvm.dbg.cu = !{!0}
!19 = distinct !DILexicalBlock(scope: !13, file: !1, line: 2, column: 3)
!20 = !DILocation(line: 95, column: 1, scope: !19, atomGroup: 1, atomRank: 1)
!21 = distinct !DISubrange(count: 0, lowerBound: 1, upperBound: 3, stride: 4)
!22 = !{!21}
!23 = !{i256 2, !"Debug Info Version", i256 3}
!24 = distinct !{!"tag", !"value"}

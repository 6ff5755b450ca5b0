; reaches b9b3780a b9b37b25 b9b37b67 b9b37be7
source_filename = "list.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define <4 x i32> @reverse(<4 x i32> noundef %0) local_unnamed_addr #0 !dbg !0 {
  #dbg_value(<4 x i32> %0, !1, !DIExpression(), !2)
  %2 = add <4 x i32> %0, splat (i32 1), !dbg !3
  %3 = shufflevector <4 x i32> %2, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>, !dbg !3
  ret <4 x i32> %3, !dbg !4
}
attributes #0 = { memory(none) mustprogress nofree norecurse nosync nounwind uwtable willreturn "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
!llvm.dbg.cu = !{!5}
!llvm.module.flags = !{!6, !7, !8, !9, !10, !11, !12}
!0 = distinct !DISubprogram(name: "reverse", scope: !13, file: !13, line: 8, type: !14, scopeLine: 8, flags: DIFlagAllCallsDescribed | DIFlagPrototyped, spFlags: DISPFlagOptimized | DISPFlagDefinition, unit: !5, retainedNodes: !15, keyInstructions: true)
!1 = !DILocalVariable(name: "v", arg: 1, scope: !0, file: !13, line: 8, type: !16)
!3 = !DILocation(line: 8, column: 75, scope: !0, atomGroup: 1, atomRank: 2)
!4 = !DILocation(line: 8, column: 26, scope: !0, atomGroup: 1, atomRank: 1)
!5 = distinct !DICompileUnit(language: DW_LANG_C11, file: !13, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!6 = !{i32 7, !"Dwarf Version", i32 5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !{i32 1, !"wchar_size", i32 4}
!9 = !{i32 8, !"PIC Level", i32 2}
!10 = !{i32 7, !"PIE Level", i32 2}
!11 = !{i32 7, !"uwtable", i32 2}
!12 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!13 = !DIFile(filename: "list.c", directory: "/src", checksumkind: CSK_MD5, checksum: "ac2d22c8687d2841aeaf5a3d624b71f9")
!14 = !DISubroutineType(types: !17)
!15 = !{!1}
!16 = !DIDerivedType(tag: DW_TAG_typedef, name: "lanes", file: !13, file: !13, line: 3, baseType: !18)
!17 = !{!16, !16}
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 128, flags: DIFlagVector, elements: !20)
!19 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!20 = !{!21}
!21 = !DISubrange(count: 4)

; minimized, reaches 33089168
source_filename = "list.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define dso_local i32 @claim(ptr nocapture noundef %lock) local_unnamed_addr #0 !dbg !0 {
entry:
  call void @llvm.dbg.value(metadata ptr %lock, metadata !1, metadata !DIExpression()), !dbg !2
  call void @llvm.dbg.value(metadata i32 0, metadata !3, metadata !DIExpression()), !dbg !2
  %0 = load i32, ptr @depth, align 4, !dbg !4, !tbaa !5
  %inc = add nsw i32 %0, 1, !dbg !4
  store i32 %inc, ptr @depth, align 4, !dbg !4, !tbaa !5
  %1 = cmpxchg ptr %lock, i32 0, i32 %inc acq_rel acquire,  4, !dbg !6
  %2 = extractvalue { i32, i1 } %1, 1, !dbg !6
  %conv = zext i1 %2 to i32, !dbg !6
  ret i32 %conv, !dbg !7
}
declare void @llvm.dbg.value(metadata, metadata, metadata) #1
@depth = external dso_local thread_local local_unnamed_addr global i32, align 4
attributes #0 = { mustprogress nofree norecurse nounwind uwtable willreturn "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { memory(none) nofree nosync nounwind speculatable willreturn }
!llvm.dbg.cu = !{!8}
!llvm.module.flags = !{!9, !10, !11, !12, !13, !14}
!0 = distinct !DISubprogram(name: "claim", scope: !15, file: !15, line: 6, type: !16, scopeLine: 6, flags: DIFlagAllCallsDescribed | DIFlagPrototyped, spFlags: DISPFlagOptimized | DISPFlagDefinition, unit: !8, retainedNodes: !17, thrownTypes: i64 -2)
!1 = !DILocalVariable(name: "lock", arg: 1, scope: !0, file: !15, line: 6, type: !18)
!2 = !DILocation(line: 0, scope: !0)
!3 = !DILocalVariable(name: "expected", scope: !0, file: !15, line: 6, type: !19)
!4 = !DILocation(line: 6, column: 111, scope: !0)
!5 = !{!20, !20, i64 0}
!6 = !DILocation(line: 6, column: 57, scope: !0)
!7 = !DILocation(line: 6, column: 50, scope: !0)
!8 = distinct !DICompileUnit(language: DW_LANG_C99, file: !15, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!9 = !{i32 7, !"Dwarf Version", i32 5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 7, !"PIC Level", i32 2}
!13 = !{i32 7, !"PIE Level", i32 2}
!14 = !{i32 7, !"uwtable", i32 1}
!15 = !DIFile(filename: "list.c", directory: "/src", checksumkind: CSK_MD5, checksum: "ac2d22c8687d2841aeaf5a3d624b71f9")
!16 = !DISubroutineType(types: !21)
!17 = !{!1, !3}
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!19 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!20 = !{!"int", !23, i64 0}
!21 = !{!19, !18}
!22 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: !19)
!23 = !{!"omnipotent char", !24, i64 0}
!24 = !{!"Simple C/C++ TBAA"}

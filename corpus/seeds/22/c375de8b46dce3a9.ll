; minimized, reaches 3309c1e9
source_filename = "list.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
define dso_local range(i32 0, 2) i32 @branch(i32 noundef %x) local_unnamed_addr #0 !dbg !0 {
entry:
  #dbg_value(i32 %x, !1, !DIExpression(), !2)
  callbr void asm sideeffect "jz ${1:l}", "r,!i,~{dirflag},~{fpsr},~{flags}"(i32 %x) nounwind to label %return [label %zero], !dbg !3, !srcloc !4
zero:
  #dbg_label(!5, !6)
  br label %return, !dbg !7
return:
  %retval.0 = phi i32 [ 0, %zero ], [ 1, %entry ], !dbg 
  ret i32 %retval.0, !dbg !9
}
attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
!llvm.dbg.cu = !{!10}
!llvm.module.flags = !{!11, !12, !13, !14, !15, !16, !17}
!0 = distinct !DISubprogram(name: "branch", scope: !18, file: !18, line: 10, type: !19, scopeLine: 10, flags: DIFlagAllCallsDescribed | DIFlagPrototyped, spFlags: DISPFlagOptimized | DISPFlagDefinition, unit: !10, retainedNodes: !20, keyInstructions: true)
!1 = !DILocalVariable(name: "x", arg: 1, scope: !0, file: !18, line: 10, type: !21)
!2 = !DILocation(line: 0, scope: !0)
!3 = !DILocation(line: 10, column: 21, scope: !0, atomGroup: 1, atomRank: 1)
!4 = !{i64 814}
!5 = !DILabel(scope: !0, name: "zero", file: !18, line: 10, column: 73)
!6 = !DILocation(line: 10, column: 73, scope: !0)
!7 = !DILocation(line: 10, column: 79, scope: !0, atomGroup: 3, atomRank: 1)
!8 = !DILocation(line: 10, scope: !0, atomGroup: 2, atomRank: 1)
!9 = !DILocation(line: 10, column: 89, scope: !0, atomGroup: 4, atomRank: 1)
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !18, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!11 = !{i32 7, !"Dwarf Version", i32 5}
!12 = !{i32 2, !"Debug Info Version", i32 3}
!13 = !{i32 1, !"wchar_size", i32 4}
!14 = !{i32 8, !"PIC Level", i32 2}
!15 = !{i32 7, !"PIE Level", i32 2}
!16 = !{i32 7, !"uwtable", i32 2}
!17 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!18 = !DIFile(filename: "list.c", directory: "/src", checksumkind: CSK_MD5, checksum: "ac2d22c8687d2841aeaf5a3d624b71f9")
!19 = !DISubroutineType(types: !22)
!20 = !{!1, !5}
!21 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!22 = !{!21, !21}

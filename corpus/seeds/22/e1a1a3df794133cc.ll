; minimized, reaches 33090e57
source_filename = "list.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
%struct.__va_list_tag = type { i32, i32, ptr, ptr }
$edited = comdat any
declare dso_local i32 @first(i32 noundef %n, ...) local_unnamed_addr #0 comdat($edited)
declare void @llvm.dbg.value(metadata, metadata, metadata) #1
declare void @llvm.lifetime.start.p0i8(i64 immarg, ptr nocapture) #2
declare void @llvm.dbg.declare(metadata, metadata, metadata) #3
declare void @llvm.va_start(ptr) #4
declare i32 @next(ptr noundef) local_unnamed_addr #5
declare void @llvm.va_end(ptr) #4
declare void @llvm.lifetime.end.p0i8(i64 immarg, ptr nocapture) #2
attributes #0 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { memory(none) nofree nosync nounwind speculatable willreturn }
attributes #2 = { memory(argmem: readwrite) mustprogress nofree nosync nounwind willreturn }
attributes #3 = { memory(none) mustprogress nofree nosync nounwind speculatable willreturn }
attributes #4 = { mustprogress nofree nosync nounwind willreturn }
attributes #5 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
!llvm.dbg.cu = !{!11}
!llvm.module.flags = !{!12, !13, !14, !15, !16, !17}
!0 = distinct !DISubprogram(name: "first", scope: !18, file: !18, line: 9, type: !19, scopeLine: 9, flags: DIFlagAllCallsDescribed | DIFlagPrototyped, spFlags: DISPFlagOptimized | DISPFlagDefinition, unit: !11, retainedNodes: !20)
!1 = !DILocalVariable(name: "n", arg: 1, scope: !0, file: !18, line: 9, type: !21)
!2 = !DILocation(line: 0, scope: !0)
!3 = !DILocation(line: 9, column: 25, scope: !0)
!4 = !DILocalVariable(name: "ap", scope: !0, file: !18, line: 9, type: !22)
!5 = !DILocation(line: 9, column: 43, scope: !0)
!6 = !DILocation(line: 9, column: 47, scope: !0)
!7 = !DILocation(line: 9, column: 114, scope: !0)
!8 = !DILocation(line: 9, column: 124, scope: !0)
!9 = !DILocation(line: 9, column: 156, scope: !0)
!10 = !DILocation(line: 9, column: 146, scope: !0)
!11 = distinct !DICompileUnit(language: DW_LANG_C99, file: !18, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!12 = !{i32 7, !"Dwarf Version", i32 5}
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = !{i32 1, !"wchar_size", i32 4}
!15 = !{i32 7, !"PIC Level", i32 2}
!16 = !{i32 7, !"PIE Level", i32 2}
!17 = !{i32 7, !"uwtable", i32 1}
!18 = !DIFile(filename: "list.c", directory: "/src", checksumkind: CSK_MD5, checksum: "ac2d22c8687d2841aeaf5a3d624b71f9")
!19 = !DISubroutineType(types: !23)
!20 = !{!1, !4}
!21 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!22 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !24, baseType: !25)
!23 = !{!21, !21, null}
!24 = !DIFile(filename: "list.c", directory: "/src")
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !26, size: 192, elements: !27)
!26 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list_tag", size: 192, elements: !28)
!27 = !{!29}
!28 = !{!30, !31, !32, !33}
!29 = !DISubrange(count: 1)
!30 = !DIDerivedType(tag: DW_TAG_member, name: "gp_offset", scope: !26, file: !24, line: 9, baseType: !34, size: 32)
!31 = !DIDerivedType(tag: DW_TAG_member, name: "fp_offset", scope: !26, file: !24, line: 9, baseType: !34, size: 32, offset: 32)
!32 = !DIDerivedType(tag: DW_TAG_member, name: "overflow_arg_area", scope: !26, file: !24, line: 9, baseType: !35, size: 64, offset: 64)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "reg_save_area", scope: !26, file: !24, line: 9, baseType: !35, size: 64, offset: null)
!34 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!35 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)

source_filename = "list.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@depth = dso_local thread_local local_unnamed_addr global i32 0, align 4, !dbg !0

define dso_local i32 @length(ptr noundef readonly captures(address_is_null) %list) local_unnamed_addr #0 !dbg !23 {
entry:
    #dbg_value(ptr %list, !40, !DIExpression(), !42)
    #dbg_value(i32 0, !41, !DIExpression(), !42)
  %tobool.not4 = icmp eq ptr %list, null, !dbg !43
  br i1 %tobool.not4, label %for.end, label %for.body, !dbg !45

for.body:                                         ; preds = %entry, %for.body
  %n.06 = phi i32 [ %add, %for.body ], [ 0, %entry ]
  %list.addr.05 = phi ptr [ %0, %for.body ], [ %list, %entry ]
    #dbg_value(i32 %n.06, !41, !DIExpression(), !42)
    #dbg_value(ptr %list.addr.05, !40, !DIExpression(), !42)
  %flags = getelementptr inbounds nuw i8, ptr %list.addr.05, i64 8, !dbg !46
  %bf.load = load i8, ptr %flags, align 8, !dbg !46
  %bf.clear = and i8 %bf.load, 7, !dbg !46
  %bf.cast = zext nneg i8 %bf.clear to i32, !dbg !46
  %add = add nuw nsw i32 %n.06, %bf.cast, !dbg !48
    #dbg_value(i32 %add, !41, !DIExpression(), !42)
  %0 = load ptr, ptr %list.addr.05, align 8, !dbg !49, !tbaa !50
    #dbg_value(ptr %0, !40, !DIExpression(), !42)
  %tobool.not = icmp eq ptr %0, null, !dbg !54
  br i1 %tobool.not, label %for.end, label %for.body, !dbg !55, !llvm.loop !56

for.end:                                          ; preds = %for.body, %entry
  %n.0.lcssa = phi i32 [ 0, %entry ], [ %add, %for.body ], !dbg !61
  ret i32 %n.0.lcssa, !dbg !62
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define dso_local range(i32 0, 2) i32 @claim(ptr noundef captures(none) %lock) local_unnamed_addr #2 !dbg !63 {
entry:
    #dbg_value(ptr %lock, !69, !DIExpression(), !71)
    #dbg_value(i32 0, !70, !DIExpression(), !71)
  %0 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @depth), !dbg !72
  %1 = load i32, ptr %0, align 4, !dbg !73, !tbaa !19
  %inc = add nsw i32 %1, 1, !dbg !74
  store i32 %inc, ptr %0, align 4, !dbg !75, !tbaa !19
  %2 = cmpxchg ptr %lock, i32 0, i32 %inc acq_rel acquire, align 4, !dbg !76
  %3 = extractvalue { i32, i1 } %2, 1, !dbg !77
  %conv = zext i1 %3 to i32, !dbg !78
  ret i32 %conv, !dbg !79
}

declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #3

define dso_local { ptr, i64 } @copy(ptr noundef readonly captures(none) %from, i32 noundef %c) local_unnamed_addr #4 !dbg !80 {
entry:
    #dbg_value(ptr %from, !84, !DIExpression(), !87)
    #dbg_value(i32 %c, !85, !DIExpression(), !87)
  %retval.sroa.0.0.copyload = load ptr, ptr %from, align 8, !dbg !88, !tbaa !89
  %retval.sroa.2.0.from.addr.0..sroa_idx = getelementptr inbounds nuw i8, ptr %from, i64 8, !dbg !88
  %retval.sroa.2.0.copyload = load i64, ptr %retval.sroa.2.0.from.addr.0..sroa_idx, align 8, !dbg !88
    #dbg_value(ptr %retval.sroa.0.0.copyload, !86, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !87)
    #dbg_value(i64 %retval.sroa.2.0.copyload, !86, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !87)
  %0 = and i32 %c, 7, !dbg !90
  %bf.value = zext nneg i32 %0 to i64, !dbg !90
  %1 = and i64 %retval.sroa.2.0.copyload, -8, !dbg !91
  %retval.sroa.2.8.insert.insert = or disjoint i64 %1, %bf.value, !dbg !91
    #dbg_value(i64 %retval.sroa.2.8.insert.insert, !86, !DIExpression(DW_OP_LLVM_fragment, 64, 8), !87)
  %.fca.0.insert = insertvalue { ptr, i64 } poison, ptr %retval.sroa.0.0.copyload, 0, !dbg !92
  %.fca.1.insert = insertvalue { ptr, i64 } %.fca.0.insert, i64 %retval.sroa.2.8.insert.insert, 1, !dbg !92
  ret { ptr, i64 } %.fca.1.insert, !dbg !93
}

define dso_local <4 x i32> @reverse(<4 x i32> noundef %v) local_unnamed_addr #5 !dbg !94 {
entry:
    #dbg_value(<4 x i32> %v, !102, !DIExpression(), !103)
  %0 = add <4 x i32> %v, splat (i32 1), !dbg !104
  %add = shufflevector <4 x i32> %0, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>, !dbg !104
  ret <4 x i32> %add, !dbg !105
}

define dso_local i32 @first(i32 noundef %n, ...) local_unnamed_addr #6 !dbg !106 {
entry:
  %ap = alloca [1 x %struct.__va_list_tag], align 16, !DIAssignID !123
    #dbg_assign(i1 poison, !111, !DIExpression(), !123, ptr %ap, !DIExpression(), !124)
    #dbg_value(i32 %n, !110, !DIExpression(), !124)
  call void @llvm.lifetime.start.p0(ptr nonnull %ap) #9, !dbg !125
  call void @llvm.va_start.p0(ptr nonnull %ap), !dbg !126
  %call = call i32 @next(ptr noundef nonnull %ap) #9, !dbg !127
    #dbg_value(i32 %call, !110, !DIExpression(), !124)
  call void @llvm.va_end.p0(ptr %ap), !dbg !128
  call void @llvm.lifetime.end.p0(ptr nonnull %ap) #9, !dbg !129
  ret i32 %call, !dbg !130
}

declare void @llvm.va_start.p0(ptr) #7

declare !dbg !131 i32 @next(ptr noundef) local_unnamed_addr #8

declare void @llvm.va_end.p0(ptr) #7

define dso_local range(i32 0, 2) i32 @branch(i32 noundef %x) local_unnamed_addr #6 !dbg !135 {
entry:
    #dbg_value(i32 %x, !139, !DIExpression(), !141)
  callbr void asm sideeffect "jz ${1:l}", "r,!i,~{dirflag},~{fpsr},~{flags}"(i32 %x) #9
          to label %return [label %zero], !dbg !142, !srcloc !143

zero:                                             ; preds = %entry
    #dbg_label(!140, !144)
  br label %return, !dbg !145

return:                                           ; preds = %entry, %zero
  %retval.0 = phi i32 [ 0, %zero ], [ 1, %entry ], !dbg !146
  ret i32 %retval.0, !dbg !147
}

attributes #0 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #8 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!12, !13, !14, !15, !16, !17, !18}
!llvm.errno.tbaa = !{!19}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "depth", scope: !2, file: !3, line: 4, type: !11, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, globals: !10, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "list.c", directory: "/src", checksumkind: CSK_MD5, checksum: "ac2d22c8687d2841aeaf5a3d624b71f9")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "colour", file: !3, line: 2, baseType: !6, size: 32, elements: !7)
!6 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!7 = !{!8, !9}
!8 = !DIEnumerator(name: "RED", value: 0)
!9 = !DIEnumerator(name: "GREEN", value: 1)
!10 = !{!0}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{i32 7, !"Dwarf Version", i32 5}
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = !{i32 1, !"wchar_size", i32 4}
!15 = !{i32 8, !"PIC Level", i32 2}
!16 = !{i32 7, !"PIE Level", i32 2}
!17 = !{i32 7, !"uwtable", i32 2}
!18 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!19 = !{!20, !20, i64 0}
!20 = !{!"int", !21, i64 0}
!21 = !{!"omnipotent char", !22, i64 0}
!22 = !{!"Simple C/C++ TBAA"}
!23 = distinct !DISubprogram(name: "length", scope: !3, file: !3, line: 5, type: !24, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !39, keyInstructions: true)
!24 = !DISubroutineType(types: !25)
!25 = !{!11, !26}
!26 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !27, size: 64)
!27 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !28)
!28 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !3, line: 1, size: 128, elements: !29)
!29 = !{!30, !32, !33}
!30 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !28, file: !3, line: 1, baseType: !31, size: 64)
!31 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !28, size: 64)
!32 = !DIDerivedType(tag: DW_TAG_member, name: "flags", scope: !28, file: !3, line: 1, baseType: !6, size: 3, offset: 64, flags: DIFlagBitField, extraData: i64 64)
!33 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !28, file: !3, line: 1, baseType: !34, size: 32, offset: 96)
!34 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !28, file: !3, line: 1, size: 32, elements: !35)
!35 = !{!36, !37}
!36 = !DIDerivedType(tag: DW_TAG_member, name: "whole", scope: !34, file: !3, line: 1, baseType: !11, size: 32)
!37 = !DIDerivedType(tag: DW_TAG_member, name: "real", scope: !34, file: !3, line: 1, baseType: !38, size: 32)
!38 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!39 = !{!40, !41}
!40 = !DILocalVariable(name: "list", arg: 1, scope: !23, file: !3, line: 5, type: !26)
!41 = !DILocalVariable(name: "n", scope: !23, file: !3, line: 5, type: !11)
!42 = !DILocation(line: 0, scope: !23)
!43 = !DILocation(line: 5, column: 50, scope: !44, atomGroup: 9, atomRank: 1)
!44 = distinct !DILexicalBlock(scope: !23, file: !3, line: 5, column: 50)
!45 = !DILocation(line: 5, column: 50, scope: !44, atomGroup: 10, atomRank: 1)
!46 = !DILocation(line: 5, column: 93, scope: !47)
!47 = distinct !DILexicalBlock(scope: !44, file: !3, line: 5, column: 50)
!48 = !DILocation(line: 5, column: 84, scope: !47, atomGroup: 4, atomRank: 2)
!49 = !DILocation(line: 5, column: 76, scope: !47, atomGroup: 5, atomRank: 2)
!50 = !{!51, !52, i64 0}
!51 = !{!"node", !52, i64 0, !20, i64 8, !21, i64 12}
!52 = !{!"p1 _ZTS4node", !53, i64 0}
!53 = !{!"any pointer", !21, i64 0}
!54 = !DILocation(line: 5, column: 50, scope: !44, atomGroup: 2, atomRank: 1)
!55 = !DILocation(line: 5, column: 50, scope: !44, atomGroup: 3, atomRank: 1)
!56 = distinct !{!56, !57, !58, !59, !60}
!57 = !DILocation(line: 5, column: 50, scope: !44)
!58 = !DILocation(line: 5, column: 93, scope: !44)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !{!"llvm.loop.unroll.disable"}
!61 = !DILocation(line: 5, scope: !23, atomGroup: 1, atomRank: 1)
!62 = !DILocation(line: 5, column: 100, scope: !23, atomGroup: 8, atomRank: 1)
!63 = distinct !DISubprogram(name: "claim", scope: !3, file: !3, line: 6, type: !64, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !68, keyInstructions: true)
!64 = !DISubroutineType(types: !65)
!65 = !{!11, !66}
!66 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !67, size: 64)
!67 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: !11)
!68 = !{!69, !70}
!69 = !DILocalVariable(name: "lock", arg: 1, scope: !63, file: !3, line: 6, type: !66)
!70 = !DILocalVariable(name: "expected", scope: !63, file: !3, line: 6, type: !11)
!71 = !DILocation(line: 0, scope: !63)
!72 = !DILocation(line: 6, column: 113, scope: !63)
!73 = !DILocation(line: 6, column: 111, scope: !63)
!74 = !DILocation(line: 6, column: 111, scope: !63, atomGroup: 3, atomRank: 2)
!75 = !DILocation(line: 6, column: 111, scope: !63, atomGroup: 4, atomRank: 1)
!76 = !DILocation(line: 6, column: 57, scope: !63)
!77 = !DILocation(line: 6, column: 57, scope: !63, atomGroup: 3, atomRank: 3)
!78 = !DILocation(line: 6, column: 57, scope: !63, atomGroup: 5, atomRank: 2)
!79 = !DILocation(line: 6, column: 50, scope: !63, atomGroup: 5, atomRank: 1)
!80 = distinct !DISubprogram(name: "copy", scope: !3, file: !3, line: 7, type: !81, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !83, keyInstructions: true)
!81 = !DISubroutineType(types: !82)
!82 = !{!28, !31, !5}
!83 = !{!84, !85, !86}
!84 = !DILocalVariable(name: "from", arg: 1, scope: !80, file: !3, line: 7, type: !31)
!85 = !DILocalVariable(name: "c", arg: 2, scope: !80, file: !3, line: 7, type: !5)
!86 = !DILocalVariable(name: "n", scope: !80, file: !3, line: 7, type: !28)
!87 = !DILocation(line: 0, scope: !80)
!88 = !DILocation(line: 7, column: 70, scope: !80, atomGroup: 1, atomRank: 1)
!89 = !{!52, !52, i64 0}
!90 = !DILocation(line: 7, column: 85, scope: !80)
!91 = !DILocation(line: 7, column: 85, scope: !80, atomGroup: 2, atomRank: 1)
!92 = !DILocation(line: 7, column: 90, scope: !80, atomGroup: 3, atomRank: 2)
!93 = !DILocation(line: 7, column: 90, scope: !80, atomGroup: 3, atomRank: 1)
!94 = distinct !DISubprogram(name: "reverse", scope: !3, file: !3, line: 8, type: !95, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !101, keyInstructions: true)
!95 = !DISubroutineType(types: !96)
!96 = !{!97, !97}
!97 = !DIDerivedType(tag: DW_TAG_typedef, name: "lanes", file: !3, line: 3, baseType: !98)
!98 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 128, flags: DIFlagVector, elements: !99)
!99 = !{!100}
!100 = !DISubrange(count: 4)
!101 = !{!102}
!102 = !DILocalVariable(name: "v", arg: 1, scope: !94, file: !3, line: 8, type: !97)
!103 = !DILocation(line: 0, scope: !94)
!104 = !DILocation(line: 8, column: 75, scope: !94, atomGroup: 1, atomRank: 2)
!105 = !DILocation(line: 8, column: 26, scope: !94, atomGroup: 1, atomRank: 1)
!106 = distinct !DISubprogram(name: "first", scope: !3, file: !3, line: 9, type: !107, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !109, keyInstructions: true)
!107 = !DISubroutineType(types: !108)
!108 = !{!11, !11, null}
!109 = !{!110, !111}
!110 = !DILocalVariable(name: "n", arg: 1, scope: !106, file: !3, line: 9, type: !11)
!111 = !DILocalVariable(name: "ap", scope: !106, file: !3, line: 9, type: !112)
!112 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !3, baseType: !113)
!113 = !DICompositeType(tag: DW_TAG_array_type, baseType: !114, size: 192, elements: !121)
!114 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list_tag", size: 192, elements: !115)
!115 = !{!116, !117, !118, !120}
!116 = !DIDerivedType(tag: DW_TAG_member, name: "gp_offset", scope: !114, file: !3, line: 9, baseType: !6, size: 32)
!117 = !DIDerivedType(tag: DW_TAG_member, name: "fp_offset", scope: !114, file: !3, line: 9, baseType: !6, size: 32, offset: 32)
!118 = !DIDerivedType(tag: DW_TAG_member, name: "overflow_arg_area", scope: !114, file: !3, line: 9, baseType: !119, size: 64, offset: 64)
!119 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!120 = !DIDerivedType(tag: DW_TAG_member, name: "reg_save_area", scope: !114, file: !3, line: 9, baseType: !119, size: 64, offset: 128)
!121 = !{!122}
!122 = !DISubrange(count: 1)
!123 = distinct !DIAssignID()
!124 = !DILocation(line: 0, scope: !106)
!125 = !DILocation(line: 9, column: 25, scope: !106)
!126 = !DILocation(line: 9, column: 47, scope: !106)
!127 = !DILocation(line: 9, column: 114, scope: !106, atomGroup: 1, atomRank: 2)
!128 = !DILocation(line: 9, column: 124, scope: !106)
!129 = !DILocation(line: 9, column: 156, scope: !106)
!130 = !DILocation(line: 9, column: 146, scope: !106, atomGroup: 3, atomRank: 1)
!131 = !DISubprogram(name: "next", scope: !3, file: !3, line: 9, type: !132, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!132 = !DISubroutineType(types: !133)
!133 = !{!11, !134}
!134 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !114, size: 64)
!135 = distinct !DISubprogram(name: "branch", scope: !3, file: !3, line: 10, type: !136, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !138, keyInstructions: true)
!136 = !DISubroutineType(types: !137)
!137 = !{!11, !11}
!138 = !{!139, !140}
!139 = !DILocalVariable(name: "x", arg: 1, scope: !135, file: !3, line: 10, type: !11)
!140 = !DILabel(scope: !135, name: "zero", file: !3, line: 10, column: 73)
!141 = !DILocation(line: 0, scope: !135)
!142 = !DILocation(line: 10, column: 21, scope: !135, atomGroup: 1, atomRank: 1)
!143 = !{i64 814}
!144 = !DILocation(line: 10, column: 73, scope: !135)
!145 = !DILocation(line: 10, column: 79, scope: !135, atomGroup: 3, atomRank: 1)
!146 = !DILocation(line: 10, scope: !135, atomGroup: 2, atomRank: 1)
!147 = !DILocation(line: 10, column: 89, scope: !135, atomGroup: 4, atomRank: 1)

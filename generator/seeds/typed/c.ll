source_filename = "list.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { %struct.node*, i8, %union.anon }
%union.anon = type { i32 }
%struct.__va_list_tag = type { i32, i32, i8*, i8* }

@depth = dso_local thread_local local_unnamed_addr global i32 0, align 4, !dbg !0

define dso_local i32 @length(%struct.node* noundef readonly %list) local_unnamed_addr #0 !dbg !18 {
entry:
  call void @llvm.dbg.value(metadata %struct.node* %list, metadata !35, metadata !DIExpression()), !dbg !37
  call void @llvm.dbg.value(metadata i32 0, metadata !36, metadata !DIExpression()), !dbg !37
  %tobool.not5 = icmp eq %struct.node* %list, null, !dbg !38
  br i1 %tobool.not5, label %for.end, label %for.body, !dbg !38

for.body:                                         ; preds = %entry, %for.body
  %n.07 = phi i32 [ %add, %for.body ], [ 0, %entry ]
  %list.addr.06 = phi %struct.node* [ %0, %for.body ], [ %list, %entry ]
  call void @llvm.dbg.value(metadata i32 %n.07, metadata !36, metadata !DIExpression()), !dbg !37
  call void @llvm.dbg.value(metadata %struct.node* %list.addr.06, metadata !35, metadata !DIExpression()), !dbg !37
  %flags = getelementptr inbounds %struct.node, %struct.node* %list.addr.06, i64 0, i32 1, !dbg !40
  %bf.load = load i8, i8* %flags, align 8, !dbg !40
  %bf.clear = and i8 %bf.load, 7, !dbg !40
  %bf.cast = zext i8 %bf.clear to i32, !dbg !40
  %add = add nuw nsw i32 %n.07, %bf.cast, !dbg !42
  call void @llvm.dbg.value(metadata i32 %add, metadata !36, metadata !DIExpression()), !dbg !37
  %next = getelementptr inbounds %struct.node, %struct.node* %list.addr.06, i64 0, i32 0, !dbg !43
  %0 = load %struct.node*, %struct.node** %next, align 8, !dbg !43, !tbaa !44
  call void @llvm.dbg.value(metadata %struct.node* %0, metadata !35, metadata !DIExpression()), !dbg !37
  %tobool.not = icmp eq %struct.node* %0, null, !dbg !38
  br i1 %tobool.not, label %for.end, label %for.body, !dbg !38, !llvm.loop !50

for.end:                                          ; preds = %for.body, %entry
  %n.0.lcssa = phi i32 [ 0, %entry ], [ %add, %for.body ], !dbg !37
  ret i32 %n.0.lcssa, !dbg !54
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #2

declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #2

define dso_local i32 @claim(i32* nocapture noundef %lock) local_unnamed_addr #3 !dbg !55 {
entry:
  call void @llvm.dbg.value(metadata i32* %lock, metadata !61, metadata !DIExpression()), !dbg !63
  call void @llvm.dbg.value(metadata i32 0, metadata !62, metadata !DIExpression()), !dbg !63
  %0 = load i32, i32* @depth, align 4, !dbg !64, !tbaa !65
  %inc = add nsw i32 %0, 1, !dbg !64
  store i32 %inc, i32* @depth, align 4, !dbg !64, !tbaa !65
  %1 = cmpxchg i32* %lock, i32 0, i32 %inc acq_rel acquire, align 4, !dbg !66
  %2 = extractvalue { i32, i1 } %1, 1, !dbg !66
  %conv = zext i1 %2 to i32, !dbg !66
  ret i32 %conv, !dbg !67
}

define dso_local { %struct.node*, i64 } @copy(%struct.node* nocapture noundef readonly %from, i32 noundef %c) local_unnamed_addr #4 !dbg !68 {
entry:
  call void @llvm.dbg.value(metadata %struct.node* %from, metadata !72, metadata !DIExpression()), !dbg !75
  call void @llvm.dbg.value(metadata i32 %c, metadata !73, metadata !DIExpression()), !dbg !75
  %retval.sroa.0.0..sroa_idx = getelementptr inbounds %struct.node, %struct.node* %from, i64 0, i32 0, !dbg !76
  %retval.sroa.0.0.copyload = load %struct.node*, %struct.node** %retval.sroa.0.0..sroa_idx, align 8, !dbg !76, !tbaa.struct !77
  call void @llvm.dbg.value(metadata %struct.node* %retval.sroa.0.0.copyload, metadata !74, metadata !DIExpression(DW_OP_LLVM_fragment, 0, 64)), !dbg !75
  %retval.sroa.2.0..sroa_idx1 = getelementptr inbounds %struct.node, %struct.node* %from, i64 0, i32 1, !dbg !76
  %retval.sroa.2.0..sroa_cast = bitcast i8* %retval.sroa.2.0..sroa_idx1 to i64*, !dbg !76
  %retval.sroa.2.0.copyload = load i64, i64* %retval.sroa.2.0..sroa_cast, align 8, !dbg !76, !tbaa.struct !81
  call void @llvm.dbg.value(metadata i64 %retval.sroa.2.0.copyload, metadata !74, metadata !DIExpression(DW_OP_LLVM_fragment, 64, 64)), !dbg !75
  %0 = and i32 %c, 7, !dbg !82
  %bf.value = zext i32 %0 to i64, !dbg !82
  %bf.clear = and i64 %retval.sroa.2.0.copyload, 248, !dbg !82
  %bf.set = or i64 %bf.clear, %bf.value, !dbg !82
  %retval.sroa.2.8.insert.mask = and i64 %retval.sroa.2.0.copyload, -256, !dbg !82
  %retval.sroa.2.8.insert.insert = or i64 %bf.set, %retval.sroa.2.8.insert.mask, !dbg !82
  call void @llvm.dbg.value(metadata i64 %retval.sroa.2.8.insert.insert, metadata !74, metadata !DIExpression(DW_OP_LLVM_fragment, 64, 64)), !dbg !75
  %.fca.0.insert = insertvalue { %struct.node*, i64 } poison, %struct.node* %retval.sroa.0.0.copyload, 0, !dbg !83
  %.fca.1.insert = insertvalue { %struct.node*, i64 } %.fca.0.insert, i64 %retval.sroa.2.8.insert.insert, 1, !dbg !83
  ret { %struct.node*, i64 } %.fca.1.insert, !dbg !83
}

define dso_local <4 x i32> @reverse(<4 x i32> noundef %v) local_unnamed_addr #5 !dbg !84 {
entry:
  call void @llvm.dbg.value(metadata <4 x i32> %v, metadata !92, metadata !DIExpression()), !dbg !93
  %0 = add <4 x i32> %v, <i32 1, i32 1, i32 1, i32 1>, !dbg !94
  %add = shufflevector <4 x i32> %0, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>, !dbg !94
  ret <4 x i32> %add, !dbg !95
}

define dso_local i32 @first(i32 noundef %n, ...) local_unnamed_addr #6 !dbg !96 {
entry:
  %ap = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.dbg.value(metadata i32 %n, metadata !100, metadata !DIExpression()), !dbg !114
  %0 = bitcast [1 x %struct.__va_list_tag]* %ap to i8*, !dbg !115
  call void @llvm.lifetime.start.p0i8(i64 24, i8* nonnull %0) #10, !dbg !115
  call void @llvm.dbg.declare(metadata [1 x %struct.__va_list_tag]* %ap, metadata !101, metadata !DIExpression()), !dbg !116
  %arraydecay = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %ap, i64 0, i64 0, !dbg !117
  call void @llvm.va_start(i8* nonnull %0), !dbg !117
  %call = call i32 @next(%struct.__va_list_tag* noundef nonnull %arraydecay) #10, !dbg !118
  call void @llvm.dbg.value(metadata i32 %call, metadata !100, metadata !DIExpression()), !dbg !114
  call void @llvm.va_end(i8* %0), !dbg !119
  call void @llvm.lifetime.end.p0i8(i64 24, i8* nonnull %0) #10, !dbg !120
  ret i32 %call, !dbg !121
}

declare void @llvm.va_start(i8*) #7

declare !dbg !122 i32 @next(%struct.__va_list_tag* noundef) local_unnamed_addr #8

declare void @llvm.va_end(i8*) #7

define dso_local i32 @branch(i32 noundef %x) #6 !dbg !127 {
entry:
  call void @llvm.dbg.value(metadata i32 %x, metadata !131, metadata !DIExpression()), !dbg !133
  callbr void asm sideeffect "jz ${1:l}", "r,i,~{dirflag},~{fpsr},~{flags}"(i32 %x, i8* blockaddress(@branch, %zero)) #10
          to label %return [label %zero], !dbg !134, !srcloc !135

zero:                                             ; preds = %entry
  call void @llvm.dbg.label(metadata !132), !dbg !136
  br label %return, !dbg !137

return:                                           ; preds = %entry, %zero
  %retval.0 = phi i32 [ 0, %zero ], [ 1, %entry ], !dbg !133
  ret i32 %retval.0, !dbg !138
}

declare void @llvm.dbg.label(metadata) #1

declare void @llvm.dbg.value(metadata, metadata, metadata) #9

attributes #0 = { nofree norecurse nosync nounwind readonly uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { argmemonly mustprogress nofree nosync nounwind willreturn }
attributes #3 = { mustprogress nofree norecurse nounwind uwtable willreturn "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind readonly uwtable willreturn "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn "frame-pointer"="none" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nofree nosync nounwind willreturn }
attributes #8 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #10 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!12, !13, !14, !15, !16, !17}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "depth", scope: !2, file: !3, line: 4, type: !11, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, globals: !10, splitDebugInlining: false, nameTableKind: None)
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
!15 = !{i32 7, !"PIC Level", i32 2}
!16 = !{i32 7, !"PIE Level", i32 2}
!17 = !{i32 7, !"uwtable", i32 1}
!18 = distinct !DISubprogram(name: "length", scope: !3, file: !3, line: 5, type: !19, scopeLine: 5, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !34)
!19 = !DISubroutineType(types: !20)
!20 = !{!11, !21}
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!22 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !23)
!23 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !3, line: 1, size: 128, elements: !24)
!24 = !{!25, !27, !28}
!25 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !23, file: !3, line: 1, baseType: !26, size: 64)
!26 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !23, size: 64)
!27 = !DIDerivedType(tag: DW_TAG_member, name: "flags", scope: !23, file: !3, line: 1, baseType: !6, size: 3, offset: 64, flags: DIFlagBitField, extraData: i64 64)
!28 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !23, file: !3, line: 1, baseType: !29, size: 32, offset: 96)
!29 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !23, file: !3, line: 1, size: 32, elements: !30)
!30 = !{!31, !32}
!31 = !DIDerivedType(tag: DW_TAG_member, name: "whole", scope: !29, file: !3, line: 1, baseType: !11, size: 32)
!32 = !DIDerivedType(tag: DW_TAG_member, name: "real", scope: !29, file: !3, line: 1, baseType: !33, size: 32)
!33 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!34 = !{!35, !36}
!35 = !DILocalVariable(name: "list", arg: 1, scope: !18, file: !3, line: 5, type: !21)
!36 = !DILocalVariable(name: "n", scope: !18, file: !3, line: 5, type: !11)
!37 = !DILocation(line: 0, scope: !18)
!38 = !DILocation(line: 5, column: 50, scope: !39)
!39 = distinct !DILexicalBlock(scope: !18, file: !3, line: 5, column: 50)
!40 = !DILocation(line: 5, column: 93, scope: !41)
!41 = distinct !DILexicalBlock(scope: !39, file: !3, line: 5, column: 50)
!42 = !DILocation(line: 5, column: 84, scope: !41)
!43 = !DILocation(line: 5, column: 76, scope: !41)
!44 = !{!45, !46, i64 0}
!45 = !{!"node", !46, i64 0, !49, i64 8, !47, i64 12}
!46 = !{!"any pointer", !47, i64 0}
!47 = !{!"omnipotent char", !48, i64 0}
!48 = !{!"Simple C/C++ TBAA"}
!49 = !{!"int", !47, i64 0}
!50 = distinct !{!50, !38, !51, !52, !53}
!51 = !DILocation(line: 5, column: 93, scope: !39)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !{!"llvm.loop.unroll.disable"}
!54 = !DILocation(line: 5, column: 100, scope: !18)
!55 = distinct !DISubprogram(name: "claim", scope: !3, file: !3, line: 6, type: !56, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !60)
!56 = !DISubroutineType(types: !57)
!57 = !{!11, !58}
!58 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !59, size: 64)
!59 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: !11)
!60 = !{!61, !62}
!61 = !DILocalVariable(name: "lock", arg: 1, scope: !55, file: !3, line: 6, type: !58)
!62 = !DILocalVariable(name: "expected", scope: !55, file: !3, line: 6, type: !11)
!63 = !DILocation(line: 0, scope: !55)
!64 = !DILocation(line: 6, column: 111, scope: !55)
!65 = !{!49, !49, i64 0}
!66 = !DILocation(line: 6, column: 57, scope: !55)
!67 = !DILocation(line: 6, column: 50, scope: !55)
!68 = distinct !DISubprogram(name: "copy", scope: !3, file: !3, line: 7, type: !69, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !71)
!69 = !DISubroutineType(types: !70)
!70 = !{!23, !26, !5}
!71 = !{!72, !73, !74}
!72 = !DILocalVariable(name: "from", arg: 1, scope: !68, file: !3, line: 7, type: !26)
!73 = !DILocalVariable(name: "c", arg: 2, scope: !68, file: !3, line: 7, type: !5)
!74 = !DILocalVariable(name: "n", scope: !68, file: !3, line: 7, type: !23)
!75 = !DILocation(line: 0, scope: !68)
!76 = !DILocation(line: 7, column: 70, scope: !68)
!77 = !{i64 0, i64 8, !78, i64 8, i64 4, !65, i64 12, i64 4, !65, i64 12, i64 4, !79}
!78 = !{!46, !46, i64 0}
!79 = !{!80, !80, i64 0}
!80 = !{!"float", !47, i64 0}
!81 = !{i64 0, i64 4, !65, i64 4, i64 4, !65, i64 4, i64 4, !79}
!82 = !DILocation(line: 7, column: 85, scope: !68)
!83 = !DILocation(line: 7, column: 90, scope: !68)
!84 = distinct !DISubprogram(name: "reverse", scope: !3, file: !3, line: 8, type: !85, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !91)
!85 = !DISubroutineType(types: !86)
!86 = !{!87, !87}
!87 = !DIDerivedType(tag: DW_TAG_typedef, name: "lanes", file: !3, line: 3, baseType: !88)
!88 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 128, flags: DIFlagVector, elements: !89)
!89 = !{!90}
!90 = !DISubrange(count: 4)
!91 = !{!92}
!92 = !DILocalVariable(name: "v", arg: 1, scope: !84, file: !3, line: 8, type: !87)
!93 = !DILocation(line: 0, scope: !84)
!94 = !DILocation(line: 8, column: 75, scope: !84)
!95 = !DILocation(line: 8, column: 26, scope: !84)
!96 = distinct !DISubprogram(name: "first", scope: !3, file: !3, line: 9, type: !97, scopeLine: 9, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !99)
!97 = !DISubroutineType(types: !98)
!98 = !{!11, !11, null}
!99 = !{!100, !101}
!100 = !DILocalVariable(name: "n", arg: 1, scope: !96, file: !3, line: 9, type: !11)
!101 = !DILocalVariable(name: "ap", scope: !96, file: !3, line: 9, type: !102)
!102 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !103, baseType: !104)
!103 = !DIFile(filename: "list.c", directory: "/src")
!104 = !DICompositeType(tag: DW_TAG_array_type, baseType: !105, size: 192, elements: !112)
!105 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list_tag", size: 192, elements: !106)
!106 = !{!107, !108, !109, !111}
!107 = !DIDerivedType(tag: DW_TAG_member, name: "gp_offset", scope: !105, file: !103, line: 9, baseType: !6, size: 32)
!108 = !DIDerivedType(tag: DW_TAG_member, name: "fp_offset", scope: !105, file: !103, line: 9, baseType: !6, size: 32, offset: 32)
!109 = !DIDerivedType(tag: DW_TAG_member, name: "overflow_arg_area", scope: !105, file: !103, line: 9, baseType: !110, size: 64, offset: 64)
!110 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!111 = !DIDerivedType(tag: DW_TAG_member, name: "reg_save_area", scope: !105, file: !103, line: 9, baseType: !110, size: 64, offset: 128)
!112 = !{!113}
!113 = !DISubrange(count: 1)
!114 = !DILocation(line: 0, scope: !96)
!115 = !DILocation(line: 9, column: 25, scope: !96)
!116 = !DILocation(line: 9, column: 43, scope: !96)
!117 = !DILocation(line: 9, column: 47, scope: !96)
!118 = !DILocation(line: 9, column: 114, scope: !96)
!119 = !DILocation(line: 9, column: 124, scope: !96)
!120 = !DILocation(line: 9, column: 156, scope: !96)
!121 = !DILocation(line: 9, column: 146, scope: !96)
!122 = !DISubprogram(name: "next", scope: !3, file: !3, line: 9, type: !123, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !126)
!123 = !DISubroutineType(types: !124)
!124 = !{!11, !125}
!125 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !105, size: 64)
!126 = !{}
!127 = distinct !DISubprogram(name: "branch", scope: !3, file: !3, line: 10, type: !128, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !130)
!128 = !DISubroutineType(types: !129)
!129 = !{!11, !11}
!130 = !{!131, !132}
!131 = !DILocalVariable(name: "x", arg: 1, scope: !127, file: !3, line: 10, type: !11)
!132 = !DILabel(scope: !127, name: "zero", file: !3, line: 10)
!133 = !DILocation(line: 0, scope: !127)
!134 = !DILocation(line: 10, column: 21, scope: !127)
!135 = !{i64 814}
!136 = !DILocation(line: 10, column: 73, scope: !127)
!137 = !DILocation(line: 10, column: 79, scope: !127)
!138 = !DILocation(line: 10, column: 89, scope: !127)

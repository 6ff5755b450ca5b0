; minimized, reaches 2f955460
target datalayout = "e-p:64:64-p1:64:64-p3:32:32-p5:32:32-A5-G1-ni:7"
target triple = "amdgcn-amd-amdhsa"
@g2 = unnamed_addr global ptr null, no_sanitize_address, sanitize_memtag
!llvm.errno.tbaa = !{!5}
define void @f6({ i64, ptr } noundef %arg15, target("spirv.Image", float, 1) %arg16, { <vscale x 2 x i32>, <vscale x 2 x i32> } %arg17) unnamed_addr minsize optsize !dbg !7 {
entry:
  store i64 1, ptr @g2, !DIAssignID !18
  #dbg_assign(ptr @g2, !21, !DIExpression(DW_OP_LLVM_tag_offset, 1), !18, ptr @g22, !DIExpression(DW_OP_LLVM_tag_offset, 1, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_LLVM_fragment, 8, 1), !23)
  %slot24 = alloca <3 x float>, addrspace(5)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %slot24)
  %v25 = addrspacecast ptr @g2 to ptr addrspace(4), !dbg !26
  %v27 = load <4 x float>, ptr addrspace(200) null, !dbg !28
  call void @llvm.lifetime.end.p5(ptr addrspace(5) poison)
  ret void
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Assembly, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: NoDebug, retainedTypes: !30)
!llvm.dbg.cu = !{!21}
!llvm.module.flags = !{!31}
!1 = !DIFile(filename: "a.c", directory: "/src")
!3 = !{!"root"}
!4 = !{!"char", !3, i64 0}
!5 = !{!4, !4, i64 0}
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{null, !8}
!10 = !DISubroutineType(types: !9)
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{!11}
!13 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !7, entity: !1, file: !1, line: 43)
!14 = !{!13}
!7 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 55, type: !10, spFlags: DISPFlagDefinition, unit: !0, thrownTypes: !12, retainedNodes: !14, keyInstructions: true)
!20 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!21 = !DILocalVariable(name: "v", scope: !7, file: !1, line: 66, type: !20)
@g22 = global i32 zeroinitializer
!23 = !DILocation(line: 23, column: 1, scope: !7)
!18 = distinct !DIAssignID()
declare void @llvm.lifetime.start.p5(ptr addrspace(5))
!26 = !DILocation(line: 20, column: 1, scope: !7)
!28 = !DILocation(line: 30, column: 1, scope: !7)
declare void @llvm.lifetime.end.p5(ptr addrspace(5))
!29 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!30 = !{!29}
!31 = !{i32 2, !"Debug Info Version", i32 3}

; minimized, reaches 3308ea94 3308eab4 3308eac8 3308eadf
@g2 = global i64 -8388607, !dbg !DIGlobalVariableExpression(var: !0, expr: !DIExpression(DW_OP_LLVM_fragment, 0, 32))
define i32 @f9(target("custom", i8, 2) "key"="value" %arg15) unnamed_addr nounwind !dbg !1 {
entry:
  musttail call void @external17() [ "gc-transition"(i32 3), "custom"(i8 3) ]
  %v18 = getelementptr nuw token, ptr inttoptr (i64 1 to ptr)
  %v19 = shufflevector <4 x float> zeroinitializer, <4 x float> zeroinitializer, <4 x i32> poison, !dbg !2, !annotation !3
  store i64 1, ptr %v18, !DIAssignID !4
  #dbg_assign(!{}, !5, !DIExpression(), !4, ptr %v18, !DIExpression(), !6)
  %v27 = atomicrmw add ptr %v18, i32 1 seq_cst, !tbaa !7
  %v33 = load i65, ptr %v18, !range !8
  ret i32 5
}
declare amdgpu_gs void @external17()
!nodes = !{!9}
!llvm.module.flags = !{!10, !11}
!llvm.dbg.cu = !{!12}
!0 = distinct !DIGlobalVariable(name: "g", type: !13)
!1 = distinct !DISubprogram(name: "f", scope: !14, file: !15, line: 54, type: !16, spFlags: DISPFlagDefinition, unit: !12, keyInstructions: false)
!2 = !DILocation(line: 27, column: 1, scope: !1)
!3 = !{!{!"b", !"b", !"b", !"b", !"b"}}
!4 = distinct !DIAssignID()
!5 = !DILocalVariable(name: "v", scope: !1, file: !15, line: 3, type: !17)
!6 = !DILocation(line: 15, column: 1, scope: !1, atomGroup: 1, atomGroup: 1, atomRank: 1)
!7 = !{!18, !19, i64 0, i64 4}
!8 = !{ i65 137, i65 140, i65 142, i65 144, i65 145, i65 148, i65 149, i65 152, i65 153, i65 156, i65 158, i65 160, i65 162, i65 164, i65 165}
!9 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !20, baseType: null, size: 8)
!10 = !{i32 8, !"least%n7", i32 0}
!11 = !{i32 2, !"Debug Info Version", i32 3}
!12 = distinct !DICompileUnit(language: DW_LANG_C17, file: !15, producer: "llvet", emissionKind: NoDebug)
!13 = !DIDerivedType(tag: DW_TAG_member, scope: !20, baseType: null, size: 64)
!14 = !DIModule(scope: null, name: "module", includePath: "/include")
!15 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
!16 = !DISubroutineType(types: !21)
!17 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!18 = !{!22, i64 8, !"pair", !19, i64 0, i64 4, !19, i64 4, i64 4}
!19 = !{!23, i64 4, !"int"}
!20 = !DICompositeType(tag: DW_TAG_structure_type, identifier: "S")
!21 = !{null, !24}
!22 = !{!{!"twin6", !25}}
!23 = !{!"root"}
!24 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!25 = !DISubrangeType(name: "r", size: i64 8, baseType: !26, lowerBound: 10, upperBound: -1, bias: 0)
!26 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

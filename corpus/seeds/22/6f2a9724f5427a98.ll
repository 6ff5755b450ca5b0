; reaches 5dfcee1f
define zeroext i1 @f2(half nofpclass(nan) %arg12) local_unnamed_addr nofree gc "shadow-stack" !dbg !3 {
entry:
  %v13 = xor <4 x i8> <i8 4294967296, i8 -1, i8 0, i8 1>, zeroinitializer
  store ptr null, ptr blockaddress(@target14, %next), !captures !15
  %v16 = tail call i16 @llvm.nvvm.fmin.ftz.nan.bf16(i16 u0xFF, i16 -1), !dbg !DISubrange(count: 1)
  call void @llvm.gcwrite(ptr null, ptr null, ptr null)
  ret i1 false
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Cobol, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: NoDebug, globals: !20)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!21}
!1 = !DIFile(filename: "a.c", directory: "/src")
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !{null, !4}
!6 = !DISubroutineType(types: !5, flags: DIFlagLValueReference)
!7 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 61, configMacros: "-DX", apinotes: "notes", isDecl: true)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{null, !8}
!10 = !DISubroutineType(types: !9, flags: DIFlagLValueReference)
!11 = !DISubprogram(name: "d", scope: !7, file: !1, line: 89, type: !10, spFlags: 0, flags: DIFlagNoReturn)
!3 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 31, type: !6, spFlags: DISPFlagDefinition, unit: !0, flags: DIFlagPrototyped, declaration: !11, keyInstructions: true)
define void @target14() {
entry:
  br label %next
next:
  ret void
}
!15 = !{!"address_is_null"}
declare i16 @llvm.nvvm.fmin.ftz.nan.bf16(i16, i16)
declare void @llvm.gcwrite(ptr, ptr, ptr)
!17 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!18 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, line: 8, type: !17, isLocal: false, isDefinition: true)
!19 = !DIGlobalVariableExpression(var: !18, expr: !DIExpression(DW_OP_LLVM_fragment, 0, 32))
!20 = !{!19}
!21 = !{i32 2, !"Debug Info Version", i32 3}

; reaches b9b3c165
target datalayout = "e-p:32:32:64:32"
!types = !{!5}
!types = !{!7}
!llvm.commandline = !{!8}
define linkonce_odr hidden { <vscale x 2 x i32>, <vscale x 2 x i32> } @f9(target("vpcmov.256", i8, 2) %arg17) #18 gc "vpcmov.256" !dbg !10 {
entry:
  %v19 = getelementptr i8, <4 x ptr> zeroinitializer, <4 x i64> zeroinitializer, !dbg !20, !unpredictable !21
  %v22 = fptrunc nnan fp128 undef to bfloat
  %v23 = uitofp nneg <2 x i8> zeroinitializer to <2 x x86_fp80>, !unpredictable !24
  %v25 = call float @llvm.vector.reduce.fmin.nxv4f32(<vscale x 4 x float> splat (float 1.0))
  ret { <vscale x 2 x i32>, <vscale x 2 x i32> } { <vscale x 2 x i32> splat (i32 64), <vscale x 2 x i32> splat (i32 1) }
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Hylo, file: !1, producer: "llvet", emissionKind: FullDebug, globals: !29)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!30}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef", source: "int x;")
!2 = !DINamespace(name: "space", scope: null, exportSymbols: true)
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DIDerivedType(tag: DW_TAG_restrict_type, name: "t", scope: !2, file: !1, line: 37, baseType: !3)
!5 = !{!4}
!6 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 32)
!7 = !{!6}
!8 = !{!"cc -c"}
!11 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 30, line: 30, configMacros: "-DX", apinotes: "notes", isDecl: true)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !{null, !12}
!14 = !DISubroutineType(types: !13)
!15 = !DIImportedEntity(tag: DW_TAG_function_template, scope: !10, entity: !0, file: !1, line: 34)
!16 = !{!15}
!10 = distinct !DISubprogram(name: "f", scope: !11, file: !1, line: 34, type: !14, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !16, keyInstructions: true)
attributes #18 = { nounwind optdebug }
!20 = !DILocation(line: 23, column: 1, scope: !10, isImplicitCode: true)
!21 = !{}
!24 = !{}
declare float @llvm.vector.reduce.fmin.nxv4f32(<vscale x 4 x float>)
!26 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!27 = distinct !DIGlobalVariable(name: "g", scope: !1, file: !1, line: 41, type: !26, isLocal: false, isDefinition: true)
!28 = !DIGlobalVariableExpression(var: !27, expr: !DIExpression(DW_OP_dup, DW_OP_xor))
!29 = !{!28}
!30 = !{i32 2, !"Debug Info Version", i32 3}

; reaches 60300967
target datalayout = "E"
define <vscale x 1 x ptr> @f2() {
  ret <vscale x 1 x ptr> inttoptr (<vscale x 1 x i128> sub (<vscale x 1 x i128> undef, <vscale x 1 x i128> add (<vscale x 1 x i128> splat (i128 1), <vscale x 1 x i128> splat (i128 zeroinitializer))) to <vscale x 1 x ptr>)
}
define weak_odr protected dllexport i32 @f3(i32 noext %arg14, i1 %arg15, double %arg16) unnamed_addr "branch-protection-pauth-lr" personality ptr @__C_specific_handler !dbg !4 {
entry:
  %v17 = call <6 x double> @llvm.matrix.column.major.load.v6f64.i32(ptr null, i32 2, i1 false, i32 2, i32 3)
  invoke void @external20() to label %next18 unwind label %pad19
pad19:
  %cleanup21 = cleanuppad within none []
  %retained22 = call ptr @llvm.objc.retain(ptr null) [ "funclet"(token %cleanup21) ]
  cleanupret from %cleanup21 unwind to caller
next18:
  ret i32 %arg14, !dbg !24
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_CPP_for_OpenCL, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, macros: !26)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!27}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
declare i32 @__C_specific_handler(...)
!5 = !DIModule(scope: null, name: "module", includePath: "/include")
!6 = !DINamespace(name: "space", scope: !5)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{null, !7}
!9 = !DISubroutineType(types: !8, cc: DW_CC_nocall)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !{null, !10}
!12 = !DISubroutineType(types: !11)
!13 = !DISubprogram(name: "d", scope: !1, file: !1, line: 96, type: !12, spFlags: DISPFlagVirtual)
!4 = distinct !DISubprogram(name: "f", scope: !6, type: !9, type: !9, file: !1, line: 82, type: !9, spFlags: DISPFlagDefinition, unit: !0, flags: DIFlagNoReturn, declaration: !13)
declare <6 x double> @llvm.matrix.column.major.load.v6f64.i32(ptr, i32, i1, i32, i32)
declare void @external20()
declare ptr @llvm.objc.retain(ptr)
!23 = distinct !DILexicalBlock(scope: !4, file: !1, line: 2, column: 3)
!24 = !DILocation(line: 61, column: 1, scope: !23)
!25 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "NAME", value: "1")
!26 = !{!25}
!27 = !{i32 2, !"Debug Info Version", i32 3}

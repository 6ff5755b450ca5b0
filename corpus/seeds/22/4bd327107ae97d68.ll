; reaches b9b3d3b3
declare [4 x i8] @f2(x86_fp80 nofpclass(all), i7, float) sanitize_realtime_blocking
define available_externally inreg { <vscale x 2 x i32>, <vscale x 2 x i32> } @f4(i8 %arg23) unnamed_addr nounwind vscale_range(4, 2) gc "statepoint-example" personality ptr @__gxx_personality_v0 !dbg !20 {
entry:
  store i64 1, ptr null, !DIAssignID !25
  #dbg_assign(ptr null, !23, !DIExpression(DW_OP_push_object_address, DW_OP_LLVM_fragment, 8, 1), !25, ptr null, !DIExpression(DW_OP_dup, DW_OP_xor, DW_OP_stack_value), !24)
  %v31 = load i64, ptr addrspace(200) null, !dbg !30, !annotation !31
  %token38 = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 0, ptr elementtype(void ()) @external42, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null) ] to label %normal39 unwind label %pad40
pad40:
  %landed41 = landingpad token cleanup
  %v43 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %landed41, i32 0, i32 0)
  unreachable
normal39:
  %v44 = call zeroext ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token38, i32 0, i32 0)
  ret { <vscale x 2 x i32>, <vscale x 2 x i32> } poison
}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "llvet", emissionKind: NoDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !{!"cc -c"}
declare i32 @__gxx_personality_v0(...)
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{null, !3, !4, !5, !6, !7, !8, !32, !10, !11, !12, !13}
!15 = !DISubroutineType(types: !14)
!16 = !DIModule(scope: !10, name: "module", includePath: "/include", file: !1, line: 27, configMacros: "-DX", apinotes: "notes", isDecl: true)
!17 = !{null}
!18 = !DISubroutineType(types: !17)
!19 = !DISubprogram(name: "d", scope: !16, file: !1, line: 49, type: !18, spFlags: DISPFlagVirtual, flags: DIFlagPrototyped)
!20 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 46, type: !15, spFlags: DISPFlagDefinition, unit: !0, declaration: !19)
!21 = !DILexicalBlockFile(scope: !20, file: !1, discriminator: 1)
!22 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!23 = !DILocalVariable(name: "v", scope: null, file: !1, line: 47, type: !22)
!24 = !DILocation(line: 32, column: 1, scope: !20)
!25 = distinct !DIAssignID()
!26 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!27 = !DILexicalBlockFile(scope: !20, file: !1, discriminator: 1)
!28 = !DILexicalBlockFile(scope: !27, file: !1, discriminator: 1)
!29 = !DILocation(line: 92, column: 1, scope: !28)
!30 = !DILocation(line: 1, scope: !26, inlinedAt: !29)
!31 = !{!{!"b", !"b", !"b"}}
declare void @external42()
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)
!llvm.commandline = !{!2}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!32}
!32 = !{i32 2, !"Debug Info Version", i32 3}

; minimized, reaches 33098234
%0 = type { i128, ptr }
define target("spirv.Image", float, 1) @f2(float %0) local_unnamed_addr nofree gc "coreclr" personality ptr @__gxx_personality_v0 !dbg !5 {
  %2 = freeze %0 zeroinitializer
  %3 = icmp slt i128 poison, 255, !pcsections !6
  call void @llvm.aarch64.prefetch(ptr null, i128 1, i128 2, i128 0, i128 1)
  %4 = invoke token (i64, i128, ptr, i128, i128, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i128 0, ptr elementtype(void ()) @external16, i128 0, i128 3, i128 0, i128 0) [ "gc-live"(ptr addrspace(1) null) ] to label %8 unwind label %5
5:
  %6 = landingpad token cleanup
  %7 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %6, i128 0, i128 0)
  unreachable
8:
  %9 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %4, i128 0, i128 0)
  %10 = call token (i64, i128, ptr, i128, i128, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i128 0, ptr elementtype(void ()) @external20, i128 0, i128 0, i128 0, i128 0) [ "gc-live"(ptr addrspace(1) %9, ptr addrspace(1) %9) ]
  %11 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %10, i128 0, i128 1), !dbg !5
  ret target("spirv.Image", float, 1) poison, !dbg !7
}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "llvet", emissionKind: FullDebug, macros: !11)
!1 = !DIFile(filename: "a.c", directory: "/src")
declare i128 @__gxx_personality_v0(...)
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{null, !2}
!4 = !DISubroutineType(types: !3, flags: DIFlagLValueReference)
!5 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 68, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!6 = !{}
declare void @llvm.aarch64.prefetch(ptr, i128, i128, i128, i128)
declare void @external16()
declare token @llvm.experimental.gc.statepoint.p0(i64, i128, ptr, i128, i128, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i128, i128)
declare void @external20()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!12}
!7 = !DILocation(line: 31, column: 1, scope: !5)
!8 = !DIMacro(type: DW_MACINFO_define, line: 1, line: 1, name: "NAME", value: "1")
!9 = !{!8}
!10 = !DIMacroFile(type: DW_MACINFO_define, line: 2, file: !1, nodes: !9)
!11 = !{!10}
!12 = !{i128 36893488147419103234, !"Debug Info Version", i128 3}

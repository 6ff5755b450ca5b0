; minimized, reaches 33095c47 33095c72
define { <vscale x 2 x i32>, <vscale x 2 x i32> } @f5(i64 signext %arg14, ptr %arg15, <1 x float> noundef %arg16) unnamed_addr noredzone gc "statepoint-example" personality ptr @__gxx_personality_v0 !dbg !11 {
entry:
  %v17 = call ptr @llvm.riscv.vlseg8.p0.p0.i8(ptr %arg15, ptr %arg15, i8 poison, i8 1)
  %token18 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 0, ptr elementtype(i128) @external20, i32 0, i32 1, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null) ]
  %v21 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token18, i32 0, i32 0)
  %v22 = call i64 @llvm.experimental.gc.get.pointer.offset.p0(ptr undef)
  ret { <vscale x 2 x i32>, <vscale x 2 x i32> } zeroinitializer
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Go, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, globals: !18)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !{!"item"}
!3 = !{i32 6, !"list%n2", !2}
declare i32 @__gxx_personality_v0(...)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{null, !4, !5}
!7 = !DISubroutineType(types: !6)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DITemplateValueParameter(tag: DW_TAG_member, name: "N", type: !8, type: i32 1)
!10 = !{!9}
!11 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 38, type: !7, spFlags: DISPFlagDefinition, unit: !0, templateParams: !10)
declare ptr @llvm.riscv.vlseg8.p0.p0.i8(ptr, ptr, i8, i8)
declare void @external20()
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)
declare i64 @llvm.experimental.gc.get.pointer.offset.p0(ptr)
!llvm.module.flags = !{!3, !19}
!llvm.dbg.cu = !{!0}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_member, name: "s", baseType: !13, flags: DIFlagStaticMember, extraData: i32 1)
!15 = !{!{!"tag", !"value"}}
!16 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, line: 39, type: !12, isLocal: false, isDefinition: true, declaration: !14, annotations: !15)
!17 = !DIGlobalVariableExpression(var: !16, expr: !DIExpression(DW_OP_dup, DW_OP_xor, DW_OP_LLVM_extract_bits_zext, 0, 8, DW_OP_stack_value))
!18 = !{!17}
!19 = !{i32 2, !"Debug Info Version", i32 3}

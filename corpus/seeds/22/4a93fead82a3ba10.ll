; minimized, reaches 33094db4
module asm "nop"
%struct13 = type { i32, ptr }
@g2 = global i64 0, !dbg !5
define void @f7(<8 x i16> %arg8, <8 x i64> %arg9, i8 %arg10) {
  %v11 = tail call <8 x i64> @llvm.x86.avx512.mask.pmovsxw.q.512(<8 x i16> %arg8, <8 x i64> %arg9, i8 %arg10)
  ret void
}
define void @f12(%struct13 %arg20) local_unnamed_addr !dbg !11 {
entry:
  %v21 = call <8 x ptr addrspace(1)> @llvm.vector.interleave4.v8p1(<2 x ptr addrspace(1)> undef, <2 x ptr addrspace(1)> splat (ptr addrspace(1) null), <2 x ptr addrspace(1)> zeroinitializer, <2 x ptr addrspace(1)> poison)
  call void @llvm.amdgcn.s.prefetch.data.p0(ptr undef, i32 96)
  call void @external22() noreturn [ "clang.arc.attachedcall"(ptr @objc_retainAutoreleasedReturnValue) ]
  call void @external22() noreturn [ "clang.arc.attachedcall"(ptr @objc_retainAutoreleasedReturnValue) ]
  #dbg_value(!{}, !13, !DIExpression(), !14)
  ret void, !dbg !17
}
define inreg { <vscale x 2 x i32>, <vscale x 2 x i32> } @f29(i32 %arg37, <8 x i32> %arg38) local_unnamed_addr memory(read) nounwind gc "statepoint-example" personality ptr @__gxx_personality_v0 !dbg !24 {
entry:
  call void @llvm.memmove.element.unordered.atomic.p0.p0.i32(ptr align 8 null, ptr align 16 null, i32 16, i32 1, i32 1)
  %v40 = call ptr @llvm.experimental.gc.get.pointer.base.p0.p0(ptr zeroinitializer)
  ret { <vscale x 2 x i32>, <vscale x 2 x i32> } zeroinitializer
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_OpenCL_C, file: !1, producer: "llvet", emissionKind: NoDebug, globals: !28, isOptimized: true, nameTableKind: GNU, debugInfoForProfiling: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DINamespace(name: "space", scope: zeroinitializer, exportSymbols: true)
!3 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!4 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !1, line: 66, type: !3, isLocal: false, isDefinition: true)
!5 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
declare <8 x i64> @llvm.x86.avx512.mask.pmovsxw.q.512(<8 x i16>, <8 x i64>, i8)
!6 = !{null}
!7 = !DISubroutineType(types: !6, cc: DW_CC_LLVM_PreserveNone)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "N", type: !8, defaulted: true, value: i32 1)
!10 = !{!9}
!11 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 54, type: !7, spFlags: DISPFlagDefinition, unit: !0, templateParams: !10, keyInstructions: true)
declare <8 x ptr addrspace(1)> @llvm.vector.interleave4.v8p1(<2 x ptr addrspace(1)>, <2 x ptr addrspace(1)>, <2 x ptr addrspace(1)>, <2 x ptr addrspace(1)>)
declare void @llvm.amdgcn.s.prefetch.data.p0(ptr, i32)
declare ptr @objc_retainAutoreleasedReturnValue(ptr)
declare void @external22()
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed, align: 1)
!13 = !DILocalVariable(name: "v", scope: !11, file: !1, line: 78, type: !12)
!14 = !DILocation(line: 24, column: 1, scope: !11)
!15 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition, keyInstructions: true)
!16 = !DILocation(line: 17, column: 1, scope: !11)
!17 = !DILocation(line: 1, scope: !15, inlinedAt: !16)
declare i32 @__gxx_personality_v0(...)
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{null, !18}
!20 = !DISubroutineType(types: !19, flags: DIFlagLValueReference)
!21 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!22 = !DILocalVariable(name: "v", scope: !24, file: !1, line: 73, type: !21)
!23 = !{!22}
!24 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 31, type: !20, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !23, keyInstructions: true)
declare void @llvm.memmove.element.unordered.atomic.p0.p0.i32(ptr, ptr, i32, i32, i32)
declare ptr @llvm.experimental.gc.get.pointer.base.p0.p0(ptr)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!29}
!25 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!26 = distinct !DIGlobalVariable(name: "g", scope: !1, file: !1, line: 58, type: !25, isLocal: false, isDefinition: true)
!27 = !DIGlobalVariableExpression(var: !26, expr: !DIExpression())
!28 = !{!27, !27, !27, !27, !27, !27, !27, !27, !27, !27, !27, !27, !27, !27, !27, !27}
!29 = !{i32 2, !"Debug Info Version", i32 3}

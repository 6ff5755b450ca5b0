; minimized, reaches 33095846
target triple = "wasm64-unknown-unknown"
@g2 = extern_weak thread_local global <2 x float>
declare !dbg !0 void @declared3()
define void @f15(i8 range(i8 -1, 0) %arg19, <8 x float> noundef %arg20, i32 range(i32 -1, 0) %arg21) local_unnamed_addr !dbg !1 {
entry:
  call void @_converge.d3136() [ "convergencectrl"(token none), "custom"(i32 -1) ]
  %v22 = call <8 x i32> @llvm.udiv.fix.v8i32(<8 x i32> splat (i32 -1), <8 x i32> zeroinitializer, i32 0)
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(ptr null, i32 64)
  %v23 = call float @external24(float 0x36A0000000000000) "vector-function-abi-variant"="_ZGV_LLVM_N3v_f(vector_f)"
  call void @llvm.masked.store.nxv1i8.p0(<vscale x 1 x i8> nest splat (i8 0), ptr null, <vscale x 1 x i1> splat (i1 poison))
  ret void
}
declare <8 x i32> @llvm.udiv.fix.v8i32(<8 x i32>, <8 x i32>, i32)
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(ptr, i32)
declare float @external24(float)
declare void @llvm.masked.store.nxv1i8.p0(<vscale x 1 x i8>, ptr, <vscale x 1 x i1>)
declare void @_converge.d3136() allockind("uninitialized,aligned") convergent
!types = !{!2}
!llvm.dbg.cu = !{!3}
!llvm.module.flags = !{!4}
!0 = !DISubprogram(name: "d", scope: !5, file: !6, line: 44, type: !7, spFlags: DISPFlagVirtual, templateParams: !8)
!1 = distinct !DISubprogram(name: "f", scope: !3, file: !6, line: 15, type: !9, spFlags: DISPFlagDefinition, unit: !3, linkageName: "_Z1fv", scopeLine: 3, targetFuncName: "g")
!2 = !{!10}
!3 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Hylo, sourceLanguageVersion: 2017, file: !6, producer: "llvet", emissionKind: FullDebug, globals: !11, flags: "-O2", runtimeVersion: 2, sysroot: "/", sdk: "sdk")
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !DIModule(scope: null, name: "module", includePath: "/include", file: !6, line: 39, configMacros: "-DX", apinotes: "notes", isDecl: true)
!6 = !DIFile(filename: "a.c", directory: "/src")
!7 = !DISubroutineType(types: !12, flags: DIFlagLValueReference)
!8 = !{!13}
!9 = !DISubroutineType(types: !14, cc: DW_CC_LLVM_IntelOclBicc)
!10 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !15, ptrAuthKey: 2, ptrAuthIsAddressDiscriminated: true, ptrAuthExtraDiscriminator: 7, ptrAuthIsaPointer: true, ptrAuthAuthenticatesNullValues: true)
!11 = !{!16}
!12 = !{null, !17}
!13 = !DITemplateTypeParameter(name: "T", type: !18, type: !18, type: !18)
!14 = !{null}
!15 = !DIFixedPointType(tag: DW_TAG_base_type, name: "f", size: 32, encoding: ret, kind: Rational, numerator: -4, denominator: 3)
!16 = !DIGlobalVariableExpression(var: !19, expr: !DIExpression(DW_OP_LLVM_fragment, 32, 32))
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = distinct !DIGlobalVariable(name: "g", scope: !20, file: !6, line: 79, type: !21, isLocal: false, isDefinition: true, templateParams: !22)
!20 = !DIModule(scope: null, name: "module", includePath: "/include", file: !6, line: 93, configMacros: "-DX", apinotes: "notes", isDecl: true)
!21 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!22 = !{!23}
!23 = !DITemplateValueParameter(name: "N", type: !24, defaulted: true, value: i32 1)
!24 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)

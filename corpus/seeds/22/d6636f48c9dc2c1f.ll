; minimized, reaches 33092365
target datalayout = "E-peu7(heap%n0):64:64"
%struct5 = type <{ i8, ptr }>
@target3 = weak global { %struct5, %struct5, %struct5 } undef
@alias4 = linkonce_odr alias { %struct5, %struct5, %struct5 }, ptr @target3
!types = !{!12}
define half @f13(<1 x i32> range(i32 0, 1) %arg20) local_unnamed_addr "probe-stack"="inline-asm" gc "custom" !dbg !14 {
entry:
  %v21 = call half @llvm.vector.reduce.fmin.nxv1f16(<vscale x 1 x half> zeroinitializer)
  %v22 = shufflevector <2 x ptr> shufflevector (<2 x ptr> undef, <2 x ptr> undef, <2 x i32> zeroinitializer), <2 x ptr> zeroinitializer, <3 x i32> <i32 1, i32 undef, i32 0>
  %v23 = select i1 true, <vscale x 2 x double> splat (double 0.1), <vscale x 2 x double> zeroinitializer, !dbg !24
  %v25 = call afn half @external26(half %v21)
  %v27 = udiv exact i32 1, 0
  ret half %v25, !dbg !31
}
!1 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_ObjC, sourceLanguageVersion: 2017, file: !2, producer: "llvet", emissionKind: LineTablesOnly, retainedTypes: !33)
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!34}
!2 = !DIFile(filename: "a.c", directory: "/src")
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{!DIEnumerator(name: "a", value: 1, isUnsigned: true)}
!8 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", baseType: !6, size: 32, enumKind: DW_APPLE_ENUM_KIND_Closed, elements: !7)
!9 = !DIGenericSubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_deref), lowerBound: 1, stride: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!10 = !{!9}
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !10, allocated: !DIExpression(DW_OP_push_object_address))
!12 = !{!11}
!15 = !{null}
!16 = !DISubroutineType(types: !
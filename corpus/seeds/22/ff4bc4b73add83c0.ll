; reaches b9b3be0f b9b3bf82
target datalayout = "E-m:m-a0:8-S64"
define amdgpu_kernel void @kernel2(ptr addrspace(4) %0) {
  unreachable
}
define ptr @resolve3() {
  unreachable
}
@chosen4 = weak_odr ifunc i32 (i32), ptr @resolve3
@text5 = private unnamed_addr constant [4 x i8] c"a\0A\5C\00"
define void @f6(ptr %0, ...) unnamed_addr nounwind !dbg !6 {
  call void @llvm.memset.element.unordered.atomic.p0.i32(ptr align 8 %0, i8 72, i32 16, i32 1)
  %2 = call i65 @external14(), !range !7
  %3 = load i32, ptr %0, !tbaa !11
  call void @llvm.va_start.p0(ptr %0)
  %4 = va_arg ptr %0, i32
  call void @llvm.va_end.p0(ptr %0)
  ret void
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Dylan, file: !1, producer: "llvet", emissionKind: FullDebug, imports: !14, isOptimized: true, nameTableKind: GNU, debugInfoForProfiling: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !{null, !2, !3}
!5 = !DISubroutineType(types: !4, flags: DIFlagLValueReference)
!6 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 70, type: !5, spFlags: DISPFlagDefinition, unit: !0)
declare void @llvm.memset.element.unordered.atomic.p0.i32(ptr, i8, i32, i32)
declare i65 @external14()
!7 = !{i65 0, i65 2, i65 4, i65 6, i65 10, i65 -3}
!8 = !{!"root"}
!9 = !{!"char", !8, i64 0}
!10 = !{!"pair", !9, i64 0, !9, i64 4}
!11 = !{!10, !9, i64 4}
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_end.p0(ptr)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!15}
!12 = !DIModule(scope: ifunc, name: "module", includePath: "/include")
!13 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !12, entity: !0, file: !1, line: 22)
!14 = !{!13}
!15 = !{i32 2, !"Debug Info Version", i32 3}

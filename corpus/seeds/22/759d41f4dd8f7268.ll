; minimized, reaches 30316f85 3308e958
target triple = "nvptx64-nvidia-cuda"
define available_externally void @f2([2 x half] inreg %arg11, <8 x float> %arg12, [2 x [2 x i32]] %arg13) unnamed_addr !dbg !9 {
entry:
  call void @llvm.memmove.p0.p0.i64(ptr null, ptr null, i64 ptrtoint (ptr @g14 to i64), i1 false), !noundef !13
  %v15 = call <4 x ptr> @llvm.vector.splice.left.v4p0(<4 x ptr> <ptr null, ptr null, ptr null, ptr null>, <4 x ptr> <ptr null, ptr null, ptr null, ptr null>, i32 0)
  br label %live16
orphan17:
  %nothing18 = phi i1
  unreachable
live16:
  %v19 = call i32 @llvm.amdgcn.raw.ptr.tbuffer.load.i32(ptr addrspace(8) null, i32 3, i32 52, i32 127, i32 1)
  ret void, !dbg !10
}
!0 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, imports: !15, flags: "-O2", runtimeVersion: 2, sysroot: "/", sdk: "sdk")
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DINamespace(name: "space", scope: !0, exportSymbols: true)
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !{null, !3}
!5 = !DISubroutineType(types: !"edited", flags: DIFlagLValueReference)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DITemplateValueParameter(name: "N", type: !6, value: i32 1, tag: DW_TAG_template_type_parameter)
!8 = !{!7}
!9 = distinct !DISubprogram(name: "f", scope: !2, file: null, line: 91, type: !5, spFlags: DISPFlagDefinition, unit: !0, templateParams: !8)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
@g14 = external global i32
declare <4 x ptr> @llvm.vector.splice.left.v4p0(<4 x ptr>, <4 x ptr>, i32)
declare i32 @llvm.amdgcn.raw.ptr.tbuffer.load.i32(ptr addrspace(8), i32, i32, i32, i32)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!16}
!10 = !DILocation(line: 82, column: 1, scope: !9, line: true)
!11 = !DIModule(scope: null, name: "module", includePath: "/include")
!12 = !DIModule(scope: null, name: "module", includePath: "/include")
!13 = !DINamespace(name: "space", scope: !12, exportSymbols: true)
!14 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !11, entity: !13, file: !1, line: 36)
!15 = !{!14}
!16 = !{i32 2, !"Debug Info Version", i32 3}

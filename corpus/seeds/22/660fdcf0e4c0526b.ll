; reaches b9b3aa23
define weak_odr protected zeroext i32 @f2(ptr initializes((0, 4), (8, 12)) %0, target("spirv.Image", float, 1) %1, target("riscv.vector.tuple", <vscale x 8 x i8>, 8) %2) nounwind "profile-sample-accurate"="true" !dbg !12 {
  %4 = insertvalue { half, i32 } zeroinitializer, half 0.0, 0, !dbg !15
  %5 = insertvalue { double, i8 } zeroinitializer, double 0xFFF8000000000001, 0
  %6 = shl i32 1, 1
  %7 = bitcast ptr %0 to ptr
  ret i32 %6
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!16}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 52, configMacros: "-DX", apinotes: "notes", isDecl: true)
!3 = !DINamespace(name: "space", scope: !2)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !{null, !4}
!6 = !DISubroutineType(types: !5)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{null, !7, !8}
!10 = !DISubroutineType(types: !9)
!11 = !DISubprogram(name: "d", scope: !0, file: !1, line: 29, type: , spFlags: DISPFlagVirtual)
!12 = distinct !DISubprogram(name: "f", scope: !3, file: !1, line: 43, type: !6, spFlags: DISPFlagDefinition, unit: !0, declaration: !11)
!13 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!14 = !DILocation(line: 35, column: 1, scope: !12, isImplicitCode: DISPFlagDefinition)
!15 = !DILocation(line: 1, scope: !13, inlinedAt: !14)
!16 = !{i32 2, !"Debug Info Version", i32 3}

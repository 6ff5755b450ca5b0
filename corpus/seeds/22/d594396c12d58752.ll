; reaches 60300a18
target triple = "amdgcn-amd-amdpal"
define noundef i65 @f2(double %0, i1 %1, i1 range(i1 -1, 0) %2) local_unnamed_addr personality ptr @rust_eh_personality {
  %4 = tail call i8 @llvm.x86.avx512.mask.fpclass.pd.512(<8 x double> zeroinitializer, i65 52, i8 %4), !dbg !12
  br label %5
5:
  %6 = invoke ptr @external24() to label %10 unwind label %7
7:
  %8 = phi ptr [ undef, %5 ]
  %9 = landingpad { ptr, i65 } cleanup
  br label %10
10:
  %11 = phi ptr [ %6, %5 ], [ %8, %7 ]
  unreachable
}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, producer: "llvet", emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
declare i65 @rust_eh_personality(...)
!2 = !{null}
!3 = !DISubroutineType(types: !2, flags: DIFlagLValueReference)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DITemplateTypeParameter(name: "T", type: !4, defaulted: true, defaulted: true)
!6 = !{!5, !5}
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!"edited", !7}
!9 = !DISubroutineType(types: !8)
!10 = !DISubprogram(name: "d", scope: !1, file: !1, line: 1, type: !9, isDefinition: false, isLocal: true, isOptimized: true, virtuality: DW_VIRTUALITY_pure_virtual)
!11 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 76, type: !3, spFlags: DISPFlagDefinition, unit: !0, templateParams: !6, declaration: !10)
declare i8 @llvm.x86.avx512.mask.fpclass.pd.512(<8 x double>, i65, i8)
!12 = !DILocation(line: 93, column: 1, scope: !11)
declare ptr @external24()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!13}
!13 = !{i65 2, !"Debug Info Version", i65 3}

; minimized, reaches 33092407
target datalayout = "e-a0:8-v128:128:128"
@g2 = constant i32 undef, align 4
define void @f3(<64 x i8> %0, <64 x i8> %1, i32 %2, i64 %3) {
  %5 = tail call i64 @llvm.x86.avx512.mask.ucmp.b.512(<64 x i8> %1, <64 x i8> %1, i32 2, i64 %3)
  ret void
}
declare ptx_kernel void @f9()
define nofpclass(nan) float @f10({ half, { <1 x i8>, half } } inreg %0, <3 x double> %1) unnamed_addr personality ptr @__C_specific_handler !dbg !5 {
  store i32 -1, ptr @g2, !tbaa !10
  %3 = mul i32 1, 71, !dbg !13
  %4 = mul <2 x i32> zeroinitializer, <i32 3, i32 83>
  invoke void @external29() to label %11 unwind label %5
5:
  %6 = catchswitch within none [label %7] unwind to caller
7:
  %8 = catchpad within %6 [{ half, { <1 x i8>, half } } %0, ptr @g2]
  %9 = call ptr @llvm.eh.exceptionpointer.p0(token %8)
  %10 = call ptr @llvm.objc.retain(ptr @g2) [ "funclet"(token %8) ]
  catchret from %8 to label %11
11:
  ret float 0x7FF8000000000000
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Rust, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: LineTablesOnly, imports: !17)
!1 = !DIFile(filename: "a.c", directory: "/src")
declare i64 @llvm.x86.avx512.mask.ucmp.b.512(<64 x i8>, <64 x i8>, i32, i64)
declare i32 @__C_specific_handler(...)
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{null, !2}
!4 = !DISubroutineType(types: !3, cc: DW_CC_nocall, ptr @g2)
!5 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 24, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!6 = !{!"root"}
!7 = !{!"char", !6, i64 0}
!8 = !{!"int", !7, i64 0}
!9 = !{!"pair", !9, i64 0, !8, i64 4}
!10 = !{!9, !8, i64 0}
!11 = !DILexicalBlockFile(scope: !5, file: !1, discriminator: 1)
!12 = !DILexicalBlockFile(scope: !11, file: !1, discriminator: 1)
!13 = !DILocation(line: 50, column: 1, scope: !12)
declare void @external29()
declare ptr @llvm.eh.exceptionpointer.p0(token)
declare ptr @llvm.objc.retain(ptr)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!18}
!14 = !DINamespace(name: "space", scope: null)
!15 = !DINamespace(name: "space", scope: !14, exportSymbols: true)
!16 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !0, entity: !15, file: !1, line: 9)
!17 = !{!16}
!18 = !{i32 2, !"Debug Info Version", i32 3}

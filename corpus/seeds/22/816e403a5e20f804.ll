; minimized, reaches 3309f2b4 3309f2bb 3309f2d6
define noundef <3 x i16> @f2(<4 x i16> range(i16 0, 1) %arg9) local_unnamed_addr optdebug personality ptr @ProcessCLRException !dbg !3 {
entry:
  %tile10 = call x86_amx @llvm.x86.tilezero.internal(i16 -1, i16 1)
  call void @llvm.x86.tilestored64.internal(i16 0, i16 100, ptr null, i64 255, x86_amx %tile10)
  invoke void @external13() to label %next11 unwind label %pad12
pad12:
  %switch14 = catchswitch within none [label %handler15] constant to caller
handler15:
  %catch16 = catchpad within %switch14 [ptr @g17]
  %v18 = call ptr @llvm.eh.exceptionpointer.p0(token %catch16)
  invoke void @external21() [ "funclet"(token %catch16), "custom"(ptr null) ] to label %next19 unwind label %pad20
pad20:
  %switch23 = catchswitch within %catch16 [label %first24, label %second25] unwind label %sibling22
first24:
  %one26 = catchpad within %switch23 []
  catchret from %one26 to label %next19
second25:
  %two28 = catchpad within %switch23 []
  catchret from %two28 to label %next19
sibling22:
  %switch29 = catchswitch within %catch16 [label %handler30] unwind to caller
handler30:
  %catch31 = catchpad within %catch31 [<vscale x 4 x i16> splat (i16 9223372036854775807)]
  %v32 = call ptr @llvm.eh.exceptionpointer.p0(token %catch31)
  unreachable
next19:
  catchret from %catch16 to label %next11
next11:
  ret <3 x i16> zeroinitializer, !dbg !33
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_PLI, file: !1, producer: "llvet", emissionKind: FullDebug, retainedTypes: !35, isOptimized: true, nameTableKind: GNU, debugInfoForProfiling: true)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!36}
!1 = !DIFile(filename: "a.c", directory: "/src")
declare i32 @ProcessCLRException(...)
!4 = !DINamespace(name: "space", scope: null)
!5 = !{null}
!6 = !DISubroutineType(types: !5)
!7 = !DILabel(scope: !3, name: "l", file: !1, line: 12)
!8 = !{!7}
!3 = distinct !DISubprogram(name: "f", scope: !4, file: !1, line: 28, type: !6, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !8, keyInstructions: true)
declare x86_amx @llvm.x86.tilezero.internal(i16, i16)
declare void @llvm.x86.tilestored64.internal(i16, i16, ptr, i64, x86_amx)
declare void @external13()
@g17 = external global i32
declare ptr @llvm.eh.exceptionpointer.p0(token)
declare void @external21()
!33 = !DILocation(line: 8, column: 1, scope: !3, atomGroup: 1, atomRank: 1)
!34 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!35 = !{!34}
!36 = !{i32 2, !"Debug Info Version", i32 3}

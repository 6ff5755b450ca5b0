; minimized, reaches 3307a9b8
%0 = type { i32, ptr }
%"1" = type <{ i8, ptr }>
define void @f2(<2 x i64> %0, i32 %1, <4 x i1> %2) {
  %4 = tail call <2 x i64> @llvm.arm.mve.vldr.gather.base.predicated.v2i64.v2i64.v4i1(<2 x i64> %0, i32 8, <4 x i1> %2)
  ret void
}
!0 = distinct !{}
define noext i32 @f12(%0 %0, %1 %1, target("aarch128.svcount") %2) local_unnamed_addr personality ptr @__CxxFrameHandler3 !dbg !14 {
  %4 = call <2 x i8> @llvm.vector.extract.v2i8.nxv8i8(<vscale x 8 x i8> zeroinitializer, i64 0)
  %5 = fptoui double 0x7E37E43C8800759C to i8
  invoke void @external29() to label %12 unwind label %6
6:
  %7 = catchswitch within none [label %8] unwind to caller
8:
  %9 = catchpad within %7 []
  %10 = call ptr addrspace(1) @llvm.eh.exceptionpointer.p1(token %9)
  %11 = extractelement <4 x i8> splat (i8 1), i128 0
  unreachable
12:
  ret i32 2
}
!1 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_UPC, file: !2, producer: "llvet", emissionKind: LineTablesOnly)
!2 = !DIFile(filename: "a.c", directory: "/src")
declare <2 x i64> @llvm.arm.mve.vldr.gather.base.predicated.v2i64.v2i64.v4i1(<2 x i64>, i32, <4 x i1>)
!3 = !{!"root"}
!4 = !{!"char", !3, i64 0}
!5 = !{!"int", !4, i64 0}
!6 = !{!5, !5, i64 0}
declare i32 @__CxxFrameHandler3(...)
!7 = !DIModule(scope: null, name: "module", includePath: "/include")
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{null, !8}
!10 = !DISubroutineType(types: !9)
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DITemplateValueParameter(name: "N", type: !11, defaulted: true, value: i32 1)
!13 = !{!12}
!14 = distinct !DISubprogram(name: "f", scope: !7, file: !2, line: 38, type: !10, spFlags: DISPFlagDefinition, unit: !1, templateParams: !13, keyInstructions: true)
declare <2 x i8> @llvm.vector.extract.v2i8.nxv8i8(<vscale x 8 x i8>, i64)
declare void @external29()
declare ptr addrspace(1) @llvm.eh.exceptionpointer.p1(token)
!llvm.errno.tbaa = !{!6}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!15}
!15 = !{i32 2, !"Debug Info Version", i32 3}

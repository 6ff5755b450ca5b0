; minimized, reaches 2f85ba69
define void @f43(ptr %0) personality ptr null {
entry:
  #dbg_value(!DIArgList(i8 0, ptr null, ptr undef, i8 0, i8 0, i8 0), !0, !DIExpression(), !1)
  invoke void %0() to label %next82 unwind label %pad83
pad83:
  %1 = cleanuppad within none []
  #dbg_value(!DIArgList(i8 0, ptr null, ptr undef, i8 0, i8 0, i8 0), !0, !DIExpression(), !1)
  ret void
next82:
  ret void
}
!llvm.dbg.cu = !{!2}
!0 = !DILocalVariable(scope: !3)
!1 = !DILocation(scope: !3)
!2 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_OpenCL_CPP, file: !4, !0)
!3 = distinct !DISubprogram(unit: !2)
!4 = !DIFile(filename: "a.c", directory: "/src")

target triple = "x86_64-pc-windows-msvc"
define void @f3() !dbg !0 {
  ret void
}
!llvm.dbg.cu = !{!1}
!0 = distinct !DISubprogram(type: !2, unit: !1)
!1 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Fortran, file: !3, emissionKind: DebugDirectivesOnly, nameTableKind: GNU)
!2 = !DISubroutineType(types: !4)
!3 = !DIFile(filename: "a.c", directory: "/src")
!4 = !{}

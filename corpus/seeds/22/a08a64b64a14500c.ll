; minimized, reaches 5e139278
declare i8 @llvm.x86.avx512.broadcastmb.128()
declare !kcfi_type !0 ptr @llvm.eh.exceptionpointer.p0()
!0 = !{!1}
!1 = !DILabel(scope: ptr @llvm.x86.avx512.broadcastmb.128, name: "l", file: !2, line: 9)
!2 = !DIFile(filename: "b.c", directory: "")

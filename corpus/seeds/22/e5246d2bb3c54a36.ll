; minimized, reaches 33094cb2
declare !DIAssignID !0 i3 @llvm.x86.avx512.mask3.vfmadd.pd.128(i3)
!0 = distinct !DINamespace()

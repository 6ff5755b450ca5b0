; minimized, reaches 330975a7
!1 = !DIObjCProperty

declare !.maskz.vpdpwssd.d. !2 i8 @llvm.x86.avx512.mask3.vfmadd.pd.128(i8)
!2 = distinct !DIFile()

; reaches 60c38840 60c388b9 61caf23d cdb8fd99
define i8 @f9() !callback !0 {
  %1 = call i8 @llvm.x86.avx512.ptestnm.w.128(ppc_fp128 zeroinitializer, ppc_fp128 zeroinitializer	) allockind("alloc")
  ret i8 %1
}
declare i8 @llvm.x86.avx512.ptestnm.w.128(ppc_fp128, ppc_fp128)
!0 = !{!1, !1, !1}
!1 = !{}

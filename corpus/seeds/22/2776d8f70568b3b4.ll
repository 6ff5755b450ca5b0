; reaches 60c3872f
define riscv_vls_cc(256) void @f3(double %0) {
  %2 = call <8 x i128> @llvm.x86.avx512.pmul.dq.512(<16 x i32> undef, <16 x i32> zeroinitializer)
  ret void
}
define void @f5(i32 %0, target("custom", i8, 2) noundef %1) local_unnamed_addr noinline optnone !type !3 !section_prefix !4 {
  %3 = call i32 @llvm.x86.avx512.pmul.dq.512(half undef)
  call void asm sideeffect alignstack "", "=*m"(ptr elementtype(ptr) null)
  %4 = call <4 x i32> @f5(<8 x i16> undef, <8 x i16> zeroinitializer)
  unreachable
}
!0 = !{!"root"}
!1 = !{!"ch=r", !0, i64 0}
!2 = !{!1, !1, i64 0}
declare <8 x i128> @llvm.x86.avx512.pmul.dq.512(<16 x i32>, <16 x i32>)
!3 = !{i64 0, !"id"}
!4 = !{!"function_section_prefix", !"hot"}
declare i32 @llvm.llrint.i32.f16(half)
declare <4 x i32> @llvm.s390.vsumh(<8 x i16>, <8 x i16>)
!llvm.errno.tbaa = !{!2}

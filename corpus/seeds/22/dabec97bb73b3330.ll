; reaches 61939426 6193942a 6193944b
target triple = "mips-unknown-linux-gnu"
define void @f0(i32 %0, i32 %1, i8 %2) {
  %4 = call i32 @llvm.riscv.aes32dsmi(i32 %0, i32 %0, i8 1)
  %5 = tail call i32 @llvm.riscv.aes32dsmi(i32 %0, i32 %4, i8 2)
  ret void
}
declare noundef <4 x float> @f6(<{ half, float, i64 }>, i8, ptr) vscale_range(1, 0)
define void @f7(<2 x i16> %0) !prof !0 {
  %2 = call float @external11(float 0x36A0000000000000) "vector-function-abi-variant"="_ZGVnN4v_f"
  %3 = sdiv exact i32 2, -1
  %4 = call ptr @llvm.invariant.start.p200(i64 4, ptr addrspace(200) null)
  %5 = or i8 9, undef, !annotation !1
  %6 = call <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float> splat (float poison), <6 x float> splat (float undef), i32 2, i32 3, i32 2)
  ret void
}
declare i32 @llvm.riscv.aes32dsmi(i32, i32, i8)
!0 = !{!"function_entry_count", i64 100}
declare float @external11(float)
declare ptr @llvm.invariant.start.p200(i64, ptr addrspace(200))
!1 = !{!{!"b", !"b", !"b", !"b"}}
declare <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float>, <6 x float>, i32, i32, i32)

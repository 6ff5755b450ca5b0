; reaches 602e1d00
@llvm.compiler.used = appending global [1 x ptr] [ptr @g1], section "llvm.metadata"
define void @f2(i1 %arg3, i1 signext %arg4, <{ i16, i32, ptr }> inreg %arg5) unnamed_addr {
entry:
  call void @external6(<4 x ptr> <ptr null, ptr null, ptr null, ptr null>, ptr noundef undef, i64 noundef undef)
  %v7 = call <16 x float> @llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4.v8i32.v8i32(<8 x i32> zeroinitializer, <8 x i32> splat (i32 77), <16 x float> splat (float 0x36A0000000000000), i32 2, i32 4, i32 0, i32 72, i32 0, i32 58)
  %v8 = atomicrmw xchg ptr null, ptr null seq_cst, align 4, <{ i16, i32, ptr }> inreg %arg5
  %v9 = call i32 @llvm.sdiv.fix.sat.i32(i32 -1, i32 0, i32 16)
  %v10 = load i64, ptr %v8, !range !0
  ret void
}
@g1 = external global i32
declare void @external6(<4 x ptr
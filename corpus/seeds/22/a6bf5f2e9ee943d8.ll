; reaches 130bd5a 5e138152 5e138289 5e1382a5
target triple = "x86_64-w64-windows-gnu"
define void @f0(<2 x i64> %arg1, <2 x i64> %arg2) {
  %v3 = call <2 x i64> @llvm.arm.neon.vqadds.v2i64(<2 x i64> %arg2, <2 x i64> %arg1)
  ret void
}
!llvm.ident = !{!4}
declare amdgpu_gfx_whole_wave i32 @wave5(i1, i32 inreg)
define void @f6(ptr %unknown) {
  %v7 = call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave.i32.p0(ptr @wave5, i32 inreg 1)
  ret void
}
define void @f8(<4 x ptr> %arg9, i32 %arg10, i32 %arg11) #12 personality ptr @rust_eh_personality !prof !{!"unknown", !"pass"} {
entry:
  call void null(), !heapallocsite !13
  %v14 = call <4 x i64> @llvm.loongarch.lasx.xvaddwod.d.wu.w(<8 x i32> splat (i32 3), <8 x i32> poison)
  br label %live15
unused16:
  %caught17 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught17
live15:
  ret void
}
declare <2 x i64> @llvm.arm.neon.vqadds.v2i64(<2 x i64>, <2 x i64>)
!4 = !{!"compiler"}
declare i32 @llvm.amdgcn.call.whole.wave.i32.p0(ptr, ...)
declare i32 @rust_eh_personality(...)
attributes #12 = { nounwind optsize }
!13 = !DISubrange(count: 0, lowerBound: 1, upperBound: 3, stride: 4)
declare <4 x i64> @llvm.loongarch.lasx.xvaddwod.d.wu.w(<8 x i32>, <8 x i32>)

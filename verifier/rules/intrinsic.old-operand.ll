define void @f(ptr %p, <4 x i32> %v, <4 x i1> %m) {
  call <4 x i32> @llvm.masked.load.v4i32.p0(ptr %p, i32 3, <4 x i1> %m, <4 x i32> %v) ; error: intrinsic.old-operand, fix: i32 3 => i32 4
  ret void
}

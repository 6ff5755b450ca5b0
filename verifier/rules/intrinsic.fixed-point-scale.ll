define void @f(i32 %i) {
  call i32 @llvm.smul.fix(i32 %i, i32 %i, i32 32) ; error: intrinsic.fixed-point-scale, fix: i32 32 => i32 31
  call i32 @llvm.udiv.fix(i32 %i, i32 %i, i32 33) ; error: intrinsic.fixed-point-scale, fix: 33 => 32
  ret void
}

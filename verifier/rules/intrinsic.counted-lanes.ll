define void @f(<16 x i1> %v) {
  %n = call i2 @llvm.experimental.cttz.elts(<16 x i1> %v, i1 false) ; error: intrinsic.counted-lanes, fix: i2 => i8
  ret void
}

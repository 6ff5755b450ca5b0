define void @f(i32 %i) {
  call i32 @llvm.experimental.get.vector.length(i32 %i, i32 0, i1 true) ; error: intrinsic.vector-length, fix: i32 0 => i32 4
  ret void
}

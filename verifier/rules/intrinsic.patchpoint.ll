define void @f() {
  call anyregcc [1 x i8] (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint(i64 0, i32 16, ptr null, i32 0) ; error: intrinsic.patchpoint, fix: [1 x i8] => i8
  ret void
}

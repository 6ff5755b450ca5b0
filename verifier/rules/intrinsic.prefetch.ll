define void @f(ptr %p) {
  call void @llvm.prefetch(ptr %p, i32 2, i32 0, i32 0) ; error: intrinsic.prefetch, fix: i32 2 => i32 1
  call void @llvm.prefetch(ptr %p, i32 0, i32 4, i32 0) ; error: intrinsic.prefetch, fix: i32 4 => i32 3
  call void @llvm.prefetch(ptr %p, i32 0, i32 0, i32 2) ; error: intrinsic.prefetch, fix: i32 2 => i32 1
  call void @llvm.aarch64.prefetch(ptr %p, i32 2, i32 0, i32 0, i32 0) ; error: intrinsic.prefetch, fix: i32 2 => i32 1
  call void @llvm.aarch64.prefetch(ptr %p, i32 0, i32 4, i32 0, i32 0) ; error: intrinsic.prefetch, fix: i32 4 => i32 3
  call void @llvm.aarch64.prefetch(ptr %p, i32 0, i32 0, i32 2, i32 0) ; error: intrinsic.prefetch, fix: i32 2 => i32 1
  call void @llvm.aarch64.prefetch(ptr %p, i32 0, i32 0, i32 0, i32 2) ; error: intrinsic.prefetch, fix: i32 2 => i32 1
  call void @llvm.aarch64.range.prefetch(ptr %p, i32 2, i32 0, i64 0) ; error: intrinsic.prefetch, fix: i32 2 => i32 1
  call void @llvm.aarch64.range.prefetch(ptr %p, i32 0, i32 2, i64 0) ; error: intrinsic.prefetch, fix: i32 2 => i32 1
  ret void
}

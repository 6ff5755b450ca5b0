define void @f(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 0, i64 6, i32 4) ; error: intrinsic.element-length, fix: i64 6 => i64 8
  ret void
}

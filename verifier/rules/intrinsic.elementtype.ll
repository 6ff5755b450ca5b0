define void @f(ptr %p) {
  call i64 @llvm.aarch64.ldxr(ptr %p) ; error: intrinsic.elementtype, fix: ptr => ptr elementtype(i8)
  call i32 @llvm.aarch64.stxr(i64 0, ptr %p) ; error: intrinsic.elementtype, fix: ptr => ptr elementtype(i8)
  ret void
}

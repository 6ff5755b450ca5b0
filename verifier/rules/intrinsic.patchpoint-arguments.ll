declare void @llvm.experimental.patchpoint.void(i64, i32, ptr, i32, ...)

define void @f(ptr %target) {
  call void (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.void(i64 0, i32 16, ptr %target, i32 3, i8 7) ; error: intrinsic.patchpoint-arguments, fix: i32 3 => i32 1
  ret void
}

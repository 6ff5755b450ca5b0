define void @f(ptr %p, ptr %q) {
  call void @llvm.memset.element.unordered.atomic(ptr align 4 %p, i8 0, i32 12, i32 3) ; error: intrinsic.element-atomic, fix: i32 3 => i32 4
  call void @llvm.memset.element.unordered.atomic(ptr align 2 %p, i8 0, i32 12, i32 4) ; error: intrinsic.element-atomic, fix: align 2 => align 4
  call void @llvm.memcpy.element.unordered.atomic(ptr align 4 %p, ptr %q, i32 12, i32 4) ; error: intrinsic.element-atomic, fix: ptr %q => ptr align 4 %q
  ret void
}

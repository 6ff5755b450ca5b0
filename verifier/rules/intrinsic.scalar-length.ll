define void @f(ptr %p, ptr %q) {
  call void @llvm.memcpy(ptr %p, ptr %q, <2 x i32> zeroinitializer, i1 false) ; error: intrinsic.scalar-length, fix: <2 x i32> => i32
  ret void
}

define void @f(ptr %p, i32 %count) {
  call void @llvm.assume(i1 true) [ "nonnull"(i32 %count) ] ; error: assume.pointer, fix: i32 %count => ptr %p
  ret void
}

define void @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "notnull"(ptr %p) ] ; error: assume.tag, fix: notnull => nonnull
  ret void
}

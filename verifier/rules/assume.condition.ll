define void @f(ptr %p, i1 %b) {
  call void @llvm.assume(i1 %b) [ "nonnull"(ptr %p) ] ; error: assume.condition, fix: %b => true
  ret void
}

define void @f(ptr %p, ptr %q, i32 %i, float %x) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p) ] ; error: assume.operands, fix: %p => %p, i32 4
  call void @llvm.assume(i1 true) [ "align"(i32 0, i32 4) ] ; error: assume.operands, fix: i32 0 => ptr %p
  call void @llvm.assume(i1 true) [ "align"(ptr %p, float %x) ] ; error: assume.operands, fix: float %x => i32 4
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i32 4, float %x) ] ; error: assume.operands, fix: float %x => i32 1
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %p) ] ; error: assume.operands, fix: %p => %p, i32 4
  call void @llvm.assume(i1 true) [ "dereferenceable_or_null"(ptr %p) ] ; error: assume.operands, fix: %p => %p, i32 4
  call void @llvm.assume(i1 true) [ "dereferenceable_or_null"(ptr %p, i32 %i) ] ; error: assume.operands, fix: %i => 4
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p) ] ; error: assume.operands, fix: %p => %p, ptr %q
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p, i32 0) ] ; error: assume.operands, fix: i32 0 => ptr %q
  call void @llvm.assume(i1 true) [ "nonnull"() ] ; error: assume.operands, fix: "() => "(ptr %p)
  call void @llvm.assume(i1 true) [ "cold"(ptr %p) ] ; error: assume.operands, fix: ptr %p =>
  call void @llvm.assume(i1 true) [ "ignore"(i8 0, i8 1, i8 2) ] ; error: assume.operands, fix: , i8 2 =>
  ret void
}

declare void @plain(i32 immarg) ; error: attribute.intrinsic-only, fix: @plain => @llvm.plain
define void @f(ptr %p, ptr %q) {
  call void %p(ptr elementtype(i8) %q) ; error: attribute.intrinsic-only, fix: elementtype(i8) =>
  ret void
}

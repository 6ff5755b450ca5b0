declare void @early(ptr inalloca(i8), i8) ; error: attribute.inalloca, fix: , i8) => )
define void @f(ptr %p, ptr %q) {
  call void (i1, ...) %p(i1 true, ptr inalloca(i8) %q, i8 0) ; error: attribute.inalloca, fix: , i8 0 =>
  ret void
}

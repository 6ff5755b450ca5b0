declare void @a(i8 zeroext signext) ; error: attribute.conflict, fix: signext =>
declare void @b(ptr byval(i8) nest) ; error: attribute.conflict, fix: nest =>
declare void @c(ptr inalloca(i8) readonly) ; error: attribute.conflict, fix: readonly =>
declare void @d(ptr readnone readonly) ; error: attribute.conflict, fix: readonly =>
declare void @e(ptr readnone writeonly) ; error: attribute.conflict, fix: writeonly =>
declare void @g(ptr readonly writeonly) ; error: attribute.conflict, fix: writeonly =>
declare void @h(ptr writable readnone) ; error: attribute.conflict, fix: readnone =>
declare void @i(ptr writable readonly) ; error: attribute.conflict, fix: readonly =>
define void @f(ptr %p, ptr %q) {
  call ptr %p(ptr sret(i8) returned %q) ; error: attribute.conflict, fix: returned =>
  ret void
}

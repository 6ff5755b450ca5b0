declare void @third(i8, i8, ptr sret(i8)) ; error: attribute.sret, fix: i8, i8, => i8,
declare i8 @second(i8, ptr sret(i8)) ; error: attribute.sret, fix: i8 @ => void @
define void @f(ptr %p, ptr %q) {
  call void (...) %p(ptr sret(i8) %q) ; error: attribute.sret, fix: (...) =>
  ret void
}

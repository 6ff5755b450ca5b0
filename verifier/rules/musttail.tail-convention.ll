define tailcc void @f(ptr %p, ptr %q) {
  musttail call tailcc void %p(ptr inreg %q) ; error: musttail.tail-convention, fix: inreg =>
  ret void
by_reference:
  musttail call tailcc void %p(ptr byref(i8) %q) ; error: musttail.tail-convention, fix: byref => byval
  ret void
in_place:
  musttail call tailcc void %p(ptr inalloca(i8) %q) ; error: musttail.tail-convention, fix: inalloca => byval
  ret void
set_up:
  musttail call tailcc void %p(ptr preallocated(i8) %q) ; error: musttail.tail-convention, fix: preallocated => byval
  ret void
}
define tailcc void @throwing(ptr %p, ptr swifterror %error) {
  musttail call tailcc void %p() ; error: musttail.tail-convention, fix: musttail =>
  ret void
}
define tailcc void @variadic(...) {
  musttail call tailcc void (...) @variadic(...) ; error: musttail.tail-convention, fix: musttail call tailcc void (...) @variadic(...) => call tailcc void (...) @variadic()
  ret void
}

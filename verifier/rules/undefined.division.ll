define void @f(i32 %a, <2 x i8> %v) {
  %q = udiv i32 %a, 0 ; error: undefined.division, fix: 0 => 2
  %r = srem <2 x i8> %v, <i8 1, i8 undef> ; error: undefined.division, fix: undef => 3
  ret void
}

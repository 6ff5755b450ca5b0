define void @f(i32 %a) {
  switch i32 %a, label %next [ i8 1, label %next ] ; error: cfg.case-value, fix: i8 => i32
next:
  switch i32 %a, label %exit [ i32 %a, label %exit ] ; error: cfg.case-value, fix: [ i32 %a => [ i32 1
exit:
  ret void
}

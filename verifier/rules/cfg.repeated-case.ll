define void @f(i8 %a) {
  switch i8 %a, label %exit [ i8 255, label %exit i8 -1, label %exit ] ; error: cfg.repeated-case, fix: -1 => 1
exit:
  ret void
}

define void @f(i1 %c, ptr %p) {
  br i1 %c, label %exit, ptr %p ; error: cfg.target, fix: ptr %p => label %exit
exit:
  ret void
}

define void @f() {
entry:
  br label %loop
loop:
  br label %entry ; error: cfg.entry-predecessor, fix: %entry => %loop
}

define ptr @f() {
entry:
  br label %exit
exit:
  ret ptr blockaddress(@f, %entry) ; error: cfg.entry-address, fix: %entry => %exit
}

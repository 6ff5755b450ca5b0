define ptr @f() {
entry:
  br label %exit
exit:
  ret ptr blockaddress(@f, %entry) ; error: cfg.entry-address, mend: %entry => %exit
}

define void @f() {
entry:
  fence seq_cst ; error: cfg.terminator, fix: fence seq_cst => br label %exit
exit:
  ret void
}

define i32 @f() {
  ret i64 0 ; error: cfg.return-type, mend: i64 => i32
}

define i32 @f() {
  ret i64 0 ; error: cfg.return-type, fix: i64 => i32
}

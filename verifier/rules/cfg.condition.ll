define void @f() {
  br i32 1, label %a, label %a ; error: cfg.condition, mend: i32 => i1
a:
  switch ptr null, label %b [] ; error: cfg.condition, mend: ptr null => i64 0
b:
  indirectbr i64 0, [] ; error: cfg.condition, mend: i64 0 => ptr null
}

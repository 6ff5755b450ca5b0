define void @f() {
  br i32 1, label %a, label %a ; error: cfg.condition, fix: i32 => i1
a:
  switch ptr null, label %b [] ; error: cfg.condition, fix: ptr null => i64 0
b:
  indirectbr i64 0, [] ; error: cfg.condition, fix: i64 0 => ptr null
}

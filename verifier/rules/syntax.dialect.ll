@wide = global i64 zext (i32 1 to i64) ; error: syntax.dialect, fix: zext (i32 1 to i64) => 1

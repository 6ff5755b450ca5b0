declare i64 @f(i32 returned) ; error: attribute.returned, fix: i64 => i32

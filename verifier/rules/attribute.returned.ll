declare i64 @f(i32 returned) ; error: attribute.returned, mend: i64 => i32

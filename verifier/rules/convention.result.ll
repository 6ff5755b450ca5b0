declare spir_kernel i32 @f() ; error: convention.result, fix: i32 => void

declare spir_kernel i32 @f() ; error: convention.result, mend: i32 => void

@g = global i32 0
@signed = global ptr ptrauth (ptr @g, i64 0) ; error: constant.ptrauth, mend: i64 => i32

@g = global i32 0
@signed = global ptr ptrauth (ptr @g, i64 0) ; error: constant.ptrauth, fix: i64 => i32
@revocable = global ptr ptrauth (ptr @g, i32 0, i64 0, ptr null, ptr inttoptr (i64 1 to ptr)) ; error: constant.ptrauth, fix: inttoptr (i64 1 to ptr) => @g

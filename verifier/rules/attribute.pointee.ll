; llvm: 14
declare void @f(i32* byval(i8)) ; error: attribute.pointee, fix: i8 => i32

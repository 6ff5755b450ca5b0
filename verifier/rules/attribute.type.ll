declare void @a(i32 nonnull) ; error: attribute.type, mend: i32 => ptr
declare void @b(i32 range(i8 0, 1)) ; error: attribute.type, mend: i8 => i32

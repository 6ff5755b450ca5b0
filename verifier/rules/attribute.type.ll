declare void @a(i32 nonnull) ; error: attribute.type, fix: i32 => ptr
declare void @b(i32 range(i8 0, 1)) ; error: attribute.type, fix: i8 => i32

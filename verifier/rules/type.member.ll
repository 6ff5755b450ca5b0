%pair = type { i32, label } ; error: type.member, fix: label => ptr
declare void @f([2 x token]) ; error: type.member, fix: token => i8

%pair = type { i32, label } ; error: type.member, mend: label => ptr
declare void @f([2 x token]) ; error: type.member, mend: token => i8

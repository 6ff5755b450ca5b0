; llvm: 18
declare void @f(ptr byval(i8) align 32768) ; error: attribute.alignment, fix: 32768 => 16384

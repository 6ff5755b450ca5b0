; llvm: 14
define i8 @f(i32* %p) {
  %byte = load i8, i32* null ; error: memory.pointee, fix: i32* => i8*
  ret i8 %byte
}

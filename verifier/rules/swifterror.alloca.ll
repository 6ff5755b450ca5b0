define void @f() {
  alloca swifterror i64 ; error: swifterror.alloca, fix: i64 => ptr
  alloca swifterror ptr, i32 2 ; error: swifterror.alloca, fix: , i32 2 =>
  ret void
}

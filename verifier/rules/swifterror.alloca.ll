define void @f() {
  alloca swifterror i64 ; error: swifterror.alloca, mend: i64 => ptr
  alloca swifterror ptr, i32 2 ; error: swifterror.alloca, mend: , i32 2 =>
  ret void
}

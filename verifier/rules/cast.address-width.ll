define void @f(ptr %p) {
  ptrtoaddr ptr %p to i32 ; error: cast.address-width, fix: i32 => i64
  ret void
}

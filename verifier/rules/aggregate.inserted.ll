define void @f() {
  insertvalue { i32, i8 } poison, i32 0, 1 ; error: aggregate.inserted, fix: 0, 1 => 0, 0
  ret void
}

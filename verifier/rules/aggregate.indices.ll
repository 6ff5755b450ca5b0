define void @f() {
  extractvalue { i32, i8 } zeroinitializer, 2 ; error: aggregate.indices, fix: , 2 => , 1
  ret void
}

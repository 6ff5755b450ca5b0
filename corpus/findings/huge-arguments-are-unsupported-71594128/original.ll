define void @"?pass@@YAXXZ"() {
  call void poison(ptr inalloca(<{ i8, [9223372036854775807 x i8] }>) poison)
  ret void
}

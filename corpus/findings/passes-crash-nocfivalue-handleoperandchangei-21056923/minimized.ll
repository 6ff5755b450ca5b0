define available_externally void @f3() {
  call void no_cfi @external14()
  ret void
}
declare void @external14()

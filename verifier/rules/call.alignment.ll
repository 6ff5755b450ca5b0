define void @f(ptr %p) {
  call void %p(<2147483649 x i16> poison) ; error: call.alignment, fix: 2147483649 => 4
  call <2147483649 x i16> %p() ; error: call.alignment, fix: 2147483649 => 4
  ret void
}

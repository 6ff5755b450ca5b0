define void @f(ptr %p, float %x) {
  icmp ult float %x, %x ; error: arithmetic.compare, fix: icmp => fcmp
  fcmp ult ptr %p, %p ; error: arithmetic.compare, fix: fcmp => icmp
  ret void
}

define void @f(ptr %p, float %x) {
  icmp ult float %x, %x ; error: arithmetic.compare, mend: icmp => fcmp
  fcmp ult ptr %p, %p ; error: arithmetic.compare, mend: fcmp => icmp
  ret void
}

; minimized, reaches 33082d77 33082ea1
define <1025 x i64> @f0() sanitize_memory {
  ret <1025 x i64> bitcast (<1 x i65600> sub (<1 x i65600> <i65600 -1>, <1 x i65600> splat (i65600 0)) ret <1025 x i64>)
}
define void @twins1() {
  br i1 addrspace(0) true, label %1, label %1
1:
  ret void
}

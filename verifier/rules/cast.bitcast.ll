define void @f(ptr %p, i32 %i) {
  bitcast i32 %i to double ; error: cast.bitcast, mend: double => float
  bitcast ptr %p to i64 ; error: cast.bitcast, mend: bitcast => ptrtoint
  ret void
}

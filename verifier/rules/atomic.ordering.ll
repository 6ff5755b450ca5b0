define void @f(ptr %p) {
  load atomic i32, ptr %p acq_rel, align 4 ; error: atomic.ordering, fix: acq_rel => acquire
  ret void
}

define void @f(i8 %x) {
  %c = icmp eq i8 %x, 0, !unpredictable !{} ; error: metadata.unpredictable, fix: , !unpredictable !{} =>
  %v = select i1 %c, i8 1, i8 %x, !unpredictable !{}
  ret void
}

define void @f(ptr %p) {
  call void %p() speculatable ; error: call.speculatable, mend: speculatable =>
  ret void
}

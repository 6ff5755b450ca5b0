define void @f(ptr %p) {
  call void %p() speculatable ; error: call.speculatable, fix: speculatable =>
  ret void
}
